"""Lab 4's cases, with simulated mistakes and other right answers."""

import numpy as np

from autograder.checks import question
from labkit import drawing, expect, same

# Part 1. Where the loss comes from


def coin_and_flips(rng, heads, tails):
    return rng.uniform(0.1, 0.9), rng.permutation([1] * heads + [0] * tails)


ANY_FLIPS = "Use the p and the flips passed in, which may be all heads or all tails. Do not round."
# A long sequence has a tiny likelihood, so only a relative tolerance means anything.
q1a = question("q1a", atol=0)
q1a.example(0.2, [1, 0, 1], hint="Multiply together one probability for each flip passed in.")
q1a.hidden(coin_and_flips, shapes=[(3, 6), (1, 0), (0, 4), (19, 12)], hint=ANY_FLIPS)
q1a.mistake("Heads and tails are swapped: p is the chance of a 1.", "return", "p = 1 - p; return")
q1a.mistake(
    "That counts every order of the flips. Only this order was asked for.",
    "from scipy.stats import binom\nreturn binom.pmf(flips.sum(), len(flips), p)",
)
q1a.mistake("Multiply the probabilities of the flips; do not add them.", "np.prod", "np.sum")
q1a.mistake("That is the log of the likelihood.", "return np.log(np.where(flips, p, 1 - p)).sum()")
q1a.mistake("The tails have a probability too.", "return np.prod(p**flips)")
q1a.mistake("Count the flips that are passed in, not the lesson's.", "return p**4 * (1 - p) ** 6")
q1a.right("counts the heads", "return p ** sum(flips) * (1 - p) ** sum(flips == 0)")
q1a.right("by logarithms", "return np.exp(sum(np.log(p if flip else 1 - p) for flip in flips))")

# Part 2. Gradient descent


def labelled_rows(rng, n, d):
    X = np.column_stack([np.ones(n), rng.normal(size=(n, d - 1))])
    return rng.normal(size=d), X, np.arange(n) % 2


ANY_SHAPE = "Weight each row's features by its error, for any theta and X, even one row or column."
q2a = question("q2a", hint="For each column, average error times feature over the rows passed in.")
q2a.example([0.0, 0], [[1.0, 2], [1, 4], [1, 6]], [0, 1, 1])
any_rows = q2a.hidden(labelled_rows, shapes=[(9, 2), (4, 4), (1, 3), (6, 1)], hint=ANY_SHAPE)
any_rows.also([0.4, -0.7], [[1, 3], [1, -4], [1, 0]], [0, 1, 1], hint="X may hold whole numbers.")
q2a.mistake("That is the sum over rows; the mean was asked for.", " / len(Y)", "")
q2a.mistake("That points downhill, not uphill. Check the order of p and y.", "X.T", "-X.T")
q2a.mistake("Pass each score through the sigmoid before you subtract the label.", "sigmoid", "")
q2a.mistake("Divide by the number of rows, not of weights.", "len(Y)", "len(theta)")
q2a.mistake(
    "Average over the rows only, leaving one value for each weight.", "return np.mean(X.T * errors)"
)
q2a.mistake("Use probabilities, not predicted classes.", "sigmoid(X @ theta)", "(X @ theta >= 0)")
q2a.right("a list, one weight at a time", "return [np.mean(errors * column) for column in X.T]")
q2a.right("broadcasting", "return (errors[:, None] * X).mean(axis=0)")


# The descents are given gradients of our own, so they do not depend on question 2a.
def grad_is_theta(theta, X, Y):
    return np.array(theta)


def grad_is_the_row(theta, X, Y):
    return np.mean(X, axis=0)


def tanh_grad(theta, X, Y):
    return X.T @ (np.tanh(X @ theta) - Y) / len(Y)


def descent(rng, n, d, *settings):
    return tanh_grad, *labelled_rows(rng, n, d), *settings


CLIMBS = "That climbs. Step against the gradient."
IN_PLACE = "`-=` changes one array in place, so the path holds it several times. Make a new one at each step."
KEEP_THETA = "Leave the caller's theta unchanged: `-=`, or assigning into it, overwrites it."
EVERY_ARGUMENT = "Use the grad, start, rows, rate and number of steps that are passed in."
q2b = question("q2b", hint="Call the `grad` that is passed in, and scale its result by the rate.")
q2b.example(grad_is_theta, [16.0, 32], [[1.0, 2], [1, 3]], [0, 1], 0.25, 2)
q2b.hidden(descent, shapes=[(6, 3, 0.3, 7), (3, 1, 1.0, 150), (4, 2, 0.02, 1)], hint=EVERY_ARGUMENT)


