from otter.test_files import test_case

OK_FORMAT = False

name = "q4"
hidden_cases = 2
form_only = True
points = 2

@test_case(points=0, hidden=False)
def test_three_fractions_each(all_ham, all_spam):
    import numpy as np

    from labkit import expect

    ham, spam = expect.array(all_ham, "all_ham", (3,)), expect.array(all_spam, "all_spam", (3,))
    both = np.concatenate([ham, spam])
    in_range = not np.any((both < 0) | (both > 1))
    expect.that(in_range, "Every score should lie from 0 to 1.", "Give fractions, not percentages.")
    hint = (
        "On each email, exactly one of the two filters is right. Accuracy comes first in the list."
    )
    expect.close(ham[0] + spam[0], 1, "The sum of the two accuracies", hint=hint)
