#pragma once
#include "estimate.h"

enum { COVER_MOST_DIM = 3, COVER_MOST_POINTS = 4096 };

/* An instance of Lemma 1: a greedy net with its subdivision, and a greedy packing. Both stay valid
   if the radius grows by up to 5%. Null if d is above COVER_MOST_DIM, or radius^-d above
   COVER_MOST_POINTS. */
batch *propose_cover(geometry in, double radius);

/* To give each row of another batch that cover, call the first on its shape. A problem gets no
   packing. */
void make_room_for_cover(shape *s, const batch *cover);
void copy_cover(batch *b, const batch *cover);
