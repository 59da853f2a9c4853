"""Lab 5's cases, with simulated mistakes and other right answers."""

from functools import partial

import numpy as np

from autograder.checks import question
from labkit import colours, drawing, expect, same
from labkit.models import unpenalised_logistic_regression


def axes_are_labelled(drawn, hint, across="", up=""):
    named = across in drawn.xlabel.lower() and up in drawn.ylabel.lower()
    reason = f"The axes are labelled {drawn.xlabel!r} and {drawn.ylabel!r}."
    expect.that(drawn.xlabel and drawn.ylabel and named, reason, hint)


def legend_names_the_classes(axes, drawn, full_term, preterm):
    letters = "".join(filter(str.isalpha, str(drawn.legend).lower()))
    hint = "Add a legend that names full term and preterm."
    named = "fullterm" in letters and "preterm" in letters
    expect.that(named, f"The legend has {drawn.legend}.", hint)
    swapped = colours.legend_misleads(axes, {"full": full_term, "pre": preterm})
    hint = "In y, 0 is full term and 1 is preterm. Check which name goes with which colour."
    expect.that(not swapped, "The legend shows a class in the other's colour.", hint)


def coloured_points(axes):
    """Checks the points. Returns the drawing, and their colours from left to right."""
    drawn = drawing.read(axes, "plot_joint")
    points = sorted(point for group in drawn.points for point in group.tolist())
    same(len(points), "the number of points")
    same(points, "the table of points")
    shown = [colour for _, colour in sorted(colours.points(axes).items())]
    hint = "Give each class in the parameter y a colour of its own."
    same([shown.index(colour) for colour in shown], "the list of colours, numbered from 0,", hint)
    joined = any(point in points for line in drawn.lines for point in line.tolist())
    hint = "A scatter plot has markers only, because the order of the rows means nothing."
    expect.that(not joined, "The points are joined by lines.", hint)
    return drawn, shown


def labelled_points(axes):
    drawn, shown = coloured_points(axes)
    hint = "Label the horizontal axis with income, and the vertical one with age."
    axes_are_labelled(drawn, hint, across="income", up="age")
    legend_names_the_classes(axes, drawn, preterm=shown[0], full_term=shown[1])


def labelled_rows(rng, n, d):
    return rng.normal(size=(n, d)), rng.permutation(np.arange(n) % 3 == 0).astype(int)


q1a = question("q1a", hint="Draw each row of the parameter X once, with income across and age up.")
q1a.using(check=labelled_points).example([[1.0, 8], [2, 6], [3, 9], [4, 7]], [1, 0, 0, 1])
q1a.using(check=coloured_points).hidden(labelled_rows, shapes=[(9, 2)])
q1a.mistake("Income goes across, and age goes up.", "X[y", "X[:, ::-1][y")
q1a.wrong("0 is full term", "y == label", "y != label")
q1a.wrong("Add a legend", "ax.legend()", "")
q1a.wrong("which colour", "legend()", "legend(['preterm', 'full term'])")
q1a.wrong("a colour of its own", "s=9", "color='k'")
q1a.wrong("markers only", "scatter", "plot", "s=9", "marker='o'")
q1a.right("markers from plot", "scatter", "plot", "s=9", "marker='o', linestyle=''")
q1a.right("respelt, and shown first", "full term", "Full-Term", "return", "plt.show(); return")


def labelled_bars(axes):
    drawn = drawing.read(axes, "plot_marginal")
    bars = sorted(colours.bars(axes), key=lambda bar: bar[1])
    same(", ".join(f"{height:.2g}" for _, height, _ in bars), "the list of bar heights")
    axes_are_labelled(drawn, f"Label both axes. {USE_NAME}", across="height")
    *_, preterm, full_term = (colour for _, _, colour in bars)
    legend_names_the_classes(axes, drawn, full_term, preterm)


USE_NAME = "Use the parameter `name` for the horizontal axis."
q1b = question("q1b", hint="Draw each class's counts as upright bars, with `edges` as the bins.")
SIX_BIRTHS = [1.7, 0.2, 0.4, 0.6, 0.8, 1.3], [1, 0, 0, 0, 1, 1]
q1b.using(check=labelled_bars).example(*SIX_BIRTHS, [0, 1, 2], "Height")


@q1b.case(hidden=True, hint="Draw each class's counts with `edges` as the bins, even if uneven.")
def uneven_bins(plot_marginal):
    X, y = labelled_rows(np.random.default_rng(1), 30, 1)
    edges = np.array([-3.0, -0.5, 0.2, 4.0])
    axes = plot_marginal(X[:, 0], y, edges.copy(), "Weight")
    drawn, bars = drawing.read(axes, "plot_marginal"), colours.bars(axes)
    same(", ".join(sorted(f"{np.digitize(at, edges)}: {n:g}" for at, n, _ in bars)), "The bars")
    expect.that("weight" in drawn.xlabel.lower(), "The label is wrong.", USE_NAME)


