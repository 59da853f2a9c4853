# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 30
#   memory_mb: 1024
#   from_scratch: [sklearn, scipy, statsmodels, torch, tensorflow, keras, jax, xgboost, lightgbm]
#   data: [iris.data]
#   renamed: {labkit.data: files.data, labkit.plots.iris: files.pictures}

# %% [markdown]
# # Lab 3: Evaluating a classifier, from scratch
#
# How do you know that a classifier is any good? In this lab you build one that recognises iris
# flowers, and then build every tool that is used to judge it.
#
# **Goals.** By the end you can:
#
# - split data so that a score can be trusted;
# - train logistic regression by gradient descent, and see when it starts to over-fit;
# - compute a confusion table, precision, recall, $F_\beta$ and an ROC curve;
# - use them to argue that one model is better than another.
#
# **You need** Python functions and classes, numpy arrays, a little pandas and matplotlib, and the
# idea of a slope. **Time:** about three hours.
#
# **From scratch** means numpy, pandas, matplotlib and Python's standard library. A line that uses
# scikit-learn, SciPy or a similar library is shown to your marker.
#
# **Points.** There are 100, and 10 of them are for style: as you go, write a docstring for each
# function, choose descriptive names, and comment on whatever is not obvious.
#
# Replace each `...` with your answer, then run the check below it. Hidden cases call your
# functions on other inputs, so work from the parameters, not from the notebook's variables.
#
# When you come back to this notebook, first run the cells above the place where you stopped.

# %%
import pathlib

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

import labkit
from files import pictures
from labkit import plots

grader = labkit.Notebook("03-iris-evaluation")
plots.use_style()

# %% [markdown]
# ## From a regressor to a classifier
#
# A linear model gives each row $x$ of $d$ features one number:
#
# $$z = \theta_0 + \theta_1 x_1 + \dots + \theta_d x_d$$
#
# *Gradient descent* finds the parameters $\theta$. Take one row, find the slope of its loss $L$ with
# respect to each parameter, and take a small step downhill:
#
# $$\theta_j \leftarrow \theta_j - \text{lr} \cdot \frac{\partial L}{\partial \theta_j}$$
#
# The *learning rate*, lr, sets the size of the step. One pass through all the rows is an *epoch*.

# %% [markdown]
# <!-- QUESTION q1 points: 0 -->
# ### Question 1: read a regressor
#
# Here is a complete linear regressor, whose loss is the squared error. Run it, and find the lines
# that match the two formulas above. You will turn it into a classifier in question 4.
#
# *0 points: there is nothing to write.*


# %%
class LinearRegressor:
    """A linear model, fitted to the squared error one row at a time."""

    def __init__(self, n_features=2):
        # The intercept comes first, then one weight for each feature.
        self.params = np.zeros(n_features + 1)

    def __call__(self, x):
        """One prediction for each row of the 2-D array x. This is what `model(x)` runs."""
        return self.params[0] + x @ self.params[1:]

    def fit(self, x, y, epochs=100, lr=0.01):
        """Improve the current parameters by gradient descent."""
        for _ in range(epochs):
            for i in range(len(x)):
                # Slicing keeps the row 2-D, where x[i] would not.
                row_x, row_y = x[i : i + 1], y[i : i + 1]
                error = self(row_x) - row_y
                # The slopes of error**2, found by calculus. The 1 is for the intercept.
                slopes = 2 * error * np.append(1, row_x)
                self.params = self.params - lr * slopes


# %% [markdown]
# Can it classify? Here it is fitted to ten made-up rows whose labels are 0 and 1.

# %% tags=["otter_ignore"]
toy_x = np.array([[-2.6], [-1.9], [-1.2], [-0.8], [-0.3], [0.2], [0.7], [1.1], [1.8], [2.8]])
toy_y = np.array([0, 0, 0, 0, 0, 1, 1, 1, 1, 1])
toy_model = LinearRegressor(n_features=1)
toy_model.fit(toy_x, toy_y)

fig, ax = plt.subplots(figsize=(6.4, 3))
ax.axhspan(0, 1, color="0.93", label="probabilities")
ax.scatter(toy_x, toy_y, label="labels")
ax.plot(toy_x, toy_model(toy_x), color=plots.RED, label="linear regressor")
ax.set(xlabel="Feature", ylabel="Label")
ax.legend(loc="lower right", bbox_to_anchor=(1, 0.15))
plt.show()

