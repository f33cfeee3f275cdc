# What `ermcheck check` adds to the build: a library, the fuzzer and a benchmark.
LIBS += -lcsv

SECONDS ?= 60
FUZZED  := $(addprefix src/io/,cell_text csv_file csv_header json_in loss_reader norm_name \
  problem_file problem_flaw rational)

# Only the readers are instrumented; the rest comes from the library.
build/fuzz/readers: tests/bench/fuzz.c $(FUZZED:%=%.c) build/release/libermcheck.a
	@mkdir -p $(@D)/corpus && echo '  CC    $@' && clang -std=gnu11 -g -O1 \
	  -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all $^ \
	  $(filter-out -fopenmp,$(LIBS)) -o $@

.PHONY: fuzz bench-check
fuzz: build/fuzz/readers
	@printf '%s' -12.5e-3 > build/fuzz/corpus/number
	@$< -max_total_time=$(SECONDS) -max_len=2048 -timeout=10 -artifact_prefix=build/fuzz/ \
	  -verbosity=0 -print_final_stats=1 build/fuzz/corpus examples witnesses

# Debian's own Python is the one that sees its SciPy.
bench-check: build/ermcheck
	@mkdir -p build/bench && OMP_NUM_THREADS=1 /usr/bin/python3 tests/bench/check.py
