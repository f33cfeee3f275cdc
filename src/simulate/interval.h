#pragma once
#include "../num/source.h"
#include <stdint.h>

#define CONFIDENCE_PERCENT "95"

/* Holds the two-sided Clopper-Pearson interval of that confidence, and is at most 1e-9 of an end
   wider. The proved binomial tail confirms each end. */
enclosure clopper_pearson(int64_t failures, int64_t trials);
