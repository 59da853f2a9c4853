"""Lab 1's cases, with simulated mistakes and other right answers."""

import numpy as np
from sklearn.datasets import load_breast_cancer
from sklearn.utils import Bunch

from autograder.checks import question
from labkit import drawing, expect, same

ACTUAL_ROWS = "Rows are the actual class, and columns the predicted class."
q1a = question("q1a")


@q1a.case(hint="Each row is an actual class, so it counts every animal of that kind.")
def answers_are_possible(cat_matrix, cat_accuracy, cat_sensitivity, cat_false_positive_rate):
    totals = expect.array(cat_matrix, "cat_matrix", shape=(2, 2)).sum(axis=1)
    same(totals, "The row totals of cat_matrix")
    for rate in (cat_accuracy, cat_sensitivity, cat_false_positive_rate):
        share = expect.number(rate, "Each rate")
        hint = "A rate is a share, not a count or a percentage."
        expect.that(0 <= share <= 1, f"The rate {share:g} is not between 0 and 1.", hint)


q1a.value("cat_matrix", hint="The right answers lie on the diagonal that starts at the top left.")
q1a.value("cat_accuracy", hint="Count the right answers of both classes, out of all the animals.")
q1a.value("cat_sensitivity", hint="Cat is the positive class. What share of the cats are found?")
q1a.value("cat_false_positive_rate", hint="What share of the actual negatives does it get wrong?")
q1a.mistake("The negative class comes first, on both axes.", "cat_matrix = np.flip(cat_matrix)")
q1a.mistake(ACTUAL_ROWS, "cat_matrix = np.transpose(cat_matrix)")
q1a.wrong("Cat is the positive", "2 / 4", "3 / 4", "1 / 4", "2 / 4")
q1a.wrong("percentage", "cat_accuracy *= 100")
q1a.right("an array", "cat_matrix = np.array(cat_matrix)")
q1a.right("a table", "cat_matrix = pd.DataFrame(cat_matrix, ['bird', 'cat'], ['bird', 'cat'])")

RATES = ["accuracy", "sensitivity", "false positive rate"]


def counts(got):
    got = expect.mapping(got, "the result", ["confusion matrix", "total records"])
    same(got["confusion matrix"], "the matrix", "Lay the counts out as [[TN, FP], [FN, TP]].")
    same(got["total records"], "the total", "Count each record once.")


def counts_and_rates(got):
    counts(got)
    got = expect.mapping(got, "the result", RATES)
    for key in RATES:
        same(got[key], f"the {key}", f"Check the formula for the {key}, and round to 3 places.")


def guesses(rng, size, labels):
    return rng.choice(labels, size), rng.choice(labels, size), labels


q1b = question("q1b", check=counts_and_rates, hint="Allow for any two labels, and a count of 0.")
ILL = np.array(["well"] * 4 + ["ill"] * 3), np.array(["well"] * 6 + ["ill"]), ["well", "ill"]
q1b.using(check=counts).example(*ILL)
as_lists = q1b.using(lists=["actual_targets", "predicted_targets", "labels"])
as_lists.example([0] * 7 + [1] * 6, [0, 0, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1], [0, 1])
q1b.hidden(guesses, shapes=[(23, [1, 0]), (31, ["bird", "cat"]), (37, [7, -1])])
empty_cells = q1b.hidden(["n", "n", "y"], ["n", "n", "n"], ["n", "y"])
empty_cells.also(["a", "b", "b"], ["a", "a", "a"], ["b", "a"])
empty_cells.also(["y", "n"], ["y", "n"], ["n", "y"])
q1b.mistake("Follow the order of `labels`: the negative one is first.", ", labels=labels", "")
q1b.mistake(ACTUAL_ROWS, "labels=labels)", "labels=labels).T")
q1b.mistake("Round each rate to 3 decimal places.", "round", "", ", 3)", ")")
q1b.mistake("Do not cut digits off: round.", "round(", "int(1000 * ", ", 3)", ") / 1000")
q1b.mistake("Give a share from 0 to 1, not a percentage.", "round(", "round(100 * ")
q1b.mistake(
    "Between two lists, == gives a single True or False. Use the matrix's counts.",
    "(tp + tn) / total",
    "np.mean(actual_targets == predicted_targets)",
)
q1b.mistake("The second label is the positive one.", "(tn, fp), (fn, tp)", "(tp, fn), (fp, tn)")
q1b.mistake("Divide by the actual positives, not the predicted ones.", "(tp + fn)", "(tp + fp)")
q1b.mistake("That is the specificity: the share of negatives that it gets right.", "fp /", "tn /")
q1b.mistake("Divide by the actual negatives, not by all the records.", "(fp + tn)", "total")
q1b.mistake("Divide by the actual negatives, not the predicted positives.", "fp + tn", "fp + tp")
q1b.right("nested lists, and an extra key", ": matrix,", ": matrix.tolist(), 'labels': labels,")
q1b.right("counts as floats", "labels=labels)", "labels=labels).astype(float)")


