from otter.test_files import test_case

OK_FORMAT = False

name = "q2"
hidden_cases = 2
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
