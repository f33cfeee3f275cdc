#include "bound_output.h"
#include "../calculator/counterexample_output.h"
#include "host.h"

static const char *const PAPER_KINDS[] = {
    [PAPER_EXACT] = "exact", [PAPER_UPPER_BOUND] = "upper-bound", [PAPER_SILENT] = "none"};

static const char *norm_of(const bound_request *r) {
  return r->texts[NORM] ? r->texts[NORM] : "l2";
}
static bool has_parameters(const certificate *c) { return mpq_sgn(c->gamma) != 0; }

static void print_goal(const bound_request *r, const bound *b) {
  rational_print(stdout, "For convex losses with L = ", request_number(r, LIPSCHITZ, 0), "");
  rational_print(stdout, " and c = ", b->goal.bound, " on the ");
  printf("%s ball", norm_of(r));
  rational_print(stdout, " of radius ", request_number(r, RADIUS, 0), "");
  rational_print(stdout, " in dimension ", b->goal.dim, ",\n");
  rational_print(stdout, "except with probability ", b->goal.delta, ", ");
  rational_print(stdout, "each point within ", b->goal.slack, " of x* on the sample\n");
  rational_print(stdout, "has an excess risk of at most ", b->goal.excess,
                 b->inverse ? "" : ". Samples needed:\n\n");
  if (b->inverse) rational_print(stdout, ", from ", b->certified.samples, " samples on.\n\n");
}

static void print_certificate(const certificate *c) {
  printf("%s (%s)", route_statement(c->by), route_lemma(c->by));
  if (has_parameters(c))
    rational_print(stdout, ", gamma = ", c->gamma, ""),
        rational_print(stdout, ", risk = ", c->risk, "");
  putchar('\n');
}

static void print_counts(const bound *b) {
  const int longest = (int)mpz_sizeinbase(mpq_numref(b->paper), 10);
  const int least = (int)mpz_sizeinbase(mpq_numref(b->certified.samples), 10);
  const int width = longest > least ? longest : least;
  if (b->status == PAPER_SILENT)
    printf("paper      %*s  its theorems allow a slack of a fortieth of the excess at most\n",
           width, "-");
  else
    gmp_printf("paper      %*Qd  Theorem %d%s\n", width, b->paper, b->theorem,
               b->status == PAPER_EXACT ? "" : ", with an upper bound for the inverse of Rad");
  gmp_printf("certified  %*Qd  ", width, b->certified.samples);
  print_certificate(&b->certified);
  gmp_printf("lower      %*Qd  ", width, b->lower);
  if (mpq_sgn(b->failing.tosses.n))
    counterexample_print(stdout, &b->failing);
  else
    puts("no failing problem is known");
}

void bound_print_text(const bound_request *r, const bound *b) {
  print_goal(r, b);
  if (b->inverse) {
    rational_print(stdout, "excess  ", b->goal.excess, "  ");
    print_certificate(&b->certified);
  } else {
    print_counts(b);
  }
  if (goal_is_trivial(&b->goal))
    puts("\nThis is trivial: no point of the ball has an excess risk above 2 min(c, L radius).");
  if (!r->texts[BOUND] && mpq_cmp(b->goal.bound, b->goal.lipschitz) < 0)
    puts("\nThis takes each loss to be at most 1 in size. If it is not, give --bound.");
}

static void write_goal(yajl_gen out, const bound_request *r, int row, const exact_goal *g) {
  json_text(out, "goal");
  yajl_gen_map_open(out);
  json_exact_member(out, "dim", g->dim);
  json_text_member(out, "norm", norm_of(r));
  for (int option = DELTA; option < NUMERIC; option++)
    json_exact_member(out, numeric_option_name(option), request_number(r, option, row));
  json_exact_member(out, "slack", g->slack);
  json_exact_member(out, "excess", g->excess);
  yajl_gen_map_close(out);
}

static void write_certificate(yajl_gen out, const certificate *c) {
  json_text(out, "certificate");
  yajl_gen_map_open(out);
  json_text_member(out, "statement", route_statement(c->by));
  json_text_member(out, "lemma", route_lemma(c->by));
  if (has_parameters(c)) json_exact_member(out, "gamma", c->gamma);
  if (has_parameters(c)) json_exact_member(out, "risk", c->risk);
  yajl_gen_map_close(out);
}

static void write_counts(yajl_gen out, const bound *b) {
  if (b->status == PAPER_SILENT)
    json_text(out, "paper"), yajl_gen_null(out);
  else
    json_exact_member(out, "paper", b->paper);
  json_text_member(out, "paper_kind", PAPER_KINDS[b->status]);
  json_exact_member(out, "certified", b->certified.samples);
  json_exact_member(out, "lower", b->lower);
  if (mpq_sgn(b->failing.tosses.n) == 0) return;
  json_text(out, "counterexample");
  yajl_gen_map_open(out);
  counterexample_write(out, &b->failing);
  yajl_gen_map_close(out);
}

static void write_row(yajl_gen out, const bound_request *r, int row, const bound *b) {
  json_count_member(out, "theorem", b->theorem);
  write_goal(out, r, row, &b->goal);
  json_flag_member(out, "trivial", goal_is_trivial(&b->goal));
  if (b->inverse) {
    json_exact_member(out, "samples", b->certified.samples);
    json_rational_member(out, "excess", b->goal.excess);
  } else {
    write_counts(out, b);
  }
  write_certificate(out, &b->certified);
}

void bound_write_json(const bound_request *r, const bound *rows, bool verified) {
  yajl_gen out = json_writer(answer_stream());
  yajl_gen_map_open(out);
  json_text_member(out, "status", verified ? "proved" : "unverified");
  if (r->swept < 0) {
    write_row(out, r, 0, rows);
  } else {
    json_text(out, "rows");
    yajl_gen_array_open(out);
    for (int row = 0; row < request_rows(r); row++) {
      yajl_gen_map_open(out);
      write_row(out, r, row, rows + row);
      yajl_gen_map_close(out);
    }
    yajl_gen_array_close(out);
  }
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}

table_text bound_table(const bound_request *r, const bound *rows) {
  const int first = r->swept < 0 ? DIM : r->swept;
  const char *const counts[] = {numeric_option_name(first), "paper", "certified", "lower", "kind"};
  const char *const excesses[] = {numeric_option_name(first), "excess"};
  table_text t = rows->inverse ? table_with(excesses, 2, 2) : table_with(counts, 5, 4);
  for (int row = 0; row < request_rows(r); row++) {
    const bound *b = rows + row;
    table_add_number(&t, request_number(r, first, row));
    if (b->inverse) {
      table_add_number(&t, b->goal.excess);
      continue;
    }
    table_add_number(&t, b->status == PAPER_SILENT ? NULL : b->paper);
    table_add_number(&t, b->certified.samples);
    table_add_number(&t, b->lower);
    table_add_word(&t, PAPER_KINDS[b->status]);
  }
  return t;
}
