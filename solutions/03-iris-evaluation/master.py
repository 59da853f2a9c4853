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

# %% [raw]
# # BEGIN QUESTION
# name: q1
# points: 0

# %% [markdown]
# ### Question 1: read a regressor
#
# Here is a complete linear regressor, whose loss is the squared error. Run it, and find the lines
# that match the two formulas above. You will turn it into a classifier in question 4.
#
# *0 points: there is nothing to write.*

# %% [raw]
# # END QUESTION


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

# %% [raw]
# # BEGIN QUESTION
# name: q2
# points: 10

# %% [markdown]
# ### Question 2: load the data
#
# We start with a yes-or-no question: *is this flower a setosa?* The class that we look for is the
# *positive* class, with label 1. Every other flower is *negative*, with label 0.

# %% [markdown]
# **(a) 5 points.** Write `load_data(filepath)`. It takes the path of a file laid out like `iris.data`, and
# returns a DataFrame with a row for each line. Keep the file's order of rows and of columns, and
# give the five columns descriptive names of your choice. `pd.read_csv` will help.

# %% [raw]
# # BEGIN SOLUTION


# %%
def load_data(filepath):
    # BEGIN SOLUTION
    """Read a headerless file of iris measurements into a DataFrame."""
    columns = ["sepal_length", "sepal_width", "petal_length", "petal_width", "species"]
    return pd.read_csv(filepath, names=columns)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [markdown]
# **(b) 5 points.** Load `"iris.data"` into `iris`. Add a last column, `target`, that is 1 for a setosa and 0
# for any other flower. (You may add it inside `load_data` if you prefer.)

# %% [raw]
# # BEGIN SOLUTION

# %%
iris = load_data("iris.data")  # SOLUTION
# BEGIN SOLUTION NO PROMPT
# The species is in the fifth column.
iris["target"] = (iris.iloc[:, 4] == "Iris-setosa").astype(int)
# END SOLUTION

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 3
"""  # END TEST CONFIG


def test_reads_every_line(load_data):
    from labkit import expect

    what = 'load_data("iris.data")'
    table = expect.frame(load_data("iris.data"), what)
    hint = "Keep every line, even one that repeats another."
    if table.iloc[:1, :1].to_numpy().tolist() == [[4.9]]:
        hint = "The file has no header, so its first line is a flower too."
    expect.equal(len(table), 150, f"The length of {what}", hint=hint)
    table = table.drop(columns="target", errors="ignore")
    hint = "Keep the four measurements, then the species. The index is not a column."
    expect.equal(table.shape[1], 5, f"The number of columns in {what}", hint=hint)
    *measurements, species = table.iloc[0]
    hint = "Keep the file's order, and read the measurements as numbers."
    is_text = any(isinstance(value, str) for value in measurements)
    expect.that(not is_text, f"The first row starts with {measurements}.", hint)
    expect.close(measurements, [5.1, 3.5, 1.4, 0.2], "The first row", hint=hint)
    reason = f"The first flower is a setosa, but its species is {expect.show(species)}."
    expect.that("setosa" in str(species).lower(), reason, "Keep the name of each species.")


# %%
"""  # BEGIN TEST CONFIG
points: 2
"""  # END TEST CONFIG


def test_target_is_zero_or_one(load_data, iris):
    import pandas as pd

    from labkit import expect

    table = expect.frame(load_data("iris.data"), "load_data(filepath)")
    if isinstance(iris, pd.DataFrame) or "target" not in table:
        table = expect.frame(iris, "iris", ["target"])
    target = expect.array(table["target"], "The target column")
    mistakes = {"No flower matched. See how the file spells the species.": [0]}
    hint = "Every target is 1 or 0."
    expect.equal(
        sorted(set(target.tolist())), [0, 1], "The set of targets", mistakes=mistakes, hint=hint
    )


# %%
"""  # BEGIN TEST CONFIG
points: 3
hidden: true
"""  # END TEST CONFIG


def test_target_marks_setosa(load_data, iris):
    import numpy as np
    import pandas as pd

    from labkit import expect

    table = expect.frame(load_data("iris.data"), "load_data(filepath)")
    if isinstance(iris, pd.DataFrame) or "target" not in table:
        table = expect.frame(iris, "iris", ["target"])
    mistakes = {"The labels are the wrong way round: setosa is 1.": np.repeat([0, 1, 1], 50)}
    hint = "The target is 1 for each setosa, and for no other flower."
    expect.close(table["target"], np.repeat([1, 0, 0], 50), "target", mistakes=mistakes, hint=hint)


# %%
"""  # BEGIN TEST CONFIG
points: 2
hidden: true
"""  # END TEST CONFIG


def test_reads_another_file(load_data, pathlib):
    from labkit import expect

    rows = [
        [6.15, 2.85, 4.75, 1.25, "Iris-versicolor"],
        [5.05, 3.45, 1.55, 0.25, "Iris-setosa"],
        [7.25, 3.05, 6.15, 2.35, "Iris-virginica"],
        [5.05, 3.45, 1.55, 0.25, "Iris-setosa"],
    ] * 40
    # The notebook's own pathlib writes the file where the student's code can read it.
    file = pathlib.Path("other-flowers.data")
    file.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    try:
        table = expect.frame(load_data("other-flowers.data"), "load_data(filepath)")
    finally:
        file.unlink()
    hint = "Read the file that filepath names, and keep all of its lines, in order."
    expect.equal(len(table), len(rows), "The number of rows", hint=hint)
    fields = table.drop(columns="target", errors="ignore")
    expect.close(fields.iloc[:, :4], [row[:4] for row in rows], "The measurements", hint=hint)
    # A student may tidy "Iris-setosa" into "setosa".
    for found, row in zip(fields.iloc[:, -1], rows, strict=True):
        expect.that(row[4].removeprefix("Iris-") in str(found).lower(), "A species differs.", hint)
    if "target" in table:
        hint = "The target is 1 for each setosa, wherever in the file it is."
        expect.close(table["target"], [0, 1, 0, 1] * 40, "target", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q3
# points: 15

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 3
"""  # END TEST CONFIG


def test_sizes_and_no_shared_rows(stratified_split):
    import pandas as pd

    from labkit import expect

    table = pd.DataFrame({"row": range(150), "target": [1] * 50 + [0] * 100})
    parts = expect.items(stratified_split(table, "target", 0), "stratified_split(...)", 3)
    for part in parts:
        columns = list(expect.frame(part, "Each part").columns)
        reason = f"The table has the columns {list(table)}, but a part has {columns}."
        hint = "Split the table that you are given, and keep all of its columns."
        expect.that(set(table) <= set(columns), reason, hint)
    mistakes = {"Return the validation rows before the test rows.": [105, 30, 15]}
    hint = "Work out each share from the size of the whole class, not from what is left of it."
    sizes = [len(part) for part in parts]
    expect.equal(
        sizes, [105, 15, 30], "The list of sizes for 150 rows", mistakes=mistakes, hint=hint
    )
    hint = "Some rows are in two parts. Shuffle once, then cut into slices that do not overlap."
    expect.equal(pd.concat(parts)["row"].nunique(), 150, "The number of different rows", hint=hint)


