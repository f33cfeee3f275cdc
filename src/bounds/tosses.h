/* n tosses of a coin, and a number k of heads. */
#pragma once
#include "../../specs/lemmas/heads.acsl"
#include "../problem/bracket.h"
#include "effort.h"

/* The last three follow from the first. A caller with exact numbers can give them more accurately
   than intervals would. */
typedef struct {
  num n, k, p;
  num rest, q, gap; /* n - k, 1 - p and k - n p */
} tosses;

#define TOSSES(t)                                                                                  \
  Value((t).n), Value((t).k), Value((t).p), Value((t).rest), Value((t).q), Value((t).gap)
#define HEADS(t) Value((t).n), Value((t).k), Value((t).p)

/*@ requires Counted(Value(n)) && Integral(Value(k)) && 0.0 <= Value(p) <= 1.0; assigns \nothing;
    ensures Tossed(TOSSES(\result)) && \result.n == n && \result.k == k && \result.p == p; */
PROVED tosses tosses_of(num n, num k, num p);

/* The same tosses, with tails for heads. */
/*@ requires Tossed(TOSSES(t)); assigns \nothing;
    ensures Tossed(TOSSES(\result)) && HeadsAtMost(HEADS(t)) == HeadsAtLeast(HEADS(\result)); */
PROVED tosses tosses_flipped(tosses t);

/* Tails, from one more than the rest on. */
/*@ requires Tossed(TOSSES(t)); assigns \nothing;
    ensures Tossed(TOSSES(\result));
    ensures HeadsAtLeast(HEADS(t)) == 1.0 - HeadsAtLeast(HEADS(\result)); */
PROVED tosses tosses_complement(tosses t);

/*@ requires Tossed(TOSSES(t)); assigns \nothing; ensures \result ==> Beyond(TOSSES(t)); */
PROVED mask tosses_beyond_mean(tosses t);

/*@ requires Beyond(TOSSES(t)) && 0 <= terms; assigns \nothing;
    ensures Between(\result, Surprise(TOSSES(t))); */
PROVED bracket tosses_surprise(tosses t, int terms);
