# The peers are back ends of the same engine, compiled with the same optimisation and for this processor.
PEER_FLAGS := $(FLAGS_release) $(INLINING) -march=native
peer        = -DBACKEND_NAME=$(1) -DNUM_BACKEND='"../../tests/bench/peers/$(1).$(2)"'
C_PEERS    := double arb mpfi

$(C_PEERS:%=build/bench/%.o): build/bench/%.o: src/engine/backend.c build/generated/formulas.h make/bench.mk
	$(call compile,$(CC) $(COMMON) $(PEER_FLAGS) -fno-math-errno $(call peer,$*,h))

# The proved C names members after their types, which C++ allows only with -fpermissive.
build/bench/boost.o: tests/bench/boost.cpp build/generated/formulas.h make/bench.mk
	$(call compile,g++ -std=gnu++20 -g -w -fpermissive -Ibuild/generated -MMD -MP $(PEER_FLAGS) \
	  -fno-math-errno -frounding-math $(call peer,boost,hpp))

build/bench/bench: build/release/tests/bench/bench.o $(C_PEERS:%=build/bench/%.o) build/bench/boost.o \
    build/release/libermcheck.a
	@g++ $^ -lflint-arb -lflint -lmpfi $(LIBS) -o $@

build/bench/calculator: build/release/tests/bench/calculator.o build/release/libermcheck.a
	@$(CC) $^ -lflint-arb -lflint $(LIBS) -o $@

# ONLY names one part, and STATEMENT limits the first two. Debian's Python sees Debian's packages.
BENCH_PARTS := evaluations trials power hypothesis calculator check simulate library
PEER_PYTHON ?= /usr/bin/python3
PATIENCE    ?= 4

.PHONY: bench $(BENCH_PARTS:%=bench-%)
bench:
	@for part in $(or $(ONLY),$(BENCH_PARTS)); do $(MAKE) -s -f make/build.mk bench-$$part || exit; done

bench-evaluations bench-trials: bench-%: build/bench/bench
	@$< $* $(SEED) $(STATEMENT)
bench-power: build/faults/power
	@$< $(SEED)
bench-hypothesis: build/faults/peer.so
	@$(PEER_PYTHON) -B tests/faults/hypothesis_peer.py $< $(SEED) $(PATIENCE)
bench-calculator: build/bench/calculator
	@$<

# Not part of a plain `make bench`: it takes over ten minutes of processor time.
.PHONY: bench-soak
bench-soak: build/ermcheck
	@tests/bench/soak.sh $< $(SEED)
