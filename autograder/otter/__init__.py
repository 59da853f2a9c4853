"""All that is particular to other people's Otter courses. `policy.py` says what applies when."""
