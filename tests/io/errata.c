#include "../../src/io/errata.h"
#include "../../src/engine/statements.h"
#include "../../src/io/embedded.h"
#include "../support.h"
#include <string.h>

Test(errata, a_section_counts_only_for_the_statements_that_it_concerns) {
  const char *page = "# Errata\n\n## One\n\nConcerns `a-1`,\n`b`.\n\nUnlike `a`.\n\n"
                     "## Notes\n\nOn `a`.\n\n## Two\n\nConcerns `a`.\n\nLast.\n";
  erratum found;
  cr_assert(erratum_next(&page, "a", &found));
  cr_assert(found.title_length == 3 && strncmp(found.title, "Two", 3) == 0);
  cr_assert(found.text_length == 6 && strncmp(found.text, "Last.\n", 6) == 0);
  cr_assert_not(erratum_next(&page, "a", &found));
}

/* A misspelt name would hide an erratum from `audit`. */
Test(errata, every_subject_is_a_statement_that_finds_its_section) {
  const char *const whole = embedded_file("errata");
  int quotes = 0, found = 0;
  for (const char *at = whole; (at = strstr(at, "\nConcerns "));)
    for (at++; strncmp(at, "\n\n", 2) != 0; at++) quotes += *at == '`';
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    const char *page = whole;
    for (erratum e; erratum_next(&page, statements[id].id, &e);) found++;
  }
  cr_assert(found > 0 && quotes == 2 * found, "%d of %d", found, quotes / 2);
}
