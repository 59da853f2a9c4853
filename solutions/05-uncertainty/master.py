# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 15
#   memory_mb: 1024
#   data: [simulated_births.csv]
#   renamed: {labkit.data: files.data, labkit.plots.uncertainty: files.pictures}

# %% [markdown]
# # Lab 5: How sure is the model?
#
# Do a mother's income and age predict a preterm birth? Fitting a classifier takes one line. This
# lab is about what comes next: finding out how far to trust it.
#
# **Goals.** By the end you can
#
# - read coefficients as odds ratios, and say what they do not show;
# - judge a classifier against a baseline, and check that its probabilities mean what they say;
# - measure the uncertainty of a fit in two ways: the bootstrap, and a Bayesian posterior that you
#   sample yourself;
# - look for subgroups, and decide whether modelling them is worth it.
#
# **You need** logistic regression and the likelihood (labs 2 and 4), numpy, matplotlib, and the
# Normal distribution with its covariance matrix. No Bayesian statistics is assumed.
#
# **Time:** about three hours. The end of part 4 is a good place for a break.
#
# Replace each `...` with your answer, then run the check below it. The checks call your functions
# with small NumPy arrays of their own, so work from the parameters, not from the notebook's
# variables.
#
# When you come back to this notebook, first run the cells above the place where you stopped.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.optimize import approx_fprime, minimize
from scipy.special import expit
from sklearn.calibration import calibration_curve
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, log_loss
from sklearn.mixture import GaussianMixture
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import PolynomialFeatures

import labkit
import files.data
from files.pictures import coefficients, plot_boundaries, plot_spreads, plot_subgroups, plot_traces
from labkit import plots
from labkit.models import unpenalised_logistic_regression

grader = labkit.Notebook("05-uncertainty")
plots.use_style()

# %% [markdown]
# ## 1. Look at the data
#
# **The data is simulated.** A script drew these 2,000 births at random, and its pattern is
# invented. Nothing that you find here is a fact about real pregnancies. Half of the births are
# preterm, far more than in any real population.
#
# Income and age are on arbitrary scales, and `preterm` is 1 for a preterm birth and 0 for full
# term. We hold out a quarter of the rows before looking at anything, so that they can give a fair
# test later.

# %%
births = files.data.births()
X_train, X_test, y_train, y_test = train_test_split(
    births[["mothers income (normalized)", "mothers age (normalized)"]].to_numpy(),
    births["preterm"].to_numpy(),
    test_size=0.25,
    stratify=births["preterm"],
    random_state=0,
)

# %% tags=["otter_ignore"]
print(f"Simulated births: {len(X_train)} to train on, {len(X_test)} held out")
births.head()

# %% [markdown]
# A scatter plot shows the *joint* distribution of two features: which pairs of values occur
# together. A histogram shows the *marginal* distribution of one, with the other ignored. They can
# tell different stories. In this made-up example, neither feature alone says much about the class,
# yet the pair gives it away.

# %% tags=["otter_ignore"]
import seaborn as sns

along, across = np.tile(np.random.default_rng(0).normal(size=(2, 200)), 2)
gap = np.repeat([-0.22, 0.22], 200) + 0.07 * across
example = {"Feature 1": along - gap, "Feature 2": along + gap, "Class": np.repeat(["A", "B"], 200)}
sns.jointplot(pd.DataFrame(example), x="Feature 1", y="Feature 2", hue="Class", height=4, s=12)
plt.show()

# %% [markdown]
# <!-- QUESTION q1a points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "Both classes can be seen where they overlap, in colours that are easy to tell apart.",
#      missed: "Keep both classes visible where they overlap, as small or see-through markers do, in colours that are easy to tell apart."}
# -->
# ### Question 1a
#
# Write `plot_joint(X, y)`. On a new figure, draw a scatter plot with income (column 0 of `X`)
# across and age (column 1) up, and one colour for each class in `y`. Keep both classes visible
# where they overlap.
#
# Label the axes with the words "income" and "age", and give the Axes a legend that calls the
# classes "full term" and "preterm". Return the Axes.


# %%
def plot_joint(X, y):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    for label, name in enumerate(["full term", "preterm"]):
        ax.scatter(X[y == label, 0], X[y == label, 1], s=9, alpha=0.5, label=name)
    ax.set(xlabel="Income (simulated)", ylabel="Age (simulated)")
    ax.legend()
    return ax
    # END SOLUTION


if labkit.answered(plot_joint):
    plot_joint(X_train, y_train)
    plt.show()

# %% [markdown]
# <!-- QUESTION q1b points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "Neither histogram hides the other, and the vertical axis says what is counted.",
#      missed: "Keep one histogram from hiding the other, as `alpha=` does, and say on the vertical axis what is counted."}
# -->
# ### Question 1b
#
# Write `plot_marginal(values, y, edges, name)`. On a new figure, draw a histogram of the 1-D array
# `values` for each class. Use upright bars that show counts, with the bin edges `edges` for both
# classes, and do not let one class hide the other.
#
# Label the horizontal axis with `name` and the vertical one as you see fit. Add the same legend as
# before, and return the Axes.


# %%
def plot_marginal(values, y, edges, name):
    # BEGIN SOLUTION
    fig, ax = plt.subplots()
    for label, outcome in enumerate(["full term", "preterm"]):
        ax.hist(values[y == label], bins=edges, alpha=0.6, label=outcome)
    ax.set(xlabel=name, ylabel="Number of births")
    ax.legend()
    return ax
    # END SOLUTION


if labkit.answered(plot_marginal):
    plot_marginal(X_train[:, 0], y_train, np.linspace(-3.2, 3.2, 17), "Income (simulated)")
    plt.show()

# %% tags=["otter_ignore"]
if labkit.answered(plot_marginal):
    plot_marginal(X_train[:, 1], y_train, np.linspace(-4, 6, 21), "Age (simulated)")
    plt.show()

# %% [markdown]
# <!-- QUESTION q1c points: 2
# rubric:
#   - {points: 1, text: "Says that preterm births lie at higher income and higher age, with income separating the classes better.",
#      missed: "Say where the preterm births lie, at higher income and higher age, and that income alone separates the classes better."}
#   - {points: 1, text: "Says that the classes overlap, so a line will do well but must make some errors.",
#      missed: "Say how a straight boundary would do: well, but with some errors, because the classes overlap."}
# -->
# ### Question 1c
#
# What do your three plots say about whether income and age predict a preterm birth in this
# simulated data? Say which feature does better alone, and how well you expect a straight boundary
# to do. Three or four sentences are enough.

