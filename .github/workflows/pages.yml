name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundled:
    name: All tests, on the site that is published
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: python run.py install
      - run: .venv/bin/pho-logic build --out site
      - run: python run.py test --full
        env:
          PHO_LOGIC_SITE: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Publishing does not wait for this job: the published site does not use the CDN.
  pygbag:
    name: Browser tests on Pygbag's public CDN
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python run.py test tests/browser
        env:
          PYGBAG_CDN: https://pygame-web.github.io/cdn/0.9.3/

  publish:
    if: github.ref == 'refs/heads/main'
    needs: bundled
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
