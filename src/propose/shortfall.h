/* The largest sample sizes at which the coin and Feldman's code seem to fail: docs/sharper.md. */
#pragma once
#include "rough.h"

typedef struct {
  rough samples;  /* 0: none */
  rough distance; /* of the code; 0 for the coin */
} shortfall;

/* For a goal that is not trivial, with its slack below its excess. With a margin, a close case of
   many tosses counts as a success. */
shortfall propose_coin(rough_goal g, bool margin);

/* Only one that has more samples than `known`. */
shortfall propose_code(rough_goal g, rough known);
