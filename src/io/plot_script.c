#include "plot.h"
#include "replace.h"
#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { PATTERNS = 5, PANEL_WIDTH = 640, MARGIN = 80, AXES_HEIGHT = 460, KEY_ROW = 21 };

static void write_style(FILE *out, const plot_series *s) {
  static const char *const dashes[PATTERNS] = {"solid", "(10,6)", "(2,5)", "(14,5,2,5)", "(5,12)"};
  static const int marks[PATTERNS] = {7, 4, 9, 12, 2};
  static const char *const styles[] = {[PLOT_LINE] = "1:2 with lines lc 'black' lw 1.8",
                                       [PLOT_GUIDE] = "1:2 with lines lc '#606060' lw 1.5",
                                       [PLOT_MARKS] = "1:2 with points lc 'black' lw 1.3",
                                       [PLOT_JOINED] = "1:2 with linespoints lc 'black' lw 1.3",
                                       [PLOT_RANGES] = "1:2:3:4 with yerrorlines lc 'black' lw 1.3",
                                       [PLOT_BAND] = "1:3:4 with filledcurves"};
  const int pattern = s->pattern % PATTERNS;
  fprintf(out, " using %s", styles[s->style]);
  if (s->style == PLOT_BAND)
    fprintf(out, " fc 'black' fs transparent solid %g noborder", 0.15 * (1 + pattern));
  else if (s->style != PLOT_MARKS)
    fprintf(out, " dt %s", dashes[pattern]);
  if (s->style == PLOT_MARKS || s->style == PLOT_JOINED || s->style == PLOT_RANGES)
    fprintf(out, " pt %d ps 0.8", marks[pattern]);
  fprintf(out, " title '%s',", s->title);
}

static void write_axis(FILE *out, char axis, const char *label, bool logarithmic) {
  fprintf(out, "set %clabel '%s'\n%s logscale %c\nset format %c '%%h'\n", axis, label,
          logarithmic ? "set" : "unset", axis, axis);
}

static void write_panel(FILE *out, const plot_panel *p) {
  for (int i = 0; i < p->count; i++) {
    const plot_series *s = p->series + i;
    fprintf(out, "$series%d << END\n", i);
    for (const plot_point *at = s->points; at < s->points + s->count; at++)
      fprintf(out, "%.17g %.17g %.17g %.17g\n", at->x, at->y, at->low, at->high);
    fputs("END\n", out);
  }
  write_axis(out, 'x', p->x_label, p->log_x);
  write_axis(out, 'y', p->y_label, p->log_y);
  fprintf(out, "set title '%s'\nplot", p->title);
  for (int i = 0; i < p->count; i++) {
    if (p->series[i].count == 0) continue;
    fprintf(out, " $series%d", i);
    write_style(out, p->series + i);
  }
  fputc('\n', out);
}

static int key_rows(const figure *f) {
  int most = 0;
  for (const plot_panel *p = f->panels; p < f->panels + f->count; p++) {
    int rows = 0;
    for (int i = 0; i < p->count; i++) rows += p->series[i].title[0] != '\0';
    if (rows > most) most = rows;
  }
  return most;
}

/* The key stands below its panel, where it hides nothing. The file's name never enters the script. */
static void write_script(FILE *out, const figure *f) {
  const int key = KEY_ROW * key_rows(f) + 10, height = AXES_HEIGHT + key;
  fprintf(out,
          "set encoding utf8\nset terminal svg size %d,%d font 'sans,14' background 'white'\n"
          "set grid lc '#d0d0d0' dt solid lw 0.5\nset errorbars 0.6\nset bmargin at screen %g\n"
          "set multiplot layout 1,%d\n",
          PANEL_WIDTH * f->count + MARGIN, height, (key + 70.0) / height, f->count);
  for (int i = 0; i < f->count; i++) {
    fprintf(out, "set key at screen %g,%g center top Left reverse\n", (i + 0.5) / f->count,
            (double)key / height);
    write_panel(out, f->panels + i);
  }
  fputs("unset multiplot\n", out);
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

const char *figure_save(const figure *f, const char *file) {
  const char *ending = strrchr(file, '.');
  if (ending && !strchr(ending, '/') && strcasecmp(ending, ".svg") != 0)
    return "a plot is drawn as SVG, so end its name in .svg";
  FILE *script = tmpfile();
  if (!script) return strerror(errno);
  write_script(script, f);
  const char *flaw =
      fseek(script, 0, SEEK_SET) != 0 ? strerror(errno) : replace_file(file, run_gnuplot, script);
  (void)fclose(script);
  return flaw;
}
