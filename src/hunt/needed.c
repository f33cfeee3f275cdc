#include "needed.h"
#include "climb.h"
#include <math.h>

/* A violation replaces `start`. */
static bool refutes(search *s, quarry *smaller, mpq_srcptr value, candidate *start,
                    uint64_t trials) {
  smaller->chosen.set[0] = value;
  smaller->order.constants[0] = mpq_get_d(value);
  search_again(s, smaller, 1 + trials);
  s->hasty = true;
  if (search_try(s, &start->genes, &NO_MUTATION, simplest_genes()) >= 0) climb(s, USUAL_PATIENCE);
  while (search_goes_on(s)) restart_and_climb(s);
  if (s->found) *start = s->leader;
  return s->found;
}

double constant_refuted(search *s, const candidate *start, uint64_t trials) {
  const quarry *own = s->quarry;
  const double chosen = own->order.constants[0];
  if (!(chosen >= 1e-9 && chosen < 1e6)) return 0;
  const double steps_a_unit = round(pow(10, NEEDED_DIGITS - 1 - floor(log10(chosen))));
  unsigned long low = 0, high = (unsigned long)ceil(chosen * steps_a_unit);
  quarry smaller = *own;
  smaller.order.proved = false;
  candidate best = *start;
  mpq_t value;
  mpq_init(value);
  while (high - low > 1 && !(s->called_off && s->called_off(s->context))) {
    const unsigned long middle = (low + high) / 2;
    mpq_set_ui(value, middle, (unsigned long)steps_a_unit);
    mpq_canonicalize(value);
    *(refutes(s, &smaller, value, &best, trials) ? &low : &high) = middle;
  }
  mpq_clear(value);
  s->quarry = own;
  return (double)low / steps_a_unit;
}
