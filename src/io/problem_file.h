/* Problem files, as docs/problem-files.md describes them. */
#pragma once
#include "../engine/overrides.h"
#include "json_in.h"

/* The optional keys. */
enum {
  GIVES_LIPSCHITZ = 1 << 0,
  GIVES_BOUND = 1 << 1,
  GIVES_EPSILON = 1 << 2,
  GIVES_DELTA = 1 << 3,
  GIVES_LOW = 1 << 4,
  GIVES_HIGH = 1 << 5,
  GIVES_LEVEL = 1 << 6,
  GIVES_SAMPLES = 1 << 7,
  GIVES_SAMPLE = 1 << 8,
  GIVES_MINIMIZER = 1 << 9,
  GIVES_SUBGRADIENTS = 1 << 10,
  GIVES_POINT = 1 << 11,
  GIVES_PROBE = 1 << 12,
  GIVES_MULTIPLIERS = 1 << 13
};

typedef struct {
  batch *instance; /* one row of rationals, with 0 for what is not given */
  int gives;
  overrides constants;
} problem_file;

/* False, with the cause and the place in `error`, and nothing to clear. Only the form is checked. */
bool problem_file_read(problem_file *file, const char *text, json_error *error);
void problem_file_clear(problem_file *file);

/* The instance alone, with the plain certificates of a file that gives everything; or null. */
batch *problem_read(const char *text, json_error *error);
