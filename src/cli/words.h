/* The options and operands among a command's words. getopt_long would not do for the library: it
   prints, and has one state for the whole process. */
#pragma once
#include <stdbool.h>

enum { MOST_OPTIONS = 32, MOST_SETTINGS = 256, WORDS_ARE_READ = -1 };

/* Every command also takes --json and --help. No name may be shortened, so that a new option
   cannot break a script. */
typedef struct {
  const char *names[MOST_OPTIONS];
  unsigned flags;       /* bit i: option i takes no value */
  bool takes_settings;  /* --set, any number of times */
  const char *usage[3]; /* in parts */
} syntax;

typedef struct {
  const char *texts[MOST_OPTIONS]; /* null: not given; a flag has "" */
  bool json;
  char *settings[MOST_SETTINGS], **operands;
  int setting_count, operand_count;
} words;

/* WORDS_ARE_READ; or the exit status, after the help or a complaint. It reorders argv. */
int read_words(int argc, char **argv, const syntax *of, words *into);
