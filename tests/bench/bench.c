/* Times one certified evaluation of each statement beside the peers, and one whole trial:
   docs/benchmarks.md. */
#include "../../src/engine/decide.h"
#include "../../src/engine/statements.h"
#include "../../src/hunt/hunt.h"
#include <math.h>
#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

extern const backend backend_double, backend_boost, backend_arb, backend_mpfi;

enum { OURS, DOUBLE, BOOST, ARB, MPFI, RUNNERS, MOST_BATCHES = 96, ROUNDS = 7 };

typedef enum { ANY_NORM, NOT_LP, ONLY_LP } norms;

typedef struct {
  statement_id id;
  int batch_count;
  batch *batches[MOST_BATCHES];
} workload;

typedef struct {
  const backend *on;
  int rows; /* of each batch */
  loaded *instances[MOST_BATCHES];
  result results[MOST_BATCHES][MOST_LANES];
  double nanoseconds;
} runner;

typedef struct {
  double nanoseconds[RUNNERS], decided, least_decided;
} standings;

static double seconds_since(clock_t start) { return (double)(clock() - start) / CLOCKS_PER_SEC; }

static workload make_workload(const order *any, norms wanted, int count, rng *r) {
  workload w = {any->id, count, {NULL}};
  for (int made = 0; made < count;) {
    batch *b = generate_random(any, r);
    if (wanted == ANY_NORM || (b->shape.norm == NORM_LP) == (wanted == ONLY_LP))
      w.batches[made++] = b;
    else
      batch_free(b);
  }
  return w;
}

/* Processor time for one instance, averaged over at least 2 ms. */
static double time_once(runner *r, const workload *w) {
  const clock_t start = clock();
  double passes = 0, seconds = 0;
  for (int repeats = 1; seconds < 0.002; repeats *= 2) {
    for (int i = 0; i < repeats * w->batch_count; i++)
      r->on->run(r->instances[i % w->batch_count], r->results[i % w->batch_count]);
    passes += repeats;
    seconds = seconds_since(start);
  }
  return 1e9 * seconds / (passes * w->batch_count * r->rows);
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
      if (theirs == ours || theirs == UNDECIDED || ours == UNDECIDED) continue;
      fprintf(stderr, "%s contradicts %s\n", r->on->name, runners[OURS].on->name);
      exit(EXIT_FAILURE);
    }
  return (double)decided / (w->batch_count * r->rows);
}

/* Rounds are interleaved, so that drift affects all alike. Arb and MPFI, far behind, get one row
   of each batch and one round. */
static void race(const workload *w, double weight, standings *sum) {
  static runner runners[RUNNERS];
  const backend *const backends[RUNNERS] = {fastest_backend(), &backend_double, &backend_boost,
                                            &backend_arb, &backend_mpfi};
  for (int index = 0; index < RUNNERS; index++) {
    runner *r = runners + index;
    *r = (runner){
        .on = backends[index], .rows = index < ARB ? MOST_LANES : 1, .nanoseconds = INFINITY};
    for (int i = 0; i < w->batch_count; i++)
      r->instances[i] = r->on->load(w->batches[i], 0, r->rows, w->id, &(choice){0});
  }
  for (int round = 0; round < ROUNDS; round++)
    for (runner *r = runners; r < runners + (round == 0 ? RUNNERS : ARB); r++)
      r->nanoseconds = fmin(r->nanoseconds, time_once(r, w));
  double least = 1;
  for (int index = 0; index < RUNNERS; index++) {
    sum->nanoseconds[index] += weight * runners[index].nanoseconds;
    if (index >= BOOST) least = fmin(least, decided_share(runners, index, w));
    runners[index].on->release(runners[index].instances[0]);
  }
  sum->decided += weight * decided_share(runners, OURS, w);
  sum->least_decided += weight * least;
}

/* A search evaluates a batch as soon as it is made, while it is in the cache. So large ones race
   one at a time. */
