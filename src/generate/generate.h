/* Instances that meet a statement's premises by construction, many of them near equality. */
#pragma once
#include "../engine/backend.h"
#include "genes.h"

typedef struct {
  statement_id id;
  double constants[MOST_CONSTANTS]; /* about; some premises depend on them */
  bool proved;                      /* with these constants */
  int dim;                          /* 0: the genes choose. At most generate_most_dim. */
} order;

order order_for(statement_id id, const choice *chosen);

/* MOST_LANES instances of one shape. */
batch *generate(const order *wanted, chooser *c);

/* The same from random genes that break no premise on purpose. */
batch *generate_random(const order *wanted, rng *r);

/* 0 where the caller has no say. */
int generate_most_dim(statement_id id);
