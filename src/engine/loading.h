/* From the rows of a batch to the structs of the proved code. Every size comes from the one shape,
   so the `Formed` preconditions hold by construction; batch_flaw checks the rest. */
#pragma once
#include "../claims/instance.h"
#include "batch.h"

static inline norm load_norm(const batch *b, const source *from) {
  return (norm){b->shape.norm, num_load(from, AT_EXPONENT)};
}

static inline space load_space(const batch *b, const source *from) {
  return (space){b->shape.dim, load_norm(b, from), num_load(from, AT_LIPSCHITZ),
                 num_load(from, AT_BOUND)};
}

static inline void load_loss(loss *f, const loss_layout *at, int dim, const source *from) {
  const int pieces = at->shape.pieces;
  f->kind = at->shape.kind;
  if (f->kind == LOSS_MAX_AFFINE)
    f->as_max_affine =
        (max_affine){matrix_load(from, at->vectors, pieces, dim),
                     vector_load(from, at->offsets, pieces), vector_load(from, at->mixing, pieces)};
  else if (f->kind == LOSS_DISTANCE)
    f->as_distance = (distance){num_load(from, at->scale), num_load(from, at->offsets),
                                vector_load(from, at->vectors, dim)};
  else
    f->as_quadratic = (quadratic){num_load(from, at->shift), num_load(from, at->threshold),
                                  num_load(from, at->offsets), vector_load(from, at->vectors, dim)};
}

static inline void load_erm(erm_case *erm, const batch *b, const source *from) {
  const int d = b->shape.dim, m = b->shape.outcomes;
  loss *losses = (loss *)scratch_take((size_t)m * sizeof(loss));
  for (int z = 0; z < m; z++) load_loss(losses + z, b->losses + z, d, from);
  problem *p = &erm->problem;
  p->space = load_space(b, from);
  p->weights = vector_load(from, b->at.weights, m);
  p->losses = losses;
  p->minimizer = vector_load(from, b->at.minimizer, d);
  p->subgradients = matrix_load(from, b->at.subgradients, m, d);
  erm->point = vector_load(from, b->at.point, d);
  erm->epsilon = num_load(from, AT_EPSILON);
  erm->counts = b->counts;
  erm->rep.multipliers = vector_load(from, b->at.multipliers, m);
  erm->rep.probe = vector_load(from, b->at.probe, d);
}

static inline void load_variable(variable *v, const batch *b, const source *from) {
  v->weights = vector_load(from, b->at.weights, b->shape.outcomes);
  v->values = vector_load(from, b->at.values, value_count(&b->shape));
  v->low = num_load(from, AT_LOW);
  v->high = num_load(from, AT_HIGH);
  v->level = num_load(from, AT_LEVEL);
}

static inline void load_cover(cover *c, const batch *b, const source *from) {
  c->dim = b->shape.dim;
  c->norm = load_norm(b, from);
  c->radius = num_load(from, AT_RADIUS);
  c->net = matrix_load(from, b->at.net, b->shape.net_size, c->dim);
  c->packing = matrix_load(from, b->at.packing, b->shape.packing_size, c->dim);
  c->boxes = b->boxes;
  c->box_count = b->shape.box_count;
}

static inline void load_instance(instance *in, const batch *b, const source *from) {
  in->samples = b->shape.samples;
  in->delta = num_load(from, AT_DELTA);
  const family kind = b->shape.family;
  if (kind == FAMILY_ERM) load_erm(&in->erm, b, from);
  if (kind == FAMILY_ERM || kind == FAMILY_COVER) load_cover(&in->cover, b, from);
  if (kind == FAMILY_VARIABLE || kind == FAMILY_LOOKUP) load_variable(&in->variable, b, from);
  if (kind == FAMILY_SIZES)
    in->sizes = (sizes){load_space(b, from), num_load(from, AT_EPSILON), num_load(from, AT_LEVEL)};
}
