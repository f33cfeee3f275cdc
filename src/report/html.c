#include "html.h"
#include "../io/record.h"
#include <string.h>

static const struct {
  const char *name, *title;
} MENU[] = {{"index", "Verdict"},        {"notation", "Notation"},
            {"errata", "Errata"},        {"sharper", "Sharper bounds"},
            {"samples", "Sample sizes"}, {"experiments", "Experiments"},
            {"trust", "Trusted base"}};
enum { MENU_PAGES = sizeof MENU / sizeof *MENU };

void html_text(FILE *out, const char *text) {
  for (; *text; text++) {
    if (strchr("<>&\"", *text))
      fprintf(out, "&#%d;", *text);
    else
      fputc(*text, out);
  }
}

void html_pre(FILE *out, const char *text) {
  fputs("<pre>", out);
  html_text(out, text);
  fputs("</pre>\n", out);
}

void html_folded(FILE *out, const char *summary, const char *text) {
  fprintf(out, "<details><summary>%s</summary>\n", summary);
  html_pre(out, text);
  fputs("</details>\n", out);
}

void html_status(FILE *out, const site *s, statement_id id) {
  const char *status = record_status(s->record, statements[id].id);
  fprintf(out, "<span class=\"status %s\">%s</span>", status, status);
}

void html_transcript(FILE *out, const char *const *words, const char *output) {
  fputs("<pre class=\"transcript\"><b>$", out);
  for (; *words; words++) {
    fputc(' ', out);
    html_text(out, *words);
  }
  fputs("</b>\n", out);
  html_text(out, output);
  fputs("</pre>\n", out);
}

static int menu_place(const char *name, size_t length) {
  int place = 0;
  while (place < MENU_PAGES &&
         (strlen(MENU[place].name) != length || strncmp(MENU[place].name, name, length) != 0))
    place++;
  return place;
}

bool is_menu_page(const char *name, size_t length) { return menu_place(name, length) < MENU_PAGES; }

FILE *page_begin(site *s, const char *name, const char *title) {
  FILE *out = site_add(s, name, "html");
  const int place = menu_place(name, strlen(name));
  /* Without the empty icon a browser asks the server for one. */
  fprintf(out,
          "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<title>%s · ermcheck</title>\n<link rel=\"icon\" href=\"data:,\">\n"
          "<link rel=\"stylesheet\" href=\"katex.min.css\">\n"
          "<link rel=\"stylesheet\" href=\"style.css\">\n</head>\n<body>\n<nav>\n",
          title ? title : MENU[place].title);
  for (int i = 0; i < MENU_PAGES; i++)
    fprintf(out, "<a href=\"%s.html\"%s>%s</a>\n", MENU[i].name,
            i == place ? " aria-current=\"page\"" : "", MENU[i].title);
  fputs("</nav>\n<main>\n", out);
  if (!s->record)
    fputs("<p class=\"alert unverified\"><b>This build is unverified:</b> its sources differ from "
          "the record of the proofs. Whatever these pages call proved or certified is only "
          "claimed, until <code>make verify</code> has run.</p>\n",
          out);
  return out;
}

void page_end(FILE *out) {
  fputs("</main>\n<footer><p>Written by <code>ermcheck report</code>. What “proved” rests on is in "
        "the <a href=\"trust.html\">trusted base</a>. The mathematics is set by KaTeX, in its "
        "fonts.</p></footer>\n</body>\n</html>\n",
        out);
}