def table(rng, rows, columns):
    """Columns may be negative, tiny or huge."""
    return rng.normal(-1, 1, (rows, columns)) * [30, -900, 0.02, 1][:columns]


def whole_numbers(rng, *shape):
    return rng.integers(-50, 50, shape)


ONLY_2D = "Return None for fewer than two dimensions, and also for more."
THIN = "A 2-D array may have a single row or a single column."
q2a = question("q2a", hint="Use every value, even negative or outlying ones, and do not round.")
summary = q2a.example([[9.0, 20], [1, 10], [5, 70], [3, 40]], hint="Use np.percentile by column.")
summary.also([0.0, 1, 2, 3], hint="Return None unless x is 2-D.")
q2a.hidden(table, shapes=[(14, 4), (3, 3)]).also(whole_numbers, shapes=[(8, 3)])
odd_shapes = q2a.hidden(whole_numbers, shapes=[(1, 2), (3, 1)], hint=THIN)
odd_shapes.also(whole_numbers, shapes=[2, (2, 3, 2)], hint=ONLY_2D)
q2a.mistake("That pools all the columns. Summarise each one separately.", "(column,", "(x,")
q2a.mistake("Summarise each column separately, not the whole array.", "x.T", "[x]")
q2a.mistake("Summarise each column separately, not each row.", "x.T", "x")
q2a.mistake("np.percentile takes percentages, not shares.", "25, 50, 75", "0.25, 50, 0.75")
q2a.mistake("That is another convention. Use numpy's default.", "100]", "100], method='midpoint'")
q2a.mistake("Take the median, not the mean.", "strict=True)", "strict=True), median=column.mean()")
q2a.mistake("Put even one dict in a list.", "return summaries if summaries[1:] else summaries[0]")
q2a.mistake(THIN, "!= 2", "!= 2 or x.shape[1] < 2")
q2a.wrong("also for more", "!= 2", "< 2")
q2a.right("a tuple", "return tuple(summaries)")
q2a.right("pandas", "return pd.DataFrame(x).describe()[3:].set_axis(keys).T.to_dict('records')")

TITLE = "Use title_name as the title."


def named_ticks(drawn):
    """A blank tick, such as one that pads the axis, names nothing."""
    return sorted((round(place, 6), name) for place, name in drawn.xticks if name.strip())


def check_boxes(display_box_plot, data, names, title):
    drawn = drawing.read(display_box_plot(data.copy(), list(names), title), "display_box_plot")
    ticks = named_ticks(drawn)
    hint = "Draw an upright box for each column, and put its name under it."
    expect.equal([name for _, name in ticks], names, "The x tick labels", hint=hint)
    for (place, name), column in zip(ticks, data.T, strict=True):
        quartiles = np.percentile(column, [25, 50, 75]).tolist()
        levels = {y for line in drawn.lines for x, y in line if abs(x - place) < 0.5}
        reason = f"Above the name '{name}' there should be a box with lines at {quartiles}."
        hint = "Draw an unscaled box for each column. If you set ticks, boxes start at 1, not 0."
        expect.that(set(quartiles) <= levels, reason, hint)
    heights = {y for group in drawn.points + drawn.lines for _, y in group}
    expect.that(data.max() in heights, "The highest value is missing.", "Do not hide the outliers.")
    same(drawn.title, "The title", TITLE)
    expect.that(drawn.ylabel.strip(), "The y axis has no label.", "Give the y axis a label.")


q2b = question("q2b")


@q2b.case()
def two_boxes(display_box_plot):
    data = np.array([[1.0, 30], [2, 10], [4, 50], [7, 20], [9, 45]])
    check_boxes(display_box_plot, data, ["low", "high"], "Two")


@q2b.case(hidden=True)
def boxes_with_an_outlier(display_box_plot):
    for names in (["d", "a", "c", "b"], ["only"]):
        data = whole_numbers(np.random.default_rng(2), 9, len(names))
        data[0, -1] = 900
        check_boxes(display_box_plot, data, names, names[0] * 2)


