# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 5
#   memory_mb: 1024
#   data: [anscombe.csv]
#   renamed: {labkit.plots.descriptive: files.descriptive, labkit.plots.first_models: files.first_models}

# %% [markdown]
# # Lab 1: Nearest neighbours and regression
#
# Can measurements of a tumour's cells tell us whether it is malignant? Can one measurement predict
# another? In this lab you build a model for each question, and learn how far to trust it.
#
# **Goals.** By the end you can:
#
# - judge a classifier by its confusion matrix;
# - summarise, plot and scale features;
# - classify with $k$ nearest neighbours, and fit lines and polynomials by least squares;
# - choose between models, and score the winner, without fooling yourself.
#
# **You need** Python functions, lists and dicts, and how to index a numpy array. You need no machine
# learning. **Time:** about three hours, with a good place for a break after part 4.
#
# Run the cells in order. Replace each `...` with your answer, then run the check below it. The checks
# try a few examples, and the grader tries more, so make each function work for any arguments.
# A person marks the written answers, and looks at your plots.
#
# When you come back to this notebook, first run the cells above the place where you stopped.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import confusion_matrix, mean_squared_error, r2_score
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, PolynomialFeatures

import labkit
from files import descriptive, first_models
from labkit import plots
from labkit.models import exact_linear_regression

grader = labkit.Notebook("01-knn-regression")
plots.use_style()

# %% [markdown]
# ## The data
#
# Researchers at the University of Wisconsin (Wolberg, Street and Mangasarian) took needle samples
# from 569 breast tumours, and measured the cell nuclei in an image of each. Three words describe
# such data:
#
# - A **record** is one thing that was measured: here, one tumour. It is a row.
# - A **feature** is one measurement of every record, such as the mean radius of the nuclei. It is a
#   column.
# - The **target** is what we want to predict. Predicting a class, such as the diagnosis, is
#   **classification**. Predicting a number is **regression**.
#
# scikit-learn hands over the data as a *bunch*, an object with these attributes:
#
# | Attribute | Holds |
# |---|---|
# | `data` | A 2-D array, with a row for each record and a column for each feature |
# | `feature_names` | The name of each column |
# | `target` | The diagnosis of each record: **0 is malignant, and 1 is benign** |
# | `target_names` | The names of classes 0 and 1 |

# %%
cancer = load_breast_cancer()

# %% tags=["otter_ignore"]
print("Records and features:", cancer.data.shape)
print("Classes 0 and 1:", cancer.target_names)
print("Five records, with their first eight features and their target:")
records = pd.DataFrame(cancer.data, columns=cancer.feature_names).iloc[:, :8]
records.assign(target=cancer.target).iloc[17:22]

# %% [markdown]
# **An array of records is always 2-D**, even if it has only one feature. scikit-learn insists on it.
# Index with a *list* of columns to keep both dimensions:

# %% tags=["otter_ignore"]
print("One number for an index:", cancer.data[:, 1].shape)
print("A list of one column:   ", cancer.data[:, [1]].shape)
print("A list of two columns:  ", cancer.data[:, [1, 7]].shape)

# %% [markdown]
# ## 1. Judging a classifier
#
# Before building a classifier, we need a way to say how good it is. Call the class that we are looking
# for **positive**, and the other **negative**. A **confusion matrix** counts the four things that can
# happen. In this lab, **rows are the actual class, columns are the predicted class, and the
# negative class comes first.** Here is one for a made-up spam filter, tried on 20 emails.

# %% tags=["otter_ignore"]
descriptive.confusion_cells([[12, 3], [1, 4]], ["not spam", "spam"])

# %% [markdown]
# A **true positive** (TP) or **true negative** (TN) is a right prediction. A **false positive** (FP) is
# a false alarm, and a **false negative** (FN) is a miss. Three rates sum up the four counts:
#
# | Rate | Formula | It answers | Spam filter |
# |---|---|---|---|
# | Accuracy | $(TP + TN) \,/\, \text{all records}$ | How often is it right? | 16 / 20 |
# | Sensitivity | $TP \,/\, (TP + FN)$ | What share of the actual positives does it find? | 4 / 5 |
# | False positive rate | $FP \,/\, (FP + TN)$ | What share of the actual negatives raise a false alarm? | 3 / 15 |
#
# Accuracy alone can mislead. A filter that never flags anything would be right on 15 of these 20 emails,
# with a sensitivity of 0.

# %% [markdown]
# <!-- QUESTION q1a points: 2 -->
# ### Question 1a: by hand
#
# A classifier is shown 4 cats and 4 birds. It gets 2 of the cats and 3 of the birds right, and confuses
# the rest with the other animal. **Cat is the positive class.**
#
# Work out its confusion matrix, as a list of two rows, and its three rates, as numbers from 0 to 1.

# %%
cat_matrix = [[3, 1], [2, 2]]  # SOLUTION
cat_accuracy = (2 + 3) / 8  # SOLUTION
cat_sensitivity = 2 / 4  # SOLUTION
cat_false_positive_rate = 1 / 4  # SOLUTION

