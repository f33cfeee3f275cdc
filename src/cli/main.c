#include "../../include/ermcheck/ermcheck.h"
#include "commands.h"
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const struct {
  const char *name, *question;
  int (*run)(int argc, char **argv);
} COMMANDS[] = {
    {"audit", "is each statement proved, and how tight is each constant?", command_audit},
    {"bound", "how many samples do I need?", command_bound},
    {"tail", "what does Bernstein's inequality give away on a binomial tail?", command_tail},
    {"hunt", "is there a counterexample?", command_hunt},
    {"merge", "what did the shards of a hunt find together?", command_merge},
    {"check", "what does each statement say on my problem, or my data?", command_check},
    {"simulate", "how often does the worst ERM really fail?", command_simulate},
    {"report", "all of it, as pages to read", command_report},
};
enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS };

static void print_usage(FILE *out) {
  fputs("Usage: ermcheck COMMAND [OPTION]...\n"
        "The proof companion to Carmon, Livni and Yehudayoff, \"The sample complexity of ERMs in\n"
        "stochastic convex optimization\" (AISTATS 2024).\n"
        "\n"
        "Commands, each with its own --help:\n",
        out);
  for (int i = 0; i < COMMAND_COUNT; i++)
    fprintf(out, "  %-9s %s\n", COMMANDS[i].name, COMMANDS[i].question);
  fputs("\nExample: ermcheck audit claim-6\n", out);
}

int complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("ermcheck: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  return EXIT_USAGE;
}

int show_help(const char *usage) {
  fputs(usage, stdout);
  return EXIT_ANSWERED;
}

static int dispatch(int argc, char **argv) {
  if (argc < 2) {
    print_usage(stderr);
    return EXIT_USAGE;
  }
  for (int i = 0; i < COMMAND_COUNT; i++)
    if (strcmp(argv[1], COMMANDS[i].name) == 0) return COMMANDS[i].run(argc - 1, argv + 1);
  if (strcmp(argv[1], "--version") == 0) return show_help("ermcheck " ERMCHECK_VERSION "\n");
  if (strcmp(argv[1], "--help") != 0 && strcmp(argv[1], "-h") != 0)
    return complain("there is no command \"%s\"; see ermcheck --help", argv[1]);
  print_usage(stdout);
  return EXIT_ANSWERED;
}

int main(int argc, char **argv) {
  const int status = dispatch(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout))
    return complain("cannot write the result: %s", strerror(errno));
  return status;
}
