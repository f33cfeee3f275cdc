/* The steps of a check, in their order, and what they share. */
#pragma once
#include "../engine/decide.h"
#include "../engine/exact_row.h"
#include "../solve/population.h"
#include "check.h"

/* The minimum, L and c of the data; then, where it can be had, the instance. */
void examine_data(check *c);
void pose_data(check *c);

/* L, c, x*, the subgradients and the minimum of the instance. False for a claim that is refuted.
   `p` is the instance in doubles, or null past the solver's limits. */
bool settle_optimum(check *c, const population *p);

/* The sample, epsilon, the point and the certificates of Rep. */
void settle_sample(check *c, const population *p);

/* The probe that this statement reads, unless the file gives one. */
void settle_probe(const check *c, const population *p, statement_id id);

/* A copy with a net of this radius, and for Lemma 1 with a packing; or null past the limits. */
batch *with_cover(const batch *b, double radius);

void judge_statements(check *c, const population *p);
void explain(const check *c, statement_id id, finding *f);
void count_samples(check *c);

/* The statement's constant of that name, as it is set. */
double constant_named(const check *c, statement_id id, const char *name, double otherwise);

/* On hardware intervals, and then exactly. */
truth hypothesis_test(const batch *b, hypothesis which);

/* Within 1e-9 of its size; or, as it is about 0, within 1e-11 of `scale`. */
bool is_narrow(enclosure e, double scale);
enclosure intersection(enclosure a, enclosure b);
/* For a positive factor. */
enclosure enclosure_scaled(enclosure e, mpq_srcptr factor);

/* Each coordinate as a simple fraction, within this share of the largest. */
void set_point(mpq_ptr to, const double *x, int dim, double share);
