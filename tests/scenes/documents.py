"""Import `documents` into a test module to keep its file overlays out of the real folders."""

from pathlib import Path

import platformdirs
import pytest


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    folder = tmp_path / "home" / "Documents"
    folder.mkdir(parents=True, exist_ok=True)
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: folder)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder.parent))
    assert Path.home() == folder.parent
    return folder
