"""The benchmark: `make bench`."""

import os

# Every side gets one thread. Libraries read these when they load.
for _library in ("OMP", "OPENBLAS", "MKL", "RAYON"):
    os.environ[f"{_library}_NUM_THREADS"] = "1"
os.environ["POLARS_MAX_THREADS"] = "1"
