#include "instance.h"

PROVED mask constants_reach(const constants *k, constants best, int count) {
  mask reach = mask_of(true);
  /*@ loop invariant 0 <= i <= count;
      loop invariant reach ==> \forall integer j; 0 <= j < i ==> Value(best.at[j]) <= K(j);
      loop assigns i, reach; loop variant count - i; */
  for (int i = 0; i < count; i++) reach = mask_and(reach, num_le(best.at[i], k->at[i]));
  return reach;
}
