"""Lab 3's cases, with simulated mistakes and other right answers."""

import re

import numpy as np
import pandas as pd

from autograder.checks import question
from labkit import drawing, expect, reports, same


def measurements_and_species(table):
    table = expect.frame(table, "The result")
    if "target" in table:
        is_setosa = table.drop(columns="target").iloc[:, -1].astype(str).str.contains("(?i)setosa")
        hint = "The target is 1 for each setosa, wherever in the file it is."
        expect.close(table["target"], is_setosa, "target", hint=hint)
        table = table.drop(columns="target")
    same(
        len(table),
        "the number of rows",
        "Read the file that filepath names, and keep all of its lines.",
    )
    same(table.shape[1], "the number of columns", "Keep four measurements, then the species.")
    is_text = any(isinstance(value, str) for value in table.iloc[0, :4])
    expect.that(not is_text, "The first row starts with text.", "Read the measurements as numbers.")
    same(table.iloc[:4, :4].to_numpy(float), "the first rows", "Keep the file's order.")
    # A student may tidy "Iris-setosa" into "setosa".
    species = [str(name).lower().removeprefix("iris-") for name in table.iloc[:4, 4]]
    same(species, "the first species", "Keep the name of each species.")


def target_of(load_data, iris):
    """The column may be added inside load_data, or afterwards."""
    table = expect.frame(load_data("iris.data"), "load_data(filepath)")
    if isinstance(iris, pd.DataFrame) or "target" not in table:
        table = expect.frame(iris, "iris", ["target"])
    return expect.array(table["target"], "The target column")


q2 = question("q2")
q2.using(check=measurements_and_species).example("iris.data", points=3)


@q2.case(points=2)
def target_is_zero_or_one(load_data, iris):
    same(np.unique(target_of(load_data, iris)), "The set of targets", "Every target is 1 or 0.")


@q2.case(hidden=True, points=3)
def target_marks_setosa(load_data, iris):
    same(target_of(load_data, iris), "target", "It is 1 for each setosa, and for no other flower.")


@q2.case(hidden=True, points=2)
def another_file(load_data, pathlib):
    setosa = "5.05,3.45,1.55,0.25,Iris-setosa\n"
    others = "6.15,2.85,4.75,1.25,Iris-versicolor\n7.25,3.05,6.15,2.35,Iris-virginica\n"
    # The notebook's own pathlib writes the file where the student's code can read it.
    pathlib.Path("other-flowers.data").write_text((setosa + others + setosa) * 40)
    measurements_and_species(load_data("other-flowers.data"))


q2.mistake(
    "The file has no header, so its first line is a flower too.", "names=", "header=0, names="
)
q2.mistake("No flower matched. See how the file spells the species.", "Iris-setosa", "setosa")
q2.mistake("The labels are the wrong way round: setosa is 1.", "==", "!=")
q2.wrong("filepath names", "read_csv(filepath", "read_csv('iris.data'")
q2.wrong("as numbers", "names=", "dtype=str, names=")
q2.wrong("wherever", "columns)", "columns).assign(target=lambda table: table.index < 50)")
q2.wrong("no other flower", "Iris-setosa", "Iris-virginica")
q2.wrong("1 or 0", "iris['target'] = pd.factorize(iris['species'])[0]")
q2.right("a bool target", ".astype(int)", "")
q2.right("the full path", '"iris.data"', 'pathlib.Path("iris.data").resolve()')


def parts_of(result, columns):
    return [expect.frame(part, "Each part", columns) for part in expect.items(result, "It", 3)]


def sizes_and_no_shared_rows(result):
    parts = parts_of(result, ["row", "target"])
    hint = "Take each share of the whole class, not of what is left. Use round, not int."
    same([len(part) for part in parts], "the list of sizes", hint)
    hint = "Some rows are in two parts. Shuffle once, then cut into slices that do not overlap."
    same(pd.concat(parts)["row"].nunique(), "the number of different rows", hint)


def same_mix(result, column="target"):
    counts = [part[column].value_counts().sort_index() for part in parts_of(result, [column])]
    hint = "Cut each class separately, however many there are, then join the pieces."
    same([part.tolist() for part in counts], "each part's class sizes", hint)


def flowers(*sizes):
    return pd.DataFrame({"row": range(sum(sizes)), "target": np.repeat([1, 0], sizes)})


