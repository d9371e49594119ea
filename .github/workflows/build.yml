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
  linux:
    runs-on: ubuntu-latest
    # The program needs the glibc that it was built on, and a container outlasts an old runner.
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update -qq && apt-get install -y -qq ca-certificates git python3
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import enigma_risk; print(enigma_risk.__version__)')"
      - name: Test, build and check every way of installing
        run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/enigma-risk-*
          if-no-files-found: error

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel] # macos-latest is Apple silicon
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Test and build
        run: |
          python -m pip install -e '.[test]'
          python -m pytest -q
          python packaging/build.py
      - name: Check the portable program, then install, check and uninstall
        if: runner.os == 'Windows'
        env:
          MSYS_NO_PATHCONV: "1" # or bash would take /S for a path
        run: |
          dist/enigma-risk/enigma-risk.exe --self-test
          "$(ls dist/*-setup.exe)" /S
          installed="$(cygpath "$LOCALAPPDATA")/Programs/Enigma & Risk"
          "$installed/enigma-risk.exe" --self-test
          "$installed/uninstall.exe" /S
          # The uninstaller hands over to a copy of itself, and returns at once.
          for _ in {1..60}; do test -e "$installed" || break; sleep 1; done
          test ! -e "$installed"
      - name: Check the application
        if: runner.os == 'macOS'
        run: |
          "dist/enigma-risk/Enigma & Risk.app/Contents/MacOS/enigma-risk" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/enigma-risk-*
          if-no-files-found: error

  release:
    # A platform that fails uploads nothing, and does not hold back the others' downloads.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.linux.result == 'success' }}
    needs: [linux, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
