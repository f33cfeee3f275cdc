#include "constants.h"
#include "../audit/constant_text.h"
#include "../audit/steps.h"
#include "../audit/what_if.h"
#include "../hunt/witness_text.h"
#include "../io/problem_file.h"
#include "draft.h"
#include "html.h"

static void print_stored_witness(FILE *out, statement_id id, const constant_row *row,
                                 const constant_audit *c) {
  json_error error;
  batch *witness = problem_read(witness_text(row), &error);
  draft words;
  print_witness(draft_begin(&words), witness, id);
  batch_free(witness);
  fprintf(out, "<h2>The witness <code>%s</code></h2>\n<p>Evaluated for this page. ", row->witness);
  if (c->tightness == ATTAINED)
    fprintf(out, "At the best <code>%s</code> it is an equality, and just below it a violation.",
            row->name);
  else
    fprintf(
        out,
        "It violates the statement at <code>%s</code> = %s, and meets it at the best constants.",
        row->name, row->refutes);
  fputs("</p>\n", out);
  html_pre(out, draft_end(&words));
  free(words.text);
  html_folded(out, "As a file for <code>ermcheck check</code>", witness_text(row));
}

static void print_factors(FILE *out, statement_id id) {
  changes none = {0};
  what_if paper;
  what_if_init(&paper, &none, id);
  fputs("<details><summary>The factor that each step of the paper's proof gives away</summary>\n"
        "<table>\n<tr><th>Step<th class=\"figure\">Factor<th>It needs\n",
        out);
  for (int step = 0; step < plan_steps(&paper.plan); step++) {
    const proof_step *about = step_of(paper.plan.theorem, step);
    fprintf(out, "<tr><td>%s<td class=\"figure\">%.4g<td><code>", about->name,
            paper.factors[step].lo);
    html_text(out, about->condition);
    fputs("</code>\n", out);
  }
  fputs("</table>\n<p>There <code>u</code> is <code>constant / 2</code>, and the paper has", out);
  for (int i = 0; i < PLAN_NUMBERS && constant_name(id, i); i++)
    gmp_fprintf(out, "%s <code>%s</code>&nbsp;=&nbsp;%Qd", i ? "," : "", constant_name(id, i),
                paper.plan.at[i]);
  fputs(".</p></details>\n", out);
  what_if_clear(&paper);
}

void print_constants(FILE *out, site *s, statement_id id) {
  const constant_row *rows = statements[id].constants;
  const int count = statement_constant_count(id);
  if (count == 0) return;
  constant_audit audits[MOST_CONSTANTS];
  fprintf(out,
          "<h2>Constants</h2>\n<table class=\"constants\">\n<tr><th>Name"
          "<th class=\"figure\">Printed<th class=\"figure\">Best %s<th>Witness\n",
          s->record ? "proved" : "claimed");
  for (int i = 0; i < count; i++) {
    const constant_audit *c = audits + i;
    audits[i] = audit_constant(id, i, witness_text(rows + i));
    s->witness_fails = s->witness_fails || c->tightness == WITNESS_FAILS;
    fprintf(out, "<tr><td><code>%s</code><td class=\"figure\">%s<td class=\"figure\">%s<td>%s\n",
            rows[i].name, constant_text(c->printed, AS_PLAIN).text,
            constant_text(c->best, AS_PLAIN).text, witness_effect(rows + i, c).text);
  }
  fputs("</table>\n<p class=\"note\">Unless a witness attains it, the best may be improved. Where "
        "the paper "
        "prints no such constant, “printed” is the one that we state.</p>\n",
        out);
  if (theorem_number(id)) print_factors(out, id);
  for (int i = 0; i < count; i++)
    if (audits[i].tightness == ATTAINED || audits[i].tightness == BRACKETED)
      print_stored_witness(out, id, rows + i, audits + i);
}
