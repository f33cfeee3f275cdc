/* The options of `ermcheck bound`, and the question that they put. */
#pragma once
#include "../calculator/bound.h"
#include "options.h"

/* Those before NUMERIC can be swept. */
enum { DIM, EPSILON, EXCESS, SLACK, SAMPLES, DELTA, LIPSCHITZ, BOUND, RADIUS, NUMERIC };
enum { THEOREM = NUMERIC, NORM, POINTS, FORMAT, PLOT };

typedef struct {
  const char *const *texts; /* null: not given */
  values numbers[NUMERIC];
  int swept; /* or -1 */
} bound_request;

const char *numeric_option_name(int option);

/* Reads the texts. These two complain of what they refuse. */
bool request_read(bound_request *r);
bool request_pose(const bound_request *r, int row, bound *b);

int request_rows(const bound_request *r);
mpq_srcptr request_number(const bound_request *r, int option, int row);
void request_clear(bound_request *r);
