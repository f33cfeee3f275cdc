/* The built tool, as a user runs it. */
#pragma once
#include "../../src/audit/audit.h"
#include "../../src/io/json_in.h"
#include "../support.h"
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

static char output[1 << 18];

static inline int run_command(const char *command) {
  FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c)
  output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
  const int status = pclose(pipe);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* From another folder: the tool needs no file of the checkout. */
static inline int ermcheck(const char *arguments) {
  char command[512];
  snprintf(command, sizeof command, "tool=$PWD/build/ermcheck; cd /; \"$tool\" 2>&1 %s", arguments);
  return run_command(command);
}

static inline const char *text_at(json_node node, const char *key) {
  const char *text = YAJL_GET_STRING(json_member(node, key).value);
  return text ? text : "(not a string)";
}

static inline bool verified(void) {
  yajl_val record = audit_record();
  const bool current = record != NULL;
  yajl_tree_free(record);
  return current;
}

/* The standard output of a command with --json. Free the root's value. */
static inline json_node ermcheck_json(const char *arguments, int status) {
  static json_error error;
  char command[400];
  snprintf(command, sizeof command, "%s --json 2>/dev/null", arguments);
  cr_assert_eq(ermcheck(command), status, "%s: %s", arguments, output);
  const json_node root = json_parse(output, &error);
  cr_assert_not(json_failed(root), "%s", error.message);
  return root;
}

static inline double end_of(json_node node, const char *key, const char *end) {
  return strtod(text_at(json_member(node, key), end), NULL);
}

/* Each case is some arguments, and a part of the complaint. */
static inline void expect_refusals(const char *const (*cases)[2], int count) {
  for (int i = 0; i < count; i++) {
    cr_expect_eq(ermcheck(cases[i][0]), 2, "%s", cases[i][0]);
    cr_expect_not_null(strstr(output, cases[i][1]), "%s: %s", cases[i][0], output);
  }
}
