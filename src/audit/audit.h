/* What is known of a statement and of how tight its constants are. */
#pragma once
#include "../engine/backend.h"
#include "../engine/statements.h"

typedef enum {
  BEST_PROVED,  /* there is no witness */
  ATTAINED,     /* the witness is an equality, and refutes anything smaller */
  BRACKETED,    /* the witness refutes a value a little smaller */
  WITNESS_FAILS /* it does not show what the table says */
} tightness;

typedef struct {
  enclosure printed, best;
  tightness tightness;
  enclosure slack; /* of the witness, at the best constants */
} constant_audit;

/* Evaluates the witness, a problem file or null, now. */
constant_audit audit_constant(statement_id id, int index, const char *witness);

/* The goals that `make verify` proved from the sources of this build; 0 if it has not. */
long long audit_goals(statement_id id);
