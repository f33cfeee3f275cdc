#include "statements.h"
#include <string.h>

const statement statements[STATEMENT_COUNT] = {
#define STATEMENT(NAME, name, ...) {__VA_ARGS__},
#include "../claims/table.def"
#undef STATEMENT
};

statement_id statement_named(const char *id) {
  statement_id found = 0;
  while (found < STATEMENT_COUNT && strcmp(statements[found].id, id) != 0) found++;
  return found;
}

int statement_constant_count(statement_id id) {
  int count = 0;
  while (count < MOST_CONSTANTS && statements[id].constants[count].name) count++;
  return count;
}
