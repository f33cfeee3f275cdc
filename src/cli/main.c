#include "commands.h"
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char USAGE[] =
    "Usage: ermcheck COMMAND [OPTION]...\n"
    "The proof companion to Carmon, Livni and Yehudayoff, \"The sample complexity of ERMs in\n"
    "stochastic convex optimization\" (AISTATS 2024).\n"
    "\n"
    "Commands, each with its own --help:\n"
    "  audit   is each statement proved, and how tight is each constant?\n"
    "  bound   how many samples do I need?\n"
    "  tail    what does Bernstein's inequality give away on a binomial tail?\n"
    "\n"
    "Example: ermcheck audit claim-6\n";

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
    fputs(USAGE, stderr);
    return EXIT_USAGE;
  }
  if (strcmp(argv[1], "audit") == 0) return command_audit(argc - 1, argv + 1);
  if (strcmp(argv[1], "hunt") == 0) return command_hunt(argc - 1, argv + 1);
  if (strcmp(argv[1], "merge") == 0) return command_merge(argc - 1, argv + 1);
  if (strcmp(argv[1], "bound") == 0) return command_bound(argc - 1, argv + 1);
  if (strcmp(argv[1], "check") == 0) return command_check(argc - 1, argv + 1);
  if (strcmp(argv[1], "tail") == 0) return command_tail(argc - 1, argv + 1);
  if (strcmp(argv[1], "simulate") == 0) return command_simulate(argc - 1, argv + 1);
  if (strcmp(argv[1], "--help") != 0 && strcmp(argv[1], "-h") != 0)
    return complain("there is no command \"%s\"; see ermcheck --help", argv[1]);
  return show_help(USAGE);
}

int main(int argc, char **argv) {
  const int status = dispatch(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout))
    return complain("cannot write the result: %s", strerror(errno));
  return status;
}
