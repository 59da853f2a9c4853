# Built from checks.py by `labkit build`. An edit here is lost.
from math import inf, nan

import numpy as np
from otter.test_files import test_case

from labkit import expect
from labkit.calls import call, made_by
from labkit.frozen import Answers, same


OK_FORMAT = False

name = "q9a"
points = 3


def patients(rng, target):
    return rng.permutation([1] * 11 + [0] * 14), rng.random(25), target


@test_case(points=None, hidden=False, failure_message='Try the values in p as thresholds, not a grid.')
def test_example(screening_threshold):
    with Answers(
        values=[
            0.437,
        ],
        mistakes=[
            (1, 'A recall equal to the target is enough.', 0.213),
            (1, 'A probability exactly at the threshold belongs to class 1.', 0.213),
            (1, 'That reaches the target, but a larger threshold does too.', 0.125),
            (1, 'That threshold misses the target. The recall must reach it, not merely come closest.', 0.684),
            (1, 'That is a recall. Return the threshold that gives it.', 0.75),
            (1, 'A quantile may not be a value in p.', 0.381),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 1, 0, 1, 1]), np.array([0.125, 0.213, 0.437, 0.561, 0.684, 0.952]), 0.75], 'screening_threshold([0, 1, 1, 0, 1, 1], [0.125, 0.213, 0.437, 0.561, 0.684, 0.952], 0.75)', 'Try the values in p as thresholds, not a grid.')


@test_case(points=None, hidden=True, failure_message='The rows come in any order, and the target may need every positive row, or only one.')
def test_hidden(screening_threshold):
    with Answers(
        values=[
            0.51606859,
            0.0070918286,
            0.34179472,
            0.96496774,
        ],
        mistakes=[
            (1, 'A probability exactly at the threshold belongs to class 1.', 0.48519097),
            (1, 'That reaches the target, but a larger threshold does too.', 0.039592877),
            (1, 'That threshold misses the target. The recall must reach it, not merely come closest.', 0.52858926),
            (1, 'That threshold misses the target. The recall must reach it, not merely come closest.', 0.52858926),
            (1, 'That is a recall. Return the threshold that gives it.', 0.47),
            (1, 'A quantile may not be a value in p.', 0.51982479),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        rng = np.random.default_rng(1)
        call(screening_threshold, made_by(patients, rng, 0.47), 'screening_threshold(...)', 'The rows come in any order, and the target may need every positive row, or only one.')
        call(screening_threshold, made_by(patients, rng, 0.92), 'screening_threshold(...)', 'The rows come in any order, and the target may need every positive row, or only one.')
        call(screening_threshold, made_by(patients, rng, 0.7), 'screening_threshold(...)', 'The rows come in any order, and the target may need every positive row, or only one.')
        call(screening_threshold, made_by(patients, rng, 0.01), 'screening_threshold(...)', 'The rows come in any order, and the target may need every positive row, or only one.')


@test_case(points=None, hidden=True, failure_message='Rows may share a probability, and the target may be met exactly, or be 1.')
def test_hidden_2(screening_threshold):
    with Answers(
        values=[
            0.315,
            0.83,
            0.83,
            0.046,
        ],
        mistakes=[
            (2, 'A recall equal to the target is enough.', 0.315),
            (1, 'A probability exactly at the threshold belongs to class 1.', 0.2),
            (1, 'That reaches the target, but a larger threshold does too.', 0.046),
            (1, 'That threshold misses the target. The recall must reach it, not merely come closest.', 0.83),
            (1, 'That threshold misses the target. The recall must reach it, not merely come closest.', 0.83),
            (1, 'That is a recall. Return the threshold that gives it.', 0.6),
            (1, 'A quantile may not be a value in p.', 0.418),
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.6], 'screening_threshold([1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.6)', 'Rows may share a probability, and the target may be met exactly, or be 1.')
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.5], 'screening_threshold([1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.5)', 'Rows may share a probability, and the target may be met exactly, or be 1.')
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.25], 'screening_threshold([1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.25)', 'Rows may share a probability, and the target may be met exactly, or be 1.')
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 1.0], 'screening_threshold([1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 1.0)', 'Rows may share a probability, and the target may be met exactly, or be 1.')
