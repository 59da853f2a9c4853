# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 5

# %% [markdown]
# # Standard scores
#
# **Goals.** Put features on one scale, and use that scale to find unusual values.
#
# **You need** numpy arrays, means and standard deviations. **Time:** about 25 minutes.
#
# Replace each `...` with your answer, then run the check below it.
#
# When you come back to this notebook, first run the cells above the place where you stopped.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import labkit
from files import pictures
from labkit import plots

grader = labkit.Notebook("LAB_NAME")
plots.use_style()

# %% [markdown]
# ## One scale for every feature
#
# A value's *standard score* says how many standard deviations it lies from the mean:
#
# $$z_i = \frac{x_i - \bar{x}}{s}, \qquad s = \sqrt{\frac{1}{n}\sum_i (x_i - \bar{x})^2}$$
#
# Here are ten made-up journeys.

# %%
journeys = pd.read_csv("files/journeys.csv")
minutes = journeys["minutes"].to_numpy(dtype=float)

# %% tags=["otter_ignore"]
pictures.strip(minutes, "Journey time (minutes)")
plt.show()

# %% [markdown]
# <!-- QUESTION q1 points: 3 -->
# ### Question 1
#
# Write `standardise(x)`. It takes a 1-D array and returns a new array of standard scores.
# Divide by $n$ in the standard deviation, as above.


# %%
def standardise(x):
    # BEGIN SOLUTION
    return (x - x.mean()) / x.std()
    # END SOLUTION


# %% tags=["otter_ignore"]
if labkit.answered(standardise):
    print(np.round(standardise(minutes), 2))

# %% [markdown]
# <!-- QUESTION q2 points: 2
# rubric:
#   - {points: 1, text: Says that the long journey raises the mean.,
#      missed: "Say what the one long journey does to the mean."}
#   - {points: 1, text: Says that it also inflates the standard deviation.,
#      missed: "Say what it does to the standard deviation, which divides every score."}
# -->
# ### Question 2
#
# Nine of the ten scores are negative or near zero, and all nine are small. Why?

# %% [markdown]
# <!-- SOLUTION -->
# The 58-minute journey pulls the mean up to 26, so no other journey lies above it. It also inflates
# the standard deviation, and dividing by that squeezes the other nine scores together.

# %% [markdown]
# <!-- QUESTION q3 points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: The axis labels say what is shown and give its units.,
#      missed: "Each axis label needs both the quantity and its unit."}
# -->
# ### Question 3
#
# Write `plot_journeys(km, minutes)`. On a new figure, draw a marker for each journey, with its
# distance across and its time up. Label both axes, and return the Axes.


# %%
def plot_journeys(km, minutes):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    ax.scatter(km, minutes)
    ax.set(xlabel="Distance (km)", ylabel="Time (minutes)")
    return ax
    # END SOLUTION


if labkit.answered(plot_journeys):
    plot_journeys(journeys["km"], minutes)
    plt.show()

# %% [markdown]
# <!-- QUESTION q4 points: 2 -->
# ### Question 4
#
# Write `predict(km)`, which returns the expected minutes for each distance in an array. Use a
# typical number of minutes a kilometre, which the one long journey does not sway.
#
# It is graded by its mean error on other journeys, which you have not seen.


# %%
def predict(km):
    # BEGIN SOLUTION
    return km * np.median(journeys["minutes"] / journeys["km"])
    # END SOLUTION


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
