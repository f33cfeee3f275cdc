/* Usage: library TOOL. The time of a call of the library, beside a run of the tool on the same
   words. */
#include "../../include/ermcheck/ermcheck.h"
#include "../../src/propose/random.h"
#include <fcntl.h>
#include <math.h>
#include <omp.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define DATA "build/bench/library.csv"
enum { DATA_ROWS = 100000, DATA_FEATURES = 10, MOST_WORDS = 16 };
static const double SECONDS_EACH = 0.5;

static const char *const REQUESTS[] = {
    "audit claim-4",
    "audit",
    "bound --dim 10 --epsilon 0.01",
    "bound --dim 1e12 --excess 1e-6 --delta 1e-30",
    "bound --dim 1..1e9 --points 30 --epsilon 0.003",
    "bound --dim 1..1e9 --points 300 --epsilon 0.003",
    "tail --n 100 --p 0.3 --at-least 45",
    "tail --n 1e12 --p 0.3 --at-least 300001000000",
    "hunt claim-5 --trials 1000 --threads 1",
    "hunt claim-5 --trials 1e6 --threads 1",
    "hunt claim-5 --trials 1e7 --threads 2",
    "hunt corollary-10 --threads 1",
    "check examples/biased-coin.json",
    "check examples/rents.csv --target rent --loss absolute --radius 1000",
    "check " DATA " --target y --loss absolute"}; // NOLINT(bugprone-suspicious-missing-comma)

static void write_data(void) {
  FILE *out = fopen(DATA, "w");
  if (!out) abort();
  rng random = rng_stream(1, 0);
  for (int j = 0; j < DATA_FEATURES; j++) fprintf(out, "x%d,", j);
  fputs("y\n", out);
  for (int cell = 1; cell <= DATA_ROWS * (DATA_FEATURES + 1); cell++)
    fprintf(out, "%.3f%c", random_between(&random, -1000, 1000) / 1000.0,
            cell % (DATA_FEATURES + 1) ? ',' : '\n');
  if (fclose(out) != 0) abort();
}

static int call_library(char **words) {
  ermcheck_reply reply;
  const ermcheck_status status = ermcheck_run((const char *const *)words + 1, NULL, &reply);
  ermcheck_clear(&reply);
  return (int)status;
}

static int run_tool(char **words) {
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
  pid_t child;
  int status;
  if (posix_spawn(&child, words[0], &quiet, NULL, words, NULL) != 0) abort();
  posix_spawn_file_actions_destroy(&quiet);
  if (waitpid(child, &status, 0) != child || !WIFEXITED(status)) abort();
  return WEXITSTATUS(status);
}

static double least_milliseconds(int (*answer)(char **), char **words) {
  double least = INFINITY;
  const double end = omp_get_wtime() + SECONDS_EACH;
  for (int runs = 0; runs < 3 || omp_get_wtime() < end; runs++) {
    const double start = omp_get_wtime();
    if (answer(words) > ERMCHECK_BROKEN) abort();
    least = fmin(least, omp_get_wtime() - start);
  }
  return 1e3 * least;
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  write_data();
  puts("| Words | Library, ms | Tool, ms |\n|---|--:|--:|");
  for (size_t i = 0; i < sizeof REQUESTS / sizeof *REQUESTS; i++) {
    char line[200], *rest = line, *words[MOST_WORDS] = {argv[1]};
    snprintf(line, sizeof line, "%s --json", REQUESTS[i]);
    for (int count = 1; rest; count++) words[count] = strsep(&rest, " ");
    printf("| `%s` | %.3g |", REQUESTS[i], least_milliseconds(call_library, words));
    printf(" %.3g |\n", least_milliseconds(run_tool, words));
  }
  return 0;
}
