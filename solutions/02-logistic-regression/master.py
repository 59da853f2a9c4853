# %% [raw]
# # ASSIGNMENT CONFIG
# labkit:
#   seconds: 5
#   memory_mb: 1024
#   renamed: {labkit.data: files.data, labkit.plots.logistic: files.pictures}

# %% [markdown]
# # Lab 2: Logistic regression
#
# Is a tumour malignant? You will build a classifier that answers from one measurement, first by
# hand and then with scikit-learn, and find out which mistakes it makes.
#
# **Goals.** By the end you can:
#
# - turn a linear score into a probability, and a probability into a decision;
# - compute the cross-entropy loss, and read its surface;
# - judge a classifier by accuracy, precision, recall and its confusion matrix.
#
# **You need** numpy arrays, the matrix product `@`, logarithms, and the idea of training and test
# rows from lab 1. **Time:** about 75 minutes.
#
# Run the cells in order. Replace each `...` with your answer, then run the check below it. The
# checks here try small examples. Grading adds hidden ones, so write code that works for any input
# that the question allows.
#
# When you come back to this notebook, first run the cells above the place where you stopped.

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import train_test_split

import labkit
import labkit.models
import labkit.plots
import files.data
from files import pictures

grader = labkit.Notebook("02-logistic-regression")
labkit.plots.use_style()

# %% [markdown]
# ## The data
#
# Each of the 569 rows of the Wisconsin breast cancer data describes the cell nuclei in a needle
# sample from one tumour. We use one feature, `mean radius`, the average size of those nuclei. The
# target, `malignant`, is **1 for a malignant tumour and 0 for a benign one**. (scikit-learn's own
# coding, which lab 1 used, is the other way round.)
#
# A quarter of the rows are set aside for testing. No model sees them until part 3.

# %%
tumours = files.data.tumours()
X_train, X_test, Y_train, Y_test = train_test_split(
    tumours[["mean radius"]].to_numpy(),
    tumours["malignant"].to_numpy(),
    test_size=0.25,
    random_state=42,
)

# %% tags=["otter_ignore"]
print(f"X_train {X_train.shape}, Y_train {Y_train.shape}")
print(f"X_test  {X_test.shape}, Y_test  {Y_test.shape}")
pictures.strip(X_train, Y_train)
plt.show()

# %% [markdown]
# Each dot is a training tumour, moved up or down a little so that the dots do not hide each other.
# Small nuclei mean benign and large ones malignant. In between, the honest answer is a probability.
#
# ## Part 1. The model and its loss
#
# ### From a score to a probability
#
# Linear regression would predict the *score* $z = \theta_0 + \theta_1 x$. That can be any number,
# but a probability must lie between 0 and 1. The **sigmoid** function squeezes the one into the
# other:
#
# $$\sigma(z) = \frac{1}{1 + e^{-z}}$$


# %%
def sigmoid(z):
    """The sigmoid of a number, or of each number in an array."""
    return 1 / (1 + np.exp(-z))


# %% tags=["otter_ignore"]
fig, ax = plt.subplots(figsize=(6.4, 3), layout="constrained")
ax.plot(np.linspace(-8, 8, 200), sigmoid(np.linspace(-8, 8, 200)))
ax.plot(0, 0.5, "o", color="black")
ax.annotate(r"$\sigma(0) = 0.5$", (0, 0.5), xytext=(0.5, 0.45))
ax.set(xlabel="Score, $z$", ylabel=r"Probability, $\sigma(z)$")
plt.show()

# %% [markdown]
# **Logistic regression** is the sigmoid of a linear score. Put a 1 in front of each row's features,
# so that row $i$ is $x_i = (1, \text{radius}_i)$. The intercept $\theta_0$ is then a weight like any
# other, and the score is a dot product, however many features there are:
#
# $$p_i = P(y_i = 1 \mid x_i) = \sigma(x_i \cdot \theta)$$
#
# Solving for the score gives $x_i \cdot \theta = \log\frac{p_i}{1 - p_i}$. So the model is a straight
# line in the *log-odds*: each extra unit of radius multiplies the odds of malignancy by $e^{\theta_1}$.
#
# Stack the rows into a matrix $X$, and the product $X\theta$ holds every row's score at once. The
# column of ones in $X$ is called the **bias column**.


