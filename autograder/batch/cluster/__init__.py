"""Grade on a Dask cluster. Each worker keeps a warm `Pool`, and work travels in the tasks."""
