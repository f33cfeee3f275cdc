#include "record.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PATH(...) ((const char *[]){__VA_ARGS__, NULL})

static const char *text_at(yajl_val root, const char **path) {
  yajl_val node = yajl_tree_get(root, path, yajl_t_string);
  return node ? node->u.string : "";
}

yajl_val record_open(const char *text, const char *digest) {
  yajl_val root = yajl_tree_parse(text ? text : "", NULL, 0);
  if (root && strcmp(text_at(root, PATH("sources")), digest) == 0) return root;
  yajl_tree_free(root);
  return NULL;
}

long long record_goals(yajl_val record, const char *id) {
  yajl_val goals = yajl_tree_get(record, PATH("statements", id, "goals"), yajl_t_number);
  return YAJL_IS_INTEGER(goals) ? goals->u.number.i : 0;
}

const char *record_status(yajl_val record, const char *id) {
  const char *status = text_at(record, PATH("statements", id, "status"));
  return *status && record_goals(record, id) > 0 ? status : "unverified";
}

/* The record keeps a list of names as one string, with spaces between them. */
static bool lists(yajl_val record, const char *id, const char *key, const char *name) {
  const char *names = text_at(record, PATH("statements", id, key));
  const size_t length = strlen(name);
  for (const char *at = names; (at = strstr(at, name)); at++)
    if ((at == names || at[-1] == ' ') && (at[length] == '\0' || at[length] == ' ')) return true;
  return false;
}

bool record_depends(yajl_val record, const char *id, const char *other) {
  return lists(record, id, "depends", other);
}

char *record_acsl(yajl_val record, const char *const *ids, int count, acsl_extent extent) {
  yajl_val logic = yajl_tree_get(record, PATH("logic"), yajl_t_object);
  const char *key = extent == ACSL_STATEMENT ? "statement" : "definitions";
  char *text = NULL;
  size_t size = 0;
  FILE *stream = open_memstream(&text, &size);
  if (!stream) abort();
  for (size_t item = 0; logic && item < logic->u.object.len; item++) {
    const char *name = logic->u.object.keys[item];
    bool wanted = false;
    for (int i = 0; i < count; i++) wanted = wanted || lists(record, ids[i], key, name);
    if (wanted) fprintf(stream, "%s\n", text_at(logic, PATH(name)));
  }
  if (fclose(stream) != 0) abort();
  return text;
}
