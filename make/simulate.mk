# The race of `simulate` with NumPy. Debian's NumPy is for Debian's Python.
.PHONY: bench-simulate
bench-simulate: build/ermcheck
	@OPENBLAS_NUM_THREADS=1 /usr/bin/python3 -B tests/bench/simulate.py
