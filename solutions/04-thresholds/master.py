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
#
# When you come back to this notebook, first run the cells above the place where you stopped.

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

# %% [markdown]
# <!-- QUESTION q1a points: 2 -->
# ### Question 1a
#
# Write `bernoulli_likelihood(p, flips)`. `p` is one number strictly between 0 and 1, and `flips` is a
# 1-D array of 0s and 1s. Return the probability of exactly that sequence, in that order.


# %%
def bernoulli_likelihood(p, flips):
    # BEGIN SOLUTION
    return np.prod(p**flips * (1 - p) ** (1 - flips))
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q1b points: 3
# rubric:
#   - {points: 1, text: "Takes the logarithm, turning the product into the sum of y log p + (1 - y) log(1 - p).",
#      missed: "Take the logarithm, which turns the product into a sum and brings the powers down, giving the sum in the cross-entropy."}
#   - {points: 1, text: "Says that the logarithm is increasing, so the maximum stays at the same weights.",
#      missed: "Say why taking the logarithm is allowed: it is increasing, so the maximum stays at the same weights."}
#   - {points: 1, text: "Multiplies by -1/n to reach the mean cross-entropy, and says that this turns the maximum into a minimum.",
#      missed: "Finish by multiplying by $-1/n$: dividing by $n$ moves nothing, and the minus sign turns the maximum into a minimum."}
# -->
# ### Question 1b
#
# Logistic regression treats each row as a coin with its own probability, $p_i = \sigma(x_i \cdot \theta)$,
# so the likelihood of $\theta$ is $\prod_i p_i^{y_i} (1 - p_i)^{1 - y_i}$. Show that the $\theta$ which
# maximises it also minimises the mean cross-entropy,
#
# $$L(\theta) = -\frac{1}{n} \sum_{i=1}^{n} \Big[\, y_i \log p_i + (1 - y_i) \log (1 - p_i) \,\Big].$$
#
# Two or three steps are enough. Say why each one leaves the best $\theta$ where it was.

# %% [markdown]
# <!-- SOLUTION -->
# The logarithm is strictly increasing, so the likelihood and its logarithm peak at the same $\theta$.
# The logarithm turns the product into a sum and brings the powers down:
#
# $$\log \prod_i p_i^{y_i} (1 - p_i)^{1 - y_i} = \sum_i \big[ y_i \log p_i + (1 - y_i) \log(1 - p_i) \big] = -n L(\theta).$$
#
# Dividing by the positive constant $n$ moves nothing, and changing the sign turns the highest point into
# the lowest. So the $\theta$ that maximises the likelihood minimises $L$.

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

# %% [markdown]
# <!-- QUESTION q2a points: 2 -->
# ### Question 2a
#
# Write `gradient(theta, X, Y)`, which returns the gradient of the mean cross-entropy as an array of
# shape `(d,)`.
#
# `X` has shape `(n, d)` and already has its bias column, `theta` holds `d` floats, and `Y` holds `n`
# labels, each 0 or 1. All three are arrays, and `n` may be 1.


# %%
def gradient(theta, X, Y):
    # BEGIN SOLUTION
    errors = sigmoid(X @ theta) - Y
    return X.T @ errors / len(Y)
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q2b points: 3 -->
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


# %%
def batch_descent(grad, theta, X, Y, rate, steps):
    # BEGIN SOLUTION
    path = [theta]
    for _ in range(steps):
        theta = theta - rate * grad(theta, X, Y)
        path.append(theta)
    return np.array(path)
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q2c points: 3 -->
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

# %% [markdown]
# <!-- QUESTION q3a points: 2 -->
# ### Question 3a
#
# Write `is_separable(x, y)` for one feature. `x` is a 1-D array of numbers, in any order, and `y` is an
# array of their labels, with at least one 0 and one 1.
#
# Return `True` if some point has all of one class strictly below it and all of the other strictly above
# it, and `False` if not. Either class may be the lower one.


# %%
def is_separable(x, y):
    # BEGIN SOLUTION
    zeros, ones = x[y == 0], x[y == 1]
    return bool(zeros.max() < ones.min() or ones.max() < zeros.min())
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q3b points: 2 -->
# ### Question 3b
#
# Write `penalised_gradient(theta, X, Y, strength)`, the gradient of $L_\lambda$ with $\lambda$ equal to
# `strength`. Differentiate the penalty yourself. The other arguments and the result are as in question
# 2a, and you may call `gradient`. Leave the caller's `theta` unchanged.


