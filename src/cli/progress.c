#include "progress.h"
#include <omp.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

enum { LINES_A_SECOND = 4 };
#define ERASE_LINE "\r\033[K"

static atomic_bool interrupted;
static atomic_long last_tick;
static bool on_terminal;
static double start;

static void interrupt(int number) {
  (void)number;
  interrupted = true;
}

void progress_begin(void) {
  const struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESTART};
  sigaction(SIGINT, &action, NULL);
  sigaction(SIGTERM, &action, NULL);
  on_terminal = isatty(STDERR_FILENO);
  start = omp_get_wtime();
}

bool progress_interrupted(void) { return interrupted; }

void progress_show(const char *format, ...) {
  if (!on_terminal) return;
  long last = last_tick;
  const long tick = (long)((omp_get_wtime() - start) * LINES_A_SECOND);
  if (tick <= last || !atomic_compare_exchange_strong(&last_tick, &last, tick)) return;
  char line[80];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  fprintf(stderr, ERASE_LINE "%s", line);
}

void progress_end(void) {
  if (last_tick > 0) fputs(ERASE_LINE, stderr);
}
