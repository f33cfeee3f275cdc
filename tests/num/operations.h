/* Each operation of num.h, beside MPFR's correctly rounded one. */
#pragma once
#include "probe.h"

typedef struct {
  const char *name; /* IEEE 1788's, where it has one */
  int arity;
  int slack_ulps; /* how far from the tightest enclosure it may be on points; -1: not stated */
  num (*ours)(num, num);
  int (*oracle)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
} operation;

#define UNARY(name, ours, oracle)                                                                  \
  static num our_##name(num a, num b) {                                                            \
    (void)b;                                                                                       \
    return ours;                                                                                   \
  }                                                                                                \
  static int true_##name(mpfr_ptr r, mpfr_srcptr a, mpfr_srcptr b, mpfr_rnd_t mode) {              \
    (void)b;                                                                                       \
    return oracle;                                                                                 \
  }
UNARY(neg, num_neg(a), mpfr_neg(r, a, mode))
UNARY(abs, num_abs(a), mpfr_abs(r, a, mode))
UNARY(sqr, add_square(num_int(0), a), mpfr_sqr(r, a, mode))
UNARY(recip, num_div(num_int(1), a), mpfr_ui_div(r, 1, a, mode))
UNARY(sqrt, num_sqrt(a), mpfr_sqrt(r, a, mode))
UNARY(exp, num_exp(a), mpfr_exp(r, a, mode))
UNARY(log, num_log(a), mpfr_log(r, a, mode))
UNARY(step, num_step(a), mpfr_set_si(r, mpfr_sgn(a) >= 0, mode))
UNARY(floor, num_floor(a), mpfr_rint_floor(r, a, mode))

static int true_power(mpfr_ptr r, mpfr_srcptr a, mpfr_srcptr p, mpfr_rnd_t mode) {
  return mpfr_sgn(a) <= 0 ? mpfr_set_ui(r, 0, mode) : mpfr_pow(r, a, p, mode);
}

static const operation OPERATIONS[] = {
    {"add", 2, 0, num_add, mpfr_add},       {"sub", 2, 0, num_sub, mpfr_sub},
    {"mul", 2, 0, num_mul, mpfr_mul},       {"div", 2, 0, num_div, mpfr_div},
    {"min", 2, 0, num_min, mpfr_min},       {"max", 2, 0, num_max, mpfr_max},
    {"neg", 1, 0, our_neg, true_neg},       {"abs", 1, 0, our_abs, true_abs},
    {"sqr", 1, 0, our_sqr, true_sqr},       {"recip", 1, 0, our_recip, true_recip},
    {"step", 1, 0, our_step, true_step},    {"sqrt", 1, 2, our_sqrt, true_sqrt},
    {"exp", 1, 32, our_exp, true_exp},      {"log", 1, 32, our_log, true_log},
    {"floor", 1, 0, our_floor, true_floor}, {"pow", 2, -1, num_power, true_power},
};

static inline num apply(const operation *op, enclosure a, enclosure b, int lane) {
  const num x = num_between(a, lane), y = num_between(b, lane);
  const num_scope saved = num_begin();
  const num result = op->ours(x, y);
  num_end(saved);
  return result;
}
