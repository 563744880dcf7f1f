name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  newest-python:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
          check-latest: true
      - run: bash .ci/system-packages
      - run: python -m pip install -e ".[dev]" && python -m pytest -n auto

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build may need a glibc as new as its builder's. The container keeps that the same as runners
          # move on. It brings its own Python, since that of setup-python needs the runner's glibc.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        working-directory: packaging
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import project; print(project.VERSION, end="")')"

      - name: Run every check, build, and play the build
        if: runner.os == 'Linux'
        run: |
          git config --global --add safe.directory '*'
          bash .ci/run
          grep -E 'needs glibc 2\.([12][0-9]|3[0-5]) ' build/linux/iron-cross-poker-*/README.txt

      - name: Test, build, and run the built lab
        if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -n auto
          python packaging/build.py
          lab=$(find build/*/iron-cross-poker-* -type f \( -name ironcross-lab -o -name ironcross-lab.exe \))
          "$lab" casino analyze
          "$lab" arena expert caller --hands 4002 --jobs 2

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/
          if-no-files-found: error

  # On Linux, whose NSIS can make a 64-bit installer. The next job tries it on Windows.
  installer:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: Windows
          path: dist
      - run: |
          sudo apt-get update && sudo apt-get install --yes nsis
          python -m pip install pillow pygame-ce
          python packaging/installer.py
      - uses: actions/upload-artifact@v4
        with:
          name: Windows installer
          path: dist/*-setup.exe*
          if-no-files-found: error

  try-installer:
    needs: installer
    runs-on: windows-latest
    timeout-minutes: 15
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: Windows installer
      - name: Install, run the lab, and uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Iron Cross Poker"
          Start-Process (Get-Item *-setup.exe) /S -Wait
          & "$folder\ironcross-lab.exe" casino analyze
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path $folder) { throw "The uninstaller left $folder" }

  release:
    if: github.ref_type == 'tag'
    needs: [build, newest-python, try-installer]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads to the release
        working-directory: dist
        run: |
          sha256sum --check ./*.sha256
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./* --clobber
