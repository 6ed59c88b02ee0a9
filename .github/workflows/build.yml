name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, python: "3.11" }
          - { system: windows-latest, python: "3.13" }
          - { system: macos-15, python: "3.12" }
          - { system: macos-15-intel, python: "3.12" }
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}

      - name: Run every check
        if: runner.os == 'Linux'
        # It runs as root, and git trusts only a checkout that belongs to its user.
        run: |
          sudo chown -R root: .
          sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" CI=true bash .ci/run

      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/run.py test
      - name: Install NSIS, which makes the installer
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Package
        if: runner.os != 'Linux'
        run: python packaging/run.py package
      - name: Check the executable and the wheels
        if: runner.os != 'Linux'
        run: >-
          python packaging/run.py test -n0
          tests/packaging/check_executable.py tests/packaging/check_installs.py
          tests/packaging/check_windows.py

      - name: Hand the checkout back
        if: always() && runner.os == 'Linux'
        run: sudo chown -R "$USER:" .
      - uses: actions/upload-artifact@v4
        with:
          name: blackjack-${{ runner.os }}-${{ runner.arch }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.deb
            dist/*-setup.exe
