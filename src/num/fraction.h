/* Rationals of bounded size, with their limbs inside the struct like those of an interval. */
#pragma once
#include <gmp.h>
#include <string.h>

enum { FRACTION_LIMBS = NUM_FRACTION_BITS / GMP_NUMB_BITS };

typedef struct {
  mp_size_t size; /* GMP's: the number of limbs, with the number's sign */
  mp_limb_t limbs[FRACTION_LIMBS + 1];
} whole;

typedef struct {
  whole top, bottom; /* a bottom of no limbs: the rational is not known */
} fraction;

static inline bool fraction_known(const fraction *f) { return f->bottom.size != 0; }

static inline void whole_set(whole *w, mpz_srcptr z) {
  w->size = mpz_sgn(z) * (mp_size_t)mpz_size(z);
  memcpy(w->limbs, mpz_limbs_read(z), mpz_size(z) * sizeof(mp_limb_t));
}

static inline fraction fraction_of(mpq_srcptr q) {
  fraction f = {0};
  if (mpz_size(mpq_numref(q)) > FRACTION_LIMBS || mpz_size(mpq_denref(q)) > FRACTION_LIMBS)
    return f;
  whole_set(&f.top, mpq_numref(q));
  whole_set(&f.bottom, mpq_denref(q));
  return f;
}

/* A read-only view, valid as long as f is. */
static inline mpq_srcptr fraction_view(mpq_ptr view, const fraction *f) {
  mpz_roinit_n(mpq_numref(view), f->top.limbs, f->top.size);
  mpz_roinit_n(mpq_denref(view), f->bottom.limbs, f->bottom.size);
  return view;
}
