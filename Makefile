# Pass pytest options in ARGS, as in: make audit ARGS="--profile medium"
PYTHON ?= python3
BIN = .venv/bin
# Most tests spend their time in Python, so two files at once on a thread each is quickest.
TESTS = -n 2 --dist loadfile --no-loadscope-reorder
ONE_THREAD = OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1

.PHONY: audit test test-oldest lint bench

audit: .venv/installed
	$(BIN)/pytest claims -n 4 $(ARGS)

test: .venv/installed
	$(ONE_THREAD) $(BIN)/pytest $(TESTS) $(ARGS)

# The tests that load models, on the transformers release that "Truth Directions" used.
test-oldest: .venv-oldest/installed
	$(ONE_THREAD) .venv-oldest/bin/pytest $(TESTS) \
		$(foreach part,activations steering generation loading memory lab,tests/test_$(part).py) $(ARGS)

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: .venv/installed
	$(BIN)/pytest benchmarks --ignore=benchmarks/test_error_rate.py \
		--benchmark-columns=min,max,rounds --benchmark-name=short -rs $(ARGS)

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

.venv-oldest/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv-oldest
	grep -vE '^(transformers|tokenizers|huggingface)' constraints.txt > .venv-oldest/constraints.txt
	.venv-oldest/bin/pip install --quiet --constraint .venv-oldest/constraints.txt transformers==4.57.6 --editable .
	touch $@
