#include "plot.h"
#include "../engine/memory.h"
#include "rational.h"
#include <math.h>
#include <stdarg.h>

plot_panel *figure_add(figure *f, const char *x_label, const char *y_label) {
  if (f->count == PLOT_MOST_PANELS) abort();
  plot_panel *p = f->panels + f->count++;
  *p = (plot_panel){.x_label = x_label, .y_label = y_label, .log_x = true, .log_y = true};
  return p;
}

void panel_title(plot_panel *p, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(p->title, sizeof p->title, format, arguments);
  va_end(arguments);
}

plot_series *panel_add(plot_panel *p, plot_style style, int pattern, const char *format, ...) {
  if (p->count == PLOT_MOST_SERIES) abort();
  plot_series *s = p->series + p->count++;
  *s = (plot_series){.style = style, .pattern = pattern};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(s->title, sizeof s->title, format, arguments);
  va_end(arguments);
  return s;
}

void series_add_range(plot_series *s, double x, double y, double low, double high) {
  s->points = resized(s->points, (size_t)s->count + 1, sizeof *s->points);
  s->points[s->count++] = (plot_point){x, y, low, high};
}

void series_add(plot_series *s, double x, double y) { series_add_range(s, x, y, y, y); }

void figure_free(figure *f) {
  for (plot_panel *p = f->panels; p < f->panels + f->count; p++)
    while (p->count > 0) free(p->series[--p->count].points);
  f->count = 0;
}

static double number_in(const char *cell) {
  mpq_t value;
  mpq_init(value);
  const double number = rational_read(value, cell) ? mpq_get_d(value) : NAN;
  mpq_clear(value);
  return number;
}

const char *plot_save(const table_text *t, const char *quantity, const char *file) {
  figure f = {0};
  plot_panel *p = figure_add(&f, t->cells[0], quantity);
  for (int column = 1; column < t->numeric_columns; column++) {
    plot_series *s = panel_add(p, PLOT_JOINED, column - 1, "%s", t->cells[column]);
    for (int row = t->columns; row < t->count; row += t->columns)
      series_add(s, number_in(t->cells[row]), number_in(t->cells[row + column]));
  }
  const char *flaw = figure_save(&f, file);
  figure_free(&f);
  return flaw;
}
