#include "power.h"
#include "../../specs/lemmas/powers.acsl"

/*@ requires 0 <= n && Value(power) == NaturalPower(Value(x), n); assigns \nothing;
    ensures Value(\result) == NaturalPower(Value(x), n + 1); */
PROVED num next_power(num power, num x) /*@ ghost (int n) */ { return num_mul(power, x); }

PROVED num natural_power(num x, int n) {
  if (n == 0) return num_int(1);
  //@ assert NaturalPower(Value(x), 0) == 1.0;
  //@ assert NaturalPower(Value(x), 1) == Value(x);
  if (n == 1) return x;
  const int half = n / 2;
  const num root = natural_power(x, half);
  const num square = num_mul(root, root);
  //@ assert Value(square) == SquaredPower(Value(x), half);
  if (n == 2 * half) return square;
  //@ assert n == 2 * half + 1;
  return next_power(square, x) /*@ ghost (2 * half) */;
}

/* In the form to which WP rewrites exp(-rate). */
PROVED num decay(num rate) { return num_div(num_int(1), num_exp(rate)); }

PROVED num chernoff_constant(void) {
  return num_div(num_int(8), num_sub(num_int(1), num_log(num_int(2))));
}
