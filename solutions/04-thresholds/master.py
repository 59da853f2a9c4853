# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 5
#   memory_mb: 1024
#   renamed: {labkit.data: files.data, labkit.plots.logistic: files.pictures, labkit.plots.thresholds: files.pictures}

# %% [markdown]
# # Lab 4: Fitting a classifier and choosing its threshold
#
# In lab 2 a library found the weights, and the threshold was 0.5 because nobody asked. This lab
# opens both boxes. It ends with a real decision: where should a cancer screening test draw its line?
#
# **Goals.** By the end you can:
#
# - say where the cross-entropy loss comes from, and minimise it by gradient descent;
# - recognise data on which the fit runs away, and stop it with a penalty;
# - choose a threshold by cross-validation, or to meet a required recall;
# - draw and read ROC and precision-recall curves, and compute their areas.
#
# **You need** lab 2 (the sigmoid, cross-entropy, precision and recall) and simple derivatives.
# **Time:** about three hours. Parts 1 to 3 (fitting) and parts 4 to 9 (thresholds) make two sittings.
#
# Run the cells in order. Replace each `...` with your answer, then run the check below it. The
# checks here try small examples. Grading adds hidden ones, so write code that works for any input
# that the question allows. Do not round your results.

# %%
from functools import partial

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.optimize import approx_fprime
from sklearn import metrics
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, train_test_split

import labkit
import labkit.plots
import files.data
from files import pictures

grader = labkit.Notebook("04-thresholds")
labkit.plots.use_style()

# %% [markdown]
# As in lab 2, `mean radius` predicts `malignant`, which is 1 for a malignant tumour and 0 for a benign
# one. This time 512 rows are for training, and 57 stay untouched until the last part.

# %%
tumours = files.data.tumours()
X_train, X_test, Y_train, Y_test = train_test_split(
    tumours[["mean radius"]].to_numpy(),
    tumours["malignant"].to_numpy(),
    test_size=0.10,
    random_state=42,
)


def sigmoid(z):
    """The sigmoid of a number, or of each number in an array."""
    return 1 / (1 + np.exp(-z))


def standardised_with_bias(x):
    """A column of ones, beside one feature scaled to mean 0 and standard deviation 1."""
    return np.column_stack([np.ones(len(x)), (x - x.mean()) / x.std()])


# %% [markdown]
# ## Part 1. Where the loss comes from
#
# A coin lands heads (1) with probability $p$ and tails (0) with probability $1 - p$. One formula, the
# *Bernoulli* distribution, covers both outcomes: $P(y) = p^{y} (1 - p)^{1 - y}$. Flips are independent,
# so the probability of a whole sequence is a product:
#
# $$\text{likelihood}(p) = \prod_{i=1}^{n} p^{y_i} (1 - p)^{1 - y_i}$$
#
# We call it a **likelihood** when the flips are known and $p$ is not. The picture shows ten flips, and
# the probability that a coin with $p = 0.7$ gives to each. The likelihood is the product of the bars.

# %%
flips = np.array([0, 1, 0, 0, 1, 1, 0, 0, 1, 0])

# %% tags=["otter_ignore"]
fig, ax = plt.subplots(figsize=(6.4, 2.4), layout="constrained")
ax.bar_label(ax.bar(range(10), np.where(flips, 0.7, 0.3), tick_label=np.where(flips, "H", "T")))
ax.set(xlabel="Flip", ylabel="Probability if $p = 0.7$", ylim=(0, 1))
plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q1a
# points: 2

# %% [markdown]
# ### Question 1a
#
# Write `bernoulli_likelihood(p, flips)`. `p` is one number strictly between 0 and 1, and `flips` is a
# 1-D array of 0s and 1s. Return the probability of exactly that sequence, in that order.

# %% [raw]
# # BEGIN SOLUTION


# %%
def bernoulli_likelihood(p, flips):
    # BEGIN SOLUTION
    return np.prod(p**flips * (1 - p) ** (1 - flips))
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_three_flips(bernoulli_likelihood):
    import numpy as np

    from labkit import expect

    mistakes = {
        "Heads and tails are swapped: p is the probability of a 1.": 0.128,
        "That counts every order of the flips. Only this order was asked for.": 0.096,
        "Multiply the probabilities of the flips; do not add them.": 1.2,
        "That is the logarithm of the likelihood.": np.log(0.032),
        "The tails have a probability too.": 0.04,
    }
    got = bernoulli_likelihood(0.2, np.array([1, 0, 1]))
    hint = "Multiply together one probability for each flip that is passed in."
    expect.close(got, 0.032, "bernoulli_likelihood(0.2, [1, 0, 1])", hint=hint, mistakes=mistakes)


# %%
""" # BEGIN TEST CONFIG
hidden: true
failure_message: The flips may be all heads or all tails.
"""  # END TEST CONFIG


def test_other_coins(bernoulli_likelihood):
    import numpy as np

    from labkit import expect

    for p, heads, tails in [(0.4, 4, 6), (0.93, 1, 0), (0.35, 0, 4), (0.61, 19, 12)]:
        flips = np.random.default_rng(heads).permutation([1] * heads + [0] * tails)
        hint = "Use the p and the flips that are passed in, however many there are. Do not round."
        got = bernoulli_likelihood(p, flips)
        expect.close(got, p**heads * (1 - p) ** tails, "The likelihood", hint=hint, atol=0)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(bernoulli_likelihood):
    coins = np.linspace(0.01, 0.99, 99)
    likelihoods = np.array([bernoulli_likelihood(p, flips) for p in coins])
    fig, (left, right) = plt.subplots(1, 2, figsize=(8, 3), layout="constrained")
    left.plot(coins, likelihoods)
    left.set(
        xlabel="$p$", ylabel="Likelihood", title=f"Highest at {coins[likelihoods.argmax()]:.2f}"
    )
    losses = [metrics.log_loss(flips, np.full(10, p)) for p in coins]
    right.plot(coins, losses)
    right.set(
        xlabel="$p$", ylabel="Mean cross-entropy", title=f"Lowest at {coins[np.argmin(losses)]:.2f}"
    )
    plt.show()

# %% [markdown]
# The $p$ that makes the data most probable is the **maximum likelihood estimate**. For 4 heads in 10 it
# is just what you would have guessed. It is also where the cross-entropy is lowest.

# %% [raw]
# # BEGIN QUESTION
# name: q1b
# points: 3
# manual: true
# rubric:
#   - {points: 1, text: "Takes the logarithm, turning the product into the sum of y log p + (1 - y) log(1 - p)."}
#   - {points: 1, text: "Says that the logarithm is increasing, so the maximum stays at the same weights."}
#   - {points: 1, text: "Multiplies by -1/n to reach the mean cross-entropy, and says that this turns the maximum into a minimum."}

# %% [markdown]
# ### Question 1b
#
# Logistic regression treats each row as a coin with its own probability, $p_i = \sigma(x_i \cdot \theta)$,
# so the likelihood of $\theta$ is $\prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}$. Show that the $\theta$ which
# maximises it also minimises the mean cross-entropy,
#
# $$L(\theta) = -\frac{1}{n} \sum_{i=1}^{n} \Big[\, y_i \log p_i + (1 - y_i) \log (1 - p_i) \,\Big].$$
#
# Two or three steps are enough. Say why each one leaves the best $\theta$ where it was.

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# The logarithm is strictly increasing, so the likelihood and its logarithm peak at the same $\theta$.
# The logarithm turns the product into a sum and brings the powers down:
#
# $$\log \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i} = \sum_i \big[ y_i \log p_i + (1 - y_i) \log(1 - p_i) \big] = -n L(\theta).$$
#
# Dividing by the positive constant $n$ moves nothing, and changing the sign turns the highest point into
# the lowest. So the $\theta$ that maximises the likelihood minimises $L$.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

# %% [markdown]
# ## Part 2. Gradient descent
#
# The **gradient** $\nabla L$ holds the slope of the loss along each weight, and points straight uphill.
# The sigmoid's derivative is $\sigma(z)(1 - \sigma(z))$, which cancels the denominators that the
# logarithms bring. So one row's loss changes with its score at the rate $p_i - y_i$, the score changes
# with $\theta_j$ at the rate $x_{ij}$, and the chain rule gives
#
# $$\frac{\partial L}{\partial \theta_j} = \frac{1}{n} \sum_{i=1}^{n} (p_i - y_i)\, x_{ij}, \qquad p_i = \sigma(x_i \cdot \theta).$$
#
# Each row pulls on the weights in proportion to its error. Below is the landscape that we must descend,
# seen from above. We standardise the radius first, which widens lab 2's narrow valley into a bowl.

# %%
X_standard = standardised_with_bias(X_train)

# %% tags=["otter_ignore"]
pictures.descent_paths(X_standard[:, 1], Y_train, {"start": [[0, 0]]})
plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q2a
# points: 2

# %% [markdown]
# ### Question 2a
#
# Write `gradient(theta, X, Y)`, which returns the gradient of the mean cross-entropy as an array of
# shape `(d,)`.
#
# `X` has shape `(n, d)` and already has its bias column, `theta` holds `d` floats, and `Y` holds `n`
# labels, each 0 or 1. All three are arrays, and `n` may be 1.

