/* The subdivision of the cube [-1, 1]^d that certifies a net, as an array of nodes. Node 0 is the
   cube. A node's entry is the index of a point of the net that covers its box, BOX_OUTSIDE if the
   box misses the ball, or else minus the index of the first of its two adjacent halves. The axis
   of the cut goes round: 0, 1, ..., d - 1, 0, ... */
#pragma once
#include <limits.h>

enum { BOX_OUTSIDE = INT_MAX, BOX_MOST_CUTS = 96 };
