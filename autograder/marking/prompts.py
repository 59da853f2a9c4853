"""Find the part of a question's prompt that a person marks."""

from autograder.model.lab import Lab, Question


def split(lab: Lab, question: Question) -> tuple[str, str]:
    """The parts that are answered in code, and the rest from the first that is answered in words.

    A question that is not in such parts is all "the rest".
    """
    own = [cell for cell in lab.cells if cell.question == question.name]
    roles = [cell.role for cell in own]
    before = roles[: roles.index("written")] if "written" in roles else []
    if "answer" not in before:
        return "", question.prompt
    last_code = max(at for at, role in enumerate(before) if role == "answer")
    for cell in own[last_code : len(before)]:
        start = question.prompt.rfind(cell.source.strip()) if cell.role == "text" else -1
        if start > 0:
            return question.prompt[:start], question.prompt[start:]
    return "", question.prompt
