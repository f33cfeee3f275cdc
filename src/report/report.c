#include "report.h"
#include "../io/embedded.h"
#include "pages.h"
#include "program.h"
#include <limits.h>
#include <stdlib.h>

static void copy_from_katex(site *s, const char *name) {
  char path[2 * PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", s->katex, name);
  const char *const *copy = WORDS("cp", "-RL", "--no-preserve=mode", path, ".");
  free(program_output(s, (program){.words = copy, .package = "coreutils"}));
}

void report_write(site *s) {
  site_begin(s);
  mathematics m = mathematics_typeset(s, embedded_file("mathematics"));
  if (!*s->flaw) {
    fputs(embedded_file("style"), site_add(s, "style", "css"));
    copy_from_katex(s, "katex.min.css");
    copy_from_katex(s, "fonts");
    front_page(s, &m);
    text_pages(s, &m);
    plot_pages(s);
    for (statement_id id = 0; id < STATEMENT_COUNT; id++) statement_page(s, &m, id);
  }
  site_end(s);
  free(m.text);
}
