#include "counterexample_output.h"

static const char *statement_of(const counterexample *c) {
  return mpq_sgn(c->distance) ? "lower-bound-feldman" : "lower-bound-coin";
}

void counterexample_print(FILE *out, const counterexample *c) {
  fputs(statement_of(c), out);
  rational_print(out, " fails at n = ", c->tosses.n, "");
  if (mpq_sgn(c->distance)) rational_print(out, ", distance = ", c->distance, "");
  rational_print(out, ", count = ", c->tosses.k, "");
  rational_print(out, ", p = ", c->tosses.p, "\n");
}

void counterexample_write(yajl_gen out, const counterexample *c) {
  json_text_member(out, "statement", statement_of(c));
  json_exact_member(out, "samples", c->tosses.n);
  if (mpq_sgn(c->distance)) json_exact_member(out, "distance", c->distance);
  json_exact_member(out, "count", c->tosses.k);
  json_exact_member(out, "p", c->tosses.p);
}
