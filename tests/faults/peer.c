/* What hypothesis_peer.py calls: our generators and verdicts, on genes that it chooses. */
#include "../../src/engine/statements.h"
#include "faults.h"
#include <stdio.h>
#include <time.h>

#define EXPORTED __attribute__((visibility("default")))

/* A whole number below `size`. */
typedef int whole_number(int size);

static quarry hunted;

EXPORTED const char *fault_name(int number) {
  static char name[96];
  if (number >= fault_count) return NULL;
  snprintf(name, sizeof name, "%s | %s", faults[number].statement, faults[number].change);
  return name;
}

/* Plants the fault, and gives the processor time until our search has a shrunk witness of it, or
   -1. `size` gets that witness's d, losses and n. */
EXPORTED double our_seconds(int number, uint64_t seed, int size[3]) {
  const hunt_request asked = plant(faults + number, seed, 1 << 23);
  hunted = quarry_of(asked.id, &asked.chosen);
  const clock_t start = clock();
  const findings got = hunt(&asked);
  const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  if (!got.witness) return -1;
  const shape *s = &got.witness->shape;
  size[0] = s->dim, size[1] = s->outcomes, size[2] = s->samples;
  batch_free(got.witness);
  return seconds;
}

static int their_pick(void *draw, int size) { return (*(whole_number **)draw)(size); }

static void their_dial(void *draw, int bits, column *values) {
  *values = every((double)their_pick(draw, (1 << bits) + 1) / (1 << bits));
}

/* The score of one trial of the planted fault: -1 if it violates, infinite if it misses a premise. */
EXPORTED double their_trial(whole_number *draw, int size[3]) {
  search s = {0};
  search_again(&s, &hunted, MOST_LANES);
  search_try(&s, NULL, &NO_MUTATION, (gene_source){their_pick, their_dial, &draw});
  size[0] = s.leader.size.at[0], size[1] = s.leader.size.at[1], size[2] = s.leader.size.at[3];
  return s.leader.score;
}
