#include "cell_text.h"
#include "rational.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_digit(char c) { return c >= '0' && c <= '9'; }

/* Nearly every field is a short decimal, which needs no GMP. */
static bool read_short(const char *text, char decimal_mark, cell *into) {
  const bool negative = *text == '-';
  uint64_t digits = 0;
  long exponent = 0;
  bool any = false, marked = false;
  for (text += negative;; text++) {
    if (*text == decimal_mark && !marked) {
      marked = true;
      continue;
    }
    if (!is_digit(*text)) break;
    if (digits >= UINT64_MAX / 10 || exponent <= CELL_SPILLED) return false;
    digits = 10 * digits + (uint64_t)(*text - '0');
    exponent -= marked;
    any = true;
  }
  if ((*text == 'e' || *text == 'E') && is_digit(text[1 + (text[1] == '-' || text[1] == '+')])) {
    char *end = NULL;
    const long shift = strtol(text + 1, &end, 10);
    if (shift < CELL_SPILLED || shift > INT8_MAX) return false;
    exponent += shift;
    text = end;
  }
  if (!any || *text || exponent <= CELL_SPILLED || exponent > CELL_MOST_DECADES - 20) return false;
  *into = (cell){digits, (int8_t)exponent, negative};
  return true;
}

static bool is_missing(const char *text) {
  static const char *const MARKS[] = {"",     "na",   "n/a", "#n/a", "nan",
                                      "null", "none", "?",   "-",    "."};
  for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
    if (strcasecmp(text, MARKS[i]) == 0) return true;
  return false;
}

/* Bytes past ASCII stand for signs of currency, special spaces and the typeset minus. */
static bool looks_numeric(const char *text) {
  if (!strpbrk(text, "0123456789")) return false;
  for (const char *at = text; *at; at++) {
    const bool sign = (*at == '-' || *at == '+') && (at == text || !is_digit(at[-1]) || !at[1]);
    const bool power = (*at == 'e' || *at == 'E') && at > text && is_digit(at[-1]);
    if (!sign && !power && !strchr("0123456789.,'_ $%()", *at) && (unsigned char)*at < 0x80)
      return false;
  }
  return true;
}

static field_kind read_long(dataset *data, char *text, char decimal_mark, cell *into) {
  if (decimal_mark != '.' && strchr(text, '.')) return FIELD_TEXT;
  char *mark = strchr(text, decimal_mark);
  mpq_t value;
  mpq_init(value);
  if (mark) *mark = '.';
  field_kind kind = rational_read(value, text) ? FIELD_NUMBER : FIELD_TEXT;
  if (mark) *mark = decimal_mark;
  if (fabs(mpq_get_d(value)) > pow(10, CELL_MOST_DECADES)) kind = FIELD_HUGE;
  if (kind == FIELD_NUMBER) *into = dataset_spill(data, value);
  mpq_clear(value);
  return kind;
}

field_kind cell_read(dataset *data, char *text, char decimal_mark, cell *into) {
  if (read_short(text, decimal_mark, into)) return FIELD_NUMBER;
  if (is_missing(text)) return FIELD_MISSING;
  const field_kind kind = read_long(data, text, decimal_mark, into);
  if (kind != FIELD_TEXT || !looks_numeric(text)) return kind;
  cell unused;
  return decimal_mark == '.' && read_short(text, ',', &unused) ? FIELD_COMMA : FIELD_STYLED;
}