rows_50_100, rows_10_20, rows_90_90 = flowers(50, 100), flowers(10, 20), flowers(90, 90)
q3 = question("q3")
sizes = q3.using(check=sizes_and_no_shared_rows).example(rows_50_100, "target", 0, points=3)
sizes.also(rows_90_90, "target", 1)
mix = q3.using(check=same_mix).example(rows_10_20, "target", 1, points=3)
mix.also(rows_10_20, "target", 2).also(rows_10_20, "target", 3)


@q3.case(hidden=True, points=4, hint="Use the column that you are given, whatever its classes.")
def other_classes(stratified_split):
    for column, sizes in (("kind", {"oak": 20, "ash": 200, "elm": 10}), ("grade", {4: 40})):
        labels = np.random.default_rng(3).permutation(np.repeat(list(sizes), list(sizes.values())))
        table = pd.DataFrame({column: labels, "height": np.arange(len(labels)) % 7})
        same_mix(stratified_split(table, column, 5), column)


@q3.case(hidden=True, points=2, hint="The index of a table need not count up from 0.")
def rows_stay_whole(stratified_split):
    table = flowers(20, 20).assign(size=np.arange(40) ** 2 / 4).set_axis(range(500, 380, -3))
    passed = table.copy()
    joined = pd.concat(parts_of(stratified_split(passed, "target", 8), table.columns))
    hint = "Each row of the table must be in exactly one part, with its values unchanged."
    expect.close(joined[table.columns].sort_values("row"), table, "The three parts", hint=hint)
    expect.that(passed.equals(table), "The table changed.", "Leave the caller's table as it was.")


@q3.case(hidden=True, points=3)
def seed_decides_the_split(stratified_split):
    splits = (stratified_split(flowers(50, 50), "target", seed) for seed in (0, 0, 11, 12))
    first, again, second, third = ([set(p["row"]) for p in parts_of(s, ["row"])] for s in splits)
    expect.that(
        first == again, "One seed gave two splits.", "The same seed must give the same split."
    )
    hint = "Another seed must choose other rows. Shuffle, using the seed, before you cut."
    expect.that(all(map(set.__ne__, second, third)), "Two seeds gave the same rows.", hint)


q3.mistake(
    "Return the validation rows before the test rows.",
    "depth < 70]",
    "depth < 70], shuffled[depth >= 80]",
    ")], shuffled[depth >= 80]",
    ")]",
)
q3.wrong("each class separately", "groupby(column)", "groupby(0 * table.index)")
q3.wrong("column that you are given", "(column)[column]", "('target')['target']")
q3.wrong("in two parts", "depth >= 80", "(depth >= 70) & (depth < 90)")
q3.wrong("Another seed", "=seed", "=42")
q3.wrong("same seed", ", random_state=seed", "")
q3.wrong("as it was", "    shuffled =", "    table['spare'] = 0\n    shuffled =")
q3.right("a new index", "=seed)", "=seed).reset_index(drop=True)")
q3.right(
    "numpy's shuffle",
    "sample(frac=1, random_state=seed)",
    "iloc[np.random.default_rng(seed).permutation(len(table))]",
)


def flat(value):
    return expect.array(value, "The model's output").ravel()


def params_of(model):
    return expect.array(getattr(model, "params", None), "params").ravel()


def same_outputs(LogisticRegressor, params, rows, *n_features):
    model, x = LogisticRegressor(*n_features), np.array(rows)
    same(params_of(model), "A new model's params", "There are n_features + 1 of them, all zero.")
    model.params = np.reshape(params, np.shape(model.params))
    setting = f"With params {params} and x = {rows},"
    same(flat(model(x, True)), f"{setting} model(x, True)", "Return each row's linear output.")
    same(flat(model(x)), f"{setting} model(x)", "Return one probability for each row.")
    same(flat(model.predict(x)), f"{setting} predict(x)", "Compare each probability with 0.5.")


def fitted(LogisticRegressor, rows, labels, *settings, valid=None):
    x, y = np.array(rows), np.array(labels)
    model = LogisticRegressor(x.shape[1])
    model.fit(x, y, *(valid or (x[:2].copy(), y[:2].copy())), *settings)
    return params_of(model)


