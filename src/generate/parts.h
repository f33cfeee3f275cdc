/* What the generators share. */
#pragma once
#include "../engine/statements.h"
#include "../propose/estimate.h"
#include "generate.h"

enum { MOST_OUTCOMES = 6, NORMS = 8 };

enum { ABOUT_SPACE, ABOUT_PLAN, ABOUT_POINT, ABOUT_LIMITS, ABOUT_ACCURACY, ABOUT_OUTCOME_0 };

/* An estimate grows by this factor, so that intervals confirm it. */
static const double ROOM = 1 + 0x1p-32;

static inline bool reads(const order *wanted, int parts) {
  return (statements[wanted->id].reads & parts) != 0;
}

/* The index counts l2, l1, linf, and then some lp. */
geometry numbered_geometry(int index, int dim);
int pick_norm(const order *wanted, chooser *c);

/* A point of the unit sphere and a normal there of dual norm 1, exact in doubles. */
void fill_boundary(chooser *c, geometry in, column *point, column *normal);

/* The sections of the outcomes that are present: the first `fewest`, and any of the others up to
   `most`. Returns their number. */
int pick_outcomes(chooser *c, int fewest, int most, int *sections);

/* Positive multiples of total / 64 that add up to `total`, each from its outcome's section. */
void fill_shares(chooser *c, const int *sections, int count, double total, column *shares);

/* From 2^-most_halvings / 2 to 1. */
column small_fraction(chooser *c, int most_halvings);

/* A net and a packing of the unit ball, at a radius that falls by 5% with each step. It is built
   once, and kept. */
enum { COVER_STEPS = 114 };
const batch *stock_cover(int norm, int dim, int step);

batch *generate_erm(const order *wanted, chooser *c);
batch *generate_cover(const order *wanted, chooser *c);
batch *generate_lookup(chooser *c);
batch *generate_sizes(const order *wanted, chooser *c);
batch *generate_variable(const order *wanted, chooser *c);
