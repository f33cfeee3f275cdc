/* All that belongs to the calling thread and that a command depends on, or changes. */
#pragma once
#include <fenv.h>
#include <locale.h>
#include <mpfr.h>

typedef struct {
  fenv_t floating_point;
  locale_t locale;
  mpfr_exp_t least_exponent, most_exponent;
  mpfr_flags_t mpfr_flags;
  int cancellation;
} thread_state;

/* Gives the thread the state in which the tool starts, and returns the one that it had. */
thread_state thread_state_reset(void);
void thread_state_restore(const thread_state *saved);