ALL_ROWS = "values[y == label]", "values"
HISTOGRAM = "ax.hist(values[y == label], bins=edges"
q1b.mistake("Those are densities or shares; counts were asked for.", "alpha=0.6", "density=True")
q1b.mistake("That pools the classes. Draw a histogram for each.", *ALL_ROWS, '"full term", ', "")
q1b.mistake("Each class's bars count all the rows. Choose its rows by y.", *ALL_ROWS)
q1b.wrong("`edges` as the bins", "bins=edges", "bins=len(edges) - 1")
q1b.wrong("which colour", "legend()", "legend(['preterm', 'full term'])")
q1b.right("outlines", "alpha=0.6", "histtype='step'")
q1b.right("stairs", HISTOGRAM, "ax.stairs(*np.histogram(values[y == label], edges), fill=True")
q1b.right("seaborn", "ax.hist", "import seaborn as sns; sns.histplot")


UNPENALISED = "Fit the unpenalised model, with its intercept, to the parameters X and y."


def fitted_theta(model, hint=UNPENALISED):
    reason = f"The result should be a fitted model, but it is {expect.show(model)}."
    advice = "Call the model's `fit` method, and return the model itself."
    expect.that(hasattr(model, "coef_"), reason, advice)
    same(np.append(model.intercept_, model.coef_), "theta, the intercept and each slope,", hint)


q2a = question("q2a", check=fitted_theta, atol=0.02, hint=UNPENALISED)
q2a.example([[0.0]] * 4 + [[1.0]] * 4, [0, 0, 0, 1, 0, 1, 1, 1])


@q2a.case(hidden=True)
def each_call_gives_a_new_model(fit_model):
    X, y = labelled_rows(np.random.default_rng(2), 20, 3)
    first, second = fit_model(X, y), fit_model(X, 1 - y)
    fitted_theta(second, "Fit the unpenalised model to all of X and y, unweighted.")
    fitted_theta(first, "Make a new model in each call.")


NEW_MODEL = "unpenalised_logistic_regression()"
q2a.mistake("A penalty has shrunk the slopes. Switch it off.", NEW_MODEL, "LogisticRegression()")
q2a.wrong("`fit` method", ".fit(X, y)", "")
q2a.wrong("new model in each call", NEW_MODEL, "shared", "def ", f"shared = {NEW_MODEL}\ndef ")
q2a.wrong("the parameters X and y", ".fit(X, y)", ".fit(X_train, y_train)")
q2a.wrong("unweighted", ".fit", ".set_params(class_weight='balanced').fit")
q2a.right("lists and booleans", ".fit(X, y)", ".fit(X.tolist(), y.astype(bool))")
q2a.right("another solver", ".fit", ".set_params(solver='newton-cg').fit")

q2b = question("q2b", hint="Give one ratio for each slope, for any `change`, even a negative one.")
q2b.example([0.5, 1, -2], hint="Use the formula above. By default the change is one unit.")
q2b.hidden([0.3, -1.2, 0, 2.5], 0.1).also([4, 1], -2).also([-1, 2, -3], 0.5)
q2b.mistake("Leave out the intercept, which comes first.", "[1:]", "")
q2b.mistake("The intercept comes first in theta, not last.", "[1:]", "[:-1]")
q2b.mistake("Those are changes in the log-odds, not ratios of odds.", "np.exp", "")
q2b.mistake("Those are probabilities, not ratios of odds.", "np.exp", "expit")
q2b.mistake("The parameter `change` is not used.", "change * ", "")
q2b.mistake("The change belongs inside the exponent.", "return change * np.exp(theta[1:])")
q2b.right("a list", "return [np.e ** (slope * change) for slope in theta[1:]]")
q2b.right("a power of the unit ratio", "return (np.exp(pd.Series(theta)) ** change).iloc[1:]")

q3a = question("q3a", hint="Return the unrounded fraction that is right, with a threshold of 0.5.")
q3a.example([0.9, 0.8, 0.1, 0.7, 0.2], [1, 1, 0, 0, 0])
q3a.hidden([0.5, 0.5, 0.499, 0.501, 0, 1, 0.3], [1, 1, 0, 1, 1, 0, 0]).also([0.2], [0])
q3a.mistake("That is the number right; the fraction was asked for.", "np.mean", "np.sum")
q3a.mistake("That is a percentage; the fraction was asked for.", "np.mean", "100 * np.mean")
q3a.mistake("That is the fraction of errors.", "==", "!=")
q3a.mistake("Turn the probabilities into classes before comparing.", " >= 0.5", "")
q3a.mistake("A probability of exactly 0.5 counts as class 1.", ">=", ">")
q3a.right("scikit-learn's", "return accuracy_score(y, np.where(probabilities < 0.5, 0, 1))")
q3a.right("a loop", "return sum(int(p >= 0.5) == k for p, k in zip(probabilities, y)) / len(y)")

