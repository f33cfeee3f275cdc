#include "countdown.h"
#include "../../specs/lemmas/countdown.acsl"

PROVED num left(num t, int j, num a) { return num_sub(t, num_mul(num_int(j), a)); }

PROVED countdown countdown_start(num t, num a, num b, int n) {
  return (countdown){left(t, n, b), num_sub(a, b)};
}

PROVED countdown countdown_next(countdown c) {
  return (countdown){num_sub(c.left, c.stride), c.stride};
}
