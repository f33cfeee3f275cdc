#include "../engine/statements.h"
#include "../io/json_out.h"
#include "../io/problem_file.h"
#include "../io/problem_writer.h"
#include "account.h"
#include "needed.h"
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void write_count(yajl_gen out, const char *key, uint64_t count) {
  char digits[24];
  snprintf(digits, sizeof digits, "%" PRIu64, count);
  json_text_member(out, key, digits);
}

static void write_request(yajl_gen out, const hunt_request *asked) {
  json_text_member(out, "id", statements[asked->id].id);
  json_text(out, "set");
  yajl_gen_map_open(out);
  for (int i = 0; i < MOST_CONSTANTS; i++)
    if (asked->chosen.set[i])
      json_exact_member(out, statements[asked->id].constants[i].name, asked->chosen.set[i]);
  yajl_gen_map_close(out);
  write_count(out, "seed", asked->seed);
  if (asked->trials != UNLIMITED_TRIALS) write_count(out, "budget", asked->trials);
  if (asked->shards == 1) return;
  write_count(out, "shard", asked->shard ? asked->shard : asked->shards);
  write_count(out, "shards", asked->shards);
}

void account_as_json(FILE *stream, const account *a) {
  const findings *got = &a->got;
  yajl_gen out = json_writer(stream);
  yajl_gen_map_open(out);
  write_request(out, &a->asked);
  json_text_member(out, "verdict", got->witness ? "violated" : "none-found");
  json_flag_member(out, "interrupted", a->interrupted);
  write_count(out, "trials", got->seen.trials);
  write_count(out, "nonvacuous", got->seen.nonvacuous);
  write_count(out, "undecided", got->seen.undecided);
  write_count(out, "discarded", got->seen.discarded);
  json_real_member(out, "slack", got->witness ? account_verdict(a).slack : got->seen.least);
  if (got->witness) {
    char *file = problem_text(got->witness, a->asked.id, &a->asked.chosen);
    write_count(out, "found_at", got->found_at);
    json_text_member(out, "witness", file);
    free(file);
  } else if (got->needed > 0) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.*g", NEEDED_DIGITS, got->needed);
    json_text_member(out, "needed", digits);
  }
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}

static const char *read_text(json_node node) {
  if (YAJL_IS_STRING(node.value)) return node.value->u.string;
  json_fail(node, "a string is expected, as in the output of hunt --json");
  return "";
}

static uint64_t read_count(json_node root, const char *key) {
  const json_node node = json_member(root, key);
  mpq_t q;
  mpq_init(q);
  json_rational(node, q);
  if (mpz_cmp_ui(mpq_denref(q), 1) != 0 || !mpz_fits_ulong_p(mpq_numref(q)))
    json_fail(node, "a count is expected");
  const uint64_t count = mpz_get_ui(mpq_numref(q));
  mpq_clear(q);
  return count;
}

static uint64_t read_count_or(json_node root, const char *key, uint64_t absent) {
  return json_member(root, key).value ? read_count(root, key) : absent;
}

/* Rounding the 17 digits back inward gives the double that they were written from. */
static double read_double(json_node node, mpfr_rnd_t inward) {
  MPFR_DECL_INIT(value, DBL_MANT_DIG);
  if (mpfr_set_str(value, read_text(node), 10, inward) != 0 || mpfr_nan_p(value))
    json_fail(node, "a number is expected");
  return mpfr_get_d(value, inward);
}

static void read_constants(account *a, json_node set) {
  const statement_id id = a->asked.id;
  const char *names[MOST_CONSTANTS + 1] = {NULL};
  mpq_t value;
  mpq_init(value);
  for (int i = 0; i < statement_constant_count(id); i++) {
    const json_node node = json_member(set, names[i] = statements[id].constants[i].name);
    if (node.value) json_rational(node, value), overrides_set(&a->constants, id, i, value);
  }
  mpq_clear(value);
  json_expect_keys(set, names);
  a->asked.chosen = overrides_choice(&a->constants, id);
}

static void read_witness(account *a, json_node root) {
  const json_node witness = json_member(root, "witness");
  json_error inner;
  a->got.found_at = read_count(root, "found_at");
  a->got.witness = problem_read(read_text(witness), &inner);
  if (!a->got.witness)
    json_fail(witness, "%.200s", inner.message);
  else if (account_verdict(a).verdict != VIOLATED || a->got.found_at == 0)
    json_fail(witness, "it does not violate the statement");
}

static void read_findings(account *a, json_node root) {
  const json_node slack = json_member(root, "slack"), needed = json_member(root, "needed");
  a->interrupted = YAJL_IS_TRUE(json_member(root, "interrupted").value);
  a->got.seen = (tally){read_count(root, "trials"),
                        read_count(root, "nonvacuous"),
                        read_count(root, "undecided"),
                        read_count(root, "discarded"),
                        {read_double(json_member(slack, "lo"), MPFR_RNDU),
                         read_double(json_member(slack, "hi"), MPFR_RNDD)}};
  if (needed.value) a->got.needed = read_double(needed, MPFR_RNDN);
  if (strcmp(read_text(json_member(root, "verdict")), "none-found") != 0) read_witness(a, root);
}

bool account_read(account *a, const char *json, json_error *error) {
  const json_node root = json_parse(json, error), id = json_member(root, "id");
  a->asked.id = statement_named(read_text(id));
  if (a->asked.id == STATEMENT_COUNT) json_fail(id, "there is no such statement");
  if (!json_failed(root)) {
    read_constants(a, json_member(root, "set"));
    a->asked.seed = read_count(root, "seed");
    a->asked.trials = read_count_or(root, "budget", UNLIMITED_TRIALS);
    const uint64_t shards = a->asked.shards = read_count_or(root, "shards", 1);
    if (shards == 0) json_fail(json_member(root, "shards"), "there is at least one");
    a->asked.shard = shards ? read_count_or(root, "shard", 0) % shards : 0;
    read_findings(a, root);
  }
  yajl_tree_free(root.value);
  return !json_failed(root);
}
