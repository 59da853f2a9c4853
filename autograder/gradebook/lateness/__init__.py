"""The late policy, and the options and sheets that set it."""
