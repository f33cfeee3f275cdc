/* The vectors and matrices of num.h, for any back end. A back end first defines `num`, and `datum`:
   a double as it was given, which needs no enclosure and makes sums of products cheap. */
#pragma once
#include "scratch.h"
#include "source.h"
#include <assert.h>

typedef enum { HOLDS_DATA, HOLDS_NUMS, HOLDS_GROWING_NUMS } storage;

typedef struct {
  void *start;
  int size;
  storage holds;
} vector;

typedef struct {
  vector entries;
  int rows, columns;
} matrix;

/* It stands just before the entries of a growing vector, which all its versions share. */
typedef struct __attribute__((aligned(SCRATCH_ALIGNMENT))) {
  int used, room;
} growth;

static inline const datum *data_of(vector u) { return (const datum *)u.start; }
static inline num *nums_of(vector u) { return (num *)u.start; }

static inline vector vector_unfilled(int size) {
  return (vector){scratch_take((size_t)size * sizeof(num)), size, HOLDS_NUMS};
}

static inline int vector_size(vector u) { return u.size; }

static inline num vector_at(vector u, int i) {
  assert(0 <= i && i < u.size);
  return u.holds == HOLDS_DATA ? num_of_datum(data_of(u)[i]) : nums_of(u)[i];
}

static inline vector vector_empty(int room) {
  growth *state = (growth *)scratch_take(sizeof(growth) + (size_t)room * sizeof(num));
  state->used = 0;
  state->room = room;
  return (vector){state + 1, 0, HOLDS_GROWING_NUMS};
}

static inline growth *growth_of(vector u) { return (growth *)u.start - 1; }

__attribute__((noinline, cold, unused)) static vector vector_with_room(vector u) {
  vector copy = vector_empty(2 * u.size + 1);
  for (; copy.size < u.size; copy.size++) nums_of(copy)[copy.size] = vector_at(u, copy.size);
  return copy;
}

/* An older version is copied, so that no vector ever changes. */
static inline vector vector_append(vector u, num a) {
  if (u.holds != HOLDS_GROWING_NUMS || growth_of(u)->used != u.size || growth_of(u)->room == u.size)
    u = vector_with_room(u);
  nums_of(u)[u.size++] = a;
  growth_of(u)->used = u.size;
  return u;
}

/* Returns the vector whose entry i is ENTRY(i), if each is exactly a datum. It then takes half the
   memory, and its sums of products a fraction of the time. */
#ifdef NUM_FINDS_DATA
#define RETURN_IF_DATA(size, ENTRY)                                                                \
  do {                                                                                             \
    datum *data = (datum *)scratch_take((size_t)(size) * sizeof(datum));                           \
    int i = 0;                                                                                     \
    while (i < (size) && num_is_datum(ENTRY(i), data + i)) i++;                                    \
    if (i == (size)) return (vector){data, (size), HOLDS_DATA};                                    \
  } while (0)
#else
#define RETURN_IF_DATA(size, ENTRY) (void)0
#endif

#define DATA_DIFFERENCE(i) num_sub(num_of_datum(data_of(u)[i]), num_of_datum(data_of(v)[i]))

static inline vector vector_minus(vector u, vector v) {
  assert(u.size == v.size);
  if (u.holds == HOLDS_DATA && v.holds == HOLDS_DATA) RETURN_IF_DATA(u.size, DATA_DIFFERENCE);
  const vector difference = vector_unfilled(u.size);
  for (int i = 0; i < u.size; i++)
    nums_of(difference)[i] = num_sub(vector_at(u, i), vector_at(v, i));
  return difference;
}

static inline int matrix_rows(matrix a) { return a.rows; }

static inline vector matrix_row(matrix a, int z) {
  assert(0 <= z && z < a.rows);
  const size_t entry = a.entries.holds == HOLDS_DATA ? sizeof(datum) : sizeof(num);
  char *start = (char *)a.entries.start + (size_t)z * (size_t)a.columns * entry;
  return (vector){start, a.columns, a.entries.holds};
}

__attribute__((noinline, unused)) static num exact_load(const source *from, int at) {
  const num rational = num_of_rational(from->rationals + at);
  if (!from->surds || mpq_sgn(from->surds + at) == 0) return rational;
  const num factor = num_of_rational(from->surds + at), radicand = num_of_rational(from->radicand);
  const num_scope saved = num_begin();
  const num sum = num_add(rational, num_mul(factor, num_sqrt(radicand)));
  num_end(saved);
  return sum;
}

static inline num num_load(const source *from, int at) {
  return from->rationals ? exact_load(from, at) : num_of_datum(datum_load(from, at));
}

static inline vector vector_load(const source *from, int at, int size) {
  if (from->rationals) {
    const vector u = vector_unfilled(size);
    for (int i = 0; i < size; i++) nums_of(u)[i] = num_load(from, at + i);
    return u;
  }
  if (from->every_lane) return (vector){(datum *)from->doubles + at, size, HOLDS_DATA};
  datum *data = (datum *)scratch_take((size_t)size * sizeof(datum));
  for (int i = 0; i < size; i++) data[i] = datum_load(from, at + i);
  return (vector){data, size, HOLDS_DATA};
}

static inline matrix matrix_load(const source *from, int at, int rows, int columns) {
  return (matrix){vector_load(from, at, rows * columns), rows, columns};
}