EITHER = "Either class may be the commoner one in the training rows, or the only one. Do not round."
COMMONER = "Find the commoner class itself, not its count. Then find its share of the test rows."
PEEKS = "Choose the commoner class of the training rows, without looking at the test rows."
q3b = question("q3b", hint=EITHER)
q3b.example([1, 0, 0, 1, 0], [1, 1, 0, 1], hint=COMMONER)
either_class = q3b.hidden([0, 1, 1, 1, 1, 0, 0], [1, 0, 1, 1, 1, 0, 1]).also([1, 1], [1, 0, 0])
either_class.also([0, 0, 0], [0, 0, 1, 0, 0, 0]).also([0, 1, 1], [0])
q3b.mistake(PEEKS, "bincount(y_train)", "bincount(y_test)")
q3b.mistake("That scores the training rows. Score on the test rows.", "y_test ==", "y_train ==")
q3b.wrong("Either class", "== commoner", "== 0")
q3b.right("by the share of ones", "np.bincount(y_train).argmax()", "y_train.mean() >= 0.5")
q3b.right("pandas", "return list(y_test).count(pd.Series(y_train).mode()[0]) / len(y_test)")


def compare_curve(drawn, probabilities, y, n_bins):
    """The points may be drawn one by one, or as one curve beside extras such as error bars."""
    curves = [curve[np.isfinite(curve).all(axis=1)] for curve in drawn.points + drawn.lines]
    curves = [np.unique(curve, axis=0) for curve in curves if not np.allclose(*curve.T)]
    # Weighted by the sizes of the bins, the true curve's points add up to the totals.
    sizes = [size for size in np.histogram(probabilities, n_bins, (0, 1))[0] if size]
    totals = [probabilities.sum(), y.sum()]
    whole = [c for c in curves if len(c) == len(sizes) and np.allclose(sizes @ c, totals)]
    points = sorted({tuple(point) for curve in whole or curves for point in curve.round(9)})
    same(len(points), f"With {n_bins} bins, the number of points")
    same(points, "The curve")


q3c = question("q3c")


@q3c.case(hint="Draw one point for each of the `n_bins` bins, the last of which includes 1.")
def two_bins(plot_calibration):
    probabilities, y = np.array([0, 0.15, 0.25, 0.4, 0.7, 1]), np.array([0, 0, 1, 0, 1, 1])
    drawn = drawing.read(plot_calibration(probabilities.copy(), y.copy(), 2), "plot_calibration")
    compare_curve(drawn, probabilities, y, 2)
    has_diagonal = any(np.allclose(*line.T) and np.ptp(line) > 0.5 for line in drawn.lines)
    hint = "Draw the diagonal, on which a calibrated model would lie."
    expect.that(has_diagonal, "The plot has no diagonal.", hint)
    axes_are_labelled(drawn, "Label both axes.")


@q3c.case(hidden=True, hint="By default, 10 equal bins run from 0 to 1. Leave out the empty ones.")
def default_bins(plot_calibration):
    rng = np.random.default_rng(3)
    probabilities = np.append(rng.uniform(0, 0.3, 20), rng.uniform(0.4, 1, 40))
    y = rng.binomial(1, probabilities)
    drawn = drawing.read(plot_calibration(probabilities.copy(), y.copy()), "plot_calibration")
    compare_curve(drawn, probabilities, y, 10)


POINTS, SWAPPED, ROWS = "plot(predicted, observed", "plot(observed, predicted", "(y, probabilities"
KEPT = "(y[probabilities != {0}], probabilities[probabilities != {0}]"
CENTRES = "plot((np.floor(predicted * n_bins) + 0.5) / n_bins, observed"
q3c.mistake("The prediction goes across, and the observed fraction goes up.", POINTS, SWAPPED)
q3c.mistake("Use each bin's mean prediction, not its centre.", POINTS, CENTRES)
q3c.mistake("A probability of exactly 0 belongs in the first bin.", ROWS, KEPT.format(0))
q3c.mistake("A probability of exactly 1 belongs in the last bin.", ROWS, KEPT.format(1))
q3c.mistake("Use bins of equal width, not of equal count.", "uniform", "quantile")
q3c.wrong("Draw the diagonal", "[0, 1], [0, 1]", "[], []")
q3c.right("error bars", POINTS, "errorbar(predicted, observed, 0.1", '"o-"', "fmt='s', capsize=3")
q3c.right("an endless diagonal", 'plot([0, 1], [0, 1], "k--"', "axline((0, 0), slope=1")


def follows_the_seed(run):
    first, again, other = (expect.array(run(seed), "The result") for seed in (0, 0, 5))
    hint = "Take all the randomness from a generator made from the parameter `seed`."
    expect.that(np.array_equal(first, again), "The same seed gave two different results.", hint)
    expect.that(not np.array_equal(first, other), "Two seeds gave the same result.", hint)