q4 = question("q4", atol=1e-4)
bce = q4.using("bce", rtol=2e-3, hint="bce must follow the formula for any rows, and not round.")
bce.example([1, 0], [0.8, 0.4], points=2)
other_rows = bce.hidden([0], [0.3], points=3).also([1, 1, 1], [0.6, 0.002, 0.9])
other_rows.also([0, 1, 0, 0, 1], [0.997, 0.45, 0.1, 0.5, 0.99])


@q4.case(points=2)
def new_model_and_its_outputs(LogisticRegressor):
    same_outputs(LogisticRegressor, [-1.0, 2.0, 0.5], [[1.0, 2.0], [0.0, -2.0], [0.5, 0.4]])


@q4.case(points=3)
def fit_three_rows(LogisticRegressor):
    x, y = [[2.0, -1.0], [-1.0, 0.5], [1.0, 2.0]], [1, 0, 0]
    what = f"After 2 epochs at lr 0.5 on x = {x}, y = {y}, params"
    hint = "Get bce right first. Then take the rows in order, and undo each nudge."
    same(fitted(LogisticRegressor, x, y, 2, 0.5), what, hint, atol=0.01)


@q4.case(hidden=True, points=1, hint="logistic(z) applies the formula to each number of an array.")
def logistic_function(LogisticRegressor):
    same(LogisticRegressor(2).logistic(np.array([-7.0, -0.3, 0, 1.2, 9])), "logistic", atol=1e-6)


@q4.case(hidden=True, points=3, hint="The model must work for any number of rows and of features.")
def outputs_for_other_shapes(LogisticRegressor):
    same_outputs(LogisticRegressor, [0.3, -0.1], [[2], [4], [-30], [9]], 1)
    same_outputs(LogisticRegressor, [-0.5, 1.0, -2.0, 0.25, 3.0], [[0.2, 0.1, -1.0, 0.5]], 4)
    same_outputs(LogisticRegressor, [0.7, -1.5, 0.4], [[1.5, 0.3], [-0.2, 2.0]], 2)


@q4.using(atol=0.015).case(
    hidden=True,
    points=4,
    hint="Step once for each row, in order, for any epochs, lr, number of features and type of array.",
)
def fit_other_data(LogisticRegressor):
    x = [[1, -2, 0], [2, 1, -1], [-1, 0, 2], [0, 2, 1], [1, 1, 1]]
    same(fitted(LogisticRegressor, x, [0, 1, 1, 0, 1], 3, 0.8), "params")
    same(fitted(LogisticRegressor, [[-1.5]], [0], 4, 0.3), "params")
    x, y = [[1.0, -0.5], [-0.6, 1.4]], [1, 0]
    same(fitted(LogisticRegressor, x, y), "params", "Keep the question's default epochs and lr.")
    hint = "At a learning rate of 0 nothing should move. Put each parameter back after its nudges."
    same(fitted(LogisticRegressor, x, y, 5, 0.0), "params", hint, atol=1e-9)


@q4.case(hidden=True, points=2)
def validation_rows_are_only_watched(LogisticRegressor):
    x, valid_x = [[1.0, 0.5], [-1.0, 0.2]], np.array([[0.9, 0.1], [-1.2, 0.3], [0.4, -0.8]])
    one, other = (
        fitted(LogisticRegressor, x, [1, 0], 15, 0.2, valid=(valid_x, np.array(valid_y)))
        for valid_y in ([1, 0, 1], [0, 1, 0])
    )
    expect.that(one.any(), "params is still zero.", "fit must move the parameters.")
    hint = (
        "The result must depend on the training rows alone: not on validation rows, or on chance."
    )
    expect.close(other, one, "params", hint=hint)


