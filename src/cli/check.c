#include "check_output.h"
#include "commands.h"
#include "settings.h"

static const char USAGE[] =
    "Usage: ermcheck check PROBLEM [ID]... [OPTION]...\n"
    "What does each statement say on this problem? PROBLEM is a problem file or a CSV file, or - "
    "for\n"
    "standard input. It works out L and c, certifies the minimum from both sides, and counts the\n"
    "samples needed.\n"
    "What a file leaves out is computed or searched for; what it gives is verified.\n"
    "\n"
    "  --set ID.NAME=VALUE  change a constant\n"
    "  --samples N      the n of the statements; default: the file's, the rows of the data, or 4\n"
    "  --epsilon E      the paper's accuracy, in units of loss; default: for the statements, the\n"
    "                   least that the sample meets, and for the counts, an excess of a tenth\n"
    "  --delta P        the probability of failure; default 1/4\n"
    "  --seed S         of the sample; default 1\n"
    "  --json           machine-readable output\n"
    "\n";

static const char USAGE_END[] =
    "\n"
    "Exit status: 0 answered, 1 a statement is violated, 2 bad usage or input, 3 undecided: a\n"
    "statement that you named, something that the file claims, or the minimum to 1e-9.\n"
    "Example: ermcheck check examples/rents.csv --target rent --features area,age \\\n"
    "           --loss absolute --radius 1000\n";

enum { SAMPLES = PROBLEM_OPTIONS, EPSILON, DELTA, SEED };
static const syntax SYNTAX = {{PROBLEM_OPTION_NAMES, "samples", "epsilon", "delta", "seed"},
                              PROBLEM_FLAGS,
                              true,
                              {USAGE, PROBLEM_HELP, USAGE_END}};

typedef struct {
  words given;
  mpq_t epsilon, delta;
  check_request asked;
} request;

static bool read_numbers(request *r) {
  static const number_rule samples = {"samples", "a whole number", "1", "2147483647", true, false};
  static const number_rule epsilon = {"epsilon", "a number", "1e-300", "1e300", false, false};
  static const number_rule delta = {"delta", "a probability", "1e-1000", "1", false, true};
  uint64_t count = 0;
  if (!read_count(&samples, r->given.texts[SAMPLES], &count) ||
      !read_seed(r->given.texts[SEED], &r->asked.seed))
    return false;
  r->asked.samples = (int)count;
  if (r->given.texts[EPSILON]) r->asked.epsilon = r->epsilon;
  if (r->given.texts[DELTA]) r->asked.delta = r->delta;
  return (!r->given.texts[EPSILON] || read_number(&epsilon, r->given.texts[EPSILON], r->epsilon)) &&
         (!r->given.texts[DELTA] || read_number(&delta, r->given.texts[DELTA], r->delta));
}

static int exit_status(const check *c) {
  const bool open_claim = c->doubt[0] && !c->refuted;
  bool undecided = c->family == FAMILY_ERM && !c->narrow;
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const finding *f = c->findings + id;
    if (f->shown && f->result.verdict == VIOLATED) return EXIT_BROKEN;
    if (f->shown && f->result.verdict == UNDECIDED && (c->asked->named[id] || open_claim))
      undecided = true;
  }
  return undecided ? EXIT_UNDECIDED : EXIT_ANSWERED;
}

static int answer(request *r, problem_source *source) {
  check c;
  overrides_fill(&r->asked.constants, &source->file.constants);
  const bool checked = source->data ? check_data(&c, source->data, &r->asked)
                                    : check_file(&c, &source->file, &r->asked);
  const int status = checked ? exit_status(&c) : complain("%s: %s", source->name, c.error);
  const bool verified = checked && is_verified();
  if (checked && r->given.json) check_write_json(&c, source, verified);
  if (checked && !r->given.json) check_print_text(&c, source);
  check_clear(&c);
  return status;
}

static int read_and_check(int argc, char **argv, request *r) {
  words *w = &r->given;
  const int ended = read_words(argc, argv, &SYNTAX, w);
  if (ended != WORDS_ARE_READ) return ended;
  if (!w->operand_count)
    return complain("check needs a problem file or a CSV file; see ermcheck check --help");
  statement_id sole;
  r->asked.any_named = w->operand_count > 1;
  if (!read_statements(w->operands + 1, w->operand_count - 1, r->asked.named, &sole) ||
      !read_overrides(&r->asked.constants, w, sole))
    return EXIT_USAGE;
  if (!read_numbers(r)) return EXIT_USAGE;
  problem_source source;
  const int status =
      problem_open(&source, w->operands[0], w->texts) ? answer(r, &source) : EXIT_USAGE;
  problem_close(&source);
  return status;
}

int command_check(int argc, char **argv) {
  request r = {0};
  mpq_inits(r.epsilon, r.delta, NULL);
  const int status = read_and_check(argc, argv, &r);
  mpq_clears(r.epsilon, r.delta, NULL);
  overrides_clear(&r.asked.constants);
  return status;
}
