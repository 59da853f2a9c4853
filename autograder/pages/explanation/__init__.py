"""Why a student has their grade, for `labkit explain` and the marking page. For staff only."""
