# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 5

# %% [markdown]
# # Standard scores
#
# **Goals.** Put features on one scale, and use that scale to find unusual values.
#
# **You need** numpy arrays, means and standard deviations. **Time:** about 15 minutes.
#
# Replace each `...` with your answer, then run the check below it.

# %%
import matplotlib.pyplot as plt
import numpy as np

import labkit
from labkit import plots

grader = labkit.Notebook("demo")
plots.use_style()

# %% [markdown]
# ## One scale for every feature
#
# A value's *standard score* says how many standard deviations it lies from the mean:
#
# $$z_i = \frac{x_i - \bar{x}}{s}, \qquad s = \sqrt{\frac{1}{n}\sum_i (x_i - \bar{x})^2}$$
#
# Here are ten made-up journey times.

# %%
minutes = np.array([21.0, 24.0, 19.0, 22.0, 25.0, 23.0, 20.0, 58.0, 22.0, 26.0])

# %% tags=["otter_ignore"]
fig, ax = plt.subplots(figsize=(6.4, 1.6))
ax.scatter(minutes, np.zeros_like(minutes), alpha=0.6)
ax.set(xlabel="Journey time (minutes)", yticks=[])
plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q1
# points: 3

# %% [markdown]
# ### Question 1
#
# Write `standardise(x)`. It takes a 1-D array and returns a new array of standard scores.
# Divide by $n$ in the standard deviation, as above.

# %% [raw]
# # BEGIN SOLUTION


# %%
def standardise(x):
    # BEGIN SOLUTION
    return (x - x.mean()) / x.std()
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_two_values(standardise):
    import numpy as np

    from labkit import expect

    mistakes = {
        "That divides by the variance. Take its square root.": [-0.5, 0.5],
        "That standard deviation divides by n - 1; this question divides by n.": [
            -0.70711,
            0.70711,
        ],
    }
    got = standardise(np.array([1.0, 5.0]))
    expect.close(got, [-1, 1], "standardise([1, 5])", mistakes=mistakes, atol=1e-4)


# %%
# HIDDEN
def test_other_values(standardise):
    import numpy as np

    from labkit import expect

    for size in (3, 8):
        x = np.random.default_rng(size).exponential(4, size)
        expected = (x - np.mean(x)) / np.std(x)
        mistakes = {"Centre on the mean, not the median.": (x - np.median(x)) / np.std(x)}
        expect.close(standardise(x), expected, "standardise(x)", mistakes=mistakes)


# %%
# HIDDEN
def test_input_is_kept(standardise):
    import numpy as np

    from labkit import expect

    x = np.array([2.0, 4.0, 9.0])
    expect.array(standardise(x), "standardise(x)", shape=(3,))
    expect.close(x, [2, 4, 9], "x", hint="Return a new array, and leave the caller's as it was.")


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(standardise):
    print(np.round(standardise(minutes), 2))

# %% [raw]
# # BEGIN QUESTION
# name: q2
# points: 2
# manual: true
# rubric:
#   - {points: 1, text: Says that the long journey raises the mean.}
#   - {points: 1, text: Says that it also inflates the standard deviation.}

# %% [markdown]
# ### Question 2
#
# Nine of the ten scores are negative or near zero, and all nine are small. Why?

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# The 58-minute journey pulls the mean up to 26, so no other journey lies above it. It also inflates
# the standard deviation, and dividing by that squeezes the other nine scores together.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

# %% [markdown]
# ## Recap
#
# Standard scores put any feature on one scale, but a single extreme value moves them all.
#
# Run the next cell to see your progress, and the last one to hand in.

# %%
grader.check_all()

# %%
grader.hand_in()
