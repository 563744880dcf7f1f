import importlib
from pathlib import Path

import pytest


@pytest.fixture
def licenses(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    return importlib.import_module("licenses")


@pytest.mark.parametrize(
    ("library", "notice"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "native/sdl2.txt"),
        ("SDL2_ttf.dll", "native/sdl2_ttf.txt"),
        ("libopusfile.0.dylib", "native/opusfile.txt"),
        ("libz.1.3.1.zlib-ng.dylib", "native/zlib.txt"),
        ("libscipy_openblas64_-32a4b2a6.so", "numpy"),
        ("libmpdec.so.4", "native/mpdecimal.txt"),
        ("Python", "python"),
    ],
)
def test_a_library_is_matched_to_its_notice_on_every_system(licenses, library, notice):
    assert licenses.notice_for(library) == notice


def test_a_library_with_no_notice_stops_the_build(licenses, tmp_path):
    with pytest.raises(SystemExit, match=r"No license is known for libzstd\.so\.1"):
        licenses.gather_licenses([("libzstd.so.1", "", "BINARY")], tmp_path / "licenses")


def test_licenses_follow_what_is_bundled(licenses, tmp_path):
    bundled = [("rich.table", "", "PYMODULE"), ("font_source_sans_pro/files/x.ttf", "", "DATA")]
    licenses.gather_licenses(bundled, tmp_path)
    folders = {path.name for path in tmp_path.iterdir() if path.is_dir()}
    assert folders == {"font-source-sans-pro", "native", "pyinstaller", "python", "rich"}
    [font_license] = (tmp_path / "font-source-sans-pro").iterdir()
    assert "SIL OPEN FONT LICENSE" in font_license.read_text("utf-8")
