#include "../audit/audit.h"
#include "commands.h"
#include <pthread.h>

static bool current;

static void compare_record(void) {
  yajl_val record = audit_record();
  current = record != NULL;
  yajl_tree_free(record);
}

/* Parsing the record takes longer than most answers. */
bool is_verified(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, compare_record);
  if (!current) complain("this build's sources differ from the record of `make verify`");
  return current;
}