@q2b.case(hidden=True, hint=EVERY_ARGUMENT)
def start_is_kept(batch_descent):
    start = np.array([1.0, -2.0])
    theta = start.copy()
    path = batch_descent(grad_is_the_row, theta, np.ones((2, 2)), np.array([0, 1]), 0.5, 3)
    same(expect.array(path, "The path", shape=(4, 2))[-1], "The end", EVERY_ARGUMENT)
    expect.close(theta, start, "theta", hint=KEEP_THETA)


q2b.mistake(CLIMBS, "- rate", "+ rate")
q2b.mistake("The path should begin with the start.", "[theta]", "[]")
q2b.mistake("Start from the theta that is passed in.", "[theta]", "[theta := np.zeros(len(theta))]")
q2b.mistake("The path is one step short.", "range(steps)", "range(steps - 1)")
q2b.mistake("Return the whole path, not only its end.", "return theta")
q2b.mistake("Work out the gradient again after every step.", "grad(theta", "grad(path[0]")
q2b.mistake("Call the `grad` that is passed in, not `gradient`.", "grad(", "gradient(")
q2b.mistake(IN_PLACE, "= theta -", "-=")
q2b.mistake(IN_PLACE, "= theta -", "-=", "[theta]", "[theta.copy()]")
q2b.wrong(
    "caller's theta", "= theta -", "-=", "[theta]", "[theta.copy()]", "(theta)", "(theta.copy())"
)
q2b.right("nested lists, and a stray print", "print(theta)\nreturn [list(row) for row in path]")
q2b.right("from the path's end", "theta - rate * grad(theta", "path[-1] - rate * grad(path[-1]")

ONE_ROW = "Use every parameter, the seed included. Give grad one row, as a 2-D X, with its own label, as a 1-D Y."
SETTINGS = [(6, 3, 0.3, 3, 0), (5, 2, 0.05, 1, 17), (1, 4, 0.7, 4, 2)]  # n, d, rate, epochs, seed
q2c = question("q2c", hint="Call the `grad` that is passed in, and shuffle as the question says.")
q2c.example(grad_is_the_row, [0.0, 0], [[1.0, 10], [1, 20], [1, 40]], [0, 1, 1], 0.1, 2, 5)
q2c.hidden(descent, shapes=SETTINGS, hint=ONE_ROW)


def end_of_path(path):
    same(expect.array(path, "the path", shape=(6, 2))[-1], "the end")


FIVE_ROWS = [[1.0, 0], [1, 1], [1, 2], [1, 3], [1, 4]], [0, 0, 1, 1, 1]
# This gradient ignores the rows, so a wrong shuffle costs nothing more here.
inputs_kept = q2c.using(check=end_of_path, keeps_inputs=True)
inputs_kept.hidden(grad_is_theta, [1.0, -2], *FIVE_ROWS, 0.5, 1, 3)
q2c.mistake("The rows are not shuffled.", "rng.permutation", "range")
q2c.mistake("Make the generator once, not in each epoch.", "rng.", "np.random.default_rng(seed).")
q2c.mistake("`X[i]` is 1-D, but grad expects a table of one row.", "[[i]]", "[i]")
q2c.mistake("Each step should see one row, not all of them.", "[[i]]", "")
q2c.mistake("Keep the weights after every row, not every epoch.", "    path.append", "path.append")
q2c.mistake("The path should begin with the start.", "[theta]", "[]")
q2c.mistake(CLIMBS, "- rate", "+ rate")
q2c.mistake(IN_PLACE, "= theta -", "-=")
q2c.wrong("its own label", "Y[[i]]", "Y[[(len(path) - 1) % len(Y)]]")
q2c.wrong("as it was", "rng.shuffle(X)\nreturn np.array(path)")
q2c.right("slices, into a list", "[[i]]", "[i : i + 1]", "np.array(path)", "path")
q2c.right("shuffles the row numbers", "permutation(len(Y))", "permuted(np.arange(len(X)))")

# Part 3. When the fit runs away

