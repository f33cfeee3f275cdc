# The site of `ermcheck report`. The tool holds all that the pages quote.
EMBEDDED += $(wildcard src/report/site/* src/claims/*.c) docs/sharper.md docs/trust.md \
  examples/three-targets.json

.PHONY: report report-test
report: build/ermcheck
	@build/ermcheck report --out build/report

# Debian's Selenium is for Debian's Python.
report-test: report
	@/usr/bin/python3 -B tests/report/browser.py build/ermcheck build/report build/screenshots