q2b.wrong("name under it", ", tick_labels=names", "")
q2b.wrong("for each column", "boxplot(data", "boxplot([data.ravel()] * len(names)")
q2b.wrong("start at 1", "ax.set_xticks(range(len(names)), names)\nreturn ax")
q2b.wrong("return ax", "return fig")
q2b.wrong("outliers", "=names", "=names, showfliers=False")
q2b.right("blank ticks", 'ax.set_xticks(range(len(names) + 2), ["", *names, ""])\nreturn ax')
q2b.right("filled, from zero", "=names", "=names, positions=range(len(names)), patch_artist=True")
q2b.right("the y label on the figure", 'ax.set(ylabel="Value", ', "fig.supylabel('Value'); ax.set(")


def histogram(axes):
    drawn = drawing.read(axes, "display_histogram")
    same(len(drawn.bars), "the number of bars", "Use `bins` as the number of bins, and draw bars.")
    centres, _, heights = np.transpose(sorted(drawn.bars))
    same(centres, "the bars' centres", "Draw upright, equal bins from the minimum to the maximum.")
    same(heights, "the bars' heights", "Each bar is as high as the number of values in its bin.")
    same(drawn.xlabel, "the x label", "Use xlabel for the x axis.")
    same(drawn.title, "the title", TITLE)
    expect.that(drawn.ylabel.strip(), "the y axis has no label.", "Give the y axis a label.")


def errors_to_count(rng, size, bins):
    return rng.normal(-2, 5, size), bins, "Error", "Noise"


q2c = question("q2c", check=histogram)
q2c.example([0, 1, 1.5, 3, 5, 6], 3, "Length", "Six")
q2c.hidden(errors_to_count, shapes=[(40, 7)])
q2c.mistake("Those heights are densities. Draw counts.", "=bins", "=bins, density=True")
q2c.wrong("number of bins", ", bins=bins", "")
q2c.wrong("equal bins", "=bins", "=bins, range=(0, values.max())")
q2c.right("pandas", "ax.hist(values,", "pd.Series(values).plot.hist(ax=ax,")
q2c.right("one filled outline", "=bins", "=bins, histtype='stepfilled'")
q2c.right("the middle half shaded", "ax.axvspan(*np.percentile(values, [25, 75]))\nreturn ax")


def unrounded(got):
    """The tolerance allows for a tiny number added to the range, so it would let rounding pass."""
    scaled = expect.array(got, "the result")
    hint = "Keep every decimal place: do not round, or store in an array of integers."
    expect.that(np.any(scaled != scaled.round(10)), "the result is rounded.", hint)
    same(scaled, "the result")


q3 = question("q3", atol=1e-4, hint="Take away each column's minimum, then divide by its range.")
scaling = q3.example([[1.0, 30], [2, 10], [5, 20]])
scaling.also([[1, 30], [2, 10], [5, 20]], hint="An array of integers cannot hold fractions.")
scaling.also([0.0, 1, 2, 3], hint="Return None unless data is 2-D.")


@q3.case(hint="Return a new array. Assigning into `data`, or -= or /= on it, changes the caller's.")
def original_is_kept(normalize_minmax):
    data = np.array([[2.0, 8], [4, 6]])
    expect.array(normalize_minmax(data), "The result", shape=(2, 2))
    same(data, "After the call, the caller's array")


q3.using(check=unrounded).hidden(table, shapes=[(9, 4)]).also(whole_numbers, shapes=[(4, 4)])
one_column = q3.using(keeps_inputs=True).hidden(table, shapes=[(3, 1)], hint="Keep one column 2-D.")
one_column.also(whole_numbers, shapes=[2, (2, 3, 2)], hint=ONLY_2D)
q3.mistake("Each column has its own minimum and maximum, not the whole array's.", "axis=0", "")
q3.mistake("That scales each row. Scale each column.", "axis=0", "axis=1, keepdims=True")
q3.mistake("That divides by the maximum. Divide by the range.", "(highest - lowest)", "highest")
q3.wrong("new array", "data[:] = (data - lowest) / (highest - lowest)\nreturn data")
q3.wrong("integers", "return ((data - lowest) / (highest - lowest)).astype(data.dtype)")
q3.wrong("Return None", "!= 2", "> 2")
q3.wrong("do not round", "return np.round((data - lowest) / (highest - lowest), 6)")
q3.right("a tiny number added to the range", "highest - lowest", "highest - lowest + 1e-6")
q3.right("scikit-learn's, in float32", "return np.float32(MinMaxScaler().fit_transform(data))")


