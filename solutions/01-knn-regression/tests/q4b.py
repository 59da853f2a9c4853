from otter.test_files import test_case

OK_FORMAT = False

name = "q4b"
points = 4

@test_case(points=None, hidden=False)
def test_four_features(knn_classifier):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    what = "knn_classifier(cancer, [1, 3, 4, 8], 0.3, 5, 6)"
    got = knn_classifier(breast_cancer(), [1, 3, 4, 8], 0.3, 5, 6)
    matrix = expect.mapping(got, what, ["confusion matrix"])["confusion matrix"]
    matrix = expect.array(matrix, "The confusion matrix", shape=(2, 2))
    hint = "Score the test set alone, and use `size` as its share of the records."
    expect.close(matrix.sum(), 171, f"The number of records that {what} scores", hint=hint)
    mistakes = {
        "That takes benign as positive. Malignant is coded 0.": [[57, 4], [10, 100]],
        "get_metrics takes the actual targets first, then the predictions.": [[100, 4], [10, 57]],
        "Scale each selected column before measuring distances.": [[101, 9], [7, 54]],
        "Use min-max scaling, not standard scores.": [[99, 11], [4, 57]],
        "In this question, scale all the records before you split.": [[101, 9], [4, 57]],
        "That scales the two sets separately. Scale once, before you split.": [[108, 2], [16, 45]],
        "That model has seen the test set. Fit it to the training set alone.": [[104, 6], [3, 58]],
        "That uses the default number of neighbours. Use `k`.": [[102, 8], [5, 56]],
        "That uses every feature. Select the columns in `feature_list`.": [[105, 5], [3, 58]],
        "Do not stratify the split in this lab.": [[98, 9], [6, 58]],
        "Keep the target's own coding: recoding it changes who wins a tie.": [[104, 6], [8, 53]],
    }
    hint = "Follow the five steps in order, use `seed` and `k`, and keep the other defaults."
    expect.close(
        matrix, [[100, 10], [4, 57]], f"The matrix of {what}", mistakes=mistakes, hint=hint
    )


@test_case(points=None, hidden=True)
def test_all_the_metrics(knn_classifier, get_metrics):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    got = knn_classifier(breast_cancer(), range(20), 0.4, 2752, 3)
    # The rates come from the student's own get_metrics, so that a slip there costs points once.
    counts = [141, 5, 9, 73]
    own = get_metrics(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts), [1, 0])
    own = expect.mapping(own, "get_metrics", []) | {"confusion matrix": np.reshape(counts, (2, 2))}
    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    hint = "Return the whole of get_metrics for the test set, with malignant as positive."
    for key in [key for key in keys if key in own]:
        found = expect.mapping(got, "The result", [key])[key]
        expect.close(found, expect.array(own[key], key), key, hint=hint)


@test_case(points=None, hidden=True)
def test_other_records(knn_classifier):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[::3], bunch.target[::3]
    got = knn_classifier(bunch, [28, 9, 21], 0.5, 0, 2)
    got = expect.mapping(got, "The result", ["confusion matrix"])
    hint = "Take the records from `bunchobject`, use every argument, and keep the other defaults."
    expect.close(got["confusion matrix"], [[34, 25], [6, 30]], "The matrix", hint=hint)


@test_case(points=None, hidden=True)
def test_one_feature(knn_classifier):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[1::4], bunch.target[1::4]
    got = expect.mapping(
        knn_classifier(bunch, [26], 0.2, 13, 1), "The result", ["confusion matrix"]
    )
    hint = "The five steps should work for any bunch, even with one feature and one neighbour."
    expect.close(got["confusion matrix"], [[12, 4], [2, 11]], "The matrix", hint=hint)