# %%
def add_bias_column(X):
    """A copy of the 2-D array X with a column of ones in front."""
    return np.column_stack([np.ones(len(X)), X])


X_intercept_train = add_bias_column(X_train)
X_intercept_test = add_bias_column(X_test)
X_intercept_train[:3]

# %% [markdown]
# <!-- QUESTION q1a points: 2 -->
# ### Question 1a
#
# Write `lr_model(theta, X)`, which returns the probability of class 1 for each row of `X`.
#
# - `X` is an array of shape `(n, d)`, for any `n` and `d`. It **already has** its bias column, as
#   `X_intercept_train` does.
# - `theta` is an array of shape `(d,)`. Either array may hold integers or floats.
# - Return an array of shape `(n,)`.


# %%
def lr_model(theta, X):
    # BEGIN SOLUTION
    return sigmoid(X @ theta)
    # END SOLUTION


# %% [markdown]
# Here is your model with three guesses at $\theta$. What happens to the curve when only the
# intercept changes? And when both weights are doubled? Which guess fits the data best?

# %% tags=["otter_ignore"]
if labkit.answered(lr_model):
    guesses = [(-6, 0.5), (-8, 0.5), (-16, 1)]
    pictures.model_curves(X_train, Y_train, lr_model, guesses)
    plt.show()

# %% [markdown]
# ### How wrong is a probability?
#
# To find the best $\theta$ we need a number that says how bad each one is. The **cross-entropy**
# loss of a row is minus the logarithm of the probability that the model gave to its true class:
# $-\log p$ if $y = 1$, and $-\log(1 - p)$ if $y = 0$. Being confident and right costs almost
# nothing. The cost of being confident and wrong has no limit.

# %% tags=["otter_ignore"]
pictures.row_losses()
plt.show()

# %% [markdown]
# One formula covers both classes, because either $y_i$ or $1 - y_i$ is zero. Its mean over the $n$
# rows is
#
# $$L(\theta) = -\frac{1}{n} \sum_{i=1}^{n} \Big[\, y_i \log p_i + (1 - y_i) \log (1 - p_i) \,\Big]$$

# %% [markdown]
# <!-- QUESTION q1b points: 3 -->
# ### Question 1b
#
# Write `lr_avg_loss(theta, X, Y)`, which returns the mean cross-entropy $L(\theta)$ as one number.
#
# `theta` and `X` are as in question 1a, and `Y` is an array of `n` labels, each 0 or 1. Use the
# natural logarithm, `np.log`. You may call `lr_model`.


# %%
def lr_avg_loss(theta, X, Y):
    # BEGIN SOLUTION
    p = np.asarray(lr_model(theta, X))
    return -np.mean(Y * np.log(p) + (1 - Y) * np.log(1 - p))
    # END SOLUTION


# %% [markdown]
# > **A note on rounding.** The formula above earns full marks, but it has a weak spot. Once a score
# > passes about 37, a computer rounds $p$ to exactly 1, so $\log(1 - p)$ becomes $\log 0$ and the loss
# > comes out as `inf` or `nan`. Libraries avoid this by never forming $p$. In terms of the score $z$,
# > a row's loss is $\log(1 + e^{z}) - yz$, and `np.logaddexp(0, z)` gives the first term safely.
#
# ### The loss surface
#
# With two weights, the loss is a landscape: each point on the floor is one model, and the height is
# its loss. Drag the picture to turn it, and hover to read values.

# %% tags=["otter_ignore"]
pictures.loss_surface(X_train, Y_train).show()