# %% [markdown]
# The line goes below 0 and above 1, so its output is no probability. Worse, the squared error
# punishes it at both ends, for the rows that are easiest to classify. A classifier needs another
# output and another loss. First, though, it needs data.
#
# ## The flowers
#
# Edgar Anderson measured 150 irises, 50 of each of three species, and R. A. Fisher published the
# table in 1936. Our file has Fisher's numbers, as scikit-learn does. (The UCI repository's file of
# the same name differs in rows 35 and 38.)
#
# Each line holds sepal length, sepal width, petal length and petal width, in centimetres, and then
# the species. There is no header.

# %% tags=["otter_ignore"]
print(*pathlib.Path("iris.data").read_text().splitlines()[:3], "...", sep="\n")
pictures.species()

# %% [markdown]
# <!-- QUESTION q2 points: 10 -->
# ### Question 2: load the data
#
# We start with a yes-or-no question: *is this flower a setosa?* The class that we look for is the
# *positive* class, with label 1. Every other flower is *negative*, with label 0.

# %% [markdown]
# **(a) 5 points.** Write `load_data(filepath)`. It takes the path of a file laid out like `iris.data`, and
# returns a DataFrame with a row for each line. Keep the file's order of rows and of columns, and
# give the five columns descriptive names of your choice. `pd.read_csv` will help.


# %%
def load_data(filepath):
    # BEGIN SOLUTION
    """Read a headerless file of iris measurements into a DataFrame."""
    columns = ["sepal_length", "sepal_width", "petal_length", "petal_width", "species"]
    return pd.read_csv(filepath, names=columns)
    # END SOLUTION


# %% [markdown]
# **(b) 5 points.** Load `"iris.data"` into `iris`. Add a last column, `target`, that is 1 for a setosa and 0
# for any other flower. (You may add it inside `load_data` if you prefer.)

# %%
iris = load_data("iris.data")  # SOLUTION
# BEGIN SOLUTION NO PROMPT
# The species is in the fifth column.
iris["target"] = (iris.iloc[:, 4] == "Iris-setosa").astype(int)
# END SOLUTION

# %% [markdown]
# ## Three sets of rows
#
# A score on the rows that a model learnt from flatters it. So we split the data in three:
#
# | Part | Share | Job |
# |---|---|---|
# | Training | 70% | Moves the parameters |
# | Validation | 10% | Is watched during training, to choose settings such as the number of epochs |
# | Test | 20% | Is kept back until the end, for an honest score |
#
# The file is sorted by species, so cutting it as it stands would test on virginica alone. Shuffling
# first is better, but leaves the mix in the small parts to luck. A *stratified* split shuffles and
# cuts each class separately, so that every part has the same mix as the whole.

# %% tags=["otter_ignore"]
pictures.splits()

# %% [markdown]
# <!-- QUESTION q3 points: 15 -->
# ### Question 3: a stratified split
#
# Write `stratified_split(table, column, seed)`. The column of `table` whose name is `column` holds
# each row's class. Return three DataFrames, with all the columns of `table`: training, validation
# and test, in that order. For the irises they have 105, 15 and 30 rows.
#
# - Of each class, 70% of the rows go to training, 10% to validation and 20% to test. No row is in
#   two parts. You may assume that each class has a multiple of ten rows.
# - Choose the rows at random. The same `seed` must always give the same split, and another seed
#   another split.
# - Leave `table` as it was. The order of rows within a part is up to you.
#
# `for label, rows in table.groupby(column)` visits each class, `rows.sample(frac=1, random_state=seed)`
# shuffles it, and `pd.concat` joins a list of pieces. To turn a share into a number of rows use
# `round`: `0.7 * 90` is 62.99999999999999, which `int` would turn into 62.


# %%
def stratified_split(table, column, seed):
    # BEGIN SOLUTION
    """Split each class 70:10:20 at random, into training, validation and test tables."""
    shuffled = table.sample(frac=1, random_state=seed)
    classes = shuffled.groupby(column)[column]
    # How far down its own class each row lies, in per cent.
    depth = 100 * classes.cumcount() / classes.transform("size")
    return shuffled[depth < 70], shuffled[(depth >= 70) & (depth < 80)], shuffled[depth >= 80]
    # END SOLUTION


# %% [markdown]
# Gradient descent works best when the features have similar sizes. The given function `prepare`
# picks columns and *standardises* them: it subtracts the mean and divides by the standard deviation.
# Both come from the training rows alone, so that nothing about the other rows leaks into the model.

# %%
SEPALS, PETALS = [0, 1], [2, 3]


def prepare(parts, columns):
    """Turn training, validation and test tables into six arrays.

    `columns` holds the positions of the features to use. The result is
    (train_x, train_y, valid_x, valid_y, test_x, test_y).
    """
    trained_on = parts[0].iloc[:, columns].to_numpy("float64")
    centre, spread = trained_on.mean(axis=0), trained_on.std(axis=0)
    arrays = ()
    for part in parts:
        x = (part.iloc[:, columns].to_numpy("float64") - centre) / spread
        arrays += (x, part["target"].to_numpy().astype("int64"))
    return arrays


