/* The options of `ermcheck simulate`. Each function complains of what it refuses. */
#pragma once
#include "../simulate/curve.h"
#include "problem_options.h"

typedef enum {
  SIMULATE_SAMPLES = PROBLEM_OPTIONS,
  SIMULATE_TRIALS,
  SIMULATE_SEED,
  SIMULATE_THREADS,
  SIMULATE_DIM,
  SIMULATE_EPSILON,
  SIMULATE_EXCESS,
  SIMULATE_SLACK,
  SIMULATE_DELTA,
  SIMULATE_BIAS,
  SIMULATE_CHANCE,
  SIMULATE_POINTS,
  SIMULATE_EXPERIMENT,
  SIMULATE_FORMAT,
  SIMULATE_PLOT,
  SIMULATE_OPTIONS
} simulate_option;

#define TAKES(option) (1U << SIMULATE_##option)
#define TAKES_TRIALS (TAKES(TRIALS) | TAKES(SEED) | TAKES(THREADS) | TAKES(DELTA))
#define TAKES_DATA (TAKES(SAMPLES) - 1)
#define TAKES_GOAL (TAKES(EPSILON) | TAKES(EXCESS) | TAKES(SLACK))

const char *simulate_option_name(simulate_option option);

typedef struct {
  const char *problem;      /* null: not given */
  const char *const *texts; /* the same */
  trial_plan plan;
  sample_sizes sizes;
  int points;
} simulate_request;

/* Refuses each option that `taken` lacks, as nothing should be ignored. Then reads the plan and the
   sizes. */
bool simulate_read(simulate_request *r, const char *run, unsigned taken, uint64_t usual_trials);

/* Sorted, and each once. Clear it, whatever happens. */
bool read_increasing(const number_rule *rule, const char *text, int points, values *into);

/* Sets the goal's delta; and its slack and excess, if an option gives them. */
bool simulate_read_goal(const simulate_request *r, exact_goal *goal);

/* Whether each of the request's sizes is in the subject's reach. */
bool simulate_reaches(const simulate_request *r, const subject *s);

/* Each returns an exit status, and fills `out` if that is EXIT_ANSWERED. */
int simulate_builtin(simulate_request *r, builtin_kind kind, findings *out);
int simulate_file(simulate_request *r, findings *out); /* also the experiment `bregman` */
int simulate_experiment(simulate_request *r, findings *out);
