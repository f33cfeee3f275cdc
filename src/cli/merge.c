#include "../engine/memory.h"
#include "../io/text_file.h"
#include "commands.h"
#include "hunt_output.h"
#include "options.h"
#include <errno.h>
#include <inttypes.h>
#include <string.h>

static const char USAGE[] =
    "Usage: ermcheck merge FILE... [--out FILE] [--json]\n"
    "Joins the JSON results of all the shards of a hunt into the result of the whole run.\n"
    "\n"
    "  --out FILE  save the counterexample, if there is one, as a problem file\n"
    "  --json      machine-readable output\n"
    "  -h, --help  this text\n"
    "\n"
    "Exit status: as for hunt.\n"
    "Example: parallel 'ermcheck hunt claim-8 --trials 1e8 --shard {}/4 --json >{}.json' ::: 1 2 3 "
    "4\n"
    "         ermcheck merge 1.json 2.json 3.json 4.json\n";

enum { OUT };
static const syntax SYNTAX = {{[OUT] = "out"}, .usage = {USAGE}};

static bool read_shard(account *a, const char *file) {
  char *text = NULL;
  json_error error;
  FILE *in = fopen(file, "rb");
  if (!in) return !complain("%s: %s", file, strerror(errno));
  const char *flaw = read_whole_text(in, &text);
  fclose(in);
  if (!flaw && !account_read(a, text, &error)) flaw = error.message;
  if (flaw) complain("%s: %s", file, flaw);
  free(text);
  return !flaw;
}

static const char *difference(const hunt_request *a, const hunt_request *b) {
  if (a->id != b->id) return "statement";
  for (int i = 0; i < MOST_CONSTANTS; i++) {
    mpq_srcptr own = a->chosen.set[i], other = b->chosen.set[i];
    if (own && other ? !mpq_equal(own, other) : own != other) return "--set";
  }
  if (a->seed != b->seed) return "--seed";
  if (a->trials != b->trials) return "--trials";
  return a->shards != b->shards ? "number of shards" : NULL;
}

/* sources[i] is the file that had shard i. */
static bool add_shard(account *whole, const char *file, const char **sources) {
  account part = {0};
  bool added = read_shard(&part, file);
  const char *differs = added ? difference(&whole->asked, &part.asked) : NULL;
  if (differs)
    added = !complain("%s is of another run than %s: the %s differs", file,
                      sources[whole->asked.shard], differs);
  if (added && sources[part.asked.shard])
    added = !complain("%s and %s are the same shard", sources[part.asked.shard], file);
  if (added) {
    sources[part.asked.shard] = file;
    whole->interrupted = whole->interrupted || part.interrupted;
    findings_add(&whole->got, part.got);
    part.got.witness = NULL;
  }
  account_clear(&part);
  return added;
}

static bool merge(account *whole, char *const *files, int count) {
  if (!read_shard(whole, files[0])) return false;
  const uint64_t shards = whole->asked.shards;
  if (shards != (uint64_t)count)
    return !complain("%s is one of %" PRIu64 " shards, and %d files are given", files[0], shards,
                     count);
  const char **sources = zeroed(shards, sizeof *sources);
  sources[whole->asked.shard] = files[0];
  int added = 1;
  while (added < count && add_shard(whole, files[added], sources)) added++;
  free(sources);
  whole->asked.shards = 1;
  return added == count;
}

int command_merge(int argc, char **argv) {
  words w;
  const int ended = read_words(argc, argv, &SYNTAX, &w);
  if (ended != WORDS_ARE_READ) return ended;
  if (!w.operand_count) return complain("merge takes the files that hunt --shard --json wrote");
  account whole = {0};
  const int status = merge(&whole, w.operands, w.operand_count)
                         ? deliver_account(&whole, w.json, w.texts[OUT])
                         : EXIT_USAGE;
  account_clear(&whole);
  return status;
}
