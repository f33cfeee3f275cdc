/* The search for a counterexample: docs/hunt.md.

   The trials come in episodes. What an episode does depends only on the seed and its number, so
   threads and shards can share them out in any way. */
#pragma once
#include "search.h"

enum { EPISODE_TRIALS = 8192 };

typedef struct {
  statement_id id;
  choice chosen;
  uint64_t seed, trials;  /* of all shards together */
  uint64_t shard, shards; /* it runs the episodes that leave `shard` when divided by `shards` */
  int threads;
  /* Any thread asks it, many times a second, with the trials so far. It may be null. */
  bool (*called_off)(void *context, uint64_t trials);
  void *context;
} hunt_request;

/* One thread, one shard. */
hunt_request hunt_for(statement_id id, const choice *chosen, uint64_t seed, uint64_t trials);

typedef struct {
  tally seen;
  double needed;     /* see needed.h */
  uint64_t found_at; /* the number of the first trial that violates, from 1; or 0 */
  batch *witness;    /* shrunk from it. Free it. */
} findings;

findings hunt(const hunt_request *asked);

/* Adds the findings of other episodes, and takes over their witness. */
void findings_add(findings *sum, findings more);
