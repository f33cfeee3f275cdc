/* A site in the making. After the first failure no program runs and nothing is saved, so a caller
   checks once, at the end. */
#pragma once
#include <stdbool.h>
#include <stdio.h>
#include <yajl/yajl_tree.h>

typedef struct {
  const char *folder;
  const char *tool, *katex; /* absolute paths: of ermcheck, and of KaTeX's folder */
  yajl_val record;          /* null: this build is unverified */

  bool witness_fails;
  char flaw[640]; /* empty: none */
  struct site_file *files;
} site;

__attribute__((format(printf, 2, 3))) void site_fail(site *s, const char *format, ...);

/* Makes the folder. It must be new, empty or an earlier report. */
void site_begin(site *s);

/* A file that stays in memory until site_end, so that a failure leaves the old pages whole. */
FILE *site_add(site *s, const char *stem, const char *extension);

/* Saves a file at once, for a program to read. */
void site_save(site *s, const char *name, const char *text);

void site_end(site *s);
