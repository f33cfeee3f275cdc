/* `ermcheck check` on files that a test writes. */
#pragma once
#include "tool.h"
#include <math.h>
#include <unistd.h>

static inline int check_text(const char *text, const char *ending, const char *arguments) {
  char name[64], command[400];
  snprintf(name, sizeof name, "/tmp/ermcheck-XXXXXX%s", ending);
  FILE *file = fdopen(mkstemps(name, (int)strlen(ending)), "w");
  cr_assert_not_null(file);
  fputs(text, file);
  fclose(file);
  snprintf(command, sizeof command, "check %s %s", name, arguments);
  const int status = ermcheck(command);
  unlink(name);
  return status;
}

/* Free its value. */
static inline json_node parsed_output(void) {
  static json_error error;
  const json_node root = json_parse(output, &error);
  cr_assert_not(json_failed(root), "%s: %s", error.message, output);
  return root;
}

static inline json_node entry_of(json_node root, const char *id) {
  const json_node list = json_member(root, "statements");
  int i = 0;
  while (i < json_length(list) && strcmp(text_at(json_item(list, i), "id"), id) != 0) i++;
  return json_item(list, i);
}

static inline const char *item_text(json_node root, const char *key, int index) {
  const char *text = YAJL_GET_STRING(json_item(json_member(root, key), index).value);
  return text ? text : "(not a string)";
}

static inline const char *verdict_of(json_node root, const char *id) {
  return text_at(entry_of(root, id), "verdict");
}

/* The enclosure is narrow, and holds a value that is known to this relative error. */
static inline void expect_minimum(json_node root, double value, double error) {
  const double lo = end_of(root, "minimum", "lo"), hi = end_of(root, "minimum", "hi");
  cr_expect(lo - error * fabs(value) <= value && value <= hi + error * fabs(value) &&
                hi - lo <= 1e-9 * fabs(value),
            "[%.17g, %.17g] for %.17g", lo, hi, value);
}
