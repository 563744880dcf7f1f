"""A worker that answers only when told to. Work and answers are pickled, as for a real process."""

import pickle
from concurrent.futures import Executor, Future
from functools import partial


class SlowWorker(Executor):
    def __init__(self):
        self.jobs = []

    def submit(self, work, *arguments, **options):
        self.jobs.append((future := Future(), pickle.dumps(partial(work, *arguments, **options))))
        return future

    def finish(self):
        future, work = self.jobs.pop(0)
        future.set_result(pickle.loads(pickle.dumps(pickle.loads(work)())))
