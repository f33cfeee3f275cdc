/* Which proof applies which statement, drawn by Graphviz. */
#pragma once
#include "site.h"

/* In the dot language. The record lists all that a proof applies, directly or not; an arrow is left
   out where a path of others implies it. */
void graph_describe(FILE *out, yajl_val record);

/* As an <svg> element, which the style sheet colours. */
void graph_draw(FILE *out, site *s);
