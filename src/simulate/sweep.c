#include "sweep.h"
#include "fit.h"
#include <inttypes.h>
#include <string.h>

enum { RESOLUTION = 1024, BOUNDS = 3 };

/* An estimate: a bisection on the share of trials that fail. Returns 0 if that is out of reach, or
   TRIALS_STOPPED. */
static int64_t samples_needed(const subject *s, const trial_plan *plan, uint64_t stream) {
  int64_t failing = 0, enough = 0;
  while (!enough || enough - failing > 1 + failing / RESOLUTION) {
    const int64_t n = enough ? (failing + enough) / 2 : 2 * failing + 1;
    if (!subject_reaches(s, n)) return 0;
    const int64_t failures = s->run(s, n, plan, stream);
    if (failures == TRIALS_STOPPED) return TRIALS_STOPPED;
    const bool often = mpq_cmp_si(s->goal->delta, failures, (unsigned long)plan->count) < 0;
    *(often ? &failing : &enough) = n;
  }
  return enough;
}

void paper_builtin(findings *out, builtin *f, builtin_kind kind, mpq_srcptr dim, mpq_srcptr epsilon,
                   mpq_srcptr delta) {
  exact_goal goal;
  goal_init(&goal);
  paper_factor(goal.excess);
  mpq_mul(goal.excess, goal.excess, epsilon);
  mpq_set(goal.slack, epsilon), mpq_set(goal.dim, dim), mpq_set(goal.delta, delta);
  const char *flaw = builtin_init(f, kind, &goal);
  if (flaw) out->flaw = flaw;
  goal_clear(&goal);
}

typedef struct {
  mpq_srcptr dim, epsilon;
  double x;
} sweep_point;

static void measure_line(findings *out, const sweep_line *line, sweep_point at,
                         const experiment_setting *setting, plot_series *marks) {
  builtin f;
  paper_builtin(out, &f, line->kind, at.dim, at.epsilon, setting->delta);
  if (line->fair) mpq_set_ui(f.chance, 1, 2);
  const subject s = builtin_subject(&f, line->judged);
  const uint64_t cell = (uint64_t)out->rows.count; /* so that the counts are independent */
  const int64_t needed = out->flaw ? 1 : samples_needed(&s, setting->plan, cell);
  if (needed == 0) out->flaw = "a sample size would be out of reach; take a larger --epsilon";
  if (needed == TRIALS_STOPPED) out->flaw = "stopped before the end", out->stopped = true;
  table_add_formatted(&out->rows, "%" PRId64, needed);
  series_add(marks, at.x, (double)needed);
  builtin_clear(&f);
}

static void add_bounds(findings *out, sweep_point at, mpq_srcptr delta, plot_series *guides) {
  builtin f;
  bound b;
  paper_builtin(out, &f, BUILTIN_FELDMAN, at.dim, at.epsilon, delta);
  const bool certified = bounds_for(&b, &f.goal);
  const mpq_srcptr counts[BOUNDS] = {b.lower, b.certified.samples, b.paper};
  for (int i = 0; i < BOUNDS; i++) {
    table_add_number(&out->rows, certified ? counts[i] : NULL);
    if (certified) series_add(guides + i, at.x, mpq_get_d(counts[i]));
  }
  bound_clear(&b);
  builtin_clear(&f);
}

static void add_fit(findings *out, const sweep *plan, int line, plot_panel *p) {
  plot_series *marks = p->series + line;
  const power_law law = fit_power_law(marks->points, marks->count);
  table_add_word(&out->fits, plan->lines[line].heading);
  table_add_word(&out->fits, plan->of_dim ? "dim" : "1/epsilon");
  table_add_formatted(&out->fits, "%d", plan->lines[line].theory);
  table_add_formatted(&out->fits, "%.4f", law.exponent);
  table_add_formatted(&out->fits, "%.4f", law.standard_error);
  (void)snprintf(marks->title, sizeof marks->title, "%s: slope %.4f ± %.4f",
                 plan->lines[line].title, law.exponent, law.standard_error);
  plot_series *fitted = panel_add(p, PLOT_LINE, 0, "%s", "");
  for (const plot_point *at = marks->points; at < marks->points + marks->count; at++)
    series_add(fitted, at->x, power_law_at(law, at->x));
}

void run_sweep(findings *out, const sweep *plan, const experiment_setting *setting) {
  static const char *const guides[BOUNDS] = {
      "lower: needed on some problem", "certified: enough for ERMs on every problem", "paper"};
  const numbers swept = plan->of_dim ? setting->dims : setting->epsilons;
  sweep_point at = {setting->dims.at + setting->dims.count / 2,
                    setting->epsilons.at + setting->epsilons.count / 2, 0};
  plot_panel *p =
      figure_add(&out->drawing, plan->of_dim ? "dimension, d" : "1/ε", "samples needed");
  panel_title(p, "%s = %g", plan->of_dim ? "ε" : "d",
              mpq_get_d(plan->of_dim ? at.epsilon : at.dim));
  for (int line = 0; line < plan->count; line++) panel_add(p, PLOT_MARKS, line, "%s", "");
  for (int i = 0; i < BOUNDS; i++) panel_add(p, PLOT_GUIDE, i + 1, "%s", guides[i]);
  for (mpq_srcptr value = swept.at; value < swept.at + swept.count; value++) {
    *(plan->of_dim ? &at.dim : &at.epsilon) = value;
    at.x = plan->of_dim ? mpq_get_d(value) : 1 / mpq_get_d(value);
    table_add_number(&out->rows, at.dim);
    table_add_number(&out->rows, at.epsilon);
    for (int line = 0; line < plan->count; line++)
      measure_line(out, plan->lines + line, at, setting, p->series + line);
    if (out->flaw) return;
    add_bounds(out, at, setting->delta, p->series + plan->count);
  }
  for (int line = 0; line < plan->count; line++) add_fit(out, plan, line, p);
}

void introduce_sweep(findings *out, const sweep *plan, const experiment_setting *setting) {
  char headings[200] = "dim epsilon";
  for (int line = 0; line <= plan->count; line++)
    (void)snprintf(headings + strlen(headings), sizeof headings - strlen(headings), " %s",
                   line < plan->count ? plan->lines[line].heading : "lower certified paper");
  findings_head(out, headings);
  rational_print(out->caption, "A measured count estimates where the share of failures falls to ",
                 setting->delta, ".\nThe slack is epsilon, and the excess 40 epsilon.\n");
  findings_add_number(out, "delta", setting->delta);
  note_plan(out, setting->plan);
}
