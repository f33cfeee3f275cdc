/* Reading a JSON tree, with errors that name their place. After the first error nothing more is
   read, so a caller checks once, at the end. */
#pragma once
#include <gmp.h>
#include <stdbool.h>
#include <yajl/yajl_tree.h>

enum { JSON_MOST_DEPTH = 16 };

typedef struct {
  char message[320]; /* empty: no error */
} json_error;

typedef struct {
  yajl_val value; /* null: absent */
  char path[96];  /* such as losses[1].probability */
  json_error *error;
} json_node;

/* Free the root's value with yajl_tree_free. */
json_node json_parse(const char *text, json_error *error);

bool json_failed(json_node node);
__attribute__((format(printf, 2, 3))) void json_fail(json_node node, const char *format, ...);

/* The node is an object, with no key twice and none outside the null-terminated `allowed`. */
void json_expect_keys(json_node object, const char *const *allowed);
#define JSON_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

json_node json_member(json_node object, const char *key);
json_node json_item(json_node array, int index);

/* The length of an array that must not be empty; 0 after an error. */
int json_length(json_node array);

/* A number is a JSON number or a string. */
void json_rational(json_node node, mpq_ptr into);
void json_rationals(json_node array, mpq_ptr into, int length);
int json_integer(json_node node, int low, int high);
