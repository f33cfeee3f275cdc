/* The numbers of a batch of rationals, some of which may have a multiple of one square root added.
   The minimiser of piecewise linear losses on the edge of an l2 ball needs that, and no more. */
#pragma once
#include "../num/source.h"
#include "batch.h"

/* Every multiple of the root is 0 after either. The radicand is positive. */
void row_set_radicand(batch *b, mpq_srcptr radicand);
void row_drop_surds(batch *b);

/* `to` takes the radicand of `from`, if that has one. */
void row_copy(batch *to, int start, const batch *from, int first, int count);

double row_estimate(const batch *b, int at);
/* Free it. */
double *row_estimates(const batch *b, int first, int count);

static inline mpq_ptr radicand_of(const batch *b) {
  return b->surds ? b->surds + b->at.width : NULL;
}

static inline source row_source(const batch *b) {
  return (source){.rationals = b->rationals, .surds = b->surds, .radicand = radicand_of(b)};
}

/* Whether the minimiser calls for the longer exact numbers, and the row is short enough for them. */
bool row_is_long(const batch *b);
