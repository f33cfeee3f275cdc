#include "hunt.h"
#include "../engine/memory.h"
#include "climb.h"
#include "needed.h"
#include "shrink.h"
#include <math.h>
#include <stdatomic.h>

/* Threads wait for each other after a round, which keeps the memory constant. */
enum { ROUND_EPISODES_A_THREAD = 128 };

/* Where the slack is flat in the constant, only a search at a smaller one finds what is needed.
   That costs as much as a dozen episodes, so few do it, and not the first. */
enum { FIRST_DEEP_EPISODE = 16, DEEP_EPISODES_APART = 1024 };

typedef struct {
  const hunt_request *asked;
  quarry quarry;
  _Atomic uint64_t first_find; /* the number of its episode */
  candidate found;
  _Atomic uint64_t trials;
  atomic_bool called_off;
} campaign;

typedef struct {
  campaign *of;
  uint64_t number;
} episode;

static bool is_called_off(void *context) {
  const episode *e = context;
  const hunt_request *asked = e->of->asked;
  if (asked->called_off && asked->called_off(asked->context, e->of->trials))
    e->of->called_off = true;
  return e->of->called_off || e->number > e->of->first_find;
}

static rng stream_of(const hunt_request *asked, uint64_t number, bool for_shrinking) {
  return rng_stream(asked->seed, 2 * number + for_shrinking);
}

static void report_find(const episode *e, const candidate *found) {
#pragma omp critical
  if (e->number < e->of->first_find) {
    e->of->first_find = e->number;
    e->of->found = *found;
  }
}

static findings run_episode(episode e) {
  const hunt_request *asked = e.of->asked;
  const uint64_t first = e.number * EPISODE_TRIALS, left = asked->trials - first;
  search s = {
      .random = stream_of(asked, e.number, false), .called_off = is_called_off, .context = &e};
  search_again(&s, &e.of->quarry, left < EPISODE_TRIALS ? left : EPISODE_TRIALS);
  candidate best;
  best.score = INFINITY;
  if (e.number == 0) search_try(&s, NULL, &NO_MUTATION, simplest_genes());
  while (search_goes_on(&s)) {
    restart_and_climb(&s);
    if (s.leader.score < best.score) best = s.leader;
  }
  e.of->trials += s.seen.trials;
  findings got = {.seen = s.seen, .found_at = s.found ? first + s.seen.trials : 0};
  if (s.found) report_find(&e, &s.leader);
  const bool deep = e.number % DEEP_EPISODES_APART == FIRST_DEEP_EPISODE;
  if (!s.found && best.score < INFINITY)
    got.needed = constant_refuted(&s, &best, deep ? EPISODE_TRIALS : 0);
  return got;
}

void findings_add(findings *sum, findings more) {
  tally_add(&sum->seen, &more.seen);
  sum->needed = fmax(sum->needed, more.needed);
  const bool earlier = more.found_at && (!sum->found_at || more.found_at < sum->found_at);
  batch_free(earlier ? sum->witness : more.witness);
  if (earlier) sum->found_at = more.found_at, sum->witness = more.witness;
}

/* Episodes past the first find do not count, however far other threads got in them. */
static void run_round(campaign *c, uint64_t first, uint64_t count, findings *each, findings *sum) {
#pragma omp parallel for schedule(monotonic : dynamic) num_threads(c->asked->threads)
  for (uint64_t i = 0; i < count; i++) {
    const episode e = {c, first + i * c->asked->shards};
    const bool skipped = c->called_off || e.number > c->first_find;
    each[i] = skipped ? (findings){.seen = NO_TRIALS} : run_episode(e);
  }
  for (uint64_t i = 0; i < count && !sum->found_at; i++) findings_add(sum, each[i]);
}

findings hunt(const hunt_request *asked) {
  campaign c = {asked, quarry_of(asked->id, &asked->chosen), .first_find = UINT64_MAX};
  const uint64_t episodes = (asked->trials + EPISODE_TRIALS - 1) / EPISODE_TRIALS;
  const uint64_t most = ROUND_EPISODES_A_THREAD * (uint64_t)asked->threads;
  findings sum = {.seen = NO_TRIALS}, *each = zeroed(most, sizeof *each);
  for (uint64_t next = asked->shard; next < episodes && !sum.found_at && !c.called_off;
       next += most * asked->shards) {
    const uint64_t left = (episodes - next - 1) / asked->shards + 1;
    run_round(&c, next, left < most ? left : most, each, &sum);
  }
  free(each);
  if (sum.found_at)
    sum.witness = shrink(&c.quarry, &c.found, stream_of(asked, c.first_find, true), sum.found_at);
  return sum;
}

hunt_request hunt_for(statement_id id, const choice *chosen, uint64_t seed, uint64_t trials) {
  return (hunt_request){id, *chosen, seed, trials, .shards = 1, .threads = 1};
}