# %% [markdown]
# <!-- QUESTION q1b points: 4 -->
# ### Question 1b: in code
#
# Write `get_metrics(actual_targets, predicted_targets, labels)`. The first two arguments are lists or
# 1-D arrays, with one label for each record. `labels` is a list of the two labels, **negative first**.
# Labels may be numbers or text. You may assume that both occur in `actual_targets`.
#
# Return a dict with these keys:
#
# | Key | Value |
# |---|---|
# | `"confusion matrix"` | The 2 × 2 counts, laid out as above |
# | `"total records"` | The number of records |
# | `"accuracy"`, `"sensitivity"`, `"false positive rate"` | Each **rounded to 3 decimal places** |
#
# scikit-learn's `confusion_matrix(actual, predicted, labels=...)` does the counting. You must write
# `labels=` by name. If you leave it out, the labels are taken in sorted order.


# %%
def get_metrics(actual_targets, predicted_targets, labels):
    # BEGIN SOLUTION
    matrix = confusion_matrix(actual_targets, predicted_targets, labels=labels)
    (tn, fp), (fn, tp) = matrix.tolist()
    total = tn + fp + fn + tp
    return {
        "confusion matrix": matrix,
        "total records": total,
        "accuracy": round((tp + tn) / total, 3),
        "sensitivity": round(tp / (tp + fn), 3),
        "false positive rate": round(fp / (fp + tn), 3),
    }
    # END SOLUTION


# %% [markdown]
# Does your function agree with your work by hand?

# %% tags=["otter_ignore"]
if labkit.answered(get_metrics):
    animals = ["cat", "cat", "cat", "cat", "bird", "bird", "bird", "bird"]
    guesses = ["cat", "cat", "bird", "bird", "bird", "bird", "bird", "cat"]
    descriptive.report(get_metrics(animals, guesses, ["bird", "cat"]))

# %% [markdown]
# ## 2. Looking at the features
#
# Look at data before you model it. Sort a feature's values, and cut them into four equal parts. The
# cuts are the **first quartile** $Q_1$, the **median** and the **third quartile** $Q_3$: the 25th, 50th
# and 75th percentiles. With the minimum and maximum, they make the **five-number summary**.
#
# A **box plot** draws it. The box runs from $Q_1$ to $Q_3$, so it holds the middle half of the values.
# Each whisker reaches the furthest value within $1.5\,(Q_3 - Q_1)$ of the box. Any value beyond that
# is drawn by itself, as an *outlier*.

# %% tags=["otter_ignore"]
descriptive.box_parts()

# %% [markdown]
# <!-- QUESTION q2a points: 3 -->
# ### Question 2a: five numbers
#
# Write `five_number_summary(x)` for a numpy array `x`. Return a list with **one dict for each column**,
# in order, even if there is only one column. The keys are `"minimum"`, `"first quartile"`, `"median"`,
# `"third quartile"` and `"maximum"`. If `x` is not 2-D, return `None`.
#
# Books differ on quartiles that fall between two values. Use numpy's default, as in
# `np.percentile(values, 25)`, and do not round. `x.ndim` is the number of dimensions.


# %%
def five_number_summary(x):
    # BEGIN SOLUTION
    if x.ndim != 2:
        return None
    keys = ["minimum", "first quartile", "median", "third quartile", "maximum"]
    summaries = []
    for column in x.T:
        numbers = np.percentile(column, [0, 25, 50, 75, 100]).tolist()
        summaries.append(dict(zip(keys, numbers, strict=True)))
    return summaries
    # END SOLUTION


# %% [markdown]
# Here is your summary of mean radius, mean texture and mean perimeter, a row for each. The next
# question draws the same three.

# %% tags=["otter_ignore"]
if labkit.answered(five_number_summary):
    print(pd.DataFrame(five_number_summary(cancer.data[:, [0, 1, 2]])))

# %% [markdown]
# **Every plot function in this lab has the same shape.** It makes a new figure, draws on that figure's
# *Axes*, and **returns the Axes**, so that the caller (and the check) can see what was drawn:
#
# ```python
# def display_line(x, y):
#     fig, ax = plt.subplots()
#     ax.plot(x, y)
#     ax.set(xlabel="Day", ylabel="Rain (mm)", title="A wet week")
#     return ax
# ```
#
# Leave `plt.show()` to the caller: in a notebook it closes the figure, so anything that you draw
# after it lands on a new one.

# %% [markdown]
# <!-- QUESTION q2b points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows three boxes with readable names, and a y label that fits them all.",
#      missed: "The figure needs three boxes with names that can be read, and a y label that is true of all three features."}
# -->
# ### Question 2b: a box plot
#
# Write `display_box_plot(data, names, title_name)`. Draw one upright box for each column of the 2-D
# array `data`. Put each column's name from the list `names` under its box, use `title_name` as the
# title, and give the y axis a label. Return the Axes.
#
# `ax.boxplot` draws a box for each column, with its whiskers and outliers. Its `tick_labels=` argument
# names them. (Older tutorials use `labels=`, which no longer works.)


# %%
def display_box_plot(data, names, title_name):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    ax.boxplot(data, tick_labels=names)
    ax.set(ylabel="Value", title=title_name)
    return ax
    # END SOLUTION


if labkit.answered(display_box_plot):
    display_box_plot(cancer.data[:, :3], cancer.feature_names[:3].tolist(), "Three features")
    plt.show()

# %% [markdown]
# Find each feature's five numbers in your plot. The outliers all lie on the high side. A
# **histogram** shows such a shape in more detail. It cuts the range into *bins* of equal width, and
# draws a bar as high as the number of values in each.

