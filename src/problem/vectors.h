/* The operations of specs/definitions/vectors.acsl that are not primitives of the back end. */
#pragma once
#include "../../specs/definitions/editing.acsl"
#include "answer.h"

/*@ assigns \nothing; ensures Value(\result) == Sum(Coords(u)); */
PROVED num vector_sum(vector u);

/*@ requires 1 <= Size(u); assigns \nothing; ensures Value(\result) == Largest(Coords(u)); */
PROVED num vector_largest(vector u);

/*@ assigns \nothing; ensures DECIDES(\result, Within(Coords(u), Value(low), Value(high))); */
PROVED answer vector_within(vector u, num low, num high);

/*@ requires Size(u) == Size(v); assigns \nothing; ensures \result ==> Coords(u) == Coords(v); */
PROVED mask vector_equal(vector u, vector v);

/*@ assigns \nothing;
    ensures Coords(\result) == Scaled(Value(a), Coords(u)) && Size(\result) == Size(u); */
PROVED vector vector_scaled(num a, vector u);

/*@ assigns \nothing;
    ensures Coords(\result) == Floored(Value(a), Coords(u)) && Size(\result) == Size(u); */
PROVED vector vector_floored(num a, vector u);

/*@ requires 0 <= n; assigns \nothing;
    ensures Coords(\result) == Repeated(Value(a), n) && Size(\result) == n; */
PROVED vector vector_repeated(num a, int n);

/*@ assigns \nothing;
    ensures Coords(\result) == Replaced(Coords(u), index, Value(a)) && Size(\result) == Size(u); */
PROVED vector vector_replaced(vector u, int index, num a);

/*@ requires 0 <= index < Size(u); assigns \nothing;
    ensures Coords(\result) == Replaced(Coords(u), index, Coord(Coords(u), index) + Value(a));
    ensures Size(\result) == Size(u); */
PROVED vector vector_bumped(vector u, int index, num a);

/*@ requires Size(u) == Size(v); assigns \nothing;
    ensures Coords(\result) == Plus(Coords(u), Coords(v)) && Size(\result) == Size(u); */
PROVED vector vector_plus(vector u, vector v);

/*@ requires Shaped(RowsOf(a), \length(RowsOf(a)), Size(u)); assigns \nothing;
    ensures Coords(\result) == Products(RowsOf(a), Coords(u));
    ensures Size(\result) == \length(RowsOf(a)); */
PROVED vector matrix_products(matrix a, vector u);
