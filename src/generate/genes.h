/* The choices behind an instance. A generator turns any choices into an instance that meets the
   premises, so a search can change them freely.

   A pick is a whole number that all rows of a batch share, and a dial is a number from 0 to 1 in
   each row. Zero is the simplest of both. A gene is known by its section and its turn there, so a
   change in one section leaves the others as they were. */
#pragma once
#include "../engine/column.h"
#include "../propose/random.h"

enum { GENE_SECTIONS = 11, GENES_A_SECTION = 20, GENES = GENE_SECTIONS * GENES_A_SECTION };

/* The bits of a dial. Sums of products of a few short ones are exact in doubles, which is how a
   generator meets a premise such as G = 0. So is the square of a long one, for a norm. */
enum { SHORT = 8, LONG = 24 };

/* `size` is the number of a pick's values, or the bits of a dial. */
typedef struct {
  int slot, size;
} gene;

typedef struct {
  int count;
  gene read[GENES];
} gene_list;

/* The genes of one row. A negative value is one that was not read. */
typedef struct {
  gene_list picks, dials;
  int pick_at[GENES];
  double dial_at[GENES];
} genome;

/* Where the genes come from that a parent lacks. */
typedef struct {
  int (*pick)(void *context, int size);
  void (*dial)(void *context, int bits, column *values);
  void *context;
} gene_source;

/* How the rows of a batch differ from their parent. A slot of -1 changes nothing. */
typedef struct {
  int pick_slot, pick, dial_slots[2];
  column dials[2];
} mutation;

#define NO_MUTATION ((mutation){.pick_slot = -1, .dial_slots = {-1, -1}})

typedef struct {
  const genome *parent; /* or null */
  const mutation *change;
  gene_source source;
  bool spoiled; /* a premise was broken on purpose */
  int section, picks_read[GENE_SECTIONS], dials_read[GENE_SECTIONS];
  gene_list picks, dials;
  int pick_values[GENES];
  column dial_values[GENES];
} chooser;

void chooser_start(chooser *c, const genome *parent, const mutation *change, gene_source source);
void chooser_keep(const chooser *c, int row, genome *into);

/* Random genes, often simple ones: dials are multiples of 1 / grain. */
typedef struct {
  rng *random;
  int grain;
  bool small;
} chance;
chance chance_from(rng *random);
gene_source random_genes(chance *from);
gene_source simplest_genes(void);

/* What a generator calls: one in an expression, or the compiler would choose their turns. */
static inline void enter(chooser *c, int section) { c->section = section; }
int pick(chooser *c, int low, int high);
column dial(chooser *c, int bits);

static inline bool rarely(chooser *c, int one_in) { return pick(c, 1, one_in) == one_in; }
static inline bool sometimes(chooser *c) { return rarely(c, 2); }

/* About evenly spread over the orders of magnitude. */
int pick_scale(chooser *c, int low, int high);

/* From 1 down to 2^-bits, and from 1 down to -1. */
column positive_dial(chooser *c, int bits);
column signed_dial(chooser *c, int bits);

/* A factor of 1; or, now and then, one that breaks a premise. That tests the premise's check, and
   finds out a statement that needs the premise and does not ask for it. */
column maybe_too_small(chooser *c);
column maybe_too_large(chooser *c);

/* Adds up to `size` to each entry. One dial sets all of it, whatever the length. */
void add_noise(chooser *c, double size, column *to, int count);
