/* The programs that do the plumbing: cmark-gfm, Graphviz, KaTeX, and the tool itself. */
#pragma once
#include "site.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
  const char *const *words; /* null-terminated; no shell reads them */
  const char *package;      /* of Debian, which has the program; null: the words are ermcheck's */
  const char *input;        /* or null */
  int worst_status;         /* that is still an answer */
} program;

/* Runs it in the site's folder. Returns its output, which is empty after a failure. Free it. */
char *program_output(site *s, program p);
