#include "needed.h"
#include "../engine/decide.h"
#include <math.h>

static bool refutes(const quarry *q, const genome *genes, mpq_srcptr value) {
  choice smaller = q->chosen;
  smaller.set[0] = value;
  order wanted = q->order;
  wanted.constants[0] = mpq_get_d(value);
  batch *b = grow(&wanted, genes);
  result results[MOST_LANES];
  const bool decided = !decide_on(fastest_backend(), b, wanted.id, &smaller, results);
  batch_free(b);
  return decided && results[0].verdict == VIOLATED;
}

double constant_refuted_by(const quarry *q, const genome *genes) {
  const double chosen = q->order.constants[0];
  if (!(chosen >= 1e-9 && chosen < 1e6)) return 0;
  const double steps_a_unit = round(pow(10, NEEDED_DIGITS - 1 - floor(log10(chosen))));
  unsigned long low = 0, high = (unsigned long)ceil(chosen * steps_a_unit);
  mpq_t value;
  mpq_init(value);
  while (high - low > 1) {
    const unsigned long middle = (low + high) / 2;
    mpq_set_ui(value, middle, (unsigned long)steps_a_unit);
    mpq_canonicalize(value);
    *(refutes(q, genes, value) ? &low : &high) = middle;
  }
  mpq_clear(value);
  return (double)low / steps_a_unit;
}
