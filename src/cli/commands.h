#pragma once
#include <stdbool.h>

enum { EXIT_ANSWERED = 0, EXIT_BROKEN = 1, EXIT_USAGE = 2, EXIT_UNDECIDED = 3 };

/* argv[0] is the command's name. */
int command_audit(int argc, char **argv);
int command_bound(int argc, char **argv);
int command_check(int argc, char **argv);
int command_hunt(int argc, char **argv);
int command_merge(int argc, char **argv);
int command_report(int argc, char **argv);
int command_tail(int argc, char **argv);
int command_simulate(int argc, char **argv);

/* Whether the sources are those of the record of `make verify`; it complains if not. */
bool is_verified(void);

/* Prints it, and returns EXIT_ANSWERED. */
int show_help(const char *usage);

/* Prints "ermcheck: ..." to standard error, and returns EXIT_USAGE. */
__attribute__((format(printf, 1, 2))) int complain(const char *format, ...);
