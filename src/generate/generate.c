#include "../engine/decide.h"
#include "../propose/cover.h"
#include "parts.h"
#include "problems.h"

order order_for(statement_id id, const choice *chosen) {
  order wanted = {.id = id, .proved = backend_exact.covers(id, chosen)};
  for (int i = 0; i < statement_constant_count(id); i++)
    wanted.constants[i] = fastest_backend()->constant(id, chosen, i).hi;
  return wanted;
}

int generate_most_dim(statement_id id) {
  if (statements[id].family == FAMILY_COVER) return COVER_MOST_DIM;
  if (statements[id].family != FAMILY_ERM) return 0;
  if (statements[id].reads & READS_NET) return 2;
  return is_enumerated(id) ? 32 : 40000;
}

batch *generate(const order *wanted, chooser *c) {
  switch (statements[wanted->id].family) {
  case FAMILY_COVER: return generate_cover(wanted, c);
  case FAMILY_VARIABLE: return generate_variable(wanted, c);
  case FAMILY_LOOKUP: return generate_lookup(c);
  case FAMILY_SIZES: return generate_sizes(wanted, c);
  default: return generate_erm(wanted, c);
  }
}

batch *generate_random(const order *wanted, rng *r) {
  chance odds = {r, 1 << SHORT, false};
  const mutation none = NO_MUTATION;
  for (chooser c;;) {
    chooser_start(&c, NULL, &none, random_genes(&odds));
    batch *b = generate(wanted, &c);
    if (!c.spoiled) return b;
    batch_free(b);
  }
}