STEP, ONE_ROW = "self.params = self.params - lr * slopes", "train_x[i : i + 1], train_y[i : i + 1]"
q4.mistake("That is the sum over the rows; the mean was asked for.", "np.mean", "np.sum")
q4.mistake("A loss is never negative. Check the sign in front.", "-np.mean", "np.mean")
q4.mistake("That is each row's loss. Return their mean.", "np.mean", "")
q4.mistake("Use the natural logarithm, np.log.", "np.log(", "np.log10(")
q4.mistake("Use the natural logarithm, not base 2.", "np.log(", "np.log2(")
bce.mistake("The rows whose label is 0 have a loss too.", "return -np.mean(y * np.log(yhat))")
q4.mistake("With logits=True, leave out the logistic function.", "z if logits else ", "")
q4.mistake("Those are the logits. By default, return probabilities.", "self.logistic(z)", "z")
q4.mistake("The intercept is the first parameter, not the last.", "[0]", "[-1]", "[1:]", "[:-1]")
q4.mistake("Add the intercept.", "self.params[0] + ", "")
q4.mistake("Check the sign of z in the logistic function.", "exp(-z)", "exp(z)")
q4.using("predict").mistake("Those are probabilities. Turn them into labels.", "return self(x)")
q4.mistake("Compare the probability with 0.5, not the logit.", "self(x) >=", "self(x, True) >=")
q4.mistake(
    "That is one step an epoch. Take a step for each row.",
    ONE_ROW,
    "train_x, train_y",
    "len(train_x)",
    "1",
)
q4.mistake("Each step must use the loss of one row, not of all.", ONE_ROW, "train_x, train_y")
q4.mistake("That is one epoch too few.", "range(epochs)", "range(1, epochs)")
q4.mistake("That is one epoch too many.", "range(epochs)", "range(epochs + 1)")
q4.mistake("params hardly moved. Store floats, and divide by (2 * h).", "/ (2 * h)", "/ 2 * h")
q4.mistake("The steps go uphill. Subtract lr * slopes.", "- lr", "+ lr")
q4.mistake("The steps are twice too long. Divide by 2h, not by h.", "(2 * h)", "h")
q4.mistake("The steps are half as long as they should be. Nudge h each way.", " - nudge", "")
q4.mistake("The intercept never moves. It needs a slope too.", "(rises)", "([0, *rises[1:]])")
q4.mistake("The last row is left out.", "len(train_x)", "len(train_x) - 1")
q4.mistake("Only the last row takes a step. Check your indentation.", f"    {STEP}", STEP)
q4.mistake("A loss is not a number. Give bce the label first.", "(y, self(x))", "(self(x), y)")
q4.wrong("follow the formula", "np.log(yhat)", "np.log(np.clip(yhat, 0.01, 1))")
q4.wrong("n_features + 1", "n_features + 1", "3")
q4.mistake("Put each parameter back after its nudges.", "self.params = centre\n", "\n")
q4.wrong("default", "lr=0.01", "lr=0.1")
q4.wrong("in order", "in range(len(train_x))", "in range(len(train_x))[::-1]")
q4.wrong("training rows alone", STEP, f"{STEP} * (1 + 0.001 * valid_y.mean())")
q4.right(
    "exact slopes",
    f"self.slopes({ONE_ROW})",
    "(self(train_x)[i] - train_y[i]) * np.r_[1, train_x[i]]",
)
q4.right("bool labels", ".astype(int)", "")


