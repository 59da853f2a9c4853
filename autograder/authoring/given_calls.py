"""Check the two calls that a master must make itself: the grader's set-up and the hand-in."""

import re

from autograder.authoring.master import Master

_SET_UP = re.compile(r"""labkit\.Notebook\(\s*(?:["']([^"']*)["'])?""")


def check(master: Master, lab: str, notices: list[str]) -> None:
    if not master.rules.is_written_for_labkit:
        return
    code = [cell for cell in master.cells if cell.node.cell_type == "code"]
    set_ups = [(cell, found) for cell in code if (found := _SET_UP.search(cell.source))]
    wanted = f'`grader = labkit.Notebook("{lab}")`'
    if not set_ups:
        first = (code or master.cells)[0]
        raise first.error(f"No check could run. Add `import labkit` and {wanted} here.")
    for cell, found in set_ups:
        if found[1] and found[1] != lab:
            line = cell.source.count("\n", 0, found.start()) + 1
            problem = f"Students' work would say that it is for {found[1]}. Write {wanted}."
            notices.append(str(cell.error(problem, line)))
    if not any(".hand_in(" in cell.source for cell in code):
        advice = "End it with a cell that holds `grader.hand_in()`."
        notices.append(f"{master.shown_as} gives students no zip to hand in. {advice}")
