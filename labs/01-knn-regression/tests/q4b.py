from otter.test_files import test_case

OK_FORMAT = False

name = "q4b"
hidden_cases = 3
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
