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
static inline double random_sign(rng *r) { return one_in(r, 2) ? 1 : -1; }

/* Multiples of 2^-8. Sums of products of a few of them are exact in doubles, which is how a
   generator meets a premise such as G = 0. */
static inline double random_fraction(rng *r) { return random_between(r, 1, 256) / 256.0; }
static inline double random_signed(rng *r) { return random_between(r, -256, 256) / 256.0; }

/* Positive multiples of total / 64 that add up to `total`, for count <= 64. */
static inline void random_shares(rng *r, double *shares, int count, double total) {
  int left = 64;
  for (int z = 0; z < count; z++) {
    const int others = count - 1 - z, share = others ? random_between(r, 1, left - others) : left;
    shares[z] = total * share / 64;
    left -= share;
  }
}