AS_MANY = "A resample has as many rows as the data."
q4a = question("q4a", hint="Return one row for each resample, with all that `statistic` gave.")


@q4a.case()
def resamples(bootstrap):
    def describe(X, y):
        ids = np.asarray(X)[:, 0]
        return np.array([len(ids), len(set(ids)), np.sum(ids % 2 != y), np.sum(2.0**ids)])

    got = bootstrap(describe, np.c_[np.arange(10), np.ones(10)], np.arange(10) % 2, 12, 0)
    results = expect.array(got, "The result")
    same(str(results.shape), "For 12 resamples of a statistic with 4 values, the shape")
    sizes, distinct, mislabelled, fingerprints = results.T
    same(sizes, "The list of resample sizes", AS_MANY)
    expect.that(any(distinct < sizes), "No row was ever drawn twice.", "Draw with replacement.")
    hint = "Use the same row numbers for X and y."
    expect.that(not mislabelled.any(), "Some rows were given another row's label.", hint)
    hint = "Make the generator once, and draw new rows inside the loop."
    expect.that(np.ptp(fingerprints) > 0, "Every resample is the same.", hint)


@q4a.case()
def seeded_resamples(bootstrap):
    X, y = labelled_rows(np.random.RandomState(4), 20, 2)
    follows_the_seed(lambda seed: bootstrap(lambda X, y: np.mean(X, axis=0), X, y, 3, seed))


@q4a.case(hidden=True)
def rows_are_equally_likely(bootstrap):
    n, y = 5, np.array([1, 0, 0, 1, 0])
    got = bootstrap(lambda X, y: np.sum(X, axis=0), np.eye(n), y, 400, 11)
    copies = expect.array(got, "The copies of each row", shape=(400, n))
    same(copies.sum(axis=1), "The sizes", AS_MANY)
    afresh = "Draw each resample afresh from the original rows, with replacement."
    expect.that(np.ptp(copies[-50:], axis=0).any(), "The resamples stop changing.", afresh)
    hint = "Every row must be equally likely, the first and the last included."
    expect.close(copies.mean(axis=0), np.ones(n), "The mean copies", hint=hint, atol=0.25)
    expect.close(copies.var(axis=0), np.full(n, 1 - 1 / n), "The variances", hint=afresh, atol=0.35)
    hint = "Draw from all the rows together, not from each class apart."
    expect.that(np.ptp(copies @ y) > 0, "The class counts never vary.", hint)


def half_total(X, y):
    return np.array([np.sum(X) / 2 + np.mean(np.ravel(X) == y)])


DRAW = "rng.integers(len(y), size=len(y))"
q4a.hidden(half_total, [[1]] * 7, [1] * 7, 1, 2)
q4a.wrong("with replacement", DRAW, "rng.permutation(len(y))")
q4a.wrong("same row numbers", "y[rows]", "rng.choice(y, len(y))")
q4a.wrong("Make the generator once", "rng.integers", "np.random.default_rng(seed).integers")
q4a.wrong("equally likely", "(len(y),", "(len(y) - 1,")
q4a.wrong("afresh", "X[rows], y[rows]", "X := X[rows], y := y[rows]")
q4a.right("a list, from choice", DRAW, "rng.choice(len(X), len(X))", "np.array", "list")
q4a.right("the global generator", "default_rng", "seed", "rng.integers", "np.random.randint")


def means_and_ends(summary):
    means, lower, upper = expect.items(summary, "the result", 3)
    same(means, "the array of means", "Return the means first, with one for each column.")
    same(lower, "the array of lower ends")
    same(upper, "the array of upper ends")


def skewed_samples(rng, n, d, level, dtype):
    return rng.exponential(100, (n, d)).astype(dtype), level


TAILS = "Take each column's percentiles that leave equal tails. By default the level is 0.95."
q4b = question("q4b", check=means_and_ends, hint=TAILS)
q4b.example(np.linspace([0, 0], [100, 1000], 5))
q4b.hidden(skewed_samples, shapes=[(41, 4, 0.5, "float"), (30, 1, 0.875, "int")])
q4b.mistake("Each tail is twice too big. Share what is left between the two tails.", " / 2", "")
q4b.mistake("np.percentile counts from 0 to 100, not from 0 to 1.", "quantile", "percentile")
q4b.mistake("Return the lower ends before the upper ends.", "lower, upper =", "upper, lower =")
q4b.mistake("That is the median, not the mean.", "samples.mean(", "np.median(samples, ")
q4b.mistake("The parameter `level` is not used.", "- level", "- 0.95")
q4b.right("Series, in a list", "return [pd.DataFrame(samples).mean(), pd.Series(lower), upper]")
q4b.right("one array", "return np.array([np.mean(samples, axis=0), lower, upper])")


