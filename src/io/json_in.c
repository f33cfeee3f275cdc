#include "json_in.h"
#include "rational.h"
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <yajl/yajl_parse.h>

typedef struct {
  int depth;
  const char *refusal;
} syntax;

static int enter(void *context) {
  syntax *seen = context;
  if (++seen->depth > JSON_MOST_DEPTH) seen->refusal = "the nesting is deeper than 16";
  return !seen->refusal;
}

static int leave(void *context) { return ((syntax *)context)->depth--; }

/* With this callback the parser converts no number, so none overflows. */
static int pass_number(void *context, const char *text, size_t length) {
  return (void)context, (void)text, (void)length, 1;
}

static int pass_string(void *context, const unsigned char *text, size_t length) {
  syntax *seen = context;
  if (memchr(text, 0, length)) seen->refusal = "a string holds a null character";
  return !seen->refusal;
}

static void fail_at(json_error *error, const char *text, size_t offset, const char *cause) {
  int line = 1, column = 1;
  for (size_t i = 0; i + 1 < offset; i++) {
    column = text[i] == '\n' ? 1 : column + 1;
    line += text[i] == '\n';
  }
  (void)snprintf(error->message, sizeof error->message, "line %d, column %d: %.*s", line, column,
                 (int)strcspn(cause, "\n"), cause);
}

/* The tree's own parser gives no place, and has no limit on nesting. */
static bool well_formed(const char *text, json_error *error) {
  static const yajl_callbacks callbacks = {.yajl_number = pass_number,
                                           .yajl_string = pass_string,
                                           .yajl_map_key = pass_string,
                                           .yajl_start_map = enter,
                                           .yajl_start_array = enter,
                                           .yajl_end_map = leave,
                                           .yajl_end_array = leave};
  syntax seen = {0};
  yajl_handle parser = yajl_alloc(&callbacks, NULL, &seen);
  const size_t length = strlen(text);
  const bool begun = yajl_parse(parser, (const unsigned char *)text, length) == yajl_status_ok;
  const size_t offset = begun ? length : yajl_get_bytes_consumed(parser);
  const bool formed = begun && yajl_complete_parse(parser) == yajl_status_ok;
  if (!formed) {
    unsigned char *cause = yajl_get_error(parser, 0, NULL, 0);
    fail_at(error, text, offset, seen.refusal ? seen.refusal : (const char *)cause);
    yajl_free_error(parser, cause);
  }
  yajl_free(parser);
  return formed;
}

json_node json_parse(const char *text, json_error *error) {
  *error = (json_error){{0}};
  if (!well_formed(text, error)) return (json_node){NULL, "", error};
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
              "\"%.60s\" is not a number such as 0.1, 1e-9 or 1/3, with at most %d characters and "
              "an exponent within %d",
              text, RATIONAL_MOST_CHARACTERS, RATIONAL_MOST_EXPONENT);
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
