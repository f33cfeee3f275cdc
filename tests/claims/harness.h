/* The searches that every statement goes through. */
#pragma once
#include "../../src/engine/decide.h"
#include "../../src/io/json_in.h"
#include "../support.h"

typedef struct {
  statement_id id;
  int trials;          /* of the hunt */
  int checked_batches; /* on every back end */
  const char *false_constants[MOST_CONSTANTS];
} trial_plan;

void expect_no_counterexample(const trial_plan *s);
void expect_backends_agree(const trial_plan *s);
void expect_counterexample_to_false_twin(const trial_plan *s);

#define SEARCH_TESTS(suite, ...)                                                                   \
  static const trial_plan suite##_search = {__VA_ARGS__};                                          \
  Test(suite, has_no_counterexample) { expect_no_counterexample(&suite##_search); }                \
  Test(suite, backends_agree) { expect_backends_agree(&suite##_search); }

/* For a statement with constants, of which a false choice is its damaged twin. */
#define STATEMENT_TESTS(suite, ...)                                                                \
  SEARCH_TESTS(suite, __VA_ARGS__)                                                                 \
  Test(suite, false_twin_is_refuted) { expect_counterexample_to_false_twin(&suite##_search); }

/* Random instances in which no premise is broken on purpose. A dimension of 0 is any. */
batch *sound_batch(statement_id id, int dim, int number);
batch *sound_instance(statement_id id, int dim, int number);

/* It frees the batch. */
batch *first_row_of(batch *b);

batch *read_problem(const char *text);

/* A stored witness, with the first `from` in its text replaced by `to`. */
batch *read_edited(const char *name, const char *from, const char *to, json_error *error);
batch *edited_witness(const char *name, const char *from, const char *to);

/* The result on a one-row batch, which it frees. `constant` is null for the printed value. */
result decide_one(batch *b, statement_id id, const char *constant);

#define VALUES(...) ((const char *const[MOST_CONSTANTS]){__VA_ARGS__})
result decide_with(batch *b, statement_id id, const char *const constants[MOST_CONSTANTS]);

/* The slack is enclosed, narrowly, around `value`. */
void expect_result(result got, verdict expected, double value);
