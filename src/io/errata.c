#include "errata.h"
#include <stdio.h>
#include <string.h>

static const char HEADING[] = "\n## ", SUBJECTS[] = "\n\nConcerns ";

/* Where `mark` next stands, or else the end. */
static const char *up_to(const char *text, const char *mark) {
  const char *found = strstr(text, mark);
  return found ? found : text + strlen(text);
}

bool erratum_next(const char **page, const char *id, erratum *found) {
  char quoted[64];
  (void)snprintf(quoted, sizeof quoted, "`%s`", id);
  for (const char *heading; (heading = strstr(*page, HEADING));) {
    const char *title = heading + strlen(HEADING), *subjects = up_to(title, "\n");
    *page = up_to(subjects, HEADING);
    if (strncmp(subjects, SUBJECTS, strlen(SUBJECTS)) != 0) continue;
    const char *blank = up_to(subjects + 2, "\n\n"), *text = blank + strspn(blank, "\n");
    if (text >= *page || up_to(subjects, quoted) > blank) continue;
    *found = (erratum){title, text, (int)(subjects - title), (int)(*page - text)};
    return true;
  }
  return false;
}
