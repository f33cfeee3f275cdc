/* Random instances that meet a statement's premises by construction, many of them near equality. */
#pragma once
#include "../engine/batch.h"
#include "../propose/estimate.h"
#include "../propose/random.h"

/* `count` instances of one random shape. With dim = 0 the dimension is random too. Null above
   generate_most_dim, which is 0 where the caller has no say. */
batch *generate(statement_id id, rng *r, int dim, int count);

int generate_most_dim(statement_id id);
bool is_euclidean(statement_id id);
bool is_theorem(statement_id id);

/* The parts of `generate`. */
geometry random_geometry(rng *r, int dim);
geometry geometry_for(statement_id id, rng *r, int dim);
batch *generate_erm(statement_id id, rng *r, int dim, int count);
batch *generate_enumerable(statement_id id, rng *r, int dim, int count);
batch *generate_theorem(statement_id id, rng *r, int dim, int count);
batch *generate_coin(rng *r, geometry in, int count);
batch *generate_lookup(rng *r, int count);
batch *generate_sizes(statement_id id, rng *r, int count);
batch *generate_spike(rng *r, geometry in, int count);
batch *generate_variable(statement_id id, rng *r, int count);

/* A point of the unit sphere and a normal there of dual norm 1, exact in doubles. */
void random_boundary(rng *r, geometry in, double *point, double *normal);
