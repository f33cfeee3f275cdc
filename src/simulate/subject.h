/* A problem and a way to fail on it, as the measurements see them. */
#pragma once
#include "low_count.h"

typedef struct subject subject;
struct subject {
  const void *problem;
  const exact_goal *goal;
  criterion judged;
  bool searched; /* a search may miss a failure, so the counts are lower estimates */
  int64_t most_samples;
  bool (*fits)(const subject *s, int64_t samples); /* null: no further limit */
  /* The failures, or TRIALS_STOPPED. */
  int64_t (*run)(const subject *s, int64_t samples, const trial_plan *plan, uint64_t stream);
  /* Null if it is not known. */
  void (*probability)(const subject *s, int64_t samples, wide *probability);
};

bool subject_reaches(const subject *s, int64_t samples);

subject builtin_subject(const builtin *f, criterion judged);
