/* The searches mean little unless the instances that meet the premises are varied. */
#include "../../src/hunt/search.h"
#include "../../src/propose/estimate.h"
#include "../claims/harness.h"
#include <math.h>

typedef struct {
  int kinds[NORM_LP + 1][LOSS_QUADRATIC + 1];
  int dim_1, dim_200, inside, boundary, at_kink, small_bound, truncated;
} census;

static void count(census *seen, const batch *b) {
  const geometry in = geometry_of(b);
  const column *row = b->columns, *minimizer = row + b->at.minimizer;
  for (int z = 0; z < b->shape.outcomes; z++) {
    const loss_layout *at = b->losses + z;
    const column *g = row + b->at.subgradients + (ptrdiff_t)z * in.dim;
    const column fall =
        estimate_dot(g, minimizer, in.dim) - estimate_dot(g, row + b->at.point, in.dim);
    seen->kinds[in.kind][at->shape.kind]++;
    seen->at_kink += at->shape.kind == LOSS_MAX_AFFINE && row[at->mixing][0] < 1;
    seen->truncated += fall[0] > 2 * row[AT_BOUND][0];
  }
  seen->dim_1 += in.dim == 1;
  seen->dim_200 += in.dim >= 200;
  seen->inside += estimate_norm(in, minimizer)[0] < 1;
  seen->boundary += estimate_norm(in, minimizer)[0] == 1;
  seen->small_bound += 20 * row[AT_BOUND][0] < row[AT_LIPSCHITZ][0];
}

Test(generate, covers_every_kind_of_problem) {
  census seen = {0};
  for (int number = 0; number < 20000; number++) {
    batch *b = sound_batch(CLAIM_8, 0, number);
    result got[MOST_LANES];
    if (!decide(b, CLAIM_8, &(choice){0}, got) && got[0].verdict == HOLDS) count(&seen, b);
    batch_free(b);
  }
  for (norm_kind norm = NORM_L1; norm <= NORM_LP; norm++)
    for (loss_kind loss = LOSS_MAX_AFFINE; loss <= LOSS_QUADRATIC; loss++)
      EXPECT_SEEDED(seen.kinds[norm][loss] > 100, "norm %d, loss %d", norm, loss);
  EXPECT_SEEDED(seen.dim_1 > 0 && seen.dim_200 > 0, "%d, %d", seen.dim_1, seen.dim_200);
  EXPECT_SEEDED(seen.inside > 100 && seen.boundary > 100 && seen.at_kink > 100, "%d, %d, %d",
                seen.inside, seen.boundary, seen.at_kink);
  EXPECT_SEEDED(seen.small_bound > 100 && seen.truncated > 100, "%d, %d", seen.small_bound,
                seen.truncated);
}

Test(generate, genes_give_their_row_again) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    for (int number = 0; number < 64; number++) {
      rng r = rng_stream(test_seed(), (uint64_t)number);
      chance odds = chance_from(&r);
      const order wanted = order_for(id, &(choice){0});
      const int row = number % MOST_LANES;
      chooser c;
      genome genes;
      chooser_start(&c, NULL, &NO_MUTATION, random_genes(&odds));
      batch *first = generate(&wanted, &c);
      chooser_keep(&c, row, &genes);
      batch *again = grow(&wanted, &genes);
      bool same =
          first->at.width == again->at.width && first->shape.samples == again->shape.samples;
      for (int i = 0; same && i < first->at.width; i++)
        same = fabs(first->columns[i][row] - again->columns[i][0]) <=
               1e-14 * (1 + fabs(again->columns[i][0]));
      EXPECT_SEEDED(same, "statement %d, batch %d", id, number);
      batch_free(first);
      batch_free(again);
    }
}
