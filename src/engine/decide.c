#include "decide.h"
#include "statements.h"

/* Rows that are loaded together: few enough to stay in cache, and to bound the memory. */
enum { NUMBERS_AT_ONCE = 1 << 14, MOST_ROWS_AT_ONCE = 64 };

const backend *fastest_backend(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) return &backend_avx2;
#endif
  return &backend_portable;
}

const checker *fastest_checker(void) {
#ifdef __x86_64__
  if (fastest_backend() == &backend_avx2) return &checker_avx2;
#endif
  return &checker_portable;
}

static void run_rows(const backend *on, const batch *b, int first, int count, statement_id id,
                     const choice *chosen, result *results) {
  loaded *instances = on->load(b, first, count, id, chosen);
  on->run(instances, results + first);
  on->release(instances);
}

static int rows_at_once(const batch *b) {
  if (b->rationals) return 1;
  const int rows = (NUMBERS_AT_ONCE / (b->at.width * MOST_LANES) + 1) * MOST_LANES;
  return rows < MOST_ROWS_AT_ONCE ? rows : MOST_ROWS_AT_ONCE;
}

const char *decide_on(const backend *on, const batch *b, statement_id id, const choice *chosen,
                      result *results) {
  if (b->shape.family != statements[id].family)
    return "the statement is about another kind of thing";
  const char *flaw = batch_flaw(b);
  if (flaw) return flaw;
  const int step = rows_at_once(b);
  for (int first = 0; first < b->count; first += step)
    run_rows(on, b, first, b->count - first < step ? b->count - first : step, id, chosen, results);
  return NULL;
}

const char *decide(const batch *b, statement_id id, const choice *chosen, result *results) {
  /* A row gets the fast back end again on its own: values merge only if equal in every lane. */
  const backend *const ladder[] = {fastest_backend(), &backend_mpfr, &backend_exact, NULL};
  const char *flaw = decide_on(ladder[0], b, id, chosen, results);
  for (int row = 0; !flaw && row < b->count; row++)
    for (int step = 0; ladder[step] && results[row].verdict == UNDECIDED; step++)
      run_rows(ladder[step], b, row, 1, id, chosen, results);
  return flaw;
}

const char *measure_on(const backend *on, const batch *b, int row, quantity wanted,
                       enclosure *value) {
  const bool of_sizes = wanted == QUANTITY_RAD || wanted == QUANTITY_RAD_INVERSE;
  if (b->shape.family != (of_sizes ? FAMILY_SIZES : FAMILY_ERM))
    return "the quantity is of another kind of thing";
  const char *flaw = batch_flaw(b);
  if (!flaw) *value = on->measure(b, row, wanted);
  return flaw;
}
