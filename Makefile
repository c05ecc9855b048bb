# Everything happens in a virtual environment, which is made when it is first needed.
VENV ?= .venv
BIN := $(VENV)/bin
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11 python; do \
	$$python $(NEW_ENOUGH) 2>/dev/null && echo $$python && break; done)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test lint bench requirements

run: $(VENV)/.runtime
	@exec $(BIN)/werewolf start

test: $(VENV)/.dev
	$(BIN)/python -m pytest -n auto --dist worksteal $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.catalogs

bench: $(VENV)/.dev
	$(BIN)/python -m tests.bench $(ARGS)

# Pins what pyproject.toml asks for, on every platform. Needs uv; ARGS=--upgrade moves the pins.
PIN := uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make requirements"
requirements:
	$(PIN) $(ARGS) -o requirements.txt
	$(PIN) $(ARGS) -o requirements-dev.txt --extra dev -c requirements.txt

$(BIN)/pip:
	@$(or $(PYTHON),false) $(NEW_ENOUGH) 2>/dev/null || { \
		echo "Python 3.11 or newer is needed. Install it, or name it: make PYTHON=/path/to/python3" >&2; \
		exit 1; }
	@$(PYTHON) -m venv $(VENV) || { \
		echo "Could not make $(VENV). On Debian or Ubuntu, install python3-venv." >&2; exit 1; }

$(VENV)/.runtime: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing the bot and its libraries into $(VENV) ..."
	@$(INSTALL) -r requirements.txt
	@$(INSTALL) --no-deps -e .
	@touch $@

$(VENV)/.dev: requirements-dev.txt $(VENV)/.runtime
	@echo "Installing the test tools into $(VENV) ..."
	@$(INSTALL) -r requirements-dev.txt
	@touch $@
