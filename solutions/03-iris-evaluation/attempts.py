"""Simulated answers that `labkit verify` uses to test the tests."""


# %% wrong q2: takes the first flower for a header
# hint: no header
def load_data(filepath):
    return pd.read_csv(filepath)


# %% wrong q2: ignores filepath
# hint: filepath names
def load_data(filepath):
    return pd.read_csv("iris.data", header=None)


# %% wrong q2: reads the measurements as text
# hint: as numbers
def load_data(filepath):
    return pd.DataFrame([line.strip().split(",") for line in open(filepath)])


# %% wrong q2: takes the target from the position
# hint: wherever in the file
def load_data(filepath):
    table = pd.read_csv(filepath, header=None)
    return table.assign(target=table.index < 50)


# %% wrong q2: misspells the label
# hint: spells
iris = load_data("iris.data")
iris["target"] = (iris["species"] == "setosa").astype(int)


# %% wrong q2: makes setosa 0
# hint: wrong way round
iris = load_data("iris.data")
iris["target"] = (iris["species"] != "Iris-setosa").astype(int)


# %% wrong q2: marks virginica
# hint: no other flower
iris = load_data("iris.data")
iris["target"] = (iris["species"] == "Iris-virginica").astype(int)


# %% wrong q2: numbers the three species
# hint: 1 or 0
iris = load_data("iris.data")
iris["target"] = pd.factorize(iris["species"])[0]


# %% wrong q2: reads 150 lines at most
# hint: all of its lines
def load_data(filepath):
    return pd.read_csv(filepath, header=None, nrows=150)


# %% right q2: single precision, and tidied species
def load_data(filepath):
    table = pd.read_csv(filepath, header=None, dtype=dict.fromkeys(range(4), "float32"))
    table[4] = table[4].str.removeprefix("Iris-").str.title()
    return table.assign(target=table[4] == "Setosa")


iris = load_data("iris.data")


# %% right q2: adds a bool target inside, and names the table otherwise
def load_data(path):
    df = pd.read_csv(
        path, names=["sepal length", "sepal width", "petal length", "petal width", "class"]
    )
    df["target"] = df["class"].str.contains("setosa")
    return df


iris = ...
df = load_data("iris.data")


# %% right q2: parses the lines itself
def load_data(filepath):
    with open(filepath) as file:
        fields = [line.strip().split(",") for line in file if line.strip()]
    print(len(fields), "rows")
    return pd.DataFrame([[*map(float, row[:4]), row[4]] for row in fields])


# %% right q2: a float target, from the full path
iris = load_data(pathlib.Path("iris.data").resolve())
iris["target"] = np.where(iris["species"] == "Iris-setosa", 1.0, 0.0)


# %% wrong q3: does not stratify
# hint: each class separately
def stratified_split(table, column, seed):
    rows = table.sample(frac=1, random_state=seed)
    a, b = round(0.7 * len(rows)), round(0.8 * len(rows))
    return rows.iloc[:a], rows.iloc[a:b], rows.iloc[b:]


# %% wrong q3: samples each part from the whole table
# hint: in two parts
def stratified_split(table, column, seed):
    return [table.groupby(column).sample(frac=f, random_state=seed) for f in (0.7, 0.1, 0.2)]


# %% wrong q3: takes a tenth of what is left
# hint: what is left
def stratified_split(table, column, seed):
    test = table.groupby(column).sample(frac=0.2, random_state=seed)
    rest = table.drop(test.index)
    valid = rest.groupby(column).sample(frac=0.1, random_state=seed)
    return rest.drop(valid.index), valid, test


# %% wrong q3: returns test before validation
# hint: before the test
def stratified_split(table, column, seed):
    test = table.groupby(column).sample(frac=0.2, random_state=seed)
    rest = table.drop(test.index)
    valid = rest.groupby(column).sample(frac=0.125, random_state=seed)
    return rest.drop(valid.index), test, valid