# %% [markdown]
# <!-- QUESTION q2c points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows the long right tail, and its y label says that the bars are counts.",
#      missed: "The figure should show the long tail to the right, with a y label which says that the bars count records."}
# -->
# ### Question 2c: a histogram
#
# Write `display_histogram(values, bins, xlabel, title_name)`. Draw the 1-D array `values` as `bins`
# bars of equal width, from its minimum to its maximum, as `ax.hist` does. The heights are counts. Use
# `xlabel` for the x axis and `title_name` as the title, and give the y axis a label. Return the Axes.


# %%
def display_histogram(values, bins, xlabel, title_name):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    ax.hist(values, bins=bins)
    ax.set(xlabel=xlabel, ylabel="Number of records", title=title_name)
    return ax
    # END SOLUTION


if labkit.answered(display_histogram):
    display_histogram(cancer.data[:, 3], 20, "mean area", "A few tumours have very large nuclei")
    plt.show()

# %% [markdown]
# ## 3. Putting features on one scale
#
# Our classifier will look for the records that are *nearest* to a new one. The distance between
# records $a$ and $b$ adds up their differences in all $p$ features:
#
# $$d(a, b) = \sqrt{(a_1 - b_1)^2 + \dots + (a_p - b_p)^2}$$
#
# Areas differ by hundreds, and smoothness by hundredths. So in the original units, area alone decides
# who is near: on the left below, a tumour's "neighbours" have any smoothness at all.

# %% tags=["otter_ignore"]
first_models.nearest_by_units()

# %% [markdown]
# **Min-max scaling** mends this. It maps each feature $j$ onto the range from 0 to 1, using that
# feature's own minimum and maximum:
#
# $$x'_{ij} = \frac{x_{ij} - \min_j}{\max_j - \min_j}$$

# %% [markdown]
# <!-- QUESTION q3 points: 4 -->
# ### Question 3: min-max scaling
#
# Write `normalize_minmax(data)` for a numpy array `data`, of floats or integers. Scale **each column**
# by the formula above, and return the result, unrounded, as a **new array** of the same shape. Leave
# the caller's array as it was. If `data` is not 2-D, return `None`.
#
# You may assume that no column is constant. numpy's `min` and `max` take an `axis` argument.


# %%
def normalize_minmax(data):
    # BEGIN SOLUTION
    if data.ndim != 2:
        return None
    lowest, highest = data.min(axis=0), data.max(axis=0)
    return (data - lowest) / (highest - lowest)
    # END SOLUTION


# %% [markdown]
# Mean texture (column 1) and mean concave points (column 7) began on very different scales. Now both
# should run from 0 to 1, while their quartiles show that each has kept its own shape.

# %% tags=["otter_ignore"]
if labkit.answered(five_number_summary, normalize_minmax):
    print(pd.DataFrame(five_number_summary(normalize_minmax(cancer.data[:, [1, 7]]))))

# %% [markdown]
# ## 4. Nearest neighbours
#
# First, how common is each class? A classifier is only useful if it beats always guessing the
# commoner one. A **bar chart** compares counts across categories.

# %% [markdown]
# <!-- QUESTION q4a points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows two named bars that rise from zero, and the y axis has a label.",
#      missed: "The figure needs two named bars that rise from zero, and a label on the y axis."}
# -->
# ### Question 4a: a bar chart
#
# Write `display_bar_chart(positions, counts, names, title_name)`. The first three arguments are lists
# or 1-D arrays of the same length. Bar `i` is upright, is centred at `positions[i]`, has height
# `counts[i]`, and has `names[i]` as its tick label. Use `title_name` as the title, and give the y axis a
# label. Return the Axes.
#
# Look at `ax.bar`, and its `tick_label=` argument.


# %%
def display_bar_chart(positions, counts, names, title_name):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    ax.bar(positions, counts, tick_label=names)
    ax.set(ylabel="Number of records", title=title_name)
    return ax
    # END SOLUTION


if labkit.answered(display_bar_chart):
    display_bar_chart([0, 1], np.bincount(cancer.target), cancer.target_names, "Diagnoses")
    plt.show()

# %% [markdown]
# Always guessing "benign" would be right for 357 of the 569 tumours, or 63%, and would miss every
# cancer. That is the score to beat.
#
# The **$k$-nearest-neighbours** classifier (kNN) remembers the records that it was trained on. To
# classify a new record, it finds the $k$ nearest of them, and lets them vote. The choice of $k$ can
# change the answer:

# %% tags=["otter_ignore"]
first_models.votes()

# %% [markdown]
# It is no test of a model to ask about records that it has seen: with $k = 1$, each is its own nearest
# neighbour. So we shuffle the records, and split them. The model learns from the **training set**, and is
# scored on the **test set**. A *seed* fixes the shuffle, so that the result can be repeated.
#
# Every scikit-learn model is used in the same three steps: make it, `fit` it, and `predict`. Here is
# the whole routine on ten made-up records. Notice the order of the four arrays.

# %% tags=["otter_ignore"]
weights = np.array([[0.1], [0.3], [0.4], [0.8], [1.1], [2.9], [3.5], [4.0], [4.6], [5.2]])
kinds = np.array(["bird"] * 5 + ["cat"] * 5)
weights_train, weights_test, kinds_train, kinds_test = train_test_split(
    weights, kinds, test_size=0.3, random_state=0
)
pet_model = KNeighborsClassifier(n_neighbors=1)
pet_model.fit(weights_train, kinds_train)
print("Predicted:", pet_model.predict(weights_test))
print("Actual:   ", kinds_test)

