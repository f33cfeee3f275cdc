#include "subject.h"
#include "linear.h"

#define MOST_TOSSES INT64_C(1000000000000000)

static bool counts_reach(const subject *s, int64_t samples) {
  if (samples > MOST_TOSSES) return false;
  const low_count event = low_count_of(s->problem, s->judged, samples);
  return low_count_fits(&event);
}

static int64_t run_counts(const subject *s, int64_t samples, const trial_plan *plan,
                          uint64_t stream) {
  const low_count event = low_count_of(s->problem, s->judged, samples);
  return low_count_trials(&event, plan, stream);
}

static void counts_probability(const subject *s, int64_t samples, wide *probability) {
  const low_count event = low_count_of(s->problem, s->judged, samples);
  low_count_probability(&event, probability);
}

static bool linear_reaches(const subject *s, int64_t samples) {
  (void)s;
  return samples <= LINEAR_MOST_SAMPLES;
}

static int64_t run_linear(const subject *s, int64_t samples, const trial_plan *plan,
                          uint64_t stream) {
  return linear_trials(s->problem, samples, plan, stream);
}

subject builtin_subject(const builtin *f, criterion judged) {
  if (f->kind == BUILTIN_LINEAR)
    return (subject){f, &f->goal, judged, false, linear_reaches, run_linear, NULL};
  return (subject){f, &f->goal, judged, false, counts_reach, run_counts, counts_probability};
}
