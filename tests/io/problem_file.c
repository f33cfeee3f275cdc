#include "../../src/io/problem_file.h"
#include "../../src/io/embedded.h"
#include "../claims/harness.h"
#include <string.h>

Test(problem_file, an_error_names_its_cause_and_place) {
  const char *const cases[][3] = {
      {"\"format\": 1", "\"format\": 2", "format: this release reads format 1 only"},
      {"\"norm\"", "\"Norm\"", "the file: unknown key \"Norm\""},
      {"\"bound\": 1", "\"bound\": 1, \"bound\": 2", "the key \"bound\" stands twice"},
      {"\"probability\": \"7/10\",", "", "losses[1].probability: missing; a number is expected"},
      {"\"l2\"", "\"lp:1\"", "norm: "},
      {"\"7/10\"", "\"0,7\"", "losses[1].probability: \"0,7\" is not a number"},
      {"\"slope\": [1]", "\"slope\": [1, 2]", "losses[1].max_affine[0].slope: it has 2 entries"},
      {"[0, 1]", "[0, 2]", "sample[1]: a whole number from 0 to 1"},
      {"[0, 1]", "[]", "sample: a list that is not empty"},
      {"\"point\"", "\"delta\": \"5%\", \"point\"", "delta: \"5%\" is not a number"},
      {"[[0], [1]]", "[[0]]", "subgradients: one for each loss"},
      {"\"point\": [1],", "\"point\": [1]", "parse error"},
  };
  for (int i = 0; i < COUNT(cases); i++) {
    json_error error;
    cr_expect_null(read_edited("linear-gap", cases[i][0], cases[i][1], &error), "%s", cases[i][1]);
    cr_expect_not_null(strstr(error.message, cases[i][2]), "%s", error.message);
  }
}

Test(problem_file, every_cut_off_file_is_refused) {
  char *text = strdup(embedded_file("kink-fifth"));
  for (char *end = strrchr(text, '}'); end >= text; end--) {
    json_error error;
    *end = '\0';
    cr_assert_null(problem_read(text, &error));
    cr_assert_str_not_empty(error.message);
    if (end == text) break;
  }
  free(text);
}

Test(problem_file, a_json_number_is_read_from_its_text) {
  batch *b = edited_witness("linear-gap", "\"7/10\"", "0.7");
  cr_assert_eq(mpq_cmp_ui(b->rationals + b->at.weights + 1, 7, 10), 0);
  batch_free(b);
}
