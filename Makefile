# Needs Python 3.11+, Node 20+ and make. Each target installs what it needs, into .venv/ and node_modules/.
PYTHON ?= python3
BIN := .venv/bin
BIOME := node_modules/.bin/biome

.PHONY: serve build test quick browser lint format packages monkey test-browsers bench pictures wheel lock

serve: build
	@$(BIN)/python -m engine serve $(if $(PORT),--port $(PORT))

build: .venv/site packages
	@$(BIN)/python -m tools.build

# Installing a browser is mostly waiting, so the build and the checks run beside it.
# The tests are handed out one at a time: the browser's come first, and the short ones even out the end.
test: .venv/dev .venv/site
	@$(MAKE) --no-print-directory -j 2 browser build lint
	PARLOR_SITE=dist $(BIN)/pytest -n 2 --maxschedchunk 1

quick: lint
	$(BIN)/pytest -n 2 --dist worksteal -m "not slow"

browser: .venv/dev
	$(BIN)/python -m tools.browsers

lint: .venv/dev packages
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIOME) ci --error-on-warnings

format: .venv/dev packages
	$(BIN)/ruff format
	$(BIOME) check --write

# A target of its own, so that a build and a lint that run side by side don't both install.
packages: | $(BIN)/pip
	@$(BIN)/python -m tools.packages

monkey: .venv/dev
	PARLOR_MONKEY_ROUNDS=$(or $(ROUNDS),10) $(BIN)/pytest -n 2 tests/ui/test_monkey.py

test-browsers: .venv/dev build
	PARLOR_SITE=dist $(BIN)/pytest -vs tests/browsers

bench: browser build
	$(BIN)/python -m tools.bench $(ONLY)

# Takes the manual's pictures. The site shows some of them in the teacher's guide, from its next build on.
pictures: browser build
	$(BIN)/python -m tools.screenshots $(ONLY)

wheel: .venv/dev
	$(BIN)/python -m hatchling build --target wheel --directory wheels

# Pins the dependency groups of pyproject.toml. It needs uv.
lock:
	for group in site dev; do \
	  uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
	    --group $$group --output-file requirements/$$group.txt; \
	done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Parlor needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/site .venv/dev: .venv/%: requirements/%.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement $<
	@touch $@
