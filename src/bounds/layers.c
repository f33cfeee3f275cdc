#include "layers.h"

/*@ assigns \nothing; ensures Value(\result) == LayerEntropy(Value(k)); */
PROVED num layer_entropy(num k) {
  const num one = num_int(1), whole = num_log(num_add(one, k));
  return num_add(whole, num_mul(k, num_log(num_add(one, num_div(one, k)))));
}

/*@ assigns \nothing; ensures Value(\result) == RelativeEntropy(Value(v), Value(p)); */
PROVED num relative_entropy(num v, num p) {
  const num one = num_int(1), heads = num_mul(v, num_log(num_div(v, p))), rest = num_sub(one, v);
  return num_add(heads, num_mul(rest, num_log(num_div(rest, num_sub(one, p)))));
}

/*@ assigns \nothing;
    ensures Value(\result) == SeenShare(Value(m), Value(slack), Value(rho), Value(gamma)); */
PROVED num seen_share(num m, num slack, num rho, num gamma) {
  const num range = num_mul(num_int(4), num_mul(m, num_sub(num_int(1), gamma)));
  return num_div(num_add(slack, rho), range);
}

/*@ assigns \nothing;
    ensures Value(\result) ==
      LayerCost(Value(d), Value(lipschitz), Value(m), Value(gamma), Value(risk)); */
PROVED num layer_cost(num d, num lipschitz, num m, num gamma, num risk) {
  const num k = num_div(lipschitz, num_mul(gamma, m));
  const num nets = num_mul(d, layer_entropy(k));
  return num_add(nets, num_log(num_div(num_int(1), risk)));
}

PROVED mask layers_pay(goal g, num n, num m, num rho, num gamma, num risk) {
  const num zero = num_int(0), one = num_int(1), seen = seen_share(m, g.slack, rho, gamma);
  const num share = num_div(g.excess, num_mul(num_int(4), m));
  const mask sizes = mask_and(num_lt(zero, num_min(m, n)), num_le(zero, g.slack));
  const mask free =
      mask_and(answer_is_fraction(gamma).yes, mask_and(num_lt(zero, risk), num_le(risk, one)));
  const mask room = mask_and(num_lt(zero, seen), num_lt(seen, share));
  const num cost = layer_cost(g.dim, g.lipschitz, m, gamma, risk);
  const mask paid = num_lt(cost, num_mul(n, relative_entropy(seen, share)));
  return mask_and(mask_and(sizes, free), mask_and(room, paid));
}