# %%
"""  # BEGIN TEST CONFIG
points: 3
"""  # END TEST CONFIG


def test_each_part_has_the_same_mix(stratified_split):
    import pandas as pd

    from labkit import expect

    table = pd.DataFrame({"row": range(30), "target": [1] * 10 + [0] * 20})
    for seed in (1, 2, 3):
        parts = expect.items(stratified_split(table, "target", seed), "stratified_split(...)", 3)
        targets = [expect.frame(part, "Each part", ["target"])["target"] for part in parts]
        expect.equal(
            [[int((target == label).sum()) for target in targets] for label in (1, 0)],
            [[7, 1, 2], [14, 2, 4]],
            "The split of 10 positive rows and 20 negative ones",
            hint="Cut each class separately, then join the pieces.",
        )
    table = pd.DataFrame({"row": range(180), "target": [1, 0] * 90})
    parts = expect.items(stratified_split(table, "target", 1), "stratified_split(...)", 3)
    sizes = [len(expect.frame(part, "Each part")) for part in parts]
    hint = "Turn a share into a number of rows with round, not int."
    expect.equal(sizes, [126, 18, 36], "The list of sizes for two classes of 90", hint=hint)


# %%
"""  # BEGIN TEST CONFIG
points: 4
failure_message: Use the column that you are given, whatever its name and its classes.
hidden: true
"""  # END TEST CONFIG


