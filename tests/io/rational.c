#include "../../src/io/rational.h"
#include "../support.h"

Test(rational, reads_exactly) {
  const char *const cases[][2] = {
      {"7", "7"},          {"-0.1", "-1/10"}, {"+.5", "1/2"},
      {"2/6", "1/3"},      {"-1/3", "-1/3"},  {"1e-9", "1/1000000000"},
      {"1.25E+1", "25/2"}, {"010", "10"},     {"1e20", "100000000000000000000"}};
  mpq_t q, expected;
  mpq_inits(q, expected, NULL);
  for (int i = 0; i < COUNT(cases); i++) {
    mpq_set_str(expected, cases[i][1], 10);
    cr_expect(rational_read(q, cases[i][0]) && mpq_equal(q, expected), "%s", cases[i][0]);
  }
  mpq_clears(q, expected, NULL);
}

Test(rational, refuses_anything_else) {
  const char *const cases[] = {"",
                               "-",
                               ".",
                               "1/0",
                               "1/",
                               "1/-2",
                               "0.5/2",
                               "1e",
                               "1,5",
                               "1 000",
                               "0x1",
                               "inf",
                               "nan",
                               "1e5x",
                               "1e10001",
                               "--1",
                               "1e-99999999999999999999"};
  mpq_t q;
  mpq_init(q);
  for (int i = 0; i < COUNT(cases); i++) cr_expect_not(rational_read(q, cases[i]), "%s", cases[i]);
  mpq_clear(q);
}

Test(rational, writes_ends_rounded_outward) {
  const decimal_bounds tenth = enclosure_text((enclosure){0.1, 0.1});
  cr_assert_str_eq(tenth.lo, "0.1");
  cr_assert_str_eq(tenth.hi, "0.10000000000000001");
  cr_assert_str_eq(enclosure_text((enclosure){-0.1, 0}).lo, "-0.10000000000000001");
  cr_assert_str_eq(enclosure_text((enclosure){-0.0, 0}).lo, "0");
}
