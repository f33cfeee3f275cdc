#include "dual.h"
#include "../../specs/lemmas/duals.acsl"

PROVED num dual_norm(const norm *n, vector g) {
  //@ assert ExactDual(Primal(n), Dual(n), Size(g));
  return norm_dual(n, g);
}