@q4.using("fit").alternative("moves each parameter as soon as its slope is known")
def in_turn(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
    for _ in range(epochs):
        for x, y in zip(train_x[:, None], train_y[:, None], strict=True):
            for j in range(len(self.params)):
                self.params[j] -= lr * self.slopes(x, y)[j]


def own_losses(loss_curves, LogisticRegressor, bce, train, valid, epochs, lr):
    """The student's own model is the yardstick, so a slip in question 4 is not counted twice."""
    curves = expect.items(loss_curves(*train, *valid, epochs, lr), "loss_curves(...)", 2)
    losses = []
    for so_far in range(epochs + 1):
        model = LogisticRegressor(train[0].shape[1])
        if so_far:
            model.fit(*train, *valid, so_far, lr)
        losses.append([expect.number(bce(y, model(x)), "bce") for x, y in (train, valid)])
    both = np.transpose(losses)
    for curve, own, other, name in zip(
        curves, both, both[::-1], ("training", "validation"), strict=True
    ):
        mistakes = {
            "Return the training losses, then the validation losses.": other[1:],
            "Measure the loss after each epoch, not before it.": own[:-1],
            "Keep one loss for each epoch, with none from before training.": own,
            "Every epoch starts afresh. Keep one model, and do not reset it.": [own[1]] * epochs,
        }
        hint = "Train a new model, an epoch at a time at the given lr, and take each bce."
        what = f"For {epochs} epochs, the list of {name} losses"
        expect.close(curve, own[1:], what, mistakes=mistakes, hint=hint, rtol=1e-4)


def is_among(points, lines):
    """Whether a line runs through just these points, either way."""
    drawn = [line.round(6).tolist() for line in lines]
    return points in drawn or points[::-1] in drawn


def keyed_by(word, shown):
    """The lines that look like a legend entry with this word."""
    return [line for name in shown.keyed if word in name.lower() for line in shown.keyed[name]]


def axes_are_labelled(shown, across, up, hint):
    expect.that(shown.xlabel and shown.ylabel, "An axis has no label.", "Label both axes.")
    is_swapped = re.match(across, shown.ylabel.lower()) and re.match(up, shown.xlabel.lower())
    expect.that(not is_swapped, "The axis labels are swapped.", hint)


def both_losses_shown(plot_losses, *curves):
    shown = drawing.read(plot_losses(*curves), "plot_losses")
    train, valid = ([list(point) for point in enumerate(losses, 1)] for losses in curves)
    hint = "Draw both lists as lines, whatever their length, against epochs from 1."
    for points in (train, valid):
        expect.that(is_among(points, shown.lines), f"No line runs through {points}.", hint)
    axes_are_labelled(shown, "epoch", "(?!.*epoch)", "Epochs are on the horizontal axis.")
    hint = "Give each line its own label as you draw it, and add a legend."
    expect.that(len(set(shown.legend)) >= 2, "The legend does not name both lines.", hint)
    as_train = keyed_by("train", shown)
    is_swapped = is_among(valid, as_train) and not is_among(train, as_train)
    expect.that(not is_swapped, "The legend's names are swapped.", hint)


q5 = question("q5")


@q5.case(points=1)
def losses_after_each_epoch(loss_curves, LogisticRegressor, bce):
    train = np.array([[2.0, -1.0], [-1.0, 0.5], [1.0, 2.0]]), np.array([1, 0, 0])
    valid = np.array([[1.0, 1.0], [0.5, -2.0]]), np.array([1, 0])
    own_losses(loss_curves, LogisticRegressor, bce, train, valid, 3, 0.5)


@q5.case(hidden=True, points=1, hint="Give the new model as many features as the data has.")
def losses_for_other_settings(loss_curves, LogisticRegressor, bce):
    for features, epochs, lr in ((3, 4, 0.2), (1, 1, 0.9)):
        x = np.random.default_rng(features).normal(size=(7, features))
        train, valid = (x[:2], np.array([0, 1])), (x[2:], np.array([1, 1, 0, 1, 0]))
        own_losses(loss_curves, LogisticRegressor, bce, train, valid, epochs, lr)


@q5.case(points=0.5)
def plot_of_three_epochs(plot_losses):
    both_losses_shown(plot_losses, [0.6, 0.4, 0.3], [0.7, 0.5, 0.8])


@q5.case(hidden=True, points=0.5, hint="The lists may have any length.")
def plot_of_other_losses(plot_losses):
    both_losses_shown(plot_losses, [1.9, 1.2, 0.8, 0.5, 0.45], [1.4, 1.1, 1.0, 1.3, 2.2])


q5.wrong("afresh", "        model.fit", "        model.params *= 0\n        model.fit")
q5.using("loss_curves").wrong("training losses, then", "return valid_losses, train_losses")
q5.wrong("given lr", "1, lr)", "1)")
q5.wrong("from 1", " + 1", "")
q5.wrong("legend", "ax.legend()", "pass")
q5.wrong("its own label", "ax.legend()", "ax.legend(['validation', 'training'])")
q5.wrong("horizontal", 'xlabel="Epoch", ylabel', 'ylabel="Epoch", xlabel')
q5.right("a legend on the figure", "ax.legend()", "ax.figure.legend()")
q5.using("loss_curves").right("one array", "return np.array([train_losses, valid_losses])")


def outcomes(rng, tp, tn, fp, fn, *more):
    """Labels and predictions with these counts, in a random order."""
    rows = np.repeat([[1, 1], [0, 0], [0, 1], [1, 0]], [tp, tn, fp, fn], axis=0)
    return *rng.permutation(rows).T, *more


TEN_ROWS = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0]
q6 = question("q6", hint="Count every row once. The order is TP, TN, FP, FN.")
q6.example(*TEN_ROWS, points=2)
q6.hidden(outcomes, shapes=[(5, 11, 7, 2), (140, 3, 1, 270)], points=2)
NEVER = "An outcome that never happens counts as 0."
q6.hidden(outcomes, shapes=[(1, 0, 0, 0), (0, 2, 1, 0), (0, 1, 0, 1)], hint=NEVER)
q6.mistake("FP and FN are swapped. A false positive is predicted 1.", "return tp, tn, fn, fp")
q6.mistake("Label 1 is the positive class.", "== 1", "== 0")
q6.mistake("Those are shares of the rows. Return counts.", "np.sum", "np.mean")
q6.wrong("The order is", "return tp, fp, fn, tn")
q6.mistake(NEVER, "return [count for count in (tp, tn, fp, fn) if count]")
q6.right("an array of floats", "return np.array([tp, tn, fp, fn], dtype=float)")
q6.right("from bincount", "return np.bincount(2 * y + yhat, minlength=4)[[3, 0, 1, 2]]")

