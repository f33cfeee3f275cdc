#include "../engine/statements.h"
#include "steps.h"
#include <math.h>
#include <stdlib.h>

enum { USUAL_SAMPLES = 4 }; /* few enough to enumerate */

static bool begin(check *c, family kind, const check_request *asked) {
  static const char *const SUBJECTS[] = {[FAMILY_ERM] = "losses",
                                         [FAMILY_VARIABLE] = "a random variable",
                                         [FAMILY_LOOKUP] = "a lookup table",
                                         [FAMILY_COVER] = "a cover",
                                         [FAMILY_SIZES] = "sizes"};
  *c = (check){.asked = asked, .family = kind, .minimum = {-INFINITY, INFINITY}};
  mpq_inits(c->unit, c->lipschitz, c->bound, c->sizes_epsilon, NULL);
  mpq_set_ui(c->unit, 1, 1);
  bound_init(&c->sizes);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const family wanted = statements[id].family;
    c->findings[id].shown = asked->any_named ? asked->named[id] : wanted == kind;
    if (c->findings[id].shown && wanted != kind)
      (void)snprintf(c->error, sizeof c->error, "%s is about %s, and this file has %s",
                     statements[id].id, SUBJECTS[wanted], SUBJECTS[kind]);
  }
  return !c->error[0];
}

static void settle_number(check *c, int at, int flag, mpq_srcptr asked, unsigned long inverse) {
  mpq_ptr number = c->instance->rationals + at;
  if (asked) mpq_set(number, asked), c->gives |= flag;
  if (!(c->gives & flag) && inverse) mpq_set_ui(number, 1, inverse);
}

static void settle_options(check *c, int usual_samples) {
  batch *b = c->instance;
  if (!(c->gives & GIVES_SAMPLES)) b->shape.samples = usual_samples;
  if (c->asked->samples) b->shape.samples = c->asked->samples;
  settle_number(c, AT_DELTA, GIVES_DELTA, c->asked->delta, 4);
  settle_number(c, AT_EPSILON, GIVES_EPSILON, c->asked->epsilon, 100);
  if (c->gives & GIVES_EPSILON)
    mpq_div(b->rationals + AT_EPSILON, b->rationals + AT_EPSILON, c->unit);
}

/* The range is that of the values, and the level is its upper end. */
static void settle_variable(check *c) {
  const batch *b = c->instance;
  mpq_srcptr values = b->rationals + b->at.values, least = values, most = values;
  for (int z = 1; z < b->shape.outcomes; z++) {
    if (mpq_cmp(values + z, least) < 0) least = values + z;
    if (mpq_cmp(values + z, most) > 0) most = values + z;
  }
  if (!(c->gives & GIVES_LOW)) mpq_set(b->rationals + AT_LOW, least);
  if (!(c->gives & GIVES_HIGH)) mpq_set(b->rationals + AT_HIGH, most);
  if (!(c->gives & GIVES_LEVEL)) mpq_set(b->rationals + AT_LEVEL, b->rationals + AT_HIGH);
}

static void settle_sizes(check *c) {
  if (c->asked->samples) mpq_set_si(c->instance->rationals + AT_LEVEL, c->asked->samples, 1);
  settle_number(c, AT_LIPSCHITZ, GIVES_LIPSCHITZ, NULL, 1);
  settle_number(c, AT_BOUND, GIVES_BOUND, NULL, 1);
}

static bool check_losses(check *c) {
  population *p = c->instance ? population_of_problem(c->instance) : NULL;
  const bool settled = !c->instance || settle_optimum(c, p);
  if (settled && !c->obstacle && !c->asked->sizes_only) settle_sample(c, p);
  if (settled) judge_statements(c, p), count_samples(c);
  population_free(p);
  return settled;
}

bool check_file(check *c, problem_file *file, const check_request *asked) {
  if (!begin(c, file->instance->shape.family, asked)) return false;
  c->instance = file->instance;
  c->gives = file->gives;
  c->dim = c->instance->shape.dim;
  file->instance = NULL;
  if (c->family == FAMILY_LOOKUP && asked->samples) {
    (void)snprintf(c->error, sizeof c->error, "--samples: a lookup table has its own");
    return false;
  }
  settle_options(c, USUAL_SAMPLES);
  if (c->family == FAMILY_ERM) return check_losses(c);
  if (c->family == FAMILY_VARIABLE) settle_variable(c);
  if (c->family == FAMILY_SIZES) settle_sizes(c);
  judge_statements(c, NULL);
  return true;
}

bool check_data(check *c, const dataset *data, const check_request *asked) {
  if (!begin(c, FAMILY_ERM, asked)) return false;
  c->data = data;
  c->dim = data->dim;
  examine_data(c);
  if (!asked->sizes_only) pose_data(c);
  if (c->instance) settle_options(c, data->rows);
  return check_losses(c);
}

void check_clear(check *c) {
  batch_free(c->instance);
  free(c->minimizer);
  mpq_clears(c->unit, c->lipschitz, c->bound, c->sizes_epsilon, NULL);
  bound_clear(&c->sizes);
}
