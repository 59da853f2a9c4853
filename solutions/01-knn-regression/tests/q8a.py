from otter.test_files import test_case

OK_FORMAT = False

name = "q8a"
points = 3

@test_case(points=None, hidden=False)
def test_half_the_records(knn_classifier_pipeline):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[::2], bunch.target[::2]
    what = "For every second tumour, features [1, 13, 14, 16], size 0.3, seed 6 and k = 6,"
    got = knn_classifier_pipeline(bunch, [1, 13, 14, 16], 0.3, 6, 6)
    matrix = expect.mapping(got, "The result", ["confusion matrix"])["confusion matrix"]
    matrix = expect.array(matrix, "The confusion matrix", shape=(2, 2))
    hint = "Score the test set alone, and use `size` as its share of the records in `bunchobject`."
    expect.close(matrix.sum(), 86, f"{what} the number of records scored", hint=hint)
    mistakes = {
        "That still leaks: learn the scale from the training set alone.": [[53, 3], [6, 24]],
        "That gives the test set a scale of its own. Apply the training scale.": [[48, 8], [5, 25]],
        "That does not scale at all. Put a scaler before the classifier.": [[54, 2], [5, 25]],
        "Use min-max scaling, not standard scores.": [[53, 3], [5, 25]],
        "That model has seen the test set. Fit it to the training set alone.": [[55, 1], [3, 27]],
        "That uses the default number of neighbours. Use `k`.": [[54, 2], [14, 16]],
        "That takes benign as positive. Malignant is coded 0.": [[22, 8], [4, 52]],
        "get_metrics takes the actual targets first, then the predictions.": [[52, 8], [4, 22]],
        "Keep the target's own coding: recoding it changes who wins a tie.": [[56, 0], [14, 16]],
        "Do not clip: a test value may land outside 0 to 1.": [[52, 4], [7, 23]],
    }
    hint = "Split first, then fit the pipeline to the training set. Use every argument."
    expect.close(matrix, [[52, 4], [8, 22]], f"{what} the matrix", mistakes=mistakes, hint=hint)


@test_case(points=None, hidden=True)
def test_all_the_metrics(knn_classifier_pipeline, get_metrics):
    import numpy as np

    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    got = knn_classifier_pipeline(breast_cancer(), range(20), 0.4, 2752, 3)
    counts = [143, 3, 7, 75]
    own = get_metrics(np.repeat([1, 1, 0, 0], counts), np.repeat([1, 0, 1, 0], counts), [1, 0])
    own = expect.mapping(own, "get_metrics", []) | {"confusion matrix": np.reshape(counts, (2, 2))}
    keys = ["confusion matrix", "total records", "accuracy", "sensitivity", "false positive rate"]
    hint = "Learn the scale from the training set, and return the whole of get_metrics."
    for key in [key for key in keys if key in own]:
        found = expect.mapping(got, "The result", [key])[key]
        expect.close(found, expect.array(own[key], key), key, hint=hint)


@test_case(points=None, hidden=True)
def test_small_training_set(knn_classifier_pipeline):
    from labkit import expect
    from sklearn.datasets import load_breast_cancer as breast_cancer

    bunch = breast_cancer()
    bunch.data, bunch.target = bunch.data[1::4], bunch.target[1::4]
    got = knn_classifier_pipeline(bunch, [19, 21, 10], 0.7, 9, 2)
    matrix = expect.mapping(got, "The result", ["confusion matrix"])["confusion matrix"]
    mistakes = {"Do not clip: a test value may land outside 0 to 1.": [[33, 25], [5, 37]]}
    hint = "Learn the scale from the training set alone, and use every argument."
    expect.close(matrix, [[33, 25], [6, 36]], "The matrix", mistakes=mistakes, hint=hint)
