#include "../simulate/sweep.h"
#include "commands.h"
#include "progress.h"
#include "simulate_request.h"
#include <string.h>

enum { USUAL_TRIALS = 100000, MANY = SWEEP_MOST_POINTS };

typedef struct {
  const char *usual, *most;
  int fewest, longest; /* the length of the list */
} list_rule;

typedef struct {
  const char *name;
  void (*study)(findings *out, const experiment_setting *setting);
  unsigned options;
  list_rule dims, epsilons;
} experiment;

static const experiment EXPERIMENTS[] = {
    {"law",
     study_law,
     TAKES_TRIALS,
     {"6e3..6e5", "1e7", SWEEP_LEAST_POINTS, MANY},
     {"3e-6..3e-4", "0.002", SWEEP_LEAST_POINTS, MANY}},
    {"separation",
     study_separation,
     TAKES_TRIALS,
     {"1e6", "1e7", 1, 1},
     {"1e-7..1e-4", "0.001", SWEEP_LEAST_POINTS, MANY}},
    {"regularised",
     study_regularised,
     TAKES_TRIALS | TAKES(SAMPLES),
     {"30,300,3000", "1e7", 1, MOST_REGULARISED_DIMS},
     {"1e-4", "0.001", 1, 1}},
    {"rademacher", study_rademacher, 0, {"1..1e8", "1e15", 2, MANY}, {"0.1", "1", 1, 1}}};

static bool read_list(const simulate_request *r, simulate_option option, list_rule list,
                      values *into) {
  const bool whole = option == SIMULATE_DIM;
  const number_rule rule = {simulate_option_name(option),
                            whole ? "whole numbers" : "numbers",
                            whole ? "1" : "1e-9",
                            list.most,
                            whole,
                            false};
  if (!read_increasing(&rule, r->texts[option] ? r->texts[option] : list.usual, r->points, into))
    return false;
  if (into->count >= list.fewest && into->count <= list.longest) return true;
  const bool few = into->count < list.fewest;
  return !complain("--%s takes a list of at %s %d in this experiment, such as %s", rule.option,
                   few ? "least" : "most", few ? list.fewest : list.longest, list.usual);
}

static int run(simulate_request *r, const experiment *e, findings *out) {
  static const number_rule deltas = {"delta", "a probability", "1e-3", "0.4", false, false};
  if (r->problem) return complain("--experiment %s takes no problem: it has its own", e->name);
  if (!simulate_read(r, e->name, e->options | TAKES(DIM) | TAKES(EPSILON), USUAL_TRIALS))
    return EXIT_USAGE;
  static values dims, epsilons;
  exact_goal usual;
  goal_init(&usual);
  const char *delta = r->texts[SIMULATE_DELTA];
  const bool read = read_list(r, SIMULATE_DIM, e->dims, &dims) &&
                    read_list(r, SIMULATE_EPSILON, e->epsilons, &epsilons) &&
                    (!delta || read_number(&deltas, delta, usual.delta));
  findings_add_word(out, "experiment", e->name);
  progress_begin();
  if (read)
    e->study(out, &(experiment_setting){{dims.count, *dims.at},
                                        {epsilons.count, *epsilons.at},
                                        usual.delta,
                                        &r->sizes,
                                        &r->plan});
  goal_clear(&usual);
  values_clear(&dims), values_clear(&epsilons);
  return read ? EXIT_ANSWERED : EXIT_USAGE;
}

int simulate_experiment(simulate_request *r, findings *out) {
  const char *name = r->texts[SIMULATE_EXPERIMENT];
  if (strcmp(name, "bregman") == 0)
    return r->problem ? simulate_file(r, out) : complain("--experiment bregman needs a problem");
  for (size_t i = 0; i < sizeof EXPERIMENTS / sizeof *EXPERIMENTS; i++)
    if (strcmp(EXPERIMENTS[i].name, name) == 0) return run(r, EXPERIMENTS + i, out);
  return complain("--experiment takes law, separation, regularised, rademacher or bregman, not "
                  "\"%.60s\"",
                  name);
}