# %% [markdown]
# ## Logistic regression
#
# Three changes turn the regressor into a classifier.
#
# **1. A probability.** The linear output $z$ is now called the *logit*. The *logistic function*
# squeezes it between 0 and 1, and we read the result as the probability of the positive class:
#
# $$\hat{y} = \frac{1}{1 + e^{-z}}$$
#
# **2. A new loss.** *Binary cross-entropy* charges each row minus the natural logarithm of the
# probability given to its true label. Being sure and wrong costs a great deal. Over $n$ rows:
#
# $$L = -\frac{1}{n} \sum_{i=1}^{n} \Big( y_i \ln \hat{y}_i + (1 - y_i) \ln (1 - \hat{y}_i) \Big)$$
#
# **3. New slopes.** The regressor's formula for its slopes holds only for its own loss. We can do
# without calculus by using *finite differences*: nudge one parameter up by a small $h$, then down,
# see how the loss changes, and put the parameter back. This is the *central difference*:
#
# $$\frac{\partial L}{\partial \theta_j} \approx \frac{L(\theta_j + h) - L(\theta_j - h)}{2h}$$
#
# The third picture has a huge $h$, so that you can see it. In code, $10^{-5}$ works well.

# %% tags=["otter_ignore"]
pictures.ingredients()

# %% [markdown]
# <!-- QUESTION q4 points: 20 -->
# ### Question 4: the classifier
#
# First the loss, then the model.

# %% [markdown]
# **(a) 5 points.** Write `bce(y, yhat)`, which returns the mean binary cross-entropy as one number. Both
# arguments are 1-D arrays: `y` of true labels, and `yhat` of probabilities strictly between 0 and 1.


# %%
def bce(y, yhat):
    # BEGIN SOLUTION
    """The mean binary cross-entropy of the probabilities yhat, for the labels y."""
    return -np.mean(y * np.log(yhat) + (1 - y) * np.log(1 - yhat))
    # END SOLUTION


# %% [markdown]
# **(b) 15 points.** Complete `LogisticRegressor`, starting from the code of `LinearRegressor`. Every `x` is a
# 2-D array with one row for each flower, and every `y` is a 1-D array of labels. Return 1-D arrays.
#
# | Member | What it does |
# |---|---|
# | `params` | Holds the intercept, then one weight for each feature. All start at zero. The other methods use its current value |
# | `logistic(z)` | Returns the logistic function of each number in the array `z` |
# | `model(x)` | Returns each row's probability, or with `logits=True` its logit |
# | `predict(x)` | Returns each row's label: 1 for a probability above 0.5, and 0 for one below. Exactly 0.5 may go either way |
# | `fit(...)` | Runs `epochs` passes through the training rows, **in the order given**. For **each row**, it finds the slopes of that row's `bce`, and takes one step |
#
# `fit` is the longest piece of code in this lab. Any right way to find the slopes earns the points,
# calculus included. To use finite differences, keep the regressor's two loops, and for each row:
#
# 1. For each parameter in turn, find the row's `bce` with that parameter raised by $h$, and then with
#    it lowered by $h$. Put the parameter back, and keep the central difference as its slope.
# 2. When you have all the slopes, step downhill as the regressor does.
#
# The validation rows are only there to be watched. `fit` may print, keep or return the loss on them,
# but they must never affect the parameters, or when training stops.
#
# Add any helper methods that you like: step 1 makes a good one. Run the check once before you write
# `fit`, to test the rest.


# %%
class LogisticRegressor:
    def __init__(self, n_features=2):
        # BEGIN SOLUTION
        """Start with an intercept and n_features weights, all zero."""
        self.params = np.zeros(n_features + 1)
        # END SOLUTION

    def logistic(self, z):
        # BEGIN SOLUTION
        """Turn logits into probabilities."""
        return 1 / (1 + np.exp(-z))
        # END SOLUTION

    def __call__(self, x, logits=False):
        # BEGIN SOLUTION
        """Each row's probability of being positive, or its logit."""
        z = self.params[0] + x @ self.params[1:]
        return z if logits else self.logistic(z)
        # END SOLUTION

    def predict(self, x):
        # BEGIN SOLUTION
        """Each row's more likely label."""
        return (self(x) >= 0.5).astype(int)
        # END SOLUTION

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        # BEGIN SOLUTION
        """Improve the current parameters one row at a time, and return the validation loss."""
        for _ in range(epochs):
            for i in range(len(train_x)):
                slopes = self.slopes(train_x[i : i + 1], train_y[i : i + 1])
                self.params = self.params - lr * slopes
        return bce(valid_y, self(valid_x))

    def slopes(self, x, y, h=1e-5):
        """The slope of the loss for each parameter, by central differences."""
        centre = self.params
        rises = []
        # Each row of the identity matrix picks out one parameter.
        for nudge in h * np.eye(len(centre)):
            self.params = centre + nudge
            above = bce(y, self(x))
            self.params = centre - nudge
            rises.append(above - bce(y, self(x)))
        self.params = centre
        return np.array(rises) / (2 * h)
        # END SOLUTION