EITHER = "Either class may be the lower one."
SHARED = "Classes that share a value cannot be separated."
q3a = question("q3a")
layouts = q3a.example([1, 2, 5, 6], [0, 0, 1, 1], hint="There is a gap between these classes.")
layouts.also([1, 2, 5, 6], [1, 1, 0, 0], hint=EITHER)
layouts.also([1, 2, 5, 6], [0, 1, 0, 1], hint="Look at the ends of each class's range.")
layouts.also([1, 2, 2, 6], [0, 0, 1, 1], hint=SHARED)


@q3a.case(hidden=True)
def other_layouts(is_separable):
    for x, y, hint in [
        ([7.5, -3, 9, -8, 0.2], [1, 0, 1, 0, 0], "The values may come in any order."),
        ([-0.31, -0.3], [0, 1], "A gap may be tiny, and a class may have one member."),
        ([4, 4, 90, 5, 5], [0, 0, 1, 1, 1], "The gap need not lie near the mean."),
        ([0, 5.001, 5.002, 80], [0, 0, 1, 1], "A grid or a fit can miss a narrow gap."),
        ([3, 9, 1, 8, 5], [0, 0, 0, 0, 1], "One class may lie inside the other."),
        ([6, 0, 3, 3], [1, 0, 1, 0], SHARED),
        ([2, 2], [0, 1], SHARED),
    ]:
        for labels in (np.array(y), 1 - np.array(y)):
            same(is_separable(np.array(x), labels), "is_separable(x, y)", f"{hint} {EITHER}")


# All wrong answers to a yes-or-no question look alike, so the input's own hint explains each.
q3a.wrong("Either class", "return zeros.max() < ones.min()")
q3a.wrong("share a value", "return np.count_nonzero(np.diff(y[x.argsort(kind='stable')])) == 1")
q3a.wrong("narrow gap", "return LogisticRegression().fit(x[:, None], y).score(x[:, None], y) == 1")
q3a.right("a numpy boolean", "return max(zeros.min(), ones.min()) > min(zeros.max(), ones.max())")
q3a.right("every cut", "return int(any(all((x > c) == y) or all((x <= c) == y) for c in x))")


@q3a.wrong("near the mean")
def tries_the_midpoint_of_the_means(x, y):
    cut = (x[y == 0].mean() + x[y == 1].mean()) / 2
    return all((x > cut) == y) or all((x < cut) == y)


@q3a.wrong("narrow gap")
def tries_a_grid_of_cuts(x, y):
    cuts = np.linspace(x.min(), x.max(), 100)
    return any(all((x > cut) == y) or all((x < cut) == y) for cut in cuts)


BUT_THE_FIRST = "Start from the plain gradient, and penalise every weight but the first."
q3b = question("q3b", hint="Add the penalty's derivative to the plain gradient.")
# Every row scores 0 and the errors cancel, so only the penalty is left.
q3b.example([-6.0, 3], [[1.0, 2]] * 4, [0, 1, 0, 1], 0.1)


@q3b.case(hidden=True)
def other_shapes(penalised_gradient):
    rng = np.random.default_rng(0)
    for n, d, strength in [(7, 4, 0.35), (3, 2, 0.0), (1, 3, 2), (5, 1, 0.8)]:
        start, X, Y = labelled_rows(rng, n, d)
        theta = start.copy()
        result = penalised_gradient(theta, X, Y, strength)
        expect.close(theta, start, "theta", hint=KEEP_THETA)
        same(result, "The gradient", BUT_THE_FIRST)


q3b.mistake("The intercept is not penalised.", "pull[0] = 0", "")
q3b.mistake("Check the derivative of a square.", "2 * ", "")
q3b.mistake("Do not divide the penalty by n.", "+ pull", "+ pull / len(Y)")
q3b.mistake("The penalty is added to the loss, so check its sign.", "+ pull", "- pull")
q3b.mistake("That adds the penalty itself. Add its derivative.", "2 * strength", "strength * theta")
q3b.wrong("caller's theta", "plain = gradient(theta, X, Y)\ntheta[0] = 0\nreturn plain + pull")
q3b.wrong("every weight but the first", "pull[0] = 0", "pull[0], pull[1:] = 0, pull[1:].sum()")
q3b.right("a list", "return list(gradient(theta, X, Y) + pull)")
q3b.right("from scratch", "return (sigmoid(X @ theta) - Y) @ X / len(X) + pull")

