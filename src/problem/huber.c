#include "huber.h"

PROVED num clamp(num r, num h) { return num_max(num_neg(h), num_min(h, r)); }

PROVED num huber(num r, num h) {
  const num slope = clamp(r, h);
  return num_mul(slope, num_sub(r, num_div(slope, num_int(2))));
}
