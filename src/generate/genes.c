#include "genes.h"
#include <assert.h>
#include <math.h>
#include <string.h>

enum { SPOILED_ONE_IN = 48 };

void chooser_start(chooser *c, const genome *parent, const mutation *change, gene_source source) {
  c->parent = parent;
  c->change = change;
  c->source = source;
  c->spoiled = false;
  c->section = c->picks.count = c->dials.count = 0;
  memset(c->picks_read, 0, sizeof c->picks_read);
  memset(c->dials_read, 0, sizeof c->dials_read);
}

void chooser_keep(const chooser *c, int row, genome *into) {
  memset(into->pick_at, -1, sizeof into->pick_at);
  for (int slot = 0; slot < GENES; slot++) into->dial_at[slot] = -1;
  into->picks.count = c->picks.count;
  into->dials.count = c->dials.count;
  for (int i = 0; i < c->picks.count; i++) {
    into->picks.read[i] = c->picks.read[i];
    into->pick_at[c->picks.read[i].slot] = c->pick_values[i];
  }
  for (int i = 0; i < c->dials.count; i++) {
    into->dials.read[i] = c->dials.read[i];
    into->dial_at[c->dials.read[i].slot] = c->dial_values[i][row];
  }
}

static int next_slot(const chooser *c, int *read) {
  assert(c->section < GENE_SECTIONS && read[c->section] < GENES_A_SECTION);
  return c->section * GENES_A_SECTION + read[c->section]++;
}

int pick(chooser *c, int low, int high) {
  const int slot = next_slot(c, c->picks_read), size = high - low + 1;
  int value = slot == c->change->pick_slot ? c->change->pick
              : c->parent                  ? c->parent->pick_at[slot]
                                           : -1;
  if (value < 0) value = c->source.pick(c->source.context, size);
  if (value >= size) value = size - 1;
  c->picks.read[c->picks.count] = (gene){slot, size};
  c->pick_values[c->picks.count++] = value;
  return low + value;
}

column dial(chooser *c, int bits) {
  const int slot = next_slot(c, c->dials_read);
  column *values = c->dial_values + c->dials.count;
  if (slot == c->change->dial_slots[0] || slot == c->change->dial_slots[1])
    *values = c->change->dials[slot != c->change->dial_slots[0]];
  else if (c->parent && c->parent->dial_at[slot] >= 0)
    *values = every(c->parent->dial_at[slot]);
  else
    c->source.dial(c->source.context, bits, values);
  c->dials.read[c->dials.count++] = (gene){slot, bits};
  *values = column_round(column_min(every(1), column_max(every(0), *values)), 1.0 / (1 << bits));
  return *values;
}

int pick_scale(chooser *c, int low, int high) {
  enum { STEPS = 1 << 14 };
  const double share = (double)pick(c, 0, STEPS - 1) / STEPS;
  return (int)(low * pow((high + 1.0) / low, share));
}

column positive_dial(chooser *c, int bits) {
  return column_max(every(1.0 / (1 << bits)), 1 - dial(c, bits));
}

column signed_dial(chooser *c, int bits) { return 1 - 2 * dial(c, bits); }

/* A factor from `nearest` to `usual`, or half the time up to a thousand times further out. The
   later genes keep their turns either way. */
static column spoil(chooser *c, double nearest, double usual) {
  if (!rarely(c, SPOILED_ONE_IN)) {
    c->picks_read[c->section]++, c->dials_read[c->section]++;
    return every(1);
  }
  c->spoiled = true;
  const int further = pick(c, -9, 10);
  const double scale = further > 0 ? ldexp(1, usual > 1 ? further : -further) : 1;
  return scale * (usual + (nearest - usual) * dial(c, SHORT / 2));
}

column maybe_too_small(chooser *c) { return spoil(c, 15.0 / 16, 1.0 / 16); }
column maybe_too_large(chooser *c) { return spoil(c, 17.0 / 16, 4); }

/* Entry i is k_i times the dial, modulo 1, for odd numbers k_i that a pick fixes. */
void add_noise(chooser *c, double size, column *to, int count) {
  rng pattern = rng_stream((uint64_t)pick(c, 0, 255), (uint64_t)c->section);
  const column seed = dial(c, SHORT);
  for (int i = 0; i < count; i++) {
    const column multiple = seed * (double)(random_word(&pattern) >> 24 | 1);
    to[i] += 2 * size * (multiple - column_round(multiple, 1));
  }
}

chance chance_from(rng *random) {
  static const int grains[] = {2, 4, 16, 256};
  const int grain = grains[random_between(random, 0, 3)];
  return (chance){random, grain, one_in(random, 2)};
}

static int random_pick(void *context, int size) {
  const chance *from = context;
  const int value = random_between(from->random, 0, size - 1);
  return from->small && one_in(from->random, 2) ? 0 : value;
}

static void random_dial(void *context, int bits, column *values) {
  const chance *from = context;
  uint32_t words[MOST_LANES / 4];
  uint8_t bytes[MOST_LANES];
  (void)bits;
  for (int i = 0; i < MOST_LANES / 4; i++) words[i] = random_word(from->random);
  memcpy(bytes, words, sizeof bytes);
  for (int k = 0; k < MOST_LANES; k++) (*values)[k] = bytes[k] * (from->grain + 1) >> 8;
  *values *= 1.0 / from->grain;
}

gene_source random_genes(chance *from) { return (gene_source){random_pick, random_dial, from}; }

static int simplest_pick(void *context, int size) { return (void)context, (void)size, 0; }

static void simplest_dial(void *context, int bits, column *values) {
  (void)context, (void)bits;
  *values = every(0);
}

gene_source simplest_genes(void) { return (gene_source){simplest_pick, simplest_dial, NULL}; }