# Part 4. Accuracy can mislead

q4 = question("q4")


@q4.case()
def three_fractions_each(all_ham, all_spam):
    ham, spam = expect.array(all_ham, "all_ham", (3,)), expect.array(all_spam, "all_spam", (3,))
    in_range = not any(score < 0 or score > 1 for score in [*ham, *spam])
    expect.that(in_range, "Every score should lie from 0 to 1.", "Give fractions, not percentages.")
    hint = "On each email, exactly one of the two filters is right. Accuracy comes first."
    expect.close(ham[0] + spam[0], 1, "The sum of the two accuracies", hint=hint)


UNDEFINED = "How many emails does the all-ham filter call spam? Look at precision's denominator."
q4.value("all_ham", hint="Count TP, FP, FN and TN for the all-ham filter, then use the formulas.")
q4.value("all_spam", hint="Count TP, FP, FN and TN for the all-spam filter, then use the formulas.")
q4.mistake(UNDEFINED, "np.nan", "0")
q4.mistake(f"That precision is not perfect. {UNDEFINED}", "np.nan", "1")
q4.mistake("Spam is the positive class, not ham.", "np.nan, 0", "0.95, 1", "0.05, 1", "np.nan, 0")
q4.mistake("Precision and recall are swapped.", "np.nan, 0", "0, np.nan", "0.05, 1", "1, 0.05")
q4.wrong("percentages", "all_spam = 100 * np.array(all_spam)")
q4.right("tuples, with None", "[", "(", "]", ")", "np.nan", "None")
q4.right("an array, worked out", "all_spam = np.array([1 - 95 / 100, 5 / (5 + 95), 5 / 5])")

# Part 5. Moving the threshold


def scored_rows(rng, n, thresholds):
    """The probabilities are tenths, so that some equal a threshold, and each other."""
    y = rng.permutation(np.arange(n) % 3 == 0).astype(int)
    return y, rng.integers(0, 11, n) / 10, np.array(thresholds)


AT_THRESHOLD = "A probability exactly at the threshold belongs to class 1."
q5a = question("q5a", hint="For each threshold given, predict afresh from p and compare with y.")
q5a.example([0, 0, 1, 1], [0.1, 0.4, 0.6, 0.9], [0.0, 0.3, 0.6])
q5a.hidden(
    scored_rows,
    shapes=[(31, [0.7, 0, 0.25, 1, 0.5, 0.5]), (7, [0.35]), (1, [0.0, 1]), (9, [0.0, 1])],
    hint="Give the unrounded fraction of rows that are right, for each threshold in the order given.",
)
q5a.mistake(AT_THRESHOLD, ">=", ">")
q5a.mistake("Those are counts. Accuracy is a fraction of the rows.", "np.mean", "np.sum")
q5a.mistake("Those are error rates, or the classes are swapped.", "==", "!=")
q5a.mistake("Each accuracy should use its own threshold, not 0.5.", ">= threshold", ">= 0.5")
q5a.wrong("order given", "in thresholds", "in sorted(thresholds)")
q5a.right("scikit-learn's", "return [metrics.accuracy_score(y, p >= t) for t in thresholds]")
q5a.right("in an array of the thresholds' type", "thresholds])", "thresholds], thresholds.dtype)")
q5a.right("broadcasting", "return ((p[:, None] >= thresholds) == y[:, None]).mean(axis=0)")


def curve(rng, accuracies):
    return np.sort(rng.random(len(accuracies))), np.array(accuracies)


q5b = question("q5b", hint="Return just one of the thresholds that are passed in.")
q5b.example([0.1, 0.3, 0.5, 0.7], [0.6, 0.9, 0.9, 0.8])
q5b.hidden(
    curve,
    shapes=[[0.8, 0.7, 0.8], [0.3, 0.4, 0.1, 0.4, 0.4001], [0.0], [0.2, 0.6, 0.5, 0.7, 0.7, 0.7]],
    hint="Search the whole of the arrays, ends included. Take the first of a tie, and do not round.",
)
q5b.mistake("That is a position. Return the threshold there.", "return np.argmax(accuracies)")
q5b.mistake("That is the best accuracy. Return its threshold.", "return max(accuracies)")
q5b.mistake("Of those that tie, return the smallest.", "return max(zip(accuracies, thresholds))[1]")
q5b.mistake("That threshold has the lowest accuracy.", "argmax", "argmin")
q5b.wrong("whole of the arrays", "argmax(accuracies)", "argmax(np.diff(accuracies, append=0) <= 0)")
q5b.right("a Series", "return pd.Series(accuracies, index=thresholds).idxmax()")
q5b.right("a mask", "return float(min(thresholds[accuracies == accuracies.max()]))")

