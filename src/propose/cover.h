#pragma once
#include "estimate.h"

enum { COVER_MOST_DIM = 3, COVER_MOST_POINTS = 4096 };

/* `count` equal instances of Lemma 1: a greedy net with its subdivision, and a greedy packing. Both
   stay valid if the radius grows by up to 5%. Null if d is above COVER_MOST_DIM, or radius^-d
   above COVER_MOST_POINTS. */
batch *propose_cover(geometry in, double radius, int count);

/* A copy of a batch of problems, in doubles, with a net of the first one's ball. Null as above. */
batch *propose_net_for(const batch *problem, double radius);