# %% wrong q3: ignores the seed
# hint: Another seed
def stratified_split(table, column, seed):
    test = table.groupby(column).sample(frac=0.2, random_state=42)
    rest = table.drop(test.index)
    valid = rest.groupby(column).sample(frac=0.125, random_state=42)
    return rest.drop(valid.index), valid, test


# %% wrong q3: is not repeatable
# hint: same seed
def stratified_split(table, column, seed):
    test = table.groupby(column).sample(frac=0.2)
    rest = table.drop(test.index)
    valid = rest.groupby(column).sample(frac=0.125)
    return rest.drop(valid.index), valid, test


# %% wrong q3: ignores column
# hint: column that you are given
def stratified_split(table, column, seed):
    test = table.groupby("target").sample(frac=0.2, random_state=seed)
    rest = table.drop(test.index)
    valid = rest.groupby("target").sample(frac=0.125, random_state=seed)
    return rest.drop(valid.index), valid, test


# %% wrong q3: empties the caller's table
# hint: as it was
def stratified_split(table, column, seed):
    test = table.groupby(column).sample(frac=0.2, random_state=seed)
    table.drop(test.index, inplace=True)
    rest = table
    valid = rest.groupby(column).sample(frac=0.125, random_state=seed)
    return rest.drop(valid.index), valid, test


# %% wrong q3: shuffles only after cutting
# hint: before you cut
def stratified_split(table, column, seed):
    parts = [], [], []
    for _, rows in table.groupby(column):
        a, b = round(0.7 * len(rows)), round(0.8 * len(rows))
        for part, piece in zip(parts, (rows.iloc[:a], rows.iloc[a:b], rows.iloc[b:])):
            part.append(piece)
    return [pd.concat(part).sample(frac=1, random_state=seed) for part in parts]


# %% wrong q3: rounds shares down
# hint: round, not int
def stratified_split(table, column, seed):
    pieces = []
    for _, rows in table.sample(frac=1, random_state=seed).groupby(column):
        first, second = int(0.7 * len(rows)), int(0.8 * len(rows))
        pieces.append((rows[:first], rows[first:second], rows[second:]))
    return [pd.concat(part) for part in zip(*pieces)]


# %% right q3: a loop over the classes
def stratified_split(table, column, seed):
    parts = [], [], []
    for _, rows in table.groupby(column):
        rows = rows.sample(frac=1, random_state=seed)
        a, b = round(0.7 * len(rows)), round(0.8 * len(rows))
        for part, piece in zip(parts, (rows.iloc[:a], rows.iloc[a:b], rows.iloc[b:])):
            part.append(piece)
    return [pd.concat(part) for part in parts]


# %% right q3: samples, then drops
def stratified_split(table, column, seed):
    test = table.groupby(column).sample(frac=0.2, random_state=seed)
    rest = table.drop(test.index)
    valid = rest.groupby(column).sample(frac=0.125, random_state=seed)
    return rest.drop(valid.index), valid, test


# %% right q3: numpy positions, with a new index
def stratified_split(df, by, random_state=0):
    np.random.seed(random_state)
    where = np.empty(len(df), dtype=int)
    for label in df[by].unique():
        rows = np.flatnonzero(df[by] == label)
        where[rows] = np.random.permutation(np.repeat([0] * 7 + [1] + [2] * 2, len(rows) // 10))
    return tuple(df[where == part].reset_index(drop=True) for part in range(3))


# %% wrong q4: sums the losses
# hint: the mean was asked
def bce(y, yhat):
    return -np.sum(y * np.log(yhat) + (1 - y) * np.log(1 - yhat))


# %% wrong q4: drops the minus sign
# hint: never negative
def bce(y, yhat):
    return np.mean(y * np.log(yhat) + (1 - y) * np.log(1 - yhat))


# %% wrong q4: uses base 2
# hint: natural
def bce(y, yhat):
    return -np.mean(y * np.log2(yhat) + (1 - y) * np.log2(1 - yhat))


# %% wrong q4: leaves out the negative rows
# hint: label is 0
def bce(y, yhat):
    return -np.mean(y * np.log(yhat))


# %% wrong q4: clips far too much
# hint: follow the formula
def bce(y, yhat):
    yhat = np.clip(yhat, 0.01, 0.99)
    return -np.mean(y * np.log(yhat) + (1 - y) * np.log(1 - yhat))


# %% wrong q4: flips the logistic function
# hint: sign of z
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: ignores logits
# hint: leave out the logistic
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: puts the intercept last
# hint: first parameter
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = x @ self.params[:-1] + self.params[-1]
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(x, 1)


# %% wrong q4: cuts the logit at 0.5
# hint: not the logit
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x, logits=True) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: takes one step an epoch
# hint: for each row
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            errors = self(train_x) - train_y
            self.params -= lr * errors @ np.insert(train_x, 0, 1, axis=1) / len(errors)


# %% wrong q4: learns from the validation rows too
# hint: training rows alone
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip([*train_x, *valid_x], [*train_y, *valid_y]):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: stops when the validation loss rises
# hint: training rows alone
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            before = bce(valid_y, self(valid_x))
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)
            if bce(valid_y, self(valid_x)) > before:
                break


