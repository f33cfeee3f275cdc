#include "../calculator/counts.h"
#include "../calculator/paper.h"
#include "experiments.h"

enum { NORMS = 3, ANCHOR = 256 };

typedef struct {
  exact_goal goal;
  mpq_srcptr level;
} question;

static bool may_be_below(mpq_srcptr n, void *context) {
  const question *q = context;
  wide rad;
  wide_init(&rad);
  const truth below = checker_mpfr.rad_below(&q->goal, n, q->level, ANCHOR, &rad);
  wide_clear(&rad);
  return below != NO;
}

/* Rad never grows with n, so the inverse is above any n at which Rad is surely not below. */
static void bracket_inverse(question *q, mpq_ptr least, mpq_ptr most) {
  const bool exact = rad_inverse_count(&q->goal, q->level, most);
  mpq_set(least, most);
  mpz_t one;
  mpz_init_set_ui(one, 1);
  if (!exact) first_passing(least, one, may_be_below, q);
  mpz_clear(one);
}

static void draw(findings *out, int norm, double dim, double least, double most) {
  for (int panel = 0; panel < (norm < NORMS - 1 ? 2 : 1); panel++) {
    plot_series *band = out->drawing.panels[panel].series + 2 * (ptrdiff_t)norm;
    series_add_range(band, dim, most, least, most);
    series_add(band + 1, dim, most);
  }
}

static void add_panel(findings *out, bool whole, mpq_srcptr level) {
  static const char *const titles[NORMS] = {"ball of ℓ_2", "ball of ℓ_1", "ball of ℓ_∞"};
  plot_panel *p = figure_add(&out->drawing, "dimension, d", "Rad^{-1}(ε), in samples");
  p->log_y = whole;
  panel_title(
      p, whole ? "ε = %g: upper bounds, shaded to the lower ones" : "ε = %g: the first two alone",
      mpq_get_d(level));
  for (int norm = 0; norm < (whole ? NORMS : NORMS - 1); norm++) {
    panel_add(p, PLOT_BAND, norm ? 0 : 1, "%s", "");
    panel_add(p, PLOT_JOINED, norm, "%s", titles[norm]);
  }
}

void study_rademacher(findings *out, const experiment_setting *setting) {
  static const norm_kind norms[NORMS] = {NORM_L2, NORM_L1, NORM_LINF};
  question q = {.level = setting->epsilons.at};
  rational_print(out->caption, "The least n with Rad(K, n) below ", q.level,
                 " stays bounded on the l2 ball, and grows as ln d on l1\n"
                 "and as d on linf. Proved bounds give both ends, so nothing here is random.\n");
  findings_add_number(out, "epsilon", q.level);
  findings_head(out, "dim l2_least l2_most l1_least l1_most linf_least linf_most");
  add_panel(out, true, q.level);
  add_panel(out, false, q.level);
  mpq_t least, most;
  mpq_inits(least, most, NULL);
  goal_init(&q.goal);
  for (int i = 0; i < setting->dims.count && !out->stopped; i++) {
    mpq_set(q.goal.dim, setting->dims.at + i);
    table_add_number(&out->rows, q.goal.dim);
    for (int norm = 0; norm < NORMS; norm++) {
      q.goal.norm = norms[norm];
      bracket_inverse(&q, least, most);
      table_add_number(&out->rows, least);
      table_add_number(&out->rows, most);
      draw(out, norm, mpq_get_d(q.goal.dim), mpq_get_d(least), mpq_get_d(most));
    }
    const trial_plan *plan = setting->plan;
    out->stopped = plan->watch && !plan->watch(0, (i + 1.0) / setting->dims.count);
  }
  goal_clear(&q.goal);
  mpq_clears(least, most, NULL);
}
