#include "words.h"
#include "commands.h"
#include <string.h>

_Thread_local word_cursor words_cursor;

static int unread(int argc) { return argc - 1 - words_cursor.read - words_cursor.operands; }

static void set_operand_aside(int argc, char **argv) {
  char **next = argv + 1 + words_cursor.read, *operand = *next;
  memmove(next, next + 1, (size_t)(argv + argc - 1 - next) * sizeof *argv);
  argv[argc - 1] = operand;
  words_cursor.operands++;
}

static char *next_dashed_word(int argc, char **argv) {
  for (bool ended = false; unread(argc) > 0;) {
    char *word = argv[1 + words_cursor.read];
    if (ended || word[0] != '-' || !word[1]) {
      set_operand_aside(argc, argv);
      continue;
    }
    words_cursor.read++;
    ended = strcmp(word, "--") == 0;
    if (!ended) return word;
  }
  optind = argc - words_cursor.operands;
  return NULL;
}

static const struct option *option_named(const struct option *o, const char *word, size_t length) {
  for (; word[1] == '-' && o->name; o++)
    if (strlen(o->name) == length - 2 && strncmp(o->name, word + 2, length - 2) == 0) return o;
  return NULL;
}

static int refuse(const char *word, int length, const char *flaw, const char *command) {
  complain("%.*s %s; see ermcheck %s --help", length < 60 ? length : 60, word, flaw, command);
  return '?';
}

int next_option(int argc, char **argv, const struct option *options, const char **texts,
                int repeatable) {
  char *word = next_dashed_word(argc, argv);
  if (!word) return -1;
  if (strcmp(word, "-h") == 0) return 'h';
  const int length = (int)strcspn(word, "=");
  const struct option *o = option_named(options, word, (size_t)length);
  if (!o) return refuse(word, length, "is not an option", argv[0]);
  if (!o->has_arg) return word[length] ? refuse(word, length, "takes no value", argv[0]) : o->val;
  if (!word[length] && unread(argc) == 0) return refuse(word, length, "needs a value", argv[0]);
  if (texts[o->val] && o->val != repeatable) return refuse(word, length, "is given twice", argv[0]);
  texts[o->val] = optarg = word[length] ? word + length + 1 : argv[++words_cursor.read];
  return o->val;
}
