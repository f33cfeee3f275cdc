#include "commands.h"
#include "progress.h"
#include "simulate_request.h"

static const char USAGE[] =
    "Usage: ermcheck simulate PROBLEM [OPTION]...\n"
    "       ermcheck simulate --experiment NAME [OPTION]...\n"
    "How often does the worst ERM fail as the sample grows? It gives 95% Clopper-Pearson "
    "intervals,\n"
    "beside the counts of `ermcheck bound`.\n"
    "\n"
    "PROBLEM is a built-in family, on which each trial is decided exactly:\n"
    "  coin     [--bias B]              needs about 1/epsilon^2 samples; n up to 1e12\n"
    "  feldman  [--dim D] [--chance P]  needs about d/epsilon; d = 1000; n up to 1e12 at least\n"
    "  linear   [--dim D] [--bias B]    needs about 1/epsilon^2 in any d; d = 16; n up to 1e10\n"
    "Or it is a problem file or a CSV file, where a search gives a lower estimate; n up to 1e12.\n"
    "\n"
    "  --samples N,...  the sample sizes: a list, or a range A..B\n"
    "  --epsilon E      the paper's accuracy: a slack of E, and an excess of 40 E; default 0.002,\n"
    "                   and for a file that of the counts of `ermcheck check`\n"
    "  --excess X       the excess risk that counts as failure\n"
    "  --slack S        how far a near-minimiser may be from x* on the sample; default: excess / "
    "40\n"
    "  --delta P        the probability of failure that you can accept; default 1/4\n"
    "  --trials T       at each sample size; default 100000, and for a file 1000\n"
    "  --seed S         default 1\n"
    "  --threads J      default: one a core. It does not change the result.\n"
    "  --points K       in a range; default 9\n"
    "  --format F       the rows alone: table, csv or latex\n"
    "  --plot FILE.svg  also draw it, with gnuplot\n"
    "  --json           machine-readable output\n"
    "\n"
    "Experiments. --dim and --epsilon, as lists or ranges, change their sweeps.\n"
    "  law          d/epsilon + 1/epsilon^2, with fitted exponents\n"
    "  separation   ERMs need d/epsilon samples, and uniform convergence d/epsilon^2\n"
    "  regularised  a regularised ERM succeeds where the worst one fails\n"
    "  rademacher   how the inverse of Rad grows with d for l1, l2 and linf\n"
    "  bregman      with a PROBLEM in one dimension: F, F^, their tangents and the Bregman gaps\n"
    "\n";

static const char USAGE_END[] =
    "\n"
    "Exit status: 0 answered, 2 bad usage or input, 3 stopped by Ctrl-C.\n"
    "Example: ermcheck simulate feldman --dim 300 --plot feldman.svg\n";

static int show(const simulate_request *r, findings *out, bool json, table_format format) {
  const int status = out->stopped ? EXIT_UNDECIDED : EXIT_ANSWERED;
  if (out->flaw) {
    complain("%s", out->flaw);
    return out->stopped ? status : EXIT_USAGE;
  }
  findings_add_word(out, "status", is_verified() ? "proved" : "unverified");
  if (json)
    findings_write_json(stdout, out);
  else if (r->texts[SIMULATE_FORMAT])
    table_print(stdout, &out->rows, format);
  else
    findings_print(stdout, out);
  if (out->stopped) complain("stopped early: these are the rows that were finished");
  /* After the rows, so that a long run is not lost to a wrong name. */
  const char *file = out->stopped ? NULL : r->texts[SIMULATE_PLOT];
  const char *flaw = file ? figure_save(&out->drawing, file) : NULL;
  return flaw ? complain("--plot %s: %s", file, flaw) : status;
}

static int study(simulate_request *r, findings *out) {
  if (r->texts[SIMULATE_EXPERIMENT]) return simulate_experiment(r, out);
  if (!r->problem) return complain("simulate needs a problem, such as coin, or --experiment");
  const builtin_kind kind = builtin_named(r->problem);
  return kind == BUILTINS ? simulate_file(r, out) : simulate_builtin(r, kind, out);
}

static int answer(simulate_request *r, bool json) {
  const char *form = r->texts[SIMULATE_FORMAT];
  const table_format format = table_format_named(form ? form : "table");
  if (format == TABLE_FORMATS)
    return complain("--format takes table, csv or latex, not \"%.60s\"", form);
  if (json && form) return complain("give --json or --format, not both");
  findings out;
  findings_init(&out);
  int status = study(r, &out);
  progress_end();
  if (status == EXIT_ANSWERED) status = show(r, &out, json, format);
  findings_clear(&out);
  return status;
}

int command_simulate(int argc, char **argv) {
  syntax own = {.flags = PROBLEM_FLAGS, .usage = {USAGE, PROBLEM_HELP, USAGE_END}};
  for (simulate_option option = 0; option < SIMULATE_OPTIONS; option++)
    own.names[option] = simulate_option_name(option);
  words w;
  const int ended = read_words(argc, argv, &own, &w);
  if (ended != WORDS_ARE_READ) return ended;
  if (w.operand_count > 1)
    return complain("simulate takes one problem, not also \"%.60s\"", w.operands[1]);
  simulate_request r = {.problem = w.operand_count ? w.operands[0] : NULL, .texts = w.texts};
  return answer(&r, w.json);
}