def bar_chart(axes):
    drawn = drawing.read(axes, "display_bar_chart")
    bars = sorted(drawn.bars)
    same([centre for centre, _, _ in bars], "the centres", "Centre upright bars at `positions`.")
    same([height for _, _, height in bars], "the heights", "Take each bar's height from `counts`.")
    ticks = ", ".join(f"{name} at {place:g}" for place, name in named_ticks(drawn))
    same(ticks, "the x ticks", "Put each name under its own bar, as a tick label.")
    same(drawn.title, "the title", TITLE)


q4a = question("q4a", check=bar_chart)
q4a.using(lists=["positions", "counts"]).example([1, 3], [8, 5], ["cats", "birds"], "Pets")
q4a.hidden([4, 0, 7], [2, 31, 9], ["b", "c", "a"], "Three")
q4a.wrong("`positions`", "bar(positions", "bar(names")
q4a.wrong("tick label", ", tick_label=names", "")
q4a.wrong("title_name", "=title_name", "='Pets'")
q4a.wrong("return ax", "return None")
q4a.right("pyplot", "ax.bar(", "plt.bar(", ", tick_label=names)", "); plt.xticks(positions, names)")
q4a.right("narrow bars", "=names", "=names, width=0.3")

# The lesson has this name too, so a student can repeat a public call.
cancer = load_breast_cancer()


def tumours(rows):
    return Bunch(**{**cancer, "data": cancer.data[rows], "target": cancer.target[rows]})


def some_tumours(rng, count, *other_arguments):
    """For kNN, no two neighbours may tie. tests/labs/test_knn_regression.py checks each case."""
    return tumours(rng.choice(len(cancer.target), count, replace=False)), *other_arguments


def matrix_in(metrics, what="the result"):
    matrix = expect.mapping(metrics, what, ["confusion matrix"])["confusion matrix"]
    return expect.array(matrix, "the confusion matrix", shape=(2, 2))


def scored_matrix(got):
    hint = "Score the test set alone, and use `size` as its share of the records in `bunchobject`."
    same(matrix_in(got).sum(), "the number of records scored", hint)
    same(matrix_in(got), "the confusion matrix")


def check_metrics(got, get_metrics):
    """The student's own get_metrics is the yardstick, so that a slip in it costs points once."""
    cells = matrix_in(got).astype(int).ravel()
    own = get_metrics(np.repeat([1, 1, 0, 0], cells), np.repeat([1, 0, 1, 0], cells), [1, 0])
    own = expect.mapping(own, "get_metrics", [])
    hint = "Return the whole of get_metrics, with malignant as positive."
    for key in ["total records", *RATES]:
        if key in own:
            expect.that(key in got, f"There is no {key!r}.", hint)
            expect.close(got[key], expect.array(own[key], key), key, hint=hint)


EVERY_ARGUMENT = "Follow the steps in order, use every argument, `seed` too, and keep the defaults."
MIN_MAX = "Use min-max scaling, not standard scores."
q4b = question("q4b", check=scored_matrix, lists=["feature_list"], hint=EVERY_ARGUMENT)
q4b.example(cancer, [1, 3, 4, 8], 0.3, 5, 6)
q4b.hidden(some_tumours, shapes=[(160, [28, 9, 21], 0.5, 0, 2)])
q4b.hidden(some_tumours, shapes=[(100, [26], 0.45, 13, 1)])


@q4b.case(hidden=True)
def knn_metrics(knn_classifier, get_metrics):
    got = knn_classifier(cancer, range(20), 0.4, 2752, 3)
    scored_matrix(got)
    check_metrics(got, get_metrics)


q4b.mistake(MIN_MAX, "scaled,", "(scaled - scaled.mean(axis=0)) / scaled.std(axis=0),")
APART = "(x_train", "(normalize_minmax(x_train)", "(x_test", "(normalize_minmax(x_test)"
q4b.mistake("That scales the two sets separately. Scale once, before you split.", *APART)
q4b.mistake("That uses every feature. Select those in `feature_list`.", "[:, feature_list]", "")
q4b.mistake("Select the listed columns, not the first few.", "feature_list]", ":len(feature_list)]")
q4b.mistake("Do not stratify the split in this lab.", "=seed", "=seed, stratify=bunchobject.target")
q4b.wrong("`seed`", "=seed", "=2752")
q4b.wrong("every argument", "=seed", "=seed or 2752")
q4b.wrong("`bunchobject`", "bunchobject.", "cancer.")
MATRIX = "confusion_matrix(y_test, model.predict(x_test), labels=[1, 0])"
q4b.wrong("the whole of get_metrics", f"return {{'confusion matrix': {MATRIX}}}")
q4b.right("a DataFrame", "scaled,", "pd.DataFrame(scaled),")


