/* What `check` asks of the proved code besides verdicts, compiled on one back end. */
#pragma once
#include "batch.h"
#include "checker.h"
#include "row_groups.h"

/* Convex, L-Lipschitz and bounded by c, which is never refuted here; and all of `Setting`. */
typedef enum { HYPOTHESIS_LIMITS, HYPOTHESIS_SETTING } hypothesis;

/* Of the problem's point and sample. */
typedef struct {
  enclosure point_norm, excess, empirical_excess;
  enclosure gradient_error; /* |G^ - G| in l2 */
  enclosure rep;            /* from the probe and the multipliers */
} figures;

/* The weights, and for each group a slope of the profile: a tilt, plus a trim if there are any. */
typedef struct {
  const double *weights, *tilts, *trims;
} row_proposal;

typedef struct {
  enclosure minimum; /* of the mean loss on the ball; an end is infinite if it is not shown */
  double lipschitz,
      bound; /* L times the radius, and c, that every row meets; infinite with trims */
} row_findings;

/* A batch is one problem in rationals, without flaw. */
typedef struct {
  truth (*test)(const batch *b, hypothesis which);
  enclosure (*minimum)(const batch *b);
  figures (*figures)(const batch *b);
  /* `pull` gets an estimate of the mean of the rows' subgradients in the weights. */
  row_findings (*rows)(const dataset *data, const row_groups *groups, const row_proposal *proposed,
                       double *pull);
} examiner;

extern const examiner examiner_avx2, examiner_portable, examiner_mpfr, examiner_exact,
    examiner_exact_long;
