#include "../../src/simulate/counts.h"
#include "../../src/simulate/low_count.h"
#include "support.h"
#include <math.h>

/* How many of the 2^32 words give a draw of at most `most`. */
static int64_t words_up_to(const alias_table *t, int64_t most) {
  const int64_t room = INT64_C(1) << t->shift;
  int64_t words = 0;
  for (int64_t own = 0; own * room < ALIAS_TOTAL; own++) {
    const int64_t above = t->slots[own].cut - own * room, kept = above > 0 ? above : 0;
    words += (own <= most) * kept + (t->slots[own].other <= most) * (room - kept);
  }
  return words;
}

Test(simulate_counts, an_alias_table_keeps_each_weight_exactly) {
  for (uint64_t round = 0; round < 300; round++) {
    rng r = rng_stream(test_seed(), round);
    int64_t reached[70];
    const int size = random_between(&r, 1, COUNT(reached));
    reached[size - 1] = ALIAS_TOTAL;
    for (int i = size - 2; i >= 0; i--) {
      const int64_t weight = (int64_t)random_word(&r) >> random_between(&r, 2, 8);
      const int64_t rounded = one_in(&r, 3) ? weight >> 26 << 26 : weight;
      reached[i] = rounded < reached[i + 1] ? reached[i + 1] - rounded : 0;
    }
    const alias_table t = alias_table_of(reached, size);
    for (int i = 0; i < size; i++)
      EXPECT_SEEDED(words_up_to(&t, i) == reached[i], "round %d, at %d", (int)round, i);
    free(t.slots);
  }
}

static int64_t median_of(const alias_table *t) {
  int64_t median = 0;
  for (int64_t step = ALIAS_TOTAL >> t->shift; step > 0; step /= 2)
    if (words_up_to(t, median + step - 1) < ALIAS_TOTAL / 2) median += step;
  return median;
}

Test(simulate_counts, a_table_agrees_with_the_proved_tail) {
  const struct {
    int64_t tosses;
    const char *p;
    hinge_count coins;
  } laws[] = {{1, "1/2", {1, 0}},
              {7, "1", {4, 0}},
              {40, "0.999", {1, 0}},
              {1000, "1e-9", {1, 0}},
              {10000, "0.52", {1, 0}},
              {10000000, "0.3", {2, 0}},
              {12, "0.808", {34, 0}},
              {150, "0.808", {1, 333}},
              {3, "0.1", {1, 3333333}},
              {1287000, "0.01212", {1, 20000}},
              {72000000000, "1/2", {1, 333333}}};
  mpq_t p;
  wide exact;
  mpq_init(p), wide_init(&exact);
  for (int i = 0; i < COUNT(laws); i++) {
    rational_read(p, laws[i].p);
    const rough log_coins = logl(laws[i].coins.factor) + laws[i].coins.doublings * logl(2);
    count_table t = count_table_of(count_law_of(laws[i].tosses, p, log_coins));
    const int64_t median = median_of(&t.draws);
    const int64_t probes[] = {-1, 0, median / 2, median - 1, median, median + 1, median * 9 / 8};
    for (int j = 0; j < COUNT(probes); j++) {
      low_count_probability(&(low_count){laws[i].coins, laws[i].tosses, t.first + probes[j], p},
                            &exact);
      const double drawn = ldexp((double)words_up_to(&t.draws, probes[j]), -32);
      cr_expect(mpfr_cmp_d(exact.lo, drawn - 0x1p-32) >= 0 &&
                    mpfr_cmp_d(exact.hi, drawn + 0x1p-32) <= 0,
                "law %d, probe %d: %.12g for %.12g", i, j, drawn, mpfr_get_d(exact.hi, MPFR_RNDN));
    }
    count_table_free(&t);
  }
  mpq_clear(p), wide_clear(&exact);
}
