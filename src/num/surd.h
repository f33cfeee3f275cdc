/* Exact numbers (p + q sqrt(d)) / r of bounded size, with their limbs inside the struct like those
   of an interval. Most are fractions, with q = d = 0. Otherwise d is positive and not a square, so
   p + q sqrt(d) is not 0. A result that is too long, or has two unlike roots, is not known. */
#pragma once
#include "interval.h"
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { SURD_LIMBS = NUM_EXACT_BITS / GMP_NUMB_BITS };

typedef struct {
  mp_size_t size; /* GMP's: the number of limbs, with the number's sign */
  mp_limb_t limbs[SURD_LIMBS + 1];
} whole;

typedef struct {
  whole p, q, d, r; /* p, q and r > 0 have no common factor; r = 0 if the number is not known */
} surd;

/* The same in GMP's integers: either its own, or a read-only view of a surd. */
typedef struct {
  mpz_t p, q, d, r;
} surd_parts;

static inline bool surd_known(const surd *s) { return s->r.size != 0; }
static inline bool surd_is_fraction(const surd *s) { return surd_known(s) && s->q.size == 0; }

static inline void surd_forget(surd *s) { s->p.size = s->q.size = s->d.size = s->r.size = 0; }

static inline void surd_negate(surd *s) { s->p.size = -s->p.size, s->q.size = -s->q.size; }

static inline bool whole_set(whole *w, mpz_srcptr z) {
  if (mpz_size(z) > SURD_LIMBS) return false;
  w->size = mpz_sgn(z) * (mp_size_t)mpz_size(z);
  memcpy(w->limbs, mpz_limbs_read(z), mpz_size(z) * sizeof(mp_limb_t));
  return true;
}

static inline void whole_view(mpz_ptr view, const whole *w) {
  mpz_roinit_n(view, w->limbs, w->size);
}

static inline void surd_set_fraction(surd *s, mpq_srcptr q) {
  surd_forget(s);
  if (whole_set(&s->p, mpq_numref(q))) whole_set(&s->r, mpq_denref(q));
}

static inline void surd_set_int(surd *s, long k) {
  surd_forget(s);
  s->p.size = (k > 0) - (k < 0), s->p.limbs[0] = (mp_limb_t)labs(k);
  s->r.size = 1, s->r.limbs[0] = 1;
}

/* Views are valid as long as s is. */
static inline mpq_srcptr fraction_view(mpq_ptr view, const surd *s) {
  whole_view(mpq_numref(view), &s->p), whole_view(mpq_denref(view), &s->r);
  return view;
}

static inline const surd_parts *parts_view(surd_parts *view, const surd *s) {
  whole_view(view->p, &s->p), whole_view(view->q, &s->q);
  whole_view(view->d, &s->d), whole_view(view->r, &s->r);
  return view;
}

static inline void parts_init(surd_parts *x, const surd *from) {
  surd_parts view;
  parts_view(&view, from);
  mpz_init_set(x->p, view.p), mpz_init_set(x->q, view.q);
  mpz_init_set(x->d, view.d), mpz_init_set(x->r, view.r);
}

static inline void parts_clear(surd_parts *x) { mpz_clears(x->p, x->q, x->d, x->r, NULL); }

/* Clears x. */
static inline void surd_take(surd *s, surd_parts *x, bool known) {
  mpz_t common;
  mpz_init(common);
  if (known) {
    mpz_gcd(common, x->r, x->q), mpz_gcd(common, common, x->p);
    if (mpz_sgn(x->r) < 0) mpz_neg(common, common);
    mpz_divexact(x->p, x->p, common), mpz_divexact(x->q, x->q, common);
    mpz_divexact(x->r, x->r, common);
    if (mpz_sgn(x->q) == 0) mpz_set_ui(x->d, 0);
  }
  if (!(known && whole_set(&s->p, x->p) && whole_set(&s->q, x->q) && whole_set(&s->d, x->d) &&
        whole_set(&s->r, x->r)))
    surd_forget(s);
  mpz_clear(common), parts_clear(x);
}

static inline bool take_root(mpz_ptr square) {
  if (!mpz_perfect_square_p(square)) return false;
  mpz_sqrt(square, square);
  return true;
}

/* Writes x over the root of y, if that has one: sqrt(d) = sqrt(d e) sqrt(e) / e. */
static inline bool share_root(surd_parts *x, const surd_parts *y) {
  if (mpz_sgn(y->q) == 0) return true;
  if (mpz_sgn(x->q) != 0 && mpz_cmp(x->d, y->d) != 0) {
    mpz_mul(x->d, x->d, y->d);
    if (!take_root(x->d)) return false;
    mpz_mul(x->q, x->q, x->d), mpz_mul(x->p, x->p, y->d), mpz_mul(x->r, x->r, y->d);
  }
  mpz_set(x->d, y->d);
  return true;
}

