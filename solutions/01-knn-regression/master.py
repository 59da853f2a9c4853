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

# %% [raw]
# # BEGIN QUESTION
# name: q1a
# points: 2

# %% [markdown]
# ### Question 1a: by hand
#
# A classifier is shown 4 cats and 4 birds. It gets 2 of the cats and 3 of the birds right, and confuses
# the rest with the other animal. **Cat is the positive class.**
#
# Work out its confusion matrix, as a list of two rows, and its three rates, as numbers from 0 to 1.

# %% [raw]
# # BEGIN SOLUTION

# %%
cat_matrix = [[3, 1], [2, 2]]  # SOLUTION
cat_accuracy = (2 + 3) / 8  # SOLUTION
cat_sensitivity = 2 / 4  # SOLUTION
cat_false_positive_rate = 1 / 4  # SOLUTION

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_answers_are_possible(cat_matrix, cat_accuracy, cat_sensitivity, cat_false_positive_rate):
    from labkit import expect

    matrix = expect.array(cat_matrix, "cat_matrix", shape=(2, 2))
    hint = "Each row is an actual class, so it counts every animal of that kind."
    expect.close(matrix.sum(axis=1), [4, 4], "The row totals of cat_matrix", hint=hint)
    for name, rate in [
        ("cat_accuracy", cat_accuracy),
        ("cat_sensitivity", cat_sensitivity),
        ("cat_false_positive_rate", cat_false_positive_rate),
    ]:
        hint = "A rate is a share, not a count or a percentage."
        expect.that(0 <= expect.number(rate, name) <= 1, f"{name} is not between 0 and 1.", hint)


# %%
# HIDDEN
def test_matrix(cat_matrix):
    from labkit import expect

    mistakes = {
        "The negative class comes first, in the rows and in the columns.": [[2, 2], [1, 3]],
        "Rows are the actual class, and columns the predicted class.": [[3, 2], [1, 2]],
    }
    hint = "The animals that it gets right lie on the diagonal, from top left to bottom right."
    expect.close(cat_matrix, [[3, 1], [2, 2]], "cat_matrix", mistakes=mistakes, hint=hint)


# %%
# HIDDEN
def test_accuracy(cat_accuracy):
    from labkit import expect

    hint = "Accuracy counts the right answers of both classes, out of all the animals."
    expect.close(cat_accuracy, 0.625, "cat_accuracy", hint=hint)