# %% wrong q4: runs one epoch too few
# hint: too few
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(1, epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: changes the default rate
# hint: default
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.1):
        for _ in range(epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: shuffles the rows
# hint: in order
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in sorted(zip(train_x, train_y), key=lambda row: np.random.rand()):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: always has two features
# hint: n_features + 1
class LogisticRegressor(LinearRegressor):
    def __init__(self, n_features=2):
        self.params = np.zeros(3)

    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q4: does not undo its nudges
# hint: back after its nudges
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x[:, None], train_y[:, None]):
                slopes = np.zeros_like(self.params)
                for j in range(len(slopes)):
                    self.params[j] += 1e-5
                    above = bce(y, self(x))
                    self.params[j] -= 2e-5
                    slopes[j] = (above - bce(y, self(x))) / 2e-5
                self.params -= lr * slopes


# %% right q4: coarse forward differences, and outputs in a column
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x).reshape(-1, 1)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x[:, None], train_y[:, None]):
                start, before, rises = self.params, bce(y, self(x)), []
                for nudge in 0.01 * np.eye(len(start)):
                    self.params = start + nudge
                    rises.append(bce(y, self(x)) - before)
                self.params = start - lr * np.array(rises) / 0.01


# %% right q4: a clipped loss, from a loop
def bce(labels, probabilities):
    import math

    total = 0
    for label, p in zip(labels, np.clip(probabilities, 1e-7, 1 - 1e-7)):
        total -= math.log(p if label else 1 - p)
    return total / len(labels)


# %% right q4: list parameters moved in turn, by forward differences, with a history
class LogisticRegressor:
    def __init__(self, n_features=2):
        self.params = [0] * (n_features + 1)
        self.history = []

    @staticmethod
    def logistic(x):
        return np.exp(-np.logaddexp(0, -x))

    def __call__(self, x, logits=False):
        z = np.dot(x, self.params[1:]) + self.params[0]
        return z if logits else self.logistic(z)

    def predict(self, x):
        return [1 if p > 0.5 else 0 for p in self(x)]

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for epoch in range(epochs):
            for x, y in zip(train_x[:, None], train_y[:, None]):
                for j in range(len(self.params)):
                    before = bce(y, self(x))
                    self.params[j] += 0.001
                    slope = (bce(y, self(x)) - before) / 0.001
                    self.params[j] -= 0.001 + lr * slope
            self.history.append(bce(valid_y, self(valid_x)))
            print(epoch, self.history[-1])
        return self


# %% right q4: a subclass with bool labels and exact slopes, which no test can tell from estimates
class LogisticRegressor(LinearRegressor):
    def logistic(self, z):
        return 1 / (1 + np.exp(-z))

    def __call__(self, x, logits=False):
        z = super().__call__(x)
        return z if logits else self.logistic(z)

    def predict(self, x):
        return self(x) > 0.5

    def fit(self, train_x, train_y, valid_x, valid_y, epochs=100, lr=0.01):
        for _ in range(epochs):
            for x, y in zip(train_x, train_y):
                self.params -= lr * (self(x) - y) * np.append(1, x)


