from otter.test_files import test_case

OK_FORMAT = False

name = "q6a"
points = 4

@test_case(points=None, hidden=False)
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


@test_case(points=None, hidden=False)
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


@test_case(points=None, hidden=True)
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


@test_case(points=None, hidden=True)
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
