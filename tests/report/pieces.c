#include "../../src/audit/constant_text.h"
#include "../../src/io/embedded.h"
#include "../../src/report/draft.h"
#include "../../src/report/graph.h"
#include "../../src/report/html.h"
#include "../../src/report/markdown.h"
#include "../../src/report/mathematics.h"
#include "../support.h"
#include <math.h>
#include <string.h>

static bool has(const char *text, const char *part) { return strstr(text, part) != NULL; }

Test(report, every_statement_has_its_mathematics_with_each_constant) {
  site s = {0};
  char *text = mathematics_with_constants(&s, embedded_file("mathematics"));
  cr_assert_str_empty(s.flaw);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++) {
    char heading[80];
    snprintf(heading, sizeof heading, "\n## %s: ", statements[id].id);
    cr_expect(has(text, heading), "src/report/site/mathematics.md lacks %s", statements[id].id);
  }
  cr_assert(has(text, "\\hat T(x) \\le \\htmlClass{constant}{8}") && !has(text, "\\constant"));
  free(text);
}

Test(report, a_constant_that_is_unknown_or_left_out_is_refused) {
  site unknown = {0}, left_out = {0};
  free(mathematics_with_constants(&unknown, "\n## claim-4: Claim 4\n\\constant{rep_bound}"));
  cr_assert(has(unknown.flaw, "no constant \"rep_bound\""), "%s", unknown.flaw);
  free(mathematics_with_constants(&left_out, "\n## theorem-1: Theorem 1\n\\constant{constant}"));
  cr_assert(has(left_out.flaw, "theorem-1 shows \\constant{net_term}"), "%s", left_out.flaw);
}

Test(report, a_constant_is_exact_or_says_that_it_is_not) {
  const double third = 1.0 / 3;
  cr_expect_str_eq(constant_text((enclosure){2000, 2000}, AS_PLAIN).text, "2000");
  cr_expect_str_eq(constant_text((enclosure){0.5, 0.5}, AS_TEX).text, "\\frac{1}{2}");
  cr_expect_str_eq(constant_text((enclosure){third, nextafter(third, 1)}, AS_PLAIN).text, "1/3");
  cr_expect_str_eq(constant_text((enclosure){nextafter(0.53, 0), 0.53}, AS_PLAIN).text, "0.53");
  cr_expect_str_eq(constant_text((enclosure){7.9999999, 7.9999999}, AS_PLAIN).text, "7.99999…");
  cr_expect_str_eq(constant_text((enclosure){2, 2.0000001}, AS_TEX).text, "2.00000\\ldots");
}

Test(report, the_graph_has_the_statuses_and_no_arrow_that_others_imply) {
  yajl_val record = record_open(
      "{\"sources\": \"s\", \"statements\": {"
      "\"theorem-1\": {\"status\": \"proved\", \"goals\": 1, \"depends\": \"claim-4 lemma-1\"},"
      "\"claim-4\": {\"status\": \"refuted\", \"goals\": 1, \"depends\": \"lemma-1\"}}}",
      "s");
  draft dot;
  graph_describe(draft_begin(&dot), record);
  const char *text = draft_end(&dot);
  cr_expect(has(text, "\"theorem-1\" [class=proved") && has(text, "\"claim-4\" [class=refuted"));
  cr_expect(has(text, "\"lemma-1\" [class=unverified"));
  cr_expect(has(text, "\"lemma-1\" -> \"claim-4\"") && has(text, "\"claim-4\" -> \"theorem-1\""));
  cr_expect_not(has(text, "\"lemma-1\" -> \"theorem-1\""));
  free(dot.text);
  yajl_tree_free(record);
}

Test(report, links_lead_only_to_pages_of_the_site_and_text_stays_text) {
  draft html;
  FILE *out = draft_begin(&html);
  print_relinked(out, "<a href=\"errata.md#x\">e</a> <a href=\"bound.md\"><code>claim-4</code></a> "
                      "<code>claim-4</code> <code>claim-3</code> ");
  html_text(out, "<b a=\"&\">");
  cr_assert_str_eq(draft_end(&html), "<a href=\"errata.html\">e</a> <code>claim-4</code> "
                                     "<a href=\"claim-4.html\"><code>claim-4</code></a> "
                                     "<code>claim-3</code> &#60;b a=&#34;&#38;&#34;&#62;");
  free(html.text);
}

Test(report, a_program_gives_its_output_or_its_complaint) {
  site s = {.folder = "/"};
  program p = {WORDS("sh", "-c", "cat; echo why >&2; exit 1"), "dash", "in", .worst_status = 1};
  char *answer = program_output(&s, p);
  p.worst_status = 0;
  char *nothing = program_output(&s, p);
  cr_assert(strcmp(answer, "in") == 0 && !*nothing && has(s.flaw, "fails:\nwhy"), "%s", s.flaw);
  free(answer);
  free(nothing);
}