# %% [markdown]
# Now train your first model: setosa or not, from the two sepal measurements. The dashed line is the
# *decision boundary*, where the probability is 0.5. Finite differences are slow, so we use a few
# epochs at a high learning rate.

# %% tags=["otter_ignore"]
setosa_test_y = setosa_probabilities = setosa_predictions = ...
if labkit.answered(iris, stratified_split, bce, LogisticRegressor):
    setosa_parts = [part[iris.columns] for part in stratified_split(iris, "target", 0)]
    setosa_data = prepare(setosa_parts, SEPALS)
    setosa_model = LogisticRegressor(n_features=2)
    setosa_model.fit(*setosa_data[:4], epochs=5, lr=0.2)
    pictures.boundary(setosa_model, *setosa_data[:2])

    # Kept for questions 6 to 9.
    setosa_test_x, setosa_test_y = setosa_data[4:]
    setosa_probabilities = setosa_model(setosa_test_x)
    setosa_predictions = setosa_model.predict(setosa_test_x)

# %% [markdown]
# ## Over-fitting
#
# A model *over-fits* when it learns the accidents of its training rows. Its training loss goes on
# falling, but its loss on other rows turns and rises. The validation rows let us see that happen.
#
# Setosa is too easy to show it: a straight line separates it from the rest, so more training only
# makes the model surer of right answers. For questions 5 and 10 we ask something harder: *is this
# flower a virginica?* In the first scatter plots, virginica overlaps versicolor.
#
# So that everyone sees the same results, here is a stratified split for that task, as row numbers.

# %%
# fmt: off
TRAIN_ROWS = [
    63, 109, 144, 95, 70, 101, 124, 107, 110, 8, 93, 106, 12, 83, 116, 10, 130, 102, 43, 15, 115,
    119, 112, 17, 57, 122, 18, 20, 30, 104, 105, 31, 80, 56, 138, 49, 127, 148, 11, 61, 51, 28, 5,
    4, 79, 35, 108, 128, 52, 13, 131, 94, 76, 26, 140, 137, 64, 120, 69, 135, 53, 42, 24, 6, 117,
    74, 38, 37, 146, 14, 25, 97, 91, 85, 141, 22, 84, 41, 72, 32, 143, 71, 111, 2, 73, 40, 87, 96,
    62, 77, 34, 1, 75, 125, 23, 92, 123, 82, 114, 78, 98, 133, 48, 59, 16,
]
VALID_ROWS = [33, 132, 27, 118, 66, 45, 68, 149, 89, 7, 29, 58, 126, 60, 145]
TEST_ROWS = [
    36, 55, 44, 134, 39, 90, 147, 47, 3, 81, 136, 88, 54, 139, 67,
    142, 113, 65, 50, 46, 19, 121, 103, 129, 21, 86, 99, 100, 0, 9,
]
# fmt: on

virginica = pd.DataFrame(np.loadtxt("iris.data", delimiter=",", usecols=(0, 1, 2, 3)))
virginica["target"] = np.repeat([0, 0, 1], 50)
virginica_parts = [virginica.iloc[rows] for rows in (TRAIN_ROWS, VALID_ROWS, TEST_ROWS)]

# Over-fitting comes quickest with little data, so question 5 trains on only ten rows.
ten_row_data = prepare([virginica.iloc[TRAIN_ROWS[:10]], *virginica_parts[1:]], SEPALS)

# %% [markdown]
# These ten training rows are a poor guide to the validation rows. We picked this split because its
# curve is clear: on others, the turn comes at another epoch, or not at all.

# %% tags=["otter_ignore"]
pictures.few_rows(*ten_row_data[:4])

# %% [markdown]
# <!-- QUESTION q5 points: 3
# manual_points: 2
# bands: true
# rubric:
#   - {points: 0, text: "Not attempted."}
#   - {points: 0.5, range: [0, 0.6], text: "Attempted: there is a plot or an explanation, but it misreads the curves or names no epoch.",
#      missed: "Plot the two losses, and say what they show about over-fitting."}
#   - {points: 1.25, range: [0.6, 1.6], text: "Correct: both curves are shown and rightly named, and over-fitting is placed near the lowest validation loss (epoch 18).",
#      missed: "Show both curves, rightly named, and place the start of over-fitting where the validation loss is lowest, near epoch 18."}
#   - {points: 2, range: [1.6, 2], text: "Good: also contrasts the rising validation loss with the falling training loss, and gives a remedy such as stopping early or more rows.",
#      missed: "Say that the validation loss then rises while the training loss keeps falling, and give a remedy, such as stopping early or training on more rows."}
# -->
# ### Question 5: learning curves
#
# Record both losses as training goes on, plot them, and read the plot.

