#include "trials.h"
#include <stdatomic.h>

int64_t run_trials(const trial_plan *plan, uint64_t stream, const trial_kind *kind) {
  rng keys = rng_stream(plan->seed, stream);
  const uint64_t high = random_word(&keys), key = high << 32 | random_word(&keys);
  const int64_t blocks = (plan->count + kind->block - 1) / kind->block;
  int64_t failures = 0;
  atomic_long next = 0;
  atomic_bool stopped = false;
#pragma omp parallel num_threads(plan->threads) reduction(+ : failures) if (blocks > 1)
  for (int64_t block; !stopped && (block = next++) < blocks;) {
    const int64_t left = plan->count - block * kind->block;
    rng r = rng_stream(key, (uint64_t)block);
    failures += kind->run(kind->context, &r, left < kind->block ? (int)left : kind->block);
    if (plan->watch && !plan->watch(kind->samples, (double)block / (double)blocks)) stopped = true;
  }
  return stopped ? TRIALS_STOPPED : failures;
}