def pairs_in(groups):
    return {tuple(pair) for group in groups for pair in group.tolist()}


def scatter(axes):
    drawn = drawing.read(axes, "display_scatter")
    markers = pairs_in(drawn.points)
    expect.that(markers, "the plot has no markers.", "Draw a marker for each record.")
    same(sorted(markers), "the points", "Draw one marker for each x, with its own y.")
    is_joined = any(markers <= pairs_in([line]) for line in drawn.lines)
    expect.that(not is_joined, "a line joins the points.", "Draw markers alone, with no line.")
    same(drawn.xlabel, "the x label", "Use xlabel for the x axis.")
    same(drawn.ylabel, "the y label", "Use ylabel for the y axis.")
    same(drawn.title, "the title", TITLE)


def cloud(rng, size):
    return rng.normal(0, 20, size), rng.normal(0, 20, size), "Loss", "Gain", "Noise"


q5a = question("q5a", check=scatter)
q5a.example([1, 2, 3], [5, 9, 4], "Age", "Height", "Trees")
q5a.hidden(cloud, shapes=[12])
q5a.mistake("The axes are swapped: x goes across, and y goes up.", "(x, y, m", "(y, x, m")
q5a.wrong("no line", "ax.scatter", "ax.plot")
q5a.wrong("xlabel", "xlabel=xlabel, ylabel=ylabel", "xlabel=ylabel, ylabel=xlabel")
q5a.right("a line of no width", "ax.scatter(x, y,", "ax.plot(x, y, linewidth=0,")
q5a.right("pandas", "ax.scatter(x, y,", "pd.DataFrame({'x': x, 'y': y}).plot.scatter(0, 1, ax=ax,")


def fit_arrays(got):
    arrays = [expect.array(part, "each array") for part in expect.items(got, "the result", 5)[:4]]
    hint = "Each array has one column. Of a polynomial, return only the first-power column."
    expect.that(all(a.shape[1:] in [(), (1,)] for a in arrays), "an array is too wide.", hint)
    x_train, y_train, x_test, y_pred = (array.ravel() for array in arrays)
    same(len(x_train), "the length of x_train", "Return x_train first. Hold out a share `size`.")
    same(x_train, "x_train", "Take x from column `x_index`, unscaled, and split it with `seed`.")
    same(x_test, "x_test", "Return x_train, y_train, x_test, y_pred: not the order of the split.")
    same(y_train, "y_train", "Take y from column `y_index`, unscaled.")
    same(y_pred, "y_pred", "Fit the training set alone, with an intercept. Predict for x_test.")


def fit_results(got):
    keys = ["coefficients", "intercept", "mean squared error", "r2 score"]
    results = expect.mapping(expect.items(got, "the result", 5)[4], "results", keys)
    for key in keys:
        hint = f"Check '{key}': fit the training set alone, score the test set, and do not round."
        same(expect.array(results[key], key).squeeze(), f"the {key}", hint)


ON_TRAINING = "That scores the training set. Score the test set."
MSE, R2 = "mean_squared_error(y_test, y_pred)", "r2_score(y_test, y_pred)"
first_eight_tumours = tumours(np.arange(8))
q5b = question("q5b")
q5b.using(check=fit_arrays).example(first_eight_tumours, 1, 2, 0.375, 1)
q5b.using(check=fit_results).example(cancer, 7, 2, 0.3, 5)
q5b.using(check=fit_arrays).hidden(some_tumours, shapes=[(20, 27, 0, 0.15, 0)])
q5b.using(check=fit_results).hidden(some_tumours, shapes=[(30, 0, 3, 0.4, 7), (50, 9, 1, 0.9, 4)])
q5b.mistake("Take the records from `bunchobject`, not from `cancer`.", "bunchobject.", "cancer.")
q5b.mistake("Do not sort the split's rows.", "x_test, y_pred", "np.sort(x_test, axis=0), y_pred")
q5b.mistake(ON_TRAINING, MSE, "mean_squared_error(y_train, model.predict(x_train))")
q5b.mistake(ON_TRAINING, R2, "model.score(x_train, y_train)")
q5b.mistake("That is the square root of the mean squared error.", MSE, f"{MSE} ** 0.5")
q5b.mistake("That is the sum over records; the mean was asked for.", MSE, f"{MSE} * len(y_test)")
PAIRED = "Subtracting a column from a 1-D array pairs every value with every other."
q5b.mistake(PAIRED, MSE, "np.mean((y_test.ravel() - y_pred) ** 2)")
q5b.mistake("r2_score takes the actual values first.", R2, "r2_score(y_pred, y_test)")
q5b.wrong("not the order", "return x_train, x_test, y_train, y_pred, results")
q5b.wrong("training set alone", "fit(x_train, y_train)", "fit(x, y)")
q5b.right("DataFrames", "split(x, y,", "split(pd.DataFrame(x), pd.DataFrame(y),")


