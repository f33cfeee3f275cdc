/* Times one certified evaluation of each statement beside the peers: docs/benchmarks.md. */
#include "../../src/engine/decide.h"
#include "../../src/engine/statements.h"
#include "../../src/generate/generate.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

extern const backend backend_double, backend_boost, backend_arb, backend_mpfi;

enum {
  OURS,
  DOUBLE,
  BOOST,
  ARB,
  MPFI,
  RUNNERS,
  MOST_BATCHES = 64,
  MOST_ROWS = MOST_LANES,
  ROUNDS = 9
};

typedef enum { ANY_NORM, NOT_LP, ONLY_LP } norms;

typedef struct {
  statement_id id;
  int batch_count, rows;
  batch *batches[MOST_BATCHES];
} workload;

typedef struct {
  const backend *on;
  int rows; /* of each batch */
  loaded *instances[MOST_BATCHES];
  result results[MOST_BATCHES][MOST_ROWS];
  double nanoseconds;
} runner;

static workload make_workload(statement_id id, int dim, norms wanted, uint64_t seed) {
  workload w = {id,
                dim > 1000  ? 6
                : dim > 100 ? 16
                            : MOST_BATCHES,
                dim > 100 ? MOST_LANES : MOST_ROWS,
                {NULL}};
  if (id == LEMMA_1 || statements[id].reads & READS_NET) w = (workload){id, 8, MOST_LANES, {NULL}};
  order any = order_for(id, &(choice){0});
  any.dim = dim;
  rng r = rng_stream(seed, (uint64_t)dim);
  for (int made = 0; made < w.batch_count;) {
    batch *b = generate_random(&any, &r);
    if (wanted == ANY_NORM || (b->shape.norm == NORM_LP) == (wanted == ONLY_LP))
      w.batches[made++] = b;
    else
      batch_free(b);
  }
  return w;
}

/* Processor time for one instance, averaged over at least 10 ms. */
static double time_once(runner *r, const workload *w) {
  const clock_t start = clock();
  double passes = 0, seconds = 0;
  for (int repeats = 1; seconds < 0.01; repeats *= 2) {
    for (int i = 0; i < repeats * w->batch_count; i++)
      r->on->run(r->instances[i % w->batch_count], r->results[i % w->batch_count]);
    passes += repeats;
    seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  }
  return 1e9 * seconds / (passes * w->batch_count * r->rows);
}

/* As a caller sees it: validation, loading and the slower back ends included. */
static double time_end_to_end(const workload *w) {
  result results[MOST_ROWS];
  double best = INFINITY;
  for (int round = 0; round < ROUNDS; round++) {
    const clock_t start = clock();
    for (int i = 0; i < w->batch_count; i++) decide(w->batches[i], w->id, &(choice){0}, results);
    best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);
  }
  return 1e9 * best / (w->batch_count * w->rows);
}

/* The share that a runner decides. A rigorous one that contradicts ours ends the run. */
static double decided_share(const runner *runners, int index, const workload *w) {
  const runner *r = runners + index;
  int decided = 0;
  for (int i = 0; i < w->batch_count; i++)
    for (int row = 0; row < r->rows; row++) {
      const verdict theirs = r->results[i][row].verdict,
                    ours = runners[OURS].results[i][row].verdict;
      decided += theirs != UNDECIDED;
      if (index == DOUBLE || theirs == ours || theirs == UNDECIDED || ours == UNDECIDED) continue;
      fprintf(stderr, "%s contradicts %s\n", r->on->name, runners[OURS].on->name);
      exit(EXIT_FAILURE);
    }
  return (double)decided / (w->batch_count * r->rows);
}

/* Rounds are interleaved, so that drift affects all alike. Arb and MPFI, far behind, get one row
   of each batch and two rounds. */
static void race(runner *runners, const workload *w) {
  const backend *const backends[RUNNERS] = {fastest_backend(), &backend_double, &backend_boost,
                                            &backend_arb, &backend_mpfi};
  for (int index = 0; index < RUNNERS; index++) {
    runner *r = runners + index;
    *r =
        (runner){.on = backends[index], .rows = index < ARB ? w->rows : 1, .nanoseconds = INFINITY};
    for (int i = 0; i < w->batch_count; i++)
      r->instances[i] = r->on->load(w->batches[i], 0, r->rows, w->id, &(choice){0});
  }
  for (int round = 0; round < ROUNDS; round++)
    for (runner *r = runners; r < runners + (round < 2 ? RUNNERS : ARB); r++)
      r->nanoseconds = fmin(r->nanoseconds, time_once(r, w));
  for (int index = 0; index < RUNNERS; index++)
    runners[index].on->release(runners[index].instances[0]);
}

static void report(statement_id id, int dim, norms wanted, uint64_t seed) {
  static runner runners[RUNNERS];
  const workload w = make_workload(id, dim, wanted, seed);
  race(runners, &w);
  char dim_text[16] = "";
  if (dim > 0) snprintf(dim_text, sizeof dim_text, "%d", dim);
  printf("| %-22s %-3s | %5s |", statements[id].id, wanted == ONLY_LP ? "lp" : "", dim_text);
  double fastest_peer = INFINITY, least_decided = 1;
  for (int index = 0; index < RUNNERS; index++) {
    printf(" %10.0f |", runners[index].nanoseconds);
    if (index < BOOST) continue;
    fastest_peer = fmin(fastest_peer, runners[index].nanoseconds);
    least_decided = fmin(least_decided, decided_share(runners, index, &w));
  }
  printf(" %5.1fx | %3.0f%%, %3.0f%% | %10.0f |\n", fastest_peer / runners[OURS].nanoseconds,
         100 * decided_share(runners, OURS, &w), 100 * least_decided, time_end_to_end(&w));
  fflush(stdout);
  for (int i = 0; i < w.batch_count; i++) batch_free(w.batches[i]);
}

/* Arguments: a seed, and optionally one statement. */
int main(int argc, char **argv) {
  static const int dims[] = {2, 8, 256, 10000};
  const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
  printf("Nanoseconds an instance. Lead: over the fastest rigorous peer. Decided: ours, worst "
         "peer.\n\n"
         "| statement                  |     d | %10s |     double |      Boost |        Arb |     "
         "  MPFI |"
         "   lead |    decided | end to end |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|\n",
         fastest_backend()->name);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    if (argc > 2 && id != statement_named(argv[2])) continue;
    const bool erm = statements[id].family == FAMILY_ERM;
    if (!erm) report(id, id == LEMMA_1 ? 2 : 0, ANY_NORM, seed);
    for (norms wanted = NOT_LP; erm && wanted <= (statements[id].euclidean ? NOT_LP : ONLY_LP);
         wanted++)
      for (int i = 0; i < 4 && dims[i] <= generate_most_dim(id); i++)
        report(id, dims[i], wanted, seed);
  }
  return EXIT_SUCCESS;
}
