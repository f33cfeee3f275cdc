/* The proved formulas, compiled on one back end of the number interface. */
#pragma once
#include "../num/source.h"
#include "batch.h"

typedef enum { UNDECIDED, HOLDS, PREMISE_FALSE, VIOLATED } verdict;

typedef struct {
  verdict verdict;
  enclosure slack; /* meaningful with HOLDS and VIOLATED */
  double smaller;  /* then, about the value of the side that should be the smaller */
} result;

/* A statement's constants: the printed or the best proved ones, but for those that are set. */
typedef struct {
  bool best;
  mpq_srcptr set[MOST_CONSTANTS];
} choice;

/* Rad(K, n) and its inverse at epsilon are of FAMILY_SIZES; Rad(K, S) and Rep(S) of FAMILY_ERM. */
typedef enum { QUANTITY_RAD, QUANTITY_RAD_INVERSE, QUANTITY_SAMPLE_RAD, QUANTITY_REP } quantity;

typedef struct loaded loaded;

typedef struct {
  const char *name;
  /* Rows [first, first + count) of a batch without flaw. Release in reverse order of loading. */
  loaded *(*load)(const batch *b, int first, int count, statement_id id, const choice *chosen);
  void (*run)(const loaded *instances, result *results);
  void (*release)(loaded *instances);
  enclosure (*constant)(statement_id id, const choice *chosen, int index);
  /* Whether specs/ is certain to prove the statement with these constants. */
  bool (*covers)(statement_id id, const choice *chosen);
  /* Of one row of a batch without flaw; the whole line if nothing is known. */
  enclosure (*measure)(const batch *b, int row, quantity wanted);
} backend;

extern const backend backend_avx512, backend_avx2, backend_portable, backend_mpfr, backend_exact,
    backend_exact_long;
