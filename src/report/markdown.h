/* Markdown as HTML, by cmark-gfm. */
#pragma once
#include "site.h"

/* A statement's ID in backquotes becomes a link to its page. A link to a doc leads to that page of
   the site, or becomes plain text if there is none. Free it. */
char *markdown_html(site *s, const char *markdown);

void markdown_print(FILE *out, site *s, const char *markdown);

/* The second half of that, on cmark's HTML. */
void print_relinked(FILE *out, const char *html);

/* Each erratum that concerns the statement, or only the first, under a heading. */
void print_errata(FILE *out, site *s, const char *id, bool first_only);
