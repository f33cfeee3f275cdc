#include "as_problem.h"
#include "../io/rational.h"

/* An outcome is a set of hinges, or of plus signs. In dimension 4 the gradients are rational. */
static const struct {
  int dim, switches;
} SMALL[BUILTINS] = {
    [BUILTIN_COIN] = {1, 1}, [BUILTIN_FELDMAN] = {2, 4}, [BUILTIN_LINEAR] = {4, 4}};

static void write_probability(FILE *out, const builtin *f, int set) {
  mpq_t product, off;
  mpq_inits(product, off, NULL);
  mpq_set_ui(product, 1, 1);
  mpq_sub(off, product, f->chance);
  for (int i = 0; i < SMALL[f->kind].switches; i++)
    mpq_mul(product, product, set >> i & 1 ? f->chance : off);
  rational_print(out, "{\"probability\": \"", product, "\", \"max_affine\": [");
  mpq_clears(product, off, NULL);
}

static void write_hinges(FILE *out, int set) {
  static const char *const axes[] = {"1, 0", "0, 1", "-1, 0", "0, -1"};
  fputs("{\"slope\": [0, 0], \"offset\": 0}", out);
  for (int i = 0; i < SMALL[BUILTIN_FELDMAN].switches; i++)
    if (set >> i & 1)
      fprintf(out, ", {\"slope\": [%s], \"offset\": \"-%d/%d\"}", axes[i], HINGE_PARTS - 1,
              HINGE_PARTS);
}

static void write_signs(FILE *out, int dim, int set) {
  fputs("{\"slope\": [", out);
  for (int i = 0; i < dim; i++)
    fprintf(out, "%s%s%s", i ? ", " : "", set >> i & 1 ? "" : "-", dim == 1 ? "1" : "0.5");
  fputs("], \"offset\": 0}", out);
}

static void write_problem(FILE *out, const builtin *f) {
  rational_print(out,
                 "{\"format\": 1, \"norm\": \"l2\", \"lipschitz\": 1, \"bound\": 1, \"epsilon\": ",
                 f->goal.slack, ", \"losses\": [");
  for (int set = 0; set < 1 << SMALL[f->kind].switches; set++) {
    fputs(set ? ",\n" : "\n", out);
    write_probability(out, f, set);
    if (f->kind == BUILTIN_FELDMAN)
      write_hinges(out, set);
    else
      write_signs(out, SMALL[f->kind].dim, set);
    fputs("]}", out);
  }
  fputs("]}\n", out);
}

FILE *builtin_file(builtin_kind kind) {
  enum { ROOM = 1 << 14 };
  FILE *file = fmemopen(NULL, ROOM, "w+");
  if (!file) return NULL;
  exact_goal goal;
  builtin f;
  builtin_usual_goal(&goal);
  mpq_set_si(goal.dim, SMALL[kind].dim, 1);
  builtin_init(&f, kind, &goal);
  write_problem(file, &f);
  builtin_clear(&f);
  goal_clear(&goal);
  rewind(file);
  return file;
}
