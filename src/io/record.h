/* What `make verify` has recorded: proofs/record.json. */
#pragma once
#include <stdbool.h>
#include <yajl/yajl_tree.h>

/* Null unless the record was made from sources with this digest. A null record shows nothing. Free
   it with yajl_tree_free. */
yajl_val record_open(const char *text, const char *digest);

/* "proved", "refuted" or "unverified". */
const char *record_status(yajl_val record, const char *id);
long long record_goals(yajl_val record, const char *id);

/* Whether the proof of `id` applies the statement `other`, directly or not. */
bool record_depends(yajl_val record, const char *id, const char *other);

typedef enum { ACSL_STATEMENT, ACSL_DEFINITIONS } acsl_extent;

/* The ACSL of some statements, each declaration once and after those that it uses. Free it. */
char *record_acsl(yajl_val record, const char *const *ids, int count, acsl_extent extent);