q7 = question("q7", atol=1e-5, hint="Follow the formula, with its brackets. Do not round.")
precision, recall, f_beta = q7.using("precision"), q7.using("recall"), q7.using("f_beta")
precision.example(*TEN_ROWS, points=0.5)
recall.example(*TEN_ROWS, points=0.5)
f_beta.example(*TEN_ROWS).also(*TEN_ROWS, 2)
precision.hidden(outcomes, shapes=[(5, 11, 8, 2), (0, 3, 2, 1), (1, 0, 0, 0), (2, 0, 5, 0)])
recall.hidden(outcomes, shapes=[(5, 11, 8, 2), (0, 3, 0, 1), (1, 0, 0, 0), (2, 0, 0, 9)])
f_beta.hidden(outcomes, shapes=[(5, 11, 8, 2, 0.5), (4, 1, 0, 9, 3), (2, 2, 0, 0, 1.5)])
precision.mistake(
    "That is the recall. Divide by the predicted positives.", "return recall(y, yhat)"
)
recall.mistake(
    "That is the precision. Divide by the actual positives.", "return precision(y, yhat)"
)
precision.mistake("That is the accuracy.", "return np.mean(y == yhat)")
recall.mistake("That is the accuracy.", "return np.mean(y == yhat)")
f_beta.mistake("That is the plain average of the two scores.", "return (precise + found) / 2")
f_beta.mistake("That is F1, so beta is being ignored.", "beta**2", "1")
f_beta.mistake("Square beta, in both places.", "beta**2", "beta")
f_beta.mistake("Beta squared multiplies the precision.", "precise + found", "found + precise")
f_beta.wrong("formula", "beta**2", "beta * 2")
precision.right("a mean of chosen labels", "return y[yhat == 1].mean()")
f_beta.right("a guard against zero", "+ found)", "+ found + 1e-9)")


def table_is_printed(report, tp, tn, fp, fn):
    text = expect.printed(report, *outcomes(np.random.RandomState(8), tp, tn, fp, fn))
    reports.check_table(text, [[tp, fn], [fp, tn]])


def scores_are_printed(report, tp, tn, fp, fn):
    text = expect.printed(report, *outcomes(np.random.RandomState(8), tp, tn, fp, fn))
    f1 = 2 * tp / (2 * tp + fp + fn)
    reports.check_scores(text, {"precision": tp / (tp + fp), "recall": tp / (tp + fn), "F1": f1})
    return text


q8 = question("q8")


@q8.case(points=2)
def confusion_table(report):
    table_is_printed(report, tp=6, tn=9, fp=2, fn=4)


@q8.case(points=2)
def three_scores(report):
    scores_are_printed(report, tp=6, tn=9, fp=2, fn=4)


@q8.case(hidden=True)
def other_tables(report):
    table_is_printed(report, 13, 8, 24, 5)
    table_is_printed(report, 107, 412, 19, 230)


@q8.case(hidden=True)
def other_scores(report):
    for tp, tn, fp, fn in ((13, 8, 24, 5), (107, 412, 19, 230)):
        reports.check_order(scores_are_printed(report, tp, tn, fp, fn), tn)


q8.wrong("positive class first", "tp, tn, fp, fn =", "tn, tp, fn, fp =")
q8.wrong("transposed", "fp, fn =", "fn, fp =")
q8.wrong("changed places", "score(y, yhat)", "score(yhat, y)")
q8.wrong("do not return", "print(", "str(")
q8.wrong("headings agree", "actually 1", "actually 0")
q8.right("percentages", ":.3f", ":.1%")
q8.right("rows of dots", ":>12", ":.>12")


