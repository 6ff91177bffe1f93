"""Many documents over local processes or a Dask cluster."""
