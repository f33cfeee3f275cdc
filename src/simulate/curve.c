#include "curve.h"
#include "../propose/rough.h"
#include "interval.h"
#include <inttypes.h>
#include <math.h>

enum { USUAL_LAST_SIZE = 10000 };

void round_sizes(sample_sizes *sizes, const subject *s, double last) {
  sizes->count = 0;
  for (int64_t n = 1; subject_reaches(s, n); n = sizes->count % 3 == 2 ? n / 2 * 5 : 2 * n) {
    sizes->at[sizes->count++] = n;
    if ((double)n >= last) return;
  }
}

void paper_factor(mpq_ptr factor) {
  exact_plan printed;
  plan_init(&printed, 1);
  mpq_set(factor, printed.at[PLAN_CONSTANT]);
  plan_clear(&printed);
}

/* Within what `bound` accepts. */
static bool is_in_reach(const exact_goal *goal) {
  const rough finest = 1e-17L * fmaxl(rough_of(goal->lipschitz), rough_of(goal->bound));
  return finest > 1e-300L && rough_of(goal->excess) - rough_of(goal->slack) >= finest &&
         rough_of(goal_scale(goal)) >= finest;
}

bool bounds_for(bound *b, const exact_goal *goal) {
  bound_init(b);
  const bool usual = goal->norm == b->goal.norm && mpq_equal(goal->delta, b->goal.delta) &&
                     mpq_equal(goal->lipschitz, b->goal.lipschitz) &&
                     mpq_equal(goal->bound, b->goal.bound);
  goal_clear(&b->goal);
  goal_init_copy(&b->goal, goal);
  b->theorem = usual ? 1 : 2;
  b->slack_given = true;
  return is_in_reach(goal) && bound_solve(b);
}

void note_goal(findings *out, const exact_goal *goal) {
  rational_print(out->caption, "A sample fails if a point within ", goal->slack, " of x* on it");
  rational_print(out->caption, " has an excess risk above ", goal->excess, ".\n");
  findings_add_number(out, "slack", goal->slack);
  findings_add_number(out, "excess", goal->excess);
  findings_add_number(out, "delta", goal->delta);
}

void note_plan(findings *out, const trial_plan *plan) {
  fprintf(out->caption, "Each sample size gets %" PRId64 " trials, from the seed %" PRIu64 ".\n",
          plan->count, plan->seed);
  findings_add_count(out, "trials", (uint64_t)plan->count);
  findings_add_count(out, "seed", plan->seed);
}

static void add_probability(table_text *row, const subject *s, int64_t samples) {
  wide exact;
  wide_init(&exact);
  s->probability(s, samples, &exact);
  table_add_real(row, wide_text(exact.lo, exact.hi));
  wide_clear(&exact);
}

int64_t trace_curve(findings *out, plot_series *line, const char *const *words, const subject *s,
                    const sample_sizes *sizes, const trial_plan *plan) {
  int64_t last_doubtful = 0, enough = 0;
  for (const int64_t *n = sizes->at; n < sizes->at + sizes->count && !out->stopped; n++) {
    const int64_t failures = s->run(s, *n, plan, (uint64_t)*n);
    out->stopped = failures == TRIALS_STOPPED;
    if (out->stopped) return 0;
    const enclosure interval = clopper_pearson(failures, plan->count);
    for (const char *const *word = words; word && *word; word++) table_add_word(&out->rows, *word);
    table_add_formatted(&out->rows, "%" PRId64, *n);
    table_add_formatted(&out->rows, "%" PRId64, failures);
    table_add_real(&out->rows, enclosure_text(interval));
    if (s->probability) add_probability(&out->rows, s, *n);
    series_add_range(line, (double)*n, (double)failures / (double)plan->count, interval.lo,
                     interval.hi);
    /* mpq_get_d rounds down. */
    if (interval.hi > mpq_get_d(s->goal->delta) && *n > last_doubtful) last_doubtful = *n;
  }
  for (const int64_t *n = sizes->at; n < sizes->at + sizes->count; n++)
    if (*n > last_doubtful && (!enough || *n < enough)) enough = *n;
  return enough;
}

