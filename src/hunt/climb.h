/* The moves of a search. */
#pragma once
#include "search.h"

enum { USUAL_PATIENCE = 64 };

/* Moves the leader until `patience` batches in a row gain nothing. */
void climb(search *s, int patience);

/* One thorough move along each long dial, which leaves the other genes alone. */
void climb_long_dials(search *s);

/* Forgets the leader, and climbs from the best of some batches of random genes. */
void restart_and_climb(search *s);

/* Row 0 keeps a random dial of the genes as it is, and the others try it anywhere. */
void scatter_a_dial(search *s, const genome *genes, mutation *change);
