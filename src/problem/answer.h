/* Three-valued answers: yes, no, or neither. */
#pragma once
#include "../num/num.h"

typedef struct {
  mask yes, no;
} answer;

// clang-format off
#define DECIDES(a, fact) (((a).yes ==> (fact)) && ((a).no ==> !(fact)))
// clang-format on

/*@ assigns \nothing; ensures DECIDES(\result, Value(a) <= Value(b)); */
PROVED answer answer_le(num a, num b);

/*@ assigns \nothing; ensures DECIDES(\result, Value(a) < Value(b)); */
PROVED answer answer_lt(num a, num b);

/*@ assigns \nothing; ensures DECIDES(\result, Value(a) == Value(b)); */
PROVED answer answer_eq(num a, num b);

/*@ assigns \nothing; ensures DECIDES(\result, 0.0 < Value(a) < 1.0); */
PROVED answer answer_is_fraction(num a);

/*@ assigns \nothing; ensures DECIDES(\result, fact); */
PROVED answer answer_of(bool fact);

/* From a check that can confirm but not refute. */
/*@ assigns \nothing; ensures (\result.yes <==> confirmed) && !\result.no; */
PROVED answer answer_if(mask confirmed);

/*@ assigns \nothing;
    ensures \result.yes <==> a.yes && b.yes;
    ensures \result.no <==> a.no || b.no; */
PROVED answer answer_and(answer a, answer b);
