/* How often a subject fails as the sample grows. */
#pragma once
#include "../calculator/bound.h"
#include "findings.h"
#include "subject.h"

enum { MOST_SIZES = 1000 };

typedef struct {
  int count;
  int64_t at[MOST_SIZES];
} sample_sizes;

/* 1, 2, 5, 10 and so on, until one is at least `last` or out of reach. */
void round_sizes(sample_sizes *sizes, const subject *s, double last);

/* The paper's excess over its slack. */
void paper_factor(mpq_ptr factor);

/* The counts of `ermcheck bound`. False if it has none; clear it either way. */
bool bounds_for(bound *b, const exact_goal *goal);

/* What failure means; and how the trials are run. Both as text and as facts. */
void note_goal(findings *out, const exact_goal *goal);
void note_plan(findings *out, const trial_plan *plan);

/* Adds a row for each size, which starts with the words, if there are any. Returns the least size
   from which every interval is within delta, or 0. */
#define CURVE_HEADINGS "samples failures failure_lo failure_hi"
#define EXACT_HEADINGS " exact_lo exact_hi"
int64_t trace_curve(findings *out, plot_series *line, const char *const *words, const subject *s,
                    const sample_sizes *sizes, const trial_plan *plan);

/* With the sample size along a logarithmic axis. */
plot_panel *failure_panel(findings *out, const sample_sizes *sizes, mpq_srcptr delta);

/* The curve, beside the three counts. With no sizes it chooses some. */
void study_failures(findings *out, const subject *s, sample_sizes *sizes, const trial_plan *plan);
