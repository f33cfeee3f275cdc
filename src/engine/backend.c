/* Compiled once for each back end, with NUM_BACKEND its header and BACKEND_NAME its name. */
#include "backend.h"
#include "exact_row.h"
#include "formulas.h"
#include "loading.h"
#include <math.h>

typedef struct {
  outcome (*evaluate)(const instance *, const constants *);
  constants (*printed)(void), (*best)(void);
  mask (*covered)(const constants *);
} formula;

static const formula formulas[STATEMENT_COUNT] = {
#define STATEMENT(NAME, name, ...) {name, name##_printed, name##_best, name##_covered},
#include "../claims/table.def"
#undef STATEMENT
};

struct loaded {
  constants chosen;
  const formula *code;
  instance *groups; /* of `lanes` rows each; a lone row fills every lane */
  int count, lanes;
  void *mark;
};

static constants choose(statement_id id, const choice *chosen) {
  const num_scope saved = num_begin();
  constants k = chosen->best ? formulas[id].best() : formulas[id].printed();
  num_end(saved);
  for (int i = 0; i < MOST_CONSTANTS; i++)
    if (chosen->set[i]) k.at[i] = num_of_rational(chosen->set[i]);
  return k;
}

static enclosure constant(statement_id id, const choice *chosen, int index) {
  return num_enclosure(choose(id, chosen).at[index], 0);
}

static bool covers(statement_id id, const choice *chosen) {
  const constants k = choose(id, chosen);
  const num_scope saved = num_begin();
  const bool covered = mask_lane(formulas[id].covered(&k), 0);
  num_end(saved);
  return covered;
}

static source row_of(const batch *b, int row, bool every_lane) {
  if (b->rationals) return row_source(b);
  return (source){.doubles = b->doubles + row, .stride = b->count, .every_lane = every_lane};
}

static loaded *load(const batch *b, int first, int count, statement_id id, const choice *chosen) {
  const int lanes = count == NUM_LANES ? count : 1;
  void *mark = scratch_mark();
  loaded *all = (loaded *)scratch_take(sizeof *all);
  all->chosen = choose(id, chosen);
  all->code = formulas + id;
  all->groups = (instance *)scratch_take((size_t)(count / lanes) * sizeof(instance));
  all->count = count;
  all->lanes = lanes;
  all->mark = mark;
  for (int group = 0; group < count / lanes; group++) {
    const source from = row_of(b, first + group, lanes > 1);
    load_instance(all->groups + group, b, &from);
  }
  return all;
}

static verdict verdict_in(const outcome *o, int lane) {
  if (mask_lane(o->holds, lane)) return HOLDS;
  if (mask_lane(o->violated, lane)) return VIOLATED;
  return mask_lane(o->premise_false, lane) ? PREMISE_FALSE : UNDECIDED;
}

static void run(const loaded *all, result *results) {
  const num_scope saved = num_begin();
  for (int row = 0, group = 0; row < all->count; group++) {
    void *mark = scratch_mark();
    const outcome o = all->code->evaluate(all->groups + group, &all->chosen);
    scratch_release(mark);
    for (int lane = 0; lane < all->lanes; lane++)
      results[row++] = (result){verdict_in(&o, lane), num_enclosure(o.slack, lane),
                                num_enclosure(o.smaller, lane).hi};
  }
  num_end(saved);
}

static void release(loaded *all) { scratch_release(all->mark); }

static enclosure measure(const batch *b, int row, quantity wanted) {
  static measurement (*const measures[])(const instance *) = {measure_rad, measure_rad_inverse,
                                                              measure_sample_rad, measure_rep};
  void *mark = scratch_mark();
  const source from = row_of(b, row, false);
  instance in;
  load_instance(&in, b, &from);
  const num_scope saved = num_begin();
  const measurement found = measures[wanted](&in);
  enclosure value = {num_enclosure(found.value.low, 0).lo, num_enclosure(found.value.high, 0).hi};
  if (!mask_lane(found.known, 0)) value = (enclosure){-INFINITY, INFINITY};
  num_end(saved);
  scratch_release(mark);
  return value;
}

#define DEFINE_NAMED(name)                                                                         \
  const backend backend_##name = {#name, load, run, release, constant, covers, measure}
#define DEFINE_BACKEND(name) DEFINE_NAMED(name)
DEFINE_BACKEND(BACKEND_NAME);
