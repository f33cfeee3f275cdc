#pragma once
#include "table.h"

/* Has gnuplot draw each numeric column against the first, on logarithmic axes, and replaces `file`
   with the SVG only once it is whole. Returns null, or what went wrong. */
const char *plot_save(const table_text *t, const char *quantity, const char *file);
