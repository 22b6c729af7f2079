# The first Python on the PATH that is new enough. Override it with `make PYTHON=/path/to/python`.
PYTHON ?= $(shell for name in python3 python3.15 python3.14 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 14))' 2>/dev/null && echo $$name && break; done)
UV := .tools/bin/uv
RUN := $(UV) run --quiet --frozen --python $(PYTHON)

.PHONY: try run test lint docs bench kills

try: $(UV)
	@$(RUN) --no-dev newearth try

run: $(UV)
	@$(RUN) --no-dev newearth

test: $(UV)
	$(RUN) pytest -q

lint: $(UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) --group bench mypy
	$(RUN) lint-imports

docs: $(UV)
	$(RUN) python -m tests.manual

bench: $(UV)
	@$(RUN) --group bench python -m benchmarks $(ONLY)

kills: $(UV)
	KILLS=200 $(RUN) pytest -q tests/faults/test_kills.py

$(UV):
	@test -n "$(PYTHON)" || { echo "Python 3.14 or later is needed. Install it, or run: make PYTHON=/path/to/python" >&2; exit 1; }
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
