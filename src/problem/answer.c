#include "answer.h"

PROVED answer answer_le(num a, num b) { return (answer){num_le(a, b), num_lt(b, a)}; }

PROVED answer answer_lt(num a, num b) { return (answer){num_lt(a, b), num_le(b, a)}; }

PROVED answer answer_eq(num a, num b) { return answer_and(answer_le(a, b), answer_le(b, a)); }

PROVED answer answer_is_fraction(num a) {
  const answer positive = answer_lt(num_int(0), a);
  return answer_and(positive, answer_lt(a, num_int(1)));
}

PROVED answer answer_of(bool fact) { return (answer){mask_of(fact), mask_of(!fact)}; }

PROVED answer answer_if(mask confirmed) { return (answer){confirmed, mask_of(false)}; }

PROVED answer answer_and(answer a, answer b) {
  return (answer){mask_and(a.yes, b.yes), mask_or(a.no, b.no)};
}
