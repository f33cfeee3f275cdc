#include "sample_sizes.h"

PROVED num theorem_1_samples(num d, num eps, num net_term, num log_term, num noise_term) {
  const num weight = num_mul(net_term, d);
  const num net = num_div(num_mul(weight, num_log(num_div(log_term, eps))), eps);
  return num_add(net, num_div(noise_term, num_mul(eps, eps)));
}

PROVED num theorem_2_samples(num d, num lipschitz, num c, num eps, num delta, terms k) {
  const num weight = num_div(num_mul(num_mul(k.net_term, c), d), eps);
  const num net = num_mul(weight, num_log(num_div(num_mul(k.log_term, lipschitz), eps)));
  const num spread = num_div(num_mul(k.noise_term, num_mul(c, c)), num_mul(eps, eps));
  return num_add(net, num_mul(spread, num_log(num_div(k.odds, delta))));
}
