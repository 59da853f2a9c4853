"""What the marking page shows. Students are known by number until the marker asks for names."""

from pathlib import Path

import msgspec
from flask import Blueprint, Response, abort, g, request, send_file, url_for

from autograder.gradebook import history, overrides, results, rubric, totals, version_list
from autograder.gradebook.people import enrolment
from autograder.marking import exchange, figures, guard, progress, prompts, queue
from autograder.marking.likeness import Likeness, Neighbour
from autograder.marking.shares import student_key
from autograder.marking.student_work import StudentWork
from autograder.model.lab import Question
from autograder.pages import cells, templating
from autograder.pages.explanation import account
from autograder.pages.formatting import Formatter

routes = Blueprint("views", __name__)

_TEMPLATES = Path(__file__).with_name("templates")
_A_DAY = 86_400


def shows_names() -> bool:
    return "names" in request.args


def state(question: str, sent: exchange.Sent) -> exchange.State:
    markers = sum(marker.has_question(question) for marker in g.team.active)
    likeness = g.likenesses.of(g.book, question)
    found = exchange.save_and_read(g.book, question, g.marker, sent, likeness, markers)
    found.problem = g.publisher.problem
    return found


@routes.get("/")
def overview() -> str:
    grades = [grade for grade in totals.grades(g.book) if g.marker.has_student(grade.owner)]
    if not shows_names():
        grades.sort(key=lambda grade: grade.number)
    questions = [progress.of(question, grades) for question in _own_questions()]
    authors = {author for each in questions for author in each.points}
    return _render(
        "overview.html",
        grades=grades,
        questions=questions,
        authors=sorted(authors | {marker.name for marker in g.team.active}),
        team=g.team,
        changes=[e for e in history.of_rubrics(g.book) if g.marker.has_question(e.question)],
    )


@routes.get("/questions/<question>")
def question(question: str) -> str:
    asked = rubric.marked_question(g.book, question)
    earlier_parts, prompt = prompts.split(g.book.lab, asked)
    return _render(
        "question.html",
        question=asked,
        earlier_parts=earlier_parts,
        prompt=prompt,
        model_answer=cells.words_first(asked.model_answer),
        state=msgspec.to_builtins(state(question, exchange.Sent())),
    )


@routes.get("/questions/<question>/answers/<int:number>")
def answer(question: str, number: int) -> str:
    view = _student_work(number)
    part = next(part for part in view.parts if part.question.name == question)
    mates = enrolment.teammates(g.book, view.grade.owner).values()
    return _render(
        "answer.html",
        view=view,
        part=part,
        teammates=[totals.grade(g.book, mate.key) for mate in mates if g.marker.has_student(mate)],
        nearest=msgspec.to_builtins(_nearest(question, number)),
    )


@routes.get("/students/<int:number>")
def student(number: int) -> str:
    with g.book.reading():
        view = _student_work(number)
        revisions = overrides.revisions(g.book, view.grade.student)
        listed = version_list.of(g.book, view.grade)
        teammates = enrolment.teammates(g.book, view.grade.owner)
        changes = history.of_student(g.book, view.grade.owner)
        why = account.of(g.book, view.grade, view.result, shows_names())
    return _render(
        "student.html",
        why=why,
        changes=changes,
        view=view,
        revisions=revisions,
        versions=listed,
        teammates=teammates,
        TOTAL=overrides.TOTAL,
    )


@routes.get("/students/<int:number>/figures/<drawn_for>/<int:index>")
def figure(number: int, drawn_for: str, index: int) -> Response:
    outputs = cells.answer_to(_student_work(number).result, drawn_for).outputs
    if index >= len(outputs):
        abort(404, "This figure is no longer in the answer. Reload the page.")
    page = _render("figure.html", figure=figures.sanitise(outputs[index].data))
    return Response(page, headers={"Content-Security-Policy": guard.figure_policy()})


@routes.get("/plotly.js")
def plotly() -> Response:
    return send_file(figures.plotly_script(), max_age=_A_DAY)


@routes.get("/base.css")
def base_style() -> Response:
    return send_file(templating.FOLDER / "base.css")


def _student_work(number: int) -> StudentWork:
    with g.book.reading():
        grade = totals.grade(g.book, student_key(number))
        result = results.whole(g.book, grade.owner.counted) or grade.result
    return StudentWork(g.book.lab, grade, result, shows_names())


def _own_questions() -> list[Question]:
    return [q for q in g.book.lab.questions if q.manual_points and g.marker.has_question(q.name)]


def _nearest(question: str, number: int) -> list[Neighbour]:
    digests = queue.digests(g.book, question, g.marker)
    likeness: Likeness = g.likenesses.of(g.book, question)
    return likeness.nearest(digests.get(number, ""), among=set(digests.values()))


def _render(name: str, **values: object) -> str:
    page = templating.environment(_TEMPLATES).get_template(name)
    return page.render(
        lab=g.book.lab,
        marker=g.marker,
        own_questions=_own_questions(),
        request=request,
        url_for=url_for,
        shows_names=shows_names(),
        problem=g.publisher.problem,
        formatter=Formatter(),
        **values,
    )