# Part 6. Choosing it by cross-validation


def noisy_classes(rng, n, d, count, k):
    """The columns differ in scale, so that standardising them would change the fit."""
    X = rng.normal(0, [1.5, 0.3, 4][:d], (n, d))
    y = (X.sum(axis=1) + rng.normal(size=n) > 0.5).astype(int)
    return X, y, rng.random(count), k


NINE_ROWS = [[7.0], [9], [3], [2], [8], [6], [1], [5], [4]], [1, 1, 1, 0, 1, 1, 0, 0, 0]
EACH_ROUND = "In each round, fit a new default model and measure it on the held-out rows. Average over the k rounds."
FOLDS = "Use k stratified, unshuffled folds and every column of the X passed in. Fit a default model to all the folds but one."
q6a = question("q6a")
q6a.example(*NINE_ROWS, [0.2, 0.5, 0.8], 2, hint=EACH_ROUND)
folds = q6a.hidden(noisy_classes, shapes=[(43, 3, 30, 4), (20, 1, 7, 3)], hint=FOLDS)
# One round fits two rows of each class with nothing to tell them apart, so p is exactly 0.5.
folds.also(np.zeros((7, 1)), np.arange(7) % 2, [0.5, 0.9], 2, hint=AT_THRESHOLD)
q6a.mistake("Column 1 of predict_proba is the probability of class 1.", "[:, 1]", "[:, 0]")
q6a.mistake("Each round needs a new model that has not seen the held-out rows.", "[fit_rows]", "")
q6a.mistake("Measure on the held-out rows, not the fitted ones.", "[held_rows]", "[fit_rows]")
q6a.mistake("`predict` has already used 0.5. Start from probabilities.", "_proba", "", "[:, 1]", "")
q6a.mistake("Use stratified folds.", "from sklearn.model_selection import KFold as StratifiedKFold")
q6a.mistake(
    "That pools the rows. Average the k accuracies, giving each fold the same weight.",
    "return np.average(rounds, 0, [len(held) for _, held in StratifiedKFold(k).split(X, y)])",
)
q6a.mistake("That is the last round alone. Average all of them.", "return rounds[-1]")
q6a.mistake("Average over the folds, leaving one value for each threshold.", "axis=0", "axis=1")
q6a.wrong("exactly at the threshold", "p, thresholds", "p, np.nextafter(thresholds, 1)")
q6a.right("a Series", "return pd.Series(sum(rounds) / k, index=thresholds)")
q6a.right("refits the lesson's model", "LogisticRegression()", "model")

# Part 7. The ROC curve


def both_rates(result):
    tpr, fpr = expect.items(result, "the result", 2)
    same(tpr, "the TPR", "Of the truly positive rows, find the share that is called positive.")
    same(fpr, "the FPR", "Of the truly negative rows, find the share that is called positive.")


# In the hidden cases, each of the two arrays earns its own point.
def first_array(result):
    same(expect.items(result, "the result", 2)[0], "the first array")


def second_array(result):
    same(expect.items(result, "the result", 2)[1], "the second array")


