/* The plain certificates of a problem: a batch of one row of rationals. */
#pragma once
#include "../engine/batch.h"
#include "rationals.h"

/* For each max-affine loss that has no mixing yet, and whose subgradient is the slope of a piece. */
void propose_plain_mixings(batch *b);

/* They give Rep exactly if nothing is truncated. */
void propose_multipliers(batch *b);

/* The subgradients that the mixings give, and those of the quadratic losses at the minimiser. */
void derive_subgradients(batch *b);
