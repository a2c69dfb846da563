# Needs only Python 3.11 or later. Everything else goes into .venv, at the locked versions.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
SYNC := $(BIN)/uv sync --quiet --locked --inexact --python $(BIN)/python

# Without cached bytecode, each process that a test starts would spend seconds compiling.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test install lint versions

play: .venv/.play
	@$(BIN)/resistance serve

test: install
	@$(BIN)/python -m scripts.find_browser --install
	@$(BIN)/python -m scripts.find_services --install
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist worksteal

install: .venv/.all

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

versions: install
	$(BIN)/python -m scripts.play_on_versions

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
