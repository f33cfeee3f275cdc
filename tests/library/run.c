#define _GNU_SOURCE // NOLINT: for feenableexcept
#include "../../include/ermcheck/ermcheck.h"
#include "../cli/tool.h"
#include <criterion/redirect.h>
#include <fenv.h>
#include <getopt.h>
#include <locale.h>
#include <malloc.h>
#include <mpfr.h>
#include <pthread.h>
#include <unistd.h>

static const char *const REQUESTS[] = {
    "audit claim-4 theorem-1",
    "audit theorem-1 --set theorem-1.constant=20",
    "bound --dim 100 --epsilon 0.01",
    "bound --dim=1e12 --excess 0.3 --norm l1 --delta 1e-900",
    "bound --dim 3..3000 --points 3 --samples 1e6",
    "tail --n 1e12 --p 1/3 --at-least 9e11",
    "tail --n 10000 --p 4e-5 --at-least 17",
    "hunt --trials 20000 claim-5 --threads 3",
    "hunt claim-4 --set constant=6 --trials 1e6 --threads 2",
    "check examples/biased-coin.json",
    "check examples/rents.csv --target rent --features area,age --loss huber:9 --radius 1000"};
enum { REQUEST_COUNT = COUNT(REQUESTS) };

static int run(const char *line, const char *input, ermcheck_reply *reply) {
  char copy[200], *rest = copy;
  const char *words[20] = {NULL};
  snprintf(copy, sizeof copy, "%s", line);
  for (int i = 0; rest; i++) words[i] = strsep(&rest, " ");
  return (int)ermcheck_run(words, input, reply);
}

static struct {
  char *json;
  int status;
} of_tool[REQUEST_COUNT];

static void ask_tool(void) {
  for (int i = 0; i < REQUEST_COUNT; i++) {
    char command[300];
    snprintf(command, sizeof command, "build/ermcheck %s --json 2>/dev/null", REQUESTS[i]);
    of_tool[i].status = run_command(command);
    of_tool[i].json = strdup(output);
    cr_assert_eq(output[0], '{', "%s", REQUESTS[i]);
  }
}

static bool agrees_with_tool(int i) {
  ermcheck_reply reply;
  const bool same =
      run(REQUESTS[i], NULL, &reply) == of_tool[i].status && !strcmp(reply.json, of_tool[i].json);
  ermcheck_clear(&reply);
  return same;
}

static void expect_the_tools_answers(void) {
  for (int i = 0; i < REQUEST_COUNT; i++) cr_expect(agrees_with_tool(i), "%s", REQUESTS[i]);
}

Test(library, gives_the_tools_answers_and_prints_nothing, .init = ask_tool) {
  cr_redirect_stdout(), cr_redirect_stderr();
  optind = 77;
  expect_the_tools_answers();
  cr_expect_eq(optind, 77);
  ermcheck_reply reply;
  run("hunt claim-99", NULL, &reply), ermcheck_clear(&reply);
  run("bound --help", NULL, &reply), ermcheck_clear(&reply);
  fputs("ours", stdout), fputs("ours", stderr), fflush(NULL);
  cr_expect_stdout_eq_str("ours");
  cr_expect_stderr_eq_str("ours");
}