def path_of_the_curve(result):
    """The curve may run either way, and repeat a point."""
    true, false = (
        expect.array(rates, "Each list").ravel() for rates in expect.items(result, "It", 2)
    )
    hint = "Return one rate of each kind for each threshold."
    expect.that(len(true) == len(false), "The two lists differ in length.", hint)
    points = np.column_stack([true, false])
    points = points[np.diff(points, axis=0, prepend=np.inf).any(axis=1)]
    same(
        points[::-1] if points[:1].sum() < points[-1:].sum() else points, "the (true, false) rates"
    )


def scored_rows(rng, size, steps):
    """Each probability is well clear of every threshold, so ties cannot matter."""
    yhat = (rng.integers(0, 200, size) + 0.5) / 200
    return (rng.random(size) < yhat**2).astype(int), yhat, 1 / steps


def curves_are_shown(plot_roc, curves):
    shown = drawing.read(plot_roc(dict(curves)), "plot_roc")
    for name in curves:
        points = np.column_stack(curves[name][::-1]).tolist()
        hint = "Draw every curve as a line, with the false-positive rate on the horizontal axis."
        expect.that(is_among(points, shown.lines), f"No line runs through {points}.", hint)
        hint = "Label each line with its name, and add a legend."
        expect.that(name in " ".join(shown.legend).lower(), f"The legend lacks {name}.", hint)
        keyed = keyed_by(name, shown)
        hint = "A name in the legend is beside the wrong line. Label each line as you draw it."
        expect.that(not keyed or is_among(points, keyed), "The legend is wrong.", hint)
    axes_are_labelled(shown, ".*(false|fpr)", ".*(true|tpr)", "Each label must name its own axis.")


q9 = question("q9")
EVERY_STEP = (
    "Use every threshold_step from 0 to 1, and divide each count by the size of its own class."
)
roc = q9.using("roc", check=path_of_the_curve, atol=1e-4, hint=EVERY_STEP)
roc.example([0, 0, 0, 1, 1], [0.1, 0.3, 0.6, 0.4, 0.9], 0.25, points=2).also([0, 1], [0.001, 0.999])
roc.hidden(scored_rows, shapes=[(60, 10), (25, 2), (90, 40)], points=3)
CLOSE_SCORES = [0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051]
roc.hidden([1, 0, 1, 0, 1, 0, 0, 1, 1, 0], CLOSE_SCORES, points=2)


@q9.case(points=1)
def plot_of_one_curve(plot_roc):
    curves_are_shown(plot_roc, {"my model": ([1, 0.9, 0.6, 0], [1, 0.5, 0.1, 0])})


@q9.case(hidden=True, points=2)
def plot_of_several_curves(plot_roc):
    north, west = ([1, 0.8, 0], [1, 0.3, 0]), ([1, 0.2, 0], [1, 0.7, 0])
    south = [1, 1, 0.5, 0.25, 0], [1, 0.4, 0.4, 0, 0]
    curves_are_shown(plot_roc, {"north": north, "south": south, "west": west})


roc.mistake("Return the true-positive rates first.", "return false_rates, true_rates")
roc.mistake("The corner (0, 0) is missing. Do your thresholds reach 1?", "+ 1)", "+ 1)[:-1]")
roc.mistake("The corner (1, 1) is missing. Do your thresholds start at 0?", "+ 1)", "+ 1)[1:]")
roc.mistake("That counts the right negatives, not the false alarms.", "negatives >=", "negatives <")
roc.mistake("Give both lists in the same order.", "return true_rates[::-1], false_rates")
roc.mistake("Predict 1 above the threshold, not below it.", ">=", "<")
roc.wrong("every threshold_step", "round(1 / threshold_step)", "100")
q9.wrong("horizontal", "plot(false_rates, true_rates", "plot(true_rates, false_rates")
q9.wrong("every curve", "curves.items()", "list(curves.items())[:1]")
q9.wrong("wrong line", "ax.legend()", "ax.legend(['guessing', *curves])")
roc.right("falling thresholds, strictly", "linspace(0, 1", "linspace(1, 0", ">=", ">")
q9.right("names with capitals", "label=name", "label=name.title()")


