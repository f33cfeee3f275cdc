/* The rows of a dataset, with those that are written alike taken together. */
#pragma once
#include "dataset.h"

typedef struct {
  int count;
  int *firsts, *sizes; /* of each group: its first row, and how many it has */
} row_groups;

row_groups row_groups_of(const dataset *data);
void row_groups_free(row_groups *groups);
