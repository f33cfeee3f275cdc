#include "harness.h"
#include "../../src/engine/statements.h"
#include "../../src/hunt/generate.h"
#include "../../src/io/embedded.h"
#include "../../src/io/problem_file.h"
#include "../../src/io/rational.h"
#include <math.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  int verdicts[VIOLATED + 1];
  int trials, first_violation; /* the number of its batch */
} totals;

static batch *numbered_batch(statement_id id, int number, int rows) {
  rng r = rng_stream(test_seed(), (uint64_t)id << 32 | (uint64_t)number);
  return generate(id, &r, 0, rows);
}

/* Stops at the first batch that has a violation. */
static totals run_search(const search *s, const choice *chosen) {
  totals sum = {.first_violation = -1};
  for (int number = 0; number < s->batches && sum.first_violation < 0; number++) {
    result results[ROWS_A_BATCH];
    batch *b = numbered_batch(s->id, number, ROWS_A_BATCH);
    const char *flaw = decide(b, s->id, chosen, results);
    EXPECT_SEEDED(!flaw, "batch %d: %s", number, flaw);
    for (int row = 0; row < ROWS_A_BATCH; row++) sum.verdicts[results[row].verdict]++;
    sum.trials += ROWS_A_BATCH;
    if (sum.verdicts[VIOLATED] > 0) sum.first_violation = number;
    batch_free(b);
  }
  return sum;
}

/* With the best constants, which imply the printed ones. */
void expect_no_counterexample(const search *s) {
  const totals sum = run_search(s, &(choice){.best = true});
  printf("%-22s %8d trials on %s: %8d hold, %6d miss a premise, %d undecided, %d violate\n",
         statements[s->id].id, sum.trials, fastest_backend()->name, sum.verdicts[HOLDS],
         sum.verdicts[PREMISE_FALSE], sum.verdicts[UNDECIDED], sum.verdicts[VIOLATED]);
  EXPECT_SEEDED(sum.verdicts[VIOLATED] == 0, "batch %d", sum.first_violation);
  EXPECT_SEEDED(2 * sum.verdicts[HOLDS] >= sum.trials, "only %d met the premises",
                sum.verdicts[HOLDS]);
  EXPECT_SEEDED(1000 * sum.verdicts[UNDECIDED] <= sum.trials, "%d are undecided",
                sum.verdicts[UNDECIDED]);
}

static void set_constants(choice *chosen, mpq_t *values, const char *const *texts) {
  for (int i = 0; i < MOST_CONSTANTS; i++) {
    mpq_init(values[i]);
    if (!texts[i]) continue;
    cr_assert(rational_read(values[i], texts[i]));
    chosen->set[i] = values[i];
  }
}

void expect_counterexample_to_false_twin(const search *s) {
  mpq_t values[MOST_CONSTANTS];
  choice twin = {.best = true};
  set_constants(&twin, values, s->false_constants);
  const totals sum = run_search(s, &twin);
  EXPECT_SEEDED(sum.verdicts[VIOLATED] > 0, "none in %d trials", sum.trials);

  result results[ROWS_A_BATCH];
  batch *b = numbered_batch(s->id, sum.first_violation, ROWS_A_BATCH);
  cr_assert_null(decide_on(&backend_mpfr, b, s->id, &twin, results));
  int confirmed = 0;
  for (int row = 0; row < ROWS_A_BATCH; row++) confirmed += results[row].verdict == VIOLATED;
  EXPECT_SEEDED(confirmed > 0, "MPFR does not confirm batch %d", sum.first_violation);
  batch_free(b);
  for (int i = 0; i < MOST_CONSTANTS; i++) mpq_clear(values[i]);
}

static bool compatible(result a, result b) {
  if (a.verdict == UNDECIDED || b.verdict == UNDECIDED) return true;
  const bool overlap = a.slack.lo <= b.slack.hi && b.slack.lo <= a.slack.hi;
  return a.verdict == b.verdict && (overlap || a.verdict == PREMISE_FALSE);
}

void expect_backends_agree(const search *s) {
  enum { BACKENDS = 4, ROWS = MOST_LANES + 1 };
  const backend *const backends[] = {&backend_mpfr, fastest_backend(), &backend_portable,
                                     &backend_exact};
  int held[BACKENDS] = {0};
  for (int number = 0; number < s->checked_batches; number++) {
    result results[BACKENDS][ROWS];
    batch *b = numbered_batch(s->id, number, ROWS);
    for (int i = 0; i < BACKENDS; i++) {
      EXPECT_SEEDED(!decide_on(backends[i], b, s->id, &(choice){.best = true}, results[i]), "%d",
                    number);
      for (int row = 0; row < ROWS; row++) {
        held[i] += results[i][row].verdict == HOLDS;
        for (int j = 0; j <= i; j++)
          EXPECT_SEEDED(
              results[i][row].verdict != VIOLATED && compatible(results[i][row], results[j][row]),
              "%s and %s, batch %d, row %d", backends[i]->name, backends[j]->name, number, row);
      }
    }
    batch_free(b);
  }
  for (int i = 0; i < BACKENDS; i++)
    EXPECT_SEEDED(2 * held[i] >= ROWS * s->checked_batches, "%d hold on %s", held[i],
                  backends[i]->name);
}

batch *read_edited(const char *name, const char *from, const char *to, json_error *error) {
  const char *text = embedded_file(name), *place = strstr(text, from);
  cr_assert_not_null(place, "%s has no %s", name, from);
  char edited[1024];
  snprintf(edited, sizeof edited, "%.*s%s%s", (int)(place - text), text, to, place + strlen(from));
  return problem_read(edited, error);
}

batch *edited_witness(const char *name, const char *from, const char *to) {
  json_error error;
  batch *b = read_edited(name, from, to, &error);
  cr_assert_not_null(b, "%s", error.message);
  return b;
}

batch *read_problem(const char *text) {
  json_error error;
  batch *b = problem_read(text, &error);
  cr_assert_not_null(b, "%s", error.message);
  return b;
}

result decide_with(batch *b, statement_id id, const char *const constants[MOST_CONSTANTS]) {
  mpq_t values[MOST_CONSTANTS];
  choice chosen = {0};
  set_constants(&chosen, values, constants);
  result got;
  cr_assert_null(decide(b, id, &chosen, &got));
  for (int i = 0; i < MOST_CONSTANTS; i++) mpq_clear(values[i]);
  batch_free(b);
  return got;
}

result decide_one(batch *b, statement_id id, const char *constant) {
  return decide_with(b, id, VALUES(constant));
}

void expect_result(result got, verdict expected, double value) {
  cr_assert_eq(got.verdict, expected, "the verdict is %d, not %d", got.verdict, expected);
  cr_assert(fabs(got.slack.lo - value) < 1e-12 && fabs(got.slack.hi - value) < 1e-12,
            "the slack is [%.17g, %.17g], not %.17g", got.slack.lo, got.slack.hi, value);
}
