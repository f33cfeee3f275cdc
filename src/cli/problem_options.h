/* The PROBLEM of `check` and `simulate`: a problem file, or a CSV file and its options. */
#pragma once
#include "../io/csv_file.h"
#include "../io/problem_file.h"
#include "../solve/population.h"
#include "options.h"

/* A command numbers its own options from PROBLEM_OPTIONS on, in one array of texts. */
enum {
  PROBLEM_TARGET,
  PROBLEM_FEATURES,
  PROBLEM_LOSS,
  PROBLEM_NORM,
  PROBLEM_RADIUS,
  PROBLEM_NO_INTERCEPT,
  PROBLEM_DROP_MISSING,
  PROBLEM_DECIMAL_COMMA,
  PROBLEM_OPTIONS
};

#define PROBLEM_OPTION_NAMES                                                                       \
  "target", "features", "loss", "norm", "radius", "no-intercept", "drop-missing", "decimal-comma"
enum { PROBLEM_FLAGS = (1 << PROBLEM_OPTIONS) - (1 << PROBLEM_NO_INTERCEPT) };

/* Their lines of a command's help. */
extern const char PROBLEM_HELP[];

typedef struct {
  const char *name;
  problem_file file; /* its instance is null for a CSV file */
  dataset *data;     /* null for a problem file */
  csv_summary columns;
} problem_source;

/* These two complain of what they refuse. Close the source, whatever happens. */
bool problem_open(problem_source *source, const char *name, const char *const *texts);
/* In plain doubles, for solve/solver.h; or null. Free it with population_free. */
population *problem_population(const problem_source *source);

void problem_close(problem_source *source);
