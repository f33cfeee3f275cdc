#include "../engine/statements.h"
#include "../io/norm_name.h"
#include "../io/rational.h"
#include "check_output.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_SHOWN_COORDINATES = 30, LONGEST_FRACTION = 24 };

const char *verdict_name(verdict v) {
  static const char *const NAMES[] = {[UNDECIDED] = "undecided",
                                      [HOLDS] = "holds",
                                      [PREMISE_FALSE] = "premise-false",
                                      [VIOLATED] = "violated"};
  return NAMES[v];
}

void own_epsilon(const check *c, mpq_ptr epsilon) {
  mpq_mul(epsilon, c->instance->rationals + AT_EPSILON, c->unit);
}

long sample_size(const batch *b) {
  long size = 0;
  for (int z = 0; z < b->shape.outcomes; z++) size += b->counts[z];
  return size;
}

static void print_enclosure(enclosure e) {
  const decimal_bounds text = enclosure_text(e);
  if (strcmp(text.lo, text.hi) == 0)
    printf("%s", text.lo);
  else
    printf("[%s, %s]", text.lo, text.hi);
}

/* Exactly if that is short, and else marked as rounded. */
static void print_number(const char *before, mpq_srcptr q) {
  char *text = rational_text(q);
  if (strlen(text) <= LONGEST_FRACTION)
    printf("%s%s", before, text);
  else
    printf("%s~%.10g", before, mpq_get_d(q));
  free(text);
}

static void print_vector(const char *name, mpq_srcptr u, int dim) {
  printf("%s(", name);
  for (int i = 0; i < dim && i < MOST_SHOWN_COORDINATES; i++) print_number(i ? ", " : "", u + i);
  printf("%s)", dim > MOST_SHOWN_COORDINATES ? ", ..." : "");
}

static void print_subject(const check *c, const problem_source *source) {
  const csv_summary *columns = &source->columns;
  char *norm = norm_name(c->sizes.goal.norm, c->sizes.goal.exponent);
  if (c->data) {
    printf("%d rows, target %s, %d weight%s in the %s ball", c->data->rows, columns->target, c->dim,
           c->dim == 1 ? "" : "s", norm);
    rational_print(stdout, " of radius ", c->data->radius, ".\n");
  } else {
    printf("%d losses on the unit ball of %s in dimension %d.\n", c->instance->shape.outcomes, norm,
           c->dim);
  }
  free(norm);
  for (int i = 0; i < columns->left_out; i++)
    printf("%s%s%s", i ? ", " : "Columns with no number are left out: ",
           columns->names[columns->coordinates + i], i + 1 == columns->left_out ? ".\n" : "");
  if (columns->dropped) printf("Rows left out for a missing value: %ld.\n", columns->dropped);
}

static void print_optimum(const check *c, const problem_source *source) {
  print_number("\nL          ", c->lipschitz);
  print_number("\nc          ", c->bound);
  printf("\nminimum    ");
  print_enclosure(c->minimum);
  printf("%s\n", c->narrow ? "" : "  (certified, but wider than 1e-9 of its size)");
  if (!c->data && c->exact && !c->doubt[0] && !c->instance->surds) {
    print_vector("minimiser  ", c->instance->rationals + c->instance->at.minimizer, c->dim);
    puts(", confirmed exactly");
    return;
  }
  printf("minimiser  %s\n", c->exact ? "confirmed exactly, and rounded here" : "approximate");
  for (int i = 0; i < c->dim && i < MOST_SHOWN_COORDINATES; i++)
    printf("  %17.10g  %s\n", c->minimizer[i], c->data ? source->columns.names[i] : "");
  if (c->dim > MOST_SHOWN_COORDINATES) puts("  ... --json has them all");
  if (c->data && c->on_boundary)
    puts("It is on the edge of the ball: a larger --radius may fit better.");
}

static void print_sizes(const check *c) {
  const bound *b = &c->sizes;
  if (!c->has_sizes) {
    puts("\nNo sample sizes: L, c, epsilon or delta is outside the range of `ermcheck bound`.");
    return;
  }
  print_number("\nSamples until, except with probability ", b->goal.delta);
  print_number(", each point within ", b->goal.slack);
  print_number(" of x* on the sample\nhas an excess risk of at most ", b->goal.excess);
  const int width = (int)mpz_sizeinbase(mpq_numref(b->paper), 10);
  gmp_printf(":\npaper      %*Qd  Theorem %d\n", width, b->paper, b->theorem);
  gmp_printf("certified  %*Qd  %s\n", width, b->certified.samples,
             route_statement(b->certified.by));
  gmp_printf("lower      %*Qd  for the hardest problem with this L and c\n", width, b->lower);
}

static void print_instance(const check *c) {
  const batch *b = c->instance;
  mpq_t epsilon;
  mpq_init(epsilon);
  own_epsilon(c, epsilon);
  printf("\nAt n = %d", b->shape.samples);
  print_number(", eps = ", epsilon);
  print_number(", delta = ", b->rationals + AT_DELTA);
  mpq_clear(epsilon);
  if (c->gives & GIVES_SAMPLE)
    printf(", the file's sample");
  else
    printf(", a sample of %ld from seed %llu", sample_size(b), (unsigned long long)c->asked->seed);
  if (!c->data) {
    print_vector(", and x = ", b->rationals + b->at.point, c->dim);
    puts(":");
    return;
  }
  printf(",\nand the worst near-minimiser found, whose excess risk is %.6g",
         c->figures.excess.hi * mpq_get_d(c->unit));
  print_number(".\nLosses are divided by the unit ", c->unit);
  puts(" to meet L, c <= 1; eps and slacks are in the data's units.");
}

static void print_findings(const check *c) {
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const finding *f = c->findings + id;
    if (!f->shown) continue;
    printf("%-24s%-15s%s", statements[id].id, verdict_name(f->result.verdict),
           f->note[0] ? f->note : "slack ");
    if (!f->note[0]) print_enclosure(f->result.slack);
    for (int i = 0; i < MOST_CONSTANTS; i++)
      if (c->asked->constants.set[id][i])
        printf("; with %s", row_constant_name(id, i)),
            print_number(" = ", c->asked->constants.value[id][i]);
    putchar('\n');
  }
}

void check_print_text(const check *c, const problem_source *source) {
  if (c->family == FAMILY_ERM) {
    print_subject(c, source);
    print_optimum(c, source);
    if (c->doubt[0]) printf("In the file, %s.\n", c->doubt);
    print_sizes(c);
    if (!c->obstacle) print_instance(c);
    putchar('\n');
  }
  if (c->obstacle && !c->asked->any_named)
    printf("Every statement is undecided: %s.\n", c->obstacle);
  else
    print_findings(c);
}
