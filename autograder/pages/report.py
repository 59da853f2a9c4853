"""The class report: one page for the instructor."""

from autograder.gradebook.totals import Grade
from autograder.model.lab import Lab
from autograder.pages import attention, summary, templating
from autograder.pages.text import Formatter


def render(lab: Lab, grades: list[Grade]) -> str:
    tallies = [summary.tally(question, grades) for question in lab.questions]
    automatic = summary.Spread(
        [points for grade in grades if (points := grade.autograded) is not None],
        round(sum(question.auto_points for question in lab.questions), 6),
    )
    total = summary.Spread(
        [points for grade in grades if (points := grade.total) is not None],
        max((grade.possible for grade in grades), default=0),
    )
    page = templating.environment().get_template("report.html")
    return page.render(
        lab=lab,
        grades=grades,
        automatic=automatic,
        total=total,
        tallies=tallies,
        mistakes=summary.mistakes(grades),
        concerns=attention.concerns(grades, tallies),
        formatter=Formatter(),
    )
