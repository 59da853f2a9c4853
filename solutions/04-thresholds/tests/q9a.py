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


labkit_answers = {'q1a': ['bernoulli_likelihood'], 'q2a': ['gradient'], 'q2b': ['batch_descent'], 'q2c': ['stochastic_descent'], 'q3a': ['is_separable'], 'q3b': ['penalised_gradient'], 'q4': ['all_ham', 'all_spam'], 'q5a': ['accuracy_by_threshold'], 'q5b': ['best_threshold'], 'q6a': ['cross_validated_accuracy'], 'q7a': ['roc_rates'], 'q7b': ['plot_roc'], 'q7c': ['area_under'], 'q8': ['precision_recall'], 'q9a': ['screening_threshold']}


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


def test_shown_1(screening_threshold):
    with Answers(
        values=[
            0.315,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 1, 0, 1, 0]), np.array([0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.6], 'screening_threshold([0, 1, 1, 0, 1, 0], [0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.6)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_2(screening_threshold):
    with Answers(
        values=[
            0.315,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 1, 0, 1, 0]), np.array([0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.5], 'screening_threshold([0, 1, 1, 0, 1, 0], [0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.5)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_3(screening_threshold):
    with Answers(
        values=[
            0.046,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 1, 0, 1, 0]), np.array([0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 1.0], 'screening_threshold([0, 1, 1, 0, 1, 0], [0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 1.0)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_4(screening_threshold):
    with Answers(
        values=[
            0.315,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315]), 0.6], 'screening_threshold([1, 0, 1, 1, 0, 1], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315], 0.6)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_5(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315]), 0.5], 'screening_threshold([1, 0, 1, 1, 0, 1], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315], 0.5)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_6(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 1, 0, 1, 0]), np.array([0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.25], 'screening_threshold([0, 1, 1, 0, 1, 0], [0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.25)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_7(screening_threshold):
    with Answers(
        values=[
            0.046,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315]), 1.0], 'screening_threshold([1, 0, 1, 1, 0, 1], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315], 1.0)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_8(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315]), 0.25], 'screening_threshold([1, 0, 1, 1, 0, 1], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315], 0.25)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_9(screening_threshold):
    with Answers(
        values=[
            0.315,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2]), 0.6], 'screening_threshold([1, 0, 1, 1, 0, 1, 0, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2], 0.6)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_10(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2]), 0.5], 'screening_threshold([1, 0, 1, 1, 0, 1, 0, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2], 0.5)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_11(screening_threshold):
    with Answers(
        values=[
            0.046,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2]), 1.0], 'screening_threshold([1, 0, 1, 1, 0, 1, 0, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2], 1.0)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_12(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.6], 'screening_threshold([1, 1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.6)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_13(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.5], 'screening_threshold([1, 1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.5)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_14(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0, 0]), np.array([0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2]), 0.25], 'screening_threshold([1, 0, 1, 1, 0, 1, 0, 0], [0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2, 0.2], 0.25)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_15(screening_threshold):
    with Answers(
        values=[
            0.046,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 1.0], 'screening_threshold([1, 1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 1.0)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_16(screening_threshold):
    with Answers(
        values=[
            0.83,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 1, 0, 1, 1, 0, 1, 0]), np.array([0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2]), 0.25], 'screening_threshold([1, 1, 0, 1, 1, 0, 1, 0], [0.83, 0.83, 0.83, 0.046, 0.83, 0.97, 0.315, 0.2], 0.25)', 'Rows may share a probability, and the target may be met exactly, or be 1.')


def test_shown_17(screening_threshold):
    with Answers(
        values=[
            0.287,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0]), np.array([0.58, 0.6, 0.287, 0.356, 0.721, 0.447, 0.853, 0.875, 0.176, 0.0282, 0.428, 0.673, 0.966, 0.349, 0.53, 0.211, 0.685, 0.597, 0.759, 0.309, 0.646, 0.756, 0.53, 0.262, 0.76]), 0.92], 'screening_threshold([1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0], [0.58, 0.6, 0.287, 0.356, 0.721, 0.447, 0.853, 0.875, 0.176, 0.0282, 0.428, 0.673, 0.966, 0.349, 0.53, 0.211, 0.685, 0.597, 0.759, 0.309, 0.646, 0.756, 0.53, 0.262, 0.76], 0.92)', 'The rows come in any order, and the target may need every positive row, or only one.')


def test_shown_18(screening_threshold):
    with Answers(
        values=[
            0.341,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 1]), np.array([0.787, 0.543, 0.26, 0.583, 0.23, 0.0128, 0.341, 0.487, 0.656, 0.35, 0.586, 0.377, 0.718, 0.873, 0.279, 0.381, 0.45, 0.928, 0.914, 0.786, 0.0645, 0.895, 0.578, 0.296, 0.151]), 0.7], 'screening_threshold([0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 1], [0.787, 0.543, 0.26, 0.583, 0.23, 0.0128, 0.341, 0.487, 0.656, 0.35, 0.586, 0.377, 0.718, 0.873, 0.279, 0.381, 0.45, 0.928, 0.914, 0.786, 0.0645, 0.895, 0.578, 0.296, 0.151], 0.7)', 'The rows come in any order, and the target may need every positive row, or only one.')


