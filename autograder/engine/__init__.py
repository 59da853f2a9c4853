"""Grade one submission: plan what runs, run it in a sandbox, and judge it from outside."""
