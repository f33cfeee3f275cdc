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

enum { SET, SEED, TRIALS, SECONDS, THREADS, SHARD, OUT, VALUED, JSON };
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
  static const struct option options[] = {{"set", required_argument, NULL, SET},
                                          {"seed", required_argument, NULL, SEED},
                                          {"trials", required_argument, NULL, TRIALS},
                                          {"seconds", required_argument, NULL, SECONDS},
                                          {"threads", required_argument, NULL, THREADS},
                                          {"shard", required_argument, NULL, SHARD},
                                          {"out", required_argument, NULL, OUT},
                                          {"json", no_argument, NULL, JSON},
                                          {"help", no_argument, NULL, 'h'},
                                          {0}};
  const char *texts[VALUED] = {NULL};
  char *settings[MOST_CONSTANTS + 1]; /* one too many is sure to be refused */
  int set_count = 0;
  bool json = false;
  for (int option; (option = next_option(argc, argv, options, texts, SET)) != -1;) {
    if (option == 'h') return show_help(USAGE);
    if (option == '?') return EXIT_USAGE;
    if (option == SET && set_count <= MOST_CONSTANTS) settings[set_count++] = optarg;
    json = json || option == JSON;
  }
  if (optind != argc - 1) return complain("hunt takes one statement; `ermcheck audit` lists them");
  statement_id id;
  if (!read_statement(argv[optind], &id)) return EXIT_USAGE;
  const size_t prefix = strlen(statements[id].id); /* as audit and check take it */
  for (int i = 0; i < set_count; i++) {
    const bool prefixed =
        strncmp(settings[i], statements[id].id, prefix) == 0 && settings[i][prefix] == '.';
    if (!read_own_override(&a->constants, id, settings[i] + (prefixed ? prefix + 1 : 0)))
      return EXIT_USAGE;
  }
  const choice chosen = overrides_choice(&a->constants, id);
  deadline end;
  a->asked = hunt_for(id, &chosen, 0, UNLIMITED_TRIALS);
  if (!read_limits(texts, &a->asked, &end.seconds)) return EXIT_USAGE;
  end.trials = a->asked.trials / a->asked.shards + 1;
  hunt_request timed = a->asked;
  timed.called_off = time_is_up;
  timed.context = &end;
  progress_begin();
  end.start = omp_get_wtime();
  a->got = hunt(&timed);
  progress_end();
  a->interrupted = progress_interrupted();
  return deliver_account(a, json, texts[OUT]);
}

int command_hunt(int argc, char **argv) {
  account a = {0};
  const int status = read_and_hunt(argc, argv, &a);
  account_clear(&a);
  return status;
}