# %% [markdown]
# Two things to know before you try it on the tumours:
#
# - We are looking for cancer, so **malignant is the positive class**. It is coded 0, and the negative
#   label comes first, so `labels` is `[1, 0]`.
# - We will scale all the records and *then* split them, as many tutorials do. **That order has a
#   flaw.** Follow it for now; part 8 explains it and puts it right.

# %% [markdown]
# <!-- QUESTION q4b points: 4 -->
# ### Question 4b: a kNN classifier
#
# Write `knn_classifier(bunchobject, feature_list, size, seed, k)`. `bunchobject` is a bunch like
# `cancer`, though it may hold other records. `feature_list` is a list or range of column numbers.
#
# 1. **Select** those columns of `bunchobject.data`.
# 2. **Scale** them with your `normalize_minmax`.
# 3. **Split** them, and `bunchobject.target`, with `train_test_split`. `size` is the share of records
#    in the test set, and `seed` is the `random_state`. Keep the target's own coding.
# 4. **Fit** a `KNeighborsClassifier` with `k` neighbours to the training set.
# 5. **Return** your `get_metrics` of its predictions for the test set, with malignant as positive.
#
# Here and below, leave scikit-learn's other settings at their defaults.


# %%
def knn_classifier(bunchobject, feature_list, size, seed, k):
    # BEGIN SOLUTION
    scaled = normalize_minmax(bunchobject.data[:, feature_list])
    x_train, x_test, y_train, y_test = train_test_split(
        scaled, bunchobject.target, test_size=size, random_state=seed
    )
    model = KNeighborsClassifier(n_neighbors=k).fit(x_train, y_train)
    return get_metrics(y_test, model.predict(x_test), [1, 0])
    # END SOLUTION


# %% [markdown]
# Try it with the first 20 features and 3 neighbours, holding out 40% of the records. Read the bottom
# row of the matrix: how many cancers does it miss? Would you have guessed that from the accuracy?

# %% tags=["otter_ignore"]
if labkit.answered(get_metrics, normalize_minmax, knn_classifier):
    descriptive.report(knn_classifier(cancer, range(20), 0.40, 2752, 3))

# %% [markdown]
# ## 5. Linear regression
#
# Now we predict a number. Can the mean radius of the nuclei (column 0) predict their mean area
# (column 3)? Start with a **scatter plot**, which draws each record as one point.

# %% [markdown]
# <!-- QUESTION q5a points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows area against radius, with markers that let the curve be seen.",
#      missed: "The figure should put area against radius, with markers small enough for the curve to show."}
# -->
# ### Question 5a: a scatter plot
#
# Write `display_scatter(x, y, xlabel, ylabel, title_name)`. Draw the 1-D arrays `x` and `y` as markers,
# with no line joining them (see `ax.scatter`). Use the other three arguments for the axis labels and
# the title. Return the Axes.


# %%
def display_scatter(x, y, xlabel, ylabel, title_name):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    ax.scatter(x, y, marker=".")
    ax.set(xlabel=xlabel, ylabel=ylabel, title=title_name)
    return ax
    # END SOLUTION


if labkit.answered(display_scatter):
    display_scatter(
        cancer.data[:, 0], cancer.data[:, 3], "mean radius", "mean area", "Area against radius"
    )
    plt.show()

# %% [markdown]
# **Linear regression** predicts $y$ with a straight line, which has an *intercept* $b$ and a
# *coefficient* (its slope) $w$:
#
# $$\hat{y} = b + w x$$
#
# A record's **residual** is the error $y - \hat{y}$. The method of **least squares** picks the line
# whose squared residuals, on the training set, have the smallest sum.

# %% tags=["otter_ignore"]
first_models.residuals()

# %% [markdown]
# Two numbers say how well a model predicts $n$ records, whose mean is $\bar{y}$:
#
# $$\text{MSE} = \frac{1}{n}\sum_i (y_i - \hat{y}_i)^2 \qquad\qquad
# R^2 = 1 - \frac{\sum_i (y_i - \hat{y}_i)^2}{\sum_i (y_i - \bar{y})^2}$$
#
# The **mean squared error** is in the units of $y$, squared, and lower is better. $R^2$ has no units.
# It is 1 for perfect predictions, 0 for always predicting $\bar{y}$, and negative for anything worse.
#
# In scikit-learn, `LinearRegression()` has `fit` and `predict`, just as the classifier did. Once it is
# fitted, $w$ is in its `coef_` and $b$ in its `intercept_`. The scores are
# `mean_squared_error(actual, predicted)` and `r2_score(actual, predicted)`.

# %% [markdown]
# <!-- QUESTION q5b points: 4 -->
# ### Question 5b: fit a line
#
# Write `linear_regression(bunchobject, x_index, y_index, size, seed)`.
#
# 1. Take column `x_index` of `bunchobject.data` as $x$, and column `y_index` as $y$. Keep each as a 2-D
#    array with one column. **Do not scale** them.
# 2. Split them, with `size` and `seed` as before.
# 3. Fit a line to the training set, and predict `y_pred` for `x_test`.
# 4. Return five things, in this order: `x_train, y_train, x_test, y_pred, results`. Keep the rows in
#    the order that the split gave them.
#
# `results` is a dict with these keys. Do not round the values.
#
# | Key | Value |
# |---|---|
# | `"coefficients"`, `"intercept"` | From the fitted model |
# | `"mean squared error"`, `"r2 score"` | On the **test** set |


