/* What each statement says of one problem. Whatever is left out is proposed here, and everything
   is then put to the proved code. */
#pragma once
#include "../calculator/bound.h"
#include "../engine/examiner.h"
#include "../io/problem_file.h"
#include <stdint.h>

enum {
  CHECK_MOST_DRAWS = 1000000,     /* of the sample that is drawn */
  CHECK_MOST_UNASKED_CELLS = 4096 /* rows times weights, for statements that are not named */
};

typedef struct {
  bool named[STATEMENT_COUNT], any_named;
  bool sizes_only; /* the minimum and the counts, and no statement */
  overrides constants;
  uint64_t seed;
  int samples;               /* or 0 */
  mpq_srcptr epsilon, delta; /* or null */
} check_request;

typedef struct {
  bool shown;
  result result;  /* a slack that is a loss is in the problem's own units */
  char note[256]; /* which hypothesis fails, or why it is undecided */
} finding;

typedef struct {
  const check_request *asked;
  const dataset *data; /* null for a problem file */
  family family;

  /* What the statements are evaluated on; for data, its rows on the unit ball with each loss
     divided by `unit`. If that is missing or has no exact minimiser, the obstacle says why. */
  batch *instance;
  int gives;
  mpq_t unit;
  const char *obstacle;

  /* The rest is of a problem with losses, in its own units. */
  int dim;
  enclosure minimum;
  bool narrow, on_boundary, exact;
  double *minimizer;      /* rounded */
  mpq_t lipschitz, bound; /* confirmed, whatever the file claims */
  char doubt[200];        /* what the file claims, and is not confirmed */
  bool refuted;           /* that claim, at the point */
  figures figures;        /* in the instance's units */
  mpq_t sizes_epsilon;
  bool has_sizes;
  bound sizes;

  finding findings[STATEMENT_COUNT];
  char error[320];
} check;

/* False, with the cause in `error`. The first takes over the file's instance. Clear it, whatever
   happens. */
bool check_file(check *c, problem_file *file, const check_request *asked);
bool check_data(check *c, const dataset *data, const check_request *asked);
void check_clear(check *c);
