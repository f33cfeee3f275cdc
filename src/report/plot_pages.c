#include "../io/embedded.h"
#include "html.h"
#include "pages.h"
#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *title;
  const char *const *words; /* the last is the file of the plot */
} plot_command;

#define BOUND(file, ...) WORDS("ermcheck", "bound", __VA_ARGS__, "--plot", file)
#define SIMULATE(file, ...) WORDS("ermcheck", "simulate", __VA_ARGS__, "--plot", file)
#define EXPERIMENT(name) SIMULATE((name ".svg"), "--experiment", name)

static const plot_command SAMPLES[] = {
    {"Theorem 1, against the dimension",
     BOUND("dimension.svg", "--dim", "1..1e6", "--epsilon", "0.001", "--points", "13")},
    {"Theorem 1, against the accuracy",
     BOUND("accuracy.svg", "--dim", "1000", "--epsilon", "1e-6..0.01", "--points", "9")},
    {"Theorem 2 on the ℓ1 ball, against the dimension",
     BOUND("l1.svg", "--norm", "l1", "--dim", "1..1e6", "--epsilon", "0.001", "--points", "13")},
    {"The inverse of Rad, in three norms", EXPERIMENT("rademacher")},
    {0}};

static const plot_command EXPERIMENTS[] = {
    {"The worst ERM on a biased coin", SIMULATE("coin.svg", "coin")},
    {"The worst ERM on Feldman's construction", SIMULATE("feldman.svg", "feldman")},
    {"The two terms of the sample size", EXPERIMENT("law")},
    {"ERMs against uniform convergence", EXPERIMENT("separation")},
    {"A regularised ERM against the worst one", EXPERIMENT("regularised")},
    {"The Bregman divergence, on the population and on a sample",
     SIMULATE("bregman.svg", "three-targets.json", "--experiment", "bregman")},
    {0}};

/* `simulate` opens with a paragraph on what it measures. */
static void print_caption(FILE *out, const char *output) {
  const char *blank = strstr(output, "\n\n");
  if (!blank) return;
  bool quoted = false;
  fputs("<p>", out);
  for (const char *at = output; at < blank; at++) {
    if (*at == '`')
      fputs(quoted ? "</code>" : "<code>", out);
    else
      html_text(out, (char[]){*at, '\0'});
    quoted ^= *at == '`';
  }
  fputs("</p>\n", out);
}

static void print_plot(FILE *out, site *s, const plot_command *plot) {
  const char *const *file = plot->words;
  while (file[1]) file++;
  char *figures = program_output(s, (program){.words = plot->words});
  fprintf(out, "<h2>%s</h2>\n", plot->title);
  print_caption(out, figures);
  fprintf(out,
          "<div class=\"plot\"><a href=\"%s\"><img src=\"%s\" alt=\"%s\"></a></div>\n"
          "<details><summary>The command and its figures</summary>\n",
          *file, *file, plot->title);
  html_transcript(out, plot->words, figures);
  fputs("</details>\n", out);
  free(figures);
}

static void plot_page(site *s, const char *name, const char *opening, const plot_command *plots) {
  FILE *out = page_begin(s, name, NULL);
  fputs(opening, out);
  for (; plots->title; plots++) print_plot(out, s, plots);
  page_end(out);
}

void plot_pages(site *s) {
  plot_page(s, "samples",
            "<h1>Sample sizes</h1>\n<p><code>paper</code> is the printed count. "
            "<code>certified</code> is the least that the <a href=\"sharper.html\">sharper "
            "theorems</a> confirm. With one sample fewer than <code>lower</code>, some problem "
            "fails.</p>\n",
            SAMPLES);
  site_save(s, "three-targets.json", embedded_file("three-targets"));
  plot_page(s, "experiments",
            "<h1>Experiments</h1>\n<p>A sample <i>fails</i> if some near-minimiser of it has a "
            "large excess risk. These are simulations, run for this page: they are evidence, and "
            "not proof.</p>\n",
            EXPERIMENTS);
}
