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

Test(audit, a_record_counts_only_for_its_own_sources) {
  const char *record = "{\"sources\": \"abc\", \"statements\": {\"claim-4\": {\"goals\": 12}}}";
  cr_assert_eq(record_goals(record, "abc", "claim-4"), 12);
  cr_assert_eq(record_goals(record, "abd", "claim-4"), 0);
  cr_assert_eq(record_goals(record, "abc", "claim-5"), 0);
  cr_assert_eq(record_goals("{", "abc", "claim-4"), 0);
  cr_assert_eq(record_goals(NULL, "abc", "claim-4"), 0);
}
