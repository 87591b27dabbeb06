PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
CPKIT := $(BIN)/cpkit
# P reaches the shell as a variable, so that it stays text. NAMES is split at spaces.
override P := $(value P)
export P
NAME := $(if $(P),"$$P")
NAMES := $$P

.PHONY: all test build new listen run add stress watch copy lint format bench wine help
MAKEFLAGS += --no-print-directory

all: $(READY) ## (or just make) regenerate the bundles and judge each on its cases
	@set -f; $(CPKIT) test $(NAMES)

test: all ## the same, then the pytest suite; with P="a b", only judge those
	$(if $(P),@:,$(BIN)/pytest -q -n auto)

build: $(READY) ## regenerate the bundles
	@set -f; $(CPKIT) build $(NAMES)

new: $(READY) ## P="a b": scaffold problems
	@set -f; $(CPKIT) new $(NAMES)

listen: $(READY) ## scaffold the problems that Competitive Companion sends
	@$(CPKIT) listen

run: $(READY) ## P=NAME: rebuild, and run on typed or piped input
	@$(CPKIT) run $(NAME)

add: $(READY) ## P=NAME: save typed or piped input as a case
	@$(CPKIT) add $(NAME)

stress: $(READY) ## P=NAME: look for an input on which it fails
	@$(CPKIT) stress $(NAME)

watch: $(READY) ## P=NAME: judge again on every save
	@set -f; $(CPKIT) test $(NAMES) --watch

copy: $(READY) ## P=NAME: rebuild, judge, and put the bundle on the clipboard
	@$(CPKIT) copy $(NAME)

lint: $(READY) ## black, ruff, mypy, and no stale bundle
	$(BIN)/black --check --quiet --diff .
	$(BIN)/ruff check --quiet .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 generator/cpkit/judge/supervisor/windows.py
	$(CPKIT) build --check

format: $(READY) ## black
	$(BIN)/black .

bench: $(READY) ## the benchmarks; B=tool runs only tests/bench/bench_tool.py
	@for script in tests/bench/bench_$(or $(B),*).py; do \
		PYTHONPATH=tests $(BIN)/python $$script || exit; done

wine: $(READY) ## judge under Wine, as on Windows (not part of CI)
	$(BIN)/python tests/wine.py

help: ## this list
	@awk -F':.*## ' '/^[a-z]+:.*## / {printf "make %-7s %s\n", $$1, $$2}' Makefile

# Not pyproject.toml: setting [tool.cpkit] mid-contest must not need the network.
$(READY): .ci/pins.txt
	@$(PYTHON) -c 'import sys; sys.exit("cpkit needs Python 3.11+: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	@echo "Setting up .venv (needs the network this once)"
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c .ci/pins.txt -e '.[dev]'
	@$(BIN)/python -m compileall -q generator/cpkit
	@touch $@
