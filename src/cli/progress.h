/* What a long run owes its user: a line of progress on a terminal, and an early end on Ctrl-C. */
#pragma once
#include <stdbool.h>

/* Starts the clock. From now on SIGINT and SIGTERM only ask for a stop. */
void progress_begin(void);

bool progress_interrupted(void);

/* Rewrites the line, a few times a second, if standard error is a terminal. Any thread may call. */
__attribute__((format(printf, 1, 2))) void progress_show(const char *format, ...);

/* Erases the line. */
void progress_end(void);