# %% wrong q5: measures before each epoch
# hint: not before
def loss_curves(train_x, train_y, valid_x, valid_y, epochs, lr):
    model, losses = LogisticRegressor(len(train_x[0])), []
    for _ in range(epochs):
        losses.append([bce(train_y, model(train_x)), bce(valid_y, model(valid_x))])
        model.fit(train_x, train_y, valid_x, valid_y, epochs=1, lr=lr)
    return np.transpose(losses)


# %% wrong q5: starts a new model each epoch
# hint: afresh
def loss_curves(train_x, train_y, valid_x, valid_y, epochs, lr):
    model, losses = LogisticRegressor(len(train_x[0])), []
    for _ in range(epochs):
        model = LogisticRegressor(len(train_x[0]))
        model.fit(train_x, train_y, valid_x, valid_y, epochs=1, lr=lr)
        losses.append([bce(train_y, model(train_x)), bce(valid_y, model(valid_x))])
    return np.transpose(losses)


# %% wrong q5: returns the validation losses first
# hint: training losses, then
def loss_curves(train_x, train_y, valid_x, valid_y, epochs, lr):
    model, losses = LogisticRegressor(len(train_x[0])), []
    for _ in range(epochs):
        model.fit(train_x, train_y, valid_x, valid_y, epochs=1, lr=lr)
        losses.append([bce(train_y, model(train_x)), bce(valid_y, model(valid_x))])
    return np.transpose(losses)[::-1]


# %% wrong q5: leaves lr at its default
def loss_curves(train_x, train_y, valid_x, valid_y, epochs, lr):
    model, losses = LogisticRegressor(len(train_x[0])), []
    for _ in range(epochs):
        model.fit(train_x, train_y, valid_x, valid_y, epochs=1)
        losses.append([bce(train_y, model(train_x)), bce(valid_y, model(valid_x))])
    return np.transpose(losses)


# %% wrong q5: counts epochs from 0
# hint: from 1
def plot_losses(train_losses, valid_losses):
    plt.figure()
    for losses in (train_losses, valid_losses):
        plt.plot(losses, "o-")
    plt.xlabel("epoch")
    plt.ylabel("loss")
    plt.legend(["train", "valid"])
    return plt.gca()


# %% wrong q5: has no legend
# hint: legend
def plot_losses(train_losses, valid_losses):
    plt.figure()
    for losses in (train_losses, valid_losses):
        plt.plot(range(1, len(losses) + 1), losses, "o-")
    plt.xlabel("epoch")
    plt.ylabel("loss")
    return plt.gca()


# %% wrong q5: returns nothing from the plot
# hint: return ax
def plot_losses(train_losses, valid_losses):
    plt.figure()
    for losses in (train_losses, valid_losses):
        plt.plot(range(1, len(losses) + 1), losses, "o-")
    plt.xlabel("epoch")
    plt.ylabel("loss")
    plt.legend(["train", "valid"])
    plt.show()


# %% wrong q5: names the lines the wrong way round
# hint: its own label
def plot_losses(train_losses, valid_losses):
    fig, ax = plt.subplots()
    for losses in (train_losses, valid_losses):
        ax.plot(range(1, len(losses) + 1), losses)
    ax.set(xlabel="epoch", ylabel="loss")
    ax.legend(["validation", "training"])
    return ax


# %% wrong q5: swaps the axis labels
# hint: horizontal
def plot_losses(train_losses, valid_losses):
    fig, ax = plt.subplots()
    for losses in (train_losses, valid_losses):
        ax.plot(range(1, len(losses) + 1), losses)
    ax.set(xlabel="loss", ylabel="epoch")
    ax.legend(["training", "validation"])
    return ax


# %% right q5: a legend on the figure
def plot_losses(train_losses, valid_losses):
    fig, ax = plt.subplots()
    for losses in (train_losses, valid_losses):
        ax.plot(range(1, len(losses) + 1), losses)
    ax.set(xlabel="epoch", ylabel="loss")
    fig.legend(["training", "validation"])
    return ax


