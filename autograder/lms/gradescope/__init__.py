"""What runs on Gradescope: the two scripts of an autograder.zip, and the grader they call."""
