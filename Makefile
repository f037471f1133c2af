PYTHON ?= python3
BIN := .venv/bin

.PHONY: browser demo lean test lint bench

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

demo: .venv/installed
	rm -rf runs/demo
	$(BIN)/prove examples/imo1964_1/problem.md --formal --model replay:examples/imo1964_1 --out runs/demo

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The workbench's tests need Chromium. Where it can't be installed this way, they are skipped.
browser:
	command -v chromium || command -v chromium-browser || test "$$(id -u)" != 0 || ! command -v apt-get \
		|| { apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium; }

lean: .venv/installed
	$(BIN)/prove setup --all

# On a bare machine each of the three spends minutes on one core or waiting for a download.
# Many tests start Python anew, and it keeps no bytecode itself under PYTHONDONTWRITEBYTECODE.
test:
	$(MAKE) --jobs=3 lean lint browser
	$(BIN)/python -m compileall -q pipeline
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# REPL=PATH adds the `repl` program of leanprover-community/repl, built with the same Lean.
bench: .venv/installed
	$(BIN)/python -m benchmarks.throughput $(if $(REPL),--repl $(REPL))
	$(BIN)/python -m benchmarks.speed
	$(BIN)/python -m benchmarks.load
