#include "erm_search.h"
#include "../engine/memory.h"
#include "../solve/solver.h"
#include "descent.h"
#include <math.h>

enum { MOST_SUSPECTS = 256, SUSPECTS_A_DIM = 32, MOST_RISES = 1 << 23, LANES = 8, BLOCK = 16 };
enum { TOWARD_ERM, TOWARD_SLOPE, TOWARD_AXIS, TOWARD_ANYWHERE, AIMS };

static double *suspect(const erm_search *s, int j) {
  return s->points + (size_t)j * (size_t)s->level.of->ball.dim;
}

/* ERMs of small samples show where F is flat and noisy, and slopes where one loss can hide. */
static void aim(const erm_search *s, int attempt, rng *r, double *shares, double *x) {
  const population *p = s->level.of;
  const int d = p->ball.dim, turn = attempt / AIMS, kind = attempt % AIMS;
  if (kind == TOWARD_ERM || (kind == TOWARD_AXIS && turn >= 2 * d)) {
    draw_sample(&s->sampler, r, (int64_t)d << (1 + turn % 5), shares);
    solve(p, shares, 1e-4, x, NULL);
    return;
  }
  double *direction = zeroed((size_t)d, sizeof *direction);
  const double *slope = piece_slope(p, random_between(r, 0, p->pieces - 1));
  const double sign = turn % 2 ? -1 : 1;
  for (int i = 0; i < d; i++)
    direction[i] = kind == TOWARD_SLOPE  ? sign * slope[i]
                   : kind == TOWARD_AXIS ? sign * (i == turn / 2)
                                         : random_between(r, -256, 256);
  ball_extreme(&p->ball, direction, x);
  free(direction);
}

static bool is_known(const erm_search *s, const double *x) {
  const int d = s->level.of->ball.dim;
  for (int j = 0; j < s->suspects; j++) {
    int same = 0;
    while (same < d &&
           fabs(suspect(s, j)[same] - x[same]) <= 1e-3 * fabs(x[same] - s->level.minimizer[same]))
      same++;
    if (same == d) return true;
  }
  return false;
}

static void gather_suspects(erm_search *s, const trial_plan *plan) {
  const population *p = s->level.of;
  double *shares = zeroed((size_t)p->outcomes, sizeof *shares);
  rng r = rng_stream(plan->seed, 0);
  for (int attempt = 0; attempt < AIMS * s->room && s->suspects < s->room; attempt++) {
    double *x = suspect(s, s->suspects);
    aim(s, attempt, &r, shares, x);
    s->suspects += level_reach(&s->level, x) && !is_known(s, x);
    if (plan->watch && !plan->watch(0, (double)s->suspects / s->room)) break;
  }
  free(shares);
}

void erm_search_init(erm_search *s, const population *p, const double *minimizer,
                     const exact_goal *goal, const trial_plan *plan) {
  const double excess = mpq_get_d(goal->excess);
  const int wanted = SUSPECTS_A_DIM * (p->ball.dim - 1), afforded = MOST_RISES / p->outcomes;
  const int room = (int)fmax(LANES, fmin(MOST_SUSPECTS, fmin(wanted, afforded))) / LANES * LANES;
  /* The last term keeps a tie from being lost to rounding. */
  *s = (erm_search){level_of(p, minimizer, excess),
                    sampler_of(p),
                    mpq_get_d(goal->slack) + 1e-10 * excess,
                    room,
                    0,
                    zeroed((size_t)room * (size_t)p->ball.dim, sizeof *s->points),
                    {0}};
  gather_suspects(s, plan);
  s->screen = screen_of(&s->level, s->points, s->suspects);
}

void erm_search_clear(erm_search *s) {
  level_free(&s->level);
  sampler_free(&s->sampler);
  free(s->points);
  screen_free(&s->screen);
}

bool erm_search_finds(const erm_search *s, const double *shares) {
  const population *p = s->level.of;
  if (s->suspects == 0) return false;
  const screening best = screen_sample(&s->screen, shares, s->allowed);
  if (best.within) return true;
  /* The line has no other points. Elsewhere the suspects catch at least about 1 / sqrt(d) of the
     largest dip of F^ below F, as the axes would. */
  const double dip = s->level.excess - best.rise;
  return p->ball.dim > 1 && dip * sqrt(p->ball.dim) > s->level.excess - s->allowed &&
         descends_to(&s->level, shares, suspect(s, best.point), s->allowed);
}

typedef struct {
  const erm_search *search;
  int64_t samples;
} drawing;

static int run_block(const void *context, rng *r, int trials) {
  const drawing *d = context;
  double *shares = zeroed((size_t)d->search->level.of->outcomes, sizeof *shares);
  int failures = 0;
  for (int trial = 0; trial < trials; trial++) {
    draw_sample(&d->search->sampler, r, d->samples, shares);
    failures += erm_search_finds(d->search, shares);
  }
  free(shares);
  return failures;
}

static int64_t run_search(const subject *s, int64_t samples, const trial_plan *plan,
                          uint64_t stream) {
  const drawing d = {s->problem, samples};
  const int block = d.search->level.of->pieces < MOST_RISES / MOST_SUSPECTS ? BLOCK : 1;
  return run_trials(plan, stream, &(trial_kind){run_block, &d, samples, block});
}

subject erm_search_subject(const erm_search *s, const exact_goal *goal) {
  return (subject){s, goal, WORST_ERM, true, SAMPLER_MOST_SAMPLES, NULL, run_search, NULL};
}