# %% [markdown]
# <!-- SOLUTION -->
# Preterm births lie at higher income and higher age. Income does better alone: its two histograms
# overlap mainly between -1 and 0.5, while full-term births occur at almost every age. In the
# scatter plot, a line running from top left to bottom right would put most births on the right
# side. The classes mix along that line, so any boundary will make some errors, perhaps one in ten.

# %% [markdown]
# ## 2. Fit a model, and read it
#
# Logistic regression makes the *log-odds* of a preterm birth a linear function of the features:
#
# $$z = \log\frac{p}{1-p} = \theta_0 + \theta_1\,\text{income} + \theta_2\,\text{age}, \qquad p = \sigma(z) = \frac{1}{1 + e^{-z}}$$
#
# Throughout this lab, `theta` holds the intercept and then one slope for each column of `X`. **`X`
# has no column of ones.** SciPy's `expit`, imported above, is $\sigma$.
#
# scikit-learn's `LogisticRegression()` shrinks the slopes with a penalty unless told otherwise. We
# want to read them, so we want the plain maximum-likelihood fit. The helper
# `unpenalised_logistic_regression()` returns a new, unfitted model with the penalty switched off.

# %% [markdown]
# <!-- QUESTION q2a points: 2 -->
# ### Question 2a
#
# Write `fit_model(X, y)`, which returns a new unpenalised logistic regression, fitted to `X` and
# `y`. It will be called hundreds of times, with various numbers of columns.


# %%
def fit_model(X, y):
    # BEGIN SOLUTION
    return unpenalised_logistic_regression().fit(X, y)
    # END SOLUTION


# %% [markdown]
# `coefficients(model)` gathers a fitted model's `theta`. The *decision boundary* is the line
# $z = 0$, where $p = 0.5$.

# %% tags=["otter_ignore"]
names = ["intercept", "income", "age"]
model = ...
if labkit.answered(fit_model):
    fitted = fit_model(X_train, y_train)
    print(pd.Series(coefficients(fitted), names).round(2).to_string())
    model = fitted
    plot_boundaries([model], X_train, y_train, title="The maximum-likelihood boundary")
    plt.show()

# %% [markdown]
# ### Odds ratios
#
# The *odds* of an event are $p/(1-p)$: a probability of 0.8 is odds of 4 to 1. In our model the
# odds are $e^z$. Raise feature $j$ by $c$, holding the others fixed, and $z$ gains $c\,\theta_j$.
# So the odds are **multiplied** by the *odds ratio*
#
# $$\frac{e^{z + c\,\theta_j}}{e^z} = e^{c\,\theta_j}$$
#
# whatever they were before. Probability has no such rule. Below, each step doubles the odds, but
# the probability levels off.

# %% tags=["otter_ignore"]
steps = np.arange(-3, 4)
fig, (left, right) = plt.subplots(1, 2, figsize=(8, 2.8), layout="constrained")
left.bar_label(left.bar(steps, 2.0**steps), ["1/8", "1/4", "1/2", "1", "2", "4", "8"])
right.bar_label(right.bar(steps, 2.0**steps / (1 + 2.0**steps), color=plots.GREEN), fmt="%.2f")
left.set(xlabel="A feature whose odds ratio is 2", ylabel="Odds")
right.set(xlabel="A feature whose odds ratio is 2", ylabel="Probability", ylim=(0, 1))
plt.show()

# %% [markdown]
# <!-- QUESTION q2b points: 2 -->
# ### Question 2b
#
# Write `odds_ratios(theta, change=1)`. Return a 1-D array with the odds ratio for a rise of
# `change` in each feature. The intercept is not a feature, so the result is one shorter than
# `theta`.


# %%
def odds_ratios(theta, change=1):
    # BEGIN SOLUTION
    return np.exp(change * theta[1:])
    # END SOLUTION


# %% tags=["otter_ignore"]
if labkit.answered(model, odds_ratios):
    ratios = {f"rise of {c}": np.ravel(odds_ratios(coefficients(model), c)) for c in (1, 0.1)}
    print(pd.DataFrame(ratios, names[1:]).round(2))

# %% [markdown]
# <!-- QUESTION q2c points: 3
# rubric:
#   - {points: 1, text: "Reads the ratio rightly: a unit more income goes with about 23 times the odds (not the probability), at the same age.",
#      missed: "Read the ratio exactly: at the same age, one unit more income goes with about 23 times the odds, which is not 23 times the probability."}
#   - {points: 1, text: "Says that the fit shows association, and cannot say what changing an income would do.",
#      missed: "Say why this is not cause: the fit compares different mothers, and nobody's income was changed."}
#   - {points: 1, text: "Gives a concrete other explanation, such as a confounder or selection into the records.",
#      missed: "Give one concrete way in which the pattern could arise without income causing it, such as a third factor that lies behind both."}
# -->
# ### Question 2c
#
# Imagine that these simulated rows were real hospital records, and that a newspaper reported: "A
# pay rise makes a preterm birth 23 times as likely."
#
# Say what the odds ratio for income does mean. Then explain why the fit would not show that income
# *causes* preterm births, and give one other way in which the same pattern could arise.

# %% [markdown]
# <!-- SOLUTION -->
# Among mothers of the same age, those with one unit more income have about 23 times the *odds* of a
# preterm birth. That is not 23 times the probability: a probability of 0.5 would become 0.96.
#
# The fit compares different mothers. Nobody's income was changed, so it shows an association and
# not the effect of a pay rise. A third factor could lie behind both. For example, richer mothers
# might more often have fertility treatment, which brings more twins, who tend to be born early. The
# model holds age fixed, but nothing that was left unmeasured.

# %% [markdown]
# ## 3. Test it on held-out rows
#
# An accuracy means little alone. If nine births in ten were full term, a rule that always said
# "full term" would be 90% accurate. That rule, always predicting the training rows' commoner class,
# is the *baseline* that a model must beat.