# %%
def linear_regression(bunchobject, x_index, y_index, size, seed):
    # BEGIN SOLUTION
    x, y = bunchobject.data[:, [x_index]], bunchobject.data[:, [y_index]]
    x_train, x_test, y_train, y_test = train_test_split(x, y, test_size=size, random_state=seed)
    model = LinearRegression().fit(x_train, y_train)
    y_pred = model.predict(x_test)
    results = {
        "coefficients": model.coef_,
        "intercept": model.intercept_,
        "mean squared error": mean_squared_error(y_test, y_pred),
        "r2 score": r2_score(y_test, y_pred),
    }
    return x_train, y_train, x_test, y_pred, results
    # END SOLUTION


# %% [markdown]
# <!-- QUESTION q5c points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The predictions have their own colour and do not zigzag, and a legend names both sets.",
#      missed: "Give the predictions their own colour, draw them as markers or as a line through points in order, and name both sets in a legend."}
# -->
# ### Question 5c: draw the fit
#
# Write `plot_linear_regression(x1, y1, x2, y2, x_label, y_label)`. The four arrays each have one column,
# like those that `linear_regression` returns. On one Axes:
#
# - draw the records `x1`, `y1` as markers, with no line joining them;
# - draw the predictions `x2`, `y2` in another colour, as markers or as a line;
# - label the axes with `x_label` and `y_label`, and add a legend: give each drawing call a `label=`,
#   then call `ax.legend()`.
#
# Return the Axes. The cell tries your function on a bent line that was guessed by eye.
#
# Markers are the easier choice. A line needs `color=`, because `ax.plot` starts with the same colour as
# `ax.scatter`. It also zigzags unless its points are in order: `np.argsort(x2[:, 0])` gives that order.


# %%
def plot_linear_regression(x1, y1, x2, y2, x_label, y_label):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    ax.scatter(x1, y1, marker=".", label="Records")
    ax.scatter(x2, y2, marker="+", label="Predictions")
    ax.set(xlabel=x_label, ylabel=y_label)
    ax.legend()
    return ax
    # END SOLUTION


if labkit.answered(plot_linear_regression):
    radii = cancer.data[::8, [0]]
    plot_linear_regression(
        cancer.data[:, [0]],
        cancer.data[:, [3]],
        radii,
        np.interp(radii, [7, 17, 28], [50, 750, 2400]),
        "mean radius",
        "mean area",
    )
    plt.show()

# %% [markdown]
# Now see the line that least squares chooses.

# %% tags=["otter_ignore"]
if labkit.answered(linear_regression, plot_linear_regression):
    *line_arrays, line_results = linear_regression(cancer, 0, 3, 0.4, 2752)
    descriptive.report(line_results)
    plot_linear_regression(*line_arrays, "mean radius", "mean area")
    plt.show()

# %% [markdown]
# That $R^2$ looks excellent. Before you trust it, here are two more pictures. The first is
# **Anscombe's quartet**: four data sets that the statistician Francis Anscombe made up in 1973. The
# second shows the residuals of a straight line through all our tumours.

# %% tags=["otter_ignore"]
descriptive.anscombe()

# %% tags=["otter_ignore"]
import seaborn as sns

fig, ax = plt.subplots(figsize=(6.4, 3.2))
sns.residplot(x=cancer.data[:, 0], y=cancer.data[:, 3], scatter_kws={"s": 10}, ax=ax)
ax.set(xlabel="mean radius", ylabel="Residual in mean area", title="What the line gets wrong")
plt.show()

# %% [markdown]
# <!-- QUESTION q5d points: 3
# rubric:
#   - {points: 1, text: "Says no, because R² measures the size of the errors and not their pattern.",
#      missed: "Say why the answer is no: $R^2$ measures how small the errors are, and says nothing of their pattern."}
#   - {points: 1, text: "Uses the quartet: the same R² comes from a fair line, a curve or an outlier.",
#      missed: "Use the quartet: all four sets have the same $R^2$, yet one is a fair line, one is a curve, and two are ruled by a single point."}
#   - {points: 1, text: "Points to the curve in our residuals, or to the negative areas that the line predicts.",
#      missed: "Point to our own plots: the residuals form a U, and the line predicts negative areas for the smallest nuclei."}
# -->
# ### Question 5d: is R² enough?
#
# Is a high $R^2$ enough to show that a straight line is the right model? Answer in three or four
# sentences. Use the quartet, and one thing that you can see in the plots of area against radius.

# %% [markdown]
# <!-- SOLUTION -->
# No. $R^2$ says how small the errors are beside the spread of $y$, but nothing about their pattern. All
# four of Anscombe's sets have $R^2 = 0.67$, yet a line suits only the first: the second is a curve, and
# in the other two a single point tilts or decides the line. Our line has $R^2 = 0.98$, but its residuals
# form a U: it is too low for small and large nuclei and too high in between, and it even predicts a
# negative area for a radius below about 7.6.

