PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/installed
LABKIT := $(BIN)/labkit

LABS := $(notdir $(patsubst %/,%,$(wildcard solutions/*/)))
KIT := $(shell find labkit autograder data -type f -not -path '*/__pycache__/*')
LAB ?= 02-logistic-regression
SUBMISSIONS ?= build/$(LAB)/class
OUT ?= build/$(LAB)/results

.PHONY: all help student solutions verify mutants grade lab test bench pymc pins
.DELETE_ON_ERROR:
.SECONDEXPANSION:

# Two labs at a time, since each spends a while on one core.
all: $(INSTALLED) ## Build and verify every lab, and grade a simulated class for each
	@$(MAKE) --silent --jobs 2 $(LABS:%=build/%/done)
	@echo
	@echo "Student versions    labs/LAB/          (open them with 'make lab')"
	@echo "Bundles, solutions  build/LAB/"
	@echo "Simulated grades    build/LAB/results/ (grades.csv, report.html, feedback/)"
	@echo "where LAB is one of $(LABS)"

build/%/done: $(INSTALLED) $(KIT) $$(filter-out %.ipynb %/tests,$$(wildcard solutions/$$*/* solutions/$$*/files/* solutions/$$*/private/*))
	$(LABKIT) verify --build $*
	rm -rf build/$*/class build/$*/results
	$(LABKIT) simulate $* --out build/$*/class
	$(LABKIT) grade $* build/$*/class --out build/$*/results $(UNCONFINED_IF_NEED_BE)
	@touch $@

# Only for the simulated class, which is the course's own code.
UNCONFINED_IF_NEED_BE = $(shell $(BIN)/python -c \
	"from autograder.engine.sandbox import confine; print('--no-sandbox' if confine.why_no_sandbox() else '')")

help: ## List these targets
	@awk -F':.*## ' '/^[a-z]+:.*## / {printf "make %-10s %s\n", $$1, $$2}' Makefile

student: $(INSTALLED) ## Build the student versions, in labs/
	$(LABKIT) build

solutions: student ## Build the solution versions, in solutions/

verify: $(INSTALLED) ## Check every notebook, as CI does
	$(LABKIT) verify

mutants: $(INSTALLED) ## Verify, and try every mutant of every solution
	$(LABKIT) verify --mutants

grade: $(INSTALLED) $(SUBMISSIONS) ## Grade SUBMISSIONS=path for LAB=name into OUT=folder
	$(LABKIT) grade $(LAB) $(SUBMISSIONS) --out $(OUT)

build/%/class: | $(INSTALLED)
	$(LABKIT) simulate $* --out $@

lab: $(INSTALLED) ## Open JupyterLab on a copy of the labs, in my-labs/
	$(LABKIT) start

test: $(INSTALLED) ## Lint, types and tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder --max-worker-restart 0

bench: $(INSTALLED) ## Time labkit against Otter; BENCH=headline runs just the logistic lab
	$(BIN)/python -m compileall -q labkit autograder
	$(BIN)/python -m benchmarks $(BENCH)

# No pins here, since PyMC may hold numpy back.
pymc: $(INSTALLED) ## Check lab 5's PyMC appendix against its sampler, in an environment of its own
	test -d .venv-pymc || $(BIN)/uv venv --quiet --python $(BIN)/python .venv-pymc
	$(BIN)/uv pip install --quiet --python .venv-pymc/bin/python pymc "numba>=0.65" -e .
	.venv-pymc/bin/python solutions/05-uncertainty/check_pymc.py

pins: ## Pin any new dependency in constraints.txt
	$(BIN)/uv pip compile --quiet pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-annotate --no-header -o constraints.txt

# A Python that is newer than the pins should fail at once, and not compile scipy for an hour.
$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c "import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		'labkit needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12')"
	test -x $(BIN)/pip || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -c constraints.txt \
		--only-binary numpy --only-binary scipy -e ".[cluster,dev]"
	$(BIN)/python -m compileall -q labkit autograder
	@touch $@
