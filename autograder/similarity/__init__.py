"""Find works that share what few others do, and show the evidence to a person."""
