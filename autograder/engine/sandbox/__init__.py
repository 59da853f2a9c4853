"""The student's process: its template, its limits and its sandbox. No test is loaded here."""
