# The library and the tool, in two flavours: build/release and build/sanitized.
ifeq ($(origin CC),default)
CC := gcc
endif
WARNINGS := -Wall -Wextra -Wconversion -Werror
# Columns of doubles pass between our own functions only, and give the same on every processor.
COLUMNS  := -Wno-psabi -fno-math-errno -ffp-contract=off
COMMON   := -std=gnu11 -g -fopenmp $(COLUMNS) $(WARNINGS) -Ibuild/generated -MMD -MP
LIBS     := -fopenmp -lnlopt -lyajl -lmpfr -lgmp -lm

FLAGS_release   := -O2 -DNDEBUG -fPIC -fvisibility=hidden -ftls-model=initial-exec $(CFLAGS)
# An interval in AVX2 registers is large, and costs more to pass than a small formula to repeat.
INLINING        := -Wno-unused-command-line-argument \
  $(addprefix --param=,max-inline-insns-single=600 inline-unit-growth=200 large-stack-frame=20000)
FLAGS_release_avx2   := $(INLINING)
FLAGS_release_avx512 := $(INLINING)
FLAGS_sanitized := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all

# Only these two back ends are compiled for wide registers, and they are chosen at run time.
BACKENDS   := $(if $(filter x86_64%,$(shell $(CC) -dumpmachine)),avx2 avx512) portable mpfr exact exact_long
# The tuning makes gcc copy an interval in whole registers; half-width stores stall the next load.
FLAGS_avx2 := -mavx2 -mfma -mtune=icelake-server
FLAGS_avx512 := $(FLAGS_avx2) -mavx512f -mavx512dq -mavx512vl -mprefer-vector-width=512
# The time of these three goes to MPFR and GMP; inlining would only slow the build.
FLAGS_mpfr  := -fno-inline
FLAGS_exact := -fno-inline
FLAGS_exact_long := -fno-inline
backend     = $(FLAGS_$(1)) -frounding-math -DBACKEND_NAME=$(1) -DNUM_BACKEND='"backends/$(1).h"'

PROVED   := $(sort $(wildcard src/problem/*.c src/bounds/*.c src/claims/*.c))
CLI      := $(wildcard src/cli/*.c)
# Each is compiled once for each back end, with all the proved code.
ENGINES  := backend checker examiner
UNUSED   := %/checker_avx512.o %/examiner_avx512.o %/checker_exact_long.o
UNPROVED := $(filter-out $(PROVED) $(CLI) $(ENGINES:%=src/engine/%.c),$(wildcard src/*/*.c))
EMBEDDED := $(wildcard witnesses/*.json proofs/record.json) docs/errata.md build/generated/digest
library   = $(UNPROVED:%.c=build/$(1)/%.o) \
  $(filter-out $(UNUSED),$(foreach e,$(ENGINES),$(BACKENDS:%=build/$(1)/$(e)_%.o)))

.DELETE_ON_ERROR:
.PHONY: always

# These are written on every run, and replaced only when they change.
update = mkdir -p $(@D) && new=$@.$$$$ && { $(1); } > $$new && { cmp -s $$new $@ && rm $$new || mv $$new $@; }

build/generated/digest: always
	@$(call update,proofs/digest.sh | tr -d '\n')
build/generated/embedded.inc: $(EMBEDDED) always
	@$(call update,scripts/embed.sh $(EMBEDDED))
build/generated/formulas.h: always
	@$(call update,printf '#include "../../%s"\n' $(PROVED))

# $(call compile,COMMAND). To a compiler specs/ is all comment, so an edit there rebuilds nothing.
compile = @mkdir -p $(@D) && echo '  CC    $@' && $(1) -c $< -o $@ && \
  sed -i -E '/\.acsl:$$/d; s/[^ ]+\.acsl//g' $(@:.o=.d)

define flavour
build/$(1)/%.o: %.c make/build.mk
	$$(call compile,$$(CC) $$(COMMON) $$(FLAGS_$(1)))
build/$(1)/src/io/embedded.o: build/generated/embedded.inc
build/$(1)/libermcheck.a: $(call library,$(1))
	@rm -f $$@ && $$(AR) rcs $$@ $$^
endef
define engine
$(BACKENDS:%=build/$(1)/$(2)_%.o): build/$(1)/$(2)_%.o: src/engine/$(2).c \
    build/generated/formulas.h make/build.mk
	$$(call compile,$$(CC) $$(COMMON) $$(FLAGS_$(1)) $$(FLAGS_$(1)_$$*) $$(call backend,$$*))
endef
$(foreach name,release sanitized,$(eval $(call flavour,$(name))) \
  $(foreach e,$(ENGINES),$(eval $(call engine,$(name),$(e)))))

build/ermcheck: $(CLI:%.c=build/release/%.o) build/release/libermcheck.a
	@echo '  LD    $@' && $(CC) $(LDFLAGS) $^ $(LIBS) -o $@

-include make/faults.mk make/test.mk make/bench.mk make/check.mk make/simulate.mk \
  make/report.mk make/install.mk make/docs.mk make/lint.mk
-include $(shell find build/release build/sanitized build/numbers build/bench build/faults -name '*.d' 2>/dev/null)