def test_other_classes(stratified_split):
    import numpy as np
    import pandas as pd

    from labkit import expect

    for column, sizes in (("kind", {"oak": 20, "ash": 200, "elm": 10}), ("grade", {4: 40})):
        labels = np.random.default_rng(3).permutation(np.repeat(list(sizes), list(sizes.values())))
        table = pd.DataFrame({column: labels, "height": np.arange(len(labels)) % 7})
        parts = expect.items(stratified_split(table, column, 5), "stratified_split(...)", 3)
        found = [expect.frame(part, "Each part", [column])[column] for part in parts]
        expect.equal(
            [[int((part == label).sum()) for part in found] for label in sizes],
            [[size // 10 * tenths for tenths in (7, 1, 2)] for size in sizes.values()],
            "The size of each class in each part",
            hint="Split every class in `column` by its own size, however many classes there are.",
        )


# %%
"""  # BEGIN TEST CONFIG
points: 2
failure_message: The index of a table need not count up from 0.
hidden: true
"""  # END TEST CONFIG


def test_rows_stay_whole(stratified_split):
    import numpy as np
    import pandas as pd

    from labkit import expect

    row = np.arange(40)
    table = pd.DataFrame({"row": row, "target": row % 2, "size": row**2 / 4}, index=500 - 3 * row)
    passed = table.copy()
    parts = expect.items(stratified_split(passed, "target", 8), "stratified_split(...)", 3)
    joined = pd.concat([expect.frame(part, "Each part", table.columns) for part in parts])
    hint = "Each row of the table must be in exactly one part, with its values unchanged."
    expect.close(joined[table.columns].sort_values("row"), table, "The three parts", hint=hint)
    expect.that(passed.equals(table), "The table changed.", "Leave the caller's table as it was.")


# %%
"""  # BEGIN TEST CONFIG
points: 3
hidden: true
"""  # END TEST CONFIG


def test_seed_decides_the_split(stratified_split):
    import pandas as pd

    from labkit import expect

    table = pd.DataFrame({"row": range(100), "target": [0, 1] * 50})
    splits = []
    for seed in (0, 0, 11, 12):
        parts = expect.items(stratified_split(table.copy(), "target", seed), "The split", 3)
        splits.append([sorted(expect.frame(part, "Each part", ["row"])["row"]) for part in parts])
    first, again, second, third = splits
    expect.that(
        first == again, "One seed gave two splits.", "The same seed must give the same split."
    )
    expect.that(
        all(one != other for one, other in zip(second, third, strict=True)),
        "Two seeds gave the same rows.",
        "Another seed must choose other rows. Shuffle, using the seed, before you cut.",
    )


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q4
# points: 20

# %% [markdown]
# ### Question 4: the classifier
#
# First the loss, then the model.

# %% [markdown]
# **(a) 5 points.** Write `bce(y, yhat)`, which returns the mean binary cross-entropy as one number. Both
# arguments are 1-D arrays: `y` of true labels, and `yhat` of probabilities strictly between 0 and 1.

# %% [raw]
# # BEGIN SOLUTION


# %%
def bce(y, yhat):
    # BEGIN SOLUTION
    """The mean binary cross-entropy of the probabilities yhat, for the labels y."""
    return -np.mean(y * np.log(yhat) + (1 - y) * np.log(1 - yhat))
    # END SOLUTION


# %% [raw]
# # END SOLUTION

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
# | `fit(...)` | Runs `epochs` passes through the training rows, **in the order given**. For **each row**, it estimates the slopes of that row's `bce` by finite differences, and takes one step |
#
# `fit` is the longest piece of code in this lab. Keep the regressor's two loops, and for each row:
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 2
"""  # END TEST CONFIG


def test_bce_of_two_rows(bce):
    import numpy as np

    from labkit import expect

    mistakes = {
        "That is the sum over the rows; the mean was asked for.": 0.73397,
        "A loss is never negative. Check the sign in front.": -0.36698,
        "That is each row's loss. Return their mean.": [0.22314, 0.51083],
        "Use the natural logarithm, np.log.": 0.15938,
        "Use the natural logarithm, not base 2.": 0.52945,
        "The rows whose label is 0 have a loss too.": 0.11157,
    }
    got = bce(np.array([1, 0]), np.array([0.8, 0.4]))
    hint = "Compare your code with the formula, term by term. The labels come first."
    expect.close(got, 0.36698, "bce([1, 0], [0.8, 0.4])", mistakes=mistakes, hint=hint, rtol=1e-3)


# %%
"""  # BEGIN TEST CONFIG
points: 2
"""  # END TEST CONFIG


def test_new_model_and_its_outputs(LogisticRegressor):
    import numpy as np

    from labkit import expect

    model = LogisticRegressor()
    params = expect.array(getattr(model, "params", None), "A new model's params")
    hint = "There is an intercept as well as a weight for each feature, and all start at zero."
    expect.equal(params.ravel(), [0, 0, 0], "A new model's params", hint=hint)
    model.params = np.reshape([-1.0, 2.0, 0.5], params.shape)
    x = np.array([[1.0, 2.0], [0.0, -2.0], [0.5, 0.4]])
    setting = "With params [-1, 2, 0.5] and x = [[1, 2], [0, -2], [0.5, 0.4]],"
    logits, chances = [2, -2, 0.2], [0.8808, 0.1192, 0.54983]
    mistakes = {
        "With logits=True, leave out the logistic function.": chances,
        "The intercept is the first parameter, not the last.": [3.5, -3.5, 0.8],
        "Add the intercept.": [3, -1, 1.2],
    }
    got = expect.array(model(x, True), "model(x, logits=True)").ravel()
    expect.close(got, logits, f"{setting} model(x, logits=True)", mistakes=mistakes, atol=1e-4)
    mistakes = {
        "Those are the logits. By default, return probabilities.": logits,
        "Check the sign of z in the logistic function.": [0.1192, 0.8808, 0.45017],
    }
    got = expect.array(model(x), "model(x)").ravel()
    expect.close(got, chances, f"{setting} model(x)", mistakes=mistakes, atol=1e-4)
    mistakes = {
        "Those are probabilities. Turn them into labels.": chances,
        "Compare the probability with 0.5, not the logit.": [1, 0, 0],
    }
    got = expect.array(model.predict(x), "predict(x)").ravel()
    expect.close(got, [1, 0, 1], f"{setting} predict(x)", mistakes=mistakes, atol=1e-4)


# %%
"""  # BEGIN TEST CONFIG
points: 3
"""  # END TEST CONFIG


def test_fit_three_rows(LogisticRegressor):
    import numpy as np

    from labkit import expect

    x, y = np.array([[2.0, -1.0], [-1.0, 0.5], [1.0, 2.0]]), np.array([1, 0, 0])
    model = LogisticRegressor(2)
    model.fit(x, y, x[:2], y[:2], 2, 0.5)
    got = expect.array(getattr(model, "params", None), "params").ravel()
    # Moving each parameter as soon as its slope is known is accepted too.
    if got.shape == (3,) and np.allclose(got, [-0.383, 0.601, -0.978], atol=0.01):
        return
    mistakes = {
        "That is one step for each epoch. Take a step for each row.": [-0.152, 0.293, -0.512],
        "That is one epoch too few.": [-0.209, 0.448, -0.863],
        "That is one epoch too many.": [-0.41, 0.776, -1.391],
        "The parameters hardly moved. Store them as floats, and divide by (2 * h).": [0, 0, 0],
        "The steps go uphill. Subtract lr * slopes, and check your bce.": [0.732, -1.406, 2.382],
        "The steps are twice as long as they should be. Divide by 2h, not by h.": [
            -0.466,
            0.946,
            -1.937,
        ],
        "The steps are half as long as they should be. Nudge h each way.": [-0.2, 0.397, -0.713],
        "The intercept never moves. It needs a slope too.": [0, 0.6, -1.203],
        "The last row is left out.": [-0.024, 0.985, -0.493],
        "Only the last row takes a step. Check your indentation.": [-0.341, -0.341, -0.682],
        "Each step must use the loss of one row, not of all the rows.": [-0.338, 0.601, -1.034],
        "A loss was not a number. Give bce the label, then the probability.": [np.nan] * 3,
    }
    expect.close(
        got,
        [-0.326, 0.647, -1.188],
        "After 2 epochs at lr 0.5 on x = [[2, -1], [-1, 0.5], [1, 2]], y = [1, 0, 0], params",
        mistakes=mistakes,
        hint="Get bce right first. Then take the rows in order, and undo each nudge.",
        atol=0.01,
    )


# %%
"""  # BEGIN TEST CONFIG
points: 3
hidden: true
"""  # END TEST CONFIG


def test_bce_of_other_rows(bce):
    import numpy as np

    from labkit import expect

    for y, yhat in (
        ([0], [0.3]),
        ([1, 1, 1], [0.6, 0.002, 0.9]),
        ([0, 1, 0, 0, 1], [0.997, 0.45, 0.1, 0.5, 0.99]),
    ):
        losses = -np.log(np.where(y, yhat, 1 - np.array(yhat)))
        expect.close(
            bce(np.array(y), np.array(yhat)),
            losses.mean(),
            "bce(y, yhat)",
            mistakes={"That is the sum over the rows; the mean was asked for.": losses.sum()},
            hint="bce must follow the formula for any number of rows, and must not round.",
            rtol=2e-3,
        )


# %%
"""  # BEGIN TEST CONFIG
points: 1
hidden: true
"""  # END TEST CONFIG


def test_logistic(LogisticRegressor):
    import numpy as np

    from labkit import expect

    z = np.array([-7.0, -0.3, 0.0, 1.2, 9.0])
    expected = (1 + np.tanh(z / 2)) / 2
    mistakes = {"Check the sign of z in the logistic function.": 1 - expected}
    hint = "logistic(z) applies the formula to each number of an array."
    got = LogisticRegressor(2).logistic(z)
    expect.close(got, expected, "logistic(z)", mistakes=mistakes, hint=hint, atol=1e-6)


# %%
"""  # BEGIN TEST CONFIG
points: 3
failure_message: The model must work for any number of rows and of features.
hidden: true
"""  # END TEST CONFIG


def test_outputs_for_other_shapes(LogisticRegressor):
    import numpy as np

    from labkit import expect

    examples = [
        ([0.3, -0.1], [[2], [4], [-30], [9]]),
        ([-0.5, 1.0, -2.0, 0.25, 3.0], [[0.2, 0.1, -1.0, 0.5]]),
        ([0.7, -1.5, 0.4], [[1.5, 0.3], [-0.2, 2.0]]),
    ]
    for params, rows in examples:
        x = np.array(rows)
        model = LogisticRegressor(x.shape[1])
        start = expect.array(getattr(model, "params", None), "params")
        hint = "A new model has n_features + 1 parameters of its own, all zero."
        expect.equal(start.ravel(), [0] * len(params), "params", hint=hint)
        model.params = np.reshape(params, start.shape)
        z = params[0] + x @ params[1:]
        for got, expected, hint in (
            (model(x, True), z, "With logits=True, return each row's linear output."),
            (model(x), 1 / (1 + np.exp(-z)), "model(x) returns one probability for each row."),
            (model.predict(x), z > 0, "predict compares each row's probability with 0.5."),
        ):
            values = expect.array(got, "The model's output").ravel()
            expect.close(values, expected, "The model's output", hint=hint, atol=1e-6)


# %%
"""  # BEGIN TEST CONFIG
points: 4
failure_message: fit must work for any number of rows and of features, and for integer arrays.
hidden: true
"""  # END TEST CONFIG


def test_fit_other_data(LogisticRegressor):
    import numpy as np

    from labkit import expect

    examples = [
        ([[1, -2, 0], [2, 1, -1], [-1, 0, 2], [0, 2, 1], [1, 1, 1]], [0, 1, 1, 0, 1], (3, 0.8)),
        ([[-1.5]], [0], (4, 0.3)),
        ([[1.0, -0.5], [-0.6, 1.4]], [1, 0], ()),
    ]
    for rows, labels, settings in examples:
        x, y = np.array(rows), np.array(labels)
        epochs, lr = settings or (100, 0.01)
        # Moving the parameters together is the usual way. Moving them in turn is accepted too.
        together, in_turn = np.zeros((2, x.shape[1] + 1))
        for row, label in [*zip(np.insert(x, 0, 1, axis=1), y, strict=True)] * epochs:
            together -= lr * (1 / (1 + np.exp(-row @ together)) - label) * row
            for j, value in enumerate(row):
                in_turn[j] -= lr * (1 / (1 + np.exp(-row @ in_turn)) - label) * value
        model = LogisticRegressor(x.shape[1])
        model.fit(x.copy(), y.copy(), x.copy(), y.copy(), *settings)
        got = expect.array(getattr(model, "params", None), "params").ravel()
        hint = "Step once for each row, in order, with any epochs, lr and number of features."
        if got.shape != in_turn.shape or not np.allclose(got, in_turn, atol=0.015):
            hint = hint if settings else "Keep the default epochs and lr that the question gives."
            expect.close(got, together, "params", hint=hint, atol=0.015)
    model = LogisticRegressor(2)
    model.fit(x, y, x, y, 5, 0.0)
    hint = "At a learning rate of 0 nothing should move. Put each parameter back after its nudges."
    expect.close(expect.array(model.params, "params").ravel(), [0, 0, 0], "params", hint=hint)


# %%
"""  # BEGIN TEST CONFIG
points: 2
hidden: true
"""  # END TEST CONFIG


def test_validation_rows_are_only_watched(LogisticRegressor):
    import numpy as np

    from labkit import expect

    x, y = np.array([[1.0, 0.5], [-1.0, 0.2]]), np.array([1, 0])
    models = [LogisticRegressor(2), LogisticRegressor(2)]
    ends = []
    for model, valid_y in zip(models, ([1, 0, 1], [0, 1, 0]), strict=True):
        valid_x = np.array([[0.9, 0.1], [-1.2, 0.3], [0.4, -0.8]])
        model.fit(x.copy(), y.copy(), valid_x, np.array(valid_y), 15, 0.2)
        ends.append(expect.array(getattr(model, "params", None), "params"))
    expect.that(ends[0].any(), "params is still zero.", "fit must move the parameters.")
    hint = (
        "The result must depend on the training rows alone: not on validation rows, or on chance."
    )
    expect.close(ends[1], ends[0], "params", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q5
# points: 3
# manual: true
# manual_points: 2
# bands: true
# rubric:
#   - {points: 0, text: "Not attempted."}
#   - {points: 0.5, range: [0, 0.6], text: "Attempted: there is a plot or an explanation, but it misreads the curves or names no epoch."}
#   - {points: 1.25, range: [0.6, 1.6], text: "Correct: both curves are shown and rightly named, and over-fitting is placed near the lowest validation loss (epoch 18)."}
#   - {points: 2, range: [1.6, 2], text: "Good: also contrasts the rising validation loss with the falling training loss, and gives a remedy such as stopping early or more rows."}

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [markdown]
# **(b) 1 point.** Write `plot_losses(train_losses, valid_losses)`. On a new figure, draw each list as a line
# against the epoch, counting epochs **from 1**. Label both axes, add a legend, and return the Axes.
# The last two lines of the cell then train on the ten rows, for 100 epochs at a rate of 0.1.

# %% [raw]
# # BEGIN SOLUTION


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

# %% [raw]
# # END SOLUTION

# %% [markdown]
# **(c) 2 points.** At about which epoch does over-fitting start? Say how the two curves show it, and what you
# would do about it. Three or four sentences will do.

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# Over-fitting starts at about epoch 18, where the validation loss is lowest: it has fallen from 0.605
# to 0.378. After that the training loss keeps falling, but the validation loss climbs to 0.656 by
# epoch 100, which is worse than after one epoch. The model is growing ever surer of a boundary that
# suits its ten rows and not other flowers. I would stop at the lowest validation loss or, better,
# train on more rows.

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 1
"""  # END TEST CONFIG


def test_losses_after_each_epoch(loss_curves, LogisticRegressor, bce):
    import numpy as np

    from labkit import expect

    train = np.array([[2.0, -1.0], [-1.0, 0.5], [1.0, 2.0]]), np.array([1, 0, 0])
    valid = np.array([[1.0, 1.0], [0.5, -2.0]]), np.array([1, 0])
    curves = expect.items(loss_curves(*train, *valid, 3, 0.5), "loss_curves(...)", 2)
    # Your own model is the yardstick, so a slip in question 4 is not counted twice.
    losses = []
    for epochs in (1, 2, 3):
        model = LogisticRegressor(2)
        model.fit(*train, *valid, epochs, 0.5)
        losses.append([expect.number(bce(y, model(x)), "bce") for x, y in (train, valid)])
    losses = np.transpose(losses)
    for at, name in enumerate(("training", "validation")):
        mistakes = {
            "Return the training losses, then the validation losses, each from its own rows.": losses[
                1 - at
            ],
            "Measure the loss after each epoch, not before it.": [np.log(2), *losses[at, :2]],
            "Keep one loss for each epoch, with none from before training.": [
                np.log(2),
                *losses[at],
            ],
            "Every epoch starts afresh. Keep one model, and do not reset it.": [losses[at, 0]] * 3,
        }
        hint = "Train for one epoch at the given lr, then take the bce of all the probabilities."
        what = f"For 3 epochs, the list of {name} losses"
        expect.close(curves[at], losses[at], what, mistakes=mistakes, hint=hint, rtol=1e-4)


# %%
"""  # BEGIN TEST CONFIG
points: 0.5
"""  # END TEST CONFIG


def test_plot_of_three_epochs(plot_losses):
    import numpy as np

    from labkit import drawing, expect

    shown = drawing.read(plot_losses([0.6, 0.4, 0.3], [0.7, 0.5, 0.8]), "plot_losses")
    for losses in ([0.6, 0.4, 0.3], [0.7, 0.5, 0.8]):
        lines = [line for line in shown.lines if len(line) == 3 and np.allclose(line[:, 1], losses)]
        hint = "Draw both lists as lines, with the loss on the vertical axis."
        expect.that(lines, f"No line shows the losses {losses}.", hint)
        expect.close(lines[0][:, 0], [1, 2, 3], "The list of epochs", hint="Count epochs from 1.")
    expect.that(shown.xlabel and shown.ylabel, "An axis has no label.", "Label both axes.")
    is_swapped = shown.ylabel.lower().startswith("epoch") and "epoch" not in shown.xlabel.lower()
    expect.that(
        not is_swapped, "The axis labels are swapped.", "Epochs are on the horizontal axis."
    )
    hint = "Give each line a label, and add a legend."
    expect.that(len(set(shown.legend)) >= 2, "The legend does not name both lines.", hint)
    # For each legend entry with this word, where the lines that look like it start.
    train, valid = (
        {line[0, 1] for name in shown.keyed if word in name.lower() for line in shown.keyed[name]}
        for word in ("train", "val")
    )
    hint = "Give each line its own label as you draw it."
    expect.that((train, valid) != ({0.7}, {0.6}), "The legend's names are swapped.", hint)


# %%
"""  # BEGIN TEST CONFIG
points: 1
failure_message: Give the new model as many features as the data has.
hidden: true
"""  # END TEST CONFIG


def test_losses_for_other_settings(loss_curves, LogisticRegressor, bce):
    import numpy as np

    from labkit import expect

    for features, epochs, lr in ((3, 4, 0.2), (1, 1, 0.9)):
        x = np.random.default_rng(features).normal(size=(7, features))
        train, valid = (x[:2], np.array([0, 1])), (x[2:], np.array([1, 1, 0, 1, 0]))
        curves = expect.items(loss_curves(*train, *valid, epochs, lr), "loss_curves(...)", 2)
        model = LogisticRegressor(features)
        model.fit(*train, *valid, epochs, lr)
        hint = "Train a new model with the epochs, lr and number of features that you are given."
        for curve, (rows, labels) in zip(curves, (train, valid), strict=True):
            losses = expect.array(curve, "Each list of losses").ravel()
            expect.equal(len(losses), epochs, "The number of losses", hint=hint)
            last = expect.number(bce(labels, model(rows)), "bce")
            expect.close(losses[-1], last, "The last loss", hint=hint, rtol=1e-4)


# %%
"""  # BEGIN TEST CONFIG
points: 0.5
failure_message: The lists may have any length.
hidden: true
"""  # END TEST CONFIG


def test_plot_of_other_losses(plot_losses):
    import numpy as np

    from labkit import drawing, expect

    curves = [[1.9, 1.2, 0.8, 0.5, 0.45], [1.4, 1.1, 1.0, 1.3, 2.2]]
    shown = drawing.read(plot_losses(*curves), "plot_losses")
    for losses in curves:
        points = np.column_stack([[1, 2, 3, 4, 5], losses])
        expect.that(
            any(line.shape == points.shape and np.allclose(line, points) for line in shown.lines),
            "A line is missing.",
            "Draw the two lists that you are given, whatever their length, against epochs from 1.",
        )


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q6
# points: 5

# %% [markdown]
# ### Question 6: count the outcomes
#
# Write `confusion_counts(y, yhat)`, which returns a tuple of four numbers: **TP, TN, FP, FN**. Here,
# and in questions 7 and 8, both arguments are 1-D integer arrays of 0s and 1s: the true labels, then
# the predicted labels. The cell after the check applies it to your model's test rows.

# %% [raw]
# # BEGIN SOLUTION


# %%
def confusion_counts(y, yhat):
    # BEGIN SOLUTION
    """Count the true positives, true negatives, false positives and false negatives."""
    positive, flagged = np.ravel(y) == 1, np.ravel(yhat) == 1
    tp, tn = np.sum(positive & flagged), np.sum(~positive & ~flagged)
    fp, fn = np.sum(~positive & flagged), np.sum(positive & ~flagged)
    return tp, tn, fp, fn
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 2
"""  # END TEST CONFIG


def test_ten_predictions(confusion_counts):
    import numpy as np

    from labkit import expect

    y, yhat = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0], [1, 1, 1, 0, 0, 1, 0, 0, 0, 0]
    what = f"confusion_counts({y}, {yhat})"
    mistakes = {
        "FP and FN are swapped. A false positive is predicted 1, but is actually 0.": [3, 4, 2, 1],
        "Label 1 is the positive class.": [4, 3, 2, 1],
        "Those are shares of the rows. Return counts.": [0.3, 0.4, 0.1, 0.2],
    }
    got = expect.items(confusion_counts(np.array(y), np.array(yhat)), what, 4)
    hint = "Each row has one outcome, so compare its label and its prediction with 1 or 0."
    if sorted(expect.array(got, what).ravel()) == [1, 2, 3, 4]:
        hint = "The order is TP, TN, FP, FN."
    expect.close(got, [3, 4, 1, 2], what, mistakes=mistakes, hint=hint)


# %%
"""  # BEGIN TEST CONFIG
points: 2
hidden: true
"""  # END TEST CONFIG


def test_other_predictions(confusion_counts):
    import numpy as np

    from labkit import expect

    for counts in ([5, 11, 7, 2], [140, 3, 1, 270]):
        rows = np.repeat([[1, 1], [0, 0], [0, 1], [1, 0]], counts, axis=0)
        y, yhat = np.random.default_rng(6).permutation(rows).T
        got = expect.items(confusion_counts(y, yhat), "confusion_counts(y, yhat)", 4)
        expect.close(got, counts, "The counts", hint="Count every row, and return TP, TN, FP, FN.")


# %%
"""  # BEGIN TEST CONFIG
points: 1
failure_message: An outcome that never happens counts as 0.
hidden: true
"""  # END TEST CONFIG


def test_outcomes_that_never_happen(confusion_counts):
    import numpy as np

    from labkit import expect

    for y, yhat, counts in (
        ([1], [1], [1, 0, 0, 0]),
        ([0, 0, 0], [0, 1, 0], [0, 2, 1, 0]),
        ([1, 0], [0, 0], [0, 1, 0, 1]),
    ):
        got = expect.items(confusion_counts(np.array(y), np.array(yhat)), "The counts", 4)
        expect.close(got, counts, "The counts", hint="An outcome that never happens counts as 0.")


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q7
# points: 5

# %% [markdown]
# ### Question 7: three scores
#
# Write `precision(y, yhat)`, `recall(y, yhat)` and `f_beta(y, yhat, beta=1)`. Each returns one number
# from 0 to 1, not rounded. A score whose denominator is 0 is undefined, and no check asks for one.
# Build on `confusion_counts`, once it passes its check.

# %% [raw]
# # BEGIN SOLUTION


# %%
def precision(y, yhat):
    # BEGIN SOLUTION
    """The share of predicted positives that really are positive."""
    tp, _, fp, _ = confusion_counts(y, yhat)
    return tp / (tp + fp)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN SOLUTION


# %%
def recall(y, yhat):
    # BEGIN SOLUTION
    """The share of real positives that were found."""
    tp, _, _, fn = confusion_counts(y, yhat)
    return tp / (tp + fn)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN SOLUTION


# %%
def f_beta(y, yhat, beta=1):
    # BEGIN SOLUTION
    """Precision and recall in one score. A larger beta gives recall more weight."""
    precise, found = precision(y, yhat), recall(y, yhat)
    return (1 + beta**2) * precise * found / (beta**2 * precise + found)
    # END SOLUTION


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 1
"""  # END TEST CONFIG


def test_precision_and_recall(precision, recall):
    import numpy as np

    from labkit import expect

    y, yhat = np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])
    setting = "With TP = 3, TN = 4, FP = 1 and FN = 2,"
    either = {"That is the accuracy.": 0.7}
    hint = "Give a share from 0 to 1, and put brackets round the whole denominator."
    mistakes = either | {"That is the recall. Precision divides by the predicted positives.": 0.6}
    expect.close(precision(y, yhat), 0.75, f"{setting} precision", mistakes=mistakes, hint=hint)
    mistakes = either | {"That is the precision. Recall divides by the actual positives.": 0.75}
    expect.close(recall(y, yhat), 0.6, f"{setting} recall", mistakes=mistakes, hint=hint)


