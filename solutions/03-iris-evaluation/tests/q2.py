from otter.test_files import test_case

OK_FORMAT = False

name = "q2"
points = 10

@test_case(points=3, hidden=False)
def test_reads_every_line(load_data):
    from labkit import expect

    what = 'load_data("iris.data")'
    table = expect.frame(load_data("iris.data"), what)
    hint = "Keep every line, even one that repeats another."
    if table.iloc[:1, :1].to_numpy().tolist() == [[4.9]]:
        hint = "The file has no header, so its first line is a flower too."
    expect.equal(len(table), 150, f"The length of {what}", hint=hint)
    table = table.drop(columns="target", errors="ignore")
    hint = "Keep the four measurements, then the species. The index is not a column."
    expect.equal(table.shape[1], 5, f"The number of columns in {what}", hint=hint)
    *measurements, species = table.iloc[0]
    hint = "Keep the file's order, and read the measurements as numbers."
    is_text = any(isinstance(value, str) for value in measurements)
    expect.that(not is_text, f"The first row starts with {measurements}.", hint)
    expect.close(measurements, [5.1, 3.5, 1.4, 0.2], "The first row", hint=hint)
    reason = f"The first flower is a setosa, but its species is {expect.show(species)}."
    expect.that("setosa" in str(species).lower(), reason, "Keep the name of each species.")


@test_case(points=2, hidden=False)
def test_target_is_zero_or_one(load_data, iris):
    import pandas as pd

    from labkit import expect

    table = expect.frame(load_data("iris.data"), "load_data(filepath)")
    if isinstance(iris, pd.DataFrame) or "target" not in table:
        table = expect.frame(iris, "iris", ["target"])
    target = expect.array(table["target"], "The target column")
    mistakes = {"No flower matched. See how the file spells the species.": [0]}
    hint = "Every target is 1 or 0."
    expect.equal(
        sorted(set(target.tolist())), [0, 1], "The set of targets", mistakes=mistakes, hint=hint
    )


@test_case(points=3, hidden=True)
def test_target_marks_setosa(load_data, iris):
    import numpy as np
    import pandas as pd

    from labkit import expect

    table = expect.frame(load_data("iris.data"), "load_data(filepath)")
    if isinstance(iris, pd.DataFrame) or "target" not in table:
        table = expect.frame(iris, "iris", ["target"])
    mistakes = {"The labels are the wrong way round: setosa is 1.": np.repeat([0, 1, 1], 50)}
    hint = "The target is 1 for each setosa, and for no other flower."
    expect.close(table["target"], np.repeat([1, 0, 0], 50), "target", mistakes=mistakes, hint=hint)


@test_case(points=2, hidden=True)
def test_reads_another_file(load_data, pathlib):
    from labkit import expect

    rows = [
        [6.15, 2.85, 4.75, 1.25, "Iris-versicolor"],
        [5.05, 3.45, 1.55, 0.25, "Iris-setosa"],
        [7.25, 3.05, 6.15, 2.35, "Iris-virginica"],
        [5.05, 3.45, 1.55, 0.25, "Iris-setosa"],
    ] * 40
    # The notebook's own pathlib writes the file where the student's code can read it.
    file = pathlib.Path("other-flowers.data")
    file.write_text("".join(",".join(map(str, row)) + "\n" for row in rows))
    try:
        table = expect.frame(load_data("other-flowers.data"), "load_data(filepath)")
    finally:
        file.unlink()
    hint = "Read the file that filepath names, and keep all of its lines, in order."
    expect.equal(len(table), len(rows), "The number of rows", hint=hint)
    fields = table.drop(columns="target", errors="ignore")
    expect.close(fields.iloc[:, :4], [row[:4] for row in rows], "The measurements", hint=hint)
    # A student may tidy "Iris-setosa" into "setosa".
    for found, row in zip(fields.iloc[:, -1], rows, strict=True):
        expect.that(row[4].removeprefix("Iris-") in str(found).lower(), "A species differs.", hint)
    if "target" in table:
        hint = "The target is 1 for each setosa, wherever in the file it is."
        expect.close(table["target"], [0, 1, 0, 1] * 40, "target", hint=hint)
