/* The interface that every formula is written against: the trusted base of the proved C.

   A num stands for one real number, Value(a); a back end stores an enclosure of it. A mask is set
   only if a comparison is certain. A back end may hold several instances side by side, in lanes,
   so a formula can branch on a mask only through mask_all. WP reasons about any one lane.

   Vectors and matrices are immutable, and live until the evaluation ends.

   Where ACSL leaves a value unspecified (x / 0, the logarithm of x <= 0), a back end returns the
   whole line, which encloses any value. */
#pragma once
#include <limits.h>
#include <stdbool.h>

#ifndef __FRAMAC__

/* One translation unit holds a back end and every formula, so that all of it can be inlined. */
#define PROVED static inline
#define HOT static inline __attribute__((always_inline))
#include NUM_BACKEND

#else

#include "../../specs/definitions/floor.acsl"
#include "../../specs/definitions/power_sum.acsl"

#define PROVED

/* WP has infinitely many pointers, and none of these can be read. */
typedef const struct opaque_num *num;
typedef const struct opaque_vector *vector;
typedef const struct opaque_matrix *matrix;
typedef bool mask;

/*@ axiomatic Numbers {
      logic real Value(num a);
      logic Vec Coords(vector u);
      logic Rows RowsOf(matrix a);
    }
    logic integer Size(vector u) = \length(Coords(u)); */

/*@ assigns \nothing; ensures Value(\result) == k; */
num num_int(int k);

/* Some real, about which nothing is known. */
/*@ assigns \nothing; */
num num_unknown(void);

/*@ assigns \nothing; ensures Value(\result) == -Value(a); */
num num_neg(num a);

/*@ assigns \nothing; ensures Value(\result) == Value(a) + Value(b); */
num num_add(num a, num b);

/*@ assigns \nothing; ensures Value(\result) == Value(a) - Value(b); */
num num_sub(num a, num b);

/*@ assigns \nothing; ensures Value(\result) == Value(a) * Value(b); */
num num_mul(num a, num b);

/*@ assigns \nothing; ensures Value(\result) == Value(a) / Value(b); */
num num_div(num a, num b);

/*@ assigns \nothing; ensures Value(\result) == \abs(Value(a)); */
num num_abs(num a);

/*@ assigns \nothing; ensures Value(\result) == \min(Value(a), Value(b)); */
num num_min(num a, num b);

/*@ assigns \nothing; ensures Value(\result) == \max(Value(a), Value(b)); */
num num_max(num a, num b);

/*@ requires 0.0 <= Value(a); assigns \nothing; ensures Value(\result) == \sqrt(Value(a)); */
num num_sqrt(num a);

/*@ assigns \nothing; ensures Value(\result) == \exp(Value(a)); */
num num_exp(num a);

/*@ assigns \nothing; ensures Value(\result) == \log(Value(a)); */
num num_log(num a);

/*@ assigns \nothing; ensures Value(\result) == Power(Value(a), Value(p)); */
num num_power(num a, num p);

/*@ assigns \nothing; ensures Value(\result) == Step(Value(a)); */
num num_step(num a);

/*@ assigns \nothing; ensures Value(\result) == Floor(Value(a)); */
num num_floor(num a);

/*@ assigns \nothing; ensures \result == (m ? a : b); */
num num_select(mask m, num a, num b);

/*@ assigns \nothing; ensures \result ==> Value(a) <= Value(b); */
mask num_le(num a, num b);

/*@ assigns \nothing; ensures \result ==> Value(a) < Value(b); */
mask num_lt(num a, num b);

/*@ assigns \nothing; ensures \result <==> set; */
mask mask_of(bool set);

/*@ assigns \nothing; ensures \result <==> a && b; */
mask mask_and(mask a, mask b);

/*@ assigns \nothing; ensures \result <==> a || b; */
mask mask_or(mask a, mask b);

/* Whether m is set in every lane, and so in this one. */
/*@ assigns \nothing; ensures \result ==> m; */
bool mask_all(mask m);

/*@ assigns \nothing; ensures \result == Size(u); */
int vector_size(vector u);

/*@ requires 0 <= i < Size(u); assigns \nothing; ensures Value(\result) == Coord(Coords(u), i); */
num vector_at(vector u, int i);

/* Appending to the latest version of the result takes constant time, up to `room` times. */
/*@ requires 0 <= room; assigns \nothing; ensures Coords(\result) == \Nil; */
vector vector_empty(int room);

/*@ requires Size(u) < INT_MAX; assigns \nothing;
    ensures Coords(\result) == (Coords(u) ^ [| Value(a) |]); */
vector vector_append(vector u, num a);

/*@ requires Size(u) == Size(v); assigns \nothing;
    ensures Coords(\result) == Minus(Coords(u), Coords(v)) && Size(\result) == Size(u); */
vector vector_minus(vector u, vector v);

/*@ requires Size(u) == Size(v); assigns \nothing;
    ensures Value(\result) == Dot(Coords(u), Coords(v)); */
num vector_dot(vector u, vector v);

/*@ assigns \nothing;
    ensures Value(\result) == Dot(Coords(u), Coords(u)) && 0.0 <= Value(\result); */
num vector_squares(vector u);

/*@ requires 1.0 <= Value(p) && 0.0 < Value(scale);
    requires Within(Coords(u), -Value(scale), Value(scale));
    assigns \nothing;
    ensures Value(\result) == RescaledPowersUpto(Value(p), Coords(u), Value(scale), Size(u)); */
num vector_powers(vector u, num scale, num p);

/*@ assigns \nothing; ensures \result == \length(RowsOf(a)); */
int matrix_rows(matrix a);

/*@ requires 0 <= z < \length(RowsOf(a)); assigns \nothing;
    ensures Coords(\result) == \nth(RowsOf(a), z); */
vector matrix_row(matrix a, int z);

/*@ requires 0 <= d && 1 <= Size(weights) && Shaped(RowsOf(a), Size(weights), d);
    assigns \nothing;
    ensures Coords(\result) == Mixture(Coords(weights), RowsOf(a), d) && Size(\result) == d; */
vector matrix_mix(vector weights, matrix a, int d);

#endif