# %% [markdown]
# ## 6. Polynomial regression
#
# To fit a curve, give the model more columns: $x$, $x^2$, and so on up to $x^d$. The highest power $d$
# is the **order**.
#
# $$\hat{y} = b + w_1 x + w_2 x^2 + \dots + w_d x^d$$
#
# This is still linear in the coefficients, so the same least squares fits it. With several columns, it
# is called **multiple linear regression**. A higher order can always fit the training set at least as
# well. But past some point it fits the noise, and does worse on new records. That is **over-fitting**.

# %% tags=["otter_ignore"]
first_models.orders()

# %% [markdown]
# `PolynomialFeatures` makes the columns. By default it starts at $x^0$, a column of ones called the
# **bias column**:

# %% tags=["otter_ignore"]
print(PolynomialFeatures(degree=3).fit_transform([[2], [5]]))

# %% [markdown]
# The coefficient of a column of ones is added to every prediction, so it acts as an intercept. But
# `LinearRegression` fits an intercept of its own. Use one or the other:
#
# | `PolynomialFeatures` | `LinearRegression` | Where $b$ ends up |
# |---|---|---|
# | `include_bias=False` | `fit_intercept=True`, the default | In `intercept_`. **We do this.** |
# | `include_bias=True`, the default | `fit_intercept=False` | First in `coef_` |
#
# **A trap in the library.** The powers of a radius differ hugely in size, and rise and fall together.
# Since scikit-learn 1.9, `LinearRegression()` silently ignores any combination of the columns that
# varies less than a millionth as much as the strongest one. At order 4 that happens to our data, and
# the result is no longer the least-squares fit. `exact_linear_regression()` gives a `LinearRegression`
# that keeps everything on any version, by setting `tol=0` where there is a `tol`. A fitted
# model's `rank_` says how many independent combinations it used:

# %% tags=["otter_ignore"]
powers = cancer.data[:, [0]] ** [1, 2, 3, 4]
for model in (LinearRegression(), exact_linear_regression()):
    print(f"{model} uses {model.fit(powers, cancer.data[:, 3]).rank_} of 4")

# %% [markdown]
# <!-- QUESTION q6a points: 4 -->
# ### Question 6a: fit a polynomial
#
# Write `multiple_linear_regression(bunchobject, x_index, y_index, order, size, seed)`. It is like
# `linear_regression`, and returns the same five things, but it fits the powers of $x$ from 1 to `order`.
#
# - `"coefficients"` holds exactly `order` numbers, $w_1$ first. The intercept is in `"intercept"`.
# - The `x_train` and `x_test` that you return hold **only the first-power column**, so that
#   `plot_linear_regression` can draw them.
#
# Use `exact_linear_regression()`. Plain `LinearRegression()` earns full marks too, though its numbers
# may differ at order 4.


# %%
def multiple_linear_regression(bunchobject, x_index, y_index, order, size, seed):
    # BEGIN SOLUTION
    x, y = bunchobject.data[:, [x_index]], bunchobject.data[:, [y_index]]
    powers = PolynomialFeatures(degree=order, include_bias=False).fit_transform(x)
    x_train, x_test, y_train, y_test = train_test_split(
        powers, y, test_size=size, random_state=seed
    )
    model = exact_linear_regression().fit(x_train, y_train)
    y_pred = model.predict(x_test)
    results = {
        "coefficients": model.coef_,
        "intercept": model.intercept_,
        "mean squared error": mean_squared_error(y_test, y_pred),
        "r2 score": r2_score(y_test, y_pred),
    }
    return x_train[:, [0]], y_train, x_test[:, [0]], y_pred, results
    # END SOLUTION


# %% [markdown]
# <!-- QUESTION q6b points: 2 -->
# ### Question 6b: compare the orders
#
# Use your function to predict mean area (column 3) from mean radius (column 0) at orders 1, 2, 3 and 4,
# each with `size=0.4` and `seed=2752`. Make `order_table`, a DataFrame with one row for each order, from
# 1 to 4, and the columns `"order"`, `"mean squared error"` and `"r2 score"`.
#
# `pd.DataFrame(rows)` makes a table from a list of dicts, one dict for each row.

# %%
# BEGIN SOLUTION NO PROMPT
rows = []
for order in [1, 2, 3, 4]:
    *arrays, results = multiple_linear_regression(cancer, 0, 3, order, 0.4, 2752)
    rows.append({"order": order} | results)
# END SOLUTION
order_table = pd.DataFrame(rows)[["order", "mean squared error", "r2 score"]]  # SOLUTION

# %% tags=["otter_ignore"]
if labkit.answered(order_table):
    print(order_table)

# %% [markdown]
# Look at the fits as well as their scores. Change `order_to_draw`, and run this cell again.

# %% tags=["otter_ignore"]
order_to_draw = 4
if labkit.answered(multiple_linear_regression, plot_linear_regression):
    *curve_arrays, curve_results = multiple_linear_regression(
        cancer, 0, 3, order_to_draw, 0.4, 2752
    )
    descriptive.report(curve_results)
    plot_linear_regression(*curve_arrays, "mean radius", "mean area")
    plt.show()

