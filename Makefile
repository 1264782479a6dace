PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
TYPESCRIPT := npx --yes --package typescript@5.9.3
IS_RECENT := import sys; sys.version_info >= (3, 11) or sys.exit('fogline needs Python 3.11 or later, not ' + sys.version.split()[0] + '. Name one, as in: make run PYTHON=python3.13')
PRETTIER := npx --yes prettier@3.10.3

# Installing skips bytecode, so that only what is used gets compiled, on first use. That must be kept.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site test test-compiled check format

run: .venv/ready-to-run
	@$(BIN)/python scripts/compiled.py --when-ready -m fogline serve $(ARGS)

site: .venv/ready-to-run
	@$(BIN)/fogline site $(or $(DIR),site)

test: .venv/ready-to-test
	$(BIN)/python -m pytest -n auto --dist worksteal -m "not slow" $(ARGS)

# The games once more as mypyc builds them, with more sampled games, and the slow tests.
test-compiled: .venv/ready-to-test
	$(BIN)/python scripts/compiled.py -m pytest -n auto --dist worksteal -m "slow or compiled" \
		--sampled-games 4 --sampled-games duel=24 --battles 6 $(ARGS)

check: .venv/ready-to-test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python scripts/page_types.py --check
	$(TYPESCRIPT) tsc --project .
	$(PRETTIER) --check src/fogline/server/static

format: .venv/ready-to-test
	$(BIN)/ruff format
	$(BIN)/python scripts/page_types.py
	$(PRETTIER) --log-level warn --write src/fogline/server/static

.venv/ready-to-run: pyproject.toml constraints.txt
	@$(BIN)/python -c "$(IS_RECENT)" 2>/dev/null || { $(PYTHON) -c "$(IS_RECENT)" && $(PYTHON) -m venv --clear .venv; }
	@echo "Installing what fogline needs into .venv ..."
	@$(INSTALL) --no-compile --editable .
	@touch $@

.venv/ready-to-test: .venv/ready-to-run
	$(INSTALL) --no-compile --editable ".[all,test,check]"
	@touch $@
