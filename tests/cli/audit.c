/* The built tool, as a user runs it. */
#include "../../src/audit/audit.h"
#include "../../src/io/json_in.h"
#include "../support.h"
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

static char output[1 << 16];

/* From another folder: the tool needs no file of the checkout. */
static int ermcheck(const char *arguments) {
  char command[256];
  snprintf(command, sizeof command, "tool=$PWD/build/ermcheck; cd /; \"$tool\" 2>&1 %s", arguments);
  FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c)
  output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
  return WEXITSTATUS(pclose(pipe));
}

static const char *text_at(json_node node, const char *key) {
  const char *text = YAJL_GET_STRING(json_member(node, key).value);
  return text ? text : "(not a string)";
}

Test(cli, audit_json_lists_every_statement) {
  cr_assert_eq(ermcheck("audit --json"), 0);
  json_error error;
  const json_node root = json_parse(output, &error), list = json_member(root, "statements");
  cr_assert_eq(json_length(list), STATEMENT_COUNT, "%s", error.message);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const json_node entry = json_item(list, (int)id);
    cr_assert_str_eq(text_at(entry, "id"), statements[id].id);
    cr_assert_str_eq(text_at(entry, "status"), audit_goals(id) > 0 ? "proved" : "unverified");
  }
  const json_node chernoff = json_item(json_member(json_item(list, CLAIM_6), "constants"), 0);
  cr_assert_str_eq(text_at(chernoff, "name"), "constant");
  cr_assert_str_eq(text_at(json_member(chernoff, "printed"), "hi"), "40");
  cr_assert_eq(strncmp(text_at(json_member(chernoff, "best"), "lo"), "26.0711308261", 13), 0);
  const json_node base = json_item(json_member(json_item(list, LEMMA_1), "constants"), 0);
  cr_assert_str_eq(text_at(json_member(base, "best"), "lo"), "1");
  cr_assert_null(json_member(base, "witness").value);
  yajl_tree_free(root.value);
}

Test(cli, audit_of_one_statement_prints_its_witness) {
  cr_assert_eq(ermcheck("audit claim-8"), 0);
  cr_assert(strstr(output, "attained") && strstr(output, "\"epsilon\": \"1/6\""), "%s", output);
  cr_assert_null(strstr(output, "claim-4"));
}

Test(cli, bad_usage_exits_2_and_says_why) {
  const char *const cases[][2] = {{"", "Usage"},
                                  {"frobnicate", "no command \"frobnicate\""},
                                  {"audit claim-3", "no statement \"claim-3\""},
                                  {"audit --jsno", "--jsno"},
                                  {"audit lemma-1 >/dev/full", "cannot write"}};
  for (int i = 0; i < COUNT(cases); i++) {
    cr_expect_eq(ermcheck(cases[i][0]), 2, "%s", cases[i][0]);
    cr_expect_not_null(strstr(output, cases[i][1]), "%s", output);
  }
}

Test(cli, help_has_an_example) {
  cr_assert(ermcheck("--help") == 0 && strstr(output, "Example"));
  cr_assert(ermcheck("audit --help") == 0 && strstr(output, "Example"));
}
