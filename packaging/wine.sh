#!/usr/bin/env bash
# Builds the Windows archive and installer on Linux, then plays them.
# Needs wine, wine64, nsis, micromamba and what check.py needs.
# Run it with the development environment active. It keeps Windows Python and the Wine prefix in FOLDER.
set -euo pipefail
folder=$(realpath -m "${1:?Usage: packaging/wine.sh FOLDER [build] [windows] [installer]}")
shift
(($#)) || set -- build windows installer
cd "$(dirname "$0")/.."
python="$folder/winpy"

[ -d "$python" ] || micromamba create --yes --quiet --prefix "$python" --platform win-64 -c conda-forge python=3.11

export WINEPREFIX="$folder/prefix" WINEDEBUG=-all IRONCROSS_OWN_PREFIX=1
export WINEDLLOVERRIDES='mscoree=;mshtml=;winedbg.exe=;winemenubuilder.exe=;ucrtbase=n,b'
# An error dialog would outlive this script. This ends the programs of our own prefix only.
trap 'wineserver --kill || true' EXIT
if [ ! -d "$WINEPREFIX" ]; then
    wine winecfg -v win10
    wineserver --wait
    # NumPy aborts on Wine's own C runtime.
    cp "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
fi

build() {
    uv export --quiet --locked --no-emit-project --group freeze --output-file "$folder/locked.txt"
    uv pip install --quiet --target "$python/Lib/site-packages" --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc --python-version 3.11 -r "$folder/locked.txt" pillow
    # Windows Python does not start under Wine unless its output is a pipe.
    WINEPATH="Z:$python;Z:$python/Library/bin" \
        wine "$python/python.exe" packaging/build.py --as-installed </dev/null 2>&1 | cat
    python packaging/installer.py
}

for step; do
    if [ "$step" = build ]; then build; else python packaging/check.py "$step"; fi
    wineserver --wait  # each check has a new screen, which a Wine that is still running would not find
done
