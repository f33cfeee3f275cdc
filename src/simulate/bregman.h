/* The paper's picture of F, F^, their tangents at x* and the Bregman gaps, in plain doubles. */
#pragma once
#include "../solve/population.h"
#include "findings.h"

/* For a population on the line, and the share of the sample that each outcome has. */
void study_bregman(findings *out, const population *p, const double *shares, int64_t samples);