# %% [markdown]
# **(a) 2 points.** Write `loss_curves(train_x, train_y, valid_x, valid_y, epochs, lr)`. It trains a new
# `LogisticRegressor`, with as many features as `train_x` has, and returns two lists: the training
# losses, then the validation losses. Each list has one number for each epoch: the `bce` over all of
# those rows, measured **after** that epoch.
#
# If your `fit` carries on from the current parameters, you can call it for one epoch at a time. Or
# go back and make `fit` keep the two lists.


# %%
def loss_curves(train_x, train_y, valid_x, valid_y, epochs, lr):
    # BEGIN SOLUTION
    """Train a new model, and return its training and validation losses after each epoch."""
    model = LogisticRegressor(train_x.shape[1])
    train_losses, valid_losses = [], []
    for _ in range(epochs):
        model.fit(train_x, train_y, valid_x, valid_y, 1, lr)
        train_losses.append(bce(train_y, model(train_x)))
        valid_losses.append(bce(valid_y, model(valid_x)))
    return train_losses, valid_losses
    # END SOLUTION


# %% [markdown]
# **(b) 1 point.** Write `plot_losses(train_losses, valid_losses)`. On a new figure, draw each list as a line
# against the epoch, counting epochs **from 1**. Label both axes, add a legend, and return the Axes.
# The last two lines of the cell then train on the ten rows, for 100 epochs at a rate of 0.1.


# %%
def plot_losses(train_losses, valid_losses):
    # BEGIN SOLUTION
    """Plot both losses against the epoch, and return the Axes."""
    epochs = np.arange(len(train_losses)) + 1
    _, ax = plt.subplots()
    ax.plot(epochs, train_losses, label="training")
    ax.plot(epochs, valid_losses, "--", label="validation")
    ax.set(xlabel="Epoch", ylabel="Mean cross-entropy")
    ax.legend()
    return ax
    # END SOLUTION


if labkit.answered(bce, LogisticRegressor, loss_curves, plot_losses):
    plot_losses(*loss_curves(*ten_row_data[:4], 100, 0.1))

# %% [markdown]
# **(c) 2 points.** At about which epoch does over-fitting start? Say how the two curves show it, and what you
# would do about it. Three or four sentences will do.

# %% [markdown]
# <!-- SOLUTION -->
# Over-fitting starts at about epoch 18, where the validation loss is lowest: it has fallen from 0.605
# to 0.378. After that the training loss keeps falling, but the validation loss climbs to 0.656 by
# epoch 100, which is worse than after one epoch. The model is growing ever surer of a boundary that
# suits its ten rows and not other flowers. I would stop at the lowest validation loss or, better,
# train on more rows.

# %% [markdown]
# ## Four outcomes
#
# The loss guides training, but a user wants to know how often the model is wrong, and in which way.
# Each prediction has one of four outcomes. *Positive* or *negative* is what the model said, and
# *true* or *false* is whether it was right.
#
# | | Predicted 1 | Predicted 0 |
# |---|---|---|
# | **Actually 1** | true positive (TP) | false negative (FN): a miss |
# | **Actually 0** | false positive (FP): a false alarm | true negative (TN) |
#
# This is the *confusion table*. The picture shows twelve made-up flowers, cut at a probability of 0.5.

# %% tags=["otter_ignore"]
pictures.outcomes()

# %% [markdown]
# <!-- QUESTION q6 points: 5 -->
# ### Question 6: count the outcomes
#
# Write `confusion_counts(y, yhat)`, which returns a tuple of four numbers: **TP, TN, FP, FN**. Here,
# and in questions 7 and 8, both arguments are 1-D integer arrays of 0s and 1s: the true labels, then
# the predicted labels. The cell after the check applies it to your model's test rows.


# %%
def confusion_counts(y, yhat):
    # BEGIN SOLUTION
    """Count the true positives, true negatives, false positives and false negatives."""
    positive, flagged = np.ravel(y) == 1, np.ravel(yhat) == 1
    tp, tn = np.sum(positive & flagged), np.sum(~positive & ~flagged)
    fp, fn = np.sum(~positive & flagged), np.sum(positive & ~flagged)
    return tp, tn, fp, fn
    # END SOLUTION


