"""Write a lab's test files from its checks.py, with expected values from the model solution.

`client` starts `main` in a process of its own, which runs the `lesson` cell by cell. After each
answer, `question` turns the declared cases into `drafts`, and makes a `recording` of what they see
with the solution and with each of the `variants`. `test_files` writes those values out.
"""