Test(library, ignores_and_keeps_the_floating_point_state, .init = ask_tool) {
  static const int modes[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  for (int i = 0; i < COUNT(modes); i++) {
    bool same = true;
    fesetround(modes[i]), feclearexcept(FE_ALL_EXCEPT), feenableexcept(FE_OVERFLOW | FE_INVALID);
    const int traps = fegetexcept();
    for (int request = 0; request < REQUEST_COUNT; request++) same &= agrees_with_tool(request);
    const bool kept =
        fegetround() == modes[i] && fegetexcept() == traps && !fetestexcept(FE_ALL_EXCEPT);
    fesetenv(FE_DFL_ENV);
    cr_expect(same && kept, "mode %d: same %d, kept %d", modes[i], same, kept);
  }
}

Test(library, ignores_and_keeps_the_state_of_mpfr, .init = ask_tool) {
  mpfr_set_emin(-20), mpfr_set_emax(20), mpfr_clear_flags(), mpfr_set_divby0();
  expect_the_tools_answers();
  cr_expect(mpfr_get_emin() == -20 && mpfr_get_emax() == 20);
  cr_expect_eq(mpfr_flags_save(), MPFR_FLAGS_DIVBY0);
}

/* localedef warns of the categories that are left out, and so has a status of 1. */
Test(library, ignores_and_keeps_a_decimal_comma, .init = ask_tool) {
  char folder[] = "/tmp/ermcheck-XXXXXX", command[400];
  cr_assert_not_null(mkdtemp(folder));
  snprintf(command, sizeof command,
           "cd %s; printf 'CHARMAP\\n<U002C> \\\\x2c\\nEND CHARMAP\\n' >map; "
           "printf 'LC_NUMERIC\\ndecimal_point \"<U002C>\"\\nthousands_sep \"\"\\ngrouping -1\\n"
           "END LC_NUMERIC\\n' | localedef -c -f ./map ./comma 2>&1",
           folder);
  run_command(command);
  setenv("LOCPATH", folder, 1);
  const bool set = setlocale(LC_NUMERIC, "comma");
  snprintf(command, sizeof command, "rm -r %s", folder);
  run_command(command);
  cr_assert(set);
  expect_the_tools_answers();
  snprintf(command, sizeof command, "%g", 0.5);
  cr_expect_str_eq(command, "0,5");
}

static void *ask_all(void *first) {
  bool same = true;
  for (int i = 0; i < REQUEST_COUNT; i++)
    same &= agrees_with_tool((*(int *)first + i) % REQUEST_COUNT);
  return same ? first : NULL;
}

static void ask_from_threads(int count) {
  enum { DOCUMENTED_STACK = 256 << 10 };
  pthread_t threads[8];
  int firsts[8];
  pthread_attr_t small;
  pthread_attr_init(&small), pthread_attr_setstacksize(&small, DOCUMENTED_STACK);
  for (int i = 0; i < count; i++) {
    firsts[i] = i;
    cr_assert_eq(pthread_create(threads + i, &small, ask_all, firsts + i), 0);
  }
  for (int i = 0; i < count; i++) {
    void *same = NULL;
    pthread_join(threads[i], &same);
    cr_expect_not_null(same, "thread %d", i);
  }
  pthread_attr_destroy(&small);
}

Test(library, answers_many_threads_at_once, .init = ask_tool) { ask_from_threads(6); }

/* A pool is a mapping of its own. OpenMP's workers end a moment after the call. */
Test(library, leaves_no_pool_when_a_thread_ends, .init = ask_tool) {
  const size_t most = mallinfo2().hblkhd + (1 << 24);
  ask_from_threads(2);
  for (int wait = 0; wait < 1000 && mallinfo2().hblkhd > most; wait++) usleep(10000);
  cr_expect_leq(mallinfo2().hblkhd, most);
}

Test(library, hunts_again_after_a_fork, .init = ask_tool) {
#ifdef __SANITIZE_ADDRESS__
  cr_skip_test("a worker that is ending may hold the lock of ASan's allocator");
#endif
  expect_the_tools_answers();
  const pid_t child = fork();
  if (child == 0) alarm(120), _exit(ask_all(&(int){0}) ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  cr_expect_eq(status, 0);
}

Test(library, reads_a_problem_or_data_from_memory, .init = ask_tool) {
  static const char *const cases[][2] = {
      {"cat examples/biased-coin.json", "check -"},
      {"cat examples/rents.csv",
       "check - --target rent --features area,age --loss huber:9 --radius 1000"}};
  for (int i = 0; i < COUNT(cases); i++) {
    ermcheck_reply reply;
    run_command(cases[i][0]);
    cr_expect_eq(run(cases[i][1], output, &reply), of_tool[REQUEST_COUNT - 2 + i].status);
    cr_expect_str_eq(reply.json, of_tool[REQUEST_COUNT - 2 + i].json);
    ermcheck_clear(&reply);
  }
}

Test(library, refuses_with_the_cause) {
  static const char *const cases[][3] = {
      {"simulate coin", "the first word is"},
      {"bound --dim 0 --epsilon 0.01", "--dim takes a whole number"},
      {"bound --dim 5 --eps 0.01", "--eps is not an option"},
      {"bound --dim", "--dim needs a value"},
      {"bound --json=yes", "--json takes no value"},
      {"bound -x", "-x is not an option"},
      {"bound --dim 1..9 --epsilon 0.01 --plot=a.svg", "writes no files"},
      {"hunt claim-4 --out a.json", "writes no files"},
      {"hunt claim-99", "  claim-4\n"},
      {"audit --set claim-4.c=1", "has no constant"},
      {"tail --help", "Usage: ermcheck tail"},
      {"check -- --absent.json", "--absent.json: No such file"},
      {"check -", "-: No data"},
      {"check -", "-: ", ""},
      {"check -", "colour", "{\"format\": 1, \"colour\": 2}"}};
  ermcheck_reply reply;
  for (int i = 0; i < COUNT(cases); i++) {
    cr_expect_eq(run(cases[i][0], cases[i][2], &reply), ERMCHECK_REFUSED, "%s", cases[i][0]);
    cr_expect_str_empty(reply.json);
    cr_expect_not_null(strstr(reply.message, cases[i][1]), "%s: %s", cases[i][0], reply.message);
    ermcheck_clear(&reply);
  }
  cr_expect_eq(ermcheck_run(NULL, NULL, &reply), ERMCHECK_REFUSED);
  ermcheck_clear(&reply), ermcheck_clear(&reply);
}

Test(library, is_matched_by_the_tool_on_standard_input, .init = ask_tool) {
  run_command("build/ermcheck check - --json <examples/biased-coin.json 2>/dev/null");
  cr_expect_str_eq(output, of_tool[REQUEST_COUNT - 2].json);
}
