#include "climb.h"
#include <math.h>

enum { MOST_RESTART_BATCHES = 32, MOST_ENUMERATED = 8 };

/* At an equality there is nothing left to gain, and ties are slow to decide. */
enum { PATIENCE_AT_EQUALITY = 4 };
static const double NO_SLACK = 0x1p-27;

static void restart(search *s) {
  const mutation none = NO_MUTATION;
  s->leader.score = INFINITY;
  int batches = random_between(&s->random, 1, MOST_RESTART_BATCHES);
  while ((batches-- > 0 || s->leader.score == INFINITY) && search_goes_on(s)) {
    chance odds = chance_from(&s->random);
    search_try(s, NULL, &none, random_genes(&odds));
  }
}

static gene any_of(search *s, const gene_list *genes) {
  return genes->read[random_between(&s->random, 0, genes->count - 1)];
}

static column random_column(search *s) {
  chance odds = {&s->random, 1 << SHORT, false};
  const gene_source source = random_genes(&odds);
  column values;
  source.dial(source.context, SHORT, &values);
  return values;
}

static int try_change(search *s, const mutation *change) {
  chance odds = chance_from(&s->random);
  return search_try(s, &s->leader.genes, change, random_genes(&odds));
}

/* Large steps are the likeliest to help. */
static double random_step(search *s, gene g) {
  const int finest = one_in(&s->random, 2) ? 4 : g.size;
  return ldexp(1, -random_between(&s->random, 0, finest));
}

/* Along one dial, for as long as that gains, in steps that follow the last gain. */
static void follow_line(search *s, gene g, double step, int spare_misses) {
  static const column steps = {1, -1, 0.4, -0.4, 0.15, -0.15, 0.05, -0.05};
  mutation change = NO_MUTATION;
  change.dial_slots[0] = g.slot;
  for (int misses = spare_misses; misses >= 0 && step * (1 << g.size) > 0.5 && search_goes_on(s);) {
    const double before = s->leader.score;
    change.dials[0] = s->leader.genes.dial_at[g.slot] + step * steps;
    const int row = try_change(s, &change);
    const bool gained = s->leader.score < before;
    misses = gained ? spare_misses + 1 : misses - 1;
    step *= gained ? 1.5 * fabs(steps[row]) : 1.0 / 16;
  }
}

static void move_along_line(search *s) {
  const gene g = any_of(s, &s->leader.genes.dials);
  follow_line(s, g, random_step(s, g), 0);
}

void climb_long_dials(search *s) {
  for (int i = 0; i < s->leader.genes.dials.count; i++)
    if (s->leader.genes.dials.read[i].size == LONG)
      follow_line(s, s->leader.genes.dials.read[i], 0.5, 1);
}

/* To the ends and the middle of a dial's range, or level with another, where the kinks are. */
static void move_to_vertices(search *s) {
  const genome *genes = &s->leader.genes;
  const gene g = any_of(s, &genes->dials);
  const double own = genes->dial_at[g.slot], other = genes->dial_at[any_of(s, &genes->dials).slot];
  mutation change = NO_MUTATION;
  change.dial_slots[0] = g.slot;
  change.dials[0] = (column){0.25, 0.75, 1 - own, other, 1 - other, 0.5, 1, 0};
  try_change(s, &change);
}

/* Two dials at once can follow a ridge. */
static void move_in_plane(search *s) {
  mutation change = NO_MUTATION;
  for (int i = 0; i < 2; i++) {
    const gene g = any_of(s, &s->leader.genes.dials);
    change.dial_slots[i] = g.slot;
    const double step = random_step(s, g);
    change.dials[i] = s->leader.genes.dial_at[g.slot] + step * (random_column(s) - 0.5);
  }
  try_change(s, &change);
}

void scatter_a_dial(search *s, const genome *genes, mutation *change) {
  if (genes->dials.count == 0) return;
  change->dial_slots[0] = any_of(s, &genes->dials).slot;
  change->dials[0] = random_column(s);
  change->dials[0][0] = genes->dial_at[change->dial_slots[0]];
}

static void try_pick(search *s, gene g, int value) {
  if (value < 0 || value >= g.size || value == s->leader.genes.pick_at[g.slot]) return;
  mutation change = NO_MUTATION;
  change.pick_slot = g.slot;
  change.pick = value;
  scatter_a_dial(s, &s->leader.genes, &change);
  try_change(s, &change);
}

/* Every value of a small pick; of a large one, the last and two at some distance. */
static void move_pick(search *s) {
  const gene g = any_of(s, &s->leader.genes.picks);
  const int now = s->leader.genes.pick_at[g.slot];
  const int halvings = random_between(&s->random, 1, 8);
  const int stride = 1 + (random_between(&s->random, 0, g.size) >> halvings);
  const int some[] = {g.size - 1, now + stride, now - stride};
  const bool all = g.size <= MOST_ENUMERATED;
  for (int i = 0; i < (all ? g.size : 3) && search_goes_on(s); i++)
    try_pick(s, g, all ? i : some[i]);
}

void climb(search *s, int patience) {
  static void (*const moves[])(search *) = {move_pick,        move_pick,       move_along_line,
                                            move_along_line,  move_along_line, move_along_line,
                                            move_to_vertices, move_in_plane};
  double mark = s->leader.score;
  for (int idle = 0;
       idle < (mark > NO_SLACK ? patience : PATIENCE_AT_EQUALITY) && search_goes_on(s);) {
    const unsigned start = s->batches;
    moves[random_between(&s->random, 0, s->leader.genes.dials.count ? 7 : 0)](s);
    idle += s->batches == start ? 1 : (int)(s->batches - start);
    if (s->leader.score >= mark * (1 - 0x1p-8) - NO_SLACK) continue;
    mark = s->leader.score;
    idle = 0;
  }
}

void restart_and_climb(search *s) {
  restart(s);
  climb(s, USUAL_PATIENCE);
}
