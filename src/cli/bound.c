#include "../engine/memory.h"
#include "../io/plot.h"
#include "bound_output.h"
#include "commands.h"
#include <string.h>

static const char USAGE[] =
    "Usage: ermcheck bound --dim D (--epsilon E | --excess X | --samples N) [OPTION]...\n"
    "How many samples until every near-minimiser of the sample is good? It gives the paper's "
    "count,\n"
    "the least that our theorems certify, and a count below which some problem provably fails.\n"
    "\n"
    "  --dim D          the number of parameters\n"
    "  --epsilon E      the paper's accuracy: a slack of E, and an excess of 40 E\n"
    "  --excess X       the excess risk that you can accept\n"
    "  --samples N      ask instead what excess N samples certify\n"
    "  --slack S        how far your solver may be from the sample's minimum; default: excess / "
    "40\n"
    "  --delta P        the probability of failure that you can accept; default 1/4\n"
    "  --norm N         l1, l2, linf or lp:P; default l2\n"
    "  --radius R       of the ball; default 1\n"
    "  --lipschitz L    of each loss, in that norm; default 1\n"
    "  --bound C        on the size of each loss on the ball; default 1\n"
    "  --theorem 1|2    the paper's count; default 1, unless an option leaves its setting\n"
    "  --points K       in a range; default 7\n"
    "  --format F       table, csv or latex\n"
    "  --plot FILE.svg  also draw the sweep, with gnuplot\n"
    "  --json           machine-readable output\n"
    "\n"
    "Numbers such as 0.1, 1e-9 and 1/3 are read exactly. One of them can be swept: give a list\n"
    "A,B,C or a range A..B.\n"
    "Exit status: 0 answered, 2 bad usage, 3 no count could be certified.\n"
    "Example: ermcheck bound --dim 1..1e6 --epsilon 0.01\n";

static int show(const bound_request *r, const bound *rows, bool json, table_format format) {
  const bool verified = is_verified();
  table_text table = bound_table(r, rows);
  const char *file = r->texts[PLOT];
  const char *flaw =
      file ? plot_save(&table, rows->inverse ? "excess risk" : "samples", file) : NULL;
  if (flaw)
    complain("--plot %s: %s", file, flaw);
  else if (json)
    bound_write_json(r, rows, verified);
  else if (r->swept >= 0 || r->texts[FORMAT])
    table_print(stdout, &table, format);
  else
    bound_print_text(r, rows);
  table_free(&table);
  return flaw ? EXIT_USAGE : EXIT_ANSWERED;
}

static int answer(const bound_request *r, bool json) {
  const table_format format = table_format_named(r->texts[FORMAT] ? r->texts[FORMAT] : "table");
  if (format == TABLE_FORMATS)
    return complain("--format takes table, csv or latex, not \"%.60s\"", r->texts[FORMAT]);
  if (json && r->texts[FORMAT]) return complain("give --json or --format, not both");
  if (r->texts[PLOT] && r->swept < 0) return complain("--plot needs a sweep, such as --dim 1..1e6");
  const int count = request_rows(r);
  bound *rows = zeroed((size_t)count, sizeof *rows);
  int status = EXIT_ANSWERED;
  for (int row = 0; row < count; row++) {
    bound_init(rows + row);
    if (status == EXIT_ANSWERED && !request_pose(r, row, rows + row)) status = EXIT_USAGE;
  }
  for (int row = 0; row < count && status == EXIT_ANSWERED; row++)
    if (!bound_solve(rows + row)) status = EXIT_UNDECIDED;
  if (status == EXIT_UNDECIDED) complain("the checker confirms no proposed parameters");
  if (status == EXIT_ANSWERED) status = show(r, rows, json, format);
  for (int row = 0; row < count; row++) bound_clear(rows + row);
  free(rows);
  return status;
}

static int read_and_answer(int argc, char **argv, bound_request *r) {
  syntax own = {{[THEOREM] = "theorem", "norm", "points", "format", "plot"}, .usage = {USAGE}};
  for (int option = 0; option < NUMERIC; option++) own.names[option] = numeric_option_name(option);
  words w;
  const int ended = read_words(argc, argv, &own, &w);
  if (ended != WORDS_ARE_READ) return ended;
  if (w.operand_count) return complain("bound takes options only, not \"%.60s\"", w.operands[0]);
  r->texts = w.texts;
  return request_read(r) ? answer(r, w.json) : EXIT_USAGE;
}

int command_bound(int argc, char **argv) {
  bound_request *r = zeroed(1, sizeof *r); /* too large for a thread's stack */
  const int status = read_and_answer(argc, argv, r);
  request_clear(r);
  free(r);
  return status;
}