# %% tags=["otter_ignore"]
if labkit.answered(setosa_predictions, confusion_counts):
    print("TP, TN, FP, FN on the test rows:", *confusion_counts(setosa_test_y, setosa_predictions))

# %% [markdown]
# ## Precision, recall and $F_\beta$
#
# Accuracy can mislead. A model that always says "not setosa" is right about two flowers in three,
# and never finds a setosa. Two other scores look at the positive class:
#
# $$\text{precision} = \frac{TP}{TP + FP} \qquad\qquad \text{recall} = \frac{TP}{TP + FN}$$
#
# *Precision* asks: of the flowers that we called positive, how many were? In the picture above, that
# is the right half: 4 of 6. *Recall* asks: of the positive flowers, how many did we find? That is the
# top row: 4 of 5.
#
# $F_\beta$ joins precision $P$ and recall $R$ in one score, which is high only if both are:
#
# $$F_\beta = \frac{(1 + \beta^2) \, P R}{\beta^2 P + R}$$
#
# $F_1$ weighs them equally. Choose $\beta > 1$ when a miss costs more than a false alarm, and
# $\beta < 1$ when it costs less.

# %% [markdown]
# <!-- QUESTION q7 points: 5 -->
# ### Question 7: three scores
#
# Write `precision(y, yhat)`, `recall(y, yhat)` and `f_beta(y, yhat, beta=1)`. Each returns one number
# from 0 to 1, not rounded. A score whose denominator is 0 is undefined, and no check asks for one.
# Build on `confusion_counts`, once it passes its check.


# %%
def precision(y, yhat):
    # BEGIN SOLUTION
    """The share of predicted positives that really are positive."""
    tp, _, fp, _ = confusion_counts(y, yhat)
    return tp / (tp + fp)
    # END SOLUTION


# %%
def recall(y, yhat):
    # BEGIN SOLUTION
    """The share of real positives that were found."""
    tp, _, _, fn = confusion_counts(y, yhat)
    return tp / (tp + fn)
    # END SOLUTION


# %%
def f_beta(y, yhat, beta=1):
    # BEGIN SOLUTION
    """Precision and recall in one score. A larger beta gives recall more weight."""
    precise, found = precision(y, yhat), recall(y, yhat)
    return (1 + beta**2) * precise * found / (beta**2 * precise + found)
    # END SOLUTION


# %% [markdown]
# ## A report
#
# No one number tells the whole story, so it is usual to show the confusion table and the scores
# together. For the twelve made-up flowers, a report could look like this:
#
# ```text
#             predicted 1  predicted 0
# actually 1            4            1
# actually 0            2            5
#
# precision  0.667
# recall     0.800
# F1         0.727
# ```
#
# Books and libraries lay this table out in different ways, so always label its rows and columns.

# %% [markdown]
# <!-- QUESTION q8 points: 10 -->
# ### Question 8: print a report
#
# Write `report(y, yhat)`, which **prints**:
#
# 1. the confusion table, as above: a line for each actual class and a column for each predicted
#    class, with the positive class first in both;
# 2. then precision, recall and F1, each with that name, and to at least two decimal places.
#
# The spacing, borders and headings are up to you. In an f-string, `{count:>12}` lines a number up on
# the right, and `{score:.3f}` gives three decimal places.


# %%
def report(y, yhat):
    # BEGIN SOLUTION
    """Print the confusion table, positive class first, and then three scores."""
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print("            predicted 1  predicted 0")
    print(f"actually 1 {tp:>12} {fn:>12}")
    print(f"actually 0 {fp:>12} {tn:>12}\n")
    for name, score in (("precision", precision), ("recall", recall), ("F1", f_beta)):
        print(f"{name:<10} {score(y, yhat):.3f}")
    # END SOLUTION


# %% tags=["otter_ignore"]
if labkit.answered(setosa_predictions, report):
    report(setosa_test_y, setosa_predictions)

# %% [markdown]
# ## Every threshold at once
#
# So far, a flower is called positive when its probability passes 0.5. That *threshold* is a choice.
# Lower it and we miss fewer positives, but raise more false alarms. Two rates follow the trade:
#
# $$\text{true-positive rate} = \frac{TP}{TP + FN} \qquad\qquad \text{false-positive rate} = \frac{FP}{FP + TN}$$
#
# The first is recall under another name. Each threshold gives one pair of rates, and the *ROC curve*
# (receiver operating characteristic) joins them all. At threshold 0 every flower is called positive,
# which is the corner (1, 1). At threshold 1 none is, which is the corner (0, 0).

# %% tags=["otter_ignore"]
pictures.thresholds()

