import logging
import subprocess
import sys
import threading
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.records.error_log import LOG
from scenes.launch.errors import report_errors


@pytest.fixture
def message_box(monkeypatch):
    for owner, name in ((sys, "excepthook"), (threading, "excepthook")):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    monkeypatch.setattr(pygame.display, "message_box", mock.Mock())
    report_errors()
    return pygame.display.message_box


def test_errors_outside_the_loop_are_logged_too(message_box, data_folder):
    logging.error("caught", exc_info=KeyError())
    thread = threading.Thread(target=[].pop)
    thread.start()
    thread.join()
    assert all(f"{kind}Error" in (data_folder / LOG).read_text() for kind in ("Key", "Index"))
    message_box.assert_not_called()


@pytest.mark.parametrize("at_a_terminal", [True, False, None])
def test_the_last_error_is_shown_in_a_box_unless_a_terminal_shows_it(message_box, data_folder, at_a_terminal):
    stderr = None if at_a_terminal is None else mock.Mock(isatty=lambda: at_a_terminal)
    with mock.patch.object(sys, "stderr", stderr):
        sys.excepthook(ValueError, ValueError("no chips"), None)
    assert message_box.called != bool(at_a_terminal)
    told = (stderr.write.call_args_list[0] if at_a_terminal else message_box.call_args).args
    assert "no chips" in str(told)
    assert any(str(data_folder / LOG) in each for each in told)
    assert "ValueError: no chips" in (data_folder / LOG).read_text()


def test_a_library_that_will_not_load_is_reported():
    script = (
        "import sys, pygame\n"
        "pygame.display.message_box = lambda title, words, kind: print('Box:', words)\n"
        "sys.modules['msgspec'] = None\n"
        "from scenes.launch import main; main()"
    )
    root = Path(__file__).parents[3]
    ended = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert ended.returncode == 1
    assert "Box: Something went wrong: ModuleNotFoundError" in ended.stdout
