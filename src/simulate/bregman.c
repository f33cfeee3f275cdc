#include "bregman.h"
#include "../engine/memory.h"
#include "../solve/solver.h"
#include <math.h>

enum { STEPS = 400, STEPS_A_ROW = 40 };

typedef struct {
  const double *weights;
  double height, slope; /* of the tangent, at x* */
  plot_series *band, *graph, *tangent, *gap;
} side;

/* The slope is the mean of the subgradients of Proposition 3, so that it is right at a kink too. */
static side side_of(findings *out, const population *p, const double *weights, double minimizer,
                    const double *tilts, int pattern) {
  const char *name = pattern ? "F̂" : "F";
  plot_panel *graphs = out->drawing.panels;
  side s = {.weights = weights, .height = population_risk(p, weights, &minimizer)};
  for (int z = 0; z < p->outcomes; z++)
    for (int k = p->terms[z].first; k < p->terms[z].first + p->terms[z].count; k++)
      s.slope += weights[z] * tilts[k] * p->slopes[k];
  s.band = panel_add(graphs, PLOT_BAND, pattern, "Bregman gap of %s", name);
  s.graph = panel_add(graphs, PLOT_LINE, pattern, "%s, the %s risk", name,
                      pattern ? "empirical" : "true");
  s.tangent = panel_add(graphs, PLOT_GUIDE, pattern, "its tangent at x*");
  s.gap = panel_add(graphs + 1, PLOT_LINE, pattern, "of %s", name);
  return s;
}

static void trace(findings *out, const population *p, const side *s, double minimizer, double x,
                  bool listed) {
  const double risk = population_risk(p, s->weights, &x);
  const double tangent = s->height + s->slope * (x - minimizer), gap = fmax(0, risk - tangent);
  series_add_range(s->band, x, risk, tangent, risk);
  series_add(s->graph, x, risk);
  series_add(s->tangent, x, tangent);
  series_add(s->gap, x, gap);
  if (!listed) return;
  table_add_formatted(&out->rows, "%.6g", risk);
  table_add_formatted(&out->rows, "%.6g", tangent);
  table_add_formatted(&out->rows, "%.6g", gap > 1e-9 * (fabs(risk) + fabs(s->height)) ? gap : 0);
}

static void add_panel(findings *out, const char *quantity) {
  plot_panel *p = figure_add(&out->drawing, "parameter, x", quantity);
  p->log_x = p->log_y = false;
}

void study_bregman(findings *out, const population *p, const double *shares, int64_t samples) {
  double minimizer = 0, *tilts = zeroed((size_t)p->pieces + 1, sizeof *tilts);
  double *weights = zeroed((size_t)p->outcomes, sizeof *weights);
  /* A file's sample may hold an outcome of probability 0, which then needs a subgradient. */
  for (int z = 0; z < p->outcomes; z++) weights[z] = fmax(p->weights[z], 1e-30);
  solve(p, weights, 1e-11, &minimizer, tilts);
  free(weights);
  add_panel(out, "risk");
  add_panel(out, "Bregman gap");
  panel_title(out->drawing.panels, "A sample of n = %.15g", (double)samples);
  panel_title(out->drawing.panels + 1, "The gaps alone");
  const side sides[] = {side_of(out, p, p->weights, minimizer, tilts, 0),
                        side_of(out, p, shares, minimizer, tilts, 1)};
  free(tilts);
  const double shown = fabs(minimizer) > 1e-9 * p->ball.radius ? minimizer : 0;
  plot_series *touch = panel_add(out->drawing.panels, PLOT_MARKS, 0, "at x* = %.4g", shown);
  for (int i = 0; i < 2; i++) series_add(touch, minimizer, sides[i].height);
  fprintf(out->caption,
          "The true and the empirical risk, their tangents at x* = %.6g, and the gaps above them.\n"
          "These are plain doubles, for a picture.\n",
          shown);
  table_add_word(&out->facts, "minimizer");
  table_add_formatted(&out->facts, "%.6g", shown);
  findings_head(out, "x risk tangent gap sample_risk sample_tangent sample_gap");
  for (int step = 0; step <= STEPS; step++) {
    const double x = p->ball.radius * (2 * step - STEPS) / STEPS;
    const bool listed = step % STEPS_A_ROW == 0;
    if (listed) table_add_formatted(&out->rows, "%.6g", x);
    for (int i = 0; i < 2; i++) trace(out, p, sides + i, minimizer, x, listed);
  }
}
