#include "../../src/simulate/interval.h"
#include "../../src/simulate/fit.h"
#include "../support.h"
#include <math.h>

/* Term by term, and with nothing of the code under test. */
static long double at_least(int k, int n, long double p) {
  long double sum = 0;
  for (int i = k; i <= n; i++)
    sum += expl(lgammal(n + 1) - lgammal(i + 1) - lgammal(n - i + 1) + i * logl(p) +
                (n - i) * log1pl(-p));
  return sum;
}

Test(simulate_interval, each_end_leaves_just_under_a_fortieth_outside) {
  for (uint64_t round = 0; round < 200; round++) {
    rng r = rng_stream(test_seed(), round);
    const int n = random_between(&r, 1, round % 2 ? 6 : 600), k = random_between(&r, 0, n);
    const enclosure e = clopper_pearson(k, n);
    const long double below = k > 0 ? at_least(k, n, e.lo) : 0;
    const long double above = k < n ? at_least(n - k, n, 1.0L - e.hi) : 0;
    EXPECT_SEEDED(k > 0 ? below <= 0.025L && below > 0.02499999L : e.lo == 0, "%d of %d", k, n);
    EXPECT_SEEDED(k < n ? above <= 0.025L && above > 0.02499999L : e.hi == 1, "%d of %d", k, n);
  }
}

Test(simulate_interval, keeps_its_digits_at_a_billion_trials) {
  const int64_t n = 1000000000;
  cr_expect_float_eq(clopper_pearson(0, n).hi / -expm1(log(0.025) / 1e9), 1, 1e-9);
  cr_expect_float_eq(clopper_pearson(1, n).lo / -expm1(log(0.975) / 1e9), 1, 1e-9);
  cr_expect_float_eq(clopper_pearson(n, n).lo, exp(log(0.025) / 1e9), 1e-10);
  cr_expect_float_eq(clopper_pearson(n / 2, n).hi, 0.5 + 1.959964 * sqrt(0.25e-9), 1e-9);
}

/* In logarithms the points are (0, 0), (1, 1) and (2, 4), with residuals 1/3, -2/3 and 1/3. */
Test(simulate_fit, gives_the_slope_and_its_standard_error) {
  const plot_point points[] = {{1, 1, 0, 0}, {M_E, M_E, 0, 0}, {exp(2), exp(4), 0, 0}};
  const power_law law = fit_power_law(points, COUNT(points));
  cr_expect_float_eq(law.exponent, 2, 1e-12);
  cr_expect_float_eq(law.standard_error, sqrt(1.0 / 3), 1e-12);
  cr_expect_float_eq(log(power_law_at(law, M_E)), 5.0 / 3, 1e-12);
}
