from otter.test_files import test_case

OK_FORMAT = False

name = "q7"
hidden_cases = 3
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
