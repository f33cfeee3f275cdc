/* Memory for vectors: taken in order, and given back all at once. One pool a thread. */
#pragma once
#include <limits.h>
#include <mpfr.h>
#include <obstack.h>
#include <pthread.h>
#include <stdlib.h>

/* Untouched pages cost nothing, and a large chunk spares most evaluations any call to malloc. */
enum { SCRATCH_CHUNK = 1 << 26, SCRATCH_ALIGNMENT = 64 };

/* Only a pointer: all the libraries that dlopen loads share under 2 KB of such storage. */
static __thread struct obstack *scratch;
static pthread_key_t scratch_key;

/* Left to itself, obstack would print and exit. */
static void *scratch_chunk(long bytes) {
  void *memory = malloc((size_t)bytes);
  if (!memory) abort();
  return memory;
}

/* When the thread ends. MPFR leaves its own caches for each thread to free. */
static void scratch_close(void *pool) {
  obstack_free((struct obstack *)pool, NULL);
  free(pool);
  scratch = NULL;
  mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
}

static void scratch_make_key(void) {
  if (pthread_key_create(&scratch_key, scratch_close) != 0) abort();
}

__attribute__((cold)) static void scratch_open(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, scratch_make_key);
  scratch = (struct obstack *)scratch_chunk(sizeof *scratch);
  obstack_specify_allocation(scratch, SCRATCH_CHUNK, SCRATCH_ALIGNMENT, scratch_chunk, free);
  if (pthread_setspecific(scratch_key, scratch) != 0) abort();
}

static inline void *scratch_take(size_t bytes) {
  if (bytes > INT_MAX / 2) abort(); /* batch_flaw keeps each array far below this */
  return obstack_alloc(scratch, (int)bytes);
}

/* A place to come back to. Call it before the first scratch_take of a thread. */
static inline void *scratch_mark(void) {
  if (!scratch) scratch_open();
  return scratch_take(1);
}

static inline void scratch_release(void *mark) { obstack_free(scratch, mark); }
