#include "problem_file.h"
#include "../engine/memory.h"
#include "../propose/exact_hints.h"
#include "norm_name.h"
#include <limits.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

static norm_kind read_norm(json_node node, mpq_ptr exponent) {
  norm_kind kind = NORM_LP;
  if (!norm_read(YAJL_IS_STRING(node.value) ? node.value->u.string : "", &kind, exponent))
    json_fail(node, "%s, is expected", NORM_CHOICES);
  return kind;
}

static batch *allocate(json_node root, const shape *s) {
  batch *b = json_failed(root) ? NULL : batch_new(s, 1, OF_RATIONALS);
  if (!b) json_fail(root, "it needs more than %d numbers", BATCH_MOST_NUMBERS);
  return b;
}

static int read_samples(json_node root) {
  const json_node samples = json_member(root, "samples"), sample = json_member(root, "sample");
  if (samples.value) return json_integer(samples, 1, INT_MAX);
  return sample.value ? json_length(sample) : 1;
}

static batch *allocate_erm(json_node root) {
  const json_node losses = json_member(root, "losses");
  shape s = {.family = FAMILY_ERM, .outcomes = json_length(losses)};
  loss_shape *shapes = zeroed((size_t)s.outcomes, sizeof *shapes);
  for (int z = 0; z < s.outcomes; z++) {
    const json_node loss = json_item(losses, z);
    json_expect_keys(loss, KEYS("probability", "max_affine"));
    shapes[z] = (loss_shape){LOSS_MAX_AFFINE, json_length(json_member(loss, "max_affine"))};
  }
  s.losses = shapes;
  s.dim = json_length(json_member(root, "minimizer"));
  s.samples = read_samples(root);
  batch *b = allocate(root, &s);
  free(shapes);
  return b;
}

static void read_loss(json_node loss, batch *b, int z) {
  const loss_layout *at = b->losses + z;
  const int d = b->shape.dim;
  json_rational(json_member(loss, "probability"), b->rationals + b->at.weights + z);
  for (int k = 0; k < at->shape.pieces; k++) {
    const json_node piece = json_item(json_member(loss, "max_affine"), k);
    json_expect_keys(piece, KEYS("slope", "offset"));
    json_rationals(json_member(piece, "slope"), b->rationals + at->vectors + (ptrdiff_t)k * d, d);
    json_rational(json_member(piece, "offset"), b->rationals + at->offsets + k);
  }
}

/* A sample comes with its epsilon. */
static void read_sample(json_node root, batch *b) {
  const json_node sample = json_member(root, "sample"), epsilon = json_member(root, "epsilon");
  if (sample.value || epsilon.value) json_rational(epsilon, b->rationals + AT_EPSILON);
  if (!sample.value) return;
  b->counts[0] = 0;
  for (int j = 0; j < json_length(sample); j++)
    b->counts[json_integer(json_item(sample, j), 0, b->shape.outcomes - 1)]++;
}

static batch *read_erm(json_node root) {
  json_expect_keys(root, KEYS("format", "norm", "losses", "lipschitz", "bound", "minimizer",
                              "subgradients", "point", "sample", "epsilon", "samples", "delta"));
  batch *b = allocate_erm(root);
  if (!b) return NULL;
  const int d = b->shape.dim, m = b->shape.outcomes;
  mpq_ptr row = b->rationals;
  b->shape.norm = read_norm(json_member(root, "norm"), row + AT_EXPONENT);
  json_rational(json_member(root, "lipschitz"), row + AT_LIPSCHITZ);
  json_rational(json_member(root, "bound"), row + AT_BOUND);
  json_rationals(json_member(root, "minimizer"), row + b->at.minimizer, d);
  json_rationals(json_member(root, "point"), row + b->at.point, d);
  const json_node subgradients = json_member(root, "subgradients");
  if (json_length(subgradients) != m) json_fail(subgradients, "one for each loss is expected");
  for (int z = 0; z < m; z++) {
    read_loss(json_item(json_member(root, "losses"), z), b, z);
    json_rationals(json_item(subgradients, z), row + b->at.subgradients + (ptrdiff_t)z * d, d);
  }
  read_sample(root, b);
  const json_node delta = json_member(root, "delta");
  if (delta.value) json_rational(delta, row + AT_DELTA);
  if (!json_failed(root)) propose_exact_hints(b);
  return b;
}

static batch *read_variable(json_node root) {
  json_expect_keys(root, KEYS("format", "variable", "low", "high"));
  const json_node outcomes = json_member(root, "variable");
  batch *b = allocate(root, &(shape){.family = FAMILY_VARIABLE, .outcomes = json_length(outcomes)});
  if (!b) return NULL;
  for (int z = 0; z < b->shape.outcomes; z++) {
    const json_node outcome = json_item(outcomes, z);
    json_expect_keys(outcome, KEYS("probability", "value"));
    json_rational(json_member(outcome, "probability"), b->rationals + b->at.weights + z);
    json_rational(json_member(outcome, "value"), b->rationals + b->at.values + z);
  }
  json_rational(json_member(root, "low"), b->rationals + AT_LOW);
  json_rational(json_member(root, "high"), b->rationals + AT_HIGH);
  return b;
}

batch *problem_read(const char *text, json_error *error) {
  const json_node root = json_parse(text, error), format = json_member(root, "format");
  if (json_integer(format, 1, INT_MAX) != 1) json_fail(format, "this release reads format 1 only");
  batch *b = json_member(root, "variable").value ? read_variable(root) : read_erm(root);
  yajl_tree_free(root.value);
  if (!json_failed(root)) return b;
  batch_free(b);
  return NULL;
}
