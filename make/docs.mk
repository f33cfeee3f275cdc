# The docs are tested: docs/commands.md and docs/adding.md say how.
DOCS_PYTHON := PYTHONPATH=proofs python3 -B
WALK        := build/walk-through

.PHONY: test-docs walk-through
test-docs: build/ermcheck
	@$(DOCS_PYTHON) tests/docs/test_commands.py
	@$(DOCS_PYTHON) tests/docs/commands.py --at-least 20 README.md docs/*.md

# Hoeffding's inequality is added to a copy, from the page itself.
walk-through:
	@$(DOCS_PYTHON) tests/docs/walk_through.py $(WALK)
	@cd $(WALK) && $(DOCS_PYTHON) -m mutants hoeffding
	@$(MAKE) -s -C $(WALK) -f make/build.mk build/ermcheck build/release/tests/run >/dev/null
	@cd $(WALK) && build/release/tests/run --filter 'hoeffding/*' --tap=build/tap && \
	  grep '^ok' build/tap | grep -qv SKIP
	@cd $(WALK) && $(DOCS_PYTHON) tests/docs/commands.py --marked-too --at-least 4 docs/adding.md
	@rm -rf $(WALK)