def own_evaluation(evaluate, LogisticRegressor, report, roc, data, epochs, lr):
    """The student's own functions are the yardstick, so an earlier slip is not counted twice."""
    returned = []
    text = expect.printed(lambda: returned.append(evaluate(data, epochs, lr)))
    curve = expect.items(returned[0], "evaluate(...)", 2)
    *seen, x, y = data
    model = LogisticRegressor(x.shape[1])
    model.fit(*seen, epochs, lr)
    forms = flat(model.predict(x)).astype(int), model.predict(x)
    is_printed = any(expect.printed(report, y, labels).strip() in text for labels in forms)
    hint = (
        "Fit the training rows. Give report the test rows' true labels, then their predicted ones."
    )
    expect.that(is_printed, "evaluate does not print the report for the test rows.", hint)
    hint = (
        "Fit the training rows with the given epochs and lr. Give roc the test rows, and no step."
    )
    if np.unique(expect.array(curve, "The curve"), axis=-1).shape[-1] <= 3:
        hint = "The curve has at most one bend. Give roc the probabilities, not labels or logits."
    expect.close(curve, roc(y, np.ravel(model(x))), "The curve", hint=hint)


q10 = question("q10")


@q10.case(points=1)
def reports_on_the_test_rows(evaluate, LogisticRegressor, report, roc):
    train = np.array([[1.0, 0.5], [-1.0, 0.0], [-0.5, -1.0]]), np.array([1, 0, 0])
    valid = np.array([[2.0, 1.0], [-2.0, 1.0]]), np.array([1, 0])
    x = np.array([[2.0, 1.0], [1.0, 0.0], [1.5, -0.2], [-1.0, 1.0], [-2.0, 0.0], [-0.6, -0.3]])
    data = *train, *valid, x, np.array([1, 1, 0, 1, 0, 1])
    own_evaluation(evaluate, LogisticRegressor, report, roc, data, 2, 0.5)


@q10.case(points=1)
def two_curves(sepal_curve, petal_curve):
    sepals = expect.array(expect.items(sepal_curve, "sepal_curve", 2), "sepal_curve")
    petals = expect.array(expect.items(petal_curve, "petal_curve", 2), "petal_curve")
    are_two = not np.array_equal(sepals, petals)
    expect.that(are_two, "The two curves are the same.", "Give each model its own data.")


@q10.case(hidden=True, points=2, hint="Give the new model as many features as the data has.")
def other_data_and_settings(evaluate, LogisticRegressor, report, roc):
    rng = np.random.default_rng(10)
    x = rng.normal(size=(46, 3))
    y = (x[:, 0] + rng.normal(size=46) > 0).astype(int)
    data = x[:4], np.array([1, 0, 0, 1]), x[4:6], np.array([0, 1]), x[6:], y[6:]
    own_evaluation(evaluate, LogisticRegressor, report, roc, data, 3, 0.7)


@q10.case(hidden=True, points=1)
def sepals_and_petals(sepal_curve, petal_curve, evaluate, sepal_data, petal_data):
    curves = [expect.items(curve, "Each curve", 2) for curve in (sepal_curve, petal_curve)]
    # The areas hardly change with the epochs or the rate, but the mean rates do.
    means = [[expect.array(rates, "Each curve").mean() for rates in curve] for curve in curves]
    try:
        same(means, "The mean rates", atol=0.01)
    except expect.Mismatch:
        # An earlier slip is not counted twice: they may be whatever the student's evaluate gives.
        sepals, petals = (evaluate(data, 5, 0.2) for data in (sepal_data, petal_data))
        mistakes = {"The two curves have each other's names.": petals}
        hint = "Evaluate sepal_data and petal_data, with EPOCHS and RATE."
        expect.close(curves[0], sepals, "sepal_curve", mistakes=mistakes, hint=hint)
        expect.close(curves[1], petals, "petal_curve", hint=hint)


q10.wrong("probabilities", "model(test_x)", "model.predict(test_x)")
q10.wrong("test rows", "test_x, test_y = data", "test_x, test_y = *data[:4], *data[:2]")
q10.wrong("given epochs", "valid_y, epochs, lr", "valid_y, EPOCHS, RATE")
q10.wrong("its own data", "petal_curve = sepal_curve")
q10.wrong("each other's", "sepal_curve, petal_curve = petal_curve, sepal_curve")
q10.wrong("EPOCHS and RATE", "EPOCHS, RATE", "2, 0.05")
q10.right("prints more", "    report(", "    print(model.params)\n    report(")
q10.right("an array", "return np.array(roc(test_y, model(test_x)))")
