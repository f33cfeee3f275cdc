/* The frame of a page, and the pieces that pages share. */
#pragma once
#include "../engine/statements.h"
#include "program.h"

void html_text(FILE *out, const char *text);
void html_pre(FILE *out, const char *text);

/* Preformatted text that a click unfolds. */
void html_folded(FILE *out, const char *summary, const char *text);

void html_status(FILE *out, const site *s, statement_id id);

/* The command line of ermcheck, and then what it prints. */
void html_transcript(FILE *out, const char *const *words, const char *output);

/* Whether the menu leads to the page of this name, of so many characters. */
bool is_menu_page(const char *name, size_t length);

/* Starts NAME.html. A null title is the one in the menu. */
FILE *page_begin(site *s, const char *name, const char *title);
void page_end(FILE *out);