# %%
"""  # BEGIN TEST CONFIG
points: 1
"""  # END TEST CONFIG


def test_f_beta(f_beta):
    import numpy as np

    from labkit import expect

    y, yhat = np.array([1, 1, 1, 1, 1, 0, 0, 0, 0, 0]), np.array([1, 1, 1, 0, 0, 1, 0, 0, 0, 0])
    setting = "With precision 0.75 and recall 0.6,"
    mistakes = {"That is the plain average of precision and recall.": 0.675}
    hint = "Get precision and recall right first. Then square with **, and let beta default to 1. Do not round."
    expect.close(f_beta(y, yhat), 2 / 3, f"{setting} F1", mistakes=mistakes, hint=hint, atol=1e-5)
    mistakes = {
        "That is F1, so beta is being ignored.": 2 / 3,
        "In the denominator, beta squared multiplies the precision, not the recall.": 5 / 7,
        "Square beta, in both places.": 9 / 14,
    }
    hint = "beta**2 appears twice in the formula. Check each place, and your brackets."
    expect.close(
        f_beta(y, yhat, 2), 0.625, f"{setting} F2", mistakes=mistakes, hint=hint, atol=1e-5
    )


# %%
"""  # BEGIN TEST CONFIG
points: 1
hidden: true
"""  # END TEST CONFIG


