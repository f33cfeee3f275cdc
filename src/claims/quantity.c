#include "quantity.h"
#include "../problem/budget.h"
#include "../bounds/rad_inverse.h"
#include "../problem/setting.h"
#include "../problem/signs.h"

/*@ assigns \nothing; ensures !\result.known; */
PROVED measurement unmeasured(void) {
  const bracket any = bracket_of(num_unknown());
  return (measurement){mask_of(false), any};
}

PROVED measurement measure_rad(const instance *in) {
  if (in->samples < 1) return unmeasured();
  const space *s = &in->sizes.space;
  const bracket value = rad(&s->norm, s->dim, in->samples);
  return (measurement){mask_of(true), value};
}

PROVED measurement measure_rad_inverse(const instance *in) {
  const space *s = &in->sizes.space;
  const bracket value = rad_inverse(&s->norm, s->dim, in->sizes.epsilon);
  return (measurement){num_lt(num_int(0), in->sizes.epsilon), value};
}

PROVED measurement measure_sample_rad(const instance *in) {
  const problem *p = &in->erm.problem;
  const draws s = draws_to_sign(p, in->erm.counts);
  if (s.size == 0) return unmeasured();
  const num value = sample_rad(&p->space.norm, p->subgradients, s) /*@ ghost (p->space.dim) */;
  const bracket exact = bracket_of(value);
  return (measurement){mask_of(true), exact};
}

PROVED measurement measure_rep(const instance *in) {
  const problem *p = &in->erm.problem;
  const int m = vector_size(p->weights);
  if (m > BUDGET_OUTCOMES) return unmeasured();
  const mask certified = setting_check(p, problem_evaluate(p, in->erm.point)).yes;
  return (measurement){certified, rep_bracket(p, sample_frequencies(in->erm.counts, m))};
}
