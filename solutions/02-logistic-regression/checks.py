"""Lab 2's cases, with simulated mistakes and other right answers."""

import numpy as np

from autograder.checks import question
from labkit import expect

ANY_SHAPE = "Use the arrays that are passed in, which may have any number of rows and columns."
TWO_BIASES = "X already has its bias column: do not add another."
SHAPES = [(7, 2), (4, 4), (1, 3), (3, 6), (5, 1)]


def theta_and_rows(rng, n, d):
    """Scores stay small enough for the textbook loss, and for a tiny guard against log(0)."""
    X = np.column_stack([np.ones(n), rng.uniform(-1.5, 1.5, (n, d - 1))])
    return rng.uniform(-1, 1, d), X


q1a = question("q1a", atol=1e-6, hint=ANY_SHAPE)
q1a.example([-2.0, 1], [[1.0, 0], [1, 2], [1, 3]], hint="Take the sigmoid of each row's score.")
q1a.hidden(theta_and_rows, shapes=SHAPES).also([2, -3, 1], [[1, 2, 3], [1, 0, -2], [1, 5, 2]])
q1a.mistake(TWO_BIASES, "X @", "add_bias_column(X) @")
q1a.mistake("Those are the scores. Turn each one into a probability.", "return X @ theta")
q1a.mistake("Those are the probabilities of class 0. Check the sign of the score.", "X @", "-X @")
q1a.mistake("The intercept is missing from the score.", "X @ theta", "X[:, 1:] @ theta[1:]")
q1a.mistake("Those are labels. Return probabilities.", "return sigmoid(X @ theta) >= 0.5")
q1a.mistake("That is a column. Return a 1-D array.", "@ theta", "@ theta[:, None]")
q1a.mistake("`*` multiplies element by element. Each row needs one dot product.", "@", "*")
q1a.mistake("Use every column of X.", "X @ theta", "theta[0] + theta[1] * X[:, 1]")
q1a.mistake("Use X, not the training rows.", "X @", "X_intercept_train @")
q1a.mistake(
    "With whole-number inputs, your probabilities are cut short. Keep them in an array of floats.",
    "return sigmoid(X @ theta).astype(X.dtype)",
)
q1a.right("a list, from a loop", "return [sigmoid(sum(row * theta)) for row in X]")
q1a.right("a Series", "return pd.Series(sigmoid(np.dot(X, theta)))")
q1a.right("one row gives a bare number", "return sigmoid(X @ theta[:, None]).squeeze()")
q1a.right("keeps the intercept apart", "X @ theta", "theta[0] + X[:, 1:] @ theta[1:]")


def labelled_rows(rng, n, d):
    return *theta_and_rows(rng, n, d), rng.permutation(np.arange(n) % 3 == 0).astype(int)


FIVE_ROWS = [[1, 3], [1, -4], [1, 0], [1, 2], [1, -1]], [0, 1, 1, 1, 0]
CAPPED = "A confident mistake must cost its full loss: do not round or cap the probabilities."
q1b = question("q1b", atol=1e-4, hint=ANY_SHAPE)
q1b.example([-2.0, 1], [[1.0, 0], [1, 1], [1, 5]], [0, 1, 1], hint="Check each bracket and sign.")
q1b.hidden(labelled_rows, shapes=[(11, 2), (4, 4), (2, 5), (7, 1)])
# Milder inputs go first, so that each hint reaches only those who made its mistake.
confident = q1b.using(atol=0.01).hidden([0.2, 0.4], *FIVE_ROWS)
confident.also([1, 0], *FIVE_ROWS, hint="Whole-number inputs must give the same loss as floats.")
confident.also([1, 2], *FIVE_ROWS, hint=CAPPED)
q1b.mistake("That is the sum over rows; the mean was asked for.", "np.mean", "np.sum")
q1b.mistake("A loss is never negative. Check the minus sign.", "-np.mean", "np.mean")
q1b.mistake("That is the loss of each row; their mean was asked for.", "np.mean", "")
q1b.mistake("That uses base 2. Use the natural logarithm.", "np.log(", "np.log2(")
q1b.mistake("That uses base 10. Use the natural logarithm.", "np.log(", "np.log10(")
q1b.mistake("Rows of class 0 have a loss too.", "return -np.mean(Y * np.log(p))")
q1b.mistake("The classes are swapped: p is the probability of class 1.", "p = ", "p = 1 - ")
q1b.mistake("That is the squared error, not the cross-entropy.", "return np.mean((Y - p) ** 2)")
q1b.mistake("Divide by the number of rows, not of weights.", "np.mean", "1 / len(theta) * sum")
q1b.mistake("Divide by the number of rows, not of entries in X.", "np.mean", "1 / X.size * sum")
q1b.mistake("Divide by the rows of X, not the training rows.", "np.mean", "1 / len(X_train) * sum")
q1b.mistake("The minus sign applies to both terms. Check your brackets.", "+ (1", "- (1")
q1b.mistake("A column of p meets every label. Keep p and Y 1-D.", "X))", "X))[:, None]")
q1b.mistake("lr_model already gives probabilities: drop the sigmoid.", "np.asarray", "sigmoid")
q1b.mistake(
    "Only one row counts. Is `return` in your loop?", "mean", "array", "p))", "p))[0] / len(Y)"
)
q1b.wrong("confident mistake", "X))", "X)).clip(0.01, 0.99)")
q1b.right("the stable form", "return np.mean(np.logaddexp(0, X @ theta) - Y * (X @ theta))")
q1b.right("a guard against log(0), and a print", "p)", "p + 1e-7)", "return", "print(p); return")


