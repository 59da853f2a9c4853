from otter.test_files import test_case

OK_FORMAT = False

name = "q5b"
points = 4

@test_case(points=None, hidden=False)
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


@test_case(points=None, hidden=False)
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


@test_case(points=None, hidden=True)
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


@test_case(points=None, hidden=True)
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