def test_other_precisions(precision):
    import numpy as np

    from labkit import expect

    for tp, tn, fp, fn in ((5, 11, 8, 2), (0, 3, 2, 1), (1, 0, 0, 0), (2, 0, 5, 0)):
        y, yhat = np.repeat([[0, 1, 0, 1], [1, 1, 0, 0]], [fp, tp, tn, fn], axis=1)
        hint = "Precision is the share of predicted positives that are right. Do not round it."
        expect.close(precision(y, yhat), tp / (tp + fp), "precision", hint=hint, atol=1e-5)


# %%
"""  # BEGIN TEST CONFIG
points: 1
hidden: true
"""  # END TEST CONFIG


def test_other_recalls(recall):
    import numpy as np

    from labkit import expect

    for tp, tn, fp, fn in ((5, 11, 8, 2), (0, 3, 0, 1), (1, 0, 0, 0), (2, 0, 0, 9)):
        y, yhat = np.repeat([[0, 1, 0, 1], [1, 1, 0, 0]], [fp, tp, tn, fn], axis=1)
        hint = "Recall is the share of actual positives that are found. Do not round it."
        expect.close(recall(y, yhat), tp / (tp + fn), "recall", hint=hint, atol=1e-5)


# %%
"""  # BEGIN TEST CONFIG
points: 1
hidden: true
"""  # END TEST CONFIG


