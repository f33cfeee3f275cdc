#pragma once
#include "../engine/batch.h"

/* Fills in the multipliers and the probe of rows whose problem, sample and point are set. Returns
   an estimate of the upper bound on Rep that they certify. */
column propose_rep_hints(const batch *b);

/* The share of the sample that is outcome z, for each z. */
void estimate_frequencies(const batch *b, column *frequencies);
