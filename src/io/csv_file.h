/* CSV files, as docs/check.md describes them. */
#pragma once
#include "../engine/dataset.h"
#include <stdio.h>

enum { CSV_MOST_FEATURES = 1000, CSV_MOST_CELLS = 1 << 28, CSV_MOST_FIELD = 1 << 20 };

typedef struct {
  const char *target;
  const char *features; /* A,B; or null, for every other named column that holds a number */
  bool intercept, drop_missing, decimal_comma;
  bool labelled; /* the target is -1 or 1, or 0 or 1, and the row's residual is */
  int margin;    /* this less the label's sign times the prediction */
} csv_request;

typedef struct {
  char *target;
  char **names; /* of the coordinates; then of the columns that are left out unasked */
  int coordinates, left_out;
  long dropped; /* rows with a missing value */
  char error[480];
} csv_summary;

/* Fills in the rows of an empty dataset. False, with the cause and the place in the summary. Clear
   that, whatever happens. */
bool csv_read(FILE *in, const csv_request *asked, dataset *data, csv_summary *summary);
void csv_summary_clear(csv_summary *summary);
