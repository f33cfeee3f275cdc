/* The audit of some statements, as text, JSON or LaTeX. */
#pragma once
#include "audit.h"
#include "what_if.h"
#include <stdio.h>

typedef struct {
  statement_id id;
  constant_audit constants[MOST_CONSTANTS];
  what_if changed; /* also of a theorem that is not changed */
} audit_entry;

typedef struct {
  yajl_val record; /* null: this build is unverified */
  const changes *changes;
  bool any_change;
  audit_entry entries[STATEMENT_COUNT];
  int count;
} audit_report;

/* `in_full` adds each statement's ACSL, dependencies, errata and witnesses. */
void report_as_text(FILE *out, const audit_report *report, bool in_full);

/* `definitions` is null, or one more member. */
void report_as_json(FILE *stream, const audit_report *report, const char *definitions);

/* One tabular, with a row for each constant. */
void report_as_latex(FILE *out, const audit_report *report);
