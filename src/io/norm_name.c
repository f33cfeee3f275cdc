#include "norm_name.h"
#include "rational.h"
#include <string.h>

bool norm_read(const char *name, norm_kind *kind, mpq_ptr exponent) {
  static const char *const names[] = {[NORM_L1] = "l1", [NORM_L2] = "l2", [NORM_LINF] = "linf"};
  for (*kind = NORM_L1; *kind < NORM_LP; ++*kind)
    if (strcmp(name, names[*kind]) == 0) return true;
  return strncmp(name, "lp:", 3) == 0 && rational_read(exponent, name + 3) &&
         mpq_cmp_ui(exponent, 1, 1) > 0;
}