def rise(log_posterior, start, end, *rest):
    """An answer may keep any constant, so only differences are compared."""
    values = [log_posterior(np.array(theta), *rest) for theta in (start, end)]
    before, after = (expect.number(value, "log_posterior(theta, X, y)") for value in values)
    return after - before


q5a = question("q5a")


@q5a.case(hint="Check the log prior, whose variance is 10 by default.")
def prior_alone(log_posterior):
    X, y = np.zeros((4, 2)), np.array([0, 1, 1, 0])
    change = rise(log_posterior, [0.0, 0, 0], [0.0, 3, -1], X, y)
    same(change, "With X all 0, the change as theta goes from [0, 0, 0] to [0, 3, -1]")


@q5a.using(atol=0.01).case(hint="Check the log-likelihood. The intercept comes first in theta.")
def likelihood_alone(log_posterior):
    # Opposite thetas have the same prior.
    X, y = np.array([[1.0, 0], [0, 1], [2, 1], [0, 0]]), np.array([1, 0, 1, 1])
    change = rise(log_posterior, [-0.5, -1, 2], [0.5, 1, -2], X, y)
    same(change, "On four rows, the value at theta = [0.5, 1, -2] minus the value at -theta")


@q5a.case(hidden=True, hint="Check how the log prior depends on `prior_variance`.")
def other_variances(log_posterior):
    X, y = labelled_rows(np.random.default_rng(5), 2, 2)
    narrow, wide = (rise(log_posterior, [0.0, 0, 0], [2, 1, -0.5], X, y, v) for v in (0.5, 4))
    same(narrow - wide, "The effect of the variance")


@q5a.case(hidden=True, hint="Follow the formula for any number of rows and columns, and integers.")
def other_shapes(log_posterior):
    rng = np.random.default_rng(6)
    whole_numbers = [1, -2], [2, 1], np.array([[2], [0]]), np.array([1, 0])
    square = *rng.normal(size=(2, 4)), *labelled_rows(rng, 3, 3)
    many_rows = *rng.uniform(-1, 1, (2, 5)), *labelled_rows(rng, 1500, 4)
    for start, end, X, y in [square, whole_numbers, many_rows]:
        change = rise(log_posterior, start, end, X, y, 3)
        hint = "A product of many probabilities rounds to 0. Add up their logs instead."
        expect.that(np.isfinite(change), "The result is not finite.", hint)
        # The tolerance leaves room for a small number added inside each logarithm.
        same(change, "The change", rtol=1e-3, atol=0.01)


TERMS, SUM, TWICE = "y * z - np.logaddexp(0, z)", "np.sum(y", "2 * prior_variance"
q5a.mistake("The prior is missing.", "return log_likelihood")
q5a.mistake("Check the sign: large coefficients are less plausible.", "- np.sum", "+ np.sum")
q5a.mistake("Do not square `prior_variance`: it is the variance already.", TWICE, f"{TWICE}**2")
q5a.mistake("Divide by the variance, and check your brackets.", f"({TWICE})", TWICE)
q5a.mistake("Square each coefficient before summing.", "(theta**2)", "(theta)**2")
q5a.mistake("The log prior has a factor of one half.", TWICE, "prior_variance")
q5a.mistake("Sum the log prior over theta; do not average it.", "sum(theta", "mean(theta")
q5a.mistake("That is the mean over rows; the log-likelihood is their sum.", SUM, "np.mean(y")
q5a.mistake("The sign is wrong: cross-entropy is minus the log-likelihood.", SUM, f"-{SUM}")
q5a.mistake("The intercept, theta[0], is missing from z.", "theta[0] + ", "")
q5a.mistake("The parameter `prior_variance` is not used.", TWICE, "20")
q5a.mistake("The intercept has a prior too.", "theta**2", "theta[1:]**2")
q5a.wrong("Add up their logs", TERMS, f"np.log(np.prod(np.exp({TERMS})))")
q5a.right("scikit-learn's log loss", TERMS, "-log_loss(y, expit(z), normalize=False)")
q5a.right("a guard against log(0)", TERMS, "np.log(np.where(y, expit(z), 1 - expit(z)) + 1e-5)")
q5a.right("keeps a constant", "return", "return -len(theta) * np.log(prior_variance) / 2 +")


def chain_of(metropolis, log_density, start, proposal_cov, n_steps, seed):
    got = metropolis(log_density, np.asarray(start), proposal_cov.copy(), n_steps, seed)
    chain = expect.array(got, "The chain")
    hint = "Record one row for every step, whether it was accepted or not."
    expect.equal(chain.shape, (n_steps, len(start)), "The shape of the chain", hint=hint)
    return chain