def check_fit_plot(plot_linear_regression, records, predictions, x_label, y_label):
    columns = [*np.hsplit(records.copy(), 2), *np.hsplit(predictions.copy(), 2)]
    axes = plot_linear_regression(*columns, x_label, y_label)
    drawn = drawing.read(axes, "plot_linear_regression")
    markers, on_lines = pairs_in(drawn.points), pairs_in(drawn.lines)
    actual, predicted = pairs_in([records]), pairs_in([predictions])
    reason = f"There should be markers at {records.tolist()}."
    expect.that(actual <= markers, reason, "Draw the records as markers, x1 across and y1 up.")
    expect.that(not actual <= on_lines, "A line joins the records.", "Draw them as markers alone.")
    reason = f"The plot should show the predictions {predictions.tolist()}."
    hint = "Draw every prediction, on the same Axes. If you sort x2, move y2 along with it."
    expect.that(predicted <= markers | on_lines, reason, hint)
    hint = "Draw markers for nothing but the records and the predictions."
    expect.that(markers <= actual | predicted, "There are other markers.", hint)
    same(drawn.xlabel, "The x label", "Use x_label for the x axis.")
    same(drawn.ylabel, "The y label", "Use y_label for the y axis.")


q5c = question("q5c")


@q5c.case()
def three_of_each(plot_linear_regression):
    records, predictions = np.array([[[1.0, 4], [2, 9], [6, 7]], [[5, 5], [3, 6], [4, 8]]])
    check_fit_plot(plot_linear_regression, records, predictions, "Age", "Height")


@q5c.case(hidden=True)
def random_points(plot_linear_regression):
    records, predictions = np.random.default_rng(6).normal(0, 9, (2, 12, 2))
    check_fit_plot(plot_linear_regression, records, predictions, "In", "Out")


q5c.wrong("Draw every prediction", "scatter(x2, y2", "scatter([], []")
q5c.wrong("records as markers", 'scatter(x1, y1, marker="."', "plot(x1, y1")
q5c.wrong("markers alone", "scatter(x1", "plot(x1")
q5c.wrong("move y2", "scatter(x2", "plot(np.sort(x2, axis=0)")
q5c.wrong("x_label", "=x_label", "='mean radius'")
q5c.right("a line", 'scatter(x2, y2, marker="+"', "plot(x2, y2, color='red'")
q5c.right("markers from plot", "scatter(x1, y1", "plot(x1, y1, linestyle=''")

OTHER_FITS = [(20, 27, 0, 1, 0.15, 0), (60, 11, 21, 5, 0.6, 8)]
q6a = question("q6a", rtol=1e-5, atol=1e-7)
q6a.using(check=fit_arrays).example(first_eight_tumours, 1, 2, 2, 0.375, 1, points=1)
q6a.using(check=fit_results).example(cancer, 7, 2, 2, 0.3, 5, points=1)
q6a.using(check=fit_arrays).hidden(some_tumours, shapes=OTHER_FITS, points=0.5)
q6a.using(check=fit_results).hidden(some_tumours, shapes=OTHER_FITS, points=0.5)
# The lesson's own fit, where `tol` matters.
q6a.using(check=fit_results, rtol=1e-4).hidden(cancer, 0, 3, 4, 0.4, 2752)
DEFAULT_TOL = "exact_linear_regression()", "LinearRegression()"
WITH_BIAS = "include_bias=False", "include_bias=True", *DEFAULT_TOL
BIAS_IN_COEF = *WITH_BIAS, "[:, [0]]", "[:, [1]]"
NO_INTERCEPT = *BIAS_IN_COEF, "Regression()", "Regression(fit_intercept=False)"
q6a.mistake("That is the bias column, not the first power.", *WITH_BIAS, "coef_", "coef_[0, 1:]")
q6a.mistake("That is the highest power, not the first.", "[:, [0]]", "[:, [-1]]")
q6a.mistake("The leading 0 belongs to a bias column. Leave that column out.", *BIAS_IN_COEF)
q6a.mistake("The first coefficient is the intercept. Report it apart.", *NO_INTERCEPT)
q6a.mistake("Put the coefficient of the first power first.", "coef_", "coef_[0, ::-1]")
q6a.mistake("That always fits order 2. Allow for other orders.", "=order", "=2")
ONE_POWER = "fit(x_train", "fit(x_train[:, -1:]", "predict(x_test", "predict(x_test[:, -1:]"
q6a.mistake("Fit every power from 1 to `order`, not only the highest.", *ONE_POWER)
q6a.wrong("only the first-power", "[:, [0]]", "")
q6a.alternative("the default tol", *DEFAULT_TOL)
SPLIT_COEF = "coef_", "coef_[0, 1:]", "intercept_", "coef_[0, 0]"
q6a.alternative("a bias column for the intercept", *NO_INTERCEPT, *SPLIT_COEF)

