"""Find the names whose values a statement may alter without assigning to the name itself."""

import ast


def changed_in_place(code: ast.AST) -> set[str]:
    """As `rows[0] = 1`, `del table["x"]` and `table.dropna(inplace=True)` do."""
    targets: list[ast.expr] = []
    for node in ast.walk(code):
        match node:
            case ast.Subscript(ctx=use) | ast.Attribute(ctx=use) if not isinstance(use, ast.Load):
                targets.append(node)
            case ast.Call() if any(keyword.arg == "inplace" for keyword in node.keywords):
                targets.append(node.func)
    return _first_names(targets)


def altered(code: ast.AST) -> set[str]:
    """Those, and any whose method is called with the result unused, as in `rows.append(1)`."""
    methods: list[ast.expr] = []
    for node in ast.walk(code):
        match node:
            case ast.Expr(value=ast.Call(func=ast.Attribute() as method)):
                methods.append(method)
    return changed_in_place(code) | _first_names(methods)


def _first_names(targets: list[ast.expr]) -> set[str]:
    """`table`, for `table.loc[0].name`."""
    names = set()
    for target in targets:
        while isinstance(target, ast.Subscript | ast.Attribute):
            target = target.value
        if isinstance(target, ast.Name):
            names.add(target.id)
    return names