# %% [markdown]
# A good model's curve bends towards the top left. The *area under the curve* (AUC) is the chance that
# a random positive flower gets a higher probability than a random negative one, with a tie counting
# as half. It is 1 for a perfect ranking, and 0.5 for guessing, which follows the dotted diagonal.

# %% [markdown]
# <!-- QUESTION q9 points: 10 -->
# ### Question 9: the ROC curve
#
# Compute the curve, then draw it.

# %% [markdown]
# **(a) 7 points.** Write `roc(y, yhat, threshold_step=0.01)`. Now `yhat` is a 1-D array of **probabilities**,
# strictly between 0 and 1, and `y` holds both classes.
#
# Try the thresholds 0, `threshold_step`, 2 × `threshold_step`, and so on up to **and including** 1,
# so that the curve has both corners. You may assume that the step divides 1 exactly. At each
# threshold, predict 1 for the probabilities above it; one that equals it may go either way.
# `np.linspace` is a safe way to make the thresholds: adding 0.01 a hundred times overshoots 1.
#
# Return two lists or arrays, in the order of the thresholds (rising or falling): the
# **true-positive rates, then the false-positive rates**.


# %%
def roc(y, yhat, threshold_step=0.01):
    # BEGIN SOLUTION
    """The true-positive and false-positive rates at each threshold from 0 to 1."""
    # Unlike arange, linspace is sure to end exactly at 1.
    thresholds = np.linspace(0, 1, round(1 / threshold_step) + 1)
    positives, negatives = yhat[y == 1], yhat[y == 0]
    true_rates = [np.mean(positives >= threshold) for threshold in thresholds]
    false_rates = [np.mean(negatives >= threshold) for threshold in thresholds]
    return true_rates, false_rates
    # END SOLUTION


# %% [markdown]
# **(b) 3 points.** Write `plot_roc(curves)`. `curves` is a dict from a model's name to the pair that `roc`
# returned for it. On a new figure, draw a line for each model, with the false-positive rate on the
# horizontal axis. Label both axes, put the names in a legend, and return the Axes. If you like, add the
# diagonal with `pictures.diagonal(ax)`.


# %%
def plot_roc(curves):
    # BEGIN SOLUTION
    """Plot each named ROC curve, with the diagonal of guessing, and return the Axes."""
    _, ax = plt.subplots()
    for name, (true_rates, false_rates) in curves.items():
        ax.plot(false_rates, true_rates, label=name)
    pictures.diagonal(ax)
    ax.set(xlabel="False-positive rate", ylabel="True-positive rate")
    ax.legend()
    return ax
    # END SOLUTION


# %% [markdown]
# The given function `area_under` turns a curve into its AUC. Here is your setosa model's curve.


# %%
def area_under(curve):
    """The area under the pair of rates that `roc` returns, by trapezoids."""
    true_rates, false_rates = curve
    return np.abs(np.trapezoid(true_rates, false_rates))


# %% tags=["otter_ignore"]
if labkit.answered(setosa_probabilities, roc, plot_roc):
    setosa_curve = roc(setosa_test_y, setosa_probabilities)
    plot_roc({f"setosa from sepals, AUC {area_under(setosa_curve):.2f}": setosa_curve})

# %% [markdown]
# ## Which model is better?
#
# The setosa model is perfect or nearly so, and a model on the petals would be too. A task that easy
# cannot tell two models apart. So we return to virginica, now with all 105 training rows, and ask
# whether sepals or petals are the better guide.
#
# A fair comparison changes one thing. Both models get the same rows, epochs and learning rate, and
# differ only in their columns.

# %%
sepal_data = prepare(virginica_parts, SEPALS)
petal_data = prepare(virginica_parts, PETALS)
EPOCHS, RATE = 5, 0.2

# %% [markdown]
# <!-- QUESTION q10 points: 5
# manual_points: 5
# bands: true
# rubric:
#   - {points: 0, text: "Not attempted."}
#   - {points: 1, range: [0, 1.5], text: "Attempted: a report or curve is missing, or the verdict is wrong or has no evidence.",
#      missed: "Evaluate the two models, and say which is better."}
#   - {points: 3, range: [1.5, 4], text: "Correct: both reports and both labelled curves are shown, and petals are chosen on figures from the test rows.",
#      missed: "Show both reports and both labelled curves, and quote figures from the test rows to show that the petal model is better."}
#   - {points: 5, range: [4, 5], text: "Good: also uses the curves to show that no threshold rescues the sepals, and weighs what 30 test rows from one split can prove.",
#      missed: "Use the curves to show that no threshold rescues the sepal model, and say how little 30 test rows from one split can prove."}
# -->
# ### Question 10: sepals against petals
#
# Put your tools together, and give a verdict.