# %% [markdown]
# <!-- QUESTION q3a points: 2 -->
# ### Question 3a
#
# Write `accuracy(probabilities, y)`. Predict class 1 where the probability is **0.5 or more**, and
# return the fraction of predictions that match `y`, unrounded. Both arguments are 1-D.


# %%
def accuracy(probabilities, y):
    # BEGIN SOLUTION
    return np.mean((probabilities >= 0.5) == y)
    # END SOLUTION


# %% [markdown]
# <!-- QUESTION q3b points: 2 -->
# ### Question 3b
#
# Write `baseline_accuracy(y_train, y_test)`. Find the commoner class in `y_train` (either will do
# in a tie), and return the unrounded accuracy on `y_test` of always predicting it.


# %%
def baseline_accuracy(y_train, y_test):
    # BEGIN SOLUTION
    commoner = np.bincount(y_train).argmax()
    return np.mean(y_test == commoner)
    # END SOLUTION


# %% [markdown]
# ### Calibration
#
# Accuracy asks only which side of 0.5 a probability falls on. A doctor would want more: of the
# births given a probability near 0.8, about 80% should be preterm. A model with that property is
# *calibrated*.
#
# To check, cut $[0, 1]$ into bins of equal width. For the rows $B$ whose predictions fall in one
# bin, plot the point
#
# $$\Big(\frac{1}{|B|}\sum_{i \in B} p_i,\ \ \frac{1}{|B|}\sum_{i \in B} y_i\Big)$$
#
# A calibrated model follows the diagonal, give or take chance: a fraction from $m$ rows has a
# standard error of $\sqrt{p(1-p)/m}$. The three models sketched below have exactly the same
# accuracy.

# %% tags=["otter_ignore"]
truth = np.linspace(-9, 9, 300)
fig, ax = plt.subplots(figsize=(4.6, 4))
for stretch, name in [(1, "calibrated"), (2.5, "over-confident"), (0.4, "under-confident")]:
    ax.plot(expit(stretch * truth), expit(truth), label=name)
ax.set(xlabel="Predicted probability", ylabel="Fraction in class 1")
ax.legend()
plt.show()

# %% [markdown]
# <!-- QUESTION q3c points: 2
# manual_points: 1
# rubric:
#   - {points: 1, text: "The labels say what each axis shows, each bin is marked, and the diagonal is easy to tell from the curve.",
#      missed: "Say on each axis what it shows, mark the point for each bin, and make the diagonal easy to tell from the curve."}
# -->
# ### Question 3c
#
# Write `plot_calibration(probabilities, y, n_bins=10)`. On a new figure, mark the point defined
# above for each bin, leaving out empty bins. The first bin includes 0, and the last includes 1.
# Draw the diagonal as a line, label both axes, and return the Axes.
#
# You may use `calibration_curve(y, probabilities, n_bins=..., strategy="uniform")`. It returns two
# arrays: the fractions in class 1, then the mean predictions.


# %%
def plot_calibration(probabilities, y, n_bins=10):
    # BEGIN SOLUTION
    observed, predicted = calibration_curve(y, probabilities, n_bins=n_bins, strategy="uniform")
    fig, ax = plt.subplots()
    ax.plot([0, 1], [0, 1], "k--", label="perfect calibration")
    ax.plot(predicted, observed, "o-", label="model")
    ax.set(xlabel="Mean predicted probability", ylabel="Fraction preterm (simulated)")
    ax.legend()
    return ax
    # END SOLUTION


if labkit.answered(fit_model, plot_calibration):
    plot_calibration(fit_model(X_train, y_train).predict_proba(X_test)[:, 1], y_test)
    plt.show()

# %% tags=["otter_ignore"]
if labkit.answered(model, accuracy, baseline_accuracy):
    held_out = model.predict_proba(X_test)[:, 1]
    print("Held-out accuracy:", accuracy(held_out, y_test))
    print("Baseline:         ", baseline_accuracy(y_train, y_test))
    print("Rows in each bin: ", np.histogram(held_out, bins=10, range=(0, 1))[0])

# %% [markdown]
# <!-- QUESTION q3d points: 3
# rubric:
#   - {points: 1, text: "Compares the accuracy, 0.89, with the baseline, 0.5.",
#      missed: "Put the accuracy, 0.89, beside the baseline, 0.5, to show that the features carry information."}
#   - {points: 1, text: "Says that calibration tests the probabilities themselves, which accuracy does not.",
#      missed: "Say what calibration adds: it tests the values of the probabilities, where accuracy only tests their side of 0.5."}
#   - {points: 1, text: "Says that the full end bins lie near the diagonal, and that the middle bins are noisy because they hold few rows.",
#      missed: "Use the bins' sizes: the two full end bins lie near the diagonal, and the middle ones are noisy because each holds about 20 rows."}
# -->
# ### Question 3d
#
# What does the accuracy say, beside the baseline? What does the calibration plot say that accuracy
# cannot? Use the number of rows in each bin to decide how seriously to take the points that miss
# the diagonal.

# %% [markdown]
# <!-- SOLUTION -->
# The model is right for 89% of the held-out births, against 50% for the baseline, so income and age
# carry real information in this simulated data. That says only that its probabilities usually fall
# on the right side of 0.5.
#
# The calibration plot tests their values. The two end bins hold over 300 of the 500 rows and lie
# close to the diagonal, so the confident predictions can be trusted. The middle bins hold about 20
# rows each, which gives a standard error near 0.11. The worst misses are 0.18 and 0.28, a little
# over two standard errors each. They hint that the model is too high in places, but so few rows
# cannot settle it.

# %% [markdown]
# ## 4. The bootstrap
#
# Another 1,500 births would have given other coefficients. How different? We cannot collect more,
# but our sample is the best picture that we have of the population. So the *bootstrap* draws new
# samples from it:
#
# 1. From the $n$ rows, draw $n$ at random, **with replacement**. Each row keeps its label.
# 2. Compute the statistic, here $\theta$, on that *resample*.
# 3. Repeat. The spread of the results estimates how much the statistic varies from sample to
#    sample.
#
# A row is left out of a resample with probability $(1 - 1/n)^n \approx 0.37$, and others appear
# twice or more. That is what makes the fits differ.

# %% tags=["otter_ignore"]
import seaborn as sns

