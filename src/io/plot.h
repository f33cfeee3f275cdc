/* Plots in black and grey, drawn by gnuplot. Every text is ours: none of a user's enters a script. */
#pragma once
#include "table.h"
#include <stdbool.h>

enum { PLOT_MOST_SERIES = 10, PLOT_MOST_PANELS = 2, PLOT_TEXT = 96 };

typedef enum {
  PLOT_LINE,
  PLOT_GUIDE,  /* a grey line */
  PLOT_MARKS,  /* no line */
  PLOT_JOINED, /* marks on a line */
  PLOT_RANGES, /* the same, each with a bar from `low` to `high` */
  PLOT_BAND    /* shaded from `low` to `high` */
} plot_style;

typedef struct {
  double x, y, low, high;
} plot_point;

typedef struct {
  char title[PLOT_TEXT]; /* empty: not in the key */
  plot_style style;
  int pattern; /* from 0 on: dashes, marks and shades that tell series apart */
  int count;
  plot_point *points;
} plot_series;

typedef struct {
  char title[PLOT_TEXT];
  const char *x_label, *y_label;
  bool log_x, log_y;
  int count;
  plot_series series[PLOT_MOST_SERIES];
} plot_panel;

/* Panels stand side by side. */
typedef struct {
  int count;
  plot_panel panels[PLOT_MOST_PANELS];
} figure;

/* With logarithmic axes. */
plot_panel *figure_add(figure *f, const char *x_label, const char *y_label);
__attribute__((format(printf, 2, 3))) void panel_title(plot_panel *p, const char *format, ...);
__attribute__((format(printf, 4, 5))) plot_series *panel_add(plot_panel *p, plot_style style,
                                                             int pattern, const char *format, ...);
void series_add(plot_series *s, double x, double y);
void series_add_range(plot_series *s, double x, double y, double low, double high);
void figure_free(figure *f);

/* Replaces `file` with the SVG only once it is whole. Returns null, or what went wrong. */
const char *figure_save(const figure *f, const char *file);

/* The same, for each numeric column against the first. */
const char *plot_save(const table_text *t, const char *quantity, const char *file);
