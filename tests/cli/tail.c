#include "tool.h"

/* Both ends start with the digits, and end with the exponent. */
static void expect_tail(const char *arguments, const char *key, const char *digits,
                        const char *exponent) {
  const json_node root = ermcheck_json(arguments, 0);
  for (int end = 0; end < 2; end++) {
    const char *text = text_at(json_member(root, key), end ? "hi" : "lo");
    cr_expect(strncmp(text, digits, strlen(digits)) == 0 &&
                  strcmp(text + strcspn(text, "e"), exponent) == 0,
              "%s: %s", arguments, text);
  }
  yajl_tree_free(root.value);
}

Test(cli_tail, is_right_where_floating_point_libraries_have_gone_wrong) {
  expect_tail("tail --n 2e9 --p 1/2 --at-least 1e9", "exact", "0.5000089", "");
  expect_tail("tail --n 1e4 --p 4e-5 --at-least 17", "exact", "3.2684922", "e-22");
  expect_tail("tail --n 2.5e22 --p 1e-21 --at-most 0", "exact", "1.388794386496", "e-11");
  /* 2^-10^12 */
  expect_tail("tail --n 1e12 --p 1/2 --at-least 1e12", "exact", "1.0442", "e-301029995664");
}

Test(cli_tail, knows_what_is_certain) {
  const char *const sure[] = {"5 --p 0 --at-most 0", "5 --p 1 --at-least 5",
                              "0 --p 0.5 --at-most 0", "5 --p 0.5 --at-least -1",
                              "5 --p 0.5 --at-most 9"};
  const char *const never[] = {"5 --p 0 --at-least 1", "5 --p 1 --at-most 4",
                               "0 --p 0.5 --at-least 1", "5 --p 0.5 --at-most -1",
                               "5 --p 0.5 --at-least 6"};
  for (int i = 0; i < 2 * COUNT(sure); i++) {
    char arguments[64];
    snprintf(arguments, sizeof arguments, "tail --n %s", (i % 2 ? sure : never)[i / 2]);
    const json_node root = ermcheck_json(arguments, 0);
    cr_expect(end_of(root, "exact", "lo") == i % 2 && end_of(root, "exact", "hi") == i % 2 &&
                  end_of(root, "chernoff", "hi") == i % 2 && end_of(root, "bernstein", "hi") <= 1,
              "%s", arguments);
    yajl_tree_free(root.value);
  }
}

/* exp(-100 / (50 + 10/3)), and exp(-60 ln 1.2 - 40 ln 0.8). */
Test(cli_tail, gives_the_two_bounds) {
  expect_tail("tail --n 100 --p 1/2 --at-least 60", "bernstein", "0.1533549668", "");
  expect_tail("tail --n 100 --p 1/2 --at-most 40", "chernoff", "0.1335136772", "");
}

Test(cli_tail, says_when_it_has_too_few_digits) {
  cr_assert(ermcheck("tail --n 1e30 --p 1/2 --at-least 5e29") == 3 &&
            strstr(output, "fewer than 12"));
}

Test(cli_tail, bad_input_names_the_option_and_what_it_takes) {
  const char *const cases[][2] = {{"tail --n 1.5 --p 0.5 --at-least 1", "--n takes a whole number"},
                                  {"tail --n -1 --p 0.5 --at-least 1", "--n takes"},
                                  {"tail --n 5 --p 1.01 --at-least 1", "--p takes a probability"},
                                  {"tail --n 5 --p 0.5 --at-most 1/2", "--at-most takes"},
                                  {"tail --n 5 --p 0.5 --at-most 1 --at-least 1", "one of"},
                                  {"tail --n 5 --at-most 1", "needs --n, --p"}};
  expect_refusals(cases, COUNT(cases));
}