# %%
def penalised_gradient(theta, X, Y, strength):
    # BEGIN SOLUTION
    pull = 2 * strength * theta
    pull[0] = 0
    return gradient(theta, X, Y) + pull
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q3c points: 3
# rubric:
#   - {points: 1, text: "Explains that on separable data larger weights always lower the loss, so no finite minimum exists.",
#      missed: "Say why the slope never stops: once the classes are separated, larger weights always lower the loss, so it has no lowest point."}
#   - {points: 1, text: "Explains that the penalty grows while the gain in fit shrinks, so the two balance at finite weights.",
#      missed: "Say why a penalty stops it: the gain in fit dies away while the penalty keeps growing, so the two balance at a finite slope."}
#   - {points: 1, text: "Explains that a weight's size depends on its feature's unit, so unscaled features are penalised unequally.",
#      missed: "Say why to standardise: a weight's size depends on its feature's unit, so the penalty would fall unequally on unscaled features."}
# -->
# ### Question 3c
#
# Answer each in a sentence or two.
#
# 1. With $\lambda = 0$, why will the slope never stop growing on these eight tumours?
# 2. Why does even a small $\lambda$ stop it?
# 3. Why should features be standardised before a penalty is applied? *Think of the same radius in
#    millimetres and in metres.*

# %% [markdown]
# <!-- SOLUTION -->
# 1. Once the boundary lies in the gap, scaling up the weights moves every probability closer to its true
#    label. The loss falls towards 0 without reaching it, so there is no lowest point to stop at.
# 2. The gain from a steeper curve dies away, while the penalty keeps growing with the square of the slope.
#    At some finite slope the two gradients cancel.
# 3. A radius in metres needs a weight 1,000 times larger than one in millimetres, and would pay a million
#    times the penalty for the same predictions. Standardising makes the penalty treat features alike,
#    whatever their units.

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

# %% [markdown]
# <!-- QUESTION q4 points: 2 -->
# ### Question 4
#
# Two lazy filters never read the mail. One calls every email ham, and the other calls every email spam.
# Work out their scores by hand, and set `all_ham` and `all_spam` each to a list
# `[accuracy, precision, recall]` of fractions. Write `np.nan` for a score that is undefined because it
# would divide by zero.

# %%
all_ham = [0.95, np.nan, 0]  # SOLUTION
all_spam = [0.05, 0.05, 1]  # SOLUTION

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

# %% [markdown]
# <!-- QUESTION q5a points: 2 -->
# ### Question 5a
#
# Write `accuracy_by_threshold(y, p, thresholds)`. `y` holds labels of 0 and 1, `p` holds each row's
# probability of class 1, and `thresholds` holds values of $T$. All three are 1-D arrays. Return an array
# with the accuracy at each threshold, in the order given.


# %%
def accuracy_by_threshold(y, p, thresholds):
    # BEGIN SOLUTION
    return np.array([np.mean((p >= threshold) == y) for threshold in thresholds])
    # END SOLUTION


# %% [markdown]
# <!-- QUESTION q5b points: 2 -->
# ### Question 5b
#
# Write `best_threshold(thresholds, accuracies)`. It takes two 1-D arrays of the same length, with the
# thresholds in increasing order, and returns the threshold that has the highest accuracy. If several tie,
# return the smallest of them.


# %%
def best_threshold(thresholds, accuracies):
    # BEGIN SOLUTION
    return thresholds[np.argmax(accuracies)]
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q6a points: 3 -->
# ### Question 6a
#
# Write `cross_validated_accuracy(X, y, thresholds, k)`. `X` is a 2-D array with no bias column.
#
# Split with `StratifiedKFold(k)`, without shuffling. In each round, fit a default `LogisticRegression()`
# and find its accuracy on the held-out fold at every threshold. Return an array with one value for each
# threshold: the plain mean of its `k` accuracies. You may call `accuracy_by_threshold`.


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

# %% [markdown]
# <!-- QUESTION q6b points: 2
# rubric:
#   - {points: 1, text: "Uses the evidence - the best threshold varies widely between samples and covers 0.5, or the accuracy curve is nearly flat there.",
#      missed: "Use the pictures: accuracy is nearly flat around its peak, and the best threshold wanders from about 0.4 to 0.65 between samples."}
#   - {points: 1, text: "Concludes that the gap is within sampling noise, and does not put it down to class imbalance.",
#      missed: "Draw the conclusion: the gap is within sampling noise. Imbalance does not explain it, as the fitted probabilities already allow for that."}
# -->
# ### Question 6b
#
# A classmate says: "The best threshold is 0.57, not 0.5, because benign tumours outnumber malignant ones."
# Do the last two pictures support that? Answer in two or three sentences. *How much accuracy does
# 0.57 gain over 0.5? Would it be surprising for another sample to choose 0.5 or less?*

# %% [markdown]
# <!-- SOLUTION -->
# No. The accuracy curve is nearly flat around its peak, where 0.57 gains about one percentage point over
# 0.5, and in resampled data the best threshold wanders from about 0.4 to 0.65. So the gap is within
# sampling noise. Imbalance is no reason to expect one, either: the fitted probabilities already allow for
# how common each class is, and if they are right, picking the likelier class ($T = 0.5$) is the most
# accurate rule.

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

# %% [markdown]
# <!-- QUESTION q7a points: 3 -->
# ### Question 7a
#
# Write `roc_rates(y, p, thresholds)`. The arguments are as in question 5a, and `y` holds both classes.
# Return two arrays, `tpr, fpr` **in that order**, each with one value for each threshold. A threshold may
# be `np.inf`, which calls nothing positive.


