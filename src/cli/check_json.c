#include "../engine/exact_row.h"
#include "../engine/statements.h"
#include "../io/json_out.h"
#include "../io/norm_name.h"
#include "check_output.h"
#include "host.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A name that is not UTF-8 loses its letters past ASCII. */
static void write_name(yajl_gen out, char *name) {
  yajl_gen_config(out, yajl_gen_validate_utf8, 1);
  if (yajl_gen_string(out, (unsigned char *)name, strlen(name)) != yajl_gen_invalid_string) return;
  for (char *at = name; *at; at++)
    if (!isascii((unsigned char)*at)) *at = '?';
  json_text(out, name);
}

static void write_names(yajl_gen out, const char *key, char *const *names, int count) {
  json_text(out, key);
  yajl_gen_array_open(out);
  for (int i = 0; i < count; i++) write_name(out, names[i]);
  yajl_gen_array_close(out);
}

static void write_vector(yajl_gen out, const char *key, const check *c, mpq_srcptr u) {
  mpq_t scaled;
  mpq_init(scaled);
  json_text(out, key);
  yajl_gen_array_open(out);
  for (int i = 0; i < c->dim; i++) {
    mpq_set(scaled, u + i);
    if (c->data) mpq_mul(scaled, scaled, c->data->radius);
    char *text = rational_text(scaled);
    json_text(out, text);
    free(text);
  }
  yajl_gen_array_close(out);
  mpq_clear(scaled);
}

static void write_minimizer(yajl_gen out, const check *c) {
  const source row = row_source(c->instance);
  const int at = c->instance->at.minimizer;
  if (!row.surds) {
    write_vector(out, "minimizer", c, row.rationals + at);
    return;
  }
  json_text(out, "irrational_minimizer");
  yajl_gen_map_open(out);
  write_vector(out, "rational", c, row.rationals + at);
  write_vector(out, "factor", c, row.surds + at);
  json_exact_member(out, "radicand", row.radicand);
  yajl_gen_map_close(out);
}

static void write_data(yajl_gen out, const dataset *data, const csv_summary *columns) {
  json_count_member(out, "rows", data->rows);
  json_count_member(out, "dropped", columns->dropped);
  json_text(out, "target"), write_name(out, columns->target);
  write_names(out, "coordinates", columns->names, columns->coordinates);
  write_names(out, "left_out", columns->names + columns->coordinates, columns->left_out);
  json_exact_member(out, "radius", data->radius);
}

static void write_optimum(yajl_gen out, const check *c) {
  char *norm = norm_name(c->sizes.goal.norm, c->sizes.goal.exponent), digits[32];
  json_text_member(out, "norm", norm);
  free(norm);
  json_count_member(out, "dim", c->dim);
  json_rational_member(out, "lipschitz", c->lipschitz);
  json_rational_member(out, "bound", c->bound);
  json_real_member(out, "minimum", c->minimum);
  json_flag_member(out, "narrow", c->narrow);
  json_text(out, "approximate_minimizer");
  yajl_gen_array_open(out);
  for (int i = 0; i < c->dim; i++) {
    (void)snprintf(digits, sizeof digits, "%.17g", c->minimizer[i]);
    json_text(out, digits);
  }
  yajl_gen_array_close(out);
  if (c->exact && !c->doubt[0]) write_minimizer(out, c);
  if (c->doubt[0]) json_text_member(out, "unconfirmed", c->doubt);
}

static void write_sizes(yajl_gen out, const bound *b) {
  json_text(out, "sizes");
  yajl_gen_map_open(out);
  json_count_member(out, "theorem", b->theorem);
  json_exact_member(out, "epsilon", b->goal.slack);
  json_exact_member(out, "excess", b->goal.excess);
  json_exact_member(out, "delta", b->goal.delta);
  json_exact_member(out, "paper", b->paper);
  json_exact_member(out, "certified", b->certified.samples);
  json_exact_member(out, "lower", b->lower);
  yajl_gen_map_close(out);
}

static void write_instance(yajl_gen out, const check *c) {
  const batch *b = c->instance;
  mpq_t epsilon;
  mpq_init(epsilon);
  own_epsilon(c, epsilon);
  json_count_member(out, "samples", b->shape.samples);
  json_count_member(out, "sample_size", sample_size(b));
  json_exact_member(out, "epsilon", epsilon);
  json_exact_member(out, "delta", b->rationals + AT_DELTA);
  json_exact_member(out, "unit", c->unit);
  write_vector(out, "point", c, b->rationals + b->at.point);
  mpq_clear(epsilon);
}

static void write_finding(yajl_gen out, const check *c, statement_id id) {
  const finding *f = c->findings + id;
  yajl_gen_map_open(out);
  json_text_member(out, "id", statements[id].id);
  json_text_member(out, "verdict", verdict_name(f->result.verdict));
  if (f->note[0]) {
    json_text(out, "slack"), yajl_gen_null(out);
    json_text_member(out, "reason", f->note);
  } else {
    json_real_member(out, "slack", f->result.slack);
  }
  json_text(out, "set");
  yajl_gen_map_open(out);
  for (int i = 0; i < MOST_CONSTANTS; i++)
    if (c->asked->constants.set[id][i])
      json_exact_member(out, row_constant_name(id, i), c->asked->constants.value[id][i]);
  yajl_gen_map_close(out);
  yajl_gen_map_close(out);
}

void check_write_json(const check *c, const problem_source *source, bool verified) {
  yajl_gen out = json_writer(answer_stream());
  yajl_gen_map_open(out);
  json_text_member(out, "status", verified ? "proved" : "unverified");
  if (c->data) write_data(out, c->data, &source->columns);
  if (c->family == FAMILY_ERM) write_optimum(out, c);
  if (c->has_sizes) write_sizes(out, &c->sizes);
  if (c->family == FAMILY_ERM && !c->obstacle) write_instance(out, c);
  json_text(out, "statements");
  yajl_gen_array_open(out);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    if (c->findings[id].shown) write_finding(out, c, id);
  yajl_gen_array_close(out);
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}
