/* Random numbers that depend only on a seed and a stream number. */
#pragma once
#include <Random123/philox.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
  philox4x32_key_t key;
  philox4x32_ctr_t counter, words;
  int left;
} rng;

static inline rng rng_stream(uint64_t seed, uint64_t stream) {
  return (rng){.key = {{(uint32_t)seed, (uint32_t)(seed >> 32)}},
               .counter = {{0, 0, (uint32_t)stream, (uint32_t)(stream >> 32)}}};
}

static inline uint32_t random_word(rng *r) {
  if (r->left == 0) {
    if (++r->counter.v[0] == 0) r->counter.v[1]++;
    r->words = philox4x32(r->counter, r->key);
    r->left = 4;
  }
  return r->words.v[--r->left];
}

/* Both ends included. */
static inline int random_between(rng *r, int low, int high) {
  return low + (int)((uint64_t)random_word(r) * (uint64_t)(high - low + 1) >> 32);
}

static inline bool one_in(rng *r, int n) { return random_between(r, 1, n) == 1; }
