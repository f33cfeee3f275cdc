/* The rows of claims/table.def. */
#pragma once
#include "../claims/statement.h"
#include <stdbool.h>

/* What a verdict depends on, besides the problem, variable or ball of the statement's family. */
enum {
  READS_POINT = 1 << 0,
  READS_SAMPLE = 1 << 1, /* one sample */
  READS_SIZE = 1 << 2,   /* the n of a probability */
  READS_LEVEL = 1 << 3,
  READS_EPSILON = 1 << 4,
  READS_DELTA = 1 << 5,
  READS_REP = 1 << 6,   /* the certificates of a bound on Rep */
  READS_PROBE = 1 << 7, /* as a second vector of the statement */
  READS_NET = 1 << 8,
  READS_LIMITS = 1 << 9 /* L and c, where there is no problem */
};

typedef struct {
  const char *name;
  const char *witness; /* of how tight the best proved value is; null if that is not shown */
  const char *refutes; /* a value that the witness refutes; null if it attains the best one */
} constant_row;

typedef struct {
  const char *id;
  family family;
  int reads;
  bool euclidean;   /* it is about Theorem 1's setting */
  bool exponential; /* it bounds a probability by exp(-rate / constant) */
  const char *summary;
  constant_row constants[MOST_CONSTANTS];
} statement;

extern const statement statements[STATEMENT_COUNT];

/* STATEMENT_COUNT if there is none. */
statement_id statement_named(const char *id);

int statement_constant_count(statement_id id);
