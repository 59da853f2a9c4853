"""What every stage shares: a lab, its bundle, the records of a run, and the errors."""
