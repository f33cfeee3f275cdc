#pragma once
#include "mathematics.h"

void front_page(site *s, const mathematics *m);
void statement_page(site *s, const mathematics *m, statement_id id);

/* The notation, and the docs that the site shows. */
void text_pages(site *s, const mathematics *m);

/* The sample sizes and the experiments. */
void plot_pages(site *s);
