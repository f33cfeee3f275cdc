/* Allocation that, like GMP's own, aborts when memory runs out. */
#pragma once
#include <stdlib.h>

static inline void *zeroed(size_t count, size_t size) {
  void *memory = calloc(count ? count : 1, size);
  if (!memory) abort();
  return memory;
}

static inline void *resized(void *memory, size_t count, size_t size) {
  memory = reallocarray(memory, count ? count : 1, size);
  if (!memory) abort();
  return memory;
}
