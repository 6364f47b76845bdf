name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  downloads:
    needs: test
    # The wheel runs on any Linux whose C library is no older than this one's.
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64 python3-venv
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup override set 1.95
      - run: make dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - run: mkdir site && cp dist/puzzles.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  page:
    needs: downloads
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
