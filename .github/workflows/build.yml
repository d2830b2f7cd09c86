name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/steelyard_*.deb
          if-no-files-found: error

  # Neither of these has been run yet.
  desktop:
    name: ${{ matrix.preset }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {preset: windows, runner: windows-2022, package: exe}
          - {preset: macos, runner: macos-15, package: dmg}
    runs-on: ${{ matrix.runner }}
    env:
      VCPKG_ROOT: ${{ github.workspace }}/v
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/v-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      # The commit is the baseline of vcpkg.json. The folder's name is short, because Qt's paths come near Windows' limit.
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          ref: ef7dbf94b9198bc58f45951adcf1f041fcbc5ea0
          fetch-depth: 0
          path: v
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool ninja
      - id: libraries
        uses: actions/cache/restore@v4
        with:
          path: v-cache
          key: ${{ matrix.runner }}-${{ hashFiles('vcpkg.json', 'resources/packaging/triplets/*') }}
      - run: cmake --preset ${{ matrix.preset }} -DSTEELYARD_TESTS=ON -DVCPKG_MANIFEST_FEATURES=tests
      # At once, since Qt takes hours to build, and a later step may fail.
      - if: steps.libraries.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: v-cache
          key: ${{ steps.libraries.outputs.cache-primary-key }}
      - run: cmake --build build
      - run: cpack
        working-directory: build
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.preset }}
          path: build/steelyard-*.${{ matrix.package }}
          if-no-files-found: error
      - run: ctest --preset ${{ matrix.preset }} --parallel 3
