#include "outcome.h"

PROVED outcome judge(answer premises, num left, num right) {
  const answer conclusion = answer_le(left, right);
  return (outcome){mask_and(premises.yes, conclusion.yes), mask_and(premises.yes, conclusion.no),
                   premises.no, num_sub(right, left)};
}

PROVED outcome judge_premises(answer premises) {
  return (outcome){mask_of(false), mask_of(false), premises.no, num_unknown()};
}
