#include "minorant.h"
#include "../../specs/lemmas/minorant.acsl"
#include "vectors.h"

PROVED minorant minorant_sum(minorant a, minorant b) {
  const vector slope = vector_plus(a.slope, b.slope);
  const num height = num_add(a.height, b.height);
  return (minorant){mask_and(a.valid, b.valid), height, slope};
}

PROVED num minorant_floor(const norm *n, minorant m) {
  const int d = vector_size(m.slope);
  const num low = num_sub(m.height, norm_dual(n, m.slope));
  (void)d;
  //@ ghost norm_is_standard(n, d);
  /*@ assert AffineFloor(Primal(n), Dual(n), Size(m.slope), Value(m.height), Coords(m.slope),
                         Value(low)); */
  return low;
}