def test_other_betas(f_beta):
    import numpy as np

    from labkit import expect

    for tp, tn, fp, fn, beta in ((5, 11, 8, 2, 0.5), (4, 1, 0, 9, 3), (2, 2, 0, 0, 1.5)):
        y, yhat = np.repeat([[0, 1, 0, 1], [1, 1, 0, 0]], [fp, tp, tn, fn], axis=1)
        expected = tp / (tp + (beta**2 * fn + fp) / (1 + beta**2))
        hint = "Follow the formula for any beta, whole or not. Beta is squared in both places."
        expect.close(f_beta(y, yhat, beta), expected, "f_beta", hint=hint, atol=1e-5)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q8
# points: 10

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 2
"""  # END TEST CONFIG


def test_table(report):
    import numpy as np

    from labkit import expect, reports

    # TP = 6, FN = 4, FP = 2 and TN = 9.
    y, yhat = np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [6, 4, 2, 9], axis=1)
    reports.check_table(expect.printed(report, y, yhat), [[6, 4], [2, 9]])


# %%
"""  # BEGIN TEST CONFIG
points: 2
"""  # END TEST CONFIG


def test_scores(report):
    import numpy as np

    from labkit import expect, reports

    # TP = 6, FN = 4, FP = 2 and TN = 9.
    y, yhat = np.repeat([[1, 1, 0, 0], [1, 0, 1, 0]], [6, 4, 2, 9], axis=1)
    scores = {"precision": 0.75, "recall": 0.6, "F1": 0.6667}
    reports.check_scores(expect.printed(report, y, yhat), scores)


# %%
"""  # BEGIN TEST CONFIG
points: 3
hidden: true
"""  # END TEST CONFIG


def test_other_tables(report):
    import numpy as np

    from labkit import expect, reports

    for table in ([[13, 5], [24, 8]], [[107, 230], [19, 412]]):
        rows = np.repeat([[1, 1], [1, 0], [0, 1], [0, 0]], np.ravel(table), axis=0)
        y, yhat = np.random.default_rng(8).permutation(rows).T
        reports.check_table(expect.printed(report, y, yhat), table)


# %%
"""  # BEGIN TEST CONFIG
points: 3
hidden: true
"""  # END TEST CONFIG


def test_other_scores(report):
    import numpy as np

    from labkit import expect, reports

    for tp, fn, fp, tn in ((13, 5, 24, 8), (107, 230, 19, 412)):
        y, yhat = np.repeat([[0, 1, 0, 1], [1, 1, 0, 0]], [fp, tp, tn, fn], axis=1)
        text = expect.printed(report, y, yhat)
        f1 = 2 * tp / (2 * tp + fp + fn)
        reports.check_scores(
            text, {"precision": tp / (tp + fp), "recall": tp / (tp + fn), "F1": f1}
        )
        reports.check_order(text, tn)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q9
# points: 10

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [markdown]
# **(b) 3 points.** Write `plot_roc(curves)`. `curves` is a dict from a model's name to the pair that `roc`
# returned for it. On a new figure, draw a line for each model, with the false-positive rate on the
# horizontal axis. Label both axes, put the names in a legend, and return the Axes. If you like, add the
# diagonal with `pictures.diagonal(ax)`.

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 2
"""  # END TEST CONFIG


