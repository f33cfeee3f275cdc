#include "mathematics.h"
#include "../audit/audit.h"
#include "../audit/constant_text.h"
#include "../io/embedded.h"
#include "draft.h"
#include "markdown.h"
#include "program.h"
#include <string.h>

static const char ENTRY[] = "\n## ", CONSTANT[] = "\\constant{", FILE_NAME[] = "mathematics.md";

static statement_id named_before_colon(const char *heading) {
  char id[64];
  snprintf(id, sizeof id, "%.*s", (int)strcspn(heading, ":\n"), heading);
  return statement_named(id);
}

/* Returns its index, or -1. */
static int print_constant(FILE *out, statement_id id, const char *name, size_t length) {
  for (int i = 0; id < STATEMENT_COUNT && i < statement_constant_count(id); i++) {
    const char *own = statements[id].constants[i].name;
    if (strlen(own) != length || strncmp(own, name, length) != 0) continue;
    const enclosure printed = backend_exact.constant(id, &(choice){.best = false}, i);
    fprintf(out, "\\htmlClass{constant}{%s}", constant_text(printed, AS_TEX).text);
    return i;
  }
  return -1;
}

char *mathematics_with_constants(site *s, const char *source) {
  draft filled;
  FILE *out = draft_begin(&filled);
  bool shown[STATEMENT_COUNT][MOST_CONSTANTS] = {{false}};
  statement_id id = STATEMENT_COUNT;
  for (const char *at = source; *at;) {
    if (strncmp(at, ENTRY, strlen(ENTRY)) == 0) id = named_before_colon(at + strlen(ENTRY));
    if (strncmp(at, CONSTANT, strlen(CONSTANT)) != 0) {
      fputc(*at++, out);
      continue;
    }
    at += strlen(CONSTANT);
    const size_t length = strcspn(at, "}");
    const int index = print_constant(out, id, at, length);
    if (index < 0)
      site_fail(s, "%s: its statement has no constant \"%.*s\"", FILE_NAME, (int)length, at);
    else
      shown[id][index] = true;
    at += length + (at[length] != '\0');
  }
  for (id = 0; id < STATEMENT_COUNT; id++)
    for (int i = 0; i < statement_constant_count(id); i++)
      if (!shown[id][i])
        site_fail(s, "%s: no entry for %s shows %s%s}", FILE_NAME, statements[id].id, CONSTANT,
                  statements[id].constants[i].name);
  return draft_end(&filled);
}

/* Ends the text before the next <h1> or <h2>, and returns its level; or null. */
static char *cut_at_heading(char *html) {
  for (char *at = html; (at = strstr(at, "<h")); at++)
    if (at[2] == '1' || at[2] == '2') {
      *at = '\0';
      return at + 2;
    }
  return NULL;
}

static void split(site *s, mathematics *m) {
  const char *group = "";
  int count = 0;
  for (char *rest = m->text, *level; (level = cut_at_heading(rest));) {
    char *heading = level + strlen("1>"), *end = strstr(heading, "</h");
    *end = '\0';
    rest = end + strlen("</h1>");
    if (*level == '1') {
      group = heading;
      continue;
    }
    const char *colon = strstr(heading, ": ");
    const statement_id id = named_before_colon(heading);
    const bool known = id < STATEMENT_COUNT;
    wording *entry = known ? m->of + id : &m->notation;
    if (!colon || entry->html) {
      site_fail(s, "%s: \"%s\" is not \"ID: Title\" for one more statement", FILE_NAME, heading);
      return;
    }
    *entry = (wording){group, colon + strlen(": "), rest};
    if (known) m->order[count++] = id;
  }
}

mathematics mathematics_typeset(site *s, const char *source) {
  char *markdown = mathematics_with_constants(s, source), *html = markdown_html(s, markdown);
  const program katex = {.words = WORDS("node", "--eval", embedded_file("typeset"), s->katex),
                         .package = "nodejs",
                         .input = html};
  mathematics m = {.text = program_output(s, katex)};
  free(markdown);
  free(html);
  split(s, &m);
  for (statement_id id = 0; id < STATEMENT_COUNT; id++)
    if (!m.of[id].html) site_fail(s, "%s has no entry for %s", FILE_NAME, statements[id].id);
  return m;
}
