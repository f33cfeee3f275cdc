/* The options among a command's words. getopt_long would not do for the library: it prints, and
   has one state for the whole process. */
#pragma once
#include <getopt.h>

typedef struct {
  int read, operands; /* so far; the operands wait at the end of argv */
  int first_operand;
  char *value;
} word_cursor;

/* Zero it before a thread reads a second command. */
extern _Thread_local word_cursor words_cursor;

/* They mean what they do with getopt, and are the thread's own. */
#define optarg (words_cursor.value)
#define optind (words_cursor.first_operand)

/* The next option's `val`, or -1 at the end; or '?' after a complaint, also for one given twice
   unless it is `repeatable`. An option with a value leaves it in texts[val]. No name may be
   shortened, so that a new option cannot break a script. */
int next_option(int argc, char **argv, const struct option *options, const char **texts,
                int repeatable);
