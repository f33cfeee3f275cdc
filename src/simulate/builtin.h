/* The built-in problems, on the Euclidean unit ball: docs/simulate.md. */
#pragma once
#include "../engine/exact.h"

typedef enum { BUILTIN_COIN, BUILTIN_FELDMAN, BUILTIN_LINEAR, BUILTINS } builtin_kind;

/* A hinge of Feldman's construction starts 1 / HINGE_PARTS below the sphere. */
enum { HINGE_PARTS = 10 };

typedef struct {
  builtin_kind kind;
  exact_goal goal;
  mpq_t chance; /* that a sign is +1, or that a hinge is on */
} builtin;

/* BUILTINS if there is none. */
builtin_kind builtin_named(const char *name);
const char *builtin_name(builtin_kind kind);

/* Initialises it, with the paper's slack and excess for epsilon = 0.002. */
void builtin_usual_goal(exact_goal *goal);

/* Takes the dimension, slack, excess and delta of the goal, where 0 <= slack < excess. The member
   is about the hardest for them. Returns null, or why no member can fail; clear it either way. */
const char *builtin_init(builtin *f, builtin_kind kind, const exact_goal *goal);
void builtin_clear(builtin *f);

/* The mean of a sign. */
void builtin_bias(const builtin *f, mpq_ptr bias);
void builtin_set_bias(builtin *f, mpq_srcptr bias);

/* Of Feldman's construction: the height of a hinge, and how many there are. */
void hinge_height(const builtin *f, mpq_ptr height);
typedef struct {
  long factor, doublings;
} hinge_count;
hinge_count builtin_hinges(const builtin *f);

/* One sentence. */
void builtin_print(FILE *out, const builtin *f);
