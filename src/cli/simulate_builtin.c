#include "../simulate/linear.h"
#include "commands.h"
#include "progress.h"
#include "simulate_request.h"

enum { USUAL_TRIALS = 100000 };

static const struct {
  unsigned options;
  const char *usual_dim, *most_dim;
} RULES[BUILTINS] = {[BUILTIN_COIN] = {TAKES(BIAS), "1", "1"},
                     [BUILTIN_FELDMAN] = {TAKES(DIM) | TAKES(CHANCE), "1000", "1e7"},
                     [BUILTIN_LINEAR] = {TAKES(DIM) | TAKES(BIAS), "16", LINEAR_MOST_DIM}};

static bool read_member(const simulate_request *r, builtin *f) {
  static const number_rule bias = {"bias", "a number", "1e-12", "1", false, false},
                           chance = {"chance", "a probability", "1e-12", "1", false, false};
  if (r->texts[SIMULATE_CHANCE]) return read_number(&chance, r->texts[SIMULATE_CHANCE], f->chance);
  if (!r->texts[SIMULATE_BIAS]) return true;
  const bool read = read_number(&bias, r->texts[SIMULATE_BIAS], f->chance);
  builtin_set_bias(f, f->chance);
  return read;
}

static int study(simulate_request *r, builtin_kind kind, const exact_goal *goal, findings *out) {
  builtin f;
  const char *flaw = builtin_init(&f, kind, goal);
  if (flaw) complain("on %s, %s", builtin_name(kind), flaw);
  const subject s = builtin_subject(&f, WORST_ERM);
  const bool posed = !flaw && read_member(r, &f) && simulate_reaches(r, &s);
  if (posed) {
    builtin_print(out->caption, &f);
    findings_add_word(out, "problem", builtin_name(kind));
    findings_add_number(out, "dim", f.goal.dim);
    findings_add_number(out, "chance", f.chance);
    findings_add_number(out, "lipschitz", f.goal.lipschitz);
    progress_begin();
    study_failures(out, &s, &r->sizes, &r->plan);
  }
  builtin_clear(&f);
  return posed ? EXIT_ANSWERED : EXIT_USAGE;
}

int simulate_builtin(simulate_request *r, builtin_kind kind, findings *out) {
  const unsigned taken = RULES[kind].options | TAKES_TRIALS | TAKES_GOAL | TAKES(SAMPLES);
  if (!simulate_read(r, builtin_name(kind), taken, USUAL_TRIALS)) return EXIT_USAGE;
  const number_rule dims = {"dim", "a whole number", "1", RULES[kind].most_dim, true, false};
  const char *dim = r->texts[SIMULATE_DIM] ? r->texts[SIMULATE_DIM] : RULES[kind].usual_dim;
  exact_goal goal;
  builtin_usual_goal(&goal);
  const bool read = read_number(&dims, dim, goal.dim) && simulate_read_goal(r, &goal);
  const int status = read ? study(r, kind, &goal, out) : EXIT_USAGE;
  goal_clear(&goal);
  return status;
}
