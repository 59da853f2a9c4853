"""What the marking page shows. Students are known by number until the marker asks for names."""

from collections import Counter
from pathlib import Path
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, g, request, send_file, url_for

from autograder.gradebook import marks, overrides, results, rubric, totals
from autograder.gradebook.people import enrolment
from autograder.marking import figures, groups, guard, version_list
from autograder.marking.sheet import Sheet
from autograder.pages import cells, templating
from autograder.pages.text import Formatter

routes = Blueprint("views", __name__)

_TEMPLATES = Path(__file__).with_name("templates")
_A_DAY = 86_400


def shows_names() -> bool:
    return "names" in request.args


def student_key(number: int) -> str:
    key: str | None = g.book.value("SELECT key FROM students WHERE number = ?", number)
    return abort(404, f"There is no student {number}.") if key is None else key


@routes.get("/")
def overview() -> str:
    grades = totals.grades(g.book)
    if not shows_names():
        grades.sort(key=lambda grade: grade.number)
    unmarked = Counter(name for grade in grades for name in grade.unmarked)
    answers = sum(not grade.result.not_graded for grade in grades)
    return _render("overview.html", grades=grades, unmarked=unmarked, answers=answers)


@routes.get("/questions/<question>")
def question(question: str) -> str:
    asked = rubric.marked_question(g.book, question)
    model_answer = cells.words_first(asked.model_answer)
    return _render(
        "question.html", question=asked, model_answer=model_answer, state=_state(question)
    )


@routes.get("/questions/<question>/state")
def state(question: str) -> dict[str, Any]:
    return _state(rubric.marked_question(g.book, question).name)


@routes.get("/questions/<question>/answers/<int:number>")
def answer(question: str, number: int) -> str:
    rubric.marked_question(g.book, question)
    sheet = _sheet(number)
    part = next(part for part in sheet.parts if part.question.name == question)
    return _render("answer.html", sheet=sheet, part=part)


@routes.get("/students/<int:number>")
def student(number: int) -> str:
    with g.book.reading():
        sheet = _sheet(number)
        revisions = overrides.revisions(g.book, sheet.grade.student)
        listed = version_list.of(g.book, sheet.grade)
        teammates = enrolment.teammates(g.book, sheet.grade.owner)
    return _render(
        "student.html",
        sheet=sheet,
        revisions=revisions,
        versions=listed,
        teammates=teammates,
        TOTAL=overrides.TOTAL,
    )


@routes.get("/students/<int:number>/figures/<question>/<int:index>")
def figure(number: int, question: str, index: int) -> Response:
    outputs = cells.answer_to(_sheet(number).result, question).outputs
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


def _sheet(number: int) -> Sheet:
    with g.book.reading():
        grade = totals.grade(g.book, student_key(number))
        result = results.whole(g.book, grade.owner.counted) or grade.result
    return Sheet(g.book.lab, grade, result, shows_names())


def _state(question: str) -> dict[str, Any]:
    alone = request.args.get("alone", type=int)
    with g.book.reading():
        found = {
            "groups": groups.of(marks.markings(g.book, question), alone),
            "rubric": rubric.items(g.book, question),
            "comments": rubric.comments(g.book, question),
        }
    return {**msgspec.to_builtins(found, str_keys=True), "problem": g.publisher.problem}


def _render(name: str, **values: object) -> str:
    page = templating.environment(_TEMPLATES).get_template(name)
    return page.render(
        lab=g.book.lab,
        request=request,
        url_for=url_for,
        shows_names=shows_names(),
        problem=g.publisher.problem,
        formatter=Formatter(),
        **values,
    )
