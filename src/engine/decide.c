#include "decide.h"
#include "exact_row.h"
#include "statements.h"

#ifdef __x86_64__
static bool has_avx2(void) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

static bool has_avx512(void) {
  return has_avx2() && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
}

const backend *narrower_backend(void) { return has_avx2() ? &backend_avx2 : &backend_portable; }
const backend *fastest_backend(void) { return has_avx512() ? &backend_avx512 : narrower_backend(); }
const checker *fastest_checker(void) { return has_avx2() ? &checker_avx2 : &checker_portable; }
const examiner *fastest_examiner(void) { return has_avx2() ? &examiner_avx2 : &examiner_portable; }
#else
const backend *narrower_backend(void) { return &backend_portable; }
const backend *fastest_backend(void) { return &backend_portable; }
const checker *fastest_checker(void) { return &checker_portable; }
const examiner *fastest_examiner(void) { return &examiner_portable; }
#endif

const backend *exact_backend(const batch *b) {
  return row_is_long(b) ? &backend_exact_long : &backend_exact;
}

const examiner *exact_examiner(const batch *b) {
  return row_is_long(b) ? &examiner_exact_long : &examiner_exact;
}

static void run_rows(const backend *on, const batch *b, int first, int count, statement_id id,
                     const choice *chosen, result *results) {
  loaded *instances = on->load(b, first, count, id, chosen);
  on->run(instances, results + first);
  on->release(instances);
}

const char *decide_on(const backend *on, const batch *b, statement_id id, const choice *chosen,
                      result *results) {
  if (b->shape.family != statements[id].family)
    return "the statement is about another kind of thing";
  const char *flaw = batch_flaw(b);
  if (flaw) return flaw;
  run_rows(on, b, 0, b->count, id, chosen, results);
  return NULL;
}

/* A row gets the fast back end again on its own: values merge only if equal in every lane. */
bool decide_row(const batch *b, int row, statement_id id, const choice *chosen, result *results) {
  const backend *const ladder[] = {fastest_backend(), &backend_mpfr, exact_backend(b), NULL};
  if (results[row].verdict != UNDECIDED) return true;
  int twin = 0;
  while (!batch_rows_equal(b, row, twin)) twin++;
  results[row] = results[twin];
  for (int step = b->count == 1; twin == row && ladder[step]; step++)
    if (results[row].verdict == UNDECIDED) run_rows(ladder[step], b, row, 1, id, chosen, results);
  return results[row].verdict != UNDECIDED;
}

const char *decide(const batch *b, statement_id id, const choice *chosen, result *results) {
  const char *flaw = decide_on(fastest_backend(), b, id, chosen, results);
  for (int row = 0; !flaw && row < b->count; row++) decide_row(b, row, id, chosen, results);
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