def thresholded_rows(rng, n, d, threshold, sign):
    theta, X = theta_and_rows(rng, n, d)
    return 3 * sign * np.abs(theta), X, threshold


FOUR_ROWS = [-2.0, 1], [[1.0, 0], [1, 2], [1, 3], [1, 2.25]]
THRESHOLDS = [(40, 2, 0.15), (40, 4, 0.85), (1, 3, 0.4), (5, 5, 0.62), (9, 2, 0), (9, 3, 1)]
DEFAULT = "With no threshold given, class 1 starts at a probability of 0.5."
q2 = question("q2", hint="Use the theta, X and threshold that are passed in.")
q2.example(*FOUR_ROWS).also(*FOUR_ROWS, 0.7)
default = q2.hidden([-1, 1, -1], [[1, 3, 1], [1, 0, 2], [1, 2, 1], [1, 4, 3]], hint=DEFAULT)
default.also([0.0, 1], [[1, -1e-4], [1, 1e-4]], hint=f"{DEFAULT} Do not round.")
q2.hidden(
    thresholded_rows,
    shapes=[(*shape, sign) for shape in THRESHOLDS for sign in (1, -1)],
    hint="Allow for weights of either sign, any shape of X and any threshold from 0 to 1.",
)
q2.mistake("A probability exactly at the threshold belongs to class 1.", ">=", ">")
q2.mistake("The threshold is ignored. Use the parameter, not 0.5.", ">= threshold", ">= 0.5")
q2.mistake(
    "A threshold of 0 is one too: that threshold is ignored.",
    ">= threshold",
    ">= (threshold or 0.5)",
)
q2.mistake("Compare the probability with the threshold, not the score.", "(p ", "(X @ theta ")
q2.mistake("The classes are swapped. High probabilities are class 1.", ">=", "<")
q2.mistake("Those are probabilities. Return classes.", "return p")
q2.mistake("Rows below the threshold need a class too.", "return np.where(p >= threshold, 1, p)")
q2.mistake("The classes are 0 and 1.", "return np.where(p >= threshold, 1, -1)")
q2.mistake("`if` takes one value, not an array.", "return 1 if p >= threshold else 0")
q2.mistake(TWO_BIASES, "X))", "add_bias_column(X)))")
q2.wrong("passed in", "lr_model(theta", "lr_model(theta_hat")
q2.wrong("Do not round", "(p ", "(p.round(3) ")
q2.right("booleans", ".astype(int)", "")
q2.right("a list of floats", "return [0.0 if chance < threshold else 1.0 for chance in p]")


def share_of(rows, got, name, hint):
    """Fail unless `got` could be some count out of this many rows."""
    value = expect.number(got, name)
    reason = f"{name} is {value:.6g}, but it should lie from 0 to 1."
    expect.that(
        0 <= value <= 1,
        reason,
        "Give a fraction, not a count or a percentage. Check your brackets.",
    )
    reason = f"{name} is {value:.6g}, but no count out of {rows} rows gives that."
    expect.that(abs(value - round(value * rows) / rows) < 0.00051, reason, hint)


q3a = question("q3a", atol=0.00051)


