#include "what_if_output.h"
#include "../calculator/counterexample_output.h"
#include "../engine/statements.h"
#include "../io/embedded.h"
#include "steps.h"
#include <math.h>

enum { NUMBERS_A_LINE = 4 };

static const char *const FATES[] = {
    [GOES_THROUGH] = "proved", [PROOF_BREAKS] = "proof-breaks", [IS_FALSE] = "false"};

void print_steps(FILE *out, const what_if *w) {
  fputs("\nThe numbers of the proof, with u = constant / 2:", out);
  for (int i = 0; i < PLAN_NUMBERS && constant_name(w->id, i); i++)
    fprintf(out, "%s%15s %-8.6g", i % NUMBERS_A_LINE ? "" : "\n  ", constant_name(w->id, i),
            mpq_get_d(w->plan.at[i]));
  fputs("\n\nThe factor that each step gives away:\n", out);
  for (int step = 0; step < plan_steps(&w->plan); step++) {
    const proof_step *s = step_of(w->plan.theorem, step);
    fprintf(out, "  %-16s %-9.6g %s%s\n", s->name, w->factors[step].lo,
            step_breaks(w, step) ? "BREAKS: " : "", s->condition);
  }
}

void write_steps(yajl_gen out, const what_if *w) {
  json_text(out, "numbers");
  yajl_gen_map_open(out);
  for (int i = 0; i < PLAN_NUMBERS && constant_name(w->id, i); i++)
    json_exact_member(out, constant_name(w->id, i), w->plan.at[i]);
  yajl_gen_map_close(out);
  json_text(out, "steps");
  yajl_gen_array_open(out);
  for (int step = 0; step < plan_steps(&w->plan); step++) {
    yajl_gen_map_open(out);
    json_text_member(out, "name", step_of(w->plan.theorem, step)->name);
    json_text_member(out, "condition", step_of(w->plan.theorem, step)->condition);
    json_real_member(out, "factor", w->factors[step]);
    yajl_gen_map_close(out);
  }
  yajl_gen_array_close(out);
}

static void print_refutation(FILE *out, const what_if *w) {
  if (w->witness) {
    fprintf(out, "  Witness %s violates it", w->witness);
    if (w->slack.hi < 0) fprintf(out, ", by %.6g", -w->slack.hi); /* else too little for a double */
    fprintf(out, ":\n%s", embedded_file(w->witness));
    return;
  }
  rational_print(out, "  With L = c = 1, delta = 1/4, the l2 ball in dimension ", w->goal.dim, "");
  rational_print(out, " and epsilon = ", w->goal.slack, ", n0 is reached, and\n  ");
  counterexample_print(out, &w->failing);
}

static void print_nearest(FILE *out, const what_if *w, int index, mpq_srcptr set) {
  const char *name = constant_name(w->id, index);
  if (!w->has_nearest[index]) {
    fprintf(out, "  No %s is found that works with the others as set.\n", name);
    return;
  }
  const double nearest = mpq_get_d(w->nearest[index]);
  fprintf(out, "  The nearest %s that works is %.5g, which is %.5g away.\n", name, nearest,
          fabs(nearest - mpq_get_d(set)));
}

void print_what_if(FILE *out, const what_if *w, const changes *c) {
  static const char *const verdicts[] = {[GOES_THROUGH] = "the proof goes through.",
                                         [PROOF_BREAKS] =
                                             "THIS PROOF BREAKS. No witness is known, so the "
                                             "statement may still be true: try ermcheck hunt.",
                                         [IS_FALSE] = "THE STATEMENT IS FALSE."};
  fprintf(out, "%s with", statements[w->id].id);
  for (int i = 0; i < PLAN_NUMBERS; i++) {
    if (!c->set[w->id][i]) continue;
    fprintf(out, " %s", constant_name(w->id, i));
    rational_print(out, " = ", c->value[w->id][i], ":");
  }
  fprintf(out, " %s\n", verdicts[w->fate]);
  for (int i = 0; w->fate != GOES_THROUGH && i < PLAN_NUMBERS; i++)
    if (c->set[w->id][i]) print_nearest(out, w, i, c->value[w->id][i]);
  if (w->fate == IS_FALSE) print_refutation(out, w);
  if (theorem_number(w->id)) print_steps(out, w);
}

void write_what_if(yajl_gen out, const what_if *w, const changes *c) {
  json_text_member(out, "as_set", FATES[w->fate]);
  json_text(out, "set");
  yajl_gen_map_open(out);
  for (int i = 0; i < PLAN_NUMBERS; i++)
    if (c->set[w->id][i]) json_exact_member(out, constant_name(w->id, i), c->value[w->id][i]);
  yajl_gen_map_close(out);
}

static void write_witness(yajl_gen out, const what_if *w) {
  json_text(out, "witness");
  yajl_gen_map_open(out);
  if (w->witness) {
    json_text_member(out, "name", w->witness);
    json_real_member(out, "slack", w->slack);
    json_text_member(out, "file", embedded_file(w->witness));
  } else {
    counterexample_write(out, &w->failing);
    json_exact_member(out, "dim", w->goal.dim);
    json_exact_member(out, "epsilon", w->goal.slack);
  }
  yajl_gen_map_close(out);
}

/* A statement other than the theorems is one step, -1. */
static void write_break(yajl_gen out, const what_if *w, int step) {
  const char *id = statements[w->id].id;
  yajl_gen_map_open(out);
  json_text_member(out, "id", id);
  json_text_member(out, "step", step < 0 ? id : step_of(w->plan.theorem, step)->name);
  json_text_member(out, "kind", FATES[w->fate]);
  if (step >= 0) json_real_member(out, "factor", w->factors[step]);
  json_text(out, "nearest");
  yajl_gen_map_open(out);
  for (int i = 0; i < PLAN_NUMBERS; i++)
    if (w->has_nearest[i]) json_rational_member(out, constant_name(w->id, i), w->nearest[i]);
  yajl_gen_map_close(out);
  if (w->fate == IS_FALSE) write_witness(out, w);
  yajl_gen_map_close(out);
}

void write_broken(yajl_gen out, const what_if *w) {
  if (w->fate == GOES_THROUGH) return;
  bool named = false;
  for (int step = 0; theorem_number(w->id) && step < plan_steps(&w->plan); step++)
    if (step_breaks(w, step)) write_break(out, w, step), named = true;
  if (!named) write_break(out, w, -1);
}