# %% right q5: one array of both curves
def loss_curves(train_x, train_y, valid_x, valid_y, epochs, lr):
    model, losses = LogisticRegressor(len(train_x[0])), []
    for _ in range(epochs):
        model.fit(train_x, train_y, valid_x, valid_y, epochs=1, lr=lr)
        losses.append([bce(train_y, model(train_x)), bce(valid_y, model(valid_x))])
    return np.transpose(losses)


# %% right q5: pyplot calls, with markers
def plot_losses(train_losses, valid_losses):
    plt.figure()
    for losses in (train_losses, valid_losses):
        plt.plot(range(1, len(losses) + 1), losses, "o-")
    plt.xlabel("epoch")
    plt.ylabel("loss")
    plt.legend(["train", "valid"])
    return plt.gca()


# %% right q5: a pandas plot, with the lowest loss marked
def plot_losses(train, valid):
    table = pd.DataFrame({"training": train, "validation": valid}, index=range(1, len(train) + 1))
    ax = table.plot(xlabel="Epoch", ylabel="Loss")
    ax.axvline(table["validation"].idxmin(), color="grey")
    return ax


# %% wrong q6: swaps FP and FN
# hint: swapped
def confusion_counts(y, yhat):
    pairs = list(zip(y, yhat))
    return [pairs.count(pair) for pair in [(1, 1), (0, 0), (1, 0), (0, 1)]]


# %% wrong q6: takes 0 as positive
# hint: positive class
def confusion_counts(y, yhat):
    pairs = list(zip(y, yhat))
    return [pairs.count(pair) for pair in [(0, 0), (1, 1), (1, 0), (0, 1)]]


# %% wrong q6: returns TP, FP, FN, TN
# hint: The order is
def confusion_counts(y, yhat):
    pairs = list(zip(y, yhat))
    return [pairs.count(pair) for pair in [(1, 1), (0, 1), (1, 0), (0, 0)]]


# %% wrong q6: assumes that every outcome happens
# hint: counts as 0
def confusion_counts(y, yhat):
    tn, fp, fn, tp = np.unique(2 * y + yhat, return_counts=True)[1]
    return tp, tn, fp, fn


# %% right q6: a named tuple
from collections import namedtuple


def confusion_counts(y, yhat):
    tn, fp, fn, tp = np.bincount(2 * y + yhat, minlength=4)
    return namedtuple("Counts", "tp tn fp fn")(tp, tn, fp, fn)


# %% right q6: counts pairs in a list
def confusion_counts(y, yhat):
    pairs = list(zip(y, yhat))
    return [pairs.count(pair) for pair in [(1, 1), (0, 0), (0, 1), (1, 0)]]


# %% right q6: an array of floats, from products
def confusion_counts(truth, guess):
    return np.array(
        [truth @ guess, (1 - truth) @ (1 - guess), (1 - truth) @ guess, truth @ (1 - guess)],
        dtype=float,
    )


# %% wrong q7: gives recall for precision
# hint: That is the recall
def precision(y, yhat):
    return yhat[y == 1].mean()


# %% wrong q7: gives precision for recall
# hint: That is the precision
def recall(y, yhat):
    return y[yhat == 1].mean()


# %% wrong q7: gives accuracy for precision
# hint: accuracy
def precision(y, yhat):
    return np.mean(y == yhat)


# %% wrong q7: rounds recall
# hint: not round
def recall(y, yhat):
    return round(yhat[y == 1].mean(), 2)


# %% wrong q7: ignores beta
# hint: ignored
def f_beta(y, yhat, beta=1):
    p, r = precision(y, yhat), recall(y, yhat)
    return 2 * p * r / (p + r)


# %% wrong q7: does not square beta
# hint: Square beta
def f_beta(y, yhat, beta=1):
    p, r = precision(y, yhat), recall(y, yhat)
    return (1 + beta) * p * r / (beta * p + r)


