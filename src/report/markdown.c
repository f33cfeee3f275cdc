#include "markdown.h"
#include "../io/embedded.h"
#include "../io/errata.h"
#include "draft.h"
#include "html.h"
#include <string.h>

static const char LINK[] = "<a href=\"", LINK_END[] = "</a>", CODE[] = "<code>";

static bool starts(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Each of these two prints the element at `html`, and returns where it ends. */
static const char *print_link(FILE *out, const char *html) {
  const char *target = html + strlen(LINK), *text = strchr(target, '>') + 1;
  const char *end = strstr(text, LINK_END), *after = end + strlen(LINK_END);
  const size_t stem = strcspn(target, ".\"");
  const int length = (int)(end - text);
  if (starts(target, "https://"))
    fprintf(out, "%.*s", (int)(after - html), html);
  else if (starts(target + stem, ".md") && is_menu_page(target, stem))
    fprintf(out, "<a href=\"%.*s.html\">%.*s</a>", (int)stem, target, length, text);
  else
    fprintf(out, "%.*s", length, text);
  return after;
}

static const char *print_code(FILE *out, const char *html) {
  const char *text = html + strlen(CODE), *after = strchr(text, '>') + 1;
  char id[64];
  snprintf(id, sizeof id, "%.*s", (int)strcspn(text, "<"), text);
  if (statement_named(id) < STATEMENT_COUNT)
    fprintf(out, "<a href=\"%s.html\"><code>%s</code></a>", id, id);
  else
    fprintf(out, "%.*s", (int)(after - html), html);
  return after;
}

void print_relinked(FILE *out, const char *html) {
  while (*html) {
    if (starts(html, LINK))
      html = print_link(out, html);
    else if (starts(html, CODE))
      html = print_code(out, html);
    else
      fputc(*html++, out);
  }
}

void markdown_print(FILE *out, site *s, const char *markdown) {
  char *html = program_output(s, (program){.words = WORDS("cmark-gfm", "--extension", "table"),
                                           .package = "cmark-gfm",
                                           .input = markdown});
  print_relinked(out, html);
  free(html);
}

char *markdown_html(site *s, const char *markdown) {
  draft html;
  markdown_print(draft_begin(&html), s, markdown);
  return draft_end(&html);
}

void print_errata(FILE *out, site *s, const char *id, bool first_only) {
  const char *page = embedded_file("errata");
  for (erratum e; erratum_next(&page, id, &e);) {
    draft section;
    fprintf(draft_begin(&section), "### %.*s\n\n%.*s", e.title_length, e.title, e.text_length,
            e.text);
    markdown_print(out, s, draft_end(&section));
    free(section.text);
    if (first_only) return;
  }
}
