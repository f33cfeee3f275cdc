#include "row_groups.h"
#include "memory.h"
#include <string.h>

static size_t row_hash(const cell *row, int cells) {
  uint64_t hash = 0;
  for (int i = 0; i < cells; i++) {
    const uint64_t rest = (uint64_t)(uint8_t)row[i].exponent << 1 | row[i].negative;
    hash = ((hash ^ hash >> 29) + row[i].digits + (rest << 40)) * 0x9E3779B97F4A7C15;
  }
  return hash >> 32;
}

row_groups row_groups_of(const dataset *data) {
  const size_t rows = (size_t)data->rows, bytes = ((size_t)data->dim + 1) * sizeof(cell);
  size_t slots = 2;
  while (slots < 2 * rows) slots *= 2;
  row_groups groups = {0, zeroed(rows, sizeof(int)), zeroed(rows, sizeof(int))};
  int *table = zeroed(slots, sizeof *table); /* a group's number plus one, or 0 */
  for (int z = 0; z < data->rows; z++) {
    const cell *row = dataset_row(data, z);
    size_t at = row_hash(row, data->dim + 1) & (slots - 1);
    while (table[at] && memcmp(row, dataset_row(data, groups.firsts[table[at] - 1]), bytes) != 0)
      at = (at + 1) & (slots - 1);
    if (!table[at]) groups.firsts[groups.count] = z, table[at] = ++groups.count;
    groups.sizes[table[at] - 1]++;
  }
  free(table);
  return groups;
}

void row_groups_free(row_groups *groups) {
  free(groups->firsts);
  free(groups->sizes);
}
