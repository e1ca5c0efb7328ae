PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo install install-dev fhirclient test test-postgres prove suites frameworks benchmark lint format reference smoke wheel-check image-check clean

# The families that the example agent has rules for.
DEMO := find-patient latest-lab record-vital referral replace-potassium stop-medication

demo: install
	$(BIN)/fhir-sandbox run $(DEMO:%=ehr/%) --agent-cmd "$(BIN)/python examples/rule_agent.py"

install: $(VENV)/.installed

install-dev: $(VENV)/.installed-dev

# SMART's JavaScript client, for examples/smart_app.html and its test. Its browser build needs no other package.
FHIRCLIENT := 2.6.3

fhirclient: node_modules/fhirclient/.version-$(FHIRCLIENT)

node_modules/fhirclient/.version-$(FHIRCLIENT):
	rm -rf $(@D) && mkdir -p $(@D)
	cd $(@D) && npm pack --silent --ignore-scripts fhirclient@$(FHIRCLIENT)
	cd $(@D) && tar -xzf fhirclient-$(FHIRCLIENT).tgz --strip-components 1 package/build/fhir-client.js
	@touch $@

# The formatter of the pages' JavaScript and CSS. Its settings are in .prettierrc.
PRETTIER := npx --yes prettier@3.10.3 --log-level warn "fhir_sandbox/**/*.{js,css}"

ON_POSTGRES := tests/fhir/store tests/fhir/rest tests/fhir/search tests/sandbox tests/test_cases.py

test: $(VENV)/.installed-dev
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# It starts a PostgreSQL of its own, from initdb.
test-postgres: $(VENV)/.installed-dev
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal --postgres -m "" $(ON_POSTGRES)

prove: $(VENV)/.installed-dev
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --maxschedchunk 1 -m whole

# Every task of each suite. ARGS takes a sample, as in SUITES=imaging ARGS="--limit 5".
SUITES ?= ehr shift patient clinic analysis imaging

suites: $(VENV)/.installed-dev
	$(BIN)/fhir-sandbox tasks check $(SUITES) $(ARGS)

# Each folder of tests/frameworks has an environment of its own, since their requirements conflict.
FRAMEWORKS := $(notdir $(patsubst %/requirements.txt,%,$(wildcard tests/frameworks/*/requirements.txt)))

frameworks: $(FRAMEWORKS:%=test-%)

test-%: tests/frameworks/%/requirements.txt
	sh scripts/test_framework.sh $* $(PYTHON)

# ARGS names parts and options, as in ARGS="episode --quick".
benchmark: install-dev
	$(BIN)/python -m benchmarks $(ARGS)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(PRETTIER) --check

format: $(VENV)/.installed-dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(PRETTIER) --write

# The generated pages of docs/reference, and docs/task.schema.json.
reference: install
	$(BIN)/python -m scripts.generate_reference

# On the oldest supported Python, and the newest that is to be had.
smoke:
	$(PYTHON) scripts/smoke.py

wheel-check: $(VENV)/.installed-dev
	sh scripts/check_wheel.sh $(BIN)/python

# BUILDER is docker or buildah. By default it is docker where there is an engine.
image-check: install
	$(BIN)/python scripts/check_image.py $(BUILDER)

clean:
	rm -rf $(VENV) dist node_modules

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable ".[dev]"
	@touch $@ $(VENV)/.installed
