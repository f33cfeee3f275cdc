/* The header of a CSV file: the widest early row that names the target, by any usual separator. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

enum { HEADER_MOST_ROW = 100, HEADER_MOST_BYTES = 1 << 20 };

typedef struct {
  bool names_target; /* if not, it is only the widest early row */
  unsigned char separator;
  int row;   /* among those that are not empty, from 0 */
  int count; /* of names */
  char **names;
} csv_header;

csv_header csv_header_find(const char *start, size_t length, const char *target);
void csv_header_free(csv_header *h);

enum { NO_COLUMN = -1, SEVERAL_COLUMNS = -2 };

/* Letter case matters only between two names that differ in nothing else. */
int csv_header_column(const csv_header *h, const char *name);

/* Without the spaces at its ends. It cuts the text. */
char *trimmed(char *text);
