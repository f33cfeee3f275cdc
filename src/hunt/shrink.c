#include "shrink.h"
#include "climb.h"
#include "simplify.h"
#include <math.h>

enum { SHORT_PATIENCE = 16, LEAST_TRIALS = 1024, MOST_TRIALS = 1 << 18 };

typedef struct {
  candidate best;
  search search;
  uint64_t trials; /* for each search for something smaller */
} shrinker;

static search *start(shrinker *sh, bool strictly_smaller) {
  search *s = &sh->search;
  search_again(s, s->quarry, sh->trials);
  s->hasty = true;
  s->ceiling = &sh->best.size;
  s->below_ceiling = strictly_smaller;
  return s;
}

static bool keep_if_found(shrinker *sh) {
  if (sh->search.found) sh->best = sh->search.leader;
  return sh->search.found;
}

/* If the instance becomes smaller and stops violating, a short climb may bring it back. */
static bool lower_pick_to(shrinker *sh, int slot, int value) {
  search *s = start(sh, false);
  mutation change = NO_MUTATION;
  change.pick_slot = slot;
  change.pick = value;
  scatter_a_dial(s, &sh->best.genes, &change);
  const int row = search_try(s, &sh->best.genes, &change, simplest_genes());
  s->below_ceiling = true;
  if (row >= 0 && bulk_order(&s->leader.size, &sh->best.size) < 0) climb(s, SHORT_PATIENCE);
  return keep_if_found(sh);
}

static void lower_picks(shrinker *sh) {
  for (int slot = 0; slot < GENES; slot++)
    for (int step = sh->best.genes.pick_at[slot]; step > 0; step = step > 1 ? (step + 1) / 2 : 0)
      if (step <= sh->best.genes.pick_at[slot])
        lower_pick_to(sh, slot, sh->best.genes.pick_at[slot] - step);
}

/* Below two linear losses on the line and one draw, lower_picks has tried all there is. */
static bool find_smaller(shrinker *sh) {
  static const bulk least = {{1, 2, 2, 1, 0}};
  bool large = false;
  for (int i = 0; i < BULK_PARTS; i++) large = large || sh->best.size.at[i] > least.at[i];
  if (!large) return false;
  search *s = start(sh, true);
  while (search_goes_on(s)) restart_and_climb(s);
  return keep_if_found(sh);
}

/* The first row that violates is kept. */
static bool set_dial(shrinker *sh, gene g, column values, bool making_up) {
  mutation change = NO_MUTATION;
  change.dial_slots[0] = g.slot;
  change.dials[0] = values;
  search *s = start(sh, false);
  if (search_try(s, &sh->best.genes, &change, simplest_genes()) >= 0 && making_up)
    climb_long_dials(s);
  return keep_if_found(sh);
}

/* Near an equality a long dial has to make up for the change. It then lands by a simple fraction. */
static void round_dial(shrinker *sh, gene g) {
  static const column simple = {0, 1, 0.5, 0.25, 0.75, 0.375, 0.625, 0.125};
  const double now = sh->best.genes.dial_at[g.slot];
  if (set_dial(sh, g, simple, false)) return;
  for (int i = 0; g.size < LONG && i < MOST_LANES; i++)
    if (set_dial(sh, g, every(simple[i]), true)) return;
  column rounded = {0};
  for (int i = 0; i < MOST_LANES; i++) rounded[i] = round(now * (8 << i)) / (8 << i);
  set_dial(sh, g, rounded, false);
}

static void round_dials(shrinker *sh) {
  for (int i = 0; i < sh->best.genes.dials.count; i++) {
    const gene g = sh->best.genes.dials.read[i];
    if (sh->best.genes.dial_at[g.slot] > 0) round_dial(sh, g);
  }
}

batch *shrink(const quarry *q, const candidate *found, rng random, uint64_t trials) {
  shrinker sh = {.best = *found, .search = {.quarry = q, .random = random}};
  sh.trials = trials > MOST_TRIALS / 4 ? MOST_TRIALS : LEAST_TRIALS + 4 * trials;
  do {
    bulk before;
    do {
      before = sh.best.size;
      lower_picks(&sh);
    } while (bulk_order(&sh.best.size, &before) < 0);
  } while (find_smaller(&sh));
  round_dials(&sh);
  round_dials(&sh);
  batch *rows = grow(&q->order, &sh.best.genes);
  batch *witness = simplify(q, rows);
  batch_free(rows);
  return witness;
}