copies = np.random.default_rng(1).multinomial(12, np.full(12, 1 / 12), size=4)
copies = pd.DataFrame([np.ones(12), *copies], ["the data", *(f"resample {n}" for n in "1234")])
fig, ax = plt.subplots(figsize=(6.4, 2.2))
sns.heatmap(copies, annot=True, cmap="Blues", cbar=False, linewidths=1, ax=ax)
ax.set(xlabel="Row number", title="How many times each of 12 rows appears")
plt.show()

# %% [markdown]
# <!-- QUESTION q4a points: 4 -->
# ### Question 4a
#
# Write `bootstrap(statistic, X, y, n_resamples, seed)`. `statistic` is a function:
# `statistic(X, y)` returns a 1-D array. Call it on each of `n_resamples` resamples, drawn from all
# the rows together. Return a 2-D array with one result in each row. Later, `statistic` will fit a
# model and return its `theta`.
#
# The same `seed` must give the same array, and another seed another. Make one generator with
# `rng = np.random.default_rng(seed)`, and see `rng.integers` or `rng.choice`.


# %%
def bootstrap(statistic, X, y, n_resamples, seed):
    # BEGIN SOLUTION
    rng = np.random.default_rng(seed)
    results = []
    for _ in range(n_resamples):
        rows = rng.integers(len(y), size=len(y))
        results.append(statistic(X[rows], y[rows]))
    return np.array(results)
    # END SOLUTION


# %% [markdown]
# A 95% *percentile interval* holds the middle 95% of the results. It runs from their 2.5th
# percentile to their 97.5th, leaving out an equal share on each side.

# %% [markdown]
# <!-- QUESTION q4b points: 2 -->
# ### Question 4b
#
# Write `summarise(samples, level=0.95)`. `samples` is 2-D, with one row a sample. Return three 1-D
# arrays, each with one value a column: the means, the lower ends of the percentile intervals, and
# their upper ends. `level` is the share that an interval holds. `np.quantile` or `np.percentile`,
# with its default method, will help.


# %%
def summarise(samples, level=0.95):
    # BEGIN SOLUTION
    tail = (1 - level) / 2
    lower, upper = np.quantile(samples, [tail, 1 - tail], axis=0)
    return samples.mean(axis=0), lower, upper
    # END SOLUTION


# %% [markdown]
# Now for 100 bootstrap fits. Each gives a boundary, and together they show where the data pins the
# boundary down and where it does not. A hundred is enough for a picture; for intervals that you
# mean to publish, use a few thousand.


# %% tags=["otter_ignore"]
def fitted_theta(X, y):
    return coefficients(fit_model(X, y))


def summary_table(samples):
    means, lower, upper = summarise(samples)
    columns = {"mean": means, "2.5%": lower, "97.5%": upper, "sd": samples.std(axis=0)}
    return pd.DataFrame({key: np.ravel(values) for key, values in columns.items()}, names).round(2)


bootstrap_thetas = ...
if labkit.answered(model, bootstrap, summarise):
    bootstrap_thetas = np.array(bootstrap(fitted_theta, X_train, y_train, 100, 0))
    print(summary_table(bootstrap_thetas))
    plot_boundaries(bootstrap_thetas, X_train, y_train, title="100 bootstrap boundaries")
    plt.show()

# %% [markdown]
# ## 5. The Bayesian model
#
# The bootstrap asks how the estimate would change if the data did. A Bayesian keeps the data fixed,
# and asks which values of $\theta$ are plausible given that data. The answer is a distribution, the
# *posterior*. By Bayes' rule it is proportional to the likelihood times a *prior*, which says what
# was plausible beforehand:
#
# $$p(\theta \mid \text{data}) \;\propto\; p(\text{data} \mid \theta)\; p(\theta)$$
#
# Here is the rule at work on a single parameter, the log-odds that a coin lands heads. The prior is
# wide. As tosses come in, the likelihood takes over and the posterior narrows.

# %% tags=["otter_ignore"]
from scipy import stats

grid = np.linspace(-8, 8, 500)
fig, ax = plt.subplots(figsize=(6.4, 3))
for heads, tosses, name in [(0, 0, "prior"), (3, 4, "3 heads in 4"), (30, 40, "30 heads in 40")]:
    curve = stats.binom.pmf(heads, tosses, expit(grid)) * stats.norm.pdf(grid, 0, np.sqrt(10))
    ax.plot(grid, curve / np.trapezoid(curve, grid), label=name)
ax.set(xlabel="Log-odds of heads", ylabel="Density")
ax.legend()
plt.show()

# %% [markdown]
# We give every coefficient, **the intercept included**, its own Normal prior with mean 0 and
# **variance** $v = 10$. A product of 1,500 probabilities can be too small for a computer to hold,
# so we work with logarithms:
#
# $$\log p(\theta \mid \text{data}) = \underbrace{\sum_{i} \big[\, y_i \log p_i + (1 - y_i) \log (1 - p_i) \,\big]}_{\text{log-likelihood}} \; \underbrace{-\; \frac{1}{2v} \sum_{j} \theta_j^2}_{\text{log prior}} \; + \; \text{constant}$$
#
# where $p_i = \sigma(z_i)$. The first term is a sum, not the mean of lab 2: more rows must count
# for more against the prior. The second is lab 4's L2 penalty in a new role.
#
# The bracket also equals $y_i z_i - \log(1 + e^{z_i})$. That form never takes the log of 0, and
# `np.logaddexp(0, z)` computes its last term safely. Either form earns the points.

# %% [markdown]
# <!-- QUESTION q5a points: 4 -->
# ### Question 5a
#
# Write `log_posterior(theta, X, y, prior_variance=10)`, which returns one number. You may keep or
# drop any constant that does not depend on `theta`. As before, `theta[0]` is the intercept, and `X`
# has any number of columns but no column of ones.
#
# It will be called about 30,000 times, so use array operations rather than a loop over rows.


# %%
def log_posterior(theta, X, y, prior_variance=10):
    # BEGIN SOLUTION
    z = theta[0] + X @ theta[1:]
    log_likelihood = np.sum(y * z - np.logaddexp(0, z))
    return log_likelihood - np.sum(theta**2) / (2 * prior_variance)
    # END SOLUTION


# %% [markdown]
# ### A first approximation
#
# This posterior is no standard distribution, but near its peak it is close to a Normal one. The
# *Laplace fit* is the Normal with the same peak and the same curvature there: its covariance is the
# inverse of the matrix of second derivatives of $-\log p$. It is given. We use it to tell the
# sampler where to start and how far to step.


