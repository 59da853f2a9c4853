"""Work out, from the released lab and the student's cells, what to run and when to judge."""
