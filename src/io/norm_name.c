#include "norm_name.h"
#include "rational.h"
#include <string.h>

static const char *const names[] = {[NORM_L1] = "l1", [NORM_L2] = "l2", [NORM_LINF] = "linf"};

char *norm_name(norm_kind kind, mpq_srcptr exponent) {
  char *text = NULL;
  if (kind == NORM_LP)
    gmp_asprintf(&text, "lp:%Qd", exponent);
  else
    gmp_asprintf(&text, "%s", names[kind]);
  return text;
}

bool norm_read(const char *name, norm_kind *kind, mpq_ptr exponent) {
  for (*kind = NORM_L1; *kind < NORM_LP; ++*kind)
    if (strcmp(name, names[*kind]) == 0) return true;
  return strncmp(name, "lp:", 3) == 0 && rational_read(exponent, name + 3) &&
         mpq_cmp_ui(exponent, 1, 1) > 0;
}