# %%
def laplace_fit(log_density, guess):
    """The mode and the covariance of the Normal distribution that matches a density's peak."""

    def cost(theta):
        return -log_density(theta)

    mode = minimize(cost, guess).x
    curvature = approx_fprime(mode, lambda theta: approx_fprime(theta, cost, 1e-4), 1e-4)
    if not np.all(np.diag(curvature) > 0):
        raise ValueError("This density has no peak. Check the signs in your log posterior.")
    return mode, np.linalg.inv((curvature + curvature.T) / 2)


def births_log_posterior(theta):
    return log_posterior(theta, X_train, y_train)


# %% tags=["otter_ignore"]
mode = covariance = ...
if labkit.answered(log_posterior):
    mode, covariance = laplace_fit(births_log_posterior, np.zeros(3))
    print(pd.DataFrame({"mode": mode, "sd": np.sqrt(np.diag(covariance))}, names).round(2))

# %% [markdown]
# ### The Metropolis sampler
#
# To explore the posterior itself we draw samples from it. The Metropolis algorithm takes a random
# walk that spends time in each region in proportion to its probability. From the current point
# $\theta$, one step is:
#
# 1. **Propose** $\theta' = \theta + \varepsilon$, where $\varepsilon$ is Normal with mean 0 and
#    covariance matrix $\Sigma$.
# 2. **Accept or reject.** Draw $u$ uniformly between 0 and 1. Move to $\theta'$ if
#    $\log u < \log p(\theta') - \log p(\theta)$. Otherwise stay.
# 3. **Record** the point where you now are, *even if you stayed*.
#
# So a move uphill is always taken, and a move downhill is taken with probability
# $p(\theta')/p(\theta)$. The unknown constant in the log posterior cancels. The list of recorded
# points is called a *chain*.

# %% tags=["otter_ignore"]
from scipy import stats

grid, density = np.linspace(-3.5, 3.5, 200), stats.norm.pdf
fig, ax = plt.subplots(figsize=(6.4, 3))
ax.fill_between(grid, density(grid), alpha=0.2)
ax.plot(1, density(1), "ko")
ax.text(1.15, density(1), "current point")
for to, colour, note in [(0.2, plots.GREEN, "always"), (1.9, plots.RED, "27% of the time")]:
    arrow = {"arrowstyle": "->", "color": colour, "linewidth": 2}
    ax.annotate("", (to, density(to)), (1, density(1)), arrowprops=arrow)
    ax.text(to + 0.15, density(to), f"accepted {note}", color=colour)
ax.set(xlabel=r"$\theta$", ylabel="Posterior density", xlim=(-3.5, 4.8), ylim=(0, 0.45))
plt.show()

# %% [markdown]
# <!-- QUESTION q5b points: 6 -->
# ### Question 5b
#
# Write `metropolis(log_density, start, proposal_cov, n_steps, seed)`.
#
# - `log_density(theta)` returns the log of a density, up to a constant. Compare the logs, as above:
#   the density itself may round to 0.
# - `start` is a 1-D array of $d \ge 2$ numbers, perhaps integers. Leave the caller's array
#   unchanged.
# - `proposal_cov` is $\Sigma$, a $d \times d$ covariance matrix. Use it as it is.
#   `rng.multivariate_normal` takes one.
# - The same `seed` must give the same chain, and another seed another.
#
# Return the whole chain, as an array of shape `(n_steps, d)`. Its first row may be `start` or the
# point after one step.
#
# The checks never ask for particular draws, so you may use the random numbers in any order. They
# accept a mean within 0.3 standard deviations of the truth, and a standard deviation within 20%.


# %%
def metropolis(log_density, start, proposal_cov, n_steps, seed):
    # BEGIN SOLUTION
    rng = np.random.default_rng(seed)
    # Drawing the random numbers all at once is much quicker than one at a time.
    jumps = rng.multivariate_normal(np.zeros(len(start)), proposal_cov, size=n_steps)
    log_uniforms = np.log(rng.random(n_steps))
    theta, height = start, log_density(start)
    chain = []
    for jump, log_u in zip(jumps, log_uniforms, strict=True):
        proposal = theta + jump
        proposal_height = log_density(proposal)
        if log_u < proposal_height - height:
            theta, height = proposal, proposal_height
        chain.append(theta)
    return np.array(chain)
    # END SOLUTION


# %% [markdown]
# ### Has it converged?
#
# A chain's early steps depend on where it began, so we discard them as *warm-up*. To see whether
# what is left can be trusted, we run four chains from scattered starts and draw their *traces*.
# Chains that have converged overlap in one level, fuzzy band.
#
# The size of the steps matters. Huge ones are nearly all rejected, and tiny ones go nowhere. A good
# rule is $\Sigma = 2.38^2/d$ times the posterior's covariance, which the Laplace fit estimates. We
# run that, and for contrast a run with steps 50 times smaller.

# %%
WARM_UP = 500


def run_chains(n_steps, step_size=1.0, seed=0):
    """Four chains on the births posterior, in an array shaped (chain, step, parameter)."""
    mode, covariance = laplace_fit(births_log_posterior, np.zeros(3))
    starts = np.random.default_rng(seed).multivariate_normal(mode, 9 * covariance, size=4)
    proposal_cov = step_size**2 * 2.38**2 / 3 * covariance
    return np.array(
        [
            metropolis(births_log_posterior, start, proposal_cov, n_steps, 4 * seed + number)
            for number, start in enumerate(starts)
        ]
    )


# %% tags=["otter_ignore"]
runs = ...
if labkit.answered(mode, metropolis):
    runs = {
        "Run A: steps by the rule": run_chains(3000),
        "Run B: tiny steps": run_chains(3000, 0.02),
    }
    for title, chains in runs.items():
        plot_traces(chains, names, WARM_UP, title)
        plt.show()

