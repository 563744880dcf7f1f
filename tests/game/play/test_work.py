import multiprocessing
import os

from game.play import work


def die_once(marker):
    if not marker.exists():
        marker.touch()
        os._exit(9)
    return os.getpid()


def die_in_any_worker(items):
    if multiprocessing.parent_process():
        os._exit(9)
    items.append("done")
    return items


def test_work_that_a_dead_worker_had_is_done_again(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(work, "_TRIES", 2)
    with work.Worker() as worker:
        lost, queued = worker.submit(die_once, tmp_path / "died"), worker.submit(os.getpid)
        assert lost.result() == queued.result() != os.getpid()
        assert isinstance(worker.submit(int, "x").exception(), ValueError)
        assert not caplog.records
        assert (worker.submit(die_in_any_worker, items := []).result(), items) == (["done"], [])
        assert "a thread steps in" in caplog.text
