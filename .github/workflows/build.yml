name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu, since the Linux program needs the glibc it was built on.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import enigma_risk; print(enigma_risk.__version__, end="")')"
      - name: Test, build and check every way of installing
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python -m pip install -e '.[test]'
          python -m pytest -q
          python packaging/build.py
      - name: Check the Windows program
        if: runner.os == 'Windows'
        run: dist/enigma-risk/enigma-risk.exe --self-test
      - name: Check the macOS program
        if: runner.os == 'macOS'
        run: |
          "dist/enigma-risk/Enigma & Risk.app/Contents/MacOS/enigma-risk" --self-test
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/enigma-risk-*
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
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: Attach the downloads to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
