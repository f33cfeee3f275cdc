#include "../calculator/tail.h"
#include "../io/json_out.h"
#include "../propose/binomial.h"
#include "commands.h"
#include "host.h"
#include "options.h"

static const char USAGE[] =
    "Usage: ermcheck tail --n N --p P (--at-least K | --at-most K) [--json]\n"
    "Encloses the probability of that many heads in N tosses, to 12 digits or more, beside the\n"
    "bounds of Bernstein and Chernoff. Numbers such as 0.1, 1e-9 and 1/3 are read exactly.\n"
    "\n"
    "Exit status: 0 answered, 2 bad usage, 3 the enclosure has fewer than 12 digits.\n"
    "Example: ermcheck tail --n 10000 --p 4e-5 --at-least 17\n";

enum { TOSSES, CHANCE, LEAST, MOST, OPTIONS };
enum { EXACT, BERNSTEIN_BOUND, CHERNOFF_BOUND, RESULTS };

static const char *const NAMES[RESULTS] = {"exact", "bernstein", "chernoff"};

static void write_json(const wide *results) {
  yajl_gen out = json_writer(answer_stream());
  yajl_gen_map_open(out);
  for (int i = 0; i < RESULTS; i++)
    json_bounds_member(out, NAMES[i], wide_text(results[i].lo, results[i].hi));
  yajl_gen_map_close(out);
  yajl_gen_free(out);
}

static void print_text(const wide *results) {
  const decimal_bounds exact = wide_text(results[EXACT].lo, results[EXACT].hi);
  printf("%-10s [%s, %s]\n", NAMES[EXACT], exact.lo, exact.hi);
  for (int i = BERNSTEIN_BOUND; i < RESULTS; i++) {
    mpfr_printf("%-10s %.12RUg", NAMES[i], results[i].hi);
    MPFR_DECL_INIT(ratio, 53);
    mpfr_div(ratio, results[i].hi, results[EXACT].hi, MPFR_RNDN);
    if (mpfr_sgn(results[EXACT].lo) > 0) mpfr_printf("  (%.3Rg times the exact tail)", ratio);
    putchar('\n');
  }
}

static int answer(const exact_tosses *t, tail_side side, bool json) {
  wide results[RESULTS];
  for (int i = 0; i < RESULTS; i++) wide_init(results + i);
  const bool accurate = binomial_tail(t, side, results + EXACT);
  checker_exact.tail_bounds(t, side, results + BERNSTEIN_BOUND, results + CHERNOFF_BOUND);
  (json ? write_json : print_text)(results);
  for (int i = 0; i < RESULTS; i++) wide_clear(results + i);
  if (accurate) return EXIT_ANSWERED;
  complain("fewer than 12 digits: the tail needs more than %d levels of its continued fraction, or "
           "is below 2^-2^62",
           FRACTION_MOST_DEPTH);
  return EXIT_UNDECIDED;
}

int command_tail(int argc, char **argv) {
  static const number_rule rules[OPTIONS] = {
      {"n", "a whole number", "0", "1e40", true, false},
      {"p", "a probability", "0", "1", false, false},
      {"at-least", "a whole number", "-1e50", "1e50", true, false},
      {"at-most", "a whole number", "-1e50", "1e50", true, false}};
  syntax own = {.usage = {USAGE}};
  for (int option = 0; option < OPTIONS; option++) own.names[option] = rules[option].option;
  words w;
  const int ended = read_words(argc, argv, &own, &w);
  if (ended != WORDS_ARE_READ) return ended;
  if (w.operand_count) return complain("tail takes options only, not \"%.60s\"", w.operands[0]);
  const char *const *texts = w.texts;
  if (!texts[TOSSES] || !texts[CHANCE] || !texts[LEAST] == !texts[MOST])
    return complain("tail needs --n, --p, and one of --at-least and --at-most");
  const int side = texts[LEAST] ? LEAST : MOST;
  exact_tosses t;
  tosses_init(&t);
  const bool read = read_number(rules + TOSSES, texts[TOSSES], t.n) &&
                    read_number(rules + CHANCE, texts[CHANCE], t.p) &&
                    read_number(rules + side, texts[side], t.k);
  const int status = read ? answer(&t, side == LEAST ? AT_LEAST : AT_MOST, w.json) : EXIT_USAGE;
  tosses_clear(&t);
  return status;
}
