"""Benchmarks run NumPy on one thread, as the game and the lab do. Idle threads would spin, and be timed."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
