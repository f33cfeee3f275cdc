/* The score of the search on the planted faults: docs/hunt.md. */
#include "faults.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEDS = 20, MOST_SECONDS = 5 };

static double seconds_since(clock_t start) { return (double)(clock() - start) / CLOCKS_PER_SEC; }

static bool too_long(void *start, uint64_t trials) {
  (void)trials;
  return seconds_since(*(clock_t *)start) > MOST_SECONDS;
}

static int ascending(const void *a, const void *b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Whether every seed finds it. */
static bool report(const fault *f, uint64_t first_seed) {
  double seconds[SEEDS], trials[SEEDS];
  int found = 0, dim = 0, losses = 0;
  for (int i = 0; i < SEEDS; i++) {
    clock_t start = clock();
    hunt_request asked = plant(f, first_seed + (uint64_t)i, 1ULL << 40);
    asked.called_off = too_long;
    asked.context = &start;
    const findings got = hunt(&asked);
    seconds[i] = seconds_since(start);
    trials[i] = (double)got.seen.trials;
    if (!got.witness) continue;
    found++;
    if (got.witness->shape.dim > dim) dim = got.witness->shape.dim;
    if (got.witness->shape.outcomes > losses) losses = got.witness->shape.outcomes;
    batch_free(got.witness);
  }
  qsort(seconds, SEEDS, sizeof *seconds, ascending);
  qsort(trials, SEEDS, sizeof *trials, ascending);
  printf("| %-22s | %-36s | %2d | %8.0f | %7.1f | %7.1f | %3d | %d |\n", f->statement, f->change,
         found, trials[SEEDS / 2], 1e3 * seconds[SEEDS / 2], 1e3 * seconds[SEEDS - 1], dim, losses);
  fflush(stdout);
  return found == SEEDS;
}

/* Arguments: the first seed, and optionally "tuned" or "held-out". */
int main(int argc, char **argv) {
  static const char *const halves[] = {"tuned", "held-out"};
  const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
  for (int half = 0; half < 2; half++) {
    if (argc > 2 && strcmp(argv[2], halves[half]) != 0) continue;
    printf(
        "\nThe %s faults, on one thread, each on %d seeds of at most %d s.\n\n| statement | fault"
        " | found | median trials | median ms | worst ms | largest d | most losses |\n"
        "|---|---|--:|--:|--:|--:|--:|--:|\n",
        halves[half], SEEDS, MOST_SECONDS);
    int score = 0, count = 0;
    for (const fault *f = faults; f < faults + fault_count; f++)
      if (f->held_out == half) count++, score += report(f, seed);
    printf("\nScore: %d of %d are found on every seed.\n", score, count);
  }
  return EXIT_SUCCESS;
}
