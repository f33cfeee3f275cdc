#include "problem_writer.h"
#include "../engine/statements.h"
#include "json_out.h"
#include "norm_name.h"
#include <stdlib.h>

typedef struct {
  yajl_gen out;
  const batch *b;
  int reads;
} writer;

static void fraction(yajl_gen out, mpq_srcptr q) {
  char *text = mpq_get_str(NULL, 10, q);
  json_text(out, text);
  free(text);
}

static void number(const writer *w, const char *key, int at) {
  json_text(w->out, key);
  fraction(w->out, w->b->rationals + at);
}

/* With no key, it is an item of a list. */
static void numbers(const writer *w, const char *key, int at, int count) {
  if (key) json_text(w->out, key);
  yajl_gen_array_open(w->out);
  for (int i = 0; i < count; i++) fraction(w->out, w->b->rationals + at + i);
  yajl_gen_array_close(w->out);
}

static void points(const writer *w, const char *key, int at, int count) {
  json_text(w->out, key);
  yajl_gen_array_open(w->out);
  for (int k = 0; k < count; k++) numbers(w, NULL, at + k * w->b->shape.dim, w->b->shape.dim);
  yajl_gen_array_close(w->out);
}

static void whole(const writer *w, const char *key, int value) {
  json_text(w->out, key);
  yajl_gen_integer(w->out, value);
}

static void write_max_affine(const writer *w, const loss_layout *at) {
  const int d = w->b->shape.dim;
  json_text(w->out, "max_affine");
  yajl_gen_array_open(w->out);
  for (int k = 0; k < at->shape.pieces; k++) {
    yajl_gen_map_open(w->out);
    numbers(w, "slope", at->vectors + k * d, d);
    number(w, "offset", at->offsets + k);
    yajl_gen_map_close(w->out);
  }
  yajl_gen_array_close(w->out);
  if (at->shape.pieces > 1) numbers(w, "mixing", at->mixing, at->shape.pieces);
}

static void write_curved(const writer *w, const loss_layout *at) {
  const bool distance = at->shape.kind == LOSS_DISTANCE;
  json_text(w->out, distance ? "distance" : "quadratic");
  yajl_gen_map_open(w->out);
  numbers(w, distance ? "center" : "slope", at->vectors, w->b->shape.dim);
  if (distance) number(w, "scale", at->scale);
  if (!distance) number(w, "shift", at->shift), number(w, "threshold", at->threshold);
  number(w, "offset", at->offsets);
  yajl_gen_map_close(w->out);
}

static void write_outcomes(const writer *w) {
  const batch *b = w->b;
  const bool erm = b->shape.family == FAMILY_ERM;
  json_text(w->out, erm ? "losses" : "variable");
  yajl_gen_array_open(w->out);
  for (int z = 0; z < b->shape.outcomes; z++) {
    yajl_gen_map_open(w->out);
    number(w, "probability", b->at.weights + z);
    if (!erm) number(w, "value", b->at.values + z);
    if (erm)
      (b->losses[z].shape.kind == LOSS_MAX_AFFINE ? write_max_affine : write_curved)(w,
                                                                                     b->losses + z);
    yajl_gen_map_close(w->out);
  }
  yajl_gen_array_close(w->out);
}

static void write_problem(const writer *w) {
  const batch *b = w->b;
  write_outcomes(w);
  numbers(w, "minimizer", b->at.minimizer, b->shape.dim);
  points(w, "subgradients", b->at.subgradients, b->shape.outcomes);
  if (w->reads & READS_POINT) numbers(w, "point", b->at.point, b->shape.dim);
  if (w->reads & (READS_PROBE | READS_REP)) numbers(w, "probe", b->at.probe, b->shape.dim);
  if (w->reads & READS_REP) numbers(w, "multipliers", b->at.multipliers, b->shape.outcomes);
  if (!(w->reads & READS_SAMPLE)) return;
  json_text(w->out, "sample");
  yajl_gen_array_open(w->out);
  for (int z = 0; z < b->shape.outcomes; z++)
    for (int j = 0; j < b->counts[z]; j++) yajl_gen_integer(w->out, z);
  yajl_gen_array_close(w->out);
}

static void write_family(const writer *w) {
  const batch *b = w->b;
  switch (b->shape.family) {
  case FAMILY_ERM: write_problem(w); break;
  case FAMILY_VARIABLE:
    write_outcomes(w);
    number(w, "low", AT_LOW), number(w, "high", AT_HIGH);
    if (w->reads & READS_LEVEL) number(w, "level", AT_LEVEL);
    break;
  case FAMILY_LOOKUP:
    numbers(w, "probabilities", b->at.weights, b->shape.outcomes);
    numbers(w, "table", b->at.values, value_count(&b->shape));
    number(w, "swing", AT_HIGH);
    break;
  case FAMILY_COVER:
    whole(w, "dim", b->shape.dim);
    number(w, "radius", AT_RADIUS);
    points(w, "packing", b->at.packing, b->shape.packing_size);
    break;
  case FAMILY_SIZES:
    whole(w, "dim", b->shape.dim);
    if (w->reads & READS_LEVEL) number(w, "samples", AT_LEVEL);
  }
}

static void write_constants(yajl_gen out, statement_id id, const choice *chosen) {
  bool open = false;
  for (int i = 0; i < statement_constant_count(id); i++) {
    if (!chosen->set[i]) continue;
    if (!open) json_text(out, "set"), yajl_gen_map_open(out);
    open = true;
    char key[80];
    (void)snprintf(key, sizeof key, "%s.%s", statements[id].id, statements[id].constants[i].name);
    json_exact_member(out, key, chosen->set[i]);
  }
  if (open) yajl_gen_map_close(out);
}

char *problem_text(const batch *b, statement_id id, const choice *chosen) {
  char *text = NULL;
  size_t size = 0;
  FILE *stream = open_memstream(&text, &size);
  if (!stream) abort();
  const writer w = {json_writer(stream), b, statements[id].reads};
  const family kind = b->shape.family;
  yajl_gen_map_open(w.out);
  whole(&w, "format", 1);
  write_constants(w.out, id, chosen);
  if (kind != FAMILY_VARIABLE && kind != FAMILY_LOOKUP) {
    char *norm = norm_name(b->shape.norm, b->rationals + AT_EXPONENT);
    json_text_member(w.out, "norm", norm);
    free(norm);
  }
  write_family(&w);
  if (kind == FAMILY_ERM || w.reads & READS_LIMITS)
    number(&w, "lipschitz", AT_LIPSCHITZ), number(&w, "bound", AT_BOUND);
  if (w.reads & READS_SIZE) whole(&w, "samples", b->shape.samples);
  if (w.reads & READS_EPSILON) number(&w, "epsilon", AT_EPSILON);
  if (w.reads & READS_DELTA) number(&w, "delta", AT_DELTA);
  yajl_gen_map_close(w.out);
  yajl_gen_free(w.out);
  if (fclose(stream) != 0) abort();
  return text;
}
