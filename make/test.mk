# The suite runs under the sanitizers, and again on the optimised library that the tool ships.
# The tests of the number interface run optimised, under gcc and under clang.
SEED   ?= 1
FILTER ?= *

NUMBER_TESTS := $(wildcard tests/num/*.c)
SUITE        := $(filter-out $(NUMBER_TESTS) $(FAULT_SOURCES) tests/bench/%,$(wildcard tests/*/*.c))
COMPILERS    := gcc clang
TEST_PROGRAMS := $(COMPILERS:%=build/numbers/%/tests) build/release/tests/run build/faults/tests \
  build/sanitized/tests/run

define suite
build/$(1)/tests/run: $(SUITE:%.c=build/$(1)/%.o) build/$(1)/libermcheck.a
	@$$(CC) $$(FLAGS_$(1)) $$^ -lcriterion $$(LIBS) -o $$@
endef
$(foreach name,release sanitized,$(eval $(call suite,$(name))))

define number_tests
build/numbers/$(1)/$(2)/%.o: tests/num/%.c make/build.mk
	$$(call compile,$(1) $$(COMMON) -fno-openmp -O2 $$(call backend,$(2)))
build/numbers/$(1)/tests: $(NUMBER_TESTS:tests/num/%.c=build/numbers/$(1)/$(2)/%.o)
endef
$(foreach cc,$(COMPILERS),$(foreach name,$(BACKENDS),$(eval $(call number_tests,$(cc),$(name)))))

$(COMPILERS:%=build/numbers/%/tests): build/numbers/%/tests:
	@$* $^ -lcriterion -lmpfr -lgmp -lm -o $@

# Without abort_on_error a leak fails no Criterion test. A filter that matches nothing passes, so
# the last line looks for a test that ran.
.PHONY: test
test: $(TEST_PROGRAMS) build/ermcheck
	@for program in $(TEST_PROGRAMS); do \
	  echo "== $$program"; \
	  ERMCHECK_SEED=$(SEED) ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=print_stacktrace=1 \
	    $$program --filter '$(FILTER)' --tap=$$program.tap || \
	    { echo "FAILED. Replay: make test SEED=$(SEED) FILTER='$(FILTER)'"; exit 1; }; \
	done
	@cat $(TEST_PROGRAMS:%=%.tap) | grep '^ok' | grep -qv SKIP || { echo 'No test ran.'; exit 1; }
