# Each command installs what it lacks, then hands the work to make/build.mk on every core.
BUILD  := $(MAKE) --no-print-directory -j$(shell nproc) -f make/build.mk
PYTHON := PYTHONPATH=proofs python3 -B

.PHONY: all verify mutants test bench fuzz report report-test test-docs walk-through lint clean
.NOTPARALLEL:

all:
	@scripts/needs.sh build
	@$(BUILD) build/ermcheck

# The tool embeds the record, so a full run rebuilds it.
verify:
	@scripts/needs.sh verify $(if $(ONLY),,build)
	@$(PYTHON) -m gate $(ONLY)
	@$(if $(ONLY),,$(BUILD) build/ermcheck >/dev/null)

mutants:
	@scripts/needs.sh verify
	@$(PYTHON) -m mutants $(ONLY)

test:
	@scripts/needs.sh build test
	@$(BUILD) test

bench:
	@scripts/needs.sh build bench
	@$(BUILD) bench

fuzz:
	@scripts/needs.sh build fuzz
	@$(BUILD) fuzz

report:
	@scripts/needs.sh build report
	@$(BUILD) report

report-test:
	@scripts/needs.sh build report browser
	@$(BUILD) report-test

test-docs:
	@scripts/needs.sh build test report
	@$(BUILD) test-docs

walk-through:
	@scripts/needs.sh verify build test
	@$(BUILD) walk-through

lint:
	@scripts/needs.sh build test bench lint
	@$(BUILD) lint

clean:
	rm -rf build

.PHONY: install uninstall dist deb check-install
install:
	@scripts/needs.sh build
	@$(BUILD) install

uninstall:
	@$(BUILD) uninstall

dist deb check-install:
	@scripts/needs.sh build package
	@$(BUILD) $@