# %% [raw]
# # BEGIN SOLUTION


# %%
def gradient(theta, X, Y):
    # BEGIN SOLUTION
    errors = sigmoid(X @ theta) - Y
    return X.T @ errors / len(Y)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_three_rows(gradient):
    import numpy as np

    from labkit import expect

    X, Y = np.array([[1.0, 2.0], [1.0, 4.0], [1.0, 6.0]]), np.array([0, 1, 1])
    mistakes = {
        "That is the sum over rows; the mean was asked for.": [-0.5, -4],
        "That points downhill. The gradient points uphill: check the order of p and y.": [
            1 / 6,
            4 / 3,
        ],
        "Pass each score through the sigmoid before you subtract the label.": [-2 / 3, -10 / 3],
        "Divide by the number of rows, not of weights.": [-0.25, -2],
        "Average over the rows only, leaving one value for each weight.": -0.75,
    }
    what = "gradient([0, 0], [[1, 2], [1, 4], [1, 6]], [0, 1, 1])"
    hint = "For each column, average error times feature over the rows that are passed in."
    expect.close(gradient(np.zeros(2), X, Y), [-1 / 6, -4 / 3], what, hint=hint, mistakes=mistakes)


# %%
""" # BEGIN TEST CONFIG
hidden: true
failure_message: Use the arrays that are passed in, which may have a single row or a single column.
"""  # END TEST CONFIG


