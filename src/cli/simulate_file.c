#include "../check/check.h"
#include "../engine/memory.h"
#include "../simulate/bregman.h"
#include "../simulate/erm_search.h"
#include "commands.h"
#include "progress.h"
#include "simulate_request.h"
#include <math.h>

enum { USUAL_TRIALS = 1000, USUAL_PICTURE_SAMPLES = 8 };

static void introduce(const problem_source *source, const check *c, findings *out) {
  if (c->data) {
    fprintf(out->caption, "%d rows, target %s, with weights for", c->data->rows,
            source->columns.target);
    for (int i = 0; i < c->dim; i++)
      fprintf(out->caption, " %s%s", source->columns.names[i], i + 1 < c->dim ? "," : ".\n");
    if (c->on_boundary)
      fputs("The radius binds: a larger --radius would fit better.\n", out->caption);
  } else {
    fprintf(out->caption, "%d losses in dimension %d. ", c->instance->shape.outcomes, c->dim);
  }
  fprintf(out->caption, "The least mean loss is about %.6g.\n", c->minimum.hi);
  findings_add_count(out, "dim", (uint64_t)c->dim);
  findings_add_number(out, "lipschitz", c->lipschitz);
  findings_add_number(out, "bound", c->bound);
}

static bool is_visible(const exact_goal *goal, const check *c) {
  return mpq_get_d(goal->excess) >= 1e-8 * fabs(c->minimum.hi) ||
         !complain("a search in doubles needs an --excess of at least 1e-8 times the minimum, %g",
                   c->minimum.hi);
}

static int run_search(simulate_request *r, const population *p, const check *c, findings *out) {
  exact_goal goal;
  goal_init_copy(&goal, &c->sizes.goal);
  erm_search s;
  const subject searched = erm_search_subject(&s, &goal);
  const bool posed =
      simulate_read_goal(r, &goal) && is_visible(&goal, c) && simulate_reaches(r, &searched);
  if (posed) {
    progress_begin();
    erm_search_init(&s, p, c->minimizer, &goal, &r->plan);
    findings_add_count(out, "suspects", (uint64_t)s.suspects);
    if (s.suspects == 0 && !progress_interrupted())
      fputs("No point of the ball was found with that much excess risk: try a smaller --excess.\n",
            out->remarks);
    study_failures(out, &searched, &r->sizes, &r->plan);
    erm_search_clear(&s);
  }
  goal_clear(&goal);
  return posed ? EXIT_ANSWERED : EXIT_USAGE;
}

/* `check` gives x*, L, c and the usual goal, and refuses what a file claims falsely. */
static int study_file(simulate_request *r, problem_source *source, const population *p,
                      findings *out) {
  static const check_request no_statement = {.any_named = true, .sizes_only = true};
  check c;
  const bool checked = source->data ? check_data(&c, source->data, &no_statement)
                                    : check_file(&c, &source->file, &no_statement);
  if (checked) introduce(source, &c, out);
  if (checked && c.doubt[0]) complain("%s: %s", r->problem, c.doubt);
  const int status = checked ? run_search(r, p, &c, out) : complain("%s: %s", r->problem, c.error);
  check_clear(&c);
  return status;
}

static int draw_picture(simulate_request *r, problem_source *source, const population *p,
                        findings *out) {
  if (p->ball.dim != 1)
    return complain("--experiment bregman needs a problem in one dimension, and this one has %d%s",
                    p->ball.dim, source->data ? "; see --features and --no-intercept" : "");
  if (r->sizes.count > 1 || r->sizes.at[0] > SAMPLER_MOST_SAMPLES)
    return complain("--samples takes one number up to 1e12 in this experiment");
  double *shares = zeroed((size_t)p->outcomes, sizeof *shares);
  int64_t samples = r->sizes.count ? r->sizes.at[0] : USUAL_PICTURE_SAMPLES;
  if (!r->sizes.count && source->file.gives & GIVES_SAMPLE) {
    const int *counts = source->file.instance->counts;
    samples = 0;
    for (int z = 0; z < p->outcomes; z++) samples += counts[z];
    for (int z = 0; z < p->outcomes; z++) shares[z] = counts[z] / (double)samples;
  } else {
    sampler s = sampler_of(p);
    rng stream = rng_stream(r->plan.seed, 0);
    draw_sample(&s, &stream, samples, shares);
    sampler_free(&s);
  }
  findings_add_word(out, "experiment", "bregman");
  findings_add_count(out, "samples", (uint64_t)samples);
  study_bregman(out, p, shares, samples);
  free(shares);
  return EXIT_ANSWERED;
}

/* Rows that are written alike are one outcome. */
static population *outcomes_of(const problem_source *source) {
  if (!source->data) return problem_population(source);
  row_groups groups = row_groups_of(source->data);
  population *p = population_of_groups(source->data, &groups);
  row_groups_free(&groups);
  return p;
}

int simulate_file(simulate_request *r, findings *out) {
  const bool picture = r->texts[SIMULATE_EXPERIMENT];
  const unsigned taken = picture ? TAKES(SEED) : TAKES_TRIALS | TAKES_GOAL;
  if (!simulate_read(r, picture ? "bregman" : "a file", taken | TAKES(SAMPLES) | TAKES_DATA,
                     USUAL_TRIALS))
    return EXIT_USAGE;
  problem_source source;
  population *p = problem_open(&source, r->problem, r->texts) ? outcomes_of(&source) : NULL;
  const int status = p ? (picture ? draw_picture : study_file)(r, &source, p, out) : EXIT_USAGE;
  population_free(p);
  problem_close(&source);
  return status;
}
