#pragma once
#include "../engine/batch.h"

/* The certificates of a one-row batch of rationals with max-affine losses. They succeed if each
   subgradient is the slope of an active piece, and give Rep exactly if nothing is truncated. */
void propose_exact_hints(batch *b);
