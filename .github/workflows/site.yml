# Publishes the static site. In the repository's settings, set Pages' source to GitHub Actions.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v9.0.0
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: node
          create-args: --channel conda-forge nodejs=26
      - run: micromamba run --name node site/build public
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
