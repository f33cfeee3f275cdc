/* Nets and packings. Building one takes a thousand times as long as checking it, so each is kept. */
#include "../propose/cover.h"
#include "parts.h"
#include <math.h>
#include <stdatomic.h>

const batch *stock_cover(int norm, int dim, int step) {
  static batch *_Atomic stock[NORMS][COVER_MOST_DIM][COVER_STEPS];
  batch *_Atomic *place = &stock[norm][dim - 1][step];
  batch *kept = *place;
  if (kept) return kept;
  batch *cover = propose_cover(numbered_geometry(norm, dim), 2.5 / pow(1.05, step));
  if (atomic_compare_exchange_strong(place, &kept, cover)) return cover;
  batch_free(cover);
  return kept;
}

batch *generate_cover(const order *wanted, chooser *c) {
  static const int last_step[] = {[1] = COVER_STEPS - 1, [2] = 57, [3] = 26};
  const int any_dim = 1 + pick(c, 0, 8) / 4, dim = wanted->dim ? wanted->dim : any_dim;
  const int norm = pick_norm(wanted, c);
  const batch *cover = stock_cover(norm, dim, pick(c, 0, last_step[dim]));
  batch *b = batch_copy(cover, 0, MOST_LANES, OF_DOUBLES);
  b->columns[AT_RADIUS] *= 1 + dial(c, SHORT) / 20;
  return b;
}
