/* Trials on all cores. Each block of them has its own random stream, so the result is the same for
   any number of threads. */
#pragma once
#include "../propose/random.h"

enum { TRIALS_STOPPED = -1 };

typedef struct {
  int64_t count;
  uint64_t seed;
  int threads;
  /* Null, or told by any thread how far the trials at this sample size are. False stops them. */
  bool (*watch)(int64_t samples, double done);
} trial_plan;

typedef struct {
  /* Runs so many trials, and returns how many fail. */
  int (*run)(const void *context, rng *r, int trials);
  const void *context;
  int64_t samples;
  int block; /* trials in one call, at most */
} trial_kind;

/* The failures, or TRIALS_STOPPED. Different streams give independent trials. */
int64_t run_trials(const trial_plan *plan, uint64_t stream, const trial_kind *kind);
