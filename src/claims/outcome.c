#include "outcome.h"

PROVED outcome judge(answer premises, num left, num right) {
  const answer conclusion = answer_le(left, right);
  return (outcome){mask_and(premises.yes, conclusion.yes), mask_and(premises.yes, conclusion.no),
                   premises.no, num_sub(right, left), left};
}

PROVED outcome judge_both(answer premises, num small, num most, num least, num large) {
  const answer first = answer_le(small, most), both = answer_and(first, answer_lt(least, large));
  const num room = num_sub(most, small), slack = num_min(room, num_sub(large, least));
  const mask holds = mask_and(premises.yes, both.yes);
  return (outcome){holds, mask_and(premises.yes, both.no), premises.no, slack, small};
}

PROVED outcome judge_brackets(answer premises, bracket left, bracket right) {
  const outcome worst = judge(premises, left.high, right.low);
  const outcome best = judge(premises, left.low, right.high);
  return (outcome){worst.holds, best.violated, premises.no,
                   num_select(worst.holds, worst.slack, best.slack), left.high};
}

PROVED outcome judge_certificate(answer certificate) {
  return (outcome){certificate.yes, mask_of(false), certificate.no, num_int(0), num_int(0)};
}

PROVED outcome judge_premises(answer premises) {
  return (outcome){mask_of(false), mask_of(false), premises.no, num_unknown(), num_int(0)};
}