# %% [markdown]
# <!-- QUESTION q1c points: 3
# rubric:
#   - {points: 1, text: "Describes one long, narrow valley (a convex surface) with no separate dips.",
#      missed: "Describe the whole shape: one long, narrow valley with no separate dips, so a downhill search cannot get stuck in the wrong place."}
#   - {points: 1, text: "Places the lowest point on the valley floor, with an intercept from about -18 to -10 and a slope from about 0.7 to 1.2.",
#      missed: "Locate the lowest point: it is on the valley floor, near an intercept of -14 and a slope of 0.95."}
#   - {points: 1, text: "Explains that the weights trade off along the valley, keeping the 50% radius about the same, so the loss changes slowly there.",
#      missed: "Explain the flat direction: along the valley a larger slope is offset by a more negative intercept, so the radius at which $p = 0.5$ stays near 15."}
# -->
# ### Question 1c
#
# Explore the surface, then answer in three or four sentences.
#
# 1. What is its shape? Could a search that always walks downhill get stuck in the wrong place?
# 2. Roughly which $\theta_0$ and $\theta_1$ give the lowest loss?
# 3. Why does the loss change so little in one direction? *Pick two points far apart in the darkest
#    region. For each, work out the radius at which $p = 0.5$.*

# %% [markdown]
# <!-- SOLUTION -->
# The surface is one long, narrow valley with steep sides and no separate dips (it is convex), so
# walking downhill from anywhere leads to the same minimum. That lies near $\theta_0 = -14$,
# $\theta_1 = 0.95$, where the loss is about 0.31. Along the valley a larger slope is offset by a more
# negative intercept, so the radius at which $p = 0.5$, which is $-\theta_0 / \theta_1$, stays near 15.
# Those models differ only in how steep the curve is, whereas a step across the valley slides the
# curve away from the data and makes many rows confidently wrong.

# %% [markdown]
# ### Finding the lowest point
#
# Unlike least squares, this loss has no formula for its minimum. scipy's `minimize` searches for it,
# walking downhill on your function from $\theta = (0, 0)$.

# %% tags=["otter_ignore"]
theta_hat = ...  # Leave this as it is: the search below fills it in.
if labkit.answered(lr_model, lr_avg_loss):
    with np.errstate(all="ignore"):  # A trial step may reach log(0). The search then steps back.
        theta_hat = minimize(lr_avg_loss, np.zeros(2), args=(X_intercept_train, Y_train)).x

# %% tags=["otter_ignore"]
if labkit.answered(theta_hat):
    print(f"intercept {theta_hat[0]:.3f}, slope {theta_hat[1]:.3f}")
    print(f"training loss {lr_avg_loss(theta_hat, X_intercept_train, Y_train):.4f}")
    print(f"One more unit of radius multiplies the odds by {np.exp(theta_hat[1]):.2f}.")
    pictures.model_curves(X_train, Y_train, lr_model, [theta_hat])
    plt.show()

# %% [markdown]
# ## Part 2. From a probability to a decision
#
# Sooner or later someone must act on the probability. A **threshold** $T$ turns it into a class:
#
# $$\hat{y}_i = \begin{cases} 1 & \text{if } p_i \ge T \\ 0 & \text{if } p_i < T \end{cases}$$
#
# On the curve above, imagine a level line at height $T$: tumours are called malignant from where the
# curve meets it. With $T = 0.5$ the model picks whichever class is more likely.

# %% [markdown]
# <!-- QUESTION q2 points: 3 -->
# ### Question 2
#
# Write `lr_predict(theta, X, threshold=0.5)`, which returns an array of `n` predicted classes: 1
# where the probability is **at or above** `threshold`, and 0 elsewhere. `True` and `False` will do
# for 1 and 0.
#
# `theta` and `X` are as in question 1a, and `threshold` is any number from 0 to 1.


# %%
def lr_predict(theta, X, threshold=0.5):
    # BEGIN SOLUTION
    p = np.asarray(lr_model(theta, X))
    return (p >= threshold).astype(int)
    # END SOLUTION


# %% [markdown]
# ### The decision boundary
#
# The probability is 0.5 where the score is 0, which is at a radius of $-\theta_0 / \theta_1$. This is
# the **decision boundary**: everything at it or to its right is called malignant.

# %% tags=["otter_ignore"]
if labkit.answered(lr_predict, theta_hat):
    called_malignant = np.sum(lr_predict(theta_hat, X_intercept_train))
    print(f"{called_malignant} of {len(X_train)} training tumours are called malignant.")
    pictures.strip(X_train, Y_train, boundary=-theta_hat[0] / theta_hat[1])
    plt.show()

