#include "plot.h"
#include "rational.h"
#include "replace.h"
#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Dashes and marks tell the lines apart in grey. The file's name never enters the script. */
static void write_script(FILE *out, const table_text *t, const char *quantity) {
  mpq_t value;
  mpq_init(value);
  fputs("$rows << END\n", out);
  for (int i = t->columns; i < t->count; i++)
    fprintf(out, "%.17g%c",
            rational_read(value, t->cells[i]) ? mpq_get_d(value) : __builtin_nan(""),
            (i + 1) % t->columns ? ' ' : '\n');
  mpq_clear(value);
  fprintf(out,
          "END\nset terminal svg size 720,480 font 'sans,14' background 'white'\n"
          "set logscale xy\nset format y '%%h'\nset format x '%%h'\nset grid\n"
          "set key above\nset xlabel '%s'\nset ylabel '%s'\nplot",
          t->cells[0], quantity);
  for (int column = 1; column < t->numeric_columns; column++)
    fprintf(out, " $rows using 1:%d title '%s' with linespoints lc 'black' lw 1.5 dt %d pt %d,",
            column + 1, t->cells[column], (column + 1) % 3 + 1, 2 * column + 3);
  fputc('\n', out);
}

static const char *run_gnuplot(int drawing, void *script) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, fileno(script), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, drawing, STDOUT_FILENO);
  pid_t child;
  char *const command[] = {"gnuplot", "--default-settings", NULL};
  const int failure = posix_spawnp(&child, command[0], &actions, NULL, command, environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure) return "gnuplot cannot be run; on Debian it is in the package gnuplot-nox";
  int status = 0;
  return waitpid(child, &status, 0) == child && status == 0 ? NULL : "gnuplot fails";
}

const char *plot_save(const table_text *t, const char *quantity, const char *file) {
  FILE *script = tmpfile();
  if (!script) return strerror(errno);
  write_script(script, t, quantity);
  const char *flaw =
      fseek(script, 0, SEEK_SET) != 0 ? strerror(errno) : replace_file(file, run_gnuplot, script);
  (void)fclose(script);
  return flaw;
}
