#include "alias.h"
#include "../engine/memory.h"
#include <string.h>

alias_table alias_table_of(const int64_t *reached, int size) {
  int bits = 1;
  while (1 << bits < size) bits++;
  const int slots = 1 << bits;
  const int64_t room = ALIAS_TOTAL >> bits;
  const alias_table t = {32 - bits, resized(NULL, (size_t)slots, sizeof *t.slots)};
  int64_t *left = zeroed((size_t)slots, sizeof *left);
  for (int i = 0; i < size; i++) left[i] = reached[i] - (i ? reached[i - 1] : 0);
  for (int i = 0; i < slots; i++) t.slots[i] = (alias_slot){0, i};
  /* A light slot is filled up from a heavy one, which may turn light behind the scan. */
  for (int scan = 0, heavy = 0; scan < slots; scan++)
    for (int light = scan; light <= scan && left[light] < room; light = heavy) {
      while (left[heavy] <= room) heavy++;
      t.slots[light] = (alias_slot){(uint32_t)(light * room + left[light]), heavy};
      left[heavy] -= room - left[light];
      left[light] = room;
    }
  free(left);
  return t;
}

/* Several times as fast as the stream that gives its key. Random123 knows of no statistical flaw
   from seven rounds on. */
static void fill_words(rng *r, uint32_t *words, int wanted) {
  philox4x64_key_t key = {{0, 0}};
  for (int i = 0; i < 4; i++) key.v[i / 2] = key.v[i / 2] << 32 | random_word(r);
  for (int i = 0; i < wanted; i += 8) {
    const philox4x64_ctr_t block = philox4x64_R(7, (philox4x64_ctr_t){{(uint64_t)i}}, key);
    memcpy(words + i, block.v, sizeof block.v);
  }
}

void alias_draw(const alias_table *t, rng *r, int32_t *draws, int wanted) {
  const alias_table table = *t;
  uint32_t words[DRAWS_AT_ONCE];
  fill_words(r, words, wanted);
#pragma GCC unroll 4
  for (int i = 0; i < wanted; i++) {
    const int32_t own = (int32_t)(words[i] >> table.shift);
    const alias_slot slot = table.slots[own];
    draws[i] = words[i] < slot.cut ? own : slot.other;
  }
}
