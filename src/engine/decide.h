/* Verdicts: hardware intervals first, then MPFR, then exact numbers, for what stays undecided. */
#pragma once
#include "backend.h"
#include "checker.h"
#include "examiner.h"

/* On the widest registers that this processor has; for all but the first, short of AVX-512. */
const backend *fastest_backend(void);
const backend *narrower_backend(void);
const checker *fastest_checker(void);
const examiner *fastest_examiner(void);

/* The one whose numbers are long enough for this batch. */
const backend *exact_backend(const batch *b);
const examiner *exact_examiner(const batch *b);

/* One result for each row. Returns null, or why the batch cannot be evaluated. */
const char *decide(const batch *b, statement_id id, const choice *chosen, result *results);

/* The same, on one back end alone. */
const char *decide_on(const backend *on, const batch *b, statement_id id, const choice *chosen,
                      result *results);

/* After decide_on, and for each row in turn: the slower ways, if it needs them. False if they fail. */
bool decide_row(const batch *b, int row, statement_id id, const choice *chosen, result *results);

/* Encloses a quantity of one row, on the given back end. Returns null, or why it cannot. */
const char *measure_on(const backend *on, const batch *b, int row, quantity wanted,
                       enclosure *value);
