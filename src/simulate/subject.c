#include "subject.h"
#include "linear.h"

#define MOST_TOSSES INT64_C(1000000000000000)

bool subject_reaches(const subject *s, int64_t samples) {
  return samples <= s->most_samples && (!s->fits || s->fits(s, samples));
}

static bool counts_fit(const subject *s, int64_t samples) {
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

static int64_t run_linear(const subject *s, int64_t samples, const trial_plan *plan,
                          uint64_t stream) {
  return linear_trials(s->problem, samples, plan, stream);
}

subject builtin_subject(const builtin *f, criterion judged) {
  if (f->kind == BUILTIN_LINEAR)
    return (subject){f, &f->goal, judged, false, LINEAR_MOST_SAMPLES, NULL, run_linear, NULL};
  return (subject){f,           &f->goal,   judged,     false,
                   MOST_TOSSES, counts_fit, run_counts, counts_probability};
}
