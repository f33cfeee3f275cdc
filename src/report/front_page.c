#include "../audit/constant_text.h"
#include "graph.h"
#include "html.h"
#include "markdown.h"
#include "pages.h"
#include <stdlib.h>
#include <string.h>

static void print_link(FILE *out, const mathematics *m, statement_id id) {
  fprintf(out, "<a href=\"%s.html\">%s</a>", statements[id].id, m->of[id].title);
}

static void print_card(FILE *out, const site *s, const mathematics *m, statement_id id) {
  fprintf(out, "<section class=\"card %s\"><h3>", record_status(s->record, statements[id].id));
  print_link(out, m, id);
  fputc(' ', out);
  html_status(out, s, id);
  fprintf(out, "</h3>\n%s</section>\n", m->of[id].html);
}

static void print_pair(FILE *out, const site *s, const mathematics *m, statement_id left,
                       statement_id right) {
  fputs("<div class=\"pair\">\n", out);
  print_card(out, s, m, left);
  print_card(out, s, m, right);
  fputs("</div>\n", out);
}

static void print_verdict(FILE *out, const site *s, const mathematics *m) {
  int proved = 0;
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    proved += record_says(s->record, id, "proved");
  fprintf(out,
          "<p class=\"verdict\">%d of %d statements are proved.</p>\n<ul class=\"headlines\">\n",
          proved, STATEMENT_COUNT);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const bool headline =
        id == THEOREM_1 || id == THEOREM_2 || id == COROLLARY_10_REPAIRED || id == THEOREM_1_SHARP;
    if (!headline && !record_says(s->record, id, "refuted")) continue;
    fputs("<li>", out);
    print_link(out, m, id);
    fputc(' ', out);
    html_status(out, s, id);
  }
  fputs("</ul>\n<p class=\"note\">The count takes in the paper's results as printed, its tools, "
        "the steps of its proofs and our own additions: <a href=\"#statements\">the list</a> is "
        "below. Terms are in the <a href=\"notation.html\">notation</a>.</p>\n",
        out);
}

static void print_improvements(FILE *out, statement_id id) {
  const choice printed = {.best = false}, best = {.best = true};
  for (int i = 0, count = 0; i < statement_constant_count(id); i++) {
    const short_text from = constant_text(backend_exact.constant(id, &printed, i), AS_PLAIN);
    const short_text to = constant_text(backend_exact.constant(id, &best, i), AS_PLAIN);
    if (strcmp(from.text, to.text) != 0)
      fprintf(out, "%s%s&nbsp;→&nbsp;%s", count++ ? ", " : "", from.text, to.text);
  }
}

static void print_list(FILE *out, const site *s, const mathematics *m) {
  fprintf(out,
          "<h2 id=\"statements\">Every statement</h2>\n<table>\n"
          "<tr><th>Statement<th>Status<th>Printed → best %s\n",
          s->record ? "proved" : "claimed");
  const char *group = NULL;
  for (const statement_id *id = m->order; id < m->order + STATEMENT_COUNT; id++) {
    if (group != m->of[*id].group) fprintf(out, "<tr><th colspan=\"3\">%s\n", m->of[*id].group);
    group = m->of[*id].group;
    fputs("<tr><td>", out);
    print_link(out, m, *id);
    fputs("<td>", out);
    html_status(out, s, *id);
    fputs("<td>", out);
    print_improvements(out, *id);
    fputc('\n', out);
  }
  fputs("</table>\n", out);
}

static void print_sharper(FILE *out, site *s, const mathematics *m) {
  const program bound = {
      .words = WORDS("ermcheck", "bound", "--dim", "100,10000,1e6", "--epsilon", "0.01")};
  fputs("<h2>The sharper bound</h2>\n", out);
  print_pair(out, s, m, THEOREM_1_SHARP, THEOREM_2_SHARP);
  fputs("<p>In <a href=\"samples.html\">samples</a>: the paper's count, the least that the <a "
        "href=\"sharper.html\">general forms</a> certify, and a count that no such theorem "
        "can go below.</p>\n",
        out);
  char *counts = program_output(s, bound);
  html_transcript(out, bound.words, counts);
  free(counts);
}

void front_page(site *s, const mathematics *m) {
  FILE *out = page_begin(s, "index", NULL);
  fputs("<h1>The sample complexity of ERMs in stochastic convex optimization</h1>\n"
        "<p>A check by machine of the paper by Carmon, Livni and Yehudayoff (AISTATS 2024).</p>\n",
        out);
  print_verdict(out, s, m);
  print_pair(out, s, m, THEOREM_1, THEOREM_2);
  fputs("<h2>The erratum</h2>\n", out);
  print_pair(out, s, m, COROLLARY_10, COROLLARY_10_REPAIRED);
  print_errata(out, s, statements[COROLLARY_10].id, true);
  fputs("<p>The <a href=\"errata.html\">errata</a> have the smaller faults.</p>\n", out);
  print_sharper(out, s, m);
  fputs("<h2>What depends on what</h2>\n", out);
  fputs(s->record ? "<p>An arrow leads to a statement whose proof applies this one. The arrows are "
                    "read from the Coq proof terms, less those that a path of others implies. "
                    "Green is proved. Each box is a link.</p>\n"
                  : "<p>There is no current record to read the arrows from.</p>\n",
        out);
  graph_draw(out, s);
  print_list(out, s, m);
  page_end(out);
}
