"""`labkit start`: give a student a folder of labs to work in, and open it."""