def test_shown_19(screening_threshold):
    with Answers(
        values=[
            0.122,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0]), np.array([0.221, 0.318, 0.33, 0.776, 0.461, 0.329, 0.0614, 0.191, 0.982, 0.809, 0.122, 0.13, 0.156, 0.975, 0.37, 0.57, 0.212, 0.228, 0.993, 0.321, 0.186, 0.373, 0.803, 0.285, 0.733]), 0.92], 'screening_threshold([0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0], [0.221, 0.318, 0.33, 0.776, 0.461, 0.329, 0.0614, 0.191, 0.982, 0.809, 0.122, 0.13, 0.156, 0.975, 0.37, 0.57, 0.212, 0.228, 0.993, 0.321, 0.186, 0.373, 0.803, 0.285, 0.733], 0.92)', 'The rows come in any order, and the target may need every positive row, or only one.')


def test_shown_20(screening_threshold):
    with Answers(
        values=[
            0.82,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0]), np.array([0.652, 0.157, 0.206, 0.328, 0.82, 0.688, 0.797, 0.729, 0.00789, 0.361, 0.46, 0.997, 0.6, 0.625, 0.509, 0.459, 0.325, 0.0534, 0.68, 0.428, 0.0863, 0.445, 0.0633, 0.146, 0.558]), 0.01], 'screening_threshold([0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0], [0.652, 0.157, 0.206, 0.328, 0.82, 0.688, 0.797, 0.729, 0.00789, 0.361, 0.46, 0.997, 0.6, 0.625, 0.509, 0.459, 0.325, 0.0534, 0.68, 0.428, 0.0863, 0.445, 0.0633, 0.146, 0.558], 0.01)', 'The rows come in any order, and the target may need every positive row, or only one.')


def test_shown_21(screening_threshold):
    with Answers(
        values=[
            0.504,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1]), np.array([0.977, 0.531, 0.773, 0.414, 0.301, 0.298, 0.792, 0.397, 0.179, 0.238, 0.567, 0.756, 0.915, 0.0242, 0.857, 0.714, 0.00368, 0.698, 0.762, 0.25, 0.894, 0.917, 0.504, 0.711, 0.116]), 0.7], 'screening_threshold([0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1], [0.977, 0.531, 0.773, 0.414, 0.301, 0.298, 0.792, 0.397, 0.179, 0.238, 0.567, 0.756, 0.915, 0.0242, 0.857, 0.714, 0.00368, 0.698, 0.762, 0.25, 0.894, 0.917, 0.504, 0.711, 0.116], 0.7)', 'The rows come in any order, and the target may need every positive row, or only one.')


def test_shown_22(screening_threshold):
    with Answers(
        values=[
            0.449,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 1, 0]), np.array([0.979, 0.449, 0.306, 0.0229, 0.778, 0.118, 0.715, 0.709, 0.134, 0.487, 0.469, 0.927, 0.365, 0.905, 0.343, 0.452, 0.33, 0.475, 0.0627, 0.684, 0.723, 0.337, 0.725, 0.0821, 0.503]), 0.47], 'screening_threshold([0, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 1, 0], [0.979, 0.449, 0.306, 0.0229, 0.778, 0.118, 0.715, 0.709, 0.134, 0.487, 0.469, 0.927, 0.365, 0.905, 0.343, 0.452, 0.33, 0.475, 0.0627, 0.684, 0.723, 0.337, 0.725, 0.0821, 0.503], 0.47)', 'The rows come in any order, and the target may need every positive row, or only one.')


def test_shown_23(screening_threshold):
    with Answers(
        values=[
            0.342,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 0, 1, 0]), np.array([0.127, 0.112, 0.134, 0.973, 0.149, 0.776, 0.241, 0.227, 0.0417, 0.057, 0.711, 0.758, 0.305, 0.928, 0.916, 0.105, 0.552, 0.796, 0.342, 0.783, 0.636, 0.666, 0.578, 0.0831, 0.941]), 0.47], 'screening_threshold([0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 0, 1, 0], [0.127, 0.112, 0.134, 0.973, 0.149, 0.776, 0.241, 0.227, 0.0417, 0.057, 0.711, 0.758, 0.305, 0.928, 0.916, 0.105, 0.552, 0.796, 0.342, 0.783, 0.636, 0.666, 0.578, 0.0831, 0.941], 0.47)', 'The rows come in any order, and the target may need every positive row, or only one.')


def test_shown_24(screening_threshold):
    with Answers(
        values=[
            0.891,
        ],
        rtol=1e-06,
        atol=1e-09,
    ):
        call(screening_threshold, [np.array([1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0]), np.array([0.162, 0.00982, 0.891, 0.182, 0.481, 0.394, 0.588, 0.0109, 0.486, 0.431, 0.958, 0.592, 0.6, 0.201, 0.149, 0.288, 0.457, 0.522, 0.00285, 0.401, 0.41, 0.133, 0.105, 0.585, 0.765]), 0.01], 'screening_threshold([1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0], [0.162, 0.00982, 0.891, 0.182, 0.481, 0.394, 0.588, 0.0109, 0.486, 0.431, 0.958, 0.592, 0.6, 0.201, 0.149, 0.288, 0.457, 0.522, 0.00285, 0.401, 0.41, 0.133, 0.105, 0.585, 0.765], 0.01)', 'The rows come in any order, and the target may need every positive row, or only one.')


labkit_shown = [test_shown_1, test_shown_2, test_shown_3, test_shown_4, test_shown_5, test_shown_6, test_shown_7, test_shown_8, test_shown_9, test_shown_10, test_shown_11, test_shown_12, test_shown_13, test_shown_14, test_shown_15, test_shown_16, test_shown_17, test_shown_18, test_shown_19, test_shown_20, test_shown_21, test_shown_22, test_shown_23, test_shown_24]
