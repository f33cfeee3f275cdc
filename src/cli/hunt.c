#include "../engine/statements.h"
#include "commands.h"
#include "hunt_output.h"
#include "options.h"
#include "progress.h"
#include "settings.h"
#include <math.h>
#include <omp.h>
#include <string.h>

static const char USAGE[] =
    "Usage: ermcheck hunt ID [--set NAME=VALUE]... [--seed S] [--trials N | --seconds T]\n"
    "                        [--threads J] [--shard I/N] [--out FILE] [--json]\n"
    "Searches for a counterexample to a statement, and shrinks the first that it certifies.\n"
    "\n"
    "  --set NAME=VALUE  change one of the statement's constants\n"
    "  --seed S          1 by default\n"
    "  --trials N        that many; the result is then the same for any number of threads\n"
    "  --seconds T       or as many as fit in that time; 5 by default\n"
    "  --threads J       one for each core by default\n"
    "  --shard I/N       only part I of N, counted from 0 or from 1; see ermcheck merge\n"
    "  --out FILE        save a counterexample as a problem file, for ermcheck check\n"
    "  --json            machine-readable output\n"
    "  -h, --help        this text\n"
    "\n"
    "Ctrl-C prints what was found so far.\n"
    "Exit status: 0 none found, 1 violated, 2 bad usage, 3 no trial could be confirmed.\n"
    "Example: ermcheck hunt claim-4 --set constant=6.999993 --out witness.json\n";

enum { SEED, TRIALS, SECONDS, THREADS, SHARD, OUT };
static const syntax SYNTAX = {{"seed", "trials", "seconds", "threads", "shard", "out"},
                              .takes_settings = true,
                              .usage = {USAGE}};
enum { DEFAULT_SECONDS = 5 };

typedef struct {
  double start, seconds;
  uint64_t trials;
} deadline;

static bool time_is_up(void *context, uint64_t trials) {
  const deadline *end = context;
  const double now = omp_get_wtime() - end->start;
  const double share = fmax(now / end->seconds, (double)trials / (double)end->trials);
  progress_show("%3.0f%%: %.3g trials, %.3g a second; no counterexample yet", 100 * share,
                (double)trials, (double)trials / now);
  return progress_interrupted() || now >= end->seconds;
}

static bool read_shard(const char *text, hunt_request *asked) {
  static const number_rule part = {"shard", "I/N, with I", "0", "1e6", true, false};
  static const number_rule parts = {"shard", "I/N, with N", "1", "1e6", true, false};
  char index[32];
  const size_t length = strcspn(text, "/");
  if (!text[length] || length >= sizeof index)
    return !complain("--shard takes I/N, such as 3/8, not \"%.60s\"", text);
  snprintf(index, sizeof index, "%.*s", (int)length, text);
  if (!read_count(&part, index, &asked->shard) ||
      !read_count(&parts, text + length + 1, &asked->shards))
    return false;
  if (asked->shard > asked->shards) return !complain("--shard %.60s: I is above N", text);
  asked->shard %= asked->shards;
  return true;
}

static bool read_limits(const char *const *texts, hunt_request *asked, double *seconds) {
  static const number_rule trials = {"trials", "a whole number", "1", "1e18", true, true};
  static const number_rule time = {"seconds", "a time", "1e-3", "1e9", false, false};
  if (texts[TRIALS] && texts[SECONDS]) return !complain("give --trials or --seconds, not both");
  mpq_t given;
  mpq_init(given);
  const bool read = !texts[SECONDS] || read_number(&time, texts[SECONDS], given);
  *seconds = texts[SECONDS] ? mpq_get_d(given) : texts[TRIALS] ? INFINITY : DEFAULT_SECONDS;
  mpq_clear(given);
  return read && read_count(&trials, texts[TRIALS], &asked->trials) &&
         read_seed(texts[SEED], &asked->seed) && read_threads(texts[THREADS], &asked->threads) &&
         (!texts[SHARD] || read_shard(texts[SHARD], asked));
}

static int read_and_hunt(int argc, char **argv, account *a) {
  words w;
  const int ended = read_words(argc, argv, &SYNTAX, &w);
  if (ended != WORDS_ARE_READ) return ended;
  if (w.operand_count != 1)
    return complain("hunt takes one statement; `ermcheck audit` lists them");
  statement_id id;
  if (!read_statement(w.operands[0], &id) || !read_overrides(&a->constants, &w, id))
    return EXIT_USAGE;
  for (statement_id other = 0; other < STATEMENT_COUNT; other++)
    if (other != id && overrides_touch(&a->constants, other))
      return complain("--set: this hunt is of %s, not %s", statements[id].id, statements[other].id);
  const choice chosen = overrides_choice(&a->constants, id);
  deadline end;
  a->asked = hunt_for(id, &chosen, 0, UNLIMITED_TRIALS);
  if (!read_limits(w.texts, &a->asked, &end.seconds)) return EXIT_USAGE;
  end.trials = a->asked.trials / a->asked.shards + 1;
  hunt_request timed = a->asked;
  timed.called_off = time_is_up;
  timed.context = &end;
  progress_begin();
  end.start = omp_get_wtime();
  a->got = hunt(&timed);
  progress_end();
  a->interrupted = progress_interrupted();
  return deliver_account(a, w.json, w.texts[OUT]);
}

int command_hunt(int argc, char **argv) {
  account a = {0};
  const int status = read_and_hunt(argc, argv, &a);
  account_clear(&a);
  return status;
}
