import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.model.names import Index

PEOPLE = {
    "4101": ("Quill, Ada", "aquill", "ada.q@example.org"),
    "4102": ("Daniel Ross", "daniel"),
    "4103": ("Maria Lopez", "mlopez"),
    "4104": ("Zoë Müller",),
    "4105": ("Sam Roe", "s.roe"),
    "4106": ("Sam Roe", "sroe"),
    "4107": ("Łukasz Bjørn O'Neil",),
    "4108": ("李明",),
    "4109": ("Iris Chen", "chen"),
    "0042": ("Bo Wren", "bo", "bo2"),
}
INDEX = Index(["03-iris-evaluation", "Lab 3: Evaluating a classifier"])
for key, (name, *aliases) in PEOPLE.items():
    INDEX.add(key, [key, *aliases], name)


@pytest.mark.parametrize(
    ("text", "owners"),
    [
        ("4101", ["4101"]),
        ("AQuill", ["4101"]),
        ("ada.q@example.org", ["4101"]),
        ("quillada", ["4101"]),
        ("AdaQuillLab3", ["4101"]),
        ("4101_Ada_Quill_final", ["4101"]),
        ("ada-quill-machine-learning-lab-3", ["4101"]),
        ("aquill_03-iris-evaluation-2027-03-01-094112", ["4101"]),
        ("Copy of MULLER zoe", ["4104"]),
        ("zoe_mueller", ["4104"]),
        ("ONeil, Lukasz Bjorn", ["4107"]),
        ("李明_hw", ["4108"]),
        ("Iris Chen - Iris Evaluation", ["4109"]),
        ("42", ["0042"]),
        ("Sam Roe", ["4105", "4106"]),
        ("s.roe", ["4105"]),
        ("4106 Sam Roe", ["4106"]),
        ("Daniel Kim", []),
        ("Ana Maria Lopez", []),
        ("Quill", []),
        ("Iris Bo", []),
        ("ada-quill-and-bo-wren", []),
        ("4101 Bo Wren", []),
        ("03-iris-evaluation (1)", []),
        ("lab 42", []),
        ("", []),
    ],
)
def test_only_a_whole_name_matches(text, owners):
    assert sorted(INDEX.named_by(text)) == owners


@given(
    st.sampled_from(["4101", "4103", "4104", "4109"]),
    st.randoms(use_true_random=False),
    st.sampled_from([" ", "_", "-", ".", ", "]),
    st.sampled_from([str, str.upper, str.lower]),
    st.sampled_from(["{}", "lab3 {}", "{} v2", "{} (1)", "{}-Copy1", "03-iris-evaluation_{}"]),
)
def test_any_spelling_matches_but_one_more_name_does_not(key, chance, joint, case, pattern):
    parts = PEOPLE[key][0].replace(",", "").split()
    chance.shuffle(parts)
    assert INDEX.named_by(pattern.format(case(joint.join(parts)))) == {key}
    parts.insert(chance.randrange(3), "Kim")
    assert not INDEX.named_by(pattern.format(case(joint.join(parts))))


def test_a_part_of_a_name_is_a_suggestion():
    assert INDEX.like("Ana Maria Lopez") == {"4103"}
    assert INDEX.like("lab 3 final") == set()
