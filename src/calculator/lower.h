/* Sample sizes at which some problem provably fails. */
#pragma once
#include "../engine/exact.h"

/* With n = 0 there is none. */
typedef struct {
  exact_tosses tosses; /* the sample size n, the count k, and the probability p */
  mpq_t distance;      /* of the code; 0 for the coin */
} counterexample;

void counterexample_init(counterexample *c);
void counterexample_clear(counterexample *c);

/* Given n and the distance, fills in the rest, and says whether the checker confirms it. */
bool counterexample_check(const exact_goal *g, counterexample *c);

/* The largest n that is found. The goal's slack is below its excess, or it is trivial. */
void largest_counterexample(const exact_goal *g, counterexample *c);