# %% wrong q7: weights the wrong score
# hint: multiplies the precision
def f_beta(y, yhat, beta=1):
    p, r = precision(y, yhat), recall(y, yhat)
    return (1 + beta**2) * p * r / (p + beta**2 * r)


# %% wrong q7: doubles beta
def f_beta(y, yhat, beta=1):
    p, r = precision(y, yhat), recall(y, yhat)
    return (1 + beta * 2) * p * r / (beta * 2 * p + r)


# %% right q7: means of masked labels
def precision(y, yhat):
    return y[yhat == 1].mean()


def recall(y, yhat):
    return float(yhat[y == 1].mean())


# %% right q7: from the counts, with a guard against zero
def f_beta(actual, predicted, beta=1.0):
    tp, _, fp, fn = confusion_counts(actual, predicted)
    weight = beta * beta
    return (1 + weight) * tp / ((1 + weight) * tp + weight * fn + fp + 1e-9)


# %% wrong q8: puts the negative class first
# hint: positive class first
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print(np.array([[tn, fp], [fn, tp]]))
    print("Precision:", precision(y, yhat), "Recall:", recall(y, yhat), "F1:", f_beta(y, yhat))


# %% wrong q8: transposes the table
# hint: transposed
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print(np.array([[tp, fp], [fn, tn]]))
    print("Precision:", precision(y, yhat), "Recall:", recall(y, yhat), "F1:", f_beta(y, yhat))


# %% wrong q8: swaps the arguments of the scores
# hint: changed places
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print(np.array([[tp, fn], [fp, tn]]))
    print("Precision:", precision(yhat, y), "Recall:", recall(yhat, y), "F1:", f_beta(y, yhat))


# %% wrong q8: prints F2 as F1
# hint: F1 score
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print(np.array([[tp, fn], [fp, tn]]))
    print("Precision:", precision(y, yhat), "Recall:", recall(y, yhat), "F1:", f_beta(y, yhat, 2))


# %% wrong q8: prints the scores first
# hint: table first
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print("Precision:", precision(y, yhat), "Recall:", recall(y, yhat), "F1:", f_beta(y, yhat))
    print(np.array([[tp, fn], [fp, tn]]))


# %% wrong q8: returns the text
# hint: do not return
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    return f"{tp} {fn}\n{fp} {tn}\nprecision {precision(y, yhat)} recall {recall(y, yhat)}"


# %% wrong q8: heads the positive row as negative
# hint: headings agree
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print(f"actually 0 {tp} {fn}\nactually 1 {fp} {tn}")
    for name, score in (("precision", precision), ("recall", recall), ("F1", f_beta)):
        print(f"{name} {score(y, yhat):.2f}")


# %% right q8: colours and rows of dots
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print(f"yes{tp:.>8}{fn:.>8}\nno {fp:.>8}{tn:.>8}")
    for name, score in (("precision", precision), ("recall", recall), ("F1", f_beta)):
        print(f"\033[1m{name}\033[0m {score(y, yhat):.2f}")


# %% right q8: an array, then one line
def report(y, yhat):
    tp, tn, fp, fn = confusion_counts(y, yhat)
    print(np.array([[tp, fn], [fp, tn]]))
    print("Precision:", precision(y, yhat), "Recall:", recall(y, yhat), "F1:", f_beta(y, yhat))


# %% right q8: two DataFrames, with totals
def report(y, yhat):
    print(
        pd.crosstab(y, yhat, rownames=["actual"], colnames=["predicted"], margins=True).loc[
            [1, 0, "All"], [1, 0, "All"]
        ]
    )
    scores = {"Recall": recall, "Precision": precision, "F1-score": f_beta}
    print(pd.DataFrame({name: [score(y, yhat)] for name, score in scores.items()}).round(2))


# %% right q8: borders, percentages and an extra score
def report(truth, guess, beta=1):
    tp, tn, fp, fn = confusion_counts(truth, guess)
    print(f"Report on {len(truth)} rows")
    print(f"| Positive | TP={tp} | FN={fn} |\n+----------+\n| Negative | FP={fp} | TN={tn} |")
    print(f"Accuracy: {np.mean(truth == guess):.1%}")
    print(f"Precision: {precision(truth, guess):.1%}\nRecall: {recall(truth, guess):.1%}")
    print(f"F_{beta} (from precision and recall): {f_beta(truth, guess, beta):.1%}")


