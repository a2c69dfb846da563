# Needs only Python 3.11 or later, and for `lint`, `format` and `pocket` Node 20. The rest is
# installed here, at the locked versions.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
SYNC := $(BIN)/uv sync --quiet --locked --inexact --python $(BIN)/python

# Without cached bytecode, each process that a test starts would spend seconds compiling.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test install lint format versions pocket test-pocket

play: .venv/.play
	@$(BIN)/resistance serve --adapt

test: install
	@$(BIN)/python -m scripts.find_browser --install
	@$(BIN)/python -m scripts.find_services --install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist worksteal

install: .venv/.all

lint: install node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint src --check --lint
	npx biome ci --error-on-warnings
	npx tsc
	node scripts/check_browsers.mjs
	! git grep -nP '(*UTF)^.{121}' -- '*.js' '*.mjs' '*.ts' '*.css' '*.html'

format: install node_modules/.package-lock.json
	$(BIN)/ruff format .
	$(BIN)/djlint src --reformat --quiet --warn
	npx biome check --write

versions: install
	$(BIN)/python -m scripts.play_on_versions
	$(BIN)/python -m scripts.play_by_double_click

pocket: .venv/.play node_modules/.package-lock.json
	$(BIN)/python -m scripts.pocket

test-pocket: install pocket
	@$(BIN)/python -m scripts.find_browser --install
	$(BIN)/pytest tests/pocket -m built --numprocesses 2 --dist worksteal

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --silent --ignore-scripts

.venv/.uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Resistance needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@echo "Setting up .venv (first run only)..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	@touch $@

.venv/.play: .venv/.uv pyproject.toml uv.lock
	@$(SYNC) --no-dev
	@touch $@

.venv/.all: .venv/.uv pyproject.toml uv.lock
	@$(SYNC) --all-extras
	@touch $@ .venv/.play
