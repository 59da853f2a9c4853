from otter.test_files import test_case

OK_FORMAT = False

name = "q7"
points = 4

@test_case(points=None, hidden=False)
def test_sixteen_features(knn_classifier_full):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    what = "For knn_classifier_full(cancer, range(8, 24), 0.3, 13),"
    got = knn_classifier_full(breast_cancer(), range(8, 24), 0.3, 13)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    valid, test = (
        expect.mapping(got[key], f"'{key}'", ["confusion matrix"])["confusion matrix"]
        for key in ("validation set", "test set")
    )
    sizes = [expect.array(matrix, "The confusion matrix").sum() for matrix in (valid, test)]
    mistakes = {"The first half is the validation set, and the second the test set.": [86, 85]}
    hint = "Hold out a share `size` of the records, then halve what you held out."
    expect.close(sizes, [85, 86], f"{what} the two sets' sizes", mistakes=mistakes, hint=hint)
    mistakes = {
        "If several values of k share the best accuracy, take the smallest.": 16,
        "Choose k on the validation set, not the test set.": 5,
        "Report k itself, not its place in a list.": 10,
        "In this question, scale all the records before you split.": 7,
        "Scale each selected column before measuring distances.": 9,
        "Keep the target's own coding: recoding it changes who wins a tie.": 8,
        "Choose k by accuracy, not by sensitivity.": 2,
    }
    hint = "Follow the five steps in order, and use `seed` in both splits."
    expect.close(got["best k"], 11, f"{what} the best k", mistakes=mistakes, hint=hint)
    mistakes = {"That takes benign as positive. Malignant is coded 0.": [[29, 2], [0, 54]]}
    hint = "Report the metrics of the best k, with the actual targets first."
    what_valid = f"{what} the validation matrix"
    expect.close(valid, [[54, 0], [2, 29]], what_valid, mistakes=mistakes, hint=hint)
    mistakes = {
        "That is the last model that you tried. Test the one with the best k.": [[61, 1], [3, 21]],
        "Fit the chosen model to the training set alone.": [[59, 3], [1, 23]],
    }
    expect.close(test, [[60, 2], [1, 23]], f"{what} the test matrix", mistakes=mistakes, hint=hint)


@test_case(points=None, hidden=True)
def test_all_the_metrics(knn_classifier_full, get_metrics):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    got = knn_classifier_full(breast_cancer(), range(20), 0.4, 2752)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    hint = "Follow the five steps in order, and keep the target's own coding."
    expect.close(got["best k"], 4, "The best k", hint=hint)
    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    for part, counts in [("validation set", [71, 2, 2, 39]), ("test set", [69, 4, 1, 40])]:
        own = get_metrics(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts), [1, 0])
        own = expect.mapping(own, "get_metrics", [])
        own["confusion matrix"] = np.reshape(counts, (2, 2))
        hint = f"'{part}' is the whole of get_metrics for the best k, with malignant as positive."
        for key in [key for key in keys if key in own]:
            found = expect.mapping(got[part], part, [key])[key]
            expect.close(found, expect.array(own[key], key), key, hint=hint)


@test_case(points=None, hidden=True)
def test_lowest_k(knn_classifier_full):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    # Here k = 1 shares the best accuracy with larger values.
    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[::3], bunch.target[::3]
    got = knn_classifier_full(bunch, [22, 4, 11], 0.3, 21)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    hint = "Use every argument, start at one neighbour, and take the smallest of the best."
    expect.close(got["best k"], 1, "The best k", hint=hint)
    for part, matrix in [("validation set", [[16, 0], [2, 10]]), ("test set", [[20, 1], [1, 7]])]:
        found = expect.mapping(got[part], part, ["confusion matrix"])["confusion matrix"]
        expect.close(found, matrix, part, hint=f"Check '{part}' for other records and arguments.")


@test_case(points=None, hidden=True)
def test_highest_k(knn_classifier_full):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    # Here k = 20 beats every smaller value, and k = 21 would beat it.
    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[1::2], bunch.target[1::2]
    got = knn_classifier_full(bunch, [1, 8, 9, 11, 14], 0.6, 107)
    got = expect.mapping(got, "The result", ["best k", "validation set", "test set"])
    hint = "Use every argument, and try each k from 1 to 20 inclusive, and no others."
    expect.close(got["best k"], 20, "The best k", hint=hint)
    for part, matrix in [("validation set", [[42, 7], [14, 22]]), ("test set", [[48, 7], [7, 24]])]:
        found = expect.mapping(got[part], part, ["confusion matrix"])["confusion matrix"]
        expect.close(found, matrix, part, hint=f"Check '{part}' for other records and arguments.")
