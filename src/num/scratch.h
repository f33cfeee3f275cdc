/* Memory for vectors: taken in order, and given back all at once. One pool a thread. */
#pragma once
#include <obstack.h>
#include <stdlib.h>

/* Untouched pages cost nothing, and a large chunk spares most evaluations any call to malloc. */
enum { SCRATCH_CHUNK = 1 << 26, SCRATCH_ALIGNMENT = 64 };

static __thread struct obstack scratch;

static void *scratch_chunk(long bytes) { return malloc((size_t)bytes); }

static inline void *scratch_take(size_t bytes) {
  if (bytes > INT_MAX / 2) abort(); /* batch_flaw keeps each array far below this */
  return obstack_alloc(&scratch, (int)bytes);
}

/* A place to come back to. Call it before the first scratch_take of a thread. */
static inline void *scratch_mark(void) {
  if (!scratch.chunk)
    obstack_specify_allocation(&scratch, SCRATCH_CHUNK, SCRATCH_ALIGNMENT, scratch_chunk, free);
  return scratch_take(1);
}

static inline void scratch_release(void *mark) { obstack_free(&scratch, mark); }
