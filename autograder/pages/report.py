"""The class report: one page that tells the instructor what to reteach and whom to chase."""

from autograder.gradebook import attention, concerns, tallies
from autograder.gradebook.lateness import late
from autograder.gradebook.totals import Grade
from autograder.model.lab import Lab
from autograder.pages import mistakes, templating
from autograder.pages.formatting import Formatter


def render(lab: Lab, everybody: list[Grade], rules: late.Policy) -> str:
    grades = [grade for grade in everybody if not grade.is_excused]
    questions = [tallies.tally(question, grades) for question in lab.questions]
    automatic = tallies.Spread(
        [points for grade in grades if (points := grade.autograded) is not None],
        round(sum(question.auto_points for question in lab.questions), 6),
    )
    total = tallies.Spread(
        [points for grade in grades if (points := grade.total) is not None],
        max((grade.possible for grade in grades), default=0),
    )
    page = templating.environment().get_template("report.html")
    return page.render(
        lab=lab,
        grades=grades,
        excused=len(everybody) - len(grades),
        not_graded=sum(bool(concerns.NOT_GRADED.applies(grade)) for grade in grades),
        automatic=automatic,
        total=total,
        tallies=questions,
        mistakes=mistakes.commonest(grades),
        concerns=attention.needed(grades, questions),
        late_terms=rules.terms,
        who=concerns.who,
        formatter=Formatter(),
    )