/* p^2 - q^2 d, the product of the numerator and its conjugate. */
static inline void parts_norm(mpz_ptr norm, const surd_parts *x) {
  mpz_mul(norm, x->q, x->q), mpz_mul(norm, norm, x->d), mpz_neg(norm, norm);
  mpz_addmul(norm, x->p, x->p);
}

/* Of the numerator: that of its larger term. */
static inline int parts_sign(const surd_parts *x) {
  mpz_t norm;
  mpz_init(norm);
  parts_norm(norm, x);
  const int sign = mpz_sgn(mpz_sgn(norm) > 0 ? x->p : x->q);
  mpz_clear(norm);
  return sign;
}

/* Each changes x, which shares the root of y. For a division y is not 0. */
typedef void surd_operation(surd_parts *x, const surd_parts *y);

static inline void parts_add(surd_parts *x, const surd_parts *y) {
  mpz_mul(x->p, x->p, y->r), mpz_addmul(x->p, y->p, x->r);
  mpz_mul(x->q, x->q, y->r), mpz_addmul(x->q, y->q, x->r);
  mpz_mul(x->r, x->r, y->r);
}

/* The numerator times p + sense q sqrt(d), of y. */
static inline void times_numerator(surd_parts *x, const surd_parts *y, long sense) {
  mpz_t q, roots;
  mpz_inits(q, roots, NULL);
  mpz_mul_si(q, y->q, sense), mpz_mul(roots, x->q, q);
  mpz_mul(x->q, x->q, y->p), mpz_addmul(x->q, x->p, q);
  mpz_mul(x->p, x->p, y->p), mpz_addmul(x->p, roots, x->d);
  mpz_clears(q, roots, NULL);
}

static inline void parts_mul(surd_parts *x, const surd_parts *y) {
  times_numerator(x, y, 1);
  mpz_mul(x->r, x->r, y->r);
}

static inline void parts_div(surd_parts *x, const surd_parts *y) {
  mpz_t norm;
  mpz_init(norm);
  parts_norm(norm, y);
  times_numerator(x, y, -1);
  mpz_mul(x->p, x->p, y->r), mpz_mul(x->q, x->q, y->r), mpz_mul(x->r, x->r, norm);
  mpz_clear(norm);
}

/* Of two that are known. */
static inline void surd_combine(surd *result, surd_operation *f, const surd *a, const surd *b) {
  surd_parts x, y;
  parts_init(&x, a);
  const bool known = share_root(&x, parts_view(&y, b));
  if (known) f(&x, &y);
  surd_take(result, &x, known);
}

/* (u + v sqrt(d))^2 = p + q sqrt(d) needs u^2 = (p +- sqrt(p^2 - q^2 d)) / 2. With w = 2u, the root
   of the numerator is then (w^2 + 2 q sqrt(d)) / 2w, up to its sign. */
static inline bool denest(surd_parts *x) {
  mpz_t gap, w;
  mpz_inits(gap, w, NULL);
  parts_norm(gap, x);
  bool found = false;
  for (int tries = take_root(gap) ? 2 : 0; tries > 0 && !found; tries--) {
    mpz_neg(gap, gap), mpz_add(w, x->p, gap), mpz_mul_2exp(w, w, 1);
    found = mpz_sgn(w) > 0 && take_root(w);
  }
  if (found) {
    mpz_mul(x->p, w, w), mpz_mul_2exp(x->q, x->q, 1);
    mpz_mul(x->r, x->r, w), mpz_mul_si(x->r, x->r, 2L * parts_sign(x));
  }
  mpz_clears(gap, w, NULL);
  return found;
}

/* Of one that is known: sqrt(n / r) = sqrt(n r) / r. */
static inline void surd_sqrt(surd *result, const surd *a) {
  surd_parts x;
  parts_init(&x, a);
  mpz_mul(x.p, x.p, x.r), mpz_mul(x.q, x.q, x.r);
  const bool known = surd_is_fraction(a) ? a->p.size >= 0 : denest(&x);
  if (known && surd_is_fraction(a) && !take_root(x.p)) mpz_swap(x.p, x.d), mpz_set_ui(x.q, 1);
  surd_take(result, &x, known);
}

static inline int surd_sign(const surd *s) {
  surd_parts view;
  return parts_sign(parts_view(&view, s));
}

static inline interval surd_range(const surd *s) {
  mpq_t fraction;
  if (surd_is_fraction(s)) return interval_of_rational(fraction_view(fraction, s));
  surd_parts x;
  parts_view(&x, s);
  const interval root = interval_rising(mpfr_sqrt, interval_of_integer(x.d));
  const interval top = interval_rising_in_both(mpfr_add, interval_of_integer(x.p),
                                               interval_mul(interval_of_integer(x.q), root));
  return interval_div(top, interval_of_integer(x.r));
}