# %% wrong q9: stops short of 1
# hint: reach 1
def roc(y, yhat, threshold_step=0.01):
    above = yhat > np.arange(0, 1, threshold_step)[:, None]
    return above[:, y == 1].mean(axis=1), above[:, y == 0].mean(axis=1)


# %% wrong q9: starts after 0
# hint: start at 0
def roc(y, yhat, threshold_step=0.01):
    above = yhat > np.arange(threshold_step, 1 + threshold_step, threshold_step)[:, None]
    return above[:, y == 1].mean(axis=1), above[:, y == 0].mean(axis=1)


# %% wrong q9: returns the false-positive rates first
# hint: rates first
def roc(y, yhat, threshold_step=0.01):
    above = yhat > np.arange(0, 1 + threshold_step, threshold_step)[:, None]
    return above[:, y == 0].mean(axis=1), above[:, y == 1].mean(axis=1)


# %% wrong q9: gives the specificity
# hint: false alarms
def roc(y, yhat, threshold_step=0.01):
    above = yhat > np.arange(0, 1 + threshold_step, threshold_step)[:, None]
    return above[:, y == 1].mean(axis=1), 1 - above[:, y == 0].mean(axis=1)


# %% wrong q9: ignores the step
# hint: every threshold_step
def roc(y, yhat, threshold_step=0.01):
    above = yhat > np.linspace(0, 1, 101)[:, None]
    return above[:, y == 1].mean(axis=1), above[:, y == 0].mean(axis=1)


# %% wrong q9: divides by all the rows
# hint: its own class
def roc(y, yhat, threshold_step=0.01):
    above = yhat > np.arange(0, 1 + threshold_step, threshold_step)[:, None]
    return above[:, y == 1].sum(axis=1) / len(y), above[:, y == 0].sum(axis=1) / len(y)


# %% wrong q9: swaps the axes
# hint: horizontal
def plot_roc(curves):
    ax = plt.figure().gca()
    ax.plot([0, 1], [0, 1], "k--", label="guessing")
    for name in curves:
        fpr, tpr = curves[name]
        ax.plot(fpr[::-1], tpr[::-1], marker=".", label=f"{name} model")
    ax.set_xlabel("FPR")
    ax.set_ylabel("TPR")
    ax.legend()
    return ax


# %% wrong q9: swaps the axis labels
# hint: its own axis
def plot_roc(curves):
    ax = plt.figure().gca()
    ax.plot([0, 1], [0, 1], "k--", label="guessing")
    for name in curves:
        tpr, fpr = curves[name]
        ax.plot(fpr[::-1], tpr[::-1], marker=".", label=f"{name} model")
    ax.set_xlabel("TPR")
    ax.set_ylabel("FPR")
    ax.legend()
    return ax


# %% wrong q9: draws only the first curve
# hint: every curve
def plot_roc(curves):
    ax = plt.figure().gca()
    ax.plot([0, 1], [0, 1], "k--", label="guessing")
    for name in list(curves)[:1]:
        tpr, fpr = curves[name]
        ax.plot(fpr[::-1], tpr[::-1], marker=".", label=f"{name} model")
    ax.set_xlabel("FPR")
    ax.set_ylabel("TPR")
    ax.legend()
    return ax


# %% wrong q9: gives the diagonal the first name
# hint: wrong line
def plot_roc(curves):
    _, ax = plt.subplots()
    pictures.diagonal(ax)
    for true_rates, false_rates in curves.values():
        ax.plot(false_rates, true_rates)
    ax.set(xlabel="FPR", ylabel="TPR")
    ax.legend(list(curves))
    return ax


