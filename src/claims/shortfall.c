#include "shortfall.h"
#include "../bounds/certificate.h"

PROVED goal theorem_1_goal(const instance *in) {
  const num one = num_int(1), eps = in->sizes.epsilon, excess = num_mul(num_int(40), eps);
  const num dim = positive(in->sizes.space.dim), quarter = num_div(one, num_int(4));
  return (goal){&in->sizes.space.norm, dim, one, one, eps, excess, quarter};
}

PROVED tosses sample_tosses(const instance *in, num most, num p) {
  const num chance = num_max(num_int(0), num_min(num_int(1), p)), count = num_floor(most);
  //@ assert Floor(Value(count)) == Floor(Value(most));
  return tosses_of(positive(in->samples), count, chance);
}

PROVED outcome judge_shortfall(const instance *in, goal g, answer premises, mask fooled) {
  const num one = num_int(1), gamma = num_div(one, num_int(4)), risk = num_div(one, num_int(100));
  const mask holds = mask_and(premises.yes, fooled);
  if (mask_all(holds)) return judge_certificate((answer){holds, premises.no});
  const mask enough = certifies(g, ROUTE_EUCLIDEAN, num_int(in->samples), gamma, risk);
  return (outcome){holds, mask_and(premises.yes, enough), premises.no, num_int(0), num_int(0)};
}
