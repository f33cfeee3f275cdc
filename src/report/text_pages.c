#include "../io/embedded.h"
#include "html.h"
#include "markdown.h"
#include "pages.h"

static void print_record(FILE *out, yajl_val record) {
  yajl_val goals = yajl_tree_get(record, (const char *[]){"goals", NULL}, yajl_t_number);
  yajl_val axioms = yajl_tree_get(record, (const char *[]){"axioms", NULL}, yajl_t_array);
  if (!goals || !axioms) return;
  fprintf(out,
          "<h2>The record behind these pages</h2>\n<p>It has %lld goals, all closed, from the "
          "sources with the digest <code>%s</code>. The proofs use these axioms of Coq's "
          "library:</p>\n<ul>\n",
          YAJL_GET_INTEGER(goals), embedded_file("digest"));
  for (size_t i = 0; i < axioms->u.array.len; i++)
    fprintf(out, "<li><code>%s</code>\n", axioms->u.array.values[i]->u.string);
  fputs("</ul>\n", out);
}

static FILE *doc_begin(site *s, const char *name) {
  FILE *out = page_begin(s, name, NULL);
  markdown_print(out, s, embedded_file(name));
  return out;
}

void text_pages(site *s, const mathematics *m) {
  FILE *notation = page_begin(s, "notation", NULL);
  fprintf(notation, "<h1>%s</h1>\n%s", m->notation.title, m->notation.html);
  page_end(notation);
  page_end(doc_begin(s, "errata"));
  page_end(doc_begin(s, "sharper"));
  FILE *trust = doc_begin(s, "trust");
  print_record(trust, s->record);
  page_end(trust);
}