# %% [markdown]
# The statistic $\hat R$ puts a number on the overlap. Take one parameter, and several chains of $n$
# steps each. Let
#
# - $W$ be the mean of the chains' variances: the spread *within* a chain;
# - $B$ be the variance of the chains' means: the spread *between* chains.
#
# Both are sample variances (`ddof=1`). Then
#
# $$\hat R = \sqrt{\frac{\frac{n-1}{n}\,W + B}{W}}$$
#
# If the chains agree, $B$ is tiny and $\hat R$ is close to 1. A common rule asks for less than
# 1.01. Passing does not prove convergence, since all the chains could miss the same region, but
# failing is a clear warning.

# %% [markdown]
# <!-- QUESTION q5c points: 3 -->
# ### Question 5c
#
# Write `r_hat(chains)`, which returns $\hat R$ by the formula above. `chains` is a 2-D array for
# one parameter, with **one row a chain**. The warm-up has already been removed.


# %%
def r_hat(chains):
    # BEGIN SOLUTION
    n = chains.shape[1]
    within = chains.var(axis=1, ddof=1).mean()
    between = chains.mean(axis=1).var(ddof=1)
    return np.sqrt(((n - 1) / n * within + between) / within)
    # END SOLUTION


# %% tags=["otter_ignore"]
if labkit.answered(runs, r_hat):
    for title, chains in runs.items():
        kept = chains[:, WARM_UP:]
        accepted = np.diff(kept, axis=1).any(axis=2).mean()
        values = np.round([r_hat(kept[:, :, j]) for j in range(3)], 3)
        print(f"{title:25}  accepted {accepted:.0%}   R-hat {values}")

# %% [markdown]
# <!-- QUESTION q5d points: 2
# rubric:
#   - {points: 1, text: "Trusts run A and not run B, citing both the traces and R-hat.",
#      missed: "Trust run A, and cite both kinds of evidence: its traces overlap in one level band, and its R-hat is about 1.00. Run B fails on both."}
#   - {points: 1, text: "Explains that tiny steps are nearly always accepted but explore slowly, so a high acceptance rate is no sign of convergence.",
#      missed: "Explain the high acceptance rate: a tiny step is nearly always accepted, but hardly moves, so the chain explores slowly."}
# -->
# ### Question 5d
#
# Run B accepts far more of its proposals than run A. Which run would you trust, and on what
# evidence? Why is a high acceptance rate not the good news that it seems?

# %% [markdown]
# <!-- SOLUTION -->
# Run A. Its four traces forget their starts almost at once and overlap in one level band, and every
# $\hat R$ is about 1.00. Run B's chains drift slowly and stay apart, and its $\hat R$ values are
# far above 1.01, so its draws still reflect where each chain began.
#
# A tiny step hardly changes the density, so it is nearly always accepted, but it also hardly moves.
# Run A rejects about two proposals in three, yet each accepted one crosses a good part of the
# posterior.

# %% [markdown]
# We pool run A's chains, without their warm-up. Neighbouring draws are alike, so the picture uses
# 100 that are spaced far apart. Your `summarise` works here too, and its intervals are now called
# *credible intervals*.