for fit in (q5b, q6a):
    fit.mistake("Those are the actual values. Return the predictions.", "y_pred, r", "y_test, r")
    fit.wrong("`size`", "=size", "=0.4")
    fit.right("a 1-D y", "[y_index]", "y_index")

SCORES = ["mean squared error", "r2 score"]
q6b = question("q6b", hint="Fit each row with its own order, and the columns, size and seed given.")


@q6b.case(points=0)
def layout(order_table):
    found = expect.frame(order_table, "order_table", SCORES)
    same(found.get("order", found.index), "The orders", "Give one row for each order, 1 to 4.")
    errors = expect.array(found["mean squared error"].tolist(), "The mean squared errors")
    expect.that(len(np.unique(errors)) == len(errors), "Two rows have the same error.")


@q6b.case(hidden=True)
def errors_by_order(order_table):
    same(expect.frame(order_table, "order_table", SCORES)["mean squared error"], "MSE", atol=0.06)


@q6b.case(hidden=True)
def scores_by_order(order_table):
    scores = expect.array(expect.frame(order_table, "order_table", SCORES)["r2 score"], "r2 score")
    # Orders 2 to 4 differ only in the fourth place, so allow for no more rounding than was done.
    places = next((places for places in (3, 4) if np.all(scores == scores.round(places))), 5)
    same(scores, "The r2 scores", atol=0.6 / 10**places)


# Each fit that q6a accepts at order 4 is right here too.
REFIT = """
x, y = cancer.data[:, [0]] ** range(5), cancer.data[:, 3]
x_train, x_test, y_train, y_test = train_test_split(x, y, test_size=0.4, random_state=2752)
y_pred = LinearRegression({}).fit(x_train, y_train).predict(x_test)
order_table.loc[3] = 4, mean_squared_error(y_test, y_pred), r2_score(y_test, y_pred)
"""
q6b.alternative("the default tol", REFIT.format(""))
q6b.alternative("a bias column for the intercept", REFIT.format("fit_intercept=False"))
q6b.right("orders as the index, rounded", "order_table = order_table.set_index('order').round(3)")
q6b.wrong("1 to 4", "3, 4]", "3]")
q6b.wrong("its own order", "3, order,", "3, 4,")
q6b.wrong("columns, size and seed", "0, 3,", "3, 0,")
q6b.wrong("its own order", "order_table.loc[2:, 'r2 score'] = order_table.loc[1, 'r2 score']")

SETS = ["validation set", "test set"]


def chosen_k(got):
    got = expect.mapping(got, "the result", ["best k", *SETS])
    matrices = {name: matrix_in(got[name], repr(name)) for name in SETS}
    sizes = [matrix.sum() for matrix in matrices.values()]
    same(sizes, "the two sets' sizes", "Hold out a share `size` of the records, then halve it.")
    hint = "Use `seed` in both splits, try k from 1 to 20 inclusive, and take the smallest best."
    same(got["best k"], "the best k", hint)
    for name, matrix in matrices.items():
        same(matrix, f"the {name}'s matrix", "Score the best k, with the actual targets first.")


q7 = question("q7", check=chosen_k, lists=["feature_list"], hint=EVERY_ARGUMENT)
q7.example(cancer, range(8, 24), 0.3, 13, points=1)
# Picked, not drawn, so that k = 20 beats every smaller value and k = 21 would beat it.
odd_rows = tumours(slice(1, None, 2))
q7.hidden(odd_rows, [1, 8, 9, 11, 14], 0.6, 107)


@q7.case(hidden=True)
def one_neighbour_ties_for_best(knn_classifier_full, get_metrics):
    got = knn_classifier_full(tumours(np.arange(0, len(cancer.target), 3)), [22, 4, 11], 0.3, 21)
    chosen_k(got)
    for name in SETS:
        check_metrics(got[name], get_metrics)


