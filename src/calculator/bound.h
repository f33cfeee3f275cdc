/* The three sample sizes of `ermcheck bound`, or the excess that a sample size gives. */
#pragma once
#include "certified.h"
#include "lower.h"

typedef enum { PAPER_EXACT, PAPER_UPPER_BOUND, PAPER_SILENT } paper_status;

typedef struct {
  exact_goal goal;
  int theorem;
  bool inverse; /* the certificate's samples are given, and the excess is sought */
  bool slack_given;

  paper_status status; /* silent: the slack is above a fortieth of the excess */
  mpq_t paper, lower;
  certificate certified;
  counterexample failing;
} bound;

void bound_init(bound *b);
void bound_clear(bound *b);

/* The paper's excess for this accuracy. */
void bound_set_epsilon(bound *b, mpq_srcptr epsilon);

/* Unless it is given, the slack is the paper's: a fortieth of the excess. False if the checker
   confirms no certificate. */
bool bound_solve(bound *b);
