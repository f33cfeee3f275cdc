#include "budget.h"

PROVED int affordable_count(int m, int n, long long cost) {
  if (n > BUDGET_DRAWS || m > BUDGET_OUTCOMES) return 0;
  long long count = 1;
  /*@ loop invariant 0 <= j <= n && 1 <= count <= BUDGET_NUMBERS && count == SampleCount(m, j);
      loop assigns j, count; loop variant n - j; */
  for (int j = 0; j < n; j++) {
    count *= m;
    if (count > BUDGET_NUMBERS) return 0;
  }
  return cost <= BUDGET_NUMBERS / count ? (int)count : 0;
}