def test_other_shapes(gradient):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(41)
    for n, d in [(9, 2), (4, 4), (1, 3), (6, 1)]:
        X = np.column_stack([np.ones(n, dtype=int), rng.integers(-4, 5, (n, d - 1))])
        theta, Y = rng.normal(0, 0.6, d), np.arange(n) % 2
        expected = (1 / (1 + np.exp(-X @ theta)) - Y) @ X / n
        hint = "Weight each row's features by its error, for any theta and any shape of X."
        expect.close(gradient(theta, X, Y), expected, "gradient(theta, X, Y)", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# A wrong gradient rarely raises an error. It just learns badly. So always check one numerically: nudge
# each weight by a tiny $h$, and see how far the loss moves. The two rows below should agree.
#
# $$\frac{\partial L}{\partial \theta_j} \approx \frac{L(\theta \text{ with } h \text{ added to } \theta_j) - L(\theta)}{h}$$


# %% tags=["otter_ignore"]
def training_loss(theta):
    return metrics.log_loss(Y_train, sigmoid(X_standard @ theta))


if labkit.answered(gradient):
    somewhere = np.array([0.5, -1.0])
    print("your gradient:", np.round(gradient(somewhere, X_standard, Y_train), 5))
    print("by nudging:   ", np.round(approx_fprime(somewhere, training_loss), 5))

# %% [markdown]
# ### Batch descent
#
# To go downhill, take a small step against the gradient, and repeat. The *learning rate* $\alpha$ sets
# the size of the step:
#
# $$\theta \leftarrow \theta - \alpha \, \nabla L(\theta)$$
#
# This is called **batch** gradient descent, because every step looks at all the rows.

# %% [raw]
# # BEGIN QUESTION
# name: q2b
# points: 3

# %% [markdown]
# ### Question 2b
#
# Write `batch_descent(grad, theta, X, Y, rate, steps)`, which starts at `theta` and takes `steps` steps
# with learning rate `rate`.
#
# - `grad` is a function. Get each gradient by calling it as `grad(theta, X, Y)`, with your current
#   weights. It returns an array. (Passing it in lets us descend a different loss in part 3.)
# - Return the whole path, as an array of shape `(steps + 1, d)`: the start, then the weights after each
#   step.
# - Leave the caller's `theta` unchanged.

# %% [raw]
# # BEGIN SOLUTION


# %%
def batch_descent(grad, theta, X, Y, rate, steps):
    # BEGIN SOLUTION
    path = [theta]
    for _ in range(steps):
        theta = theta - rate * grad(theta, X, Y)
        path.append(theta)
    return np.array(path)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_two_steps_down_a_bowl(batch_descent):
    import numpy as np

    from labkit import expect

    X, Y = np.array([[1.0, 2.0], [1.0, 3.0]]), np.array([0, 1])
    got = batch_descent(lambda theta, X, Y: np.array(theta), np.array([16.0, 32.0]), X, Y, 0.25, 2)
    copies = "`-=` changes one array in place, so the path holds it several times. Make a new one at each step."
    mistakes = {
        "That climbs. Step against the gradient.": [[16, 32], [20, 40], [25, 50]],
        "The path should begin with the start.": [[12, 24], [9, 18]],
        "Start from the theta that is passed in.": np.zeros((3, 2)),
        "The path is one step short.": [[16, 32], [12, 24]],
        "Return the whole path, not only its end.": [9, 18],
        "Work out the gradient again after every step.": [[16, 32], [12, 24], [8, 16]],
        copies: [[9, 18], [9, 18], [9, 18]],
        f"The start is right. {copies}": [[16, 32], [9, 18], [9, 18]],
    }
    what = "With a grad that returns theta, the path of 2 steps from [16, 32] at rate 0.25"
    hint = "Call the `grad` that is passed in, and multiply what it returns by the rate."
    expect.close(got, [[16, 32], [12, 24], [9, 18]], what, hint=hint, mistakes=mistakes)


# %%
""" # BEGIN TEST CONFIG
hidden: true
failure_message: Use the grad, X and Y that are passed in, for any number of weights.
"""  # END TEST CONFIG


def test_other_losses(batch_descent):
    import numpy as np

    from labkit import expect

    def grad(theta, X, Y):
        return X.T @ (np.tanh(X @ theta) - Y) / len(Y)

    rng = np.random.default_rng(42)
    for n, d, rate, steps in [(6, 3, 0.3, 7), (3, 1, 1.0, 150), (4, 2, 0.02, 1)]:
        X, Y = np.column_stack([np.ones(n), rng.normal(size=(n, d - 1))]), np.arange(n) % 2
        path = [rng.normal(size=d)]
        for _ in range(steps):
            path.append(path[-1] - rate * grad(path[-1], X, Y))
        hint = "Use the grad, start, rows, rate and number of steps that are passed in."
        expect.close(
            batch_descent(grad, path[0].copy(), X, Y, rate, steps), path, "The path", hint=hint
        )


# %%
# HIDDEN
def test_start_is_kept(batch_descent):
    import numpy as np

    from labkit import expect

    start = np.array([1.0, -2.0])
    got = batch_descent(
        lambda theta, X, Y: np.ones(2), start, np.ones((2, 2)), np.array([0, 1]), 0.5, 3
    )
    hint = "Use the grad, start, rows, rate and number of steps that are passed in."
    expect.close(
        expect.array(got, "The path", shape=(4, 2))[-1], [-0.5, -3.5], "The end", hint=hint
    )
    expect.close(
        start, [1, -2], "theta", hint="Leave the caller's theta unchanged: `-=` overwrites it."
    )


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# ### Stochastic descent
#
# With a million rows, reading them all for one step is slow. **Stochastic** gradient descent steps after
# every single row, using that row's gradient alone:
#
# $$\theta \leftarrow \theta - \alpha \, (p_i - y_i) \, x_i$$
#
# Each step is noisy, but on average it points the right way. One pass through the rows is an **epoch**.
# The order is shuffled for each epoch, so that no pattern in the file can steer the weights.

# %% [raw]
# # BEGIN QUESTION
# name: q2c
# points: 3

# %% [markdown]
# ### Question 2c
#
# Write `stochastic_descent(grad, theta, X, Y, rate, epochs, seed)`.
#
# - Make one generator, `rng = np.random.default_rng(seed)`, before the first epoch. In each epoch, visit
#   the rows in the order given by a new call of `rng.permutation(n)`.
# - For row `i`, take one step by calling `grad` on that row alone. `X[[i]]` and `Y[[i]]` keep the shapes
#   that it expects.
# - Return the start and the weights after **every step**, as an array of shape `(epochs * n + 1, d)`.
#   Leave the caller's arrays unchanged.

# %% [raw]
# # BEGIN SOLUTION


# %%
def stochastic_descent(grad, theta, X, Y, rate, epochs, seed):
    # BEGIN SOLUTION
    rng = np.random.default_rng(seed)
    path = [theta]
    for _ in range(epochs):
        for i in rng.permutation(len(Y)):
            theta = theta - rate * grad(theta, X[[i]], Y[[i]])
            path.append(theta)
    return np.array(path)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_order_of_the_rows(stochastic_descent):
    import numpy as np

    from labkit import expect

    X, Y = np.array([[1.0, 10.0], [1.0, 20.0], [1.0, 40.0]]), np.array([0, 1, 1])
    got = stochastic_descent(lambda theta, X, Y: np.mean(X, axis=0), np.zeros(2), X, Y, 0.1, 2, 5)
    path = expect.array(got, "The path")
    reason = (
        f"2 epochs of 3 rows should give a path of shape (7, 2), but it has shape {path.shape}."
    )
    expect.that(path.shape == (7, 2), reason, "Keep the start, and the weights after every row.")
    # Seed 5 orders the rows 1, 2, 0 and then 0, 2, 1.
    mistakes = {
        "The rows are not shuffled.": [-1, -2, -4, -1, -2, -4],
        "Both epochs use one order. Make the generator once, and call it in each epoch.": [
            -2,
            -4,
            -1,
        ]
        * 2,
        "`X[i]` is 1-D, but grad expects a table of one row.": [
            -1.05,
            -2.05,
            -0.55,
            -0.55,
            -2.05,
            -1.05,
        ],
        "Each step should see one row, not all of them.": [-7 / 3] * 6,
        "That climbs. Step against the gradient.": [2, 4, 1, 1, 4, 2],
        "`-=` changes one array in place, so the path holds it several times.": [0] * 6,
    }
    what = "With a grad that returns its row, rows [1, 10], [1, 20], [1, 40], rate 0.1 and seed 5, the changes in theta[1]"
    hint = "Call the `grad` that is passed in, and shuffle exactly as the question says."
    expect.close(np.diff(path[:, 1]), [-2, -4, -1, -1, -4, -2], what, hint=hint, mistakes=mistakes)


# %%
""" # BEGIN TEST CONFIG
hidden: true
failure_message: Give grad a 2-D X and a 1-D Y of one row each, for any number of weights.
"""  # END TEST CONFIG


def test_other_losses(stochastic_descent):
    import numpy as np

    from labkit import expect

    def grad(theta, X, Y):
        return X.T @ (np.tanh(X @ theta) - Y) / len(Y)

    rng = np.random.default_rng(43)
    for n, d, rate, epochs, seed in [(6, 3, 0.3, 3, 0), (5, 2, 0.05, 1, 17), (1, 4, 0.7, 4, 2)]:
        X, Y = np.column_stack([np.ones(n), rng.normal(size=(n, d - 1))]), np.arange(n) % 2
        path, shuffler = [rng.normal(size=d)], np.random.default_rng(seed)
        for i in np.concatenate([shuffler.permutation(n) for _ in range(epochs)]):
            path.append(path[-1] - rate * grad(path[-1], X[[i]], Y[[i]]))
        got = stochastic_descent(grad, path[0].copy(), X, Y, rate, epochs, seed)
        hint = "Use every parameter, the seed included, and keep each row with its own label."
        expect.close(got, path, "The path", hint=hint)


# %%
# HIDDEN
def test_inputs_are_kept(stochastic_descent):
    import numpy as np

    from labkit import expect

    start, X, Y = (
        np.array([1.0, -2.0]),
        np.column_stack([np.ones(5), np.arange(5)]),
        np.array([0, 0, 1, 1, 1]),
    )
    before = np.concatenate([start, X.ravel(), Y])
    got = stochastic_descent(lambda theta, X, Y: np.ones(2), start, X, Y, 0.5, 1, 3)
    hint = "Take one step for each row, against what the given grad returns."
    expect.close(
        expect.array(got, "The path", shape=(6, 2))[-1], [-1.5, -4.5], "The end", hint=hint
    )
    hint = "Leave the caller's arrays unchanged: `-=` and shuffling in place overwrite them."
    expect.close(np.concatenate([start, X.ravel(), Y]), before, "The inputs", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(gradient, batch_descent, stochastic_descent):
    paths = {
        "stochastic, 2 epochs": stochastic_descent(
            gradient, np.zeros(2), X_standard, Y_train, 0.1, 2, 0
        ),
        "batch, 60 steps": batch_descent(gradient, np.zeros(2), X_standard, Y_train, 2.0, 60),
    }
    for name, path in paths.items():
        print(f"{name}: loss {training_loss(np.asarray(path)[-1]):.4f}")
    pictures.descent_paths(X_standard[:, 1], Y_train, paths)
    plt.show()

# %% [markdown]
# Batch descent glides, with shorter steps as the ground flattens, but it reads the data 60 times.
# Stochastic descent gets close after reading it twice, and then keeps jittering. In a new cell, find
# out what happens to each path when its rate is ten times larger.
#
# ## Part 3. When the fit runs away
#
# Classes are **linearly separable** if a straight boundary puts every row strictly on its own class's
# side. With one feature the boundary is a point, and with two it is a line. At the bottom left, neither
# feature would separate the classes alone, but together they do.

# %% tags=["otter_ignore"]
pictures.separability()
plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q3a
# points: 2

# %% [markdown]
# ### Question 3a
#
# Write `is_separable(x, y)` for one feature. `x` is a 1-D array of numbers, in any order, and `y` is an
# array of their labels, with at least one 0 and one 1.
#
# Return `True` if some point has all of one class strictly below it and all of the other strictly above
# it, and `False` if not. Either class may be the lower one.

# %% [raw]
# # BEGIN SOLUTION


# %%
def is_separable(x, y):
    # BEGIN SOLUTION
    zeros, ones = x[y == 0], x[y == 1]
    return bool(zeros.max() < ones.min() or ones.max() < zeros.min())
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_four_points(is_separable):
    import numpy as np

    from labkit import expect

    for x, y, expected, hint in [
        ([1, 2, 5, 6], [0, 0, 1, 1], True, "There is a gap between these classes."),
        ([1, 2, 5, 6], [1, 1, 0, 0], True, "Either class may be the lower one."),
        ([1, 2, 5, 6], [0, 1, 0, 1], False, "Look at the ends of each class's range."),
        ([1, 2, 2, 6], [0, 0, 1, 1], False, "Classes that share a value cannot be separated."),
    ]:
        got = is_separable(np.array(x), np.array(y))
        expect.equal(got, expected, f"is_separable({x}, {y})", hint=hint)


# %%
# HIDDEN
def test_other_layouts(is_separable):
    import numpy as np

    from labkit import expect

    for x, y, expected, hint in [
        ([7.5, -3, 9, -8, 0.2], [1, 0, 1, 0, 0], True, "The values may come in any order."),
        ([-0.31, -0.3], [0, 1], True, "A gap may be tiny, and a class may have one member."),
        ([4, 4, 90, 5, 5], [0, 0, 1, 1, 1], True, "The gap need not lie near the mean."),
        ([0, 5.001, 5.002, 80], [0, 0, 1, 1], True, "A grid or a fit can miss a narrow gap."),
        ([3, 9, 1, 8, 5], [0, 0, 0, 0, 1], False, "One class may lie inside the other."),
        ([6, 0, 3, 3], [1, 0, 1, 0], False, "Classes that share a value cannot be separated."),
        ([2, 2], [0, 1], False, "Classes that share a value cannot be separated."),
    ]:
        for labels in (np.array(y), 1 - np.array(y)):
            got = is_separable(np.array(x), labels)
            expect.equal(
                got,
                expected,
                "is_separable(x, y)",
                hint=f"{hint} Either class may be the lower one.",
            )


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# Our 512 tumours overlap, but a small study could easily find no overlap at all. Here are eight made-up
# tumours. Watch the slope as your descent fits them.

# %%
x_small = np.array([9.0, 11.0, 12.0, 13.0, 16.0, 17.0, 19.0, 22.0])
Y_small = np.array([0, 0, 0, 0, 1, 1, 1, 1])
X_small = standardised_with_bias(x_small)

# %% tags=["otter_ignore"]
if labkit.answered(is_separable, gradient, batch_descent):
    print("The training rows are separable:", is_separable(X_train[:, 0], Y_train))
    print("The small study is separable:   ", is_separable(x_small, Y_small))
    runaway = np.asarray(batch_descent(gradient, np.zeros(2), X_small, Y_small, 1.0, 3000))
    radii = np.linspace(x_small.min(), x_small.max(), 200)
    standard_radii = (radii - x_small.mean()) / x_small.std()
    fig, ax = plt.subplots(figsize=(6.4, 3.4), layout="constrained")
    for step, style in [(3, ":"), (30, "--"), (3000, "-")]:
        intercept, slope = runaway[step]
        label = f"step {step}: slope {slope:.1f}"
        ax.plot(radii, sigmoid(intercept + slope * standard_radii), style, label=label)
    ax.scatter(x_small, Y_small, color="black", zorder=3)
    ax.set(xlabel="Mean radius", ylabel="Probability of malignancy")
    ax.legend()
    plt.show()

# %% [markdown]
# The curve is turning into a cliff: from eight tumours, the model is becoming certain. The cure is to
# charge for large weights. An **L2 penalty** of strength $\lambda$ adds their squares to the loss:
#
# $$L_\lambda(\theta) = L(\theta) + \lambda \sum_{j=1}^{d-1} \theta_j^2$$
#
# The sum starts at $j = 1$. The intercept $\theta_0$ is not penalised, because it only says how common
# the class is. scikit-learn's `LogisticRegression()` applies such a penalty by default.

# %% [raw]
# # BEGIN QUESTION
# name: q3b
# points: 2

# %% [markdown]
# ### Question 3b
#
# Write `penalised_gradient(theta, X, Y, strength)`, the gradient of $L_\lambda$ with $\lambda$ equal to
# `strength`. Differentiate the penalty yourself. The other arguments and the result are as in question
# 2a, and you may call `gradient`. Leave the caller's `theta` unchanged.

# %% [raw]
# # BEGIN SOLUTION


# %%
def penalised_gradient(theta, X, Y, strength):
    # BEGIN SOLUTION
    pull = 2 * strength * theta
    pull[0] = 0
    return gradient(theta, X, Y) + pull
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_penalty_alone(penalised_gradient):
    import numpy as np

    from labkit import expect

    # Both rows score 0 and their errors cancel, so only the penalty is left.
    theta, X, Y = np.array([-6.0, 3.0]), np.array([[1.0, 2.0], [1.0, 2.0]]), np.array([0, 1])
    mistakes = {
        "The intercept is not penalised.": [-1.2, 0.6],
        "Check the derivative of a square, and do not divide the penalty by n.": [0, 0.3],
        "The penalty is added to the loss, so check its sign.": [0, -0.6],
        "That adds the penalty itself. Add its derivative.": [0, 0.9],
    }
    what = "penalised_gradient([-6, 3], [[1, 2], [1, 2]], [0, 1], 0.1)"
    hint = "Add the penalty's derivative to the plain gradient, and leave theta unchanged."
    expect.close(penalised_gradient(theta, X, Y, 0.1), [0, 0.6], what, hint=hint, mistakes=mistakes)


# %%
# HIDDEN
def test_other_shapes(penalised_gradient):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(44)
    for n, d, strength in [(7, 4, 0.35), (3, 2, 0.0), (1, 3, 2), (5, 1, 0.8)]:
        X = np.column_stack([np.ones(n), rng.normal(size=(n, d - 1))])
        theta, Y = rng.normal(size=d), np.arange(n) % 2
        expected = (1 / (1 + np.exp(-X @ theta)) - Y) @ X / n
        expected[1:] += 2 * strength * theta[1:]
        passed = theta.copy()
        got = penalised_gradient(passed, X, Y, strength)
        expect.close(passed, theta, "theta", hint="Leave the caller's theta unchanged.")
        hint = "Start from the plain gradient, and penalise every weight but the first."
        expect.close(got, expected, "The gradient", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(penalised_gradient, gradient, batch_descent):

    def with_strength(strength, theta, X, Y):
        return np.asarray(penalised_gradient(theta, X, Y, strength))

    fig, ax = plt.subplots(figsize=(6.4, 3.4), layout="constrained")
    for strength, style in [(0, "-"), (0.001, "--"), (0.01, ":")]:
        path = batch_descent(
            partial(with_strength, strength), np.zeros(2), X_small, Y_small, 1.0, 3000
        )
        ax.plot(np.asarray(path)[:, 1], style, label=rf"$\lambda = {strength}$")
    ax.set(xlabel="Step", ylabel=r"Slope $\theta_1$")
    ax.legend()
    plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q3c
# points: 3
# manual: true
# rubric:
#   - {points: 1, text: "Explains that on separable data larger weights always lower the loss, so no finite minimum exists."}
#   - {points: 1, text: "Explains that the penalty grows while the gain in fit shrinks, so the two balance at finite weights."}
#   - {points: 1, text: "Explains that a weight's size depends on its feature's unit, so unscaled features are penalised unequally."}

# %% [markdown]
# ### Question 3c
#
# Answer each in a sentence or two.
#
# 1. With $\lambda = 0$, why will the slope never stop growing on these eight tumours?
# 2. Why does even a small $\lambda$ stop it?
# 3. Why should features be standardised before a penalty is applied? *Think of the same radius in
#    millimetres and in metres.*

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# 1. Once the boundary lies in the gap, scaling up the weights moves every probability closer to its true
#    label. The loss falls towards 0 without reaching it, so there is no lowest point to stop at.
# 2. The gain from a steeper curve dies away, while the penalty keeps growing with the square of the slope.
#    At some finite slope the two gradients cancel.
# 3. A radius in metres needs a weight 1,000 times larger than one in millimetres, and would pay a million
#    times the penalty for the same predictions. Standardising makes the penalty treat features alike,
#    whatever their units.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

# %% [markdown]
# ## Part 4. Accuracy can mislead
#
# So much for fitting. Now to judging. Here again are the three measures from lab 2:
#
# $$\text{accuracy} = \frac{TP + TN}{n} \qquad \text{precision} = \frac{TP}{TP + FP} \qquad \text{recall} = \frac{TP}{TP + FN}$$
#
# An inbox holds 100 emails. Five are spam, the positive class, and the rest are *ham*.

# %% tags=["otter_ignore"]
fig, ax = plt.subplots(figsize=(6.4, 2), layout="constrained")
row, column = np.divmod(np.random.default_rng(1).permutation(100), 20)
ax.scatter(column[5:], row[5:], s=90, label="ham")
ax.scatter(column[:5], row[:5], s=110, marker="X", label="spam")
ax.set_axis_off()
ax.margins(0.04, 0.15)
fig.legend(loc="outside right center")
plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q4
# points: 2

# %% [markdown]
# ### Question 4
#
# Two lazy filters never read the mail. One calls every email ham, and the other calls every email spam.
# Work out their scores by hand, and set `all_ham` and `all_spam` each to a list
# `[accuracy, precision, recall]` of fractions. Write `np.nan` for a score that is undefined because it
# would divide by zero.

# %% [raw]
# # BEGIN SOLUTION

# %%
all_ham = [0.95, np.nan, 0]  # SOLUTION
all_spam = [0.05, 0.05, 1]  # SOLUTION

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
""" # BEGIN TEST CONFIG
points: 0
"""  # END TEST CONFIG


def test_three_fractions_each(all_ham, all_spam):
    import numpy as np

    from labkit import expect

    ham, spam = expect.array(all_ham, "all_ham", (3,)), expect.array(all_spam, "all_spam", (3,))
    both = np.concatenate([ham, spam])
    in_range = not np.any((both < 0) | (both > 1))
    expect.that(in_range, "Every score should lie from 0 to 1.", "Give fractions, not percentages.")
    hint = (
        "On each email, exactly one of the two filters is right. Accuracy comes first in the list."
    )
    expect.close(ham[0] + spam[0], 1, "The sum of the two accuracies", hint=hint)


# %%
# HIDDEN
def test_all_ham(all_ham):
    import numpy as np

    from labkit import expect

    undefined = (
        "How many emails does the all-ham filter call spam? Look at the denominator of precision."
    )
    mistakes = {
        undefined: [0.95, 0, 0],
        f"That precision is not perfect. {undefined}": [0.95, 1, 0],
        "Spam is the positive class, not ham.": [0.95, 0.95, 1],
        "Precision and recall are swapped.": [0.95, 0, np.nan],
    }
    hint = "Count TP, FP, FN and TN for the all-ham filter, then use the formulas."
    expect.close(all_ham, [0.95, np.nan, 0], "all_ham", hint=hint, mistakes=mistakes)


# %%
# HIDDEN
def test_all_spam(all_spam):
    import numpy as np

    from labkit import expect

    mistakes = {
        "Spam is the positive class, not ham.": [0.05, np.nan, 0],
        "Precision and recall are swapped.": [0.05, 1, 0.05],
    }
    hint = "Count TP, FP, FN and TN for the all-spam filter, then use the formulas."
    expect.close(all_spam, [0.05, 0.05, 1], "all_spam", hint=hint, mistakes=mistakes)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# Both filters are useless, and each has one score that looks splendid. When one class is rare, never trust
# a single number. These two filters are also the extremes of one dial, the threshold.
#
# ## Part 5. Moving the threshold
#
# Back to the tumours, with scikit-learn's default fit. `predict_proba` returns a column for each class,
# and we want the second: the probability of class 1.
#
# **From here on, a row is called class 1 when its probability is at or above the threshold:**
# $\hat{y}_i = 1$ if $p_i \ge T$.

# %%
model = LogisticRegression().fit(X_train, Y_train)
p_train = model.predict_proba(X_train)[:, 1]
grid = np.linspace(0, 1, 100)

# %% [markdown]
# Drag the slider. The model stays the same, and only the line moves. What does it cost to miss fewer than
# ten cancers? Which of the three bars never rises as you move right?

# %% tags=["otter_ignore"]
pictures.slider(Y_train, p_train).show()

# %% [raw]
# # BEGIN QUESTION
# name: q5a
# points: 2

# %% [markdown]
# ### Question 5a
#
# Write `accuracy_by_threshold(y, p, thresholds)`. `y` holds labels of 0 and 1, `p` holds each row's
# probability of class 1, and `thresholds` holds values of $T$. All three are 1-D arrays. Return an array
# with the accuracy at each threshold, in the order given.

# %% [raw]
# # BEGIN SOLUTION


# %%
def accuracy_by_threshold(y, p, thresholds):
    # BEGIN SOLUTION
    return np.array([np.mean((p >= threshold) == y) for threshold in thresholds])
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_four_rows(accuracy_by_threshold):
    import numpy as np

    from labkit import expect

    y, p, thresholds = [0, 0, 1, 1], [0.1, 0.4, 0.6, 0.9], [0.0, 0.3, 0.6]
    mistakes = {
        "A probability exactly at the threshold belongs to class 1.": [0.5, 0.75, 0.75],
        "Those are counts. Accuracy is a fraction of the rows.": [2, 3, 4],
        "Those are error rates, or the classes are swapped.": [0.5, 0.25, 0],
        "Each accuracy should use its own threshold, not 0.5.": [1, 1, 1],
    }
    got = accuracy_by_threshold(np.array(y), np.array(p), np.array(thresholds))
    what = f"accuracy_by_threshold({y}, {p}, {thresholds})"
    hint = "For each threshold that is passed in, predict afresh from p and compare with y."
    expect.close(got, [0.5, 0.75, 1], what, hint=hint, mistakes=mistakes)


# %%
# HIDDEN
def test_other_rows(accuracy_by_threshold):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(45)
    for n, thresholds in [
        (31, [0.7, 0.0, 0.25, 1.0, 0.5, 0.5]),
        (7, [0.35]),
        (1, [0.0, 1.0]),
        (9, [0.0, 1.0]),
    ]:
        p = rng.integers(0, 21, n) / 20
        y, thresholds = (rng.random(n) < p**2).astype(int), np.array(thresholds)
        expected = ((p >= thresholds[:, None]) == y).mean(axis=1)
        hint = "Give the unrounded fraction of rows that are right, for each threshold in the order given."
        expect.close(accuracy_by_threshold(y, p, thresholds), expected, "The accuracies", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [raw]
# # BEGIN QUESTION
# name: q5b
# points: 2

# %% [markdown]
# ### Question 5b
#
# Write `best_threshold(thresholds, accuracies)`. It takes two 1-D arrays of the same length, with the
# thresholds in increasing order, and returns the threshold that has the highest accuracy. If several tie,
# return the smallest of them.

# %% [raw]
# # BEGIN SOLUTION


# %%
def best_threshold(thresholds, accuracies):
    # BEGIN SOLUTION
    return thresholds[np.argmax(accuracies)]
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_a_tie(best_threshold):
    import numpy as np

    from labkit import expect

    thresholds, accuracies = [0.1, 0.3, 0.5, 0.7], [0.6, 0.9, 0.9, 0.8]
    mistakes = {
        "That is a position. Return the threshold at that position.": 1,
        "That is the best accuracy. Return its threshold.": 0.9,
        "Of the thresholds that tie, return the smallest.": 0.5,
        "That threshold has the lowest accuracy.": 0.1,
    }
    got = best_threshold(np.array(thresholds), np.array(accuracies))
    hint = "Return just one of the thresholds that are passed in."
    expect.close(
        got, 0.3, f"best_threshold({thresholds}, {accuracies})", hint=hint, mistakes=mistakes
    )


# %%
# HIDDEN
def test_other_curves(best_threshold):
    import numpy as np

    from labkit import expect

    for accuracies, best in [
        ([0.8, 0.7, 0.8], 0),
        ([0.3, 0.4, 0.1, 0.4, 0.4001], 4),
        ([0.0], 0),
        ([0.2, 0.6, 0.5, 0.7, 0.7, 0.7], 3),
    ]:
        thresholds = np.sort(np.random.default_rng(len(accuracies)).random(len(accuracies)))
        hint = "Search the whole of the arrays that are passed in, ends included. Take the first of a tie, and do not round."
        expect.close(
            best_threshold(thresholds, np.array(accuracies)),
            thresholds[best],
            "The threshold",
            hint=hint,
        )


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(accuracy_by_threshold, best_threshold):
    train_accuracies = np.asarray(accuracy_by_threshold(Y_train, p_train, grid))
    print(f"At T = 0.5 the training accuracy is {model.score(X_train, Y_train):.4f}.")
    print(
        f"It is highest, {train_accuracies.max():.4f}, at T = {best_threshold(grid, train_accuracies):.4f}."
    )
    pictures.against_threshold(grid, {"training rows": train_accuracies}, "Accuracy")
    plt.show()

# %% [markdown]
# ## Part 6. Choosing it by cross-validation
#
# That threshold was judged on the rows that the model was fitted to. The test rows cannot help: once they
# have guided a choice, they no longer give an honest final score.
#
# **Cross-validation** cuts the training rows into $k$ *folds*. In each round it fits a new model to all
# the folds but one, and measures it on the fold that was held out. The rounds are then averaged:
#
# $$\text{accuracy}_{\text{CV}}(T) = \frac{1}{k} \sum_{f=1}^{k} \text{accuracy on fold } f \text{ at } T$$

# %% tags=["otter_ignore"]
pictures.folds(5)
plt.show()

# %% [markdown]
# *Stratified* folds each get the same mix of classes. `StratifiedKFold` gives the row numbers for each
# round:

# %% tags=["otter_ignore"]
for fit_rows, held_rows in StratifiedKFold(5).split(X_train, Y_train):
    print(
        f"fit on {len(fit_rows)}, measure on {len(held_rows)} ({Y_train[held_rows].sum()} malignant)"
    )

# %% [raw]
# # BEGIN QUESTION
# name: q6a
# points: 3

# %% [markdown]
# ### Question 6a
#
# Write `cross_validated_accuracy(X, y, thresholds, k)`. `X` is a 2-D array with no bias column.
#
# Split with `StratifiedKFold(k)`, without shuffling. In each round, fit a default `LogisticRegression()`
# and find its accuracy on the held-out fold at every threshold. Return an array with one value for each
# threshold: the plain mean of its `k` accuracies. You may call `accuracy_by_threshold`.

# %% [raw]
# # BEGIN SOLUTION


# %%
def cross_validated_accuracy(X, y, thresholds, k):
    # BEGIN SOLUTION
    rounds = []
    for fit_rows, held_rows in StratifiedKFold(k).split(X, y):
        fitted = LogisticRegression().fit(X[fit_rows], y[fit_rows])
        p = fitted.predict_proba(X[held_rows])[:, 1]
        rounds.append(accuracy_by_threshold(y[held_rows], p, thresholds))
    return np.mean(rounds, axis=0)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_nine_rows(cross_validated_accuracy):
    import numpy as np

    from labkit import expect

    x, y, thresholds = [7, 9, 3, 2, 8, 6, 1, 5, 4], [1, 1, 1, 0, 1, 1, 0, 0, 0], [0.2, 0.5, 0.8]
    mistakes = {
        "Column 1 of predict_proba is the probability of class 1.": [0.325, 0.35, 0.35],
        "Each round needs a new model that has not seen the held-out rows.": [0.75, 0.775, 0.775],
        "Measure on the held-out rows, not on those that were fitted.": [0.775, 1.0, 0.775],
        "`predict` has already applied a threshold of 0.5. Start from the probabilities.": [0.65]
        * 3,
        "Use stratified folds.": [0.525, 0.65, 0.675],
        "That pools the rows. Average the k accuracies, giving each fold the same weight.": [
            0.66667,
            0.66667,
            0.66667,
        ],
        "That is the last round alone. Average all of them.": [0.5, 0.5, 0.75],
        "Average over the folds, leaving one value for each threshold.": [0.73333, 0.58333],
    }
    got = cross_validated_accuracy(
        np.array(x, dtype=float).reshape(-1, 1), np.array(y), np.array(thresholds), 2
    )
    what = f"With feature {x}, labels {y}, thresholds {thresholds} and k = 2, the result"
    hint = "In each round, fit a new default model and measure it on the held-out rows. Average over the k rounds."
    expect.close(got, [0.65, 0.65, 0.675], what, hint=hint, mistakes=mistakes, atol=1e-4)


# %%
""" # BEGIN TEST CONFIG
hidden: true
failure_message: Fit a new model to the X that is passed in, which may have several columns.
"""  # END TEST CONFIG


def test_other_data(cross_validated_accuracy):
    import numpy as np
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import StratifiedKFold

    from labkit import expect

    rng = np.random.default_rng(46)
    for n, d, k, count in [(43, 3, 4, 30), (20, 1, 3, 7)]:
        X, thresholds = rng.normal(0, [1.5, 0.3, 4][:d], (n, d)), rng.random(count)
        y = (X.sum(axis=1) + rng.normal(size=n) > 0.5).astype(int)
        expected = np.zeros(count)
        for fit, held in StratifiedKFold(k).split(X, y):
            p = LogisticRegression().fit(X[fit], y[fit]).predict_proba(X[held])[:, 1]
            expected += ((p >= thresholds[:, None]) == y[held]).mean(axis=1) / k
        hint = "Use k stratified, unshuffled folds and every column of X. Fit a default model to all the folds but one."
        expect.close(
            cross_validated_accuracy(X, y, thresholds, k), expected, "The accuracies", hint=hint
        )
    # One round fits two rows of each class with nothing to tell them apart, so p is exactly 0.5.
    got = cross_validated_accuracy(np.zeros((7, 1)), np.arange(7) % 2, np.array([0.5, 0.9]), 2)
    hint = "A probability exactly at the threshold belongs to class 1."
    expect.close(got, [5 / 12, 7 / 12], "The accuracies", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(accuracy_by_threshold, best_threshold, cross_validated_accuracy):
    cv_accuracies = np.asarray(cross_validated_accuracy(X_train, Y_train, grid, 5))
    print(f"Cross-validation chooses T = {best_threshold(grid, cv_accuracies):.4f}.")
    curves = {"training rows": train_accuracies, "5-fold cross-validation": cv_accuracies}
    pictures.against_threshold(grid, curves, "Accuracy")
    plt.show()

# %% [markdown]
# The curves almost coincide, because a model with two weights can hardly over-fit 512 rows. Both choose
# a threshold near 0.57. Before reading anything into that, ask how much the choice would move with a
# different sample of patients.
#
# We can imitate new samples by drawing 512 of our rows at
# random, with replacement, and choosing again each time.

# %% tags=["otter_ignore"]
if labkit.answered(accuracy_by_threshold, best_threshold):
    choices = []
    for rows in np.random.default_rng(0).integers(512, size=(200, 512)):
        refitted = LogisticRegression().fit(X_train[rows], Y_train[rows])
        accuracies = accuracy_by_threshold(
            Y_train[rows], refitted.predict_proba(X_train[rows])[:, 1], grid
        )
        choices.append(best_threshold(grid, np.asarray(accuracies)))
    fig, ax = plt.subplots(figsize=(6.4, 3), layout="constrained")
    ax.hist(choices, bins=grid[::2] + 0.005)
    ax.axvline(0.5, color="black", linestyle="--")
    ax.set(xlabel="Best threshold", ylabel="Samples, of 200", xlim=(0, 1))
    plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q6b
# points: 2
# manual: true
# rubric:
#   - {points: 1, text: "Uses the evidence - the best threshold varies widely between samples and covers 0.5, or the accuracy curve is nearly flat there."}
#   - {points: 1, text: "Concludes that the gap is within sampling noise, and does not put it down to class imbalance."}

# %% [markdown]
# ### Question 6b
#
# A classmate says: "The best threshold is 0.57, not 0.5, because benign tumours outnumber malignant ones."
# Do the last two pictures support that? Answer in two or three sentences. *How much accuracy does
# 0.57 gain over 0.5? Would it be surprising for another sample to choose 0.5 or less?*

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# No. The accuracy curve is nearly flat around its peak, where 0.57 gains about one percentage point over
# 0.5, and in resampled data the best threshold wanders from about 0.4 to 0.65. So the gap is within
# sampling noise. Imbalance is no reason to expect one, either: the fitted probabilities already allow for
# how common each class is, and if they are right, picking the likelier class ($T = 0.5$) is the most
# accurate rule.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

# %% [markdown]
# ## Part 7. The ROC curve
#
# Instead of choosing one threshold, we can judge the model at all of them. Two rates each look at one true
# class, so neither depends on how common the classes are:
#
# $$\text{TPR} = \frac{TP}{TP + FN} \qquad\qquad \text{FPR} = \frac{FP}{FP + TN}$$
#
# The **true positive rate** is recall under another name: the share of cancers that are caught. The
# **false positive rate** is the share of benign tumours that raise an alarm. It is 1 minus the
# *specificity*. In the picture, each rate is the share of one strip that lies at or beyond the line.

# %% tags=["otter_ignore"]
ax = pictures.strip(p_train, Y_train, boundary=0.3)
ax.set(xlabel="Probability of malignancy")
plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q7a
# points: 3

# %% [markdown]
# ### Question 7a
#
# Write `roc_rates(y, p, thresholds)`. The arguments are as in question 5a, and `y` holds both classes.
# Return two arrays, `tpr, fpr` **in that order**, each with one value for each threshold. A threshold may
# be `np.inf`, which calls nothing positive.

# %% [raw]
# # BEGIN SOLUTION


# %%
def roc_rates(y, p, thresholds):
    # BEGIN SOLUTION
    tpr = np.array([np.mean(p[y == 1] >= threshold) for threshold in thresholds])
    fpr = np.array([np.mean(p[y == 0] >= threshold) for threshold in thresholds])
    return tpr, fpr
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_six_rows(roc_rates):
    import numpy as np

    from labkit import expect

    y, p, thresholds = [0, 0, 0, 1, 0, 1], [0.1, 0.2, 0.3, 0.6, 0.7, 0.9], [0.25, 0.6, 0.8]
    what = f"roc_rates({y}, {p}, {thresholds})"
    tpr, fpr = expect.items(roc_rates(np.array(y), np.array(p), np.array(thresholds)), what, 2)
    mistakes = {
        "Return the true positive rates first.": [0.5, 0.25, 0],
        "A probability exactly at the threshold belongs to class 1.": [1, 0.5, 0.5],
        "Divide by the number of rows that are truly positive, not by all rows.": [
            1 / 3,
            1 / 3,
            1 / 6,
        ],
        "That is the precision. Divide by the rows that are truly positive.": [0.5, 2 / 3, 1],
    }
    hint = "At each threshold in turn, find the share of the truly positive rows that is called positive."
    expect.close(tpr, [1, 1, 0.5], f"The TPR from {what}", hint=hint, mistakes=mistakes)
    mistakes = {
        "That is the specificity. The false positive rate is 1 minus it.": [0.5, 0.75, 1],
        "Divide the false positives by the rows that are truly negative.": [0.5, 1 / 3, 0],
    }
    hint = "Of the rows that are truly negative, find the share that is called positive."
    expect.close(fpr, [0.5, 0.25, 0], f"The FPR from {what}", hint=hint, mistakes=mistakes)


# %%
# HIDDEN
def test_true_positive_rates(roc_rates):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(47)
    for n, thresholds in [
        (40, [0.7, np.inf, 0.0, 0.2, 1.0, 0.5, 0.5]),
        (2, [0.3]),
        (13, [1.0, 0.0]),
    ]:
        y, p = rng.permutation(np.arange(n) % 3 == 0).astype(int), rng.integers(0, 11, n) / 10
        tpr, _ = expect.items(roc_rates(y, p, np.array(thresholds)), "The result", 2)
        hint = "Give the share of class 1 that is at or above each threshold, in the order given."
        expect.close(tpr, [np.mean(p[y == 1] >= t) for t in thresholds], "The TPR", hint=hint)


# %%
# HIDDEN
def test_false_positive_rates(roc_rates):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(48)
    for n, thresholds in [
        (40, [0.6, np.inf, 0.0, 0.1, 1.0, 0.4, 0.4]),
        (2, [0.8]),
        (13, [1.0, 0.0]),
    ]:
        y, p = rng.permutation(np.arange(n) % 3 > 0).astype(int), rng.integers(0, 11, n) / 10
        _, fpr = expect.items(roc_rates(y, p, np.array(thresholds)), "The result", 2)
        hint = "Give the share of class 0 that is at or above each threshold, in the order given."
        expect.close(fpr, [np.mean(p[y == 0] >= t) for t in thresholds], "The FPR", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(roc_rates):
    tpr, fpr = roc_rates(Y_train, p_train, grid)
    pictures.against_threshold(grid, {"TPR": tpr, "FPR": fpr}, "Rate")
    plt.show()

# %% [markdown]
# Raising $T$ can only take rows out of the positive class, so each rate falls or stays flat. A good model
# is one whose FPR falls long before its TPR does.
#
# Plot one rate against the other and $T$ drops out. That is the **ROC curve** (the name, *receiver
# operating characteristic*, comes from radar). It runs from $(0, 0)$, where nothing is called positive, to
# $(1, 1)$, where everything is. A model that guesses at random flags both classes equally often, so it
# follows the diagonal.

# %% [raw]
# # BEGIN QUESTION
# name: q7b
# points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure is easy to read, with the curve and the diagonal told apart by a legend and by more than colour."}

# %% [markdown]
# ### Question 7b
#
# Write `plot_roc(fpr, tpr)`. On a new figure, join the points in the order given, with the false positive
# rate across and the true positive rate up. Add the diagonal from $(0, 0)$ to $(1, 1)$ in another line
# style, and a legend that names both lines. Label the axes `False positive rate` and
# `True positive rate`. Return the Axes.

# %% [raw]
# # BEGIN SOLUTION


# %%
def plot_roc(fpr, tpr):
    # BEGIN SOLUTION
    _, ax = plt.subplots()
    ax.plot(fpr, tpr, label="model")
    ax.plot([0, 1], [0, 1], "k--", label="random guessing")
    ax.set(xlabel="False positive rate", ylabel="True positive rate")
    ax.legend()
    return ax
    # END SOLUTION


if labkit.answered(plot_roc):
    plot_roc(*metrics.roc_curve(Y_train, p_train)[:2])
    plt.show()

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_curve_and_labels(plot_roc):
    import numpy as np

    from labkit import drawing, expect

    points = np.array([[0, 0], [0.1, 0.6], [0.5, 0.9], [1, 1]])
    drawn = drawing.read(plot_roc(points[:, 0], points[:, 1]), "plot_roc")
    expect.that(
        any(line.shape == points.shape and np.allclose(line, points) for line in drawn.lines),
        f"No line joins the points {points.tolist()}.",
        "Draw a line with the false positive rate across and the true positive rate up.",
    )
    for label, words in [
        (drawn.xlabel, "false positive rate"),
        (drawn.ylabel, "true positive rate"),
    ]:
        reason = f"An axis should be labelled {words!r}, but it is labelled {label!r}."
        expect.that(
            words in label.lower().replace("-", " "),
            reason,
            "Label each axis as the question says.",
        )


# %%
# HIDDEN
def test_steps_and_diagonal(plot_roc):
    import numpy as np

    from labkit import drawing, expect

    points = np.array([[0, 0], [0, 0.3], [0.2, 0.3], [0.2, 0.8], [0.7, 0.8], [0.7, 1], [1, 1]])
    drawn = drawing.read(plot_roc(points[:, 0], points[:, 1]), "plot_roc")
    expect.that(
        any(line.shape == points.shape and np.allclose(line, points) for line in drawn.lines),
        "No line joins the points.",
        "Join exactly the points that are passed in, even where several share a false positive rate.",
    )
    diagonals = [line for line in drawn.lines if np.allclose(line[:, 0], line[:, 1])]
    expect.that(
        any(np.allclose([line.min(), line.max()], [0, 1]) for line in diagonals),
        "There is no diagonal.",
        "Add the diagonal, from corner to corner.",
    )
    hint = "Give both lines a label, and add a legend."
    expect.that(len(drawn.legend) >= 2, "No legend names both lines.", hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# ### The area under the curve
#
# The closer the curve comes to the top left corner, the better. The **area under the curve**, or AUC, says
# so in one number. It is also the chance that a random malignant tumour gets a higher probability than a
# random benign one, with ties counting half.
#
# Between two neighbouring points the region under the curve is a trapezoid, whose area is its width times
# its mean height:
#
# $$\text{area} = \sum_{i} (x_{i+1} - x_i) \, \frac{y_i + y_{i+1}}{2}$$

# %% tags=["otter_ignore"]
xs, ys = [0, 0.1, 0.4, 1], [0, 0.5, 0.85, 1]
fig, ax = plt.subplots(figsize=(4, 2.8), layout="constrained")
ax.plot(xs, ys, "o-")
ax.fill_between(xs, ys, alpha=0.2)
ax.vlines(xs, 0, ys, linewidth=1)
ax.set(xlabel="$x$", ylabel="$y$", title="Four points, three trapezoids")
plt.show()

# %% [raw]
# # BEGIN QUESTION
# name: q7c
# points: 2

# %% [markdown]
# ### Question 7c
#
# Write `area_under(x, y)`, the area by trapezoids under the line that joins the points in the order
# given. `x` and `y` are 1-D arrays of at least two values. `x` never decreases, but it may repeat a value.

# %% [raw]
# # BEGIN SOLUTION


# %%
def area_under(x, y):
    # BEGIN SOLUTION
    return np.sum(np.diff(x) * (y[:-1] + y[1:]) / 2)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_two_trapezoids(area_under):
    import numpy as np

    from labkit import expect

    mistakes = {
        "Those are rectangles. Use the mean of each strip's two heights.": 0.48,
        "Those are rectangles, as tall as each strip's right side. Use its mean height.": 0.92,
        "The strips have different widths. Take them from x.": 1.1,
        "x and y are swapped.": 0.3,
        "A trapezoid's height is the mean of its two sides, not their sum.": 1.4,
        "The widths are negative. Subtract each x from the next one.": -0.7,
    }
    got = area_under(np.array([0, 0.2, 1]), np.array([0, 0.6, 1]))
    hint = "Add one trapezoid for each pair of neighbours. Check where your loop starts and stops."
    expect.close(got, 0.7, "area_under([0, 0.2, 1], [0, 0.6, 1])", hint=hint, mistakes=mistakes)


# %%
# HIDDEN
def test_other_curves(area_under):
    import numpy as np

    from labkit import expect

    for x, y, hint in [
        ([2, 5], [1, 2], "Count every strip, for any x and y, and do not round."),
        (
            [0.1, 0.4, 0.4, 0.4, 0.73, 0.9],
            [1, 0.9, 0.3, 0.5, 0.61, 0.2],
            "Keep every point, in the order given, and do not round.",
        ),
        ([0, 0, 1, 3, 3], [0, 1, 4, 2, 7], "Count every strip, for any x and y, and do not round."),
    ]:
        expect.close(
            area_under(np.array(x), np.array(y)), np.trapezoid(y, x), "The area", hint=hint
        )


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# The curve depends only on how the rows are ranked, so any *score* will do in place of a probability.
# A grid of thresholds can step over its corners, so **for areas we use every distinct score as a
# threshold**, from the highest down, after one that calls nothing positive.
#
# Here are four ways of scoring the training tumours. scikit-learn draws the curves, and the printed
# areas are yours.


# %%
def every_threshold(p):
    """Infinity, then each distinct score from the highest to the lowest."""
    return np.append(np.inf, np.unique(p)[::-1])


# %% tags=["otter_ignore"]
scorers = {
    "our model": p_train,
    "perfect": Y_train.astype(float),
    "random": np.random.default_rng(0).random(len(Y_train)),
    "reversed": 1 - p_train,
}
fig, axes = plt.subplots(1, 4, figsize=(10, 3), sharey=True, layout="constrained")
for ax, (name, scores) in zip(axes, scorers.items(), strict=True):
    metrics.RocCurveDisplay.from_predictions(Y_train, scores, ax=ax)
    ax.get_legend().remove()
    ax.set(title=name, xlabel="FPR", ylabel="TPR", xlim=(-0.03, 1.03), ylim=(-0.03, 1.03))
plt.show()

if labkit.answered(roc_rates, area_under):
    for name, scores in scorers.items():
        tpr, fpr = map(np.asarray, roc_rates(Y_train, scores, every_threshold(scores)))
        print(f"{name:>9}: AUC {area_under(fpr, tpr):.4f}")

# %% [raw]
# # BEGIN QUESTION
# name: q7d
# points: 2
# manual: true
# rubric:
#   - {points: 1, text: "Picks the random scores, because an AUC near 0.5 means that they carry no information about the class."}
#   - {points: 1, text: "Says that the reversed scores rank the tumours backwards, so flipping them gives an AUC of 1 minus theirs."}

# %% [markdown]
# ### Question 7d
#
# The reversed scores have the lowest area. But which of the four would be the least use to a doctor who
# knew all four areas, and why? What could the doctor do with the reversed scores?

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# The random scores are the least use. An AUC near 0.5 is chance: a malignant tumour is no more likely to
# get the higher score than a benign one, so no threshold helps. The reversed scores, with an AUC of 0.068,
# rank nearly every pair the wrong way round, which is just as informative as our model. Calling the *low*
# scores malignant gives an AUC of $1 - 0.068 = 0.932$.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

# %% [markdown]
# ## Part 8. The precision-recall curve
#
# When positives are rare, a small FPR can still mean that most alarms are false. Flag 10% of 95 ham emails,
# and the false alarms outnumber the 5 real spam by about two to one. Precision sees this, because it compares the
# false positives with the true ones:
#
# $$\text{precision}(T) = \frac{TP}{TP + FP} \qquad\qquad \text{recall}(T) = \frac{TP}{TP + FN}$$
#
# In part 7's strip picture, precision is the share of orange among *all* the dots at or beyond the line.
#
# Where nothing is called positive, precision is 0/0. A curve needs somewhere to start,
# so **from here on we take that precision to be 1**: there were no false alarms. Other conventions
# give other areas, so always say which one you use.

# %% [raw]
# # BEGIN QUESTION
# name: q8
# points: 3

# %% [markdown]
# ### Question 8
#
# Write `precision_recall(y, p, thresholds)`, with arguments as in question 7a. Return two arrays,
# `precision, recall` in that order, each with one value for each threshold. Precision is 1 where nothing
# is called positive.

# %% [raw]
# # BEGIN SOLUTION


# %%
def precision_recall(y, p, thresholds):
    # BEGIN SOLUTION
    precision, recall = [], []
    for threshold in thresholds:
        called = p >= threshold
        precision.append(np.mean(y[called]) if called.any() else 1.0)
        recall.append(np.mean(called[y == 1]))
    return np.array(precision), np.array(recall)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_five_rows(precision_recall):
    import numpy as np

    from labkit import expect

    y, p, thresholds = [0, 0, 1, 0, 1], [0.1, 0.3, 0.6, 0.7, 0.9], [0.2, 0.6, 0.95]
    what = f"precision_recall({y}, {p}, {thresholds})"
    precision, recall = expect.items(
        precision_recall(np.array(y), np.array(p), np.array(thresholds)), what, 2
    )
    mistakes = {
        "Return the precision first.": [1, 1, 0],
        "A probability exactly at the threshold belongs to class 1.": [0.5, 0.5, 1],
        "Where nothing is called positive, take the precision to be 1, not 0.": [0.5, 2 / 3, 0],
        "Where nothing is called positive, take the precision to be 1, not 0/0.": [
            0.5,
            2 / 3,
            np.nan,
        ],
    }
    hint = "At each threshold in turn, find the share of the rows called positive that truly are."
    expect.close(
        precision, [0.5, 2 / 3, 1], f"The precision from {what}", hint=hint, mistakes=mistakes
    )
    hint = "Of the rows that are truly positive, find the share that is called positive."
    expect.close(recall, [1, 1, 0], f"The recall from {what}", hint=hint)


# %%
# HIDDEN
def test_precision(precision_recall):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(49)
    for n, thresholds in [
        (40, [0.7, np.inf, 0.0, 0.2, 1.0, 0.5, 0.5]),
        (2, [0.0]),
        (13, [1.0, 0.0]),
    ]:
        y, p = rng.permutation(np.arange(n) % 3 == 0).astype(int), rng.integers(0, 10, n) / 10
        precision, _ = expect.items(precision_recall(y, p, np.array(thresholds)), "The result", 2)
        expected = [y[p >= t].mean() if t <= p.max() else 1 for t in thresholds]
        hint = "Give the share of class 1 among the rows at or above each threshold, in the order given."
        expect.close(precision, expected, "The precision", hint=hint)
    got = precision_recall(np.array([1, 0]), np.array([0.2, 0.8]), np.array([0.5]))
    hint = "Precision is 1 only where nothing is called positive, not wherever there is no true positive."
    expect.close(expect.items(got, "The result", 2)[0], [0], "The precision", hint=hint)


# %%
# HIDDEN
def test_recall(precision_recall):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(50)
    for n, thresholds in [
        (40, [0.6, np.inf, 0.0, 0.1, 1.0, 0.4, 0.4]),
        (2, [0.8]),
        (13, [1.0, 0.0]),
    ]:
        y, p = rng.permutation(np.arange(n) % 3 > 0).astype(int), rng.integers(0, 11, n) / 10
        _, recall = expect.items(precision_recall(y, p, np.array(thresholds)), "The result", 2)
        hint = "Give the share of class 1 that is at or above each threshold, in the order given."
        expect.close(recall, [np.mean(p[y == 1] >= t) for t in thresholds], "The recall", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% tags=["otter_ignore"]
if labkit.answered(precision_recall, area_under):
    precision, recall = precision_recall(Y_train, p_train, grid)
    pictures.against_threshold(grid, {"precision": precision, "recall": recall}, "Score")
    plt.show()

    precision, recall = map(
        np.asarray, precision_recall(Y_train, p_train, every_threshold(p_train))
    )
    fig, ax = plt.subplots(figsize=(6.4, 3.6), layout="constrained")
    ax.plot(recall, precision, label=f"model: area {area_under(recall, precision):.4f}")
    ax.axhline(Y_train.mean(), color="black", linestyle="--", label="random guessing")
    ax.set(xlabel="Recall", ylabel="Precision", ylim=(0, 1.05))
    ax.legend(loc="lower left")
    plt.show()

# %% [markdown]
# As $T$ rises, recall never does, though it can stay flat. Precision tends to rise, but it can dip when the
# row that drops out is a true positive. And on this curve chance is not 0.5: a random guesser's precision
# is the share of rows that are positive, here 0.38.
#
# ## Part 9. Making the decision
#
# Accuracy treats a missed cancer and a false alarm alike. A screening clinic does not: a false alarm leads
# to another test, while a miss sends a cancer home. So the clinic fixes the recall $r$ that it needs, and
# then raises as few alarms as it can:
#
# $$T^* = \text{the largest } T \text{ for which } \text{recall}(T) \ge r$$
#
# On the plot of recall against $T$, draw a level line at $r$ and find the last point that is not below it.
# Recall changes only when $T$ passes a row's probability, so $T^*$ is always one of those probabilities.

# %% [raw]
# # BEGIN QUESTION
# name: q9a
# points: 3

# %% [markdown]
# ### Question 9a
#
# Write `screening_threshold(y, p, target)`. Return the largest value in `p` that, used as the threshold,
# gives a recall of **at least** `target`. `y` and `p` are as in question 7a, and `target` is above 0 and at
# most 1.

# %% [raw]
# # BEGIN SOLUTION


# %%
def screening_threshold(y, p, target):
    # BEGIN SOLUTION
    positives = p[y == 1]
    return max(threshold for threshold in positives if np.mean(positives >= threshold) >= target)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_six_rows(screening_threshold):
    import numpy as np

    from labkit import expect

    y, p = [0, 1, 1, 0, 1, 1], [0.125, 0.213, 0.437, 0.561, 0.684, 0.952]
    mistakes = {
        "The next value up also reaches this target. An equal recall is enough, and a row at the threshold is positive.": 0.213,
        "That reaches the target, but a larger threshold does too.": 0.125,
        "That threshold misses the target.": 0.684,
        "That is the recall. Return the threshold.": 0.75,
    }
    got = screening_threshold(np.array(y), np.array(p), 0.75)
    hint = "Try the values in p as thresholds, not a grid."
    expect.close(got, 0.437, f"screening_threshold({y}, {p}, 0.75)", hint=hint, mistakes=mistakes)


# %%
""" # BEGIN TEST CONFIG
hidden: true
failure_message: The target may need every positive row, or only one.
"""  # END TEST CONFIG


def test_targets_between_steps(screening_threshold):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(51)
    y, p = rng.permutation([1] * 11 + [0] * 14), rng.random(25)
    for target, needed in [(0.92, 11), (0.47, 6), (0.7, 8), (0.01, 1)]:
        hint = "The recall must reach the target, not merely come closest to it. The rows come in any order."
        expected = np.sort(p[y == 1])[-needed]
        expect.close(screening_threshold(y, p, target), expected, "The threshold", hint=hint)


# %%
""" # BEGIN TEST CONFIG
hidden: true
failure_message: The target may need every positive row, or only one.
"""  # END TEST CONFIG


def test_ties_and_full_recall(screening_threshold):
    import numpy as np

    from labkit import expect

    y, p = np.array([1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2])
    for target, expected in [(1.0, 0.046), (0.5, 0.83), (0.25, 0.83), (0.6, 0.315)]:
        hint = "Rows may share a probability, and the target may be met exactly, or be 1."
        expect.close(screening_threshold(y, p, target), expected, "The threshold", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# The clinic asks for a recall of 0.95. We choose the threshold on the training rows, and only now open the
# test rows, to see how the choice holds up.

# %% tags=["otter_ignore"]
if labkit.answered(screening_threshold):
    chosen = screening_threshold(Y_train, p_train, 0.95)
    p_test = model.predict_proba(X_test)[:, 1]
    outcomes = {
        (rows, f"T = {threshold:.3f}"): metrics.confusion_matrix(y, p >= threshold).ravel()
        for rows, y, p in [("training", Y_train, p_train), ("test", Y_test, p_test)]
        for threshold in (0.5, chosen)
    }
    print(pd.DataFrame(outcomes, index=["cleared", "false alarms", "missed", "caught"]).T)

# %% [raw]
# # BEGIN QUESTION
# name: q9b
# points: 3
# manual: true
# rubric:
#   - {points: 1, text: "Gives the trade in numbers from the table, such as 35 fewer misses for 105 more false alarms on the training rows."}
#   - {points: 1, text: "Makes a recommendation that weighs what a miss and a false alarm each cost a patient."}
#   - {points: 1, text: "Gives a sound caution, such as only 17 malignant test rows, or precision falling where cancer is rarer."}

# %% [markdown]
# ### Question 9b
#
# Write four or five sentences for the clinic. What does the screening threshold gain, and what does it
# cost, compared with 0.5? Use numbers from the table. Would you recommend it? Give one reason why the
# clinic's own results may differ from these.

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# Lowering the threshold from 0.5 to 0.118 cuts the missed cancers in the training rows from 44 to 9, but
# raises the false alarms from 23 to 128. That is three more false alarms for each extra cancer caught, and
# 40% of the patients with benign tumours would be called back. I would recommend it for screening, provided
# that a better test follows, because a needless test and a few anxious days cost far less than a missed
# cancer. The test rows agree, but they hold only 17 cancers, so their perfect recall is weak evidence. And
# 38% of our tumours are malignant: where cancer is rarer, a much larger share of the alarms will be false.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

# %% [markdown]
# ## Recap
#
# - Minimising cross-entropy is maximising likelihood. Gradient descent does it with all the rows at each
#   step, or noisily with one.
# - On separable data the weights grow without end. An L2 penalty on standardised features stops them.
# - With a rare class, a useless model can have a high accuracy.
# - The ROC and precision-recall curves judge a model at every threshold. An AUC of 0.5 is chance.
# - The threshold is a decision about costs. Choose it without the test rows, and ask how much of a
#   difference is noise.
#
# Run the next cell to see your progress, and the last one to hand in.

# %%
grader.check_all()

# %%
grader.hand_in()
