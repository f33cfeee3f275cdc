#include "faults.h"
#include "../../src/engine/statements.h"
#include "../../src/io/rational.h"
#include <stdlib.h>
#include <string.h>

const fault faults[] = {
#include "faults.inc"
};
const int fault_count = sizeof faults / sizeof *faults;
int damage_planted;

static void set(overrides *o, statement_id id, const char *setting) {
  const size_t length = strcspn(setting, "=");
  int index = 0;
  while (strncmp(row_constant_name(id, index), setting, length) != 0) index++;
  mpq_t value;
  mpq_init(value);
  if (!rational_read(value, setting + length + 1)) abort();
  overrides_set(o, id, index, value);
  mpq_clear(value);
}

hunt_request plant(const fault *f, uint64_t seed, uint64_t trials) {
  static overrides constants;
  const statement_id id = statement_named(f->statement);
  overrides_clear(&constants);
  for (int i = 0; i < MOST_CONSTANTS && f->settings[i]; i++) set(&constants, id, f->settings[i]);
  damage_planted = f->damage;
  const choice chosen = overrides_choice(&constants, id);
  return hunt_for(id, &chosen, seed, trials);
}
