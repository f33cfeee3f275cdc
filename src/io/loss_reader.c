#include "loss_reader.h"
#include <stddef.h>

static const char *const KINDS[] = {
    [LOSS_MAX_AFFINE] = "max_affine", [LOSS_DISTANCE] = "distance", [LOSS_QUADRATIC] = "quadratic"};

static loss_kind kind_of(json_node loss) {
  loss_kind kind = LOSS_MAX_AFFINE;
  int found = 0;
  for (loss_kind each = LOSS_MAX_AFFINE; each <= LOSS_QUADRATIC; each++)
    if (json_member(loss, KINDS[each]).value) kind = each, found++;
  if (found != 1)
    json_fail(loss, "one of \"max_affine\", \"distance\" and \"quadratic\" is expected");
  return kind;
}

loss_shape loss_read_shape(json_node loss) {
  json_expect_keys(loss, JSON_KEYS("probability", "max_affine", "mixing", "distance", "quadratic"));
  const loss_kind kind = kind_of(loss);
  return (loss_shape){kind,
                      kind == LOSS_MAX_AFFINE ? json_length(json_member(loss, KINDS[kind])) : 1};
}

int loss_read_dim(json_node loss) {
  const loss_kind kind = kind_of(loss);
  const json_node body = json_member(loss, KINDS[kind]);
  return json_length(json_member(kind == LOSS_MAX_AFFINE ? json_item(body, 0) : body,
                                 kind == LOSS_DISTANCE ? "center" : "slope"));
}

static void read_piece(json_node piece, const char *vector_key, batch *b, const loss_layout *at,
                       int k) {
  const int d = b->shape.dim;
  json_rationals(json_member(piece, vector_key), b->rationals + at->vectors + (ptrdiff_t)k * d, d);
  json_rational(json_member(piece, "offset"), b->rationals + at->offsets + k);
}

void loss_read(json_node loss, batch *b, int z, bool has_subgradient) {
  const loss_layout *at = b->losses + z;
  const json_node body = json_member(loss, KINDS[at->shape.kind]);
  json_rational(json_member(loss, "probability"), b->rationals + b->at.weights + z);
  if (at->shape.kind == LOSS_DISTANCE) {
    json_expect_keys(body, JSON_KEYS("scale", "center", "offset"));
    read_piece(body, "center", b, at, 0);
    json_rational(json_member(body, "scale"), b->rationals + at->scale);
  } else if (at->shape.kind == LOSS_QUADRATIC) {
    json_expect_keys(body, JSON_KEYS("slope", "shift", "threshold", "offset"));
    read_piece(body, "slope", b, at, 0);
    json_rational(json_member(body, "shift"), b->rationals + at->shift);
    json_rational(json_member(body, "threshold"), b->rationals + at->threshold);
  } else {
    for (int k = 0; k < at->shape.pieces; k++) {
      json_expect_keys(json_item(body, k), JSON_KEYS("slope", "offset"));
      read_piece(json_item(body, k), "slope", b, at, k);
    }
  }
  const json_node mixing = json_member(loss, "mixing");
  if (!mixing.value) return;
  if (at->shape.kind != LOSS_MAX_AFFINE) json_fail(mixing, "only a max-affine loss has it");
  if (!has_subgradient) json_fail(mixing, "it needs the \"subgradients\" that it gives");
  if (!json_failed(mixing)) json_rationals(mixing, b->rationals + at->mixing, at->shape.pieces);
}