def settles_on_a_normal(metropolis, mean, cov, start, n_steps, constant):
    precision, sd = np.linalg.inv(cov), np.sqrt(np.diag(cov))

    def log_density(theta):
        away = np.subtract(theta, mean)
        return constant - away.dot(precision).dot(away) / 2

    chain = chain_of(metropolis, log_density, start, 2.25 * cov, n_steps, 2)[200:]
    moved = np.diff(chain, axis=0).any(axis=1).mean()
    reason = f"On a Normal density, the chain moves at {moved:.0%} of its steps."
    hint = "Compare log u with the difference of the log densities. After a rejection, record the current point again."
    expect.that(0.05 < moved < 0.95, reason, hint)
    hint = "Check the acceptance test, and keep the current log density up to date after a move."
    what = f"of the chain on a Normal density with means {mean}, roughly,"
    expect.close(chain.mean(axis=0), mean, f"The mean {what}", hint=hint, atol=0.3 * sd)
    expect.close(chain.std(axis=0), sd, f"The standard deviation {what}", hint=hint, rtol=0.2)


# Right samplers draw different numbers, so each case checks a property that its inputs decide.
q5b = question("q5b")


@q5b.case()
def start_and_seed(metropolis):
    start, cov = np.ones(4), np.eye(4) / 4
    run = partial(chain_of, metropolis, lambda theta: -np.dot(theta, theta), start, cov, 60)
    run(seed=0)
    same(start, "After the call, start", "Leave `start` unchanged: `+=` changes an array in place.")
    follows_the_seed(run)


@q5b.case()
def proposals(metropolis):
    # A flat density accepts every proposal, so the chain's steps are the proposals themselves.
    start, cov = [500.0, -500.0], np.array([[9, 2.4], [2.4, 1]])
    chain = chain_of(metropolis, lambda theta: -1.0, start, cov, 2000, 1)
    steps = np.diff(chain, axis=0)
    hint = "Begin at `start`, and centre each proposal on the current point."
    expect.close(chain[0], start, "The first row, roughly,", hint=hint, atol=20)
    expect.that(chain[-1].any(), "The last row is all zeros.", "Fill every row of the chain.")
    expect.close(steps.mean(axis=0), np.zeros(2), "The mean step, roughly,", hint=hint, atol=0.4)
    found = np.cov(steps.T)
    mistakes = {
        "The chain never moves. Check the acceptance test, and that a move is kept.": 0 * cov,
        "Centre each proposal on the current point, and use `proposal_cov` unscaled.": 2 * cov,
        "`proposal_cov` holds variances and covariances, not standard deviations.": cov @ cov,
    }
    hint = "Each step should be Normal, with covariance `proposal_cov`."
    if abs(found[0, 1]) < 0.4:
        hint = "Use the whole of `proposal_cov`, not just its diagonal."
    what = "On a flat density, the covariance of the steps, roughly,"
    expect.close(found, cov, what, hint=hint, mistakes=mistakes, rtol=0.2)


@q5b.case()
def round_target(metropolis):
    # The constant makes the density itself round to 0.
    settles_on_a_normal(metropolis, [3, -1], 4 * np.eye(2), [-4.0, 6.0], 3000, constant=-2000)


@q5b.case(hidden=True)
def acceptance_rule(metropolis):
    # Wide proposals land on a high or a low stripe with equal chance, so the share is known.
    drop, cov = 1.5, 25 * np.eye(2)
    chain = chain_of(metropolis, lambda at: 7 - drop * (at[0] % 1 < 0.5), [0, 0], cov, 2500, 3)
    hint = "Store the chain as floats, even when `start` holds integers."
    expect.that(np.any(chain % 1) or not chain.any(), "The chain holds only integers.", hint)
    is_low, moved = chain[:, 0] % 1 < 0.5, np.diff(chain, axis=0).any(axis=1)
    hint = "A move that is not downhill must always be accepted."
    expect.that(moved[is_low[:-1]].all(), "A level or uphill move was rejected.", hint)
    hint = "A move downhill must be accepted with probability p(proposal) / p(current)."
    expect.close(is_low.mean(), 1 / (1 + np.exp(drop)), "The time low", hint=hint, atol=0.055)


@q5b.case(hidden=True)
def narrow_correlated_target(metropolis):
    cov = np.array([[0.04, 0.012, -0.015], [0.012, 0.08, 0.022], [-0.015, 0.022, 0.027]])
    settles_on_a_normal(metropolis, [0, 2.9, 1.2], cov, [0.5, 2.2, 1.5], 4000, constant=-100)


