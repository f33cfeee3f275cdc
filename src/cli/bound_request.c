#include "bound_request.h"
#include "../io/norm_name.h"
#include "../propose/rough.h"
#include "commands.h"
#include <math.h>
#include <string.h>

/* Past it the counts would outgrow the checker's 256 bits. */
static const rough FINEST_ACCURACY = 1e-18L;

static const number_rule RULES[NUMERIC] = {
    [DIM] = {"dim", "a whole number", "1", "1e15", true, false},
    [EPSILON] = {"epsilon", "a number", "1e-300", "1e300", false, false},
    [EXCESS] = {"excess", "a number", "1e-300", "1e300", false, false},
    [SLACK] = {"slack", "a number", "0", "1e300", false, false},
    [SAMPLES] = {"samples", "a whole number", "1", "1e50", true, false},
    [DELTA] = {"delta", "a probability", "1e-1000", "1", false, true},
    [LIPSCHITZ] = {"lipschitz", "a number", "1e-300", "1e300", false, false},
    [BOUND] = {"bound", "a number", "1e-300", "1e300", false, false},
    [RADIUS] = {"radius", "a number", "1e-300", "1e300", false, false}};

static const char *const DEFAULTS[NUMERIC] = {
    [DELTA] = "1/4", [LIPSCHITZ] = "1", [BOUND] = "1", [RADIUS] = "1"};

const char *numeric_option_name(int option) { return RULES[option].option; }

static bool refuse(const char *reason) { return !complain("%s", reason); }

static int read_points(const char *text) {
  static const number_rule rule = {"points", "a whole number", "2", "1000", true, false};
  mpq_t points;
  mpq_init(points);
  const int count = read_number(&rule, text, points) ? (int)mpz_get_si(mpq_numref(points)) : 0;
  mpq_clear(points);
  return count;
}

bool request_read(bound_request *r) {
  const char *const *texts = r->texts;
  const int points = read_points(texts[POINTS] ? texts[POINTS] : "7");
  if (!points) return false;
  r->swept = -1;
  for (int option = 0; option < NUMERIC; option++) {
    const char *text = texts[option] ? texts[option] : DEFAULTS[option];
    if (text && !read_values(RULES + option, text, points, r->numbers + option)) return false;
    if (r->numbers[option].count < 2) continue;
    if (r->swept >= 0)
      return !complain("--%s and --%s both have several values; one option can be swept",
                       RULES[r->swept].option, RULES[option].option);
    r->swept = option;
  }
  if (!texts[DIM]) return refuse("bound needs --dim");
  if (!!texts[EPSILON] + !!texts[EXCESS] + !!texts[SAMPLES] != 1)
    return refuse("bound needs exactly one of --epsilon, --excess and --samples");
  if (texts[EPSILON] && texts[SLACK])
    return refuse("--epsilon sets the slack; use --slack with --excess or --samples");
  if (texts[THEOREM] && strcmp(texts[THEOREM], "1") != 0 && strcmp(texts[THEOREM], "2") != 0)
    return !complain("--theorem takes 1 or 2, not \"%.60s\"", texts[THEOREM]);
  return true;
}

int request_rows(const bound_request *r) { return r->swept < 0 ? 1 : r->numbers[r->swept].count; }

mpq_srcptr request_number(const bound_request *r, int option, int row) {
  return r->numbers[option].at[option == r->swept ? row : 0];
}

/* The first option that leaves Theorem 1's setting in any row, so that a sweep keeps one theorem. */
static const char *outside_theorem_1(const bound_request *r, const exact_goal *g) {
  if (g->norm != NORM_L2) return "norm";
  for (int option = DELTA; option < NUMERIC; option++)
    for (int i = 0; i < r->numbers[option].count; i++)
      if (mpq_cmp_ui(r->numbers[option].at[i], 1, option == DELTA ? 4 : 1) != 0)
        return RULES[option].option;
  return NULL;
}

static bool within_reach(const bound *b) {
  const exact_goal *g = &b->goal;
  const rough largest = fmaxl(rough_of(g->lipschitz), rough_of(g->bound));
  if (rough_of(goal_scale(g)) < FINEST_ACCURACY * largest)
    return refuse("--bound must be within a factor 1e18 of --lipschitz times --radius");
  if (b->inverse) return true;
  const bool trivial = goal_is_trivial(g);
  if (!trivial && mpq_cmp(g->slack, g->excess) >= 0)
    return refuse("--slack must be below --excess: otherwise no sample size is enough");
  mpq_t room;
  mpq_init(room);
  mpq_sub(room, g->excess, g->slack);
  const bool coarse = trivial || rough_of(room) >= FINEST_ACCURACY * largest;
  mpq_clear(room);
  return coarse || refuse("--excess less --slack, or 40 times --epsilon, must be at least 1e-18 "
                          "times both --bound and --lipschitz times --radius");
}

bool request_pose(const bound_request *r, int row, bound *b) {
  exact_goal *g = &b->goal;
  const char *const *texts = r->texts;
  if (texts[NORM] && !norm_read(texts[NORM], &g->norm, g->exponent))
    return !complain("--norm takes %s, not \"%.60s\"", NORM_CHOICES, texts[NORM]);
  const char *outside = outside_theorem_1(r, g);
  b->theorem = texts[THEOREM] ? texts[THEOREM][0] - '0' : outside ? 2 : 1;
  if (b->theorem == 1 && outside)
    return !complain("--%s leaves Theorem 1's setting (l2, delta = 1/4, L = c = radius = 1); "
                     "use --theorem 2",
                     outside);
  mpq_set(g->dim, request_number(r, DIM, row));
  mpq_set(g->delta, request_number(r, DELTA, row));
  mpq_set(g->bound, request_number(r, BOUND, row));
  /* x / radius ranges over the unit ball. */
  mpq_mul(g->lipschitz, request_number(r, LIPSCHITZ, row), request_number(r, RADIUS, row));
  b->inverse = texts[SAMPLES] != NULL;
  b->slack_given = texts[SLACK] != NULL;
  if (b->inverse) mpq_set(b->certified.samples, request_number(r, SAMPLES, row));
  if (b->slack_given) mpq_set(g->slack, request_number(r, SLACK, row));
  if (texts[EXCESS]) mpq_set(g->excess, request_number(r, EXCESS, row));
  if (texts[EPSILON]) bound_set_epsilon(b, request_number(r, EPSILON, row));
  return within_reach(b);
}

void request_clear(bound_request *r) {
  for (int option = 0; option < NUMERIC; option++) values_clear(r->numbers + option);
}
