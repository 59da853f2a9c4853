"""Run the tests against the student's process. No student code runs here."""
