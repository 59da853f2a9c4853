"""Find the cells in which each question was answered, for the marker and for feedback."""

from autograder.engine.plan.align import Alignment, same_text
from autograder.engine.plan.code import study
from autograder.engine.plan.pieces import Piece
from autograder.engine.plan.prose import Prose, may_point_elsewhere
from autograder.engine.plan.wording import recorded_part
from autograder.model.lab import Lab, LabCell, Question
from autograder.model.record import Answer, Work


def locate(work: Work, lab: Lab, aligned: Alignment) -> list[Answer]:
    places = {question.name: _places(question, lab, aligned) for question in lab.questions}
    prose = Prose(lab, aligned)
    written = {cell.question for cell in lab.cells if cell.role == "written"}
    # One that is worth no points is no question of the lab's.
    written &= places.keys()
    # A text cell in a written question's own place is explained. Other words are not.
    explained = {at for name in written for at in places[name] if not aligned.pieces[at].is_code}
    answers = []
    for question in lab.questions:
        shown = places[question.name]
        pieces = [aligned.pieces[at] for at in shown]
        untouched = _is_as_released(question, lab, pieces)
        if untouched and question.manual_points:
            untouched = not any(map(prose.at, shown))
        if question.name in written:
            elsewhere = prose.naming(question.name)
            if untouched or may_point_elsewhere(pieces):
                elsewhere |= prose.everywhere - explained
            shown, untouched = shown | elsewhere, untouched and not elsewhere
        is_lost = not pieces or work.is_script
        whole = question.whole_notebook or (is_lost and question.manual_points > 0)
        cells = sorted({aligned.pieces[at].cell for at in shown})
        answers.append(Answer(question.name, cells, untouched=untouched and not whole, whole=whole))
    return answers


def _is_as_released(question: Question, lab: Lab, pieces: list[Piece]) -> bool:
    own = [cell for cell in lab.cells if cell.question == question.name and cell.role != "text"]
    blanks = {same_text(cell.source, cell.role == "answer") for cell in own}
    asks_for_code = any(cell.role == "answer" for cell in own)

    def is_from_1_0_0(piece: Piece) -> bool:
        # A coded answer may well be made of lines that the lab had.
        may_be_answer = piece.is_code and asks_for_code
        return not may_be_answer and recorded_part(piece.source, lab.name) == piece.source

    return bool(pieces) and all(
        same_text(piece.source, piece.is_code) in blanks or is_from_1_0_0(piece) for piece in pieces
    )


def _places(question: Question, lab: Lab, aligned: Alignment) -> set[int]:
    owners = {cell.id: cell.question for cell in lab.cells if cell.role in ("answer", "written")}
    places = set()
    for index, cell in enumerate(lab.cells):
        if cell.question == question.name and cell.role in ("answer", "written"):
            places |= {
                at
                for at in aligned.window(index)
                if owners.get(aligned.pieces[at].id, question.name) == question.name
            }
    for at, piece in enumerate(aligned.pieces):
        # An id may only add to what is shown: it decides no score.
        if owners.get(piece.id) == question.name or piece.code.binds.intersection(question.names):
            places.add(at)
    return places - set(aligned.copies)


def closing_call(cell: LabCell) -> str:
    """The given lines that end an answer cell by calling the answer, if it has any."""
    last = "".join(study(cell.source).statements[-1:]) if cell.role == "answer" else ""
    return last if last.startswith("if labkit.answered(") else ""


def lost_calls(lab: Lab, aligned: Alignment) -> dict[int, str]:
    """For a piece with a marked answer, the closing call to run after it, if the student does not.

    Without it a plot function would be defined but never drawn, and the marker would see nothing.
    """
    calls = {}
    for cell in lab.cells:
        call = closing_call(cell) if cell.question else ""
        if not call or not lab.question(cell.question).manual_points:
            continue
        names = study(call).reads.intersection(lab.question(cell.question).names)
        defining = [at for at, piece in enumerate(aligned.pieces) if piece.code.binds & names]
        if not defining:
            continue
        if not any(call in piece.code.statements for piece in aligned.pieces[defining[-1] :]):
            calls[defining[-1]] = call
    return calls
