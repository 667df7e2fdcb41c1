# Audits the small profile and gates it against reports/baseline.json. docs/gate.md explains the result.
name: audit

on:
  push:
    branches: [main]
    paths: &inputs
      - constraints.txt
      - pyproject.toml
      - reports/baseline.json
      - .github/workflows/audit.yml
  pull_request:
    paths: *inputs
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    name: transformers ${{ matrix.transformers }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        transformers: ["4.57.6", newest] # the release that "Truth Directions" used, and the latest supported one
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt

      - name: Install
        env:
          TRANSFORMERS: ${{ matrix.transformers == 'newest' && 'transformers' || format('transformers=={0}', matrix.transformers) }}
        run: |
          # The pinned torch, in its CPU build. Only transformers and the two libraries that it pins are set free.
          pip install --no-deps --index-url https://download.pytorch.org/whl/cpu --constraint constraints.txt torch
          grep -vE '^(transformers|tokenizers|huggingface)' constraints.txt > "$RUNNER_TEMP/constraints.txt"
          pip install --constraint "$RUNNER_TEMP/constraints.txt" "$TRANSFORMERS" --editable .
          pip freeze --exclude-editable > installed.txt

      - name: Cache the models
        uses: actions/cache@v4
        with:
          path: ~/.cache/huggingface/hub
          key: models-${{ hashFiles('harness/steeraudit/models/catalog.py') }}

      # The store's own keys cover weights, code and versions, so an old entry is never misread. It evicts
      # nothing, so there is no fallback key under which it could grow.
      - name: Cache the datasets and measurements
        uses: actions/cache@v4
        with:
          path: ~/.cache/steeraudit
          key: store-${{ hashFiles('installed.txt', 'harness/**/*.py', 'claims/**/*.yaml') }}

      - name: Audit and gate
        run: >-
          pytest claims -n 4 -q --profile small
          --baseline reports/baseline.json --junitxml reports/latest/junit.xml

      - name: Write the job summary
        if: ${{ !cancelled() }}
        run: |
          for report in reports/latest/drift.md reports/latest/summary.md; do
            if [[ -f $report ]]; then cat "$report"; echo; fi
          done >> "$GITHUB_STEP_SUMMARY"

      - name: Keep the reports and the JUnit XML
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: reports-transformers-${{ matrix.transformers }}
          path: reports/latest