@q3a.case()
def shares_of_the_rows(train_accuracy, test_accuracy, Y_train, Y_test):
    for got, name, rows in [(train_accuracy, "train", Y_train), (test_accuracy, "test", Y_test)]:
        hint = "Use training rows for one and test rows for the other, and do not round."
        share_of(len(rows), got, f"{name}_accuracy", hint)
        hint = "Count the rows that are right, not the errors."
        expect.that(
            expect.number(got, name) > 0.5, f"{name}_accuracy is no better than guessing.", hint
        )


q3a.value(
    "train_accuracy",
    "test_accuracy",
    hint="Find the share of rows where lr's prediction equals the label.",
)
q3a.mistake("That is the accuracy on the test rows.", "train_accuracy = test_accuracy")
q3a.mistake("That is the accuracy on the training rows.", "test_accuracy = train_accuracy")
q3a.wrong("percentage", "np.mean", "100 * np.mean")
q3a.wrong("not the errors", "==", "!=")
q3a.wrong("equals the label", "lr.predict(X_train)", "Y_train")
q3a.right("scikit-learn's", "test_accuracy = lr.score(X_test, Y_test)")
q3a.right("rounded", "train_accuracy = round(train_accuracy, 3)")

q3b = question("q3b", atol=0.00051)


@q3b.case()
def shares_of_the_positives(precision, recall, Y_test, Y_test_pred):
    hint = "Use the test rows, take malignant alone as positive, and do not round or swap the two."
    share_of(int(np.sum(Y_test)), recall, "recall", hint)
    share_of(int(np.sum(Y_test_pred)), precision, "precision", hint)


q3b.value("precision", hint="Of the test rows predicted malignant, find the share that really are.")
q3b.value("recall", hint="Of the test rows that really are malignant, find the share predicted so.")
q3b.mistake("That is the recall. Precision is about the predicted positives.", "precision = recall")
q3b.mistake("That is the precision. Recall is about the true positive class.", "recall = precision")
q3b.mistake("That takes benign as the positive class.", "cnf_matrix", "np.flip(cnf_matrix)")
q3b.mistake(
    "That is for the training rows. Use the test rows.",
    "cnf_matrix",
    "confusion_matrix(Y_train, lr.predict(X_train))",
)
q3b.wrong("brackets", "(tp + fn)", "tp + fn")
q3b.right("scikit-learn's", "precision = precision_score(Y_test, lr.predict(X_test))")
q3b.right("a mean of chosen rows", "recall = float(Y_test_pred[Y_test == 1].mean())")

q3d = question("q3d", atol=0.00051)


@q3d.case()
def rows_sum_to_one(cnf_matrix_norm, Y_test):
    matrix = expect.array(cnf_matrix_norm, "cnf_matrix_norm", shape=(2, 2))
    hint = "Divide each row by its own total. numpy lines 1-D totals up with the columns: see `keepdims`."
    if np.allclose(matrix.sum(axis=0), 1):
        hint = "Your columns sum to 1. Each row should."
    elif np.isclose(matrix.sum(), 1):
        hint = "The whole matrix sums to 1. Each row should."
    elif np.allclose(matrix.sum(axis=1), 100):
        hint = "Give fractions, not percentages."
    elif not matrix.any():
        hint = "The fractions were cut to whole numbers. An array of integers cannot hold them."
    expect.close(matrix.sum(axis=1), [1, 1], "The pair of row sums", hint=hint, atol=0.002)
    for share, rows in zip(matrix[:, 1], np.bincount(Y_test), strict=True):
        share_of(rows, share, "An entry", "Keep the true classes as the rows, and do not round.")


q3d.value("cnf_matrix_norm", hint="Divide each count in cnf_matrix by the total of its own row.")
q3d.mistake("Your columns sum to 1. Each row should.", "axis=1", "axis=0")
q3d.mistake("That divides each column by a row's total. See `keepdims`.", ", keepdims=True", "")
q3d.mistake(
    "Keep the true classes as the rows.", "matrix /", "matrix.T /", "matrix.sum", "matrix.T.sum"
)
q3d.mistake("Do not round.", "cnf_matrix_norm = cnf_matrix_norm.round(2)")
q3d.wrong("whole matrix", "axis=1, keepdims=True", "")
q3d.wrong("whole numbers", " / ", " // ")
q3d.right("nested lists", "cnf_matrix_norm = cnf_matrix_norm.tolist()")
q3d.right("a DataFrame", "cnf_matrix_norm = pd.crosstab(Y_test, Y_test_pred, normalize='index')")