BEST, RIGHT = "np.argmax(accuracies)", "(x_valid) == y_valid"
HALVES = "x_valid, x_test, y_valid, y_test", "x_test, x_valid, y_test, y_valid"
q7.mistake("The first half is the validation set, and the second the test set.", *HALVES)
q7.mistake("Of equally good k, take the smallest.", BEST, "-1 - np.argmax(accuracies[::-1])")
q7.mistake("Choose k on the validation set, not the test set.", RIGHT, "(x_test) == y_test")
q7.mistake("Choose k by accuracy, not by sensitivity.", RIGHT, "(x_valid[y_valid == 0]) == 0")
q7.mistake("Report k itself, not its place in a list.", "best.n_neighbors", BEST)
q7.mistake("That tests the last model, not the best one.", "y_test, best", "y_test, models[-1]")
REFITTED = "y_test, best.fit(np.vstack([x_train, x_valid]), np.hstack([y_train, y_valid]))"
q7.mistake("Fit the chosen model to the training set alone.", "y_test, best", REFITTED)
q7.mistake("That stops at 19. Try each k from 1 to 20 inclusive.", "range(1, 21)", "range(1, 20)")
q7.right("the model's own score", "np.mean(model.predict(x_valid) == ", "model.score(x_valid, ")

every_second_tumour = tumours(slice(0, None, 2))
SPLIT_FIRST = "Split first, then fit the pipeline to the training set. Use every argument."
q8a = question("q8a", check=scored_matrix, lists=["feature_list"], hint=SPLIT_FIRST)
q8a.example(every_second_tumour, [1, 13, 14, 16], 0.3, 6, 6)
q8a.hidden(some_tumours, shapes=[(140, [19, 21, 10], 0.8, 9, 2)])


@q8a.case(hidden=True)
def pipeline_metrics(knn_classifier_pipeline, get_metrics):
    got = knn_classifier_pipeline(every_second_tumour, range(9, 20), 0.6, 0, 3)
    scored_matrix(got)
    check_metrics(got, get_metrics)


NO_SCALER, COLUMNS = ("MinMaxScaler(), ", ""), "bunchobject.data[:, feature_list]"
LEAKS = "That still leaks: learn the scale from the training set alone."
q8a.mistake(LEAKS, *NO_SCALER, COLUMNS, f"normalize_minmax({COLUMNS})")
q8a.mistake("Give the test set the training scale, not a scale of its own.", *NO_SCALER, *APART)
q8a.mistake("That does not scale at all. Put a scaler before the classifier.", *NO_SCALER)
q8a.mistake(MIN_MAX, "from sklearn.preprocessing import StandardScaler as MinMaxScaler")
q8a.mistake("Do not clip: a test value may land outside 0 to 1.", "Scaler()", "Scaler(clip=True)")
q8a.wrong("every argument", "=k)", "=3)")
q8a.right("lists", "return get_metrics(list(y_test), list(pipeline.predict(x_test)), [1, 0])")

# The kNN questions share most of their steps, and so these mistakes.
RECODED = "bunchobject.target", "1 - bunchobject.target", "[1, 0]", "[0, 1]"
SWAPPED = "metrics(y_test, ", "metrics(", "(x_test), ", "(x_test), y_test, "
ALL_ROWS = "(x_train, y_train)", "(np.vstack([x_train, x_test]), np.hstack([y_train, y_test]))"
TRAINING = "train_test_split(scaled, test_size=size, random_state=seed)[0]"
SCALED_LATE = "scaled,", f"MinMaxScaler().fit({TRAINING}).transform(scaled),"
for knn in (q4b, q7):
    knn.mistake("In this question, scale all the records before you split.", *SCALED_LATE)
    knn.mistake("Scale each selected column before measuring distances.", "normalize_minmax", "")
for knn in (q4b, q8a):
    knn.mistake("That model has seen the test set. Fit it to the training set alone.", *ALL_ROWS)
    knn.mistake("That uses the default number of neighbours. Use `k`.", "n_neighbors=k", "")
for knn in (q4b, q7, q8a):
    knn.mistake("That takes benign as positive. Malignant is coded 0.", "[1, 0]", "[0, 1]")
    knn.mistake("Keep the target's own coding: recoding it changes who wins a tie.", *RECODED)
    knn.mistake("get_metrics takes the actual targets first, then the predictions.", *SWAPPED)
    knn.wrong("`size`", "=size", "=0.4")
    knn.right("another search method", "=k)", "=k, algorithm='ball_tree')")
