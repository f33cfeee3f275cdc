C_FILES := $(shell find include src tests examples -name '*.[ch]' -o -name '*.[ch]pp')
SCRIPTS := $(wildcard .ci/run scripts/*.sh proofs/*.sh proofs/*/*.sh tests/*/*.sh packaging/*sh)
TIDY     = clang-tidy --quiet $(1) -- -std=gnu11 -fopenmp $(COLUMNS) $(WARNINGS) -Ibuild/generated -Iinclude -idirafter build/faults $(2)

# The proved files are checked as the engine includes them, once on each back end.
TIDY_PLAIN := $(addprefix tidy/,$(UNPROVED) $(CLI) $(SUITE) $(FAULT_SOURCES) \
  $(wildcard tests/bench/*.c examples/*.c))
TIDY_ENGINE := $(BACKENDS:%=tidy-engine/%)
TIDY_PEERS := $(C_PEERS:%=tidy-peer/%)

.PHONY: lint $(TIDY_PLAIN) $(TIDY_ENGINE) $(TIDY_PEERS) tidy-numbers
lint: $(TIDY_ENGINE) $(TIDY_PEERS) $(TIDY_PLAIN) tidy-numbers build/ermcheck
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck $(SCRIPTS)
	@NODE_PATH=/usr/share/nodejs eslint --format unix $(wildcard src/*/*/*.js tests/*/*.js)
	@tsc --allowJs --checkJs --strict --noEmit --target es2020 scripts/node.d.ts $(wildcard src/*/*/*.js)
	@flake8 proofs tests examples
	@MYPYPATH=proofs mypy --strict --cache-dir build/mypy proofs/gate proofs/mutants \
	  $(wildcard examples/*.py tests/docs/commands.py tests/docs/walk_through.py) \
	  tests/faults/plant.py tests/faults/faults.py
	@echo 'Lint is clean.'

$(TIDY_PLAIN): tidy/%: build/generated/embedded.inc build/faults/faults.inc
	@$(call TIDY,$*)
$(TIDY_ENGINE): tidy-engine/%: build/generated/formulas.h
	@$(call TIDY,$(ENGINES:%=src/engine/%.c),$(call backend,$*))
$(TIDY_PEERS): tidy-peer/%: build/generated/formulas.h
	@$(call TIDY,src/engine/backend.c,$(call peer,$*,h))
tidy-numbers:
	@$(call TIDY,$(NUMBER_TESTS),$(call backend,$(firstword $(BACKENDS))))
