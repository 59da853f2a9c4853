"""Ask the model solution: run it in a process of its own, and write the tests from it."""
