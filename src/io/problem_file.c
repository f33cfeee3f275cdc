#include "problem_file.h"
#include "../engine/exact.h"
#include "../engine/memory.h"
#include "../engine/statements.h"
#include "../propose/exact_hints.h"
#include "loss_reader.h"
#include "norm_name.h"
#include <limits.h>
#include <string.h>

#define FILE_KEYS(...) JSON_KEYS("format", "set", __VA_ARGS__)

typedef struct {
  json_node root;
  problem_file *file;
} reader;

static bool has(const reader *r, const char *key) { return json_member(r->root, key).value; }

static mpq_ptr cell(const reader *r, int at) { return r->file->instance->rationals + at; }

static bool allocate(const reader *r, const shape *s) {
  r->file->instance = json_failed(r->root) ? NULL : batch_new(s, 1, OF_RATIONALS);
  if (!r->file->instance) json_fail(r->root, "it needs more than %d numbers", BATCH_MOST_NUMBERS);
  return r->file->instance;
}

static void read_norm(const reader *r) {
  const json_node node = json_member(r->root, "norm");
  const char *name = YAJL_IS_STRING(node.value) ? node.value->u.string : "";
  if (!norm_read(name, &r->file->instance->shape.norm, cell(r, AT_EXPONENT)))
    json_fail(node, "%s, is expected", NORM_CHOICES);
}

/* Whether the key is there, which is noted. */
static bool gives(const reader *r, const char *key, int flag) {
  if (has(r, key)) r->file->gives |= flag;
  return has(r, key);
}

static void read_number(const reader *r, const char *key, int flag, int at) {
  if (gives(r, key, flag) || !flag) json_rational(json_member(r->root, key), cell(r, at));
}

static void read_vector(const reader *r, const char *key, int flag, int at, int length) {
  if (gives(r, key, flag)) json_rationals(json_member(r->root, key), cell(r, at), length);
}

static void read_rows(json_node rows, mpq_ptr into, int count, int dim) {
  for (int z = 0; z < count && !json_failed(rows); z++)
    json_rationals(json_item(rows, z), into + (ptrdiff_t)z * dim, dim);
}

static int read_samples(const reader *r) {
  if (gives(r, "samples", GIVES_SAMPLES))
    return json_integer(json_member(r->root, "samples"), 1, INT_MAX);
  return gives(r, "sample", GIVES_SAMPLES) ? json_length(json_member(r->root, "sample")) : 1;
}

static void read_limits(const reader *r) {
  read_norm(r);
  read_number(r, "lipschitz", GIVES_LIPSCHITZ, AT_LIPSCHITZ);
  read_number(r, "bound", GIVES_BOUND, AT_BOUND);
  read_number(r, "epsilon", GIVES_EPSILON, AT_EPSILON);
  read_number(r, "delta", GIVES_DELTA, AT_DELTA);
}

static bool allocate_erm(const reader *r) {
  const json_node losses = json_member(r->root, "losses");
  shape s = {.family = FAMILY_ERM, .outcomes = json_length(losses), .samples = read_samples(r)};
  loss_shape *shapes = zeroed((size_t)s.outcomes, sizeof *shapes);
  for (int z = 0; z < s.outcomes; z++) shapes[z] = loss_read_shape(json_item(losses, z));
  s.losses = shapes;
  s.dim = has(r, "minimizer") ? json_length(json_member(r->root, "minimizer"))
                              : loss_read_dim(json_item(losses, 0));
  const bool allocated = allocate(r, &s);
  free(shapes);
  return allocated;
}

static void read_sample(const reader *r) {
  if (!gives(r, "sample", GIVES_SAMPLE)) return;
  const json_node sample = json_member(r->root, "sample");
  batch *b = r->file->instance;
  b->counts[0] = 0;
  for (int j = 0; j < json_length(sample); j++)
    b->counts[json_integer(json_item(sample, j), 0, b->shape.outcomes - 1)]++;
}

static void read_subgradients(const reader *r) {
  if (!gives(r, "subgradients", GIVES_SUBGRADIENTS)) return;
  const batch *b = r->file->instance;
  const json_node rows = json_member(r->root, "subgradients");
  if (!has(r, "minimizer")) json_fail(rows, "they need the \"minimizer\" at which they are taken");
  if (json_length(rows) != b->shape.outcomes) json_fail(rows, "one for each loss is expected");
  read_rows(rows, cell(r, b->at.subgradients), b->shape.outcomes, b->shape.dim);
}

static void read_erm(const reader *r) {
  json_expect_keys(r->root, FILE_KEYS("norm", "losses", "lipschitz", "bound", "minimizer",
                                      "subgradients", "point", "sample", "epsilon", "samples",
                                      "delta", "multipliers", "probe"));
  if (!allocate_erm(r)) return;
  batch *b = r->file->instance;
  const int d = b->shape.dim, m = b->shape.outcomes;
  read_limits(r);
  for (int z = 0; z < m; z++)
    loss_read(json_item(json_member(r->root, "losses"), z), b, z, has(r, "subgradients"));
  read_vector(r, "minimizer", GIVES_MINIMIZER, b->at.minimizer, d);
  read_vector(r, "point", GIVES_POINT, b->at.point, d);
  read_vector(r, "probe", GIVES_PROBE, b->at.probe, d);
  read_vector(r, "multipliers", GIVES_MULTIPLIERS, b->at.multipliers, m);
  read_subgradients(r);
  read_sample(r);
}