# %%
# HIDDEN
def test_rates_within_a_class(cat_sensitivity, cat_false_positive_rate):
    from labkit import expect

    hint = "Sensitivity is a share of the actual positives, and cat is the positive class."
    expect.close(cat_sensitivity, 0.5, "cat_sensitivity", hint=hint)
    hint = "The false positive rate is the share of the actual negatives that it gets wrong."
    expect.close(cat_false_positive_rate, 0.25, "cat_false_positive_rate", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [raw]
# # BEGIN QUESTION
# name: q1b
# points: 4

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_counts(get_metrics):
    import numpy as np

    from labkit import expect

    actual = np.array(["well", "well", "well", "well", "ill", "ill", "ill"])
    predicted = np.array(["well", "well", "well", "well", "well", "well", "ill"])
    what = "For 4 well and 3 ill people, of whom 2 are missed,"
    got = get_metrics(actual, predicted, ["well", "ill"])
    got = expect.mapping(got, "The result", ["confusion matrix", "total records"])
    mistakes = {
        "Follow the order of `labels`, whose first label is the negative one.": [[1, 2], [0, 4]],
        "Rows are the actual class, and columns the predicted class.": [[4, 2], [0, 1]],
    }
    hint = "Lay the counts out as [[TN, FP], [FN, TP]]."
    matrix = got["confusion matrix"]
    expect.close(matrix, [[4, 0], [2, 1]], f"{what} the matrix", mistakes=mistakes, hint=hint)
    expect.close(got["total records"], 7, f"{what} the total", hint="Count each record once.")


# %%
def test_rates(get_metrics):
    from labkit import expect

    actual = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
    predicted = [0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1]
    rates = {"accuracy": 0.692, "sensitivity": 0.833, "false positive rate": 0.429}
    got = expect.mapping(get_metrics(actual, predicted, [0, 1]), "The result", rates)
    rounding = "Round each rate to 3 decimal places."
    mistakes = {
        "accuracy": {
            rounding: 9 / 13,
            "Give a share from 0 to 1, not a percentage.": 69.231,
            "Between two lists, == gives a single True or False. Use the matrix's counts.": 0,
        },
        "sensitivity": {
            rounding: 5 / 6,
            "That divides by the predicted positives. Divide by the actual positives.": 0.625,
            "That takes the first label as positive. The second label is the positive one.": 0.571,
        },
        "false positive rate": {
            rounding: 3 / 7,
            "That is the share of negatives that it gets right, the specificity.": 0.571,
            "That divides by all the records. Divide by the actual negatives.": 0.231,
            "That divides by the predicted positives. Divide by the actual negatives.": 0.375,
        },
    }
    for key, rate in rates.items():
        what = f"With TN = 4, FP = 3, FN = 1 and TP = 5, the {key}"
        hint = "Check the formula, and round to 3 decimal places."
        expect.close(got[key], rate, what, mistakes=mistakes[key], hint=hint)


# %%
# HIDDEN
def test_other_labels(get_metrics):
    import numpy as np

    from labkit import expect

    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    for labels, expected in [
        ([1, 0], ([[11, 2], [3, 6]], 22, 0.773, 0.667, 0.154)),
        (["bird", "cat"], ([[5, 9], [7, 10]], 31, 0.484, 0.588, 0.643)),
        ([7, -1], ([[20, 1], [4, 9]], 34, 0.853, 0.692, 0.048)),
    ]:
        cells = np.random.default_rng(0).permutation(np.repeat(range(4), np.ravel(expected[0])))
        actual, predicted = np.array(labels)[cells // 2], np.array(labels)[cells % 2]
        got = expect.mapping(get_metrics(actual, predicted, labels), "The result", keys)
        for key, value in zip(keys, expected, strict=True):
            hint = (
                f"Check '{key}' for arrays, with any two labels in either order. Rates are rounded."
            )
            expect.close(got[key], value, key, hint=hint)


# %%
# HIDDEN
def test_empty_cells(get_metrics):
    from labkit import expect

    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    for actual, predicted, labels, expected in [
        ("nny", "nnn", "ny", ([[2, 0], [1, 0]], 3, 0.667, 0, 0)),
        ("abb", "aaa", "ba", ([[0, 2], [0, 1]], 3, 0.333, 1, 1)),
        ("yn", "yn", "ny", ([[1, 0], [0, 1]], 2, 1, 1, 0)),
    ]:
        got = get_metrics(list(actual), list(predicted), list(labels))
        got = expect.mapping(got, "The result", keys)
        for key, value in zip(keys, expected, strict=True):
            hint = f"Check '{key}' when a count is 0, or either label comes first in the data."
            expect.close(got[key], value, key, hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q2a
# points: 3

# %% [markdown]
# ### Question 2a: five numbers
#
# Write `five_number_summary(x)` for a numpy array `x`. Return a list with **one dict for each column**,
# in order, even if there is only one column. The keys are `"minimum"`, `"first quartile"`, `"median"`,
# `"third quartile"` and `"maximum"`. If `x` is not 2-D, return `None`.
#
# Books differ on quartiles that fall between two values. Use numpy's default, as in
# `np.percentile(values, 25)`, and do not round. `x.ndim` is the number of dimensions.

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_two_columns(five_number_summary):
    import numpy as np

    from labkit import expect

    keys = ["minimum", "first quartile", "median", "third quartile", "maximum"]
    got = five_number_summary(np.array([[9.0, 20.0], [1.0, 10.0], [5.0, 70.0], [3.0, 40.0]]))
    expect.given(got, "The result")
    expect.that(
        isinstance(got, list | tuple | np.ndarray)
        and np.shape(np.array(got, dtype=object)) == (2,),
        f"For 4 rows and 2 columns, the result should be a list of 2 dicts, not {expect.show(got)}.",
        "Summarise each column separately, and put the dicts in a list.",
    )
    got = [expect.mapping(summary, "Each summary", keys) for summary in got]
    first, second = ([expect.number(summary[key], key) for key in keys] for summary in got)
    mistakes = {
        "That pools all the columns. Summarise each column separately.": [1, 4.5, 9.5, 25, 70],
        "Those quartiles follow another convention. Use numpy's default.": [1, 2, 4, 7, 9],
        "np.percentile takes percentages from 0 to 100, not shares.": [1, 1.015, 4, 1.045, 9],
        "Take the median, not the mean.": [1, 2.5, 4.5, 6, 9],
    }
    what = "The summary of the column [9, 1, 5, 3]"
    hint = "The quartiles and the median are numpy's 25th, 50th and 75th percentiles."
    expect.close(first, [1, 2.5, 4, 6, 9], what, mistakes=mistakes, hint=hint)
    what = "The summary of the column [20, 10, 70, 40]"
    hint = "Summarise each column separately, in order."
    expect.close(second, [10, 17.5, 30, 47.5, 70], what, hint=hint)
    hint = "Return None unless x is 2-D."
    expect.equal(five_number_summary(np.arange(4.0)), None, "The result for a 1-D x", hint=hint)


# %%
# HIDDEN
def test_other_tables(five_number_summary):
    import numpy as np

    from labkit import expect

    keys = ["minimum", "first quartile", "median", "third quartile", "maximum"]
    rng = np.random.default_rng(1)
    hint = "Use every value, whether negative, whole, repeated or outlying, and do not round."
    for x in (rng.normal(0, 0.3, (14, 5)), rng.integers(-50, 50, (8, 3)), rng.random((3, 3)) - 4):
        expected = np.quantile(x, [0, 0.25, 0.5, 0.75, 1], axis=0).T
        got = five_number_summary(x)
        fits = np.shape(np.array(got, dtype=object)) == (len(expected),)
        expect.that(fits, "The length is wrong.", "Return a new list, with a dict for each column.")
        got = [expect.mapping(summary, "Each summary", keys) for summary in got]
        numbers = [[expect.number(summary[key], key) for key in keys] for summary in got]
        expect.close(numbers, expected, "The summaries", hint=hint)


# %%
# HIDDEN
def test_other_shapes(five_number_summary):
    import numpy as np

    from labkit import expect

    keys = ["minimum", "first quartile", "median", "third quartile", "maximum"]
    hint = "A 2-D array may have a single row or a single column."
    for x, expected in [
        (np.array([[8.0], [2.0], [3.0]]), [[2, 2.5, 3, 5.5, 8]]),
        (np.array([[6.0, 7.0]]), [[6] * 5, [7] * 5]),
    ]:
        got = five_number_summary(x)
        expect.that(got is not None, "The result is None.", hint)
        expect.that(not isinstance(got, dict), "It is a dict.", "Return a list, even of one dict.")
        got = expect.items(got, "The result", len(expected))
        got = [expect.mapping(summary, "Each summary", keys) for summary in got]
        numbers = [[expect.number(summary[key], key) for key in keys] for summary in got]
        expect.close(numbers, expected, "The summaries", hint=hint)
    for x in (np.arange(2.0), np.arange(12.0).reshape(2, 3, 2)):
        hint = "Return None for fewer than two dimensions, and also for more."
        expect.equal(five_number_summary(x), None, "The result", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q2b
# points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows three boxes with readable names, and a y label that fits them all."}

# %% [markdown]
# ### Question 2b: a box plot
#
# Write `display_box_plot(data, names, title_name)`. Draw one upright box for each column of the 2-D
# array `data`. Put each column's name from the list `names` under its box, use `title_name` as the
# title, and give the y axis a label. Return the Axes.
#
# `ax.boxplot` draws a box for each column, with its whiskers and outliers. Its `tick_labels=` argument
# names them. (Older tutorials use `labels=`, which no longer works.)

# %% [raw]
# # BEGIN SOLUTION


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

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_two_boxes(display_box_plot):
    import numpy as np

    from labkit import drawing, expect

    data = np.array([[1.0, 30.0], [2.0, 10.0], [4.0, 50.0], [7.0, 20.0], [9.0, 45.0]])
    drawn = drawing.read(display_box_plot(data, ["low", "high"], "Two"), "display_box_plot")
    names = [name for _, name in drawn.xticks]
    hint = "Draw an upright box for each column, and put its name under it."
    expect.equal(names, ["low", "high"], "The x tick labels", hint=hint)
    for (place, name), quartiles in zip(drawn.xticks, [{2, 4, 7}, {20, 30, 45}], strict=True):
        levels = {y for line in drawn.lines for x, y in line if abs(x - place) < 0.5}
        reason = f"Above the name '{name}' there should be a box with lines at {sorted(quartiles)}."
        hint = "Draw each column unscaled. If you set the ticks yourself, boxes start at 1, not 0."
        expect.that(quartiles <= levels, reason, hint)
    expect.equal(drawn.title, "Two", "The title", hint="Use title_name as the title.")
    expect.that(drawn.ylabel.strip(), "The y axis has no label.", "Give the y axis a label.")


# %%
# HIDDEN
def test_other_boxes(display_box_plot):
    import numpy as np

    from labkit import drawing, expect

    for names in (["d", "a", "c", "b"], ["only"]):
        data = np.random.default_rng(2).integers(-40, 90, (9, len(names)))
        data[0, -1] = 900
        drawn = drawing.read(display_box_plot(data, names, names[0] * 2), "display_box_plot")
        hint = "Put each name from `names` under its box, however many columns there are."
        expect.equal([name for _, name in drawn.xticks], names, "The x tick labels", hint=hint)
        for (place, _), column in zip(drawn.xticks, data.T, strict=True):
            levels = {y for line in drawn.lines for x, y in line if abs(x - place) < 0.5}
            hint = "Draw one upright box for each column of `data`, as it is."
            expect.that(set(np.sort(column)[2:7:2]) <= levels, "A box is misplaced.", hint)
        heights = {y for group in drawn.points + drawn.lines for _, y in group}
        expect.that(900 in heights, "An outlier is missing.", "Do not hide the outliers.")
        expect.equal(drawn.title, names[0] * 2, "The title", hint="Use title_name as the title.")


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# Find each feature's five numbers in your plot. The outliers all lie on the high side. A
# **histogram** shows such a shape in more detail. It cuts the range into *bins* of equal width, and
# draws a bar as high as the number of values in each.

# %% [raw]
# # BEGIN QUESTION
# name: q2c
# points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows the long right tail, and its y label says that the bars are counts."}

# %% [markdown]
# ### Question 2c: a histogram
#
# Write `display_histogram(values, bins, xlabel, title_name)`. Draw the 1-D array `values` as `bins`
# bars of equal width, from its minimum to its maximum, as `ax.hist` does. The heights are counts. Use
# `xlabel` for the x axis and `title_name` as the title, and give the y axis a label. Return the Axes.

# %% [raw]
# # BEGIN SOLUTION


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

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_three_bins(display_histogram):
    import numpy as np

    from labkit import drawing, expect

    axes = display_histogram(np.array([0.0, 1.0, 1.5, 3.0, 5.0, 6.0]), 3, "Length", "Six")
    drawn = drawing.read(axes, "display_histogram")
    hint = "Use `bins` as the number of bins, and draw them as bars."
    expect.equal(len(drawn.bars), 3, "The number of bars", hint=hint)
    centres, _, heights = np.transpose(sorted(drawn.bars))
    what = "For [0, 1, 1.5, 3, 5, 6] in 3 bins, the bars'"
    mistakes = {"Those heights are densities. Draw counts.": [3 / 12, 1 / 12, 2 / 12]}
    hint = "Each bar is upright, and as high as the number of values in its own bin."
    expect.close(heights, [3, 1, 2], f"{what} heights", mistakes=mistakes, hint=hint)
    hint = "The bins run from the smallest value to the largest, and each bar covers its own bin."
    expect.close(centres, [1, 3, 5], f"{what} centres", hint=hint)
    expect.equal(drawn.xlabel, "Length", "The x label", hint="Use xlabel for the x axis.")
    expect.equal(drawn.title, "Six", "The title", hint="Use title_name as the title.")
    expect.that(drawn.ylabel.strip(), "The y axis has no label.", "Give the y axis a label.")


# %%
# HIDDEN
def test_other_bins(display_histogram):
    import numpy as np

    from labkit import drawing, expect

    values = np.random.default_rng(3).normal(-2, 5, 40)
    counts, edges = np.histogram(values, 7)
    drawn = drawing.read(display_histogram(values, 7, "Error", "Forty"), "display_histogram")
    bars = [(centre, height) for centre, _, height in sorted(drawn.bars)]
    expected = np.column_stack([(edges[:-1] + edges[1:]) / 2, counts])
    hint = "Count all the `values`, in `bins` equal bins from their minimum to their maximum."
    expect.close(bars, expected, "The bars", hint=hint)
    hint = "Take the x label and the title from the arguments."
    expect.equal([drawn.xlabel, drawn.title], ["Error", "Forty"], "The labels", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q3
# points: 4

# %% [markdown]
# ### Question 3: min-max scaling
#
# Write `normalize_minmax(data)` for a numpy array `data`, of floats or integers. Scale **each column**
# by the formula above, and return the result, unrounded, as a **new array** of the same shape. Leave
# the caller's array as it was. If `data` is not 2-D, return `None`.
#
# You may assume that no column is constant. numpy's `min` and `max` take an `axis` argument.

# %% [raw]
# # BEGIN SOLUTION


# %%
def normalize_minmax(data):
    # BEGIN SOLUTION
    if data.ndim != 2:
        return None
    lowest, highest = data.min(axis=0), data.max(axis=0)
    return (data - lowest) / (highest - lowest)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_two_columns(normalize_minmax):
    import numpy as np

    from labkit import expect

    got = normalize_minmax(np.array([[1.0, 30.0], [2.0, 10.0], [5.0, 20.0]]))
    mistakes = {
        "That uses one minimum and maximum for the whole array. Each column has its own.": (
            np.array([[0, 29], [1, 9], [4, 19]]) / 29
        ),
        "That scales each row. Scale each column.": [[0, 1], [0, 1], [0, 1]],
        "That divides by the maximum. Divide by the range.": [[0, 2 / 3], [0.2, 0], [0.8, 1 / 3]],
    }
    what = "[[1, 30], [2, 10], [5, 20]], once scaled,"
    hint = "From each value take its column's minimum, then divide by that column's range."
    expect.close(got, [[0, 1], [0.25, 0], [1, 0.5]], what, mistakes=mistakes, hint=hint, atol=1e-4)
    got = normalize_minmax(np.array([[1, 30], [2, 10], [5, 20]]))
    hint = "An array of integers cannot hold fractions."
    expect.close(got, [[0, 1], [0.25, 0], [1, 0.5]], f"The integers {what}", hint=hint, atol=1e-4)
    hint = "Return None unless data is 2-D."
    expect.equal(normalize_minmax(np.arange(4.0)), None, "The result for a 1-D array", hint=hint)


# %%
def test_original_is_kept(normalize_minmax):
    import numpy as np

    from labkit import expect

    data = np.array([[2.0, 8.0], [4.0, 6.0]])
    expect.array(normalize_minmax(data), "The result", shape=(2, 2))
    hint = (
        "Return a new array. Assigning into `data`, or using -= or /= on it, changes the caller's."
    )
    expect.close(data, [[2, 8], [4, 6]], "After the call, the caller's array", hint=hint)


# %%
# HIDDEN
def test_other_tables(normalize_minmax):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(4)
    for data, hint in [
        (rng.normal(-3, 1, (9, 4)) * [1, 900, 0.02, -1], "Columns may be negative, tiny or huge."),
        (rng.random((3, 3)), "Scale each column by its own minimum and maximum."),
        (rng.integers(-20, 60, (7, 2)), "An array of integers cannot hold fractions."),
    ]:
        expected = (data - np.min(data, axis=0)) / np.ptp(data, axis=0)
        got = expect.array(normalize_minmax(data), "The result")
        # The tolerance allows for a tiny number added to the range, so rounding has its own check.
        hint_to_keep = "Keep every decimal place: do not round, or store in an array of integers."
        expect.that(np.any(got != got.round(10)), "The result is rounded.", hint_to_keep)
        expect.close(got, expected, "The result", hint=hint, atol=1e-4)


# %%
# HIDDEN
def test_other_shapes(normalize_minmax):
    import numpy as np

    from labkit import expect

    data = np.array([[7.0], [-1.0], [1.0]])
    hint = "A 2-D array with one column should give a new 2-D array with one column."
    expect.close(normalize_minmax(data), [[1], [0], [0.25]], "The result", hint=hint, atol=1e-4)
    expect.close(data, [[7], [-1], [1]], "The caller's array", hint=hint)
    for data in (np.arange(2.0), np.arange(12.0).reshape(2, 3, 2)):
        hint = "Return None for fewer than two dimensions, and also for more."
        expect.equal(normalize_minmax(data), None, "The result", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q4a
# points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows two named bars that rise from zero, and the y axis has a label."}

# %% [markdown]
# ### Question 4a: a bar chart
#
# Write `display_bar_chart(positions, counts, names, title_name)`. The first three arguments are lists
# or 1-D arrays of the same length. Bar `i` is upright, is centred at `positions[i]`, has height
# `counts[i]`, and has `names[i]` as its tick label. Use `title_name` as the title, and give the y axis a
# label. Return the Axes.
#
# Look at `ax.bar`, and its `tick_label=` argument.

# %% [raw]
# # BEGIN SOLUTION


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

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_two_bars(display_bar_chart):
    from labkit import drawing, expect

    axes = display_bar_chart([1, 3], [8, 5], ["cats", "birds"], "Pets")
    drawn = drawing.read(axes, "display_bar_chart")
    bars = sorted(drawn.bars)
    hint = "Draw one upright bar for each count."
    expect.close([height for _, _, height in bars], [8, 5], "The bars' heights", hint=hint)
    hint = "Centre each bar at its place in `positions`."
    expect.close([centre for centre, _, _ in bars], [1, 3], "The bars' centres", hint=hint)
    ticks = sorted((round(place, 6), name) for place, name in drawn.xticks if name)
    hint = "Put each name under its bar, as a tick label."
    expect.equal(ticks, [(1, "cats"), (3, "birds")], "The x ticks", hint=hint)
    expect.equal(drawn.title, "Pets", "The title", hint="Use title_name as the title.")


# %%
# HIDDEN
def test_other_bars(display_bar_chart):
    import numpy as np

    from labkit import drawing, expect

    axes = display_bar_chart(np.array([4, 0, 7]), np.array([2, 31, 9]), ["b", "c", "a"], "Three")
    drawn = drawing.read(axes, "display_bar_chart")
    bars = [(centre, height) for centre, _, height in sorted(drawn.bars)]
    hint = "Each bar takes its place from `positions` and its height from `counts`."
    expect.close(bars, [(0, 31), (4, 2), (7, 9)], "The bars", hint=hint)
    ticks = sorted((round(place, 6), name) for place, name in drawn.xticks if name)
    hint = "Put each name from `names` under its own bar."
    expect.equal(ticks, [(0, "c"), (4, "b"), (7, "a")], "The x ticks", hint=hint)
    expect.equal(drawn.title, "Three", "The title", hint="Use title_name as the title.")


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q4b
# points: 4

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_four_features(knn_classifier):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    what = "knn_classifier(cancer, [1, 3, 4, 8], 0.3, 5, 6)"
    got = knn_classifier(breast_cancer(), [1, 3, 4, 8], 0.3, 5, 6)
    matrix = expect.mapping(got, what, ["confusion matrix"])["confusion matrix"]
    matrix = expect.array(matrix, "The confusion matrix", shape=(2, 2))
    hint = "Score the test set alone, and use `size` as its share of the records."
    expect.close(matrix.sum(), 171, f"The number of records that {what} scores", hint=hint)
    mistakes = {
        "That takes benign as positive. Malignant is coded 0.": [[57, 4], [10, 100]],
        "get_metrics takes the actual targets first, then the predictions.": [[100, 4], [10, 57]],
        "Scale each selected column before measuring distances.": [[101, 9], [7, 54]],
        "Use min-max scaling, not standard scores.": [[99, 11], [4, 57]],
        "In this question, scale all the records before you split.": [[101, 9], [4, 57]],
        "That scales the two sets separately. Scale once, before you split.": [[108, 2], [16, 45]],
        "That model has seen the test set. Fit it to the training set alone.": [[104, 6], [3, 58]],
        "That uses the default number of neighbours. Use `k`.": [[102, 8], [5, 56]],
        "That uses every feature. Select the columns in `feature_list`.": [[105, 5], [3, 58]],
        "Do not stratify the split in this lab.": [[98, 9], [6, 58]],
        "Keep the target's own coding: recoding it changes who wins a tie.": [[104, 6], [8, 53]],
    }
    hint = "Follow the five steps in order, use `seed` and `k`, and keep the other defaults."
    expect.close(
        matrix, [[100, 10], [4, 57]], f"The matrix of {what}", mistakes=mistakes, hint=hint
    )


# %%
# HIDDEN
def test_all_the_metrics(knn_classifier, get_metrics):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    got = knn_classifier(breast_cancer(), range(20), 0.4, 2752, 3)
    # The rates come from the student's own get_metrics, so that a slip there costs points once.
    counts = [141, 5, 9, 73]
    own = get_metrics(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts), [1, 0])
    own = expect.mapping(own, "get_metrics", []) | {"confusion matrix": np.reshape(counts, (2, 2))}
    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    hint = "Return the whole of get_metrics for the test set, with malignant as positive."
    for key in [key for key in keys if key in own]:
        found = expect.mapping(got, "The result", [key])[key]
        expect.close(found, expect.array(own[key], key), key, hint=hint)


# %%
# HIDDEN
def test_other_records(knn_classifier):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[::3], bunch.target[::3]
    got = knn_classifier(bunch, [28, 9, 21], 0.5, 0, 2)
    got = expect.mapping(got, "The result", ["confusion matrix"])
    hint = "Take the records from `bunchobject`, use every argument, and keep the other defaults."
    expect.close(got["confusion matrix"], [[34, 25], [6, 30]], "The matrix", hint=hint)


# %%
# HIDDEN
def test_one_feature(knn_classifier):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[1::4], bunch.target[1::4]
    got = expect.mapping(
        knn_classifier(bunch, [26], 0.2, 13, 1), "The result", ["confusion matrix"]
    )
    hint = "The five steps should work for any bunch, even with one feature and one neighbour."
    expect.close(got["confusion matrix"], [[12, 4], [2, 11]], "The matrix", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q5a
# points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The figure shows area against radius, with markers that let the curve be seen."}

# %% [markdown]
# ### Question 5a: a scatter plot
#
# Write `display_scatter(x, y, xlabel, ylabel, title_name)`. Draw the 1-D arrays `x` and `y` as markers,
# with no line joining them (see `ax.scatter`). Use the other three arguments for the axis labels and
# the title. Return the Axes.

# %% [raw]
# # BEGIN SOLUTION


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

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_three_points(display_scatter):
    import numpy as np

    from labkit import drawing, expect

    axes = display_scatter(np.array([1, 2, 3]), np.array([5, 9, 4]), "Age", "Height", "Trees")
    drawn = drawing.read(axes, "display_scatter")
    points = sorted({tuple(point) for group in drawn.points for point in group.tolist()})
    expect.that(points, "The plot has no markers.", "Draw a marker for each record.")
    mistakes = {"The axes are swapped: x goes across, and y goes up.": [(4, 3), (5, 1), (9, 2)]}
    hint = "Draw one marker for each record, and keep each x with its own y."
    expect.close(points, [(1, 5), (2, 9), (3, 4)], "The points", mistakes=mistakes, hint=hint)
    joined = any(set(points) <= set(map(tuple, line)) for line in drawn.lines)
    expect.that(not joined, "A line joins the points.", "Draw markers alone, with no line.")
    expect.equal(drawn.xlabel, "Age", "The x label", hint="Use xlabel for the x axis.")
    expect.equal(drawn.ylabel, "Height", "The y label", hint="Use ylabel for the y axis.")
    expect.equal(drawn.title, "Trees", "The title", hint="Use title_name as the title.")


# %%
# HIDDEN
def test_other_points(display_scatter):
    import numpy as np

    from labkit import drawing, expect

    x, y = np.random.default_rng(5).normal(0, 20, (2, 30))
    expected = sorted(zip(x, y, strict=True))
    drawn = drawing.read(display_scatter(x, y, "Loss", "Gain", "Noise"), "display_scatter")
    points = sorted({tuple(point) for group in drawn.points for point in group.tolist()})
    expect.close(points, expected, "The points", hint="Draw a marker at each pair from x and y.")
    labels = [drawn.xlabel, drawn.ylabel, drawn.title]
    hint = "Take both axis labels and the title from the arguments."
    expect.equal(labels, ["Loss", "Gain", "Noise"], "The labels", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q5b
# points: 4

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_arrays(linear_regression):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    # With this seed the training rows lie on y = 1 + 2x, and the test rows lie off it.
    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[:8], bunch.target[:8]
    bunch.data[:, 2], bunch.data[:, 1] = np.arange(1, 9), [3, 2, 10, 9, 11, 13, 15, 18]
    got = expect.items(linear_regression(bunch, 2, 1, 0.375, 1), "The result", 5)
    x_train, y_train, x_test, y_pred = (expect.array(a, "Each array").ravel() for a in got[:4])
    what = "For a bunch of 8 records with x from 1 to 8, size 0.375 and seed 1,"
    mistakes = {"Take the records from `bunchobject`, not from `cancer`.": 355}
    hint = "Return x_train first, and use `size` as the test set's share of the records."
    expect.close(len(x_train), 5, f"{what} the length of x_train", mistakes=mistakes, hint=hint)
    hint = "Take x from column `x_index`, unscaled, and split it with `seed`."
    expect.close(x_train, [7, 1, 5, 4, 6], f"{what} x_train", hint=hint)
    hint = "Return x_train, y_train, x_test, y_pred: not the order that train_test_split uses."
    expect.close(len(x_test), 3, f"{what} the length of x_test", hint=hint)
    mistakes = {"Do not sort: keep the rows in the order that the split gave them.": [2, 3, 8]}
    expect.close(x_test, [8, 3, 2], f"{what} x_test", mistakes=mistakes, hint=hint)
    hint = "Take y from column `y_index`, unscaled."
    expect.close(y_train, [15, 3, 11, 9, 13], f"{what} y_train", hint=hint)
    mistakes = {"Those are the actual values of y. Return the predictions.": [18, 10, 2]}
    hint = "Fit a line with an intercept to the training set alone, then predict for x_test."
    expect.close(y_pred, [17, 7, 5], f"{what} y_pred", mistakes=mistakes, hint=hint)


# %%
def test_results(linear_regression):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[:8], bunch.target[:8]
    bunch.data[:, 2], bunch.data[:, 1] = np.arange(1, 9), [3, 2, 10, 9, 11, 13, 15, 18]
    got = expect.items(linear_regression(bunch, 2, 1, 0.375, 1), "The result", 5)[4]
    keys = ["coefficients", "intercept", "mean squared error", "r2 score"]
    got = expect.mapping(got, "results", keys)
    hint = "Fit y against x, with an intercept, on the training set alone."
    for key, value in [("coefficients", 2), ("intercept", 1)]:
        expect.close(got[key], value, f"For training rows on y = 1 + 2x, '{key}'", hint=hint)
    what = "For actual values [18, 10, 2] and predictions [17, 7, 5], the"
    on_training = "That scores the training set. Score the test set."
    mistakes = {
        on_training: 0,
        "That is the square root of the mean squared error.": (19 / 3) ** 0.5,
        "That is the sum over the records; the mean was asked for.": 19,
        "Subtracting a column from a 1-D array pairs every value with every other.": 211 / 3,
    }
    hint = "Score the test set with the formula above, and do not round."
    expect.close(got["mean squared error"], 19 / 3, f"{what} MSE", mistakes=mistakes, hint=hint)
    mistakes = {on_training: 1, "r2_score takes the actual values first.": 191 / 248}
    expect.close(got["r2 score"], 109 / 128, f"{what} r2 score", mistakes=mistakes, hint=hint)


# %%
# HIDDEN
def test_other_arrays(linear_regression):
    import numpy as np
    from sklearn.model_selection import train_test_split

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    x_train, x_test, y_train, _ = train_test_split(
        bunch.data[:, 27], bunch.data[:, 0], test_size=0.15, random_state=0
    )
    y_pred = np.polyval(np.polyfit(x_train, y_train, 1), x_test)
    expected = {"x_train": x_train, "y_train": y_train, "x_test": x_test, "y_pred": y_pred}
    got = expect.items(linear_regression(bunch, 27, 0, 0.15, 0), "The result", 5)
    for found, (name, values) in zip(got[:4], expected.items(), strict=True):
        hint = f"Check {name}: it should follow from both indices, `size` and `seed`."
        expect.close(expect.array(found, name).ravel(), values, name, hint=hint)


# %%
# HIDDEN
def test_other_results(linear_regression):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    keys = ["coefficients", "intercept", "mean squared error", "r2 score"]
    for arguments, expected in [
        ((0, 3, 0.4, 2752), [100.167554, -760.520273, 2631.29888, 0.9777254]),
        ((9, 1, 0.9, 4), [26.9701369, 17.545221, 18.517885, -0.0101419401]),
    ]:
        got = expect.items(linear_regression(bunch, *arguments), "The result", 5)[4]
        got = expect.mapping(got, "results", keys)
        for key, value in zip(keys, expected, strict=True):
            hint = f"Check '{key}': fit to the training set, score the test set, and do not round."
            expect.close(got[key], value, key, hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [raw]
# # BEGIN QUESTION
# name: q5c
# points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The predictions have their own colour and do not zigzag, and a legend names both sets."}

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_records_and_predictions(plot_linear_regression):
    import numpy as np

    from labkit import drawing, expect

    x1, y1 = np.array([[1.0], [2.0], [6.0]]), np.array([[4.0], [9.0], [7.0]])
    x2, y2 = np.array([[5.0], [3.0], [4.0]]), np.array([[5.0], [6.0], [8.0]])
    axes = plot_linear_regression(x1, y1, x2, y2, "Age", "Height")
    drawn = drawing.read(axes, "plot_linear_regression")
    markers = {tuple(point) for group in drawn.points for point in group}
    on_lines = {tuple(point) for line in drawn.lines for point in line}
    expect.that(
        {(1, 4), (2, 9), (6, 7)} <= markers,
        "There should be markers at (1, 4), (2, 9) and (6, 7).",
        "Draw the records as markers, with x1 across and y1 up.",
    )
    hint = "Draw the records as markers alone."
    expect.that(not {(1, 4), (2, 9), (6, 7)} <= on_lines, "A line joins the records.", hint)
    expect.that(
        {(5, 5), (3, 6), (4, 8)} <= markers | on_lines,
        "The plot should show the predictions (5, 5), (3, 6) and (4, 8).",
        "Draw every prediction, on the same Axes. Keep each x2 with its own y2.",
    )
    expect.equal(drawn.xlabel, "Age", "The x label", hint="Use x_label for the x axis.")
    expect.equal(drawn.ylabel, "Height", "The y label", hint="Use y_label for the y axis.")


# %%
# HIDDEN
def test_curved_predictions(plot_linear_regression):
    import numpy as np

    from labkit import drawing, expect

    x1, y1, x2, y2 = np.random.default_rng(6).normal(0, 9, (4, 12, 1))
    records, predictions = (set(map(tuple, np.hstack(pair))) for pair in [(x1, y1), (x2, y2)])
    axes = plot_linear_regression(x1, y1, x2, y2, "In", "Out")
    drawn = drawing.read(axes, "plot_linear_regression")
    markers = {tuple(point) for group in drawn.points for point in group}
    on_lines = {tuple(point) for line in drawn.lines for point in line}
    hint = (
        "Draw a marker for each record in x1 and y1, and for nothing but records and predictions."
    )
    expect.that(markers - predictions == records, "The markers are not the records.", hint)
    hint = "Draw every prediction, which may lie on a curve. If you sort x2, move y2 along with it."
    expect.that(predictions <= markers | on_lines, "Some predictions are missing.", hint)
    hint = "Take both axis labels from the arguments."
    expect.equal([drawn.xlabel, drawn.ylabel], ["In", "Out"], "The labels", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q5d
# points: 3
# manual: true
# rubric:
#   - {points: 1, text: "Says no, because R² measures the size of the errors and not their pattern."}
#   - {points: 1, text: "Uses the quartet: the same R² comes from a fair line, a curve or an outlier."}
#   - {points: 1, text: "Points to the curve in our residuals, or to the negative areas that the line predicts."}

# %% [markdown]
# ### Question 5d: is R² enough?
#
# Is a high $R^2$ enough to show that a straight line is the right model? Answer in three or four
# sentences. Use the quartet, and one thing that you can see in the plots of area against radius.

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# No. $R^2$ says how small the errors are beside the spread of $y$, but nothing about their pattern. All
# four of Anscombe's sets have $R^2 = 0.67$, yet a line suits only the first: the second is a curve, and
# in the other two a single point tilts or decides the line. Our line has $R^2 = 0.98$, but its residuals
# form a U: it is too low for small and large nuclei and too high in between, and it even predicts a
# negative area for a radius below about 7.6.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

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
# the result is no longer the least-squares fit. `LinearRegression(tol=0)` keeps everything. A fitted
# model's `rank_` says how many independent combinations it used:

# %% tags=["otter_ignore"]
powers = cancer.data[:, [0]] ** [1, 2, 3, 4]
for model in (LinearRegression(), LinearRegression(tol=0)):
    print(f"{model} uses {model.fit(powers, cancer.data[:, 3]).rank_} of 4")

# %% [raw]
# # BEGIN QUESTION
# name: q6a
# points: 4

# %% [markdown]
# ### Question 6a: fit a polynomial
#
# Write `multiple_linear_regression(bunchobject, x_index, y_index, order, size, seed)`. It is like
# `linear_regression`, and returns the same five things, but it fits the powers of $x$ from 1 to `order`.
#
# - `"coefficients"` holds exactly `order` numbers, $w_1$ first. The intercept is in `"intercept"`.
# - The `x_train` and `x_test` that you return hold **only the first-power column**, so that
#   `plot_linear_regression` can draw them.
#
# Use `LinearRegression(tol=0)`. Plain `LinearRegression()` earns full marks too, though its numbers
# differ at order 4.

# %% [raw]
# # BEGIN SOLUTION


# %%
def multiple_linear_regression(bunchobject, x_index, y_index, order, size, seed):
    # BEGIN SOLUTION
    x, y = bunchobject.data[:, [x_index]], bunchobject.data[:, [y_index]]
    powers = PolynomialFeatures(degree=order, include_bias=False).fit_transform(x)
    x_train, x_test, y_train, y_test = train_test_split(
        powers, y, test_size=size, random_state=seed
    )
    model = LinearRegression(tol=0).fit(x_train, y_train)
    y_pred = model.predict(x_test)
    results = {
        "coefficients": model.coef_,
        "intercept": model.intercept_,
        "mean squared error": mean_squared_error(y_test, y_pred),
        "r2 score": r2_score(y_test, y_pred),
    }
    return x_train[:, [0]], y_train, x_test[:, [0]], y_pred, results
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_arrays(multiple_linear_regression):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    # With this seed the training rows lie on y = 5 - 3x + x**2, and the test rows lie off it.
    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[:8], bunch.target[:8]
    bunch.data[:, 2], bunch.data[:, 1] = np.arange(1, 9), [3, 2, 8, 9, 15, 23, 33, 44]
    got = expect.items(multiple_linear_regression(bunch, 2, 1, 2, 0.375, 1), "The result", 5)
    x_train, y_train, x_test, y_pred = (expect.array(a, "Each array") for a in got[:4])
    what = "For a bunch of 8 records with x from 1 to 8, order 2, size 0.375 and seed 1,"
    for name, x, expected in [("x_train", x_train, [7, 1, 5, 4, 6]), ("x_test", x_test, [8, 3, 2])]:
        hint = "Fit to all the powers, but return only the first-power column."
        expect.that(x.shape[1:] in [(), (1,)], f"{name} has shape {x.shape}.", hint)
        mistakes = {
            "That is the bias column, not the first power.": np.ones(len(expected)),
            "That is the highest power, not the first.": np.square(expected),
        }
        hint = (
            "Split `bunchobject` with `size` and `seed`, and return the arrays as in Question 5b."
        )
        expect.close(x.size, len(expected), f"{what} the length of {name}", hint=hint)
        expect.close(x.ravel(), expected, f"{what} {name}", mistakes=mistakes, hint=hint)
    hint = "Take y from column `y_index`, unscaled."
    expect.close(y_train.ravel(), [33, 3, 15, 9, 23], f"{what} y_train", hint=hint)
    mistakes = {"Those are the actual values of y. Return the predictions.": [44, 8, 2]}
    hint = "Fit every power from 1 to `order`, on the training set alone."
    expect.close(y_pred.ravel(), [45, 5, 3], f"{what} y_pred", mistakes=mistakes, hint=hint)


# %%
def test_results(multiple_linear_regression):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[:8], bunch.target[:8]
    bunch.data[:, 2], bunch.data[:, 1] = np.arange(1, 9), [3, 2, 8, 9, 15, 23, 33, 44]
    got = expect.items(multiple_linear_regression(bunch, 2, 1, 2, 0.375, 1), "The result", 5)[4]
    keys = ["coefficients", "intercept", "mean squared error", "r2 score"]
    got = expect.mapping(got, "results", keys)
    what = "For training rows on y = 5 - 3x + x**2, the"
    mistakes = {
        "The leading 0 belongs to a bias column. Leave that column out.": [0, -3, 1],
        "The first of those is the intercept. Report it apart from the coefficients.": [5, -3, 1],
        "Put the coefficient of the first power first.": [1, -3],
    }
    hint = "Fit every power from 1 to `order`, on the training set alone."
    weights = expect.array(got["coefficients"], "The coefficients").ravel()
    expect.close(weights, [-3, 1], f"{what} coefficients", mistakes=mistakes, hint=hint, atol=1e-7)
    expect.close(got["intercept"], 5, f"{what} intercept", hint="Let the model fit an intercept.")
    what = "For actual values [44, 8, 2] and predictions [45, 5, 3],"
    hint = "Score the test set, with the actual values first, and do not round."
    for key, value in [("mean squared error", 11 / 3), ("r2 score", 1021 / 1032)]:
        expect.close(got[key], value, f"{what} the {key}", hint=hint)


# %%
# HIDDEN
def test_other_orders(multiple_linear_regression):
    import numpy as np
    from sklearn.model_selection import train_test_split

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    # These columns are tame enough that `tol` makes no difference.
    bunch = breast_cancer()
    for x_index, y_index, order, size, seed in [(27, 0, 1, 0.15, 0), (11, 21, 5, 0.6, 8)]:
        x_train, x_test, y_train, y_test = train_test_split(
            bunch.data[:, x_index], bunch.data[:, y_index], test_size=size, random_state=seed
        )
        curve = np.polyfit(x_train, y_train, order)
        y_pred = np.polyval(curve, x_test)
        error = np.mean((y_test - y_pred) ** 2)
        arrays = {"x_train": x_train, "y_train": y_train, "x_test": x_test, "y_pred": y_pred}
        results = {"coefficients": curve[-2::-1], "intercept": curve[-1]}
        results |= {"mean squared error": error, "r2 score": 1 - error / y_test.var()}
        got = multiple_linear_regression(bunch, x_index, y_index, order, size, seed)
        got = expect.items(got, "The result", 5)
        found = expect.mapping(got[4], "results", results) | dict(zip(arrays, got[:4], strict=True))
        for name, values in (arrays | results).items():
            hint = f"Check '{name}' for other orders, columns, sizes and seeds."
            flat = expect.array(found[name], name).ravel()
            expect.close(flat, np.ravel(values), name, hint=hint, rtol=1e-5)


# %%
# HIDDEN
def test_order_four_with_either_tol(multiple_linear_regression):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    keys = ["coefficients", "intercept", "mean squared error", "r2 score"]
    exact = [-128.141031, 15.750251, -0.529187, 0.0079722], [459.72266], [145.644156], [0.998767]
    # The default `tol` drops one direction, or another if a bias column stands for the intercept.
    plain = [0.3523534, 3.780148, -0.0555429, 0.00124767], [-34.782691], [141.624638], [0.998801]
    bias = [-8.947031, 4.719957, -0.0952561, 0.00184221], [-2.420325], [141.504738], [0.998802]
    got = multiple_linear_regression(breast_cancer(), 0, 3, 4, 0.4, 2752)
    got = expect.mapping(expect.items(got, "The result", 5)[4], "results", keys)
    error = expect.number(got["mean squared error"], "The MSE")
    nearest = min(exact, plain, bias, key=lambda fit: abs(fit[2][0] - error))
    for key, values in zip(keys, nearest, strict=True):
        hint = f"Check '{key}' for the powers of an unscaled x, at a high order."
        expect.close(expect.array(got[key], key).ravel(), values, key, hint=hint, rtol=1e-4)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [raw]
# # BEGIN QUESTION
# name: q6b
# points: 2

# %% [markdown]
# ### Question 6b: compare the orders
#
# Use your function to predict mean area (column 3) from mean radius (column 0) at orders 1, 2, 3 and 4,
# each with `size=0.4` and `seed=2752`. Make `order_table`, a DataFrame with one row for each order, from
# 1 to 4, and the columns `"order"`, `"mean squared error"` and `"r2 score"`.
#
# `pd.DataFrame(rows)` makes a table from a list of dicts, one dict for each row.

# %% [raw]
# # BEGIN SOLUTION

# %%
# BEGIN SOLUTION NO PROMPT
rows = []
for order in [1, 2, 3, 4]:
    *arrays, results = multiple_linear_regression(cancer, 0, 3, order, 0.4, 2752)
    rows.append({"order": order} | results)
# END SOLUTION
order_table = pd.DataFrame(rows)[["order", "mean squared error", "r2 score"]]  # SOLUTION

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_layout(order_table):
    from labkit import expect

    table = expect.frame(order_table, "order_table", ["mean squared error", "r2 score"])
    orders = table.get("order", table.index).tolist()
    expect.equal(orders, [1, 2, 3, 4], "The orders", hint="Give one row for each order, 1 to 4.")
    errors = expect.array(table["mean squared error"].tolist(), "The mean squared errors")
    hint = "Fit each row with its own order."
    expect.that(len(set(errors.flat)) == 4, "Two rows have the same error.", hint)


# %%
# HIDDEN
def test_scores(order_table):
    from labkit import expect

    table = expect.frame(order_table, "order_table", ["mean squared error", "r2 score"])
    errors = expect.array(table["mean squared error"], "The mean squared errors", shape=(4,))
    # Each of the three fits that Question 6a accepts at order 4 is right here too.
    last = min(145.6442, 141.6246, 141.5047, key=lambda error: abs(error - errors[3]))
    hint = "Each row needs its own order's test scores, with the columns, size and seed given."
    expect.close(errors, [2631.2989, 128.518, 139.2424, last], "The errors", hint=hint, atol=0.06)
    scores = expect.array(table["r2 score"], "The r2 scores")
    # Orders 2 to 4 differ only in the fourth place, so allow for no more rounding than was done.
    places = next((places for places in (3, 4) if (scores == scores.round(places)).all()), 5)
    expected = 1 - errors / 118129.98
    expect.close(scores, expected, "The r2 scores", hint=hint, atol=0.6 / 10**places)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q6c
# points: 3
# manual: true
# rubric:
#   - {points: 1, text: "Chooses order 2, and cites its test error against order 1."}
#   - {points: 1, text: "Says that orders 3 and 4 add complexity with no gain on the test set."}
#   - {points: 1, text: "Gives the geometric reason: the area of a round shape grows with its radius squared."}

# %% [markdown]
# ### Question 6c: which order?
#
# Which order would you use, and why? Give evidence from your table, against both lower and higher
# orders, and a reason that comes from what the two features measure.

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# Order 2. It cuts the test MSE from about 2,631 to 129. Orders 3 and 4 do slightly worse (139, and 146
# or 142, depending on `tol`), so their extra coefficients only fit noise in the training set. Those
# gaps are small, and another split could reverse them, but among models that do equally well the
# simplest is best. It also makes sense: nuclei are roughly round, a circle's area is $\pi r^2$, and the
# fitted coefficient of $x^2$ is close to $\pi$.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

# %% [raw]
# # BEGIN QUESTION
# name: q6d
# points: 2
# manual: true
# rubric:
#   - {points: 1, text: "Says that a column of ones and the fitted intercept do the same job, so one is redundant."}
#   - {points: 1, text: "Says that the predictions do not change, because the constant is in intercept_."}

# %% [markdown]
# ### Question 6d: a coefficient of zero
#
# A classmate fits order 2 with the default settings of both `PolynomialFeatures` and
# `LinearRegression`. They get three coefficients, and the first is 0. "So my curve passes through the
# origin," they say. Explain where the 0 comes from. Do their predictions differ from yours?

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# The 0 belongs to the bias column. A column of ones can only add a constant to every prediction, and the
# model's fitted intercept already does that, so the column has nothing left to explain. The constant is
# in `intercept_`, which is not 0, so the curve does not pass through the origin. Their other two
# coefficients, their intercept and their predictions are the same as mine.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q7
# points: 4

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_sixteen_features(knn_classifier_full):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    what = "For knn_classifier_full(cancer, range(8, 24), 0.3, 13),"
    got = knn_classifier_full(breast_cancer(), range(8, 24), 0.3, 13)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    valid, test = (
        expect.mapping(got[key], f"'{key}'", ["confusion matrix"])["confusion matrix"]
        for key in ("validation set", "test set")
    )
    sizes = [expect.array(matrix, "The confusion matrix").sum() for matrix in (valid, test)]
    mistakes = {"The first half is the validation set, and the second the test set.": [86, 85]}
    hint = "Hold out a share `size` of the records, then halve what you held out."
    expect.close(sizes, [85, 86], f"{what} the two sets' sizes", mistakes=mistakes, hint=hint)
    mistakes = {
        "If several values of k share the best accuracy, take the smallest.": 16,
        "Choose k on the validation set, not the test set.": 5,
        "Report k itself, not its place in a list.": 10,
        "In this question, scale all the records before you split.": 7,
        "Scale each selected column before measuring distances.": 9,
        "Keep the target's own coding: recoding it changes who wins a tie.": 8,
        "Choose k by accuracy, not by sensitivity.": 2,
    }
    hint = "Follow the five steps in order, and use `seed` in both splits."
    expect.close(got["best k"], 11, f"{what} the best k", mistakes=mistakes, hint=hint)
    mistakes = {"That takes benign as positive. Malignant is coded 0.": [[29, 2], [0, 54]]}
    hint = "Report the metrics of the best k, with the actual targets first."
    what_valid = f"{what} the validation matrix"
    expect.close(valid, [[54, 0], [2, 29]], what_valid, mistakes=mistakes, hint=hint)
    mistakes = {
        "That is the last model that you tried. Test the one with the best k.": [[61, 1], [3, 21]],
        "Fit the chosen model to the training set alone.": [[59, 3], [1, 23]],
    }
    expect.close(test, [[60, 2], [1, 23]], f"{what} the test matrix", mistakes=mistakes, hint=hint)


# %%
# HIDDEN
def test_all_the_metrics(knn_classifier_full, get_metrics):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    got = knn_classifier_full(breast_cancer(), range(20), 0.4, 2752)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    hint = "Follow the five steps in order, and keep the target's own coding."
    expect.close(got["best k"], 4, "The best k", hint=hint)
    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    for part, counts in [("validation set", [71, 2, 2, 39]), ("test set", [69, 4, 1, 40])]:
        own = get_metrics(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts), [1, 0])
        own = expect.mapping(own, "get_metrics", [])
        own["confusion matrix"] = np.reshape(counts, (2, 2))
        hint = f"'{part}' is the whole of get_metrics for the best k, with malignant as positive."
        for key in [key for key in keys if key in own]:
            found = expect.mapping(got[part], part, [key])[key]
            expect.close(found, expect.array(own[key], key), key, hint=hint)


# %%
# HIDDEN
def test_lowest_k(knn_classifier_full):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    # Here k = 1 shares the best accuracy with larger values.
    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[::3], bunch.target[::3]
    got = knn_classifier_full(bunch, [22, 4, 11], 0.3, 21)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    hint = "Use every argument, start at one neighbour, and take the smallest of the best."
    expect.close(got["best k"], 1, "The best k", hint=hint)
    for part, matrix in [("validation set", [[16, 0], [2, 10]]), ("test set", [[20, 1], [1, 7]])]:
        found = expect.mapping(got[part], part, ["confusion matrix"])["confusion matrix"]
        expect.close(found, matrix, part, hint=f"Check '{part}' for other records and arguments.")


# %%
# HIDDEN
def test_highest_k(knn_classifier_full):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    # Here k = 20 beats every smaller value, and k = 21 would beat it.
    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[1::2], bunch.target[1::2]
    got = knn_classifier_full(bunch, [1, 8, 9, 11, 14], 0.6, 107)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    hint = "Use every argument, and try each k from 1 to 20 inclusive, and no others."
    expect.close(got["best k"], 20, "The best k", hint=hint)
    for part, matrix in [("validation set", [[42, 7], [14, 22]]), ("test set", [[48, 7], [7, 24]])]:
        found = expect.mapping(got[part], part, ["confusion matrix"])["confusion matrix"]
        expect.close(found, matrix, part, hint=f"Check '{part}' for other records and arguments.")


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q8a
# points: 3

# %% [markdown]
# ### Question 8a: kNN without the leak
#
# Write `knn_classifier_pipeline(bunchobject, feature_list, size, seed, k)`. Its arguments and its result
# are like those of `knn_classifier`. This time, split the **unscaled** columns. Then fit a pipeline of
# min-max scaling and kNN to the training set, and score it on the test set.

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS


# %%
def test_half_the_records(knn_classifier_pipeline):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[::2], bunch.target[::2]
    what = "For every second tumour, features [1, 13, 14, 16], size 0.3, seed 6 and k = 6,"
    got = knn_classifier_pipeline(bunch, [1, 13, 14, 16], 0.3, 6, 6)
    matrix = expect.mapping(got, "The result", ["confusion matrix"])["confusion matrix"]
    matrix = expect.array(matrix, "The confusion matrix", shape=(2, 2))
    hint = "Score the test set alone, and use `size` as its share of the records in `bunchobject`."
    expect.close(matrix.sum(), 86, f"{what} the number of records scored", hint=hint)
    mistakes = {
        "That still leaks: learn the scale from the training set alone.": [[53, 3], [6, 24]],
        "That gives the test set a scale of its own. Apply the training scale.": [[48, 8], [5, 25]],
        "That does not scale at all. Put a scaler before the classifier.": [[54, 2], [5, 25]],
        "Use min-max scaling, not standard scores.": [[53, 3], [5, 25]],
        "That model has seen the test set. Fit it to the training set alone.": [[55, 1], [3, 27]],
        "That uses the default number of neighbours. Use `k`.": [[54, 2], [14, 16]],
        "That takes benign as positive. Malignant is coded 0.": [[22, 8], [4, 52]],
        "get_metrics takes the actual targets first, then the predictions.": [[52, 8], [4, 22]],
        "Keep the target's own coding: recoding it changes who wins a tie.": [[56, 0], [14, 16]],
        "Do not clip: a test value may land outside 0 to 1.": [[52, 4], [7, 23]],
    }
    hint = "Split first, then fit the pipeline to the training set. Use every argument."
    expect.close(matrix, [[52, 4], [8, 22]], f"{what} the matrix", mistakes=mistakes, hint=hint)


# %%
# HIDDEN
def test_all_the_metrics(knn_classifier_pipeline, get_metrics):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    got = knn_classifier_pipeline(breast_cancer(), range(20), 0.4, 2752, 3)
    counts = [143, 3, 7, 75]
    own = get_metrics(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts), [1, 0])
    own = expect.mapping(own, "get_metrics", []) | {"confusion matrix": np.reshape(counts, (2, 2))}
    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    hint = "Learn the scale from the training set, and return the whole of get_metrics."
    for key in [key for key in keys if key in own]:
        found = expect.mapping(got, "The result", [key])[key]
        expect.close(found, expect.array(own[key], key), key, hint=hint)


# %%
# HIDDEN
def test_small_training_set(knn_classifier_pipeline):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[1::4], bunch.target[1::4]
    got = knn_classifier_pipeline(bunch, [19, 21, 10], 0.7, 9, 2)
    matrix = expect.mapping(got, "The result", ["confusion matrix"])["confusion matrix"]
    mistakes = {"Do not clip: a test value may land outside 0 to 1.": [[33, 25], [5, 37]]}
    hint = "Learn the scale from the training set alone, and use every argument."
    expect.close(matrix, [[33, 25], [6, 36]], "The matrix", mistakes=mistakes, hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [markdown]
# Here are the two classifiers side by side, with the same features, split and $k = 3$.

# %% tags=["otter_ignore"]
if labkit.answered(get_metrics, normalize_minmax, knn_classifier, knn_classifier_pipeline):
    print("Scaled, then split:")
    descriptive.report(knn_classifier(cancer, range(20), 0.40, 2752, 3))
    print("\nSplit, then scaled:")
    descriptive.report(knn_classifier_pipeline(cancer, range(20), 0.40, 2752, 3))

# %% [raw]
# # BEGIN QUESTION
# name: q8b
# points: 3
# manual: true
# rubric:
#   - {points: 1, text: "Names what leaked: the test records helped to set each feature's minimum and maximum."}
#   - {points: 1, text: "Says that a test score should stand for new records, which cannot affect training."}
#   - {points: 1, text: "Says that the rise is a few records on one split, and that a leak can push either way."}

# %% [markdown]
# ### Question 8b: why does it matter?
#
# Leakage is said to make a model look better than it is. Yet here the score *rose* when you removed the
# leak. What exactly leaked? Why is the pipeline the right method, whichever score is higher? And how
# much should we read into this rise?

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# The test records helped to set each feature's minimum and maximum, and so the distances that the model
# used. A test score is meant to tell us how the model will do on future patients, whose measurements
# cannot affect its training. Only the pipeline is tested in that way, so only its score is an honest
# estimate. The rise, from 0.939 to 0.956, is 4 tumours out of 228 on one split. A leak as mild as this
# one can move the score either way by chance, and another seed could reverse it. Stronger leaks, such as
# choosing features with the test labels, can inflate a score badly, so the habit matters.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # END QUESTION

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