static void report(statement_id id, int dim, norms wanted, uint64_t seed) {
  const int heats = dim > 100 ? 8 : 1;
  const int count = heats > 1 ? 1 : statements[id].reads & READS_NET ? 12 : MOST_BATCHES;
  order any = order_for(id, &(choice){0});
  any.dim = dim;
  rng r = rng_stream(seed, (uint64_t)dim);
  standings sum = {{0}, 0, 0};
  for (int heat = 0; heat < heats; heat++) {
    const workload w = make_workload(&any, wanted, count, &r);
    race(&w, 1.0 / heats, &sum);
    for (int i = 0; i < count; i++) batch_free(w.batches[i]);
  }
  const double *times = sum.nanoseconds;
  printf("| %-22s %-3s | %5.0d |", statements[id].id, wanted == ONLY_LP ? "lp" : "", dim);
  for (int index = 0; index < RUNNERS; index++) printf(" %10.0f |", times[index]);
  printf(" %5.1fx | %3.0f%%, %3.0f%% |\n",
         fmin(times[BOOST], fmin(times[ARB], times[MPFI])) / times[OURS], 100 * sum.decided,
         100 * sum.least_decided);
  fflush(stdout);
}

static void report_evaluations(statement_id id, uint64_t seed) {
  static const int dims[] = {2, 8, 256, 10000};
  const bool erm = statements[id].family == FAMILY_ERM;
  if (!erm) report(id, id == LEMMA_1 ? 2 : 0, ANY_NORM, seed);
  for (norms wanted = NOT_LP; erm && wanted <= (statements[id].euclidean ? NOT_LP : ONLY_LP);
       wanted++)
    for (int i = 0; i < 4 && dims[i] <= generate_most_dim(id); i++)
      report(id, dims[i], wanted, seed);
}

/* Seconds on the wall, with the best constants. */
static double time_hunt(statement_id id, uint64_t seed, uint64_t trials, int threads) {
  hunt_request asked = hunt_for(id, &(choice){.best = id == COROLLARY_10}, seed, trials);
  asked.threads = threads;
  const double start = omp_get_wtime();
  if (hunt(&asked).witness) exit(EXIT_FAILURE);
  return omp_get_wtime() - start;
}

/* The first, short run builds the nets and says how many trials take about a second. */
static void report_trials(statement_id id, uint64_t seed) {
  enum { FEW = 4 * EPISODE_TRIALS, THREAD_ROUNDS = 3 };
  time_hunt(id, seed, FEW, 1);
  const uint64_t trials = (uint64_t)fmax(64 * EPISODE_TRIALS, FEW / time_hunt(id, seed, FEW, 1));
  double one = INFINITY, two = INFINITY;
  for (int round = 0; round < THREAD_ROUNDS; round++) {
    one = fmin(one, time_hunt(id, seed, trials, 1));
    two = fmin(two, time_hunt(id, seed, trials, 2));
  }
  struct rusage used;
  getrusage(RUSAGE_SELF, &used);
  printf("| %-22s | %6.0f | %.2fx | %3ld |\n", statements[id].id, 1e9 * one / (double)trials,
         one / two, used.ru_maxrss >> 10);
  fflush(stdout);
}

/* Arguments: "evaluations" or "trials", a seed, and optionally one statement. */
int main(int argc, char **argv) {
  if (argc < 3) return EXIT_FAILURE;
  const bool trials = argv[1][0] == 't';
  const uint64_t seed = strtoull(argv[2], NULL, 10);
  if (trials)
    puts("\nWhole trials of hunt, generator and search included.\n\n"
         "| statement | ns on one thread | gain on two | peak MB so far |\n|---|--:|--:|--:|");
  else
    printf("\nNanoseconds an instance. Lead: over the fastest rigorous peer. Decided: ours, worst "
           "peer.\n\n| statement | d | %s | double | Boost | Arb | MPFI | lead | decided |\n"
           "|---|--:|--:|--:|--:|--:|--:|--:|--:|\n",
           fastest_backend()->name);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    if (argc == 3 || id == statement_named(argv[3]))
      (trials ? report_trials : report_evaluations)(id, seed);
  return EXIT_SUCCESS;
}