plot_panel *failure_panel(findings *out, const sample_sizes *sizes, mpq_srcptr delta) {
  plot_panel *p = figure_add(&out->drawing, "samples, n", "share of samples that fail");
  p->log_y = false;
  plot_series *level = panel_add(p, PLOT_GUIDE, 4, "δ = %g", mpq_get_d(delta));
  series_add(level, (double)sizes->at[0], mpq_get_d(delta));
  series_add(level, (double)sizes->at[sizes->count - 1], mpq_get_d(delta));
  return p;
}

static void note_count(findings *out, int width, const char *name, mpq_srcptr count,
                       const char *meaning) {
  gmp_fprintf(out->remarks, "%-10s %*Qd  %s\n", name, width, count, meaning);
  findings_add_number(out, name, count);
}

static void note_bound(findings *out, int width, const char *name, mpq_srcptr count,
                       const char *meaning) {
  note_count(out, width, name, count, meaning);
  plot_panel *p = out->drawing.panels;
  plot_series *upright =
      panel_add(p, PLOT_GUIDE, p->count - 2, "%s: %.4g, %s", name, mpq_get_d(count), meaning);
  series_add(upright, mpq_get_d(count), 0);
  series_add(upright, mpq_get_d(count), 1);
}

static void note_counts(findings *out, const subject *s, int64_t enough, const bound *b,
                        bool certified) {
  const int width = 2 + (int)log10l(fmaxl(fmaxl(rough_of(b->paper), (rough)enough + 1),
                                          rough_of(b->certified.samples)));
  mpq_t measured;
  mpq_init(measured);
  mpq_set_si(measured, enough, 1);
  if (enough)
    note_count(out, width, "measured", measured,
               s->searched ? "from this row on, each interval is within delta; a lower estimate"
                           : "from this row on, each interval is within delta");
  mpq_clear(measured);
  if (!certified) {
    fputs("`ermcheck bound` has no counts for this accuracy, L and c.\n", out->remarks);
    return;
  }
  note_bound(out, width, "lower", b->lower, "needed on some such problem");
  note_bound(out, width, "certified", b->certified.samples, "enough on every such problem");
  if (b->status != PAPER_SILENT)
    note_bound(out, width, "paper", b->paper, b->theorem == 1 ? "Theorem 1" : "Theorem 2");
}

void study_failures(findings *out, const subject *s, sample_sizes *sizes, const trial_plan *plan) {
  bound b;
  const bool certified = bounds_for(&b, s->goal);
  if (!sizes->count)
    round_sizes(sizes, s, fmax(USUAL_LAST_SIZE, s->searched ? 0 : mpq_get_d(b.certified.samples)));
  note_goal(out, s->goal);
  note_plan(out, plan);
  fputs("`failure` is the " CONFIDENCE_PERCENT "% Clopper-Pearson interval", out->caption);
  fputs(s->probability ? ", and `exact` encloses the probability itself.\n" : ".\n", out->caption);
  if (s->searched)
    fputs("It is a lower estimate: a search in doubles looks for that point, and can miss it.\n",
          out->caption);
  findings_add_word(out, "worst_erm", s->searched ? "lower-estimate" : "exact");
  findings_head(out, s->probability ? CURVE_HEADINGS EXACT_HEADINGS : CURVE_HEADINGS);
  plot_panel *p = failure_panel(out, sizes, s->goal->delta);
  panel_title(p, "d = %g, slack %g, excess risk above %g", mpq_get_d(s->goal->dim),
              mpq_get_d(s->goal->slack), mpq_get_d(s->goal->excess));
  plot_series *line = panel_add(p, PLOT_RANGES, 0, "%s, with " CONFIDENCE_PERCENT "%% intervals",
                                s->searched ? "worst ERM found (a lower estimate)" : "worst ERM");
  note_counts(out, s, trace_curve(out, line, NULL, s, sizes, plan), &b, certified);
  bound_clear(&b);
}
