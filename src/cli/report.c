#include "../report/report.h"
#include "../audit/audit.h"
#include "../io/json_out.h"
#include "commands.h"
#include "options.h"
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

static const char USAGE[] =
    "Usage: ermcheck report [--out DIR] [--katex DIR] [--json]\n"
    "Writes a site that needs no network and no script: the verdict on the paper, the graph of "
    "the\n"
    "proofs, a page for each statement, plots, the errata and the trusted base.\n"
    "\n"
    "  --out DIR    a new or empty folder, or an earlier report; default ermcheck-report\n"
    "  --katex DIR  the folder of katex.js and its fonts; default /usr/share/javascript/katex\n"
    "  --json       machine-readable output\n"
    "  -h, --help   this text\n"
    "\n"
    "It runs the Debian packages cmark-gfm, gnuplot-nox, graphviz, libjs-katex and nodejs.\n"
    "Exit status: 0 written, 2 bad usage or not written, 3 a witness does not show what it "
    "should.\n"
    "Example: ermcheck report --out site\n";

enum { OUT, KATEX };
static const syntax SYNTAX = {{[OUT] = "out", [KATEX] = "katex"}, .usage = {USAGE}};

static void announce(const site *s, bool json) {
  if (!json) {
    printf("Open %s/index.html\n", s->folder);
    return;
  }
  yajl_gen out = json_writer(stdout);
  yajl_gen_map_open(out);
  json_text_member(out, "folder", s->folder);
  json_flag_member(out, "verified", s->record != NULL);
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}

static bool holds_katex(const char *folder) {
  char script[2 * PATH_MAX];
  snprintf(script, sizeof script, "%s/katex.js", folder);
  return access(script, R_OK) == 0;
}

static int write_site(const char *folder, const char *katex, bool json) {
  char katex_path[PATH_MAX];
  if (!realpath(katex, katex_path) || !holds_katex(katex_path))
    return complain("KaTeX is not in %.300s; on Debian it is in the package libjs-katex, and "
                    "--katex names another folder",
                    katex);
  site s = {.folder = folder,
            .tool = "/proc/self/exe",
            .katex = katex_path,
            .record = is_verified() ? audit_record() : NULL};
  report_write(&s);
  if (!*s.flaw) announce(&s, json);
  yajl_tree_free(s.record);
  if (*s.flaw) return complain("%s", s.flaw);
  if (s.witness_fails) complain("a witness fails its check; `ermcheck audit` names it");
  return s.witness_fails ? EXIT_UNDECIDED : EXIT_ANSWERED;
}

int command_report(int argc, char **argv) {
  words w;
  const int ended = read_words(argc, argv, &SYNTAX, &w);
  if (ended != WORDS_ARE_READ) return ended;
  if (w.operand_count)
    return complain("report takes no argument; for a folder, give --out %.60s", w.operands[0]);
  return write_site(w.texts[OUT] ? w.texts[OUT] : "ermcheck-report",
                    w.texts[KATEX] ? w.texts[KATEX] : "/usr/share/javascript/katex", w.json);
}
