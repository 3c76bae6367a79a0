name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GO_RELEASE: 1.26.x # The newest patch: the version in go.mod would be taken exactly.

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the samples' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_RELEASE }}
          check-latest: true
      - name: Run the unit tests
        run: |
          source scripts/needs.sh
          need_packages "${build_packages[@]}"
          go list ./... | grep -v /internal/e2e | xargs go test

  package:
    needs: test
    strategy:
      matrix:
        include:
          # A program needs the C library that it was built with. An old image outlives its runner.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows, runner: ubuntu-latest, container: "ubuntu:24.04" }
          - { system: web, runner: ubuntu-latest, container: "" }
          - { system: macos, runner: macos-latest, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - name: Give the image what a runner has
        if: matrix.container != ''
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_RELEASE }}
          check-latest: true
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep "^Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: build/packages/tower-of-hanoi*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum tower-of-hanoi* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes tower-of-hanoi* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
