/* What the peers share. Each runs the proved formulas through the number interface, so all do the
   same work on the same instances. */
#pragma once
#include "../../../src/num/one_lane.h"

enum { NUM_LANES = 1, PEER_BITS = 53 };

static inline enclosure bounds_of(num a);

static inline enclosure num_enclosure(num a, int lane) {
  (void)lane;
  return bounds_of(a);
}
