#include "graph.h"
#include "../engine/statements.h"
#include "../io/record.h"
#include "draft.h"
#include "program.h"
#include <string.h>

static bool has_arrow(yajl_val record, const char *used, const char *user) {
  for (const statement *between = statements; between < statements + STATEMENT_COUNT; between++)
    if (record_depends(record, user, between->id) && record_depends(record, between->id, used))
      return false;
  return record_depends(record, user, used);
}

void graph_describe(FILE *out, yajl_val record) {
  const statement *const end = statements + STATEMENT_COUNT;
  fputs("digraph \"Dependencies\" {\n"
        "graph [rankdir=LR, bgcolor=transparent, nodesep=0.1, ranksep=0.8]\n"
        "node [shape=box, style=\"rounded,filled\", fontname=\"sans-serif\", fontsize=12, "
        "height=0.3, margin=\"0.14,0.04\"]\nedge [arrowsize=0.7, tailport=e]\n",
        out);
  for (const statement *at = statements; at < end; at++) {
    const char *status = record_status(record, at->id);
    fprintf(out, "\"%s\" [class=%s, href=\"\\N.html\", tooltip=%s", at->id, status, status);
    /* Colour alone would not do for every reader. */
    if (strcmp(status, "proved") != 0) fprintf(out, ", label=\"\\N (%s)\"", status);
    fputs("]\n", out);
  }
  for (const statement *user = statements; user < end; user++)
    for (const statement *used = statements; used < end; used++)
      if (has_arrow(record, used->id, user->id))
        fprintf(out, "\"%s\" -> \"%s\"\n", used->id, user->id);
  fputs("}\n", out);
}

void graph_draw(FILE *out, site *s) {
  draft description;
  graph_describe(draft_begin(&description), s->record);
  char *svg = program_output(s, (program){.words = WORDS("dot", "-Tsvg"),
                                          .package = "graphviz",
                                          .input = draft_end(&description)});
  const char *element = strstr(svg, "<svg");
  fprintf(out, "<div class=\"graph\">%s</div>\n", element ? element : "");
  free(svg);
  free(description.text);
}