def test_five_flowers(roc):
    import numpy as np

    from labkit import reports

    y, yhat = np.array([0, 0, 0, 1, 1]), np.array([0.1, 0.3, 0.6, 0.4, 0.9])
    what = "roc([0, 0, 0, 1, 1], [0.1, 0.3, 0.6, 0.4, 0.9], 0.25)"
    reports.check_curve(roc(y, yhat, 0.25), [1, 1, 0.5, 0.5, 0], [1, 2 / 3, 1 / 3, 0, 0], what)
    # Only the first and the last thresholds lie outside these probabilities.
    got = roc(np.array([0, 1]), np.array([0.001, 0.999]))
    reports.check_curve(got, [1, 1, 0], [1, 0, 0], "roc([0, 1], [0.001, 0.999])")


# %%
"""  # BEGIN TEST CONFIG
points: 1
"""  # END TEST CONFIG


def test_plot_of_one_curve(plot_roc):
    import re

    import numpy as np

    from labkit import drawing, expect

    true_rates, false_rates = [1, 0.9, 0.6, 0], [1, 0.5, 0.1, 0]
    shown = drawing.read(plot_roc({"my model": (true_rates, false_rates)}), "plot_roc")
    lines = [line[np.argsort(line[:, 0])[::-1]].T for line in shown.lines if len(line) == 4]
    expect.that(lines, "No line has the curve's four points.", "Draw each curve as a line.")
    mistakes = {"The false-positive rate goes on the horizontal axis.": [true_rates, false_rates]}
    expect.close(lines[0], [false_rates, true_rates], "The line's x and y", mistakes=mistakes)
    expect.that(shown.xlabel and shown.ylabel, "An axis has no label.", "Label both axes.")
    is_swapped = re.search("false|fpr", shown.ylabel.lower()) and re.search(
        "true|tpr", shown.xlabel.lower()
    )
    expect.that(
        not is_swapped, "The axis labels are swapped.", "Each label must name its own axis."
    )
    hint = "Label each line with its name, and add a legend."
    legend = " ".join(shown.legend).lower()
    expect.that("my model" in legend, "The legend does not name the model.", hint)
    keyed = [line for key in shown.keyed if "my model" in key.lower() for line in shown.keyed[key]]
    is_on_curve = not keyed or any(len(line) == 4 for line in keyed)
    hint = "Label each line as you draw it."
    expect.that(is_on_curve, "The model's name is beside the wrong line in the legend.", hint)


# %%
"""  # BEGIN TEST CONFIG
points: 3
hidden: true
"""  # END TEST CONFIG


def test_other_steps(roc):
    import numpy as np

    from labkit import reports

    # Each probability is well clear of every threshold, so ties cannot matter.
    for size, steps in ((60, 10), (25, 2), (90, 40)):
        rng = np.random.default_rng(size)
        yhat = (rng.integers(0, 200, size) + 0.5) / 200
        y = (rng.random(size) < yhat**2).astype(int)
        above = yhat > np.linspace(0, 1, steps + 1)[:, None]
        rates = above[:, y == 1].mean(axis=1), above[:, y == 0].mean(axis=1)
        reports.check_curve(roc(y, yhat, 1 / steps), *rates, "roc(y, yhat, threshold_step)")


# %%
"""  # BEGIN TEST CONFIG
points: 2
hidden: true
"""  # END TEST CONFIG


def test_default_step_and_corners(roc):
    import numpy as np

    from labkit import reports

    yhat = np.array([0.9995, 0.0004, 0.512, 0.517, 0.523, 0.535, 0.996, 0.013, 0.985, 0.3051])
    y = np.array([1, 0, 1, 0, 1, 0, 0, 1, 1, 0])
    above = yhat > np.linspace(0, 1, 101)[:, None]
    rates = above[:, y == 1].mean(axis=1), above[:, y == 0].mean(axis=1)
    reports.check_curve(roc(y, yhat), *rates, "roc(y, yhat)")


# %%
"""  # BEGIN TEST CONFIG
points: 2
hidden: true
"""  # END TEST CONFIG


