PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
TRADERS := tests/games/silk_road/test_traders.py tests/games/silk_road/test_expert.py
QUICK := tests/games tests/cogs/test_marco_polo.py -m "not slow" $(addprefix --ignore=,$(TRADERS))

.PHONY: preview run test quick lint

preview: $(VENV)/.preview
	$(BIN)/caravan preview $(ARGS)

run: $(VENV)/.preview
	$(BIN)/caravan run

test: $(VENV)/.dev
	$(BIN)/pytest -n auto $(ARGS)

# The rules of every game, and one game through the cogs. Not the traders, or the longest sweeps.
quick: $(VENV)/.dev
	$(BIN)/pytest -n auto $(QUICK) $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Caravanserai needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.preview $(VENV)/.dev: $(VENV)/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[$*]'
	@touch $@
