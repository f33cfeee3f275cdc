#include "account.h"
#include "../engine/decide.h"
#include "../engine/statements.h"
#include "../io/rational.h"
#include "needed.h"
#include "witness_text.h"
#include <inttypes.h>

void account_clear(account *a) {
  overrides_clear(&a->constants);
  batch_free(a->got.witness);
  a->got.witness = NULL;
}

result account_verdict(const account *a) {
  result got = {.verdict = UNDECIDED};
  decide(a->got.witness, a->asked.id, &a->asked.chosen, &got);
  return got;
}

static void print_statement(FILE *out, const account *a) {
  const statement *about = statements + a->asked.id;
  fprintf(out, "%s: %s\n", about->id, about->summary);
  for (int i = 0; i < statement_constant_count(a->asked.id); i++) {
    fprintf(out, "  %s = ", about->constants[i].name);
    if (a->asked.chosen.set[i])
      rational_print(out, "", a->asked.chosen.set[i], " (set)\n");
    else
      fprintf(out, "%.6g\n", backend_exact.constant(a->asked.id, &a->asked.chosen, i).hi);
  }
}

static void print_find(FILE *out, const account *a) {
  fprintf(out, "\nViolated, at trial %" PRIu64 " of seed %" PRIu64 ". Shrunk:\n", a->got.found_at,
          a->asked.seed);
  print_witness(out, a->got.witness, a->asked.id);
  const result got = account_verdict(a);
  if (got.slack.lo == 0) return;
  const decimal_bounds slack = enclosure_text(got.slack);
  fprintf(out, "The premises hold, and the slack is from %s to %s.\n", slack.lo, slack.hi);
}

static void print_no_find(FILE *out, const account *a) {
  const tally *seen = &a->got.seen;
  fprintf(out, "\nNo counterexample found with seed %" PRIu64 "%s.\n", a->asked.seed,
          a->interrupted ? " before the interruption" : "");
  fprintf(out, "  trials            %" PRIu64 "\n", seen->trials);
  fprintf(out, "  met the premises  %" PRIu64 "\n", seen->nonvacuous);
  fprintf(out, "  undecided         %" PRIu64 "\n", seen->undecided);
  fprintf(out, "  discarded         %" PRIu64 " more, made to break a premise\n", seen->discarded);
  if (seen->nonvacuous) fprintf(out, "  least slack       %.6g\n", seen->least.hi + 0);
  if (a->got.needed > 0)
    fprintf(out, "  needed            more than %s = %.*g, at which a trial violates it\n",
            statements[a->asked.id].constants[0].name, NEEDED_DIGITS, a->got.needed);
}

void account_as_text(FILE *out, const account *a) {
  print_statement(out, a);
  if (a->asked.shards > 1)
    fprintf(out, "Shard %" PRIu64 " of %" PRIu64 ".\n",
            a->asked.shard ? a->asked.shard : a->asked.shards, a->asked.shards);
  (a->got.witness ? print_find : print_no_find)(out, a);
}
