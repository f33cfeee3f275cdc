#include "../../src/io/table.h"
#include "../support.h"
#include <string.h>

Test(table, shortens_a_real_outward_and_nothing_else) {
  static const char *const headings[] = {"n", "p_lo", "p_hi"};
  table_text t = table_with(headings, 3, 3);
  table_add_word(&t, "123456");
  table_add_real(&t, (decimal_bounds){"0.123999", "0.124001"});
  table_add_word(&t, "7");
  table_add_real(&t, (decimal_bounds){"1.99999e-40000", "0.1"});
  table_shorten_reals(&t, 3);
  const char *const expected[] = {"123456", "0.123", "0.125", "7", "1.99e-40000", "0.1"};
  for (int i = 0; i < COUNT(expected); i++) cr_expect_str_eq(t.cells[3 + i], expected[i]);
  table_free(&t);
}