ROWS_AND_THRESHOLDS = [(40, [0.7, np.inf, 0, 0.2, 1, 0.5, 0.5]), (2, [0.3]), (13, [1.0, 0])]
OF_CLASS_1 = "Give the share of class 1 that is at or above each threshold, in the order given."
OF_CLASS_0 = "Give the share of class 0 that is at or above each threshold, in the order given."
q7a = question("q7a", check=both_rates)
q7a.example([0, 0, 0, 1, 0, 1], [0.1, 0.2, 0.3, 0.6, 0.7, 0.9], [0.25, 0.6, 0.8])
q7a.using(check=first_array).hidden(scored_rows, shapes=ROWS_AND_THRESHOLDS, hint=OF_CLASS_1)
q7a.using(check=second_array).hidden(scored_rows, shapes=ROWS_AND_THRESHOLDS, hint=OF_CLASS_0)
q7a.mistake("Return the true positive rates first.", "return fpr, tpr")
q7a.mistake(AT_THRESHOLD, ">=", ">")
q7a.mistake("Divide by the truly positive rows, not by all rows.", "return tpr * y.mean(), fpr")
q7a.mistake("That is the precision, not the TPR.", "p[y == 1] >= threshold", "y[p >= threshold]")
q7a.mistake("That is the specificity. The FPR is 1 minus it.", "return tpr, 1 - fpr")
q7a.mistake("Divide by the truly negative rows.", "p[y == 0] >= threshold", "1 - y[p >= threshold]")
q7a.right("lists", "return list(tpr), list(fpr)")
q7a.right("unzips a list of pairs", "return zip(*zip(tpr, fpr))")
q7a.right("one array of two rows", "return np.array([tpr, fpr])")


def plot_that_joins(points, plot_roc, hint):
    """What `plot_roc` draws for these points, which one of its lines must join."""
    points = np.array(points)
    drawn = drawing.read(plot_roc(points[:, 0], points[:, 1]), "plot_roc")
    joined = any(line.shape == points.shape and np.allclose(line, points) for line in drawn.lines)
    expect.that(joined, f"No line joins the points {points.tolist()}.", hint)
    return drawn


q7b = question("q7b")


@q7b.case()
def curve_and_labels(plot_roc):
    hint = "Draw a line with the false positive rate across and the true positive rate up."
    drawn = plot_that_joins([[0, 0], [0.1, 0.6], [0.5, 0.9], [1, 1]], plot_roc, hint)
    for label, words in (drawn.xlabel, "false positive rate"), (drawn.ylabel, "true positive rate"):
        reason = f"An axis should be labelled {words!r}, but it is labelled {label!r}."
        hint = "Label each axis as the question says."
        expect.that(words in label.lower().replace("-", " "), reason, hint)


@q7b.case(hidden=True)
def steps_and_diagonal(plot_roc):
    steps = [[0, 0], [0, 0.3], [0.2, 0.3], [0.2, 0.8], [0.7, 0.8], [0.7, 1], [1, 1]]
    hint = "Join exactly the points passed in, even where several share a false positive rate."
    drawn = plot_that_joins(steps, plot_roc, hint)
    diagonals = [line for line in drawn.lines if np.allclose(line[:, 0], line[:, 1])]
    is_whole = any(np.allclose([line.min(), line.max()], [0, 1]) for line in diagonals)
    expect.that(is_whole, "There is no diagonal.", "Add the diagonal, from corner to corner.")
    hint = "Give both lines a label, and add a legend."
    expect.that(len(drawn.legend) >= 2, "No legend names both lines.", hint)


q7b.wrong("false positive rate across", "plot(fpr, tpr", "plot(tpr, fpr")
q7b.wrong("diagonal", "ax.plot([0, 1]", "# ax.plot([0, 1]")
q7b.wrong("return ax", "return None")
q7b.right("other spellings", "False positive rate", "False-Positive Rate (FPR)")
q7b.right("the curve's own x for the diagonal", "[0, 1], [0, 1]", "fpr, fpr")
q7b.right("an endless diagonal", 'plot([0, 1], [0, 1], "k--"', 'axline((0, 0), slope=1, ls="--"')
q7b.right("the legend belongs to the figure", "ax.legend", "ax.figure.legend")

EVERY_STRIP = "Count every strip, for any x and y, and do not round."
EVERY_POINT = "Keep every point, in the order given, and do not round."
q7c = question("q7c", hint="Add a trapezoid for each pair of neighbours. Check your loop's ends.")
q7c.example([0, 0.2, 1], [0, 0.6, 1])
curves = q7c.hidden([2, 5], [1, 2], hint=EVERY_STRIP)
curves.also([0.1, 0.4, 0.4, 0.4, 0.73, 0.9], [1, 0.9, 0.3, 0.5, 0.61, 0.2], hint=EVERY_POINT)
curves.also([0, 0, 1, 3, 3], [0, 1, 4, 2, 7])
q7c.mistake("Those are rectangles. Use the mean of each strip's two heights.", "y[1:]", "y[:-1]")
q7c.mistake("Those are rectangles. Use the mean of each strip's two heights.", "y[:-1]", "y[1:]")
q7c.mistake("Take the width of each strip from x.", "np.diff(x) * ", "")
q7c.mistake("x and y are swapped.", "return np.trapezoid(x, y)")
q7c.mistake("A trapezoid's height is the mean of its two sides, not their sum.", " / 2", "")
q7c.mistake("The widths are negative. Subtract each x from the next one.", "np.diff", "-np.diff")
q7c.wrong("order given", "x, y = zip(*sorted(zip(x, y)))\nreturn np.trapezoid(y, x)")
q7c.right("scikit-learn's", "return metrics.auc(x, y)")
q7c.right("a loop", "return sum(w * (a + b) / 2 for w, a, b in zip(np.diff(x), y, y[1:]))")