# %% [markdown]
# The classes overlap, so wherever the line goes, some tumours are on its wrong side. Orange dots on
# the left are cancers that the model misses. Blue dots on the right are false alarms.
#
# ## Part 3. How good is the classifier?
#
# ### The same model in scikit-learn
#
# In practice a library does the fitting. scikit-learn adds the intercept itself, so it takes
# `X_train`, **without** the bias column.

# %%
lr = LogisticRegression().fit(X_train, Y_train)

# %% tags=["otter_ignore"]
unpenalised = labkit.models.unpenalised_logistic_regression()
unpenalised.set_params(tol=1e-6).fit(X_train, Y_train)
weights = {
    "scikit-learn, default": [lr.intercept_[0], lr.coef_[0, 0]],
    "scikit-learn, no penalty": [unpenalised.intercept_[0], unpenalised.coef_[0, 0]],
}
if theta_hat is not ...:
    weights["your theta_hat"] = theta_hat
pd.DataFrame(weights, index=["intercept", "slope"]).T.round(3)

# %% [markdown]
# The default fit is close to yours, but its slope is a little smaller. That is not rounding. By
# default scikit-learn minimises the loss **plus a penalty** on large weights, here
# $L(\theta) + \theta_1^2 / (2n)$. The penalty pulls the slope towards zero, and the intercept follows it
# along the valley. With the penalty off, the two fits agree. Lab 4 shows what a penalty is good for.
#
# The rest of this lab uses `lr`, the default fit. `lr.predict(X)` gives its classes, with a threshold
# of 0.5.
#
# ### Accuracy
#
# $$\text{accuracy} = \frac{\text{rows classified correctly}}{\text{all rows}}$$
#
# Accuracy on the training rows says how well the model fits what it has seen. Accuracy on the test
# rows estimates how it will do on new patients.

# %% [markdown]
# <!-- QUESTION q3a points: 2 -->
# ### Question 3a
#
# Set `train_accuracy` and `test_accuracy` to the accuracy of `lr` on the training rows and on the
# test rows. Give fractions from 0 to 1, and do not round them. Use numpy or scikit-learn, as you like.

# %%
train_accuracy = np.mean(lr.predict(X_train) == Y_train)  # SOLUTION
test_accuracy = np.mean(lr.predict(X_test) == Y_test)  # SOLUTION

if labkit.answered(train_accuracy, test_accuracy):
    print("training:", train_accuracy, " test:", test_accuracy)

# %% [markdown]
# Did the test accuracy come out higher? That is luck, not a slip. A model with two weights can
# hardly over-fit 426 rows, and an accuracy measured on 143 rows is uncertain by about 0.03.
#
# ### Two kinds of mistake
#
# Accuracy counts a missed cancer and a false alarm as equally bad. A **confusion matrix** keeps them
# apart. Malignant is the *positive* class, and scikit-learn lays the counts out like this:
#
# | | Predicted benign (0) | Predicted malignant (1) |
# |---|---|---|
# | **Truly benign (0)** | true negatives, TN | false positives, FP |
# | **Truly malignant (1)** | false negatives, FN | true positives, TP |

# %%
Y_test_pred = lr.predict(X_test)
cnf_matrix = confusion_matrix(Y_test, Y_test_pred)

# %% tags=["otter_ignore"]
pictures.confusion(cnf_matrix, "Test rows: counts")
plt.show()

# %% [markdown]
# Two ratios each look at one kind of mistake:
#
# $$\text{precision} = \frac{TP}{TP + FP} \qquad\qquad \text{recall} = \frac{TP}{TP + FN}$$
#
# **Precision** asks: when the model says malignant, how often is it right? **Recall** asks: of the
# tumours that really are malignant, how many does it find?

# %% [markdown]
# <!-- QUESTION q3b points: 2 -->
# ### Question 3b
#
# Set `precision` and `recall` to those of `lr` on the **test** rows, with malignant as the positive
# class. Give fractions from 0 to 1, and do not round them.

