#include "sample_sizes.h"

PROVED num theorem_1_samples(int d, num eps, num net_term, num noise_term) {
  const num weight = num_mul(net_term, num_int(d));
  const num net = num_div(num_mul(weight, num_log(num_div(num_int(40), eps))), eps);
  return num_add(net, num_div(noise_term, num_mul(eps, eps)));
}

PROVED num theorem_2_samples(const space *s, num eps, num delta, num net_term, num noise_term) {
  const num c = s->bound, weight = num_div(num_mul(num_mul(net_term, c), num_int(s->dim)), eps);
  const num net = num_mul(weight, num_log(num_div(num_mul(num_int(3), s->lipschitz), eps)));
  const num spread = num_div(num_mul(noise_term, num_mul(c, c)), num_mul(eps, eps));
  return num_add(net, num_mul(spread, num_log(num_div(num_int(4), delta))));
}
