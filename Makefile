PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet -c constraints.txt
# The lessons' models are small: more threads only get in each other's way.
ONE_THREAD := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1

.PHONY: lab test notebooks lint slides site cheat-sheet test-browser bench

lab: .venv/.dev
	$(BIN)/tutorial-metrics lab $(if $(EDITION),--lang $(EDITION)) $(ARGS)

test: .venv/.dev
	$(ONE_THREAD) $(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile $(ARGS)

notebooks: .venv/.dev
	$(BIN)/python -m tools.notebooks $(if $(EDITION),--lang $(EDITION)) $(LESSON)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

slides site: .venv/.dev node_modules/.installed
	$(BIN)/python -m tools.$@

cheat-sheet: .venv/.dev
	$(BIN)/python -m tools.cheat_sheet --lang en
	$(BIN)/python -m tools.cheat_sheet --lang zh

test-browser: .venv/.browser site
	$(BIN)/pytest -q -n 2 -o addopts=--import-mode=importlib tests/browser $(ARGS)

bench: .venv/.bench
	$(BIN)/python -m benchmarks.run $(ARGS)

node_modules/.installed: package.json
	npm install --no-package-lock --ignore-scripts --no-audit --no-fund --loglevel=error
	touch $@

.venv/.browser .venv/.bench: .venv/.%: .venv/.dev
	$(INSTALL) -e ".[$*]"
	touch $@

.venv/.dev: pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(INSTALL) -e ".[dev]"
	touch $@
