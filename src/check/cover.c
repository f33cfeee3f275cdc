/* An instance in rationals, with a proposed cover. */
#include "../engine/memory.h"
#include "../propose/cover.h"
#include "../propose/rationals.h"
#include "steps.h"
#include <string.h>

/* Everything before the net. */
static batch *reshaped(const batch *b, shape s) {
  loss_shape *losses = zeroed((size_t)s.outcomes, sizeof *losses);
  for (int z = 0; z < s.outcomes; z++) losses[z] = b->losses[z].shape;
  s.losses = losses;
  batch *copy = batch_new(&s, 1, OF_RATIONALS);
  free(losses);
  if (!copy) return NULL;
  row_copy(copy, 0, b, 0, b->at.net);
  memcpy(copy->counts, b->counts, (size_t)s.outcomes * sizeof *b->counts);
  return copy;
}

static void take_points(mpq_ptr to, const batch *cover, int at, int numbers) {
  for (int i = 0; i < numbers; i++) mpq_set_d(to + i, cover->doubles[at + i]);
}

batch *with_cover(const batch *b, double radius) {
  const geometry in = {b->shape.norm, mpq_get_d(b->rationals + AT_EXPONENT), b->shape.dim};
  batch *cover = radius < 1e100 && in.exponent < 100 ? propose_cover(in, radius) : NULL;
  if (!cover) return NULL;
  shape s = b->shape;
  const bool packs = s.family == FAMILY_COVER && s.packing_size == 0;
  s.net_size = cover->shape.net_size;
  s.box_count = cover->shape.box_count;
  if (packs) s.packing_size = cover->shape.packing_size;
  batch *copy = reshaped(b, s);
  if (copy) {
    mpq_ptr row = copy->rationals;
    memcpy(copy->boxes, cover->boxes, (size_t)s.box_count * sizeof *copy->boxes);
    take_points(row + copy->at.net, cover, cover->at.net, s.net_size * s.dim);
    if (packs)
      take_points(row + copy->at.packing, cover, cover->at.packing, s.packing_size * s.dim);
    rationals_copy(row + copy->at.packing, b->rationals + b->at.packing,
                   b->shape.packing_size * s.dim);
    if (s.family == FAMILY_ERM) mpq_set_d(row + AT_RADIUS, radius);
  }
  batch_free(cover);
  return copy;
}
