/* The static site of `ermcheck report`: docs/report.md. */
#pragma once
#include "site.h"

/* Give the site its folder, tool, KaTeX and record. Then see its `flaw` and `witness_fails`. */
void report_write(site *s);