# Part 8. The precision-recall curve


def both_scores(result):
    precision, recall = expect.items(result, "the result", 2)
    same(precision, "the precision", "Of the rows called positive, find the share that truly are.")
    same(recall, "the recall", "Of the truly positive rows, find the share that is called so.")


OF_CALLED = "For each threshold in turn, give the share of class 1 among the rows at or above it."
ONLY_THEN = "Precision is 1 only where nothing is called positive, not wherever TP is 0."
q8 = question("q8", check=both_scores)
q8.example([0, 0, 1, 0, 1], [0.1, 0.3, 0.6, 0.7, 0.9], [0.2, 0.6, 0.95])
first = q8.using(check=first_array).hidden(scored_rows, shapes=ROWS_AND_THRESHOLDS, hint=OF_CALLED)
first.also([1, 0], [0.2, 0.8], [0.5], hint=ONLY_THEN)
q8.using(check=second_array).hidden(scored_rows, shapes=ROWS_AND_THRESHOLDS, hint=OF_CLASS_1)
q8.mistake("Return the precision first.", "return np.array(recall), np.array(precision)")
q8.mistake(AT_THRESHOLD, ">=", ">")
q8.mistake("Where nothing is called positive, take precision to be 1, not 0.", "1.0", "0.0")
q8.mistake("Where nothing is called positive, take precision to be 1, not 0/0.", "1.0", "np.nan")
q8.mistake(ONLY_THEN, "called.any()", "y[called].any()")
q8.right("lists", "return [precision, recall]")
q8.right("scikit-learn's", "np.mean(y[called])", "metrics.precision_score(y, called)")

# Part 9. Making the decision


def patients(rng, target):
    return rng.permutation([1] * 11 + [0] * 14), rng.random(25), target


TIED = [1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]
MISSES = "That threshold misses the target. The recall must reach it, not merely come closest."
ANY_TARGET = "The rows come in any order, and the target may need every positive row, or only one."
TIES = "Rows may share a probability, and the target may be met exactly, or be 1."
q9a = question("q9a", hint="Try the values in p as thresholds, not a grid.")
q9a.example([0, 1, 1, 0, 1, 1], [0.125, 0.213, 0.437, 0.561, 0.684, 0.952], 0.75)
q9a.hidden(patients, shapes=[0.47, 0.92, 0.7, 0.01], hint=ANY_TARGET)
q9a.hidden(*TIED, 0.6, hint=TIES).also(*TIED, 0.5).also(*TIED, 0.25).also(*TIED, 1.0)
q9a.mistake("A recall equal to the target is enough.", ">= target", "> target")
q9a.mistake(AT_THRESHOLD, ">= threshold", "> threshold", "in positives", "in p")
q9a.mistake("That reaches the target, but a larger threshold does too.", "return min(p)")
q9a.mistake(MISSES, "max(", "min(", ">= target", "< target")
q9a.mistake(MISSES, "return min(positives, key=lambda t: abs(np.mean(positives >= t) - target))")
q9a.mistake("That is a recall. Return the threshold that gives it.", "return target")
q9a.mistake("A quantile may not be a value in p.", "return np.quantile(positives, 1 - target)")
q9a.wrong("not a grid", "in positives", "in grid")
q9a.right("counts the rows", "return sorted(positives)[-int(np.ceil(target * len(positives)))]")
q9a.right(
    "from scikit-learn's curve",
    "_, recall, cuts = metrics.precision_recall_curve(y, p)\nreturn cuts[recall[:-1] >= target].max()",
)
