"""Give marks, and read a page as its reader would."""

from autograder.gradebook import marks, rubric, totals
from autograder.gradebook.marks import Mark
from autograder.pages import feedback, other_formats


def mark(book, student, question, given):
    revision = marks.markings(book, question, student)[0].revision
    marks.save(book, question, {student: revision}, given)


def mark_all(book, student, comment="Say why."):
    first = rubric.items(book, "why")[0]
    mark(book, student, "why", Mark([first.id], comment=comment))
    mark(book, student, "plot", Mark([rubric.items(book, "plot")[2].id], band_points=3))
    mark(book, student, "style", Mark(adjustment=2))


def words_of(page):
    return " ".join(other_formats.to_open_as("page.txt", page).decode().split())


def feedback_page(book, student):
    return feedback.render(book, totals.grade(book, student))


def feedback_words(book, student):
    return words_of(feedback_page(book, student))