RECORD, TEST = "chain.append(theta)", "log_u < proposal_height - height"
JUMPS = "rng.multivariate_normal(np.zeros(len(start)), proposal_cov, size=n_steps)"
NOISE = "rng.normal(size=(n_steps, len(start)))"
q5b.wrong("whether it was accepted or not", RECORD, f"    {RECORD}")
q5b.wrong("record the current point again", RECORD, "chain.append(proposal)")
q5b.wrong("difference of the log densities", TEST, "np.exp(log_u) < proposal_height / height")
q5b.wrong("up to date", "proposal, proposal_height", "proposal, height")
q5b.wrong("not standard deviations", JUMPS, f"{NOISE} @ proposal_cov")
q5b.wrong("on the current point", "theta + jump", "start + jump")
q5b.wrong("as floats", "np.array(chain)", "np.array(chain).astype(start.dtype)")
q5b.right("the start as the first row", "return [start, *chain[:-1]]")
q5b.right("a Cholesky factor", JUMPS, f"{NOISE} @ np.linalg.cholesky(proposal_cov).T")
q5b.right("the global generator", "rng = np.random.default_rng", "rng = np.random; rng.seed")


def scattered_chains(rng, count, n):
    return rng.normal(rng.normal(0, 2, (count, 1)), rng.uniform(1, 6, (count, 1)), (count, n))


AXES = "axis=1", "axis=0"
q5c = question("q5c", hint="Follow the formula for any number of chains. W is their mean variance.")
q5c.example([[1.0, 2, 3], [3, 4, 5]], hint="Work out W and B by hand for this example.")
q5c.hidden(scattered_chains, shapes=[(4, 25), (5, 2)]).also([[0, 1, 5, 2], [2, 5, 0, 1]])
q5c.mistake("The square root is missing.", "np.sqrt", "")
q5c.mistake("Both variances are sample variances: use ddof=1.", "ddof=1", "ddof=0")
q5c.mistake("W needs sample variances: use ddof=1.", ", ddof=1", "")
q5c.mistake("B is a sample variance: use ddof=1.", "(ddof=1)", "()")
q5c.mistake("n is the number of steps in a chain, not the number of chains.", "[1]", "[0]")
q5c.mistake("Each row is a chain. Check your axes.", *AXES, "[1]", "[0]")
q5c.mistake("Each row is a chain. Check the axis of each mean and variance.", *AXES)
q5c.mistake("B is the variance of the means. Do not divide it by n.", "+ between", "+ between / n")
q5c.right("simplified", "return (1 - 1 / n + between / within) ** 0.5")
q5c.right("pandas", "chains.var(axis=1, ddof=1)", "pd.DataFrame(chains.T).var()")


def draws_and_rows(rng, count, n, d):
    return rng.normal(size=(count, d + 1)), rng.integers(-3, 4, (n, d))


AVERAGE = "Find each draw's probability for each row, then average over the draws."
q5e = question("q5e", hint="Average over every draw, for any number of draws, rows and columns.")
q5e.example([[0.0, 0, 0], [2, -2, -4]], [[0.0, 0], [1, 0], [0, 1]], hint=AVERAGE)
q5e.hidden(draws_and_rows, shapes=[(4, 4, 3), (1, 5, 1), (130, 1, 2)])
q5e.mistake("Average the probabilities, not theta or log-odds.", "return expit(log_odds.mean(1))")
q5e.mistake("That is the sum over draws; the mean was asked for.", "mean", "sum")
q5e.mistake("Average over the draws, leaving one value for each row of X.", *AXES)
q5e.mistake("The intercept, in column 0 of draws, is missing.", "draws[:, 0] + ", "")
q5e.right("a loop over draws", "return sum(expit(t[0] + X @ t[1:]) for t in draws) / len(draws)")
q5e.right("a loop over rows", "return [np.mean(expit(draws @ np.r_[1, row])) for row in X]")


def clusters(seed, centres, sizes):
    rows = np.repeat(centres, sizes, axis=0)
    return rows + np.random.RandomState(seed).normal(size=rows.shape)


def centres_of(mixture):
    reason = f"find_subgroups should return a fitted mixture, not {expect.show(mixture)}."
    hint = "Return the fitted mixture itself, not its size or its score."
    expect.that(hasattr(mixture, "means_"), reason, hint)
    return mixture.means_


q7a = question("q7a", hint="Try every size from 1 to `max_groups`, both included, on the given X.")


@q7a.case()
def two_clear_clusters(find_subgroups):
    mixture = find_subgroups(clusters(4, [[0, 0], [9, 9]], 20), 3, 0)
    same(len(centres_of(mixture)), "For two clear clusters, the number of subgroups")


@q7a.case(hidden=True)
def the_largest_size_is_best(find_subgroups):
    # On the first rows, two subgroups score worse than one, and three score best.
    dip = clusters(0, [[-8], [0], [8]], [6, 24, 6])
    three = clusters(2, [[0, 0], [9, 0], [0, 9]], 15)
    for X, max_groups, seed in [(dip, 3, 1), (three, 2, 7), (three, 1, 3)]:
        mixture = find_subgroups(X, max_groups, seed)
        expect.equal(np.shape(centres_of(mixture)), (max_groups, X.shape[1]), "The centres' shape")
        same(str(mixture.random_state), "The seed", "Pass `seed` to `fit_mixture`.")
        hint = "Use `fit_mixture`: a mixture with the default tolerance stops too soon."
        same(mixture.tol, "The tolerance", hint, better="lower")


