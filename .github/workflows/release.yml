# For a tag like v1.2.3: a tarball for each system and an image for each processor, on a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tarball:
    strategy:
      matrix:
        # The oldest Linux on offer, since a program runs only where the C library is as new as its builder's.
        include:
          - { runner: ubuntu-22.04, system: linux-x86_64 }
          - { runner: ubuntu-22.04-arm, system: linux-aarch64 }
          - { runner: macos-14, system: macos-aarch64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable
      - run: make package
      - run: mv dist/parlour.tar.gz "parlour-$GITHUB_REF_NAME-${{ matrix.system }}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: tarball-${{ matrix.system }}
          path: parlour-*.tar.gz

  image:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, processor: x86_64 }
          - { runner: ubuntu-24.04-arm, processor: aarch64 }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag parlour .
      - name: See that it serves
        run: |
          docker run --detach --name trial --publish 127.0.0.1:3000:3000 parlour
          curl --fail --retry 10 --retry-all-errors http://127.0.0.1:3000/healthz
          docker exec trial parlour check-health
      - run: docker save parlour | gzip >"parlour-$GITHUB_REF_NAME-image-${{ matrix.processor }}.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: image-${{ matrix.processor }}
          path: parlour-*.tar.gz

  release:
    needs: [tarball, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum parlour-*.tar.gz >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --notes "CHANGELOG.md says what is new." parlour-*.tar.gz SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