# %% [markdown]
# **(a) 3 points.** Write `evaluate(data, epochs, lr)`, where `data` holds the six arrays that `prepare` returns:
# `train_x, train_y, valid_x, valid_y, test_x, test_y`. Using your earlier answers, it should:
#
# 1. train a new `LogisticRegressor`, with as many features as the data has;
# 2. print the `report` for the **test** rows;
# 3. return what `roc` gives for the test rows, at its default step.


# %%
def evaluate(data, epochs, lr):
    # BEGIN SOLUTION
    """Train a new model, print its report on the test rows, and return their ROC curve."""
    train_x, train_y, valid_x, valid_y, test_x, test_y = data
    model = LogisticRegressor(train_x.shape[1])
    model.fit(train_x, train_y, valid_x, valid_y, epochs, lr)
    report(test_y, model.predict(test_x))
    # The curve needs probabilities: labels have had a threshold applied already.
    return roc(test_y, model(test_x))
    # END SOLUTION


# %% [markdown]
# **(b) 2 points.** Evaluate a model on `sepal_data` and another on `petal_data`, both with `EPOCHS` and `RATE`.
# Keep the results as `sepal_curve` and `petal_curve`.

# %%
print("Virginica from sepals")
sepal_curve = evaluate(sepal_data, EPOCHS, RATE)  # SOLUTION
print("\nVirginica from petals")
petal_curve = evaluate(petal_data, EPOCHS, RATE)  # SOLUTION

if labkit.answered(sepal_curve, petal_curve, plot_roc):
    plot_roc(
        {
            f"sepals, AUC {area_under(sepal_curve):.2f}": sepal_curve,
            f"petals, AUC {area_under(petal_curve):.2f}": petal_curve,
        }
    )

# %% [markdown]
# **(c) 5 points.** Which model is better, and how do you know? Use both the reports and the curves. Could
# another threshold change your verdict? How far would you trust it, given the size of the test set,
# and what would make you surer? Write one or two short paragraphs.

# %% [markdown]
# <!-- SOLUTION -->
# The petal model is better. On the same 30 test rows it finds 9 of the 10 virginicas with no false
# alarm (precision 1.00, recall 0.90, F1 0.95). The sepal model finds 3, with 4 false alarms
# (precision 0.43, recall 0.30, F1 0.35). This is no accident of the threshold: the petal curve is
# nowhere below the sepal curve, and its AUC is 1.00 against 0.81. The scatter plots suggest why:
# virginica and versicolor overlap far more in their sepals.
#
# The figures themselves are rough. With ten positives, one flower moves recall by 0.1, and an AUC of
# 1 on 30 rows does not make the model perfect. The gap is large, though: 1 mistake against 11. To be
# surer I would repeat the comparison on many random splits. (Petals win on each of 200 such splits.)

# %% [markdown]
# <!-- QUESTION style points: 10
# whole_notebook: true
# rubric:
#   - {points: 2, text: "Helpful comments: they say why, where the code is not obvious.",
#      missed: "Where a line is not obvious, add a comment that says why it is there."}
#   - {points: 2, text: "Descriptive names for variables, columns and helpers.",
#      missed: "Name your variables, columns and helpers for what they hold or do."}
#   - {points: 2, text: "Docstrings: each function and method says what it does.",
#      missed: "Give each function and method a docstring that says what it does."}
#   - {points: 4, text: "General functions: they work from their parameters, and reuse earlier ones instead of repeating them.",
#      missed: "Make each function work from its parameters alone, and call your earlier functions instead of repeating their code."}
# -->
# ## Style
#
# Your marker reads all the code that you wrote in this notebook. Before you hand in, read it once
# yourself, and look for:
#
# | | Points |
# |---|---|
# | **Helpful comments**, which say why, where the code is not obvious | 2 |
# | **Descriptive names** for variables, columns and helpers | 2 |
# | **Docstrings** that say what each function and method does | 2 |
# | **General functions**, which work from their parameters and reuse earlier ones | 4 |

# %% [markdown]
# ## Recap
#
# - Training rows move the parameters, validation rows guide your choices, and test rows give the
#   final score. Stratifying gives each part the same mix of classes.
# - Logistic regression is a linear model, the logistic function and cross-entropy. Finite
#   differences find the slopes of any smooth loss, slowly.
# - Over-fitting starts where the validation loss turns upwards while the training loss still falls.
# - The confusion table, precision, recall and $F_\beta$ describe one threshold. The ROC curve and its
#   area describe them all.
# - Compare models on the same unseen rows, and remember how few rows there are. Once test rows have
#   chosen a winner, its score on them is a little flattering.
#
# Run the next cell to see your progress, and the last one to hand in.

# %%
grader.check_all()

# %%
grader.hand_in()
