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
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build may need a glibc as new as its builder's, so this is the oldest Ubuntu on offer.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        working-directory: packaging
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import project; print(project.VERSION, end="")')"

      - name: Run every check, build, and play the build
        if: runner.os == 'Linux'
        run: bash .ci/run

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

  release:
    if: github.ref_type == 'tag'
    needs: build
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
      - name: Attach the archives to the release
        working-directory: dist
        run: |
          sha256sum --check ./*.sha256
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./* --clobber
