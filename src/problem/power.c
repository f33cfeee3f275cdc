#include "power.h"
#include "../../specs/lemmas/powers.acsl"

PROVED num natural_power(num x, int n) {
  if (n == 0) return num_int(1);
  //@ assert NaturalPower(Value(x), 0) == 1.0;
  if (n == 1) return x;
  const int half = n / 2;
  const num root = natural_power(x, half);
  const num square = num_mul(root, root);
  //@ assert Value(square) == SquaredPower(Value(x), half);
  //@ assert n == 2 * half || n == 2 * half + 1;
  return n == 2 * half ? square : num_mul(square, x);
}

/* In the form to which WP rewrites exp(-rate). */
PROVED num decay(num rate) { return num_div(num_int(1), num_exp(rate)); }
