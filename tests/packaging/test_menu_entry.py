import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="Desktop entries are for Linux.")
def test_the_menu_entry_points_into_a_folder_with_an_awkward_name(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "packaging" / "linux", tmp_path / 'été "$5" 100%')
    environment = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True, capture_output=True)
    lines = (tmp_path / "applications" / "ironcross.desktop").read_text("utf-8").splitlines()
    assert lines[0] == "[Desktop Entry]"
    assert [line for line in lines if line.startswith(("Exec=", "Icon="))] == [
        rf'Exec="{tmp_path}/été \\"\\$5\\" 100%%/ironcross" %f',
        f"Icon={folder}/ironcross.png",
    ]
