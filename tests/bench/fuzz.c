/* libFuzzer's entry to the readers that we wrote. Each input goes to all of them. */
#include "../../src/io/cell_text.h"
#include "../../src/io/csv_file.h"
#include "../../src/io/problem_file.h"
#include "../../src/io/problem_flaw.h"
#include "../../src/io/rational.h"
#include <stdlib.h>
#include <string.h>

static void require(bool fact) {
  if (!fact) abort();
}

/* A number reads back from its own text, and the quick reader of cells agrees with the exact one. */
static void read_as_number(char *text) {
  mpq_t exact, other;
  mpq_inits(exact, other, NULL);
  const bool read = rational_read(exact, text);
  char *written = rational_text(exact);
  if (strlen(written) <= RATIONAL_MOST_CHARACTERS && rational_read(other, written))
    require(mpq_equal(exact, other));
  free(written);
  dataset *data = dataset_new();
  cell c;
  const field_kind kind = cell_read(data, text, '.', &c);
  require(read == (kind == FIELD_NUMBER || kind == FIELD_HUGE));
  if (kind == FIELD_NUMBER) cell_exact(data, c, other), require(mpq_equal(exact, other));
  dataset_free(data);
  mpq_clears(exact, other, NULL);
}

static void read_as_problem(const char *text) {
  problem_file file;
  json_error error;
  if (!problem_file_read(&file, text, &error)) {
    require(error.message[0]);
    return;
  }
  require(!batch_flaw(file.instance));
  problem_has_flaw(file.instance, &error);
  problem_file_clear(&file);
}

static void read_as_table(char *bytes, size_t size) {
  FILE *in = fmemopen(bytes, size, "r");
  require(in);
  const csv_request asked = {
      "rent", size & 1 ? "area" : NULL, size & 2, size & 4, size & 8, size % 7 == 0, 1};
  dataset *data = dataset_new();
  csv_summary summary;
  const bool read = csv_read(in, &asked, data, &summary);
  require(read ? data->rows > 0 && data->dim > 0 : summary.error[0] != '\0');
  for (int i = 0; read && i < data->rows * (data->dim + 1); i++)
    require(data->cells[i].exponent != CELL_SPILLED || data->cells[i].digits < data->spilled_count);
  csv_summary_clear(&summary);
  dataset_free(data);
  fclose(in);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  char *text = calloc(size + 1, 1);
  require(text);
  memcpy(text, bytes, size);
  read_as_problem(text);
  if (*text != '{') read_as_table(text, size);
  read_as_number(text);
  free(text);
  return 0;
}
