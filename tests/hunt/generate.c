/* The searches mean little unless the instances that meet the premises are varied. */
#include "../../src/hunt/generate.h"
#include "../claims/harness.h"
#include <string.h>

typedef struct {
  int kinds[NORM_LP + 1][LOSS_QUADRATIC + 1];
  int dim_1, dim_256, inside, boundary, at_kink, small_bound, truncated;
} census;

static void count(census *seen, const batch *b, const double *row) {
  const geometry in = geometry_of(b, row);
  const double *minimizer = row + b->at.minimizer;
  for (int z = 0; z < b->shape.outcomes; z++) {
    const loss_layout *at = b->losses + z;
    const double *g = row + b->at.subgradients + (ptrdiff_t)z * in.dim;
    seen->kinds[in.kind][at->shape.kind]++;
    seen->at_kink += at->shape.kind == LOSS_MAX_AFFINE && row[at->mixing] < 1;
    seen->truncated +=
        estimate_dot(g, row + b->at.point, in.dim) - estimate_dot(g, minimizer, in.dim) <
        -2 * row[AT_BOUND];
  }
  seen->dim_1 += in.dim == 1;
  seen->dim_256 += in.dim == 256;
  seen->inside += estimate_norm(in, minimizer) < 1;
  seen->boundary += estimate_norm(in, minimizer) == 1;
  seen->small_bound += 20 * row[AT_BOUND] < row[AT_LIPSCHITZ];
}

Test(generate, covers_every_kind_of_problem) {
  census seen = {0};
  for (int number = 0; number < 10000; number++) {
    rng r = rng_stream(test_seed(), (uint64_t)number);
    batch *b = generate(CLAIM_8, &r, 0, 1);
    result got;
    if (!decide(b, CLAIM_8, &(choice){0}, &got) && got.verdict == HOLDS)
      count(&seen, b, batch_row(b, 0));
    batch_free(b);
  }
  for (norm_kind norm = NORM_L1; norm <= NORM_LP; norm++)
    for (loss_kind loss = LOSS_MAX_AFFINE; loss <= LOSS_QUADRATIC; loss++)
      EXPECT_SEEDED(seen.kinds[norm][loss] > 100, "norm %d, loss %d", norm, loss);
  EXPECT_SEEDED(seen.dim_1 > 0 && seen.dim_256 > 0, "%d, %d", seen.dim_1, seen.dim_256);
  EXPECT_SEEDED(seen.inside > 100 && seen.boundary > 100 && seen.at_kink > 100, "%d, %d, %d",
                seen.inside, seen.boundary, seen.at_kink);
  EXPECT_SEEDED(seen.small_bound > 100 && seen.truncated > 100, "%d, %d", seen.small_bound,
                seen.truncated);
}

Test(generate, depends_on_seed_and_stream_alone) {
  const uint64_t keys[][2] = {{5, 9}, {5, 9}, {5, 10}, {6, 9}};
  double epsilons[COUNT(keys)];
  for (int i = 0; i < COUNT(keys); i++) {
    rng r = rng_stream(keys[i][0], keys[i][1]);
    batch *b = generate(CLAIM_4, &r, 8, 1);
    epsilons[i] = batch_row(b, 0)[AT_EPSILON];
    batch_free(b);
  }
  cr_assert(epsilons[0] == epsilons[1] && epsilons[0] != epsilons[2] && epsilons[0] != epsilons[3]);
}
