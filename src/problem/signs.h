/* Rademacher complexities of a sample, by enumeration of its 2^n signs. */
#pragma once
#include "../../specs/definitions/drawn.acsl"
#include "../../specs/definitions/rademacher.acsl"
#include "draws.h"
#include "peak.h"

/* Rad(K, S), for the rows of `a` that the sample draws. */
/*@ requires NormFormed(n) && DrawsFormed(s) && 0 <= d && Shaped(RowsOf(a), s.outcomes, d);
    assigns \nothing;
    ensures Value(\result) == SampleRad(Primal(n), d, Drawn(RowsOf(a), Draws(s))); */
PROVED num sample_rad(const norm *n, matrix a, draws s) /*@ ghost (int d) */;

/* Rad(l o A_S) */
/*@ requires ProblemFormed(p) && DrawsFormed(s) && s.outcomes == Size(p->weights); assigns \nothing;
    ensures Setting(ProblemOf(p)) ==> Between(\result, TruncatedRadAt(ProblemOf(p), Draws(s))); */
PROVED bracket truncated_rad(const problem *p, draws s);

/* The sample that the counts describe; of size 0 if it is past the limits of budget.h. */
/*@ requires ProblemFormed(p) && SampleFormed(counts, Size(p->weights)); assigns \nothing;
    ensures \result.outcomes == Size(p->weights);
    ensures Draws(\result) == SampleOf(CountList(counts, Size(p->weights)));
    ensures \result.size != 0 ==> DrawsFormed(\result); */
PROVED draws draws_to_sign(const problem *p, const int *counts);
