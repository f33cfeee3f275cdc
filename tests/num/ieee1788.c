/* The test vectors of libieeep1788 (Nehmeier and Heimlich), where the data folder is present. They
   give the tightest enclosure, which ours must contain. Empty and decorated ones do not apply. */
#include "operations.h"
#include <stdio.h>
#include <string.h>

/* Reads "[lo, hi]" or "[entire]", and moves past it. */
static bool read_interval(char **text, enclosure *e) {
  char *open = strchr(*text, '['), *close = open ? strchr(open, ']') : NULL, *comma = NULL;
  if (!close || close[1] == '_') return false;
  *text = close;
  *e = (enclosure){-INFINITY, INFINITY};
  if (strncmp(open, "[entire]", 8) == 0) return true;
  e->lo = strtod(open + 1, &comma);
  if (*comma != ',') return false;
  e->hi = strtod(comma + 1, NULL);
  return true;
}

static bool bounded(enclosure e) { return isfinite(e.lo) && isfinite(e.hi); }

static bool check_vector(const operation *op, char *line) {
  enclosure a, b = {1, 1}, best;
  char *text = line;
  if (!read_interval(&text, &a) || (op->arity == 2 && !read_interval(&text, &b)) ||
      !read_interval(&text, &best))
    return false;
  const enclosure got = num_enclosure(apply(op, a, b, 0), 0);
  const enclosure divisor = op->ours == num_div ? b : op->ours == our_recip ? a : (enclosure){1, 1};
  const bool tight =
      op->slack_ulps == 0 && bounded(a) && bounded(b) && (divisor.lo > 0 || divisor.hi < 0);
  cr_expect(got.lo <= best.lo && best.hi <= got.hi, "[%a, %a] misses%s", got.lo, got.hi, line);
  cr_expect(!tight || (got.lo == best.lo && got.hi == best.hi), "[%a, %a] is wider than%s", got.lo,
            got.hi, line);
  return true;
}

BACKEND_TEST(ieee1788, vectors_are_enclosed) {
  FILE *file = fopen("../shared/data/itf1788/libieeep1788_elem.itl", "r");
  if (!file) cr_skip_test("../shared/data is not present");
  int checked = 0;
  for (char line[512], name[16]; fgets(line, sizeof line, file);)
    for (const operation *op = OPERATIONS; op < OPERATIONS + COUNT(OPERATIONS); op++)
      if (sscanf(line, "%15s", name) == 1 && strcmp(name, op->name) == 0)
        checked += check_vector(op, line);
  fclose(file);
  cr_assert_gt(checked, 1500);
}