OWN_MIXTURE = "GaussianMixture(n_groups, random_state=seed).fit(X)"
FIRST_DIP = """for mixture, larger in zip(mixtures, mixtures[1:]):
    if mixture.bic(X) < larger.bic(X): return mixture
return mixtures[-1]"""
q7a.mistake("A lower BIC is better.", "min(", "max(")
q7a.mistake("That is the largest tried. Choose by BIC, which charges for parameters.", "bic", "aic")
q7a.wrong("both included", " + 1", "")
q7a.wrong("mixture itself", "bic(X))", "bic(X)).n_components")
q7a.wrong("every size", FIRST_DIP)
q7a.wrong("stops too soon", "fit_mixture(X, n_groups, seed)", OWN_MIXTURE)
q7a.right("fits again", "return fit_mixture(X, 1 + np.argmin([m.bic(X) for m in mixtures]), seed)")
q7a.right("from the largest down", "1, max_groups + 1", "max_groups, 0, -1")


def one_model_each(models):
    hint = "Return a list with one model for each subgroup."
    expect.that(hasattr(models, "__len__"), f"The result is {expect.show(models)}.", hint)
    same(len(models), "the number of models", hint)
    if isinstance(models, dict):
        models = [models.get(group) for group in range(len(models))]
    same(models, "the list of what `fit` returned")


def count_rows(X, y):
    return len(y)


def grouped_rows(rng, n, d, count):
    def fingerprint(X, y):
        return np.sum(np.transpose(X) * np.add(y, 1))

    return fingerprint, *labelled_rows(rng, n, d), rng.permutation(n) % count


EACH_GROUP = "Call the parameter `fit` on each subgroup's rows and labels, and keep its result."
q7b = question("q7b", check=one_model_each, hint=EACH_GROUP)
q7b.example(count_rows, np.arange(10.0).reshape(5, 2), [0, 0, 1, 1, 0], [1, 0, 1, 0, 1])
q7b.hidden(grouped_rows, shapes=[(30, 3, 5), (6, 3, 1)])
q7b.mistake("Fit each model to its own subgroup's rows only.", "[groups == group]", "")
q7b.mistake("Item k of the list must belong to subgroup k.", "np.unique", "pd.unique")
q7b.wrong("one model for each", "np.unique(groups)", "range(groups.max())")
q7b.right("a dict", "return {k: fit(X[groups == k], y[groups == k]) for k in set(groups)}")
q7b.right("a tuple", "[fit", "tuple(fit", "(groups)]", "(groups))")


def model_with(intercept, *slopes):
    model = unpenalised_logistic_regression()
    model.classes_, model.n_features_in_ = np.array([0, 1]), len(slopes)
    model.intercept_, model.coef_ = np.array([intercept]), np.array([slopes])
    return model


def models_and_rows(rng, groups):
    models = [model_with(*theta) for theta in rng.normal(size=(5, 3))]
    return models, rng.integers(-2, 3, (len(groups), 2)), np.array(groups)


FEW_ROWS = "X may hold integers, and a subgroup may have one row or none: `predict_proba` refuses an empty array."
q7c = question("q7c", hint=f"Give every row a float from its own subgroup's model. {FEW_ROWS}")


@q7c.using(atol=0.01).case(hint="Give each row one probability, from its own subgroup's model.")
def two_models(predict_by_group):
    models = [model_with(np.log(p / (1 - p)), 0.0) for p in (0.2, 0.6)]
    got = predict_by_group(models, np.zeros((3, 1)), np.array([1, 0, 1]))
    same(got, "For the groups [1, 0, 1], with models that give 0.2 and 0.6, the result")


BY_SUBGROUP = "return probabilities[np.argsort(groups, kind='stable')]"
q7c.hidden(models_and_rows, shapes=[[4, 0, 2, 4, 3, 0, 2], [1]])
q7c.mistake("Keep the rows in the order of X, not sorted by subgroup.", BY_SUBGROUP)
q7c.mistake("That is the probability of class 0.", "[:, 1]", "[:, 0]")
q7c.mistake("Return probabilities, not predicted classes.", "_proba", "", "[:, 1]", "")
q7c.mistake("Integers cannot hold probabilities. Use an array of floats.", "(X))", "(X), int)")
q7c.wrong("refuses an empty array", "np.unique(groups)", "range(len(models))")
q7c.right("row by row", "return [models[k].predict_proba([x])[0, 1] for x, k in zip(X, groups)]")
q7c.right("all on all", "return np.choose(groups, [expit(m.decision_function(X)) for m in models])")
