/* What all test files share. */
#pragma once
#include "../src/propose/random.h"
#include <criterion/criterion.h>
#include <stdlib.h>

/* `make test SEED=n` sets it. */
static inline unsigned long long test_seed(void) {
  const char *text = getenv("ERMCHECK_SEED");
  return text ? strtoull(text, NULL, 10) : 1;
}

/* An assertion on random data: its failure says how to replay it. A passing one costs nothing. */
#define EXPECT_SEEDED(condition, format, ...)                                                      \
  do {                                                                                             \
    if (!(condition))                                                                              \
      cr_assert_fail(format "\nReplay: make test SEED=%llu FILTER='%s/%s'", __VA_ARGS__,           \
                     test_seed(), criterion_current_test->category, criterion_current_test->name); \
  } while (0)

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

static inline double random_sign(rng *r) { return one_in(r, 2) ? 1 : -1; }

/* Multiples of 2^-8. Sums of products of a few of them are exact in doubles. */
static inline double random_fraction(rng *r) { return random_between(r, 1, 256) / 256.0; }
static inline double random_signed(rng *r) { return random_between(r, -256, 256) / 256.0; }
