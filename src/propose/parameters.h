/* The free parameters of the sharper theorems. */
#pragma once
#include "../bounds/route.h"
#include "rough.h"

typedef struct {
  route by;
  rough gamma, risk;
  rough least; /* the estimated sample size, or excess */
} parameters;

/* For a goal that is not trivial, with its slack below its excess. */
parameters propose_for_samples(rough_goal g);

/* The goal's excess is not read. Its slack grows by `slack_share` times the excess. */
parameters propose_for_excess(rough_goal g, rough samples, rough slack_share);
