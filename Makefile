PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet -c constraints.txt
# The lessons' models are small: more threads only get in each other's way.
ONE_THREAD := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1

.PHONY: lab test notebooks lint

lab: .venv/.dev
	$(BIN)/tutorial-metrics lab $(ARGS)

test: .venv/.dev
	$(ONE_THREAD) $(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile $(ARGS)

notebooks: .venv/.dev
	$(BIN)/python -m tools.notebooks $(LESSON)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/.dev: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) -e ".[dev]"
	touch $@