# %%
def roc_rates(y, p, thresholds):
    # BEGIN SOLUTION
    tpr = np.array([np.mean(p[y == 1] >= threshold) for threshold in thresholds])
    fpr = np.array([np.mean(p[y == 0] >= threshold) for threshold in thresholds])
    return tpr, fpr
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q7b points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure is easy to read, with the curve and the diagonal told apart by a legend and by more than colour.",
#      missed: "Make the curve and the diagonal easy to tell apart, with a legend and with line styles as well as colours."}
# -->
# ### Question 7b
#
# Write `plot_roc(fpr, tpr)`. On a new figure, join the points in the order given, with the false positive
# rate across and the true positive rate up. Add the diagonal from $(0, 0)$ to $(1, 1)$ in another line
# style, and a legend that names both lines. Label the axes `False positive rate` and
# `True positive rate`. Return the Axes.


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

# %% [markdown]
# <!-- QUESTION q7c points: 2 -->
# ### Question 7c
#
# Write `area_under(x, y)`, the area by trapezoids under the line that joins the points in the order
# given. `x` and `y` are 1-D arrays of at least two values. `x` never decreases, but it may repeat a value.


# %%
def area_under(x, y):
    # BEGIN SOLUTION
    return np.sum(np.diff(x) * (y[:-1] + y[1:]) / 2)
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q7d points: 2
# rubric:
#   - {points: 1, text: "Picks the random scores, because an AUC near 0.5 means that they carry no information about the class.",
#      missed: "The random scores are the least use: an AUC near 0.5 means that they say nothing about the class."}
#   - {points: 1, text: "Says that the reversed scores rank the tumours backwards, so flipping them gives an AUC of 1 minus theirs.",
#      missed: "Say what to do with the reversed scores: they rank the tumours backwards, so flipping them turns an AUC of 0.068 into 0.932."}
# -->
# ### Question 7d
#
# The reversed scores have the lowest area. But which of the four would be the least use to a doctor who
# knew all four areas, and why? What could the doctor do with the reversed scores?

# %% [markdown]
# <!-- SOLUTION -->
# The random scores are the least use. An AUC near 0.5 is chance: a malignant tumour is no more likely to
# get the higher score than a benign one, so no threshold helps. The reversed scores, with an AUC of 0.068,
# rank nearly every pair the wrong way round, which is just as informative as our model. Calling the *low*
# scores malignant gives an AUC of $1 - 0.068 = 0.932$.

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

# %% [markdown]
# <!-- QUESTION q8 points: 3 -->
# ### Question 8
#
# Write `precision_recall(y, p, thresholds)`, with arguments as in question 7a. Return two arrays,
# `precision, recall` in that order, each with one value for each threshold. Precision is 1 where nothing
# is called positive.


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

# %% [markdown]
# <!-- QUESTION q9a points: 3 -->
# ### Question 9a
#
# Write `screening_threshold(y, p, target)`. Return the largest value in `p` that, used as the threshold,
# gives a recall of **at least** `target`. `y` and `p` are as in question 7a, and `target` is above 0 and at
# most 1.


# %%
def screening_threshold(y, p, target):
    # BEGIN SOLUTION
    positives = p[y == 1]
    return max(threshold for threshold in positives if np.mean(positives >= threshold) >= target)
    # END SOLUTION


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

# %% [markdown]
# <!-- QUESTION q9b points: 3
# rubric:
#   - {points: 1, text: "Gives the trade in numbers from the table, such as 35 fewer misses for 105 more false alarms on the training rows.",
#      missed: "Give the trade in numbers: on the training rows, misses fall from 44 to 9, and false alarms rise from 23 to 128."}
#   - {points: 1, text: "Makes a recommendation that weighs what a miss and a false alarm each cost a patient.",
#      missed: "Make a recommendation, and rest it on what a missed cancer and a false alarm each cost a patient."}
#   - {points: 1, text: "Gives a sound caution, such as only 17 malignant test rows, or precision falling where cancer is rarer.",
#      missed: "Give a reason why the clinic's results may differ: the test rows hold only 17 cancers, say, or precision falls where cancer is rarer."}
# -->
# ### Question 9b
#
# Write four or five sentences for the clinic. What does the screening threshold gain, and what does it
# cost, compared with 0.5? Use numbers from the table. Would you recommend it? Give one reason why the
# clinic's own results may differ from these.

# %% [markdown]
# <!-- SOLUTION -->
# Lowering the threshold from 0.5 to 0.118 cuts the missed cancers in the training rows from 44 to 9, but
# raises the false alarms from 23 to 128. That is three more false alarms for each extra cancer caught, and
# 40% of the patients with benign tumours would be called back. I would recommend it for screening, provided
# that a better test follows, because a needless test and a few anxious days cost far less than a missed
# cancer. The test rows agree, but they hold only 17 cancers, so their perfect recall is weak evidence. And
# 38% of our tumours are malignant: where cancer is rarer, a much larger share of the alarms will be false.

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
