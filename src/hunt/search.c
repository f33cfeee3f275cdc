#include "search.h"
#include "../engine/decide.h"
#include "../engine/statements.h"
#include <float.h>
#include <math.h>

enum { BATCHES_BETWEEN_ASKING = 16 };

quarry quarry_of(statement_id id, const choice *chosen) {
  return (quarry){order_for(id, chosen), *chosen};
}

static void lower_to(enclosure *least, enclosure slack) {
  if (slack.lo < least->lo) least->lo = slack.lo;
  if (slack.hi < least->hi) least->hi = slack.hi;
}

void tally_add(tally *sum, const tally *more) {
  sum->trials += more->trials;
  sum->nonvacuous += more->nonvacuous;
  sum->undecided += more->undecided;
  sum->discarded += more->discarded;
  lower_to(&sum->least, more->least);
}

static bulk bulk_of(const batch *b) {
  static const int norm_rank[] = {[NORM_L2] = 0, [NORM_L1] = 1, [NORM_LINF] = 1, [NORM_LP] = 2};
  const shape *s = &b->shape;
  int pieces = s->packing_size;
  for (int z = 0; s->family == FAMILY_ERM && z < s->outcomes; z++)
    pieces += b->losses[z].shape.kind == LOSS_MAX_AFFINE ? b->losses[z].shape.pieces : 3;
  return (bulk){{s->dim, s->outcomes, pieces, s->samples, norm_rank[s->norm]}};
}

int bulk_order(const bulk *a, const bulk *b) {
  for (int i = 0; i < BULK_PARTS; i++)
    if (a->at[i] != b->at[i]) return a->at[i] < b->at[i] ? -1 : 1;
  return 0;
}

/* Any slack can be made small by making the instance small, so it is measured against epsilon, the
   exponent of a tail, or the smaller side. */
static double score_of(const statement *about, const batch *b, int row, const result *r) {
  const bool by_epsilon = about->reads & READS_SAMPLE && about->reads & READS_EPSILON;
  const double score = by_epsilon           ? r->slack.lo / b->columns[AT_EPSILON][row]
                       : about->exponential ? 1 - log(r->smaller + r->slack.lo) / log(r->smaller)
                                            : r->slack.lo / fabs(r->smaller);
  return score >= 0 && score < DBL_MAX ? score : DBL_MAX;
}

void search_again(search *s, const quarry *q, uint64_t trials) {
  s->quarry = q;
  s->trials_left = trials;
  s->ceiling = NULL;
  s->hasty = s->below_ceiling = s->found = false;
  s->seen = NO_TRIALS;
  s->leader.score = INFINITY;
  s->batches = 0;
}

bool search_goes_on(const search *s) { return !s->found && s->trials_left > 0; }

/* Counts the rows up to the first violation. Returns that row, or the best, or -1. */
static int count_rows(search *s, const batch *b, const result *results, double *best_score) {
  const statement *about = statements + s->quarry->order.id;
  int best = -1;
  for (int row = 0; row < MOST_LANES && search_goes_on(s); row++) {
    const result *r = results + row;
    if (r->verdict == UNDECIDED && s->choices.spoiled) {
      s->seen.discarded++;
      continue;
    }
    s->trials_left--;
    s->seen.trials++;
    s->seen.undecided += r->verdict == UNDECIDED;
    if (r->verdict != HOLDS && r->verdict != VIOLATED) continue;
    s->seen.nonvacuous++;
    s->found = r->verdict == VIOLATED;
    if (!s->found) lower_to(&s->seen.least, r->slack);
    const double score = s->found ? -1 : score_of(about, b, row, r);
    if (score > *best_score) continue;
    *best_score = score;
    best = row;
  }
  return best;
}

/* Where more digits do not help, a certificate is too weak, and the rows nearby are no better. */
static bool evaluate(search *s, const batch *b, const bulk *size, result *results) {
  const quarry *q = s->quarry;
  if (s->ceiling && bulk_order(size, s->ceiling) >= !s->below_ceiling) return false;
  if (decide_on(fastest_backend(), b, q->order.id, &q->chosen, results)) return false;
  for (int row = 0; row < MOST_LANES && !s->choices.spoiled && !s->hasty; row++)
    s->hasty = !decide_row(b, row, q->order.id, &q->chosen, results);
  return true;
}

int search_try(search *s, const genome *parent, const mutation *change, gene_source source) {
  chooser_start(&s->choices, parent, change, source);
  batch *b = generate(&s->quarry->order, &s->choices);
  const bulk size = bulk_of(b);
  result results[MOST_LANES];
  if (!evaluate(s, b, &size, results)) {
    s->choices.spoiled = false;
    for (int row = 0; row < MOST_LANES; row++) results[row].verdict = UNDECIDED;
  }
  const int row = count_rows(s, b, results, &s->leader.score);
  batch_free(b);
  if (row >= 0) {
    chooser_keep(&s->choices, row, &s->leader.genes);
    s->leader.size = size;
  }
  if (++s->batches % BATCHES_BETWEEN_ASKING == 0 && s->called_off && s->called_off(s->context))
    s->trials_left = 0;
  return row;
}

batch *grow(const order *wanted, const genome *genes) {
  const mutation none = NO_MUTATION;
  chooser c;
  chooser_start(&c, genes, &none, simplest_genes());
  return generate(wanted, &c);
}
