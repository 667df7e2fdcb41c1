# Pass pytest options in ARGS, as in: make audit ARGS="--profile medium"
PYTHON ?= python3
BIN = .venv/bin

.PHONY: audit test test-oldest lint bench

audit: .venv/installed
	$(BIN)/pytest claims -n 4 $(ARGS)

test: .venv/installed
	$(BIN)/pytest $(ARGS)

# The tests that load models, on the transformers release that "Truth Directions" used.
test-oldest: .venv-oldest/installed
	.venv-oldest/bin/pytest tests/test_activations.py tests/test_steering.py tests/test_lab.py tests/test_measured_audit.py $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: .venv/installed
	$(BIN)/pytest benchmarks --benchmark-columns=min,max,rounds -rs $(ARGS)

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

.venv-oldest/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-oldest
	grep -vE '^(transformers|tokenizers|huggingface)' constraints.txt > .venv-oldest/constraints.txt
	.venv-oldest/bin/pip install --quiet --constraint .venv-oldest/constraints.txt transformers==4.57.6 --editable .
	touch $@