# %% right q9: names with capitals
def plot_roc(curves):
    _, ax = plt.subplots()
    for true_rates, false_rates in curves.values():
        ax.plot(false_rates, true_rates)
    ax.set(xlabel="FPR", ylabel="TPR")
    ax.legend([name.title() for name in curves])
    return ax


# %% right q9: arrays, with a strict comparison
def roc(y, yhat, threshold_step=0.01):
    above = yhat > np.arange(0, 1 + threshold_step, threshold_step)[:, None]
    return above[:, y == 1].mean(axis=1), above[:, y == 0].mean(axis=1)


# %% right q9: falling thresholds, with the corners added
def roc(labels, scores, threshold_step=0.01):
    tpr, fpr = [0], [0]
    threshold = 1
    while threshold > 0:
        tp, tn, fp, fn = confusion_counts(labels, (scores >= threshold).astype(int))
        tpr.append(tp / (tp + fn))
        fpr.append(fp / (fp + tn))
        threshold -= threshold_step
    return tpr + [1], fpr + [1]


# %% right q9: reversed lines, with the diagonal first
def plot_roc(curves):
    ax = plt.figure().gca()
    ax.plot([0, 1], [0, 1], "k--", label="guessing")
    for name in curves:
        tpr, fpr = curves[name]
        ax.plot(fpr[::-1], tpr[::-1], marker=".", label=f"{name} model")
    ax.set_xlabel("FPR")
    ax.set_ylabel("TPR")
    ax.legend()
    return ax


# %% wrong q10: draws the curve from labels
# hint: probabilities
def evaluate(data, epochs, lr):
    model = LogisticRegressor(n_features=len(data[0].T))
    model.fit(*data[:4], lr=lr, epochs=epochs)
    x, y = data[4:]
    print("Parameters:", model.params)
    report(y, model.predict(x))
    return np.array(roc(y, model.predict(x)))


# %% wrong q10: scores the training rows
# hint: test rows
def evaluate(data, epochs, lr):
    model = LogisticRegressor(n_features=len(data[0].T))
    model.fit(*data[:4], lr=lr, epochs=epochs)
    x, y = data[:2]
    print("Parameters:", model.params)
    report(y, model.predict(x))
    return np.array(roc(y, model(x)))


# %% wrong q10: trains on the test rows
# hint: training rows
def evaluate(data, epochs, lr):
    model = LogisticRegressor(n_features=len(data[0].T))
    model.fit(*data[4:], *data[2:4], lr=lr, epochs=epochs)
    x, y = data[4:]
    print("Parameters:", model.params)
    report(y, model.predict(x))
    return np.array(roc(y, model(x)))


# %% wrong q10: uses the notebook's settings
# hint: given epochs
def evaluate(data, epochs, lr):
    model = LogisticRegressor(n_features=len(data[0].T))
    model.fit(*data[:4], lr=RATE, epochs=EPOCHS)
    x, y = data[4:]
    print("Parameters:", model.params)
    report(y, model.predict(x))
    return np.array(roc(y, model(x)))


# %% wrong q10: evaluates the sepals twice
# hint: its own data
sepal_curve = petal_curve = evaluate(sepal_data, EPOCHS, RATE)


# %% wrong q10: swaps the two models
# hint: each other's
sepal_curve, petal_curve = [evaluate(d, EPOCHS, RATE) for d in (petal_data, sepal_data)]


# %% wrong q10: chooses its own epochs and rate
# hint: EPOCHS and RATE
sepal_curve, petal_curve = [evaluate(data, 2, 0.05) for data in (sepal_data, petal_data)]


# %% right q10: slices the data, and prints more
def evaluate(data, epochs, lr):
    model = LogisticRegressor(n_features=len(data[0].T))
    model.fit(*data[:4], lr=lr, epochs=epochs)
    x, y = data[4:]
    print("Parameters:", model.params)
    report(y, model.predict(x))
    return np.array(roc(y, model(x)))


# %% right q10: a loop over the columns
curves = [evaluate(prepare(virginica_parts, c), lr=RATE, epochs=EPOCHS) for c in (SEPALS, PETALS)]
sepal_curve, petal_curve = curves
