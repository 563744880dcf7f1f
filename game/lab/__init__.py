"""The `ironcross-lab` command: the engine without a window."""

import os

# Before NumPy loads. The products here are small, and threads would only wait for one another.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
