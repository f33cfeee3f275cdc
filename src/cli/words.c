#include "words.h"
#include "commands.h"
#include <string.h>

enum { JSON = MOST_OPTIONS, HELP, SET, NO_OPTION };

static bool spells(const char *word, const char *name) {
  return name && word[1] == '-' && strcspn(word + 2, "=") == strlen(name) &&
         strncmp(word + 2, name, strlen(name)) == 0;
}

static int option_named(const syntax *of, const char *word) {
  for (int option = 0; option < MOST_OPTIONS; option++)
    if (spells(word, of->names[option])) return option;
  if (spells(word, "help") || strcmp(word, "-h") == 0) return HELP;
  return spells(word, "json") ? JSON : of->takes_settings && spells(word, "set") ? SET : NO_OPTION;
}

static bool takes_value(const syntax *of, int option) {
  return option < MOST_OPTIONS ? !(of->flags >> option & 1) : option == SET;
}

/* Returns null, or what is wrong. */
static const char *store(const syntax *of, int option, char *value, words *into) {
  if (option == NO_OPTION) return "is not an option";
  if (takes_value(of, option) != (value != NULL)) return value ? "takes no value" : "needs a value";
  if (option == SET && into->setting_count == MOST_SETTINGS) return "is given over 256 times";
  if (option < MOST_OPTIONS && value && into->texts[option]) return "is given twice";
  if (option == SET) into->settings[into->setting_count++] = value;
  if (option < MOST_OPTIONS) into->texts[option] = value ? value : "";
  into->json = into->json || option == JSON;
  return NULL;
}

static int show_usage(const syntax *of) {
  int status = show_help(of->usage[0]);
  for (int part = 1; part < 3 && of->usage[part]; part++) status = show_help(of->usage[part]);
  return status;
}

int read_words(int argc, char **argv, const syntax *of, words *into) {
  *into = (words){.operands = argv + 1};
  bool ended = false;
  for (int i = 1; i < argc; i++) {
    char *word = argv[i];
    if (ended || word[0] != '-' || !word[1]) {
      argv[i] = into->operands[into->operand_count];
      into->operands[into->operand_count++] = word;
      continue;
    }
    ended = strcmp(word, "--") == 0;
    if (ended) continue;
    const int option = option_named(of, word), length = (int)strcspn(word, "=");
    char *value = word[length] ? word + length + 1 : NULL;
    if (!value && takes_value(of, option) && i + 1 < argc) value = argv[++i];
    const char *flaw = store(of, option, value, into);
    if (flaw)
      return complain("%.*s %s; see ermcheck %s --help", length < 60 ? length : 60, word, flaw,
                      argv[0]);
    if (option == HELP) return show_usage(of);
  }
  return WORDS_ARE_READ;
}
