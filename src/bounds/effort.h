/* How hard a binomial tail is worked out. Any effort gives a true bracket. */
#pragma once

typedef struct {
  int anchor; /* of Stirling's series; half of it is the number of terms of a deviance */
  int depth;  /* of the continued fraction */
} effort;
