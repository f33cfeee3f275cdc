#include "thread_state.h"
#include <pthread.h>
#include <stdlib.h>

static pthread_key_t cache_key;

static void free_mpfr_caches(void *unused) {
  (void)unused;
  mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}

static void make_cache_key(void) {
  if (pthread_key_create(&cache_key, free_mpfr_caches) != 0) abort();
}

/* A scratch pool does the same, but `bound` and `tail` may never open one. */
static void free_mpfr_caches_when_thread_ends(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, make_cache_key);
  if (pthread_setspecific(cache_key, &cache_key) != 0) abort();
}

thread_state thread_state_reset(void) {
  free_mpfr_caches_when_thread_ends();
  thread_state saved = {.least_exponent = mpfr_get_emin(),
                        .most_exponent = mpfr_get_emax(),
                        .mpfr_flags = mpfr_flags_save()};
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &saved.cancellation);
  fegetenv(&saved.floating_point);
  fesetenv(FE_DFL_ENV); /* to nearest, with subnormals, and no traps */
  const locale_t plain = newlocale(LC_ALL_MASK, "C", NULL); /* MPFR prints a locale's comma */
  if (!plain) abort();
  saved.locale = uselocale(plain);
  mpfr_set_emin(MPFR_EMIN_DEFAULT);
  mpfr_set_emax(MPFR_EMAX_DEFAULT);
  mpfr_flags_clear(MPFR_FLAGS_ALL);
  return saved;
}

void thread_state_restore(const thread_state *saved) {
  mpfr_set_emin(saved->least_exponent);
  mpfr_set_emax(saved->most_exponent);
  mpfr_flags_restore(saved->mpfr_flags, MPFR_FLAGS_ALL);
  freelocale(uselocale(saved->locale));
  fesetenv(&saved->floating_point);
  pthread_setcancelstate(saved->cancellation, NULL);
}
