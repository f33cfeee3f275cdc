# The library again, with back ends in which tests/faults/faults.py can plant a fault.
build/faults/formulas.h build/faults/faults.inc &: $(PROVED) tests/faults/faults.py tests/faults/plant.py
	@python3 -B tests/faults/plant.py build/faults $(PROVED)

$(BACKENDS:%=build/faults/backend_%.o): build/faults/backend_%.o: src/engine/backend.c \
    build/faults/formulas.h make/build.mk
	$(call compile,$(CC) -Ibuild/faults -iquote . $(COMMON) $(FLAGS_release) $(FLAGS_release_$*) \
	  $(call backend,$*))

FAULT_SOURCES := $(wildcard tests/faults/*.c)
build/faults/%.o: tests/faults/%.c build/faults/faults.inc
	$(call compile,$(CC) -Ibuild/faults $(COMMON) $(FLAGS_release))

FAULTY := build/faults/faults.o $(BACKENDS:%=build/faults/backend_%.o) build/release/libermcheck.a

build/faults/tests: build/faults/found.o $(FAULTY)
	@$(CC) $^ -lcriterion $(LIBS) -o $@
build/faults/power: build/faults/power.o $(FAULTY)
	@$(CC) $^ $(LIBS) -o $@
build/faults/peer.so: build/faults/peer.o $(FAULTY)
	@$(CC) -shared $^ $(LIBS) -o $@
