/* Vectors of exact numbers. */
#pragma once
#include <gmp.h>
#include <stdbool.h>

/* All zero. */
mpq_ptr rationals_new(int count);
void rationals_free(mpq_ptr u, int count);

void rationals_copy(mpq_ptr to, mpq_srcptr from, int count);
void rationals_zero(mpq_ptr u, int count);
bool rationals_equal(mpq_srcptr u, mpq_srcptr v, int count);
bool rationals_are_zero(mpq_srcptr u, int count);

/* u += a v */
void rationals_add_scaled(mpq_ptr u, mpq_srcptr a, mpq_srcptr v, int count);

/* sum = offset + <u, v> */
void rationals_affine(mpq_ptr sum, mpq_srcptr offset, mpq_srcptr u, mpq_srcptr v, int count);

/* A fraction with a small denominator, within the tolerance of a finite x. */
void set_simplest(mpq_ptr q, double x, double tolerance);
