/* What is known of a statement and of how tight its constants are. */
#pragma once
#include "../engine/backend.h"
#include "../engine/statements.h"
#include "../io/record.h"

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

/* The stored witness of a constant, or null. */
const char *witness_text(const constant_row *row);

/* The record of `make verify`, if it is of the sources of this build. */
yajl_val audit_record(void);

/* Whether that is the statement's status. */
bool record_says(yajl_val record, statement_id id, const char *status);
