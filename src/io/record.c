#include "record.h"
#include "json_in.h"
#include <string.h>

static bool says(json_node node, const char *text) {
  return YAJL_IS_STRING(node.value) && strcmp(node.value->u.string, text) == 0;
}

long long record_goals(const char *record, const char *digest, const char *id) {
  json_error error;
  const json_node root = json_parse(record ? record : "", &error);
  const json_node entry = json_member(json_member(root, "statements"), id);
  const json_node goals = json_member(entry, "goals");
  const bool current = says(json_member(root, "sources"), digest) && YAJL_IS_INTEGER(goals.value);
  const long long count = current ? goals.value->u.number.i : 0;
  yajl_tree_free(root.value);
  return count;
}
