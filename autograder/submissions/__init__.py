"""From what an LMS or a student hands over to the work to grade."""