# %%
# BEGIN SOLUTION NO PROMPT
(tn, fp), (fn, tp) = cnf_matrix
# END SOLUTION
precision = tp / (tp + fp)  # SOLUTION
recall = tp / (tp + fn)  # SOLUTION

if labkit.answered(precision, recall):
    print("precision:", precision, " recall:", recall)

# %% [markdown]
# The two are not equal. To see why, count the classes: in the rows that the model learnt from, in the
# test rows, and in its predictions for those.

# %% tags=["otter_ignore"]
pictures.class_counts(
    {"Training labels": Y_train, "Test labels": Y_test, "Test predictions": Y_test_pred}
)
plt.show()

# %% [markdown]
# <!-- QUESTION q3c points: 3
# rubric:
#   - {points: 1, text: "Says that false negatives outnumber false positives, or that the model predicts malignant less often than it occurs.",
#      missed: "Start from the counts: the model makes more false negatives than false positives, which is what puts recall below precision."}
#   - {points: 1, text: "Links this to the balance of the classes: benign is commoner, so doubtful tumours tend to be called benign.",
#      missed: "Bring in the balance of the classes: benign tumours are commoner, so the model tends to call doubtful ones benign."}
#   - {points: 1, text: "Says that a threshold below 0.5 would raise recall, at the cost of more false alarms or lower precision.",
#      missed: "Give the remedy and its price: a threshold below 0.5 raises recall, and brings more false alarms."}
# -->
# ### Question 3c
#
# Why is this model's recall lower than its precision? Answer in three or four sentences, using the
# count plots. Say what part the balance of the classes plays, and how you could raise the recall
# without fitting again, and at what cost.

# %% [markdown]
# <!-- SOLUTION -->
# Both ratios have the 45 true positives on top, but there are 54 malignant tumours and the model calls
# only 49 malignant: it makes 9 false negatives and just 4 false positives. Benign tumours are 63% of
# the training rows, and the model learns that, so where the classes overlap its probability of
# malignancy tends to fall below 0.5 and doubtful tumours are called benign. The imbalance only has this
# effect together with the threshold, which is our choice. A lower threshold would find more of the
# cancers, at the cost of more false alarms and so, usually, lower precision.

# %% [markdown]
# ### Rates instead of counts
#
# When one class is larger, its row of the confusion matrix has larger counts, and the rows are hard to
# compare. Dividing each count by the total of its row mends that:
#
# $$N_{ij} = \frac{C_{ij}}{\sum_k C_{ik}}$$
#
# $N_{ij}$ is the fraction of true class $i$ that is predicted to be class $j$.

# %% [markdown]
# <!-- QUESTION q3d points: 2 -->
# ### Question 3d
#
# Set `cnf_matrix_norm` to a 2 by 2 array: `cnf_matrix`, scaled so that each **row** sums to 1. Do not
# round it.

# %%
cnf_matrix_norm = cnf_matrix / cnf_matrix.sum(axis=1, keepdims=True)  # SOLUTION

if cnf_matrix_norm is not ...:
    print(cnf_matrix_norm)

# %% tags=["otter_ignore"]
if labkit.answered(cnf_matrix_norm):
    pictures.confusion(cnf_matrix_norm, "Test rows: share of each true class")
    plt.show()

# %% [markdown]
# You have met the bottom right corner before: it is the recall. The top left is its twin for benign
# tumours, the *specificity*. The model is much better at clearing benign tumours than at finding cancers,
# which is the wrong way round for a cancer test, and accuracy alone would never have told you.
#
# ## Recap
#
# - Logistic regression passes a linear score through the sigmoid to get a probability.
# - It is fitted by minimising the mean cross-entropy, whose surface has a single valley.
#   scikit-learn adds a penalty unless it is told not to.
# - A threshold turns probabilities into classes. Where the classes overlap, every threshold makes
#   mistakes.
# - Precision and recall tell false alarms from misses. Lab 4 chooses the threshold that trades one for
#   the other.
#
# Run the next cell to see your progress, and the last one to hand in.

# %%
grader.check_all()

# %%
grader.hand_in()
