#include "harness.h"
#include "../../src/engine/statements.h"
#include "../../src/hunt/hunt.h"
#include "../../src/io/embedded.h"
#include "../../src/io/problem_file.h"
#include "../../src/io/problem_writer.h"
#include "../../src/io/rational.h"
#include <math.h>
#include <stdio.h>
#include <string.h>

batch *sound_batch(statement_id id, int dim, int number) {
  rng r = rng_stream(test_seed(), (uint64_t)id << 32 | (uint64_t)number);
  order wanted = order_for(id, &(choice){0});
  wanted.dim = dim;
  return generate_random(&wanted, &r);
}

batch *first_row_of(batch *b) {
  batch *row = batch_copy(b, 0, 1, OF_DOUBLES);
  batch_free(b);
  return row;
}

batch *sound_instance(statement_id id, int dim, int number) {
  return first_row_of(sound_batch(id, dim, number));
}

static findings hunt_with(const trial_plan *s, const choice *chosen) {
  const hunt_request asked = hunt_for(s->id, chosen, test_seed(), (uint64_t)s->trials);
  return hunt(&asked);
}

/* With the best constants, which imply the printed ones. */
void expect_no_counterexample(const trial_plan *s) {
  const findings got = hunt_with(s, &(choice){.best = true});
  const tally sum = got.seen;
  printf("%-22s %8lu trials on %s: %8lu meet the premises, %lu undecided, %d violate\n",
         statements[s->id].id, sum.trials, fastest_backend()->name, sum.nonvacuous, sum.undecided,
         got.witness != NULL);
  EXPECT_SEEDED(!got.witness, "%s", problem_text(got.witness, s->id, &(choice){0}));
  EXPECT_SEEDED(2 * sum.nonvacuous >= sum.trials && sum.trials == (uint64_t)s->trials,
                "only %lu met the premises", sum.nonvacuous);
  EXPECT_SEEDED(1000 * sum.undecided <= sum.trials, "%lu are undecided", sum.undecided);
}

static void set_constants(choice *chosen, mpq_t *values, const char *const *texts) {
  for (int i = 0; i < MOST_CONSTANTS; i++) {
    mpq_init(values[i]);
    if (!texts[i]) continue;
    cr_assert(rational_read(values[i], texts[i]));
    chosen->set[i] = values[i];
  }
}

/* The witness goes through its file, and exact arithmetic confirms it. */
void expect_counterexample_to_false_twin(const trial_plan *s) {
  mpq_t values[MOST_CONSTANTS];
  choice twin = {.best = true};
  set_constants(&twin, values, s->false_constants);
  const findings got = hunt_with(&(trial_plan){.id = s->id, .trials = 1 << 24}, &twin);
  EXPECT_SEEDED(got.witness, "none in %lu trials", got.seen.trials);
  char *text = problem_text(got.witness, s->id, &twin);
  batch *stored = read_problem(text);
  result again;
  cr_assert_null(decide_on(&backend_exact, stored, s->id, &twin, &again));
  EXPECT_SEEDED(again.verdict == VIOLATED, "%s", text);
  batch_free(stored);
  batch_free(got.witness);
  free(text);
  for (int i = 0; i < MOST_CONSTANTS; i++) mpq_clear(values[i]);
}

static bool compatible(result a, result b) {
  if (a.verdict == UNDECIDED || b.verdict == UNDECIDED) return true;
  const bool overlap = a.slack.lo <= b.slack.hi && b.slack.lo <= a.slack.hi;
  return a.verdict == b.verdict && (overlap || a.verdict == PREMISE_FALSE);
}

void expect_backends_agree(const trial_plan *s) {
  enum { BACKENDS = 5, ROWS = MOST_LANES };
  const backend *const backends[] = {&backend_mpfr, fastest_backend(), narrower_backend(),
                                     &backend_portable, &backend_exact};
  int held[BACKENDS] = {0};
  for (int number = 0; number < s->checked_batches; number++) {
    result results[BACKENDS][ROWS];
    batch *b = sound_batch(s->id, 0, number);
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
