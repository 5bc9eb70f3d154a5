# `make run` needs only Python 3.11 or later and make. `make test` installs the rest, or says how.

PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# These need no browser, no compiled code and no process of their own.
FAST_TESTS := $(addprefix tests/,model engine narration records protocol rooms store/documents store/rooms \
	server/test_protocol.py server/test_secrecy.py server/test_views.py)

.PHONY: run play check test programs lint format pins clean

run: .venv/.product
	@$(BIN)/hbj serve $(ARGS)

play: .venv/.product
	@$(BIN)/hbj play $(ARGS)

check: lint lint-web test-web
	$(BIN)/pytest -q --numprocesses auto --maxprocesses 4 -m "not postgres" $(FAST_TESTS) $(ARGS)

# Many tests wait on a server or a browser, so three workers finish sooner even on two cores.
# They start many processes, which would each compile the source where Python saves no bytecode.
test:
	$(MAKE) --no-print-directory --jobs 3 browser lint lint-web test-web
	$(BIN)/python -m compileall -q src
	$(BIN)/pytest -q --numprocesses 3 --dist loadfile $(ARGS)

# Browsers, PostgreSQL, nginx and bubblewrap. The tests start their own servers.
programs: | $(BIN)/pip
	@$(BIN)/python -m devtools.programs

lint: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.tools format-web
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# Needs uv. Keeps the present versions unless ARGS=--upgrade.
pins:
	uv pip compile pyproject.toml --universal --python-version 3.11 --all-extras --group dev \
		--no-header --no-annotate --quiet --output-file requirements.txt $(ARGS)

clean:
	rm -rf .venv node_modules dist .hypothesis .import_linter_cache .mypy_cache .pytest_cache .ruff_cache

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later was not found. Install it, or name it: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing Hold'em Blackjack into .venv ..."
	@$(INSTALL) --constraint requirements.txt --editable .
	@touch $@

.venv/.tools: .venv/.product
	@echo "Installing the extras and the test tools ..."
	@$(INSTALL) --requirement requirements.txt
	@touch $@

include web.mk
