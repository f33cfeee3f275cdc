#include "certified.h"
#include "../propose/parameters.h"
#include "counts.h"

/* The optimum is flat, so ten digits of a parameter give all the digits of a long double. */
enum { PARAMETER_DIGITS = 10, EXCESS_DIGITS = 12, SEARCH_BITS = 64 };

void certificate_init(certificate *c) {
  c->by = ROUTE_TRIVIAL;
  mpq_inits(c->samples, c->gamma, c->risk, NULL);
  mpq_set_ui(c->samples, 1, 1);
}

void certificate_clear(certificate *c) { mpq_clears(c->samples, c->gamma, c->risk, NULL); }

const char *route_statement(route by) {
  return by == ROUTE_EUCLIDEAN ? "theorem-1-sharp" : "theorem-2-sharp";
}

const char *route_lemma(route by) {
  static const char *const lemmas[ROUTE_COUNT] = {[ROUTE_TRIVIAL] = "Trivial_Suffices",
                                                  [ROUTE_LINE] = "Theorem2Sharp_Line",
                                                  [ROUTE_EUCLIDEAN] = "Theorem1Sharp_General",
                                                  [ROUTE_ANY_NORM] = "Theorem2Sharp_General"};
  return lemmas[by];
}

typedef struct {
  const exact_goal *goal;
  const certificate *with;
} claim;

static bool confirmed(mpq_srcptr n, void *context) {
  const claim *c = context;
  return checker_exact.certifies(c->goal, c->with->by, n, c->with->gamma, c->with->risk);
}

static void adopt(certificate *c, parameters proposed) {
  c->by = proposed.by;
  set_rounded(c->gamma, proposed.gamma, PARAMETER_DIGITS, MPFR_RNDN);
  set_rounded(c->risk, proposed.risk, PARAMETER_DIGITS, MPFR_RNDN);
}

bool certify_samples(const exact_goal *g, certificate *c) {
  const parameters proposed = goal_is_trivial(g) ? (parameters){.by = ROUTE_TRIVIAL, .least = 1}
                                                 : propose_for_samples(rough_goal_of(g));
  adopt(c, proposed);
  set_whole(c->samples, proposed.least, MPFR_RNDU);
  mpz_t step;
  mpz_init(step);
  mpz_cdiv_q_2exp(step, mpq_numref(c->samples), SEARCH_BITS);
  const bool found = first_passing(c->samples, step, confirmed, &(claim){g, c});
  mpz_clear(step);
  return found;
}

bool certify_excess(exact_goal *g, mpq_srcptr slack_share, certificate *c) {
  if (slack_share) mpq_set_ui(g->slack, 0, 1);
  const parameters proposed = propose_for_excess(rough_goal_of(g), rough_of(c->samples),
                                                 slack_share ? rough_of(slack_share) : 0);
  adopt(c, proposed);
  /* The margin lets the opposite search, which has errors of its own, confirm this one. */
  const rough excess = proposed.least * (1 + 1e-14L) * rough_of(goal_scale(g));
  set_rounded(g->excess, excess, EXCESS_DIGITS, MPFR_RNDU);
  if (goal_is_trivial(g)) {
    mpq_mul_2exp(g->excess, goal_scale(g), 1);
    adopt(c, (parameters){.by = ROUTE_TRIVIAL});
  }
  if (slack_share) mpq_mul(g->slack, g->excess, slack_share);
  return confirmed(c->samples, &(claim){g, c});
}
