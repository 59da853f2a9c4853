from otter.test_files import test_case

OK_FORMAT = False

name = "q5b"
points = 6

@test_case(points=None, hidden=False)
def test_shape_and_seed(metropolis):
    import numpy as np

    from labkit import expect

    def bell(theta):
        return -np.dot(theta, theta) / 2

    start = np.ones(4)
    first, again, other = (
        expect.array(metropolis(bell, start, np.eye(4) / 4, 60, seed), "metropolis(...)")
        for seed in (0, 0, 5)
    )
    expect.that(
        first.shape == (60, 4),
        f"60 steps with 4 parameters need the shape (60, 4), not {first.shape}.",
        "Record one row for every step, whether it was accepted or not.",
    )
    hint = "Leave `start` unchanged: `+=` on an array changes it in place."
    expect.close(start, np.ones(4), "After the call, start", hint=hint)
    hint = "Take all the randomness from a generator made from the parameter `seed`."
    expect.that(np.array_equal(first, again), "The same seed gave two different chains.", hint)
    expect.that(not np.array_equal(first, other), "Two seeds gave the same chain.", hint)


@test_case(points=None, hidden=False)
def test_proposals(metropolis):
    import numpy as np

    from labkit import expect

    # A flat density accepts every proposal, so the chain's steps are the proposals themselves.
    cov = np.array([[9.0, 2.4], [2.4, 1.0]])
    got = metropolis(lambda theta: -1.0, np.array([500.0, -500.0]), cov.copy(), 2000, 1)
    chain = expect.array(got, "metropolis(...)", shape=(2000, 2))
    steps = np.diff(chain, axis=0)
    hint = "Begin at `start`, and centre each proposal on the current point."
    expect.close(chain[0], [500, -500], "The first row, roughly,", hint=hint, atol=20)
    expect.that(chain[-1].any(), "The last row is all zeros.", "Fill every row of the chain.")
    expect.close(steps.mean(axis=0), [0, 0], "The mean step, roughly,", hint=hint, atol=0.4)
    found = np.cov(steps.T)
    hint = "Each step should be Normal, with covariance `proposal_cov`."
    if not found.any():
        hint = "The chain never moves. Check the acceptance test, and that a move is kept."
    elif np.allclose(found, 2 * cov, rtol=0.2):
        hint = "Centre each proposal on the current point, and use `proposal_cov` unscaled."
    elif np.allclose(found, cov @ cov, rtol=0.2):
        hint = "`proposal_cov` holds variances and covariances, not standard deviations."
    elif abs(found[0, 1]) < 0.4:
        hint = "Use the whole of `proposal_cov`, not just its diagonal."
    what = "On a flat density, the covariance of the steps, roughly,"
    expect.close(found, cov, what, hint=hint, rtol=0.2)


@test_case(points=None, hidden=False)
def test_normal_target(metropolis):
    import numpy as np

    from labkit import expect

    def bell(theta):
        return -((theta[0] - 3) ** 2 + (theta[1] + 1) ** 2) / 8 - 2000

    got = metropolis(bell, np.array([-4.0, 6.0]), 9 * np.eye(2), 3000, 2)
    chain = expect.array(got, "metropolis(...)", shape=(3000, 2))[200:]
    moved = np.diff(chain, axis=0).any(axis=1).mean()
    expect.that(
        0.05 < moved < 0.95,
        f"On a Normal density, the chain moves at {moved:.0%} of its steps.",
        "Compare log u with the difference of the log densities. After a rejection, record the "
        "current point again.",
    )
    hint = "Check the acceptance test, and keep the current log density up to date after a move."
    where = "on a Normal density with means 3 and -1 and standard deviations 2,"
    expect.close(chain.mean(axis=0), [3, -1], f"The mean, {where}", hint=hint, atol=0.6)
    expect.close(chain.std(axis=0), [2, 2], f"The spread, {where}", hint=hint, rtol=0.2)


@test_case(points=None, hidden=True)
def test_acceptance_rule(metropolis):
    import numpy as np

    from labkit import expect

    def stripes(theta):
        return 7.0 - 1.5 * (theta[0] % 1 < 0.5)

    # Wide proposals land on a high or a low stripe with equal chance, so the share is known.
    got = metropolis(stripes, np.array([0, 0]), 25 * np.eye(2), 2500, 3)
    chain = expect.array(got, "The chain", shape=(2500, 2))
    hint = "Store the chain as floats, even when `start` holds integers."
    expect.that(np.any(chain % 1) or not chain.any(), "The chain holds only integers.", hint)
    is_low, ratio = chain[:, 0] % 1 < 0.5, np.exp(-1.5)
    moved = np.diff(chain, axis=0).any(axis=1)
    hint = "A move that is not downhill must always be accepted."
    expect.that(moved[is_low[:-1]].all(), "A level or uphill move was rejected.", hint)
    hint = "A move downhill must be accepted with probability p(proposal) / p(current)."
    expect.close(is_low.mean(), ratio / (1 + ratio), "The time spent low", hint=hint, atol=0.055)


@test_case(points=None, hidden=True)
def test_posterior_of_births(metropolis):
    import numpy as np

    from files import data
    from labkit import expect

    rows = data.births().to_numpy()[:500]
    signed = np.c_[np.ones(500), rows[:, :2]] * (1 - 2 * rows[:, 2:])

    def log_density(theta):
        return -np.log1p(np.exp(signed @ theta)).sum() - np.dot(theta, theta) / 20

    # This posterior's moments, by integration on a grid.
    means, sds = np.array([0.0473, 2.8963, 1.2230]), np.array([0.2013, 0.2769, 0.1646])
    cov = np.array([[0.077, 0.022, -0.029], [0.022, 0.145, 0.042], [-0.029, 0.042, 0.051]])
    got = metropolis(log_density, np.array([0.5, 2.2, 1.5]), cov, 4000, 4)
    chain = expect.array(got, "The chain", shape=(4000, 3))[200:]
    hint = "The chain does not settle on a real posterior. Check each of the three parts of a step."
    expect.close((chain.mean(axis=0) - means) / sds, np.zeros(3), "The error", hint=hint, atol=0.3)
    expect.close(chain.std(axis=0), sds, "The spread", hint=hint, rtol=0.2)
