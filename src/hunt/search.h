/* A search among the genes of a statement's generator, for rows of less and less slack. */
#pragma once
#include "../generate/generate.h"

/* A statement, with its constants. */
typedef struct {
  order order;
  choice chosen;
} quarry;

quarry quarry_of(statement_id id, const choice *chosen);

typedef struct {
  uint64_t trials, nonvacuous, undecided;
  uint64_t discarded; /* spoiled on purpose, and not decided at once: these are no trials */
  enclosure least;    /* of the slacks where the statement holds */
} tally;

#define NO_TRIALS ((tally){.least = {__builtin_inf(), __builtin_inf()}})
void tally_add(tally *sum, const tally *more);

/* Compared from the first: d, losses, their pieces, n, the kind of norm. */
enum { BULK_PARTS = 5 };
typedef struct {
  int at[BULK_PARTS];
} bulk;
int bulk_order(const bulk *a, const bulk *b);

typedef struct {
  genome genes;
  bulk size;
  double score; /* the slack, free of scale; infinite if there are no genes yet */
} candidate;

typedef struct {
  const quarry *quarry;
  rng random;
  uint64_t trials_left;
  bool (*called_off)(void *context); /* asked now and then, unless it is null */
  void *context;
  bool hasty;          /* only the first pass of the fast back end decides */
  const bulk *ceiling; /* unless it is null: nothing larger is tried, */
  bool below_ceiling;  /* or nothing as large */

  tally seen;
  bool found; /* the leader violates the statement */
  candidate leader;
  unsigned batches;
  chooser choices;
} search;

/* Starts afresh, but for the random numbers and `called_off`. */
void search_again(search *s, const quarry *q, uint64_t trials);
bool search_goes_on(const search *s);

/* Evaluates one batch. Its first violating row, or else a row as good as the leader, becomes the
   leader. Returns that row, or -1. */
int search_try(search *s, const genome *parent, const mutation *change, gene_source source);

/* The instance of some genes, in every row. */
batch *grow(const order *wanted, const genome *genes);