static void read_variable(const reader *r) {
  json_expect_keys(r->root, FILE_KEYS("variable", "low", "high", "level", "samples"));
  const json_node outcomes = json_member(r->root, "variable");
  const shape s = {FAMILY_VARIABLE, .outcomes = json_length(outcomes), .samples = read_samples(r)};
  if (!allocate(r, &s)) return;
  const layout *at = &r->file->instance->at;
  for (int z = 0; z < s.outcomes; z++) {
    const json_node outcome = json_item(outcomes, z);
    json_expect_keys(outcome, JSON_KEYS("probability", "value"));
    json_rational(json_member(outcome, "probability"), cell(r, at->weights + z));
    json_rational(json_member(outcome, "value"), cell(r, at->values + z));
  }
  read_number(r, "low", GIVES_LOW, AT_LOW);
  read_number(r, "high", GIVES_HIGH, AT_HIGH);
  read_number(r, "level", GIVES_LEVEL, AT_LEVEL);
}

static void read_lookup(const reader *r) {
  json_expect_keys(r->root, FILE_KEYS("probabilities", "table", "samples", "swing", "delta"));
  const json_node weights = json_member(r->root, "probabilities");
  const shape s = {FAMILY_LOOKUP, .outcomes = json_length(weights),
                   .samples = json_integer(json_member(r->root, "samples"), 1, INT_MAX)};
  if (!allocate(r, &s)) return;
  const layout *at = &r->file->instance->at;
  r->file->gives = GIVES_SAMPLES | GIVES_HIGH;
  json_rationals(weights, cell(r, at->weights), s.outcomes);
  json_rationals(json_member(r->root, "table"), cell(r, at->values), value_count(&s));
  read_number(r, "swing", 0, AT_HIGH);
  read_number(r, "delta", GIVES_DELTA, AT_DELTA);
}

static void read_cover(const reader *r) {
  json_expect_keys(r->root, FILE_KEYS("norm", "dim", "radius", "packing"));
  const json_node packing = json_member(r->root, "packing");
  const shape s = {FAMILY_COVER,
                   .dim = json_integer(json_member(r->root, "dim"), 1, BATCH_MOST_NUMBERS),
                   .packing_size = packing.value ? json_length(packing) : 0};
  if (!allocate(r, &s)) return;
  read_norm(r);
  read_number(r, "radius", 0, AT_RADIUS);
  read_rows(packing, cell(r, r->file->instance->at.packing), s.packing_size, s.dim);
}

static void read_sizes(const reader *r) {
  json_expect_keys(r->root,
                   FILE_KEYS("norm", "dim", "samples", "epsilon", "delta", "lipschitz", "bound"));
  const shape s = {FAMILY_SIZES, .dim = json_integer(json_member(r->root, "dim"), 1, INT_MAX)};
  if (!allocate(r, &s)) return;
  r->file->gives = GIVES_SAMPLES;
  read_limits(r);
  read_number(r, "samples", 0, AT_LEVEL);
  mpz_srcptr n = mpq_numref(cell(r, AT_LEVEL));
  if (is_whole(cell(r, AT_LEVEL)) && mpz_fits_sint_p(n))
    r->file->instance->shape.samples = (int)mpz_get_si(n);
}

static void read_constant(const reader *r, json_node set, const char *key) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    for (int i = 0; i < statement_constant_count(id); i++) {
      char name[80];
      (void)snprintf(name, sizeof name, "%s.%s", statements[id].id, row_constant_name(id, i));
      if (strcmp(name, key) != 0) continue;
      overrides *constants = &r->file->constants;
      if (constants->set[id][i]) json_fail(set, "the key \"%s\" stands twice", key);
      overrides_set(constants, id, i, cell(r, AT_EXPONENT));
      json_rational(json_member(set, key), constants->value[id][i]);
      return;
    }
  json_fail(set, "\"%.60s\" is not the ID.NAME of a constant, such as claim-4.constant", key);
}

static void read_constants(const reader *r) {
  const json_node set = json_member(r->root, "set");
  if (!set.value) return;
  if (!YAJL_IS_OBJECT(set.value)) json_fail(set, "an object is expected");
  for (size_t i = 0; !json_failed(set) && i < set.value->u.object.len; i++)
    read_constant(r, set, set.value->u.object.keys[i]);
}

bool problem_file_read(problem_file *file, const char *text, json_error *error) {
  static const char MARK[] = "\xEF\xBB\xBF";
  if (strncmp(text, MARK, strlen(MARK)) == 0) text += strlen(MARK);
  *file = (problem_file){0};
  const reader r = {json_parse(text, error), file};
  const json_node format = json_member(r.root, "format");
  if (json_integer(format, 1, INT_MAX) != 1) json_fail(format, "this release reads format 1 only");
  if (has(&r, "variable"))
    read_variable(&r);
  else if (has(&r, "table") || has(&r, "probabilities"))
    read_lookup(&r);
  else if (has(&r, "losses") || !has(&r, "dim"))
    read_erm(&r);
  else
    (has(&r, "radius") ? read_cover : read_sizes)(&r);
  read_constants(&r);
  yajl_tree_free(r.root.value);
  if (json_failed(r.root)) problem_file_clear(file);
  return file->instance;
}

void problem_file_clear(problem_file *file) {
  batch_free(file->instance);
  file->instance = NULL;
  overrides_clear(&file->constants);
}

batch *problem_read(const char *text, json_error *error) {
  problem_file file;
  if (!problem_file_read(&file, text, error)) return NULL;
  overrides_clear(&file.constants);
  batch *b = file.instance;
  if (b->shape.family != FAMILY_ERM) return b;
  propose_plain_mixings(b);
  if (!(file.gives & GIVES_MULTIPLIERS)) propose_multipliers(b);
  if (!(file.gives & GIVES_PROBE))
    rationals_copy(b->rationals + b->at.probe, b->rationals + b->at.point, b->shape.dim);
  return b;
}
