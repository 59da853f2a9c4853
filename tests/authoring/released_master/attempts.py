"""Simulated answers that `labkit verify` uses to test the tests."""


# %% wrong q1: divides by the variance
# hint: square root
def standardise(x):
    return (x - x.mean()) / x.var()


# %% wrong q1: uses the sample standard deviation
# hint: n - 1
def standardise(x):
    return (x - x.mean()) / x.std(ddof=1)


# %% wrong q1: centres on the median
# hint: not the median
def standardise(x):
    return (x - np.median(x)) / x.std()


# %% wrong q1: overwrites its input
# hint: new array
def standardise(x):
    x -= x.mean()
    x /= x.std()
    return x


# %% right q1: a list, from a loop
def standardise(values):
    return [(value - np.mean(values)) / np.std(values) for value in values]


# %% right q1: a Series, with a stray print
def standardise(x):
    import pandas as pd

    print(x)
    column = pd.Series(x)
    return (column - column.mean()) / column.std(ddof=0)
