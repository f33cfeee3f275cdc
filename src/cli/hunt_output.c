#include "hunt_output.h"
#include "../io/problem_writer.h"
#include "../io/replace.h"
#include "commands.h"
#include "host.h"
#include <stdlib.h>

int deliver_account(const account *a, bool json, const char *file) {
  (json ? account_as_json : account_as_text)(answer_stream(), a);
  const tally *seen = &a->got.seen;
  if (!a->got.witness) return seen->undecided && !seen->nonvacuous ? EXIT_UNDECIDED : EXIT_ANSWERED;
  if (!file) return EXIT_BROKEN;
  char *text = problem_text(a->got.witness, a->asked.id, &a->asked.chosen);
  const char *flaw = replace_with_text(file, text);
  free(text);
  if (flaw) return complain("--out: cannot write %s: %s", file, flaw);
  if (!json) printf("Saved in %s, which `ermcheck check` replays.\n", file);
  return EXIT_BROKEN;
}
