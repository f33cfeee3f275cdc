#include "sweep.h"

/* The top of a hinge costs twice the excess, so that a learner must come half way down. */
static void make_builtin(findings *out, builtin *f, mpq_srcptr dim,
                         const experiment_setting *setting) {
  paper_builtin(out, f, BUILTIN_FELDMAN, dim, setting->epsilons.at, setting->delta);
  hinge_height(f, f->chance);
  mpq_div(f->chance, f->goal.excess, f->chance);
  mpq_mul_2exp(f->chance, f->chance, 1);
}

static void add_curve(findings *out, const experiment_setting *setting, mpq_srcptr dim,
                      criterion judged) {
  builtin f;
  make_builtin(out, &f, dim, setting);
  const subject s = builtin_subject(&f, judged);
  plot_panel *p = out->drawing.panels;
  char *size = rational_text(dim);
  const bool worst = judged == WORST_ERM;
  plot_series *line = worst ? panel_add(p, PLOT_RANGES, p->count - 1, "worst ERM, d = %s", size)
                            : panel_add(p, PLOT_RANGES, 0, "regularised ERM, any d");
  const char *const words[] = {worst ? "worst" : "regularised", worst ? size : "", NULL};
  trace_curve(out, line, words, &s, setting->sizes, setting->plan);
  free(size);
  builtin_clear(&f);
}

/* For the largest dimension, which needs the most samples. */
static void introduce(findings *out, const builtin *f, const experiment_setting *setting) {
  const subject s = builtin_subject(f, WORST_ERM);
  const double switches = mpq_get_d(f->goal.dim) / 2 + 10;
  if (!setting->sizes->count) round_sizes(setting->sizes, &s, switches / mpq_get_d(f->chance));
  const subject alone = builtin_subject(f, REGULARISED_ERM);
  if (!subject_reaches(&alone, setting->sizes->at[setting->sizes->count - 1]))
    out->flaw = "a sample size is out of reach";
  rational_print(out->caption, "Feldman's construction, with each hinge on with probability ",
                 f->chance, ". The regularised ERM\n");
  fputs("minimises F^ + |x - w|^2 / sqrt(n), where w is a worst point of the ball. Its failures\n"
        "do not depend on the dimension. For the worst ERM:\n",
        out->caption);
  note_goal(out, &f->goal);
  note_plan(out, setting->plan);
  findings_head(out, "learner dim " CURVE_HEADINGS EXACT_HEADINGS);
  panel_title(failure_panel(out, setting->sizes, setting->delta),
              "Feldman’s construction, excess risk above %g", mpq_get_d(f->goal.excess));
}

void study_regularised(findings *out, const experiment_setting *setting) {
  const numbers dims = setting->dims;
  builtin f;
  make_builtin(out, &f, dims.at + dims.count - 1, setting);
  if (!out->flaw) introduce(out, &f, setting);
  builtin_clear(&f);
  if (out->flaw) return;
  add_curve(out, setting, dims.at, REGULARISED_ERM);
  for (int i = 0; i < dims.count; i++) add_curve(out, setting, dims.at + i, WORST_ERM);
}