# %% tags=["otter_ignore"]
draws = ...
if labkit.answered(runs, summarise):
    draws = runs["Run A: steps by the rule"][:, WARM_UP:].reshape(-1, 3)
    print(summary_table(draws))
    plot_boundaries(draws[:: len(draws) // 100], X_train, y_train, title="100 posterior boundaries")
    plt.show()

# %% [markdown]
# ### Predicting with the whole posterior
#
# Each of $S$ draws gives its own probability for a new birth. The *posterior predictive*
# probability is their mean:
#
# $$P(\text{preterm} \mid x, \text{data}) \approx \frac{1}{S} \sum_{s=1}^{S} \sigma\big(\theta^{(s)}_0 + \theta^{(s)}_1 x_1 + \theta^{(s)}_2 x_2\big)$$
#
# This is not the probability from the mean $\theta$, because $\sigma$ is curved. Two draws with
# log-odds 0 and 6 give probabilities 0.5 and 0.998, whose mean is 0.75. Their mean log-odds, 3,
# would give 0.95. Doubt about $\theta$ makes the prediction less extreme.

# %% [markdown]
# <!-- QUESTION q5e points: 2 -->
# ### Question 5e
#
# Write `posterior_predictive(draws, X)`. Each row of `draws` is one `theta`. Return a 1-D array
# with the posterior predictive probability for each row of `X`, which may have any number of
# columns.


# %%
def posterior_predictive(draws, X):
    # BEGIN SOLUTION
    log_odds = draws[:, 0] + X @ draws[:, 1:].T
    return expit(log_odds).mean(axis=1)
    # END SOLUTION


# %% tags=["otter_ignore"]
if labkit.answered(model, draws, posterior_predictive, accuracy, plot_calibration):
    predictive = np.ravel(posterior_predictive(draws[::10], X_test))
    single_fit = model.predict_proba(X_test)[:, 1]
    print("Held-out accuracy, posterior predictive:", accuracy(predictive, y_test))
    print("Held-out accuracy, single fit:          ", accuracy(single_fit, y_test))
    print(f"Largest difference in a probability:      {np.abs(predictive - single_fit).max():.3f}")
    plot_calibration(predictive, y_test)
    plt.title("Calibration of the posterior predictive")
    plt.show()

# %% [markdown]
# The probabilities have hardly moved. With 1,500 rows there is little doubt about $\theta$ to
# average over. Nearly all of the doubt about any one birth comes from the overlap of the classes,
# and more rows would not remove that.
#
# ## 6. Two kinds of uncertainty
#
# You now have two clouds of coefficients. The next cell compares them, and then repeats both
# methods on only the first 30 training rows.

# %% tags=["otter_ignore"]
if labkit.answered(bootstrap_thetas, draws):
    plot_spreads({"bootstrap, 1,500 rows": bootstrap_thetas, "posterior, 1,500 rows": draws}, names)
    plt.show()

    def few_log_posterior(theta):
        return log_posterior(theta, X_train[:30], y_train[:30])

    few_mode, few_covariance = laplace_fit(few_log_posterior, np.zeros(3))
    few_draws = metropolis(few_log_posterior, few_mode, 2.38**2 / 3 * few_covariance, 5000, 0)
    few_thetas = bootstrap(fitted_theta, X_train[:30], y_train[:30], 100, 0)
    print("Bootstrap, 30 rows", summary_table(np.array(few_thetas)), sep="\n", end="\n\n")
    print("Posterior, 30 rows", summary_table(np.array(few_draws)[WARM_UP:]), sep="\n")

    slopes = np.sort(np.array(few_thetas)[:, 1])
    print(f"\nBootstrap income slopes on 30 rows: median {np.median(slopes):.1f}")
    print("The ten largest:", slopes[-10:].round().astype(int))

# %% [markdown]
# <!-- QUESTION q6 points: 4
# rubric:
#   - {points: 1, text: "Says that the bootstrap shows how the estimate would vary over repeated samples.",
#      missed: "Say what the bootstrap's spread describes: how the fitted coefficients would vary from one sample to another."}
#   - {points: 1, text: "Says that the posterior shows which coefficients are plausible given this data, the model and the prior.",
#      missed: "Say what the posterior's spread describes: which coefficients are plausible, given this data, the model and the prior."}
#   - {points: 1, text: "Says that they nearly agree on 1,500 rows, because the likelihood swamps the prior.",
#      missed: "Explain the 1,500 rows: the two nearly agree, because the likelihood swamps the prior."}
#   - {points: 1, text: "Explains the 30 rows: some resamples are separable, so unpenalised slopes blow up, while the prior keeps the posterior in bounds.",
#      missed: "Explain the 30 rows: some resamples are separable, so their unpenalised slopes blow up, while the prior keeps the posterior in bounds."}
# -->
# ### Question 6
#
# What does the spread of the bootstrap fits describe, and what does the spread of the posterior
# describe? Compare them on 1,500 rows and on 30, and explain why they agree in one case and not in
# the other. Lab 4's separable data may help.

# %% [markdown]
# <!-- SOLUTION -->
# The bootstrap treats the data as random. Its spread estimates how much the fitted coefficients
# would change if we collected another sample of the same size. The posterior treats this data as
# fixed. Its spread says which coefficients remain plausible, if we accept the logistic model and
# the prior.
#
# On 1,500 rows they nearly agree: both put the income slope near 3.1, with a standard deviation
# near 0.2. The likelihood swamps the prior, and both methods are then measuring how sharp its peak
# is.
#
# On 30 rows both are wider, but the bootstrap is wider by far. Some resamples, roughly one in
# seven, leave out the few rows where the classes mix, and a line then separates them perfectly. The
# unpenalised slopes grow until the optimiser gives up, so their values mean little. The prior makes
# such huge slopes implausible and keeps the posterior in bounds, at the price that the answer now
# depends on the prior.

# %% [markdown]
# ## 7. One population, or several?
#
# Both methods took the model for granted: one line for everybody. But the scatter plot is lumpy. If
# the mothers fall into subgroups in which income and age matter differently, the population is
# *heterogeneous*, and a model for each subgroup might do better.
#
# A *Gaussian mixture* looks for subgroups. It models the features as coming from $K$ Normal
# clusters, each with its own share, centre and covariance:
#
# $$p(x) = \sum_{k=1}^{K} \pi_k \; \mathcal{N}(x \mid \mu_k, \Sigma_k)$$
#
# It never sees `y`. That matters, because we must be able to place a new mother in a subgroup
# before the birth.
#
# More clusters can always fit better, so we choose $K$ by the *Bayesian information criterion*,
# which charges for each parameter. **Lower is better**:
#
# $$\text{BIC} = -2 \times \text{log-likelihood} + \text{number of parameters} \times \log n$$
#
# A fitted mixture has `mixture.bic(X)`, and `mixture.predict(X)` gives each row's likeliest
# subgroup, numbered from 0.


# %%
def fit_mixture(X, n_groups, seed):
    # With its default tolerance, the search stops before it has pulled overlapping clusters apart.
    return GaussianMixture(n_groups, tol=1e-5, max_iter=1000, random_state=seed).fit(X)


# %% tags=["otter_ignore"]
from scipy import stats

grid = np.linspace(-4, 7.5, 300)
parts = [0.6 * stats.norm.pdf(grid, -0.5, 1), 0.4 * stats.norm.pdf(grid, 2.5, 0.8)]
fig, ax = plt.subplots(figsize=(6.4, 2.8))
ax.fill_between(grid, parts[0], color=plots.GREEN, alpha=0.4, label="subgroup 0 (60%)")
ax.fill_between(grid, parts[1], color=plots.PURPLE, alpha=0.4, label="subgroup 1 (40%)")
ax.plot(grid, parts[0] + parts[1], color="black", label="the mixture")
ax.set(xlabel="One made-up feature", ylabel="Density", xlim=(-4, 7.5))
ax.legend()
plt.show()

# %% [markdown]
# <!-- QUESTION q7a points: 2 -->
# ### Question 7a
#
# Write `find_subgroups(X, max_groups, seed)`. Use `fit_mixture`, with this `seed` each time, to try
# every number of subgroups from 1 to `max_groups` inclusive. Return the fitted mixture with the
# lowest BIC on `X`.


# %%
def find_subgroups(X, max_groups, seed):
    # BEGIN SOLUTION
    mixtures = [fit_mixture(X, n_groups, seed) for n_groups in range(1, max_groups + 1)]
    return min(mixtures, key=lambda mixture: mixture.bic(X))
    # END SOLUTION


# %% tags=["otter_ignore"]
mixture = ...
if labkit.answered(find_subgroups):
    mixture = find_subgroups(X_train, 6, 0)
    plot_subgroups(mixture, X_train)
    plt.show()
    print(
        pd.crosstab(mixture.predict(X_train), y_train, rownames=["subgroup"], colnames=["preterm"])
    )

# %% [markdown]
# <!-- QUESTION q7b points: 1 -->
# ### Question 7b
#
# Write `fit_by_group(fit, X, y, groups)`. `groups` holds each row's subgroup, numbered from 0 with
# none missing, and `fit(X, y)` is a function that returns a fitted model. Return a list whose item
# $k$ is the model fitted to the rows of subgroup $k$.


# %%
def fit_by_group(fit, X, y, groups):
    # BEGIN SOLUTION
    return [fit(X[groups == group], y[groups == group]) for group in np.unique(groups)]
    # END SOLUTION


# %% [markdown]
# <!-- QUESTION q7c points: 2 -->
# ### Question 7c
#
# Write `predict_by_group(models, X, groups)`, where `models[k]` is the model for subgroup $k$.
# Return a 1-D array with each row's probability of class 1, from its own subgroup's model, in the
# order of the rows of `X`.
#
# `model.predict_proba(rows)` takes a 2-D array, and returns a column for each class. It refuses an
# empty array, and a subgroup may have no rows in `X`.


# %%
def predict_by_group(models, X, groups):
    # BEGIN SOLUTION
    probabilities = np.zeros(len(X))
    for group in np.unique(groups):
        rows = groups == group
        probabilities[rows] = models[group].predict_proba(X[rows])[:, 1]
    return probabilities
    # END SOLUTION


# %% [markdown]
# Now for the comparison, on the held-out rows. As a simpler rival, we add one logistic regression
# with quadratic features, whose boundary can bend. The *log loss* is lab 2's mean cross-entropy: it
# judges the probabilities, and lower is better.
#
# A score from 500 rows is uncertain too. So your `bootstrap` resamples the held-out rows, to give a
# 95% interval for each rival's gain over the single line. A positive gain favours the rival.


# %% tags=["otter_ignore"]
def quadratic(X):
    return PolynomialFeatures(2, include_bias=False).fit_transform(X)


def gains(pair, y):
    """How much the probabilities in column 1 improve on those in column 0."""
    line, rival = np.asarray(pair).T
    more_right = accuracy(rival, y) - accuracy(line, y)
    return np.array([more_right, log_loss(y, line) - log_loss(y, rival)])


if labkit.answered(model, mixture, bootstrap_thetas, accuracy, fit_by_group, predict_by_group):
    group_models = fit_by_group(fit_model, X_train, y_train, mixture.predict(X_train))
    curved = fit_model(quadratic(X_train), y_train)
    rivals = {
        "one line": model.predict_proba(X_test)[:, 1],
        "subgroups": np.ravel(predict_by_group(group_models, X_test, mixture.predict(X_test))),
        "quadratic": curved.predict_proba(quadratic(X_test))[:, 1],
    }
    scores = {}
    for name, p in rivals.items():
        scores[name] = {"accuracy": accuracy(p, y_test), "log loss": round(log_loss(y_test, p), 3)}
        if name != "one line":
            resampled = bootstrap(gains, np.c_[rivals["one line"], p], y_test, 200, 0)
            _, lower, upper = summarise(np.array(resampled))
            for j, score in enumerate(["accuracy", "log loss"]):
                scores[name][f"gain in {score}"] = f"{lower[j]:+.3f} to {upper[j]:+.3f}"
    print(pd.DataFrame(scores).T.to_string(na_rep=""))

    curves = bootstrap(fitted_theta, quadratic(X_train), y_train, 100, 0)
    title = "100 bootstrap boundaries of the quadratic model"
    plot_boundaries(np.array(curves), X_train, y_train, degree=2, title=title)
    plt.show()

# %% [markdown]
# <!-- QUESTION q7d points: 3
# rubric:
#   - {points: 1, text: "Quotes the held-out scores, and says that the subgroup models gain very little.",
#      missed: "Quote the held-out scores: the subgroup models raise the accuracy only from 0.890 to 0.894, which is two births in 500."}
#   - {points: 1, text: "Uses the intervals to judge whether the gain could be chance.",
#      missed: "Use the intervals: both include 0, so the gain could be chance."}
#   - {points: 1, text: "Reaches a verdict that weighs a cost: more parameters, few rows of one class in a subgroup, or a simpler rival that does as well.",
#      missed: "Give a verdict that weighs a cost: many more parameters, few preterm births in one subgroup, or a quadratic model that does as well."}
# -->
# ### Question 7d
#
# Was it worth fitting a model for each subgroup? Use the held-out scores and their intervals, and
# say what the extra models cost.

# %% [markdown]
# <!-- SOLUTION -->
# Not for prediction. The mixture finds four clear subgroups, but their models raise the held-out
# accuracy only from 0.890 to 0.894, which is two births in 500, and lower the log loss from 0.254
# to 0.240. Both intervals for the gain include 0, so another test set could reverse the order.
#
# The cost is a mixture and four models in place of three coefficients. Each model has a quarter of
# the rows, and one has only 14 preterm births to learn from, so its slopes are much less certain.
# The quadratic model does at least as well (0.904 and 0.237) with six coefficients, and its small
# gain in log loss is clear of 0. The subgroups are a useful description of this simulated
# population, but the errors come mostly from where the classes overlap, and no boundary can mend
# that.

# %% [markdown]
# ## Recap
#
# - A slope is a log odds ratio. It describes an association, not what would happen if you
#   intervened.
# - Read an accuracy beside its baseline, and check probabilities with a calibration plot, both on
#   held-out rows.
# - The bootstrap shows how an estimate would vary between samples. The posterior shows which values
#   are plausible, given this sample and a prior. With plenty of data they often agree.
# - Metropolis needs only a log density, but check its traces and $\hat R$ before you believe it.
# - Both methods take the model's form for granted. A richer model must earn its place on held-out
#   rows, by more than chance.
#
# ## Appendix: the same model in PyMC
#
# *Not graded.* In practice you would state the model and let a library sample it. PyMC uses a
# sampler that follows the gradient of the log posterior, tunes its own steps, and copes with
# thousands of parameters. Its `Normal` takes a standard deviation, not a variance.
#
# PyMC is not part of this course's installation, because it can hold NumPy back to an older
# version. To try it, install `pymc` and `numba>=0.65` with the labs in a separate environment, and
# paste this into a cell. Its means and standard deviations should match your posterior table in
# part 5.
#
# ```python
# import pymc as pm
#
# with pm.Model():
#     theta = pm.Normal("theta", mu=0, sigma=np.sqrt(10), shape=3)
#     log_odds = theta[0] + pm.math.dot(X_train, theta[1:])
#     pm.Bernoulli("preterm", logit_p=log_odds, observed=y_train)
#     trace = pm.sample(draws=1000, chains=4, cores=1, random_seed=0, progressbar=False)
#
# pymc_draws = trace.posterior["theta"].to_numpy().reshape(-1, 3)
# print("mean:", pymc_draws.mean(axis=0).round(2))
# print("sd:  ", pymc_draws.std(axis=0).round(2))
# ```
#
# ## Hand in
#
# Run the next cell to see your progress, and the last one to hand in.

# %%
grader.check_all()

# %%
grader.hand_in()
