import runpy
from pathlib import Path

oldest_macos = runpy.run_path(Path(__file__).parents[2] / "packaging" / "floors.py")["oldest_macos"]


def test_the_macos_bundle_needs_what_its_most_demanding_part_does():
    parts = ["macosx-10.9-universal2", "Tag: py3-none-any", "Tag: cp311-cp311-macosx_10_11_universal2"]
    assert oldest_macos(parts) == "10.11"
    assert oldest_macos([*parts, "Tag: x-macosx_10_12_x86_64\nTag: x-macosx_15_0_arm64"]) == "10.12"
    assert oldest_macos([*parts, "macosx-11-arm64", "Tag: cp311-cp311-macosx_14_0_arm64"]) == "14.0"