def test_plot_of_several_curves(plot_roc):
    from labkit import drawing, expect

    curves = {
        "north": ([1, 0.8, 0], [1, 0.3, 0]),
        "south": ([1, 1, 0.5, 0.25, 0], [1, 0.4, 0.4, 0, 0]),
        "west": ([1, 0.2, 0], [1, 0.7, 0]),
    }
    shown = drawing.read(plot_roc(dict(curves)), "plot_roc")

    def among(points, lines):
        return any(line.round(6).tolist() in (points, points[::-1]) for line in lines)

    for name, (true_rates, false_rates) in curves.items():
        points = [[x, y] for x, y in zip(false_rates, true_rates, strict=True)]
        hint = "Draw every curve in the dict on one Axes, with the false-positive rate as x."
        expect.that(among(points, shown.lines), "A curve is missing.", hint)
        hint = "Put every model's name in the legend."
        expect.that(name in " ".join(shown.legend).lower(), "A name is missing.", hint)
        keyed = [line for key in shown.keyed if name in key.lower() for line in shown.keyed[key]]
        hint = "A name in the legend is beside the wrong line. Label each line as you draw it."
        expect.that(not keyed or among(points, keyed), "The legend is wrong.", hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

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

# %% [raw]
# # BEGIN QUESTION
# name: q10
# points: 5
# manual: true
# manual_points: 5
# bands: true
# rubric:
#   - {points: 0, text: "Not attempted."}
#   - {points: 1, range: [0, 1.5], text: "Attempted: a report or curve is missing, or the verdict is wrong or has no evidence."}
#   - {points: 3, range: [1.5, 4], text: "Correct: both reports and both labelled curves are shown, and petals are chosen on figures from the test rows."}
#   - {points: 5, range: [4, 5], text: "Good: also uses the curves to show that no threshold rescues the sepals, and weighs what 30 test rows from one split can prove."}

# %% [markdown]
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

# %% [raw]
# # BEGIN SOLUTION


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


# %% [raw]
# # END SOLUTION

# %% [markdown]
# **(b) 2 points.** Evaluate a model on `sepal_data` and another on `petal_data`, both with `EPOCHS` and `RATE`.
# Keep the results as `sepal_curve` and `petal_curve`.

# %% [raw]
# # BEGIN SOLUTION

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

# %% [raw]
# # END SOLUTION

# %% [markdown]
# **(c) 5 points.** Which model is better, and how do you know? Use both the reports and the curves. Could
# another threshold change your verdict? How far would you trust it, given the size of the test set,
# and what would make you surer? Write one or two short paragraphs.

# %% [raw]
# # BEGIN SOLUTION

# %% [markdown]
# The petal model is better. On the same 30 test rows it finds 9 of the 10 virginicas with no false
# alarm (precision 1.00, recall 0.90, F1 0.95). The sepal model finds 3, with 4 false alarms
# (precision 0.43, recall 0.30, F1 0.35). This is no accident of the threshold: the petal curve is
# nowhere below the sepal curve, and its AUC is 1.00 against 0.81. The scatter plots suggest why:
# virginica and versicolor overlap far more in their sepals.
#
# The figures themselves are rough. With ten positives, one flower moves recall by 0.1, and an AUC of
# 1 on 30 rows does not make the model perfect. The gap is large, though: 1 mistake against 11. To be
# surer I would repeat the comparison on many random splits. (Petals win on each of 200 such splits.)

# %% [raw]
# # END SOLUTION

# %% [raw]
# # BEGIN TESTS

# %%
"""  # BEGIN TEST CONFIG
points: 1
"""  # END TEST CONFIG


def test_reports_on_the_test_rows(evaluate, LogisticRegressor, report, roc):
    import numpy as np

    from labkit import expect

    train = np.array([[1.0, 0.5], [-1.0, 0.0], [-0.5, -1.0]]), np.array([1, 0, 0])
    valid = np.array([[2.0, 1.0], [-2.0, 1.0]]), np.array([1, 0])
    x = np.array([[2.0, 1.0], [1.0, 0.0], [1.5, -0.2], [-1.0, 1.0], [-2.0, 0.0], [-0.6, -0.3]])
    y = np.array([1, 1, 0, 1, 0, 1])
    returned = []
    text = expect.printed(lambda: returned.append(evaluate((*train, *valid, x, y), 2, 0.5)))
    curve = expect.items(returned[0], "evaluate(...)", 2)
    # Your own functions are the yardstick, so an earlier slip is not counted twice.
    model = LogisticRegressor(2)
    model.fit(*train, *valid, 2, 0.5)
    labels = model.predict(x)
    forms = expect.array(labels, "predict(x)").ravel().astype(int), labels
    expect.that(
        any(expect.printed(report, y, form).strip() in text for form in forms),
        "evaluate does not print the report for the test rows.",
        "Fit the training rows. Give report the test rows' true labels, then their predicted ones.",
    )
    hint = (
        "Fit the training rows with the given epochs and lr. Give roc the test rows, and no step."
    )
    if np.unique(expect.array(curve, "The curve"), axis=-1).shape[-1] <= 3:
        hint = "The curve has at most one bend. Give roc the probabilities, not labels or logits."
    expect.close(curve, roc(y, np.ravel(model(x))), "The curve", hint=hint)


# %%
"""  # BEGIN TEST CONFIG
points: 1
"""  # END TEST CONFIG


def test_there_are_two_curves(sepal_curve, petal_curve):
    from labkit import expect

    sepals = expect.array(expect.items(sepal_curve, "sepal_curve", 2), "sepal_curve")
    petals = expect.array(expect.items(petal_curve, "petal_curve", 2), "petal_curve")
    hint = "Give each model its own data."
    expect.that(sepals.tolist() != petals.tolist(), "The two curves are the same.", hint)


# %%
"""  # BEGIN TEST CONFIG
points: 2
failure_message: Give the new model as many features as the data has.
hidden: true
"""  # END TEST CONFIG


def test_other_data_and_settings(evaluate, LogisticRegressor, report, roc):
    import numpy as np

    from labkit import expect

    rng = np.random.default_rng(10)
    x = rng.normal(size=(46, 3))
    y = (x[:, 0] + rng.normal(size=46) > 0).astype(int)
    data = x[:4], np.array([1, 0, 0, 1]), x[4:6], np.array([0, 1]), x[6:], y[6:]
    returned = []
    text = expect.printed(lambda: returned.append(evaluate(data, 3, 0.7)))
    curve = expect.items(returned[0], "evaluate(...)", 2)
    model = LogisticRegressor(3)
    model.fit(*data[:4], 3, 0.7)
    hint = "Train a new model on the training rows, with the given epochs and lr, then test it."
    expect.close(curve, roc(y[6:], np.ravel(model(x[6:]))), "The curve", hint=hint)
    labels = model.predict(x[6:])
    forms = expect.array(labels, "predict(x)").ravel().astype(int), labels
    is_printed = any(expect.printed(report, y[6:], form).strip() in text for form in forms)
    expect.that(is_printed, "The report differs.", "Print the report for the test rows.")


# %%
"""  # BEGIN TEST CONFIG
points: 1
hidden: true
"""  # END TEST CONFIG


def test_sepals_and_petals(sepal_curve, petal_curve, evaluate, sepal_data, petal_data):
    import numpy as np

    from labkit import expect

    curves = [expect.items(curve, "Each curve", 2) for curve in (sepal_curve, petal_curve)]
    # The areas hardly change with the epochs or the rate, but the mean rates do.
    means = [[expect.array(rates, "Each curve").mean() for rates in curve] for curve in curves]
    if np.allclose(means, [[0.41, 0.182], [0.816, 0.074]], atol=0.01):
        return
    # An earlier slip is not counted twice: the curves may be whatever the student's evaluate gives.
    own = [evaluate(data, 5, 0.2) for data in (sepal_data, petal_data)]
    mistakes = {"The two curves have each other's names.": own[1]}
    hint = "Evaluate sepal_data and petal_data, with EPOCHS and RATE."
    expect.close(curves[0], own[0], "sepal_curve", mistakes=mistakes, hint=hint)
    expect.close(curves[1], own[1], "petal_curve", hint=hint)


# %% [raw]
# # END TESTS

# %% [raw]
# # END QUESTION

# %% [raw]
# # BEGIN QUESTION
# name: style
# points: 10
# manual: true
# whole_notebook: true
# rubric:
#   - {points: 2, text: "Helpful comments: they say why, where the code is not obvious."}
#   - {points: 2, text: "Descriptive names for variables, columns and helpers."}
#   - {points: 2, text: "Docstrings: each function and method says what it does."}
#   - {points: 4, text: "General functions: they work from their parameters, and reuse earlier ones instead of repeating them."}

# %% [markdown]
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

# %% [raw]
# # END QUESTION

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
