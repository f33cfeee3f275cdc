/* The least sample size, or excess, that a sharper theorem certifies. */
#pragma once
#include "../engine/checker.h"

/* `by` shows, with these parameters, that `samples` and more meet the goal. */
typedef struct {
  route by;
  mpq_t samples, gamma, risk;
} certificate;

void certificate_init(certificate *c);
void certificate_clear(certificate *c);

/* The statement, and the lemma of specs/ that the route applies. */
const char *route_statement(route by);
const char *route_lemma(route by);

/* False if the checker confirms nothing. The goal's slack is below its excess, or it is trivial. */
bool certify_samples(const exact_goal *g, certificate *c);

/* For the certificate's `samples`, sets the goal's excess; and, unless `slack_share` is null, its
   slack to that share of it. */
bool certify_excess(exact_goal *g, mpq_srcptr slack_share, certificate *c);
