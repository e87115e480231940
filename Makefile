PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test check

demo: .venv/.core
	$(BIN)/qualikit score corpora/demo --out reports/demo

test: .venv/.dev chromium
	$(BIN)/qualikit doctor --install
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadgroup

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.core: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.core

# The report's tests drive the system's Chromium.
.PHONY: chromium
chromium:
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null \
	  || { as_root=$$([ "$$(id -u)" = 0 ] || echo sudo); $$as_root apt-get update -qq \
	       && $$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes chromium; }
