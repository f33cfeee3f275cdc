/* Text that is printed into memory. */
#pragma once
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  FILE *out;
  char *text;
  size_t size;
} draft;

/* The draft must stay where it is until it ends. */
static inline FILE *draft_begin(draft *d) {
  d->out = open_memstream(&d->text, &d->size);
  if (!d->out) abort();
  return d->out;
}

/* Free it. */
static inline char *draft_end(draft *d) {
  if (fclose(d->out) != 0) abort();
  return d->text;
}
