#include "../audit/audit.h"
#include "../io/embedded.h"
#include "../io/errata.h"
#include "constants.h"
#include "html.h"
#include "markdown.h"
#include "pages.h"
#include <stdlib.h>

static const char HUNT_TRIALS[] = "65536";

static const char *const STEMS[STATEMENT_COUNT] = {
#define STATEMENT(NAME, name, ...) #name,
#include "../claims/table.def"
#undef STATEMENT
};

static void print_acsl(FILE *out, const site *s, statement_id id) {
  fputs("<section class=\"acsl\"><h2>In ACSL</h2>\n", out);
  if (s->record) {
    char *own = record_acsl(s->record, &statements[id].id, 1, ACSL_STATEMENT);
    char *whole = record_acsl(s->record, &statements[id].id, 1, ACSL_DEFINITIONS);
    html_pre(out, own);
    html_folded(out, "With every definition behind it", whole);
    free(own);
    free(whole);
  }
  fprintf(out, "<p class=\"note\">%s <code>specs/%s.acsl</code>.</p></section>\n",
          s->record ? "The statement is in" : "There is no current record to quote. See",
          STEMS[id]);
}

static void print_statement(FILE *out, const site *s, const wording *w, statement_id id) {
  fprintf(out, "<h1>%s ", w->title);
  html_status(out, s, id);
  fputs("</h1>\n", out);
  if (record_says(s->record, id, "refuted"))
    fputs("<p class=\"alert refuted\">With its printed constants this statement is false.</p>\n",
          out);
  fprintf(
      out,
      "<div class=\"sides\">\n<section class=\"wording\"><h2>In words</h2>\n%s"
      "<p class=\"note\">This is our paraphrase; the proof is about the ACSL. A "
      "<span class=\"constant\">coloured</span> number is a named constant, as printed. See the "
      "<a href=\"notation.html\">notation</a>.</p></section>\n",
      w->html);
  print_acsl(out, s, id);
  fputs("</div>\n", out);
}

static void print_neighbours(FILE *out, const site *s, const mathematics *m, statement_id id,
                             bool users) {
  fputs(users ? "<p class=\"users\"><b>Applied by:</b>" : "<p class=\"used\"><b>It applies:</b>",
        out);
  int count = 0;
  for (statement_id other = 0; other < STATEMENT_COUNT; other++)
    if (record_depends(s->record, statements[users ? other : id].id,
                       statements[users ? id : other].id))
      fprintf(out, "%s <a href=\"%s.html\">%s</a>", count++ ? ";" : "", statements[other].id,
              m->of[other].title);
  fputs(count ? ".</p>\n" : " no other statement.</p>\n", out);
}

static long long recorded(const site *s, statement_id id, const char *key) {
  const char *path[] = {"statements", statements[id].id, key, NULL};
  yajl_val count = yajl_tree_get(s->record, path, yajl_t_number);
  return count ? YAJL_GET_INTEGER(count) : 0;
}

static void print_proof(FILE *out, const site *s, const mathematics *m, statement_id id) {
  static const struct {
    const char *key, *title;
  } COLUMNS[] = {{"own", "Own"},   {"goals", "All"}, {"qed", "Qed"}, {"z3", "Z3"},
                 {"cvc4", "CVC4"}, {"cvc5", "cvc5"}, {"coq", "Coq"}};
  enum { COLUMN_COUNT = sizeof COLUMNS / sizeof *COLUMNS };
  fputs("<h2>Goals and provers</h2>\n<table class=\"goals\">\n<tr>", out);
  for (int i = 0; i < COLUMN_COUNT; i++) fprintf(out, "<th class=\"figure\">%s", COLUMNS[i].title);
  fputs("\n<tr>", out);
  for (int i = 0; i < COLUMN_COUNT; i++)
    fprintf(out, "<td class=\"figure\">%lld", recorded(s, id, COLUMNS[i].key));
  fputs("\n</table>\n<p class=\"note\">Its own goals are those of its ACSL file and its C file. "
        "All the goals, which the provers share out, add those of the files that these include. "
        "Qed is WP's simplifier.</p>\n",
        out);
  print_neighbours(out, s, m, id, false);
  print_neighbours(out, s, m, id, true);
}

/* A counterexample to a proved statement would be a fault of ours, and stops the report. */
static void print_search(FILE *out, site *s, statement_id id) {
  const program hunt = {.words =
                            WORDS("ermcheck", "hunt", statements[id].id, "--trials", HUNT_TRIALS),
                        .worst_status = !record_says(s->record, id, "proved")};
  char *found = program_output(s, hunt);
  fputs("<h2>What the search found</h2>\n<p>Run for this page, at the printed constants.</p>\n",
        out);
  html_transcript(out, hunt.words, found);
  free(found);
}

static void print_function(FILE *out, statement_id id) {
  fprintf(out,
          "<h2>The C function</h2>\n<p><code>src/claims/%s.c</code> evaluates the statement on one "
          "instance, for the witness and the search. Its contract says what each verdict "
          "means.</p>\n",
          STEMS[id]);
  html_pre(out, embedded_file(STEMS[id]));
}

void statement_page(site *s, const mathematics *m, statement_id id) {
  FILE *out = page_begin(s, statements[id].id, m->of[id].title);
  print_statement(out, s, m->of + id, id);
  print_constants(out, s, id);
  const char *errata = embedded_file("errata");
  if (erratum_next(&errata, statements[id].id, &(erratum){0})) fputs("<h2>Errata</h2>\n", out);
  print_errata(out, s, statements[id].id, false);
  if (s->record) print_proof(out, s, m, id);
  print_search(out, s, id);
  print_function(out, id);
  page_end(out);
}
