#include "simulate_request.h"
#include "commands.h"
#include "progress.h"
#include <inttypes.h>
#include <stdlib.h>

static const char *const NAMES[SIMULATE_OPTIONS] = {PROBLEM_OPTION_NAMES,
                                                    "samples",
                                                    "trials",
                                                    "seed",
                                                    "threads",
                                                    "dim",
                                                    "epsilon",
                                                    "excess",
                                                    "slack",
                                                    "delta",
                                                    "bias",
                                                    "chance",
                                                    "points",
                                                    "experiment",
                                                    "format",
                                                    "plot"};

const char *simulate_option_name(simulate_option option) { return NAMES[option]; }

static bool watch(int64_t samples, double done) {
  if (samples)
    progress_show("n = %" PRId64 ": %.0f%% of the trials", samples, 100 * done);
  else
    progress_show("%.0f%%", 100 * done);
  return !progress_interrupted();
}

static int by_size(const void *a, const void *b) { return mpq_cmp(a, b); }

bool read_increasing(const number_rule *rule, const char *text, int points, values *into) {
  if (!read_values(rule, text, points, into)) return false;
  qsort(into->at, (size_t)into->count, sizeof *into->at, by_size);
  int kept = 1;
  for (int i = 1; i < into->count; i++)
    if (!mpq_equal(into->at[i], into->at[kept - 1])) mpq_swap(into->at[kept++], into->at[i]);
  while (into->count > kept) mpq_clear(into->at[--into->count]);
  return true;
}

static bool read_sizes(simulate_request *r) {
  static const number_rule rule = {"samples", "whole numbers", "1", "1e15", true, false};
  _Static_assert((int)SWEEP_MOST_POINTS <= (int)MOST_SIZES, "each value has a place");
  if (!r->texts[SIMULATE_SAMPLES]) return true;
  values sizes;
  const bool read = read_increasing(&rule, r->texts[SIMULATE_SAMPLES], r->points, &sizes);
  for (r->sizes.count = 0; read && r->sizes.count < sizes.count; r->sizes.count++)
    r->sizes.at[r->sizes.count] = mpz_get_si(mpq_numref(sizes.at[r->sizes.count]));
  values_clear(&sizes);
  return read;
}

bool simulate_read(simulate_request *r, const char *run, unsigned taken, uint64_t usual_trials) {
  static const number_rule trials = {"trials", "a whole number", "1", "1e9", true, false},
                           points = {"points", "a whole number", "2", "1000", true, false};
  taken |= TAKES(EXPERIMENT) | TAKES(FORMAT) | TAKES(PLOT) | TAKES(POINTS);
  for (int option = 0; option < SIMULATE_OPTIONS; option++)
    if (r->texts[option] && !(taken >> option & 1))
      return !complain("--%s does not apply to %s", NAMES[option], run);
  uint64_t steps = 9;
  if (!read_count(&trials, r->texts[SIMULATE_TRIALS], &usual_trials) ||
      !read_count(&points, r->texts[SIMULATE_POINTS], &steps) ||
      !read_seed(r->texts[SIMULATE_SEED], &r->plan.seed) ||
      !read_threads(r->texts[SIMULATE_THREADS], &r->plan.threads))
    return false;
  r->plan.count = (int64_t)usual_trials;
  r->plan.watch = watch;
  r->points = (int)steps;
  return read_sizes(r);
}

static bool read_given(const simulate_request *r, simulate_option option, const char *least,
                       mpq_ptr into) {
  const bool chance = option == SIMULATE_DELTA;
  const number_rule rule = {simulate_option_name(option),
                            chance ? "a probability" : "a number",
                            least,
                            chance ? "1" : "1e100",
                            false,
                            chance};
  return !r->texts[option] || read_number(&rule, r->texts[option], into);
}

bool simulate_read_goal(const simulate_request *r, exact_goal *goal) {
  const char *const *texts = r->texts;
  if (texts[SIMULATE_EPSILON] && (texts[SIMULATE_EXCESS] || texts[SIMULATE_SLACK]))
    return !complain("--epsilon sets both the slack and the excess; give it, or them");
  mpq_t factor;
  mpq_init(factor);
  paper_factor(factor);
  bool read = read_given(r, SIMULATE_DELTA, "1e-1000", goal->delta) &&
              read_given(r, SIMULATE_EPSILON, "1e-100", goal->slack) &&
              read_given(r, SIMULATE_EXCESS, "1e-100", goal->excess);
  if (texts[SIMULATE_EPSILON]) mpq_mul(goal->excess, goal->slack, factor);
  mpq_div(goal->slack, goal->excess, factor);
  read = read && read_given(r, SIMULATE_SLACK, "0", goal->slack);
  mpq_clear(factor);
  if (!read) return false;
  if (mpq_sgn(goal->excess) <= 0) return !complain("every loss is constant or 0; give --excess");
  return mpq_cmp(goal->slack, goal->excess) < 0 ||
         !complain("--slack must be below the excess: otherwise no sample size is enough");
}

bool simulate_reaches(const simulate_request *r, const subject *s) {
  for (const int64_t *n = r->sizes.at; n < r->sizes.at + r->sizes.count; n++)
    if (!subject_reaches(s, *n))
      return !complain("--samples %" PRId64 " is past the limit for this problem; see --help", *n);
  return true;
}
