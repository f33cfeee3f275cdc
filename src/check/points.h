/* Searches for the point x of a problem whose minimiser is set. */
#pragma once
#include "../solve/population.h"

/* Moves the point to where the standing assumptions fail, if it finds such a place. */
bool find_flaw(batch *b, const population *p);

/* The largest excess risk that it finds among the points within `slack` of x* on the sample. */
void propose_worst_point(batch *b, const population *p, double slack);

/* The probe at which the untruncated gap of Rep is largest. */
void propose_rep_probe(batch *b, const population *p);