# %% [markdown]
# <!-- QUESTION q6c points: 3
# rubric:
#   - {points: 1, text: "Chooses order 2, and cites its test error against order 1.",
#      missed: "Choose order 2, and give the evidence: it cuts the test MSE of order 1 from about 2,631 to 129."}
#   - {points: 1, text: "Says that orders 3 and 4 add complexity with no gain on the test set.",
#      missed: "Rule out the higher orders: 3 and 4 have more coefficients, and do no better on the test set."}
#   - {points: 1, text: "Gives the geometric reason: the area of a round shape grows with its radius squared.",
#      missed: "Give the reason from geometry: nuclei are roughly round, so their area grows with the square of their radius."}
# -->
# ### Question 6c: which order?
#
# Which order would you use, and why? Give evidence from your table, against both lower and higher
# orders, and a reason that comes from what the two features measure.

# %% [markdown]
# <!-- SOLUTION -->
# Order 2. It cuts the test MSE from about 2,631 to 129. Orders 3 and 4 do slightly worse (139, and 146
# or 142, depending on `tol`), so their extra coefficients only fit noise in the training set. Those
# gaps are small, and another split could reverse them, but among models that do equally well the
# simplest is best. It also makes sense: nuclei are roughly round, a circle's area is $\pi r^2$, and the
# fitted coefficient of $x^2$ is close to $\pi$.

# %% [markdown]
# <!-- QUESTION q6d points: 2
# rubric:
#   - {points: 1, text: "Says that a column of ones and the fitted intercept do the same job, so one is redundant.",
#      missed: "Say where the 0 comes from: it belongs to the column of ones, whose job the fitted intercept already does."}
#   - {points: 1, text: "Says that the predictions do not change, because the constant is in intercept_.",
#      missed: "Say that their predictions are the same as yours: the constant is in `intercept_`, so their curve does not pass through the origin."}
# -->
# ### Question 6d: a coefficient of zero
#
# A classmate fits order 2 with the default settings of both `PolynomialFeatures` and
# `LinearRegression`. They get three coefficients, and the first is 0. "So my curve passes through the
# origin," they say. Explain where the 0 comes from. Do their predictions differ from yours?

# %% [markdown]
# <!-- SOLUTION -->
# The 0 belongs to the bias column. A column of ones can only add a constant to every prediction, and the
# model's fitted intercept already does that, so the column has nothing left to explain. The constant is
# in `intercept_`, which is not 0, so the curve does not pass through the origin. Their other two
# coefficients, their intercept and their predictions are the same as mine.

# %% [markdown]
# ## 7. Choosing $k$
#
# Like the order of a polynomial, $k$ is a **hyperparameter**: a setting that we choose, and that
# fitting does not learn. A small $k$ over-fits, and a large one blurs the classes together. In these
# made-up records, the shading shows what kNN would predict at each place.

# %% tags=["otter_ignore"]
first_models.regions()

# %% [markdown]
# We could try every $k$, and keep the one with the best test score, much as we did for the order. But
# the best of many scores is partly luck, so the winner's score would flatter it. An honest score needs
# records that played no part in the choice. So we split the held-out records again:

# %% tags=["otter_ignore"]
first_models.three_sets()

# %% [markdown]
# <!-- QUESTION q7 points: 4 -->
# ### Question 7: choose $k$ on a validation set
#
# Write `knn_classifier_full(bunchobject, feature_list, size, seed)`.
#
# 1. Select and scale the features, as in Question 4b. (We still scale before splitting.)
# 2. Split off a share `size` of the records. The rest are the training set.
# 3. Split the held-out records again, with `test_size=0.5`. The **first** part that `train_test_split`
#    returns is the validation set, and the second is the test set. Use `seed` in **both** splits.
# 4. For each $k$ from 1 to 20 inclusive, fit to the training set, and find the accuracy on the validation
#    set. The best $k$ has the highest accuracy. If several share it, take the **smallest**.
# 5. Score the model with the best $k$, still fitted to the training set alone, on the test set.
#
# Keep the target's own coding, with malignant as positive. Return a dict with these keys:
#
# | Key | Value |
# |---|---|
# | `"best k"` | The $k$ that you chose |
# | `"validation set"`, `"test set"` | The `get_metrics` dict of that model on each set |


# %%
def knn_classifier_full(bunchobject, feature_list, size, seed):
    # BEGIN SOLUTION
    scaled = normalize_minmax(bunchobject.data[:, feature_list])
    x_train, x_held, y_train, y_held = train_test_split(
        scaled, bunchobject.target, test_size=size, random_state=seed
    )
    x_valid, x_test, y_valid, y_test = train_test_split(
        x_held, y_held, test_size=0.5, random_state=seed
    )
    models = [KNeighborsClassifier(n_neighbors=k).fit(x_train, y_train) for k in range(1, 21)]
    accuracies = [np.mean(model.predict(x_valid) == y_valid) for model in models]
    best = models[np.argmax(accuracies)]  # argmax takes the first of equal scores.
    return {
        "best k": best.n_neighbors,
        "validation set": get_metrics(y_valid, best.predict(x_valid), [1, 0]),
        "test set": get_metrics(y_test, best.predict(x_test), [1, 0]),
    }
    # END SOLUTION


# %% tags=["otter_ignore"]
if labkit.answered(get_metrics, normalize_minmax, knn_classifier_full):
    descriptive.report(knn_classifier_full(cancer, range(20), 0.40, 2752))

