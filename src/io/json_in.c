#include "json_in.h"
#include "rational.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

json_node json_parse(const char *text, json_error *error) {
  *error = (json_error){{0}};
  return (json_node){yajl_tree_parse(text, error->message, sizeof error->message), "", error};
}

bool json_failed(json_node node) { return node.error->message[0] != '\0'; }

void json_fail(json_node node, const char *format, ...) {
  if (json_failed(node)) return;
  char *message = node.error->message;
  const size_t room = sizeof node.error->message;
  const int used = snprintf(message, room, "%s: ", node.path[0] ? node.path : "the file");
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(message + used, room - (size_t)used, format, arguments);
  va_end(arguments);
}

static bool is(json_node node, bool right_type, const char *expected) {
  if (!right_type) json_fail(node, "%s%s is expected", node.value ? "" : "missing; ", expected);
  return !json_failed(node);
}

void json_expect_keys(json_node object, const char *const *allowed) {
  if (!is(object, YAJL_IS_OBJECT(object.value), "an object")) return;
  for (size_t i = 0; i < object.value->u.object.len && !json_failed(object); i++) {
    const char *key = object.value->u.object.keys[i], *const *known = allowed;
    while (*known && strcmp(*known, key) != 0) known++;
    if (!*known) json_fail(object, "unknown key \"%.60s\"", key);
    if (json_member(object, key).value != object.value->u.object.values[i])
      json_fail(object, "the key \"%s\" stands twice", key);
  }
}

json_node json_member(json_node object, const char *key) {
  json_node member = {.error = object.error};
  member.value = yajl_tree_get(object.value, (const char *[]){key, NULL}, yajl_t_any);
  (void)snprintf(member.path, sizeof member.path, "%.70s%s%.20s", object.path,
                 object.path[0] ? "." : "", key);
  return member;
}

json_node json_item(json_node array, int index) {
  json_node item = {.error = array.error};
  if (YAJL_IS_ARRAY(array.value) && (size_t)index < array.value->u.array.len)
    item.value = array.value->u.array.values[index];
  (void)snprintf(item.path, sizeof item.path, "%.70s[%d]", array.path, index);
  return item;
}

int json_length(json_node array) {
  const bool filled = YAJL_IS_ARRAY(array.value) && array.value->u.array.len > 0;
  return is(array, filled, "a list that is not empty") && filled ? (int)array.value->u.array.len
                                                                 : 0;
}

void json_rational(json_node node, mpq_ptr into) {
  const char *text =
      YAJL_IS_NUMBER(node.value) ? node.value->u.number.r : YAJL_GET_STRING(node.value);
  if (is(node, text != NULL, "a number") && !rational_read(into, text))
    json_fail(node,
              "\"%.60s\" is not a number such as 0.1, 1e-9 or 1/3, with an exponent within %d",
              text, RATIONAL_MOST_EXPONENT);
}

void json_rationals(json_node array, mpq_ptr into, int length) {
  const int found = json_length(array);
  if (found != length) json_fail(array, "it has %d entries, and should have %d", found, length);
  for (int i = 0; i < length && !json_failed(array); i++)
    json_rational(json_item(array, i), into + i);
}

int json_integer(json_node node, int low, int high) {
  mpq_t q;
  mpq_init(q);
  json_rational(node, q);
  if (mpz_cmp_ui(mpq_denref(q), 1) != 0 || mpq_cmp_si(q, low, 1) < 0 || mpq_cmp_si(q, high, 1) > 0)
    json_fail(node, "a whole number from %d to %d is expected", low, high);
  const int value = json_failed(node) ? low : (int)mpz_get_si(mpq_numref(q));
  mpq_clear(q);
  return value;
}
