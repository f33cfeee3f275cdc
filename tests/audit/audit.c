#include "../../src/audit/audit.h"
#include "../../src/io/embedded.h"
#include "../../src/io/record.h"
#include "../support.h"

static constant_audit audit_on(statement_id id, const char *witness) {
  return audit_constant(id, 0, embedded_file(witness));
}

Test(audit, four_constants_are_attained) {
  const statement_id ids[] = {CLAIM_4, CLAIM_5, CLAIM_8, CLAIM_9};
  const double values[] = {7, 7, 8, 7};
  for (int i = 0; i < COUNT(ids); i++) {
    const constant_audit got = audit_on(ids[i], statements[ids[i]].constants[0].witness);
    cr_assert_eq(got.tightness, ATTAINED);
    cr_assert(got.printed.lo == values[i] && got.best.lo == values[i] && got.best.hi == values[i]);
  }
}

Test(audit, forty_can_be_26_0711_and_not_26) {
  const constant_audit got = audit_on(CLAIM_7, "rare-spike");
  cr_assert_eq(got.tightness, BRACKETED);
  cr_assert(got.printed.lo == 40 && 26.07113 < got.best.lo && got.best.hi < 26.07114);
}

Test(audit, a_wrong_witness_shows_nothing) {
  cr_assert_eq(audit_on(CLAIM_4, "kink-fifth").tightness, WITNESS_FAILS);
  cr_assert_eq(audit_on(CLAIM_6, "kink-fifth").tightness, WITNESS_FAILS);
  cr_assert_eq(audit_on(CLAIM_4, "two-point").tightness, WITNESS_FAILS);
  cr_assert_eq(audit_on(CLAIM_4, "no-such-file").tightness, WITNESS_FAILS);
}

Test(audit, every_stored_witness_shows_what_the_table_says) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const constant_row *row = statements[id].constants;
    const tightness expected = !row->witness ? BEST_PROVED : row->refutes ? BRACKETED : ATTAINED;
    cr_expect_eq(audit_constant(id, 0, witness_text(row)).tightness, expected, "%d", id);
  }
}

static const char RECORD[] =
    "{\"sources\": \"abc\", \"logic\": {\"A\": \"a\", \"AB\": \"ab\", \"B\": \"b\"},"
    " \"statements\": {\"x\": {\"status\": \"refuted\", \"goals\": 12, \"depends\": \"y-1 zy\","
    " \"statement\": \"AB\", \"definitions\": \"B AB\"}, \"y\": {\"definitions\": \"A B\"}}}";

Test(audit, a_record_counts_only_for_its_own_sources) {
  yajl_val record = record_open(RECORD, "abc");
  cr_assert_eq(record_goals(record, "x"), 12);
  cr_assert_str_eq(record_status(record, "x"), "refuted");
  cr_assert_str_eq(record_status(record, "y"), "unverified");
  yajl_tree_free(record);
  cr_assert_null(record_open(RECORD, "abd"));
  cr_assert_null(record_open("{", "abc"));
  cr_assert_null(record_open(NULL, "abc"));
  cr_assert_str_eq(record_status(NULL, "x"), "unverified");
}

Test(audit, a_record_matches_whole_names) {
  yajl_val record = record_open(RECORD, "abc");
  cr_assert(record_depends(record, "x", "y-1") && record_depends(record, "x", "zy"));
  cr_assert_not(record_depends(record, "x", "y"));
  const char *const ids[] = {"x", "y"};
  char *one = record_acsl(record, ids, 1, ACSL_STATEMENT);
  char *both = record_acsl(record, ids, 2, ACSL_DEFINITIONS);
  cr_assert_str_eq(one, "ab\n");
  cr_assert_str_eq(both, "a\nab\nb\n");
  free(one);
  free(both);
  yajl_tree_free(record);
}