# %% [markdown]
# The test accuracy is the one to report. Do not read much into the winning $k$ itself, for two reasons.
#
# - The validation set has 114 records, so a single tumour moves its accuracy by nearly one point in a
#   hundred. Another seed may well give another $k$.
# - With an even $k$, the vote can be tied. scikit-learn gives a tie to the lower label, which here is 0,
#   malignant. Our winner depends on that: if malignant were coded 1, the best $k$ would be 1.
#
# Distances can tie too, especially with a single feature. Which of two equally near records gets to vote
# then depends on the search method, so two correct programs can disagree. The checks avoid such data.
#
# ## 8. Leakage
#
# Now for the flaw. We scaled with the minimum and maximum of *all* the records, so the test set helped
# to shape the model that it then judged. Whenever information from held-out records reaches training,
# that is **leakage**.
#
# The rule is: **split first, and learn everything from the training set.** That includes the scale:
#
# $$x'_{ij} = \frac{x_{ij} - \min_j^{\text{train}}}{\max_j^{\text{train}} - \min_j^{\text{train}}}
# \qquad \text{for training and test records alike}$$
#
# `MinMaxScaler` keeps the two steps apart. `fit` learns the minimum and maximum, and `transform` applies
# them. A new value can land outside the range from 0 to 1, and that is as it should be:

# %% tags=["otter_ignore"]
scaler = MinMaxScaler().fit([[10], [20], [30]])
print(scaler.transform([[15], [40]]))

# %% [markdown]
# A **pipeline** chains such steps and a model into one object, which makes the rule hard to break. Its
# `fit` fits each step in turn, on the records that you give it. Its `predict` only applies what the
# steps have learnt. For example, this one makes the powers of $x$, then fits $y = x^2$:

# %% tags=["otter_ignore"]
squarer = make_pipeline(PolynomialFeatures(degree=2, include_bias=False), LinearRegression())
squarer.fit([[1], [2], [3]], [1, 4, 9])
print(squarer.predict([[10]]))

# %% [markdown]
# <!-- QUESTION q8a points: 3 -->
# ### Question 8a: kNN without the leak
#
# Write `knn_classifier_pipeline(bunchobject, feature_list, size, seed, k)`. Its arguments and its result
# are like those of `knn_classifier`. This time, split the **unscaled** columns. Then fit a pipeline of
# min-max scaling and kNN to the training set, and score it on the test set.


# %%
def knn_classifier_pipeline(bunchobject, feature_list, size, seed, k):
    # BEGIN SOLUTION
    x_train, x_test, y_train, y_test = train_test_split(
        bunchobject.data[:, feature_list], bunchobject.target, test_size=size, random_state=seed
    )
    pipeline = make_pipeline(MinMaxScaler(), KNeighborsClassifier(n_neighbors=k))
    pipeline.fit(x_train, y_train)
    return get_metrics(y_test, pipeline.predict(x_test), [1, 0])
    # END SOLUTION


# %% [markdown]
# Here are the two classifiers side by side, with the same features, split and $k = 3$.

# %% tags=["otter_ignore"]
if labkit.answered(get_metrics, normalize_minmax, knn_classifier, knn_classifier_pipeline):
    print("Scaled, then split:")
    descriptive.report(knn_classifier(cancer, range(20), 0.40, 2752, 3))
    print("\nSplit, then scaled:")
    descriptive.report(knn_classifier_pipeline(cancer, range(20), 0.40, 2752, 3))

# %% [markdown]
# <!-- QUESTION q8b points: 3
# rubric:
#   - {points: 1, text: "Names what leaked: the test records helped to set each feature's minimum and maximum.",
#      missed: "Name what leaked: the test records helped to set each feature's minimum and maximum."}
#   - {points: 1, text: "Says that a test score should stand for new records, which cannot affect training.",
#      missed: "Say why the pipeline is right: a test score stands for future patients, whose measurements cannot affect training."}
#   - {points: 1, text: "Says that the rise is a few records on one split, and that a leak can push either way.",
#      missed: "Weigh the rise: it is 4 tumours of 228 on one split, and so mild a leak can move a score either way."}
# -->
# ### Question 8b: why does it matter?
#
# Leakage is said to make a model look better than it is. Yet here the score *rose* when you removed the
# leak. What exactly leaked? Why is the pipeline the right method, whichever score is higher? And how
# much should we read into this rise?

# %% [markdown]
# <!-- SOLUTION -->
# The test records helped to set each feature's minimum and maximum, and so the distances that the model
# used. A test score is meant to tell us how the model will do on future patients, whose measurements
# cannot affect its training. Only the pipeline is tested in that way, so only its score is an honest
# estimate. The rise, from 0.939 to 0.956, is 4 tumours out of 228 on one split. A leak as mild as this
# one can move the score either way by chance, and another seed could reverse it. Stronger leaks, such as
# choosing features with the test labels, can inflate a score badly, so the habit matters.

# %% [markdown]
# ## Recap
#
# - A **confusion matrix** shows which mistakes a classifier makes. Say which class is positive, and read
#   sensitivity and the false positive rate beside accuracy.
# - **kNN** lets the nearest training records vote, so its features must be on one scale.
# - **Least squares** fits lines, and curves too if you give it powers of $x$. A high $R^2$ does not show
#   that the shape is right: plot the fit and its residuals.
# - A more flexible model can **over-fit**. Fit on the training set, choose on the validation set, and
#   score once on the test set.
# - Split first. A **pipeline** keeps the test set out of every step that learns.
#
# Run the next cell to see your progress, and the last one to hand in.

# %%
grader.check_all()

# %%
grader.hand_in()
