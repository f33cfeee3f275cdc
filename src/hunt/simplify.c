#include "simplify.h"
#include "../engine/decide.h"
#include "../engine/memory.h"
#include "../engine/statements.h"
#include <math.h>

enum { MOST_CONVERGENTS = 24, SIMPLE_ENOUGH = 4, MOST_ATTEMPTS = 400 };

/* An exact probability takes time in proportion to n, so it counts as several attempts. */
enum { DRAWS_AN_ATTEMPT = 4 };

/* Each number of the row as a quotient of doubles, which stand for it exactly. */
typedef struct {
  double top, bottom;
} quotient;

typedef struct {
  const quarry *quarry;
  batch *witness;
  quotient *kept, *tried;
  int attempts;
} simplifier;

static double value_of(quotient q) { return q.top / q.bottom; }

static double height_of(quotient q) {
  while (q.top != floor(q.top)) q = (quotient){2 * q.top, 2 * q.bottom};
  return fmax(fabs(q.top), q.bottom);
}

/* 0, 1, and then the convergents of x >= 0. Returns their number. */
static int approximations(double x, quotient *each) {
  int count = 0;
  each[count++] = (quotient){0, 1};
  each[count++] = (quotient){1, 1};
  double rest = x;
  while (count < MOST_CONVERGENTS && rest < 0x1p40) {
    const quotient last = count == 2 ? (quotient){1, 0} : each[count - 1];
    const quotient before = count == 2 ? each[0] : count == 3 ? (quotient){1, 0} : each[count - 2];
    const double whole = floor(rest);
    each[count++] = (quotient){whole * last.top + before.top, whole * last.bottom + before.bottom};
    rest = 1 / (rest - whole);
  }
  return count;
}

static void write_numbers(batch *b, const quotient *numbers) {
  mpq_t bottom;
  mpq_init(bottom);
  for (int i = 0; i < b->at.width; i++) {
    mpq_set_d(b->rationals + i, numbers[i].top);
    mpq_set_d(bottom, numbers[i].bottom);
    mpq_div(b->rationals + i, b->rationals + i, bottom);
  }
  mpq_clear(bottom);
}

/* Ties need fractions, so MPFR alone is skipped. */
static bool keep_if_violated(simplifier *s) {
  const statement_id id = s->quarry->order.id;
  result got = {.verdict = UNDECIDED};
  write_numbers(s->witness, s->tried);
  decide_on(fastest_backend(), s->witness, id, &s->quarry->chosen, &got);
  const bool sums = statements[id].reads & READS_SIZE && s->witness->shape.outcomes > 0;
  const int cost = sums ? s->witness->shape.samples / DRAWS_AN_ATTEMPT : 0;
  if (got.verdict == UNDECIDED && cost < MOST_ATTEMPTS - s->attempts) {
    decide_on(&backend_exact, s->witness, id, &s->quarry->chosen, &got);
    s->attempts += cost;
  }
  s->attempts++;
  const bool violated = got.verdict == VIOLATED;
  for (int i = 0; i < s->witness->at.width; i++)
    *(violated ? s->kept + i : s->tried + i) = violated ? s->tried[i] : s->kept[i];
  return violated;
}

static quotient with_sign_of(double x, quotient q) {
  return (quotient){copysign(q.top, x), q.bottom};
}

/* Numbers that equations tie together can only move together. Near an equality case they are all
   close to its fractions. */
static bool snap_all(simplifier *s, double tolerance) {
  bool changed = false;
  for (int i = 0; i < s->witness->at.width; i++) {
    const double x = value_of(s->kept[i]);
    quotient each[MOST_CONVERGENTS];
    const int count = approximations(fabs(x), each);
    int k = 0;
    while (k < count && fabs(value_of(each[k]) - fabs(x)) > tolerance * (fabs(x) + 0x1p-10)) k++;
    if (k == count || height_of(each[k]) >= height_of(s->kept[i])) continue;
    s->tried[i] = with_sign_of(x, each[k]);
    changed = true;
  }
  return !changed || keep_if_violated(s);
}

/* Number i alone; or with all of its size, since a slope is often a subgradient too. */
static void simplify_number(simplifier *s, int i, bool with_its_equals) {
  const double size = fabs(value_of(s->kept[i])), height = height_of(s->kept[i]);
  quotient each[MOST_CONVERGENTS];
  const int count = approximations(size, each);
  for (int k = 0; k < count && height > SIMPLE_ENOUGH && height_of(each[k]) < height; k++) {
    if (k > 1 && height_of(each[k]) == 1) continue;
    for (int j = i; j < (with_its_equals ? s->witness->at.width : i + 1); j++)
      if (fabs(value_of(s->kept[j])) == size) s->tried[j] = with_sign_of(s->kept[j].top, each[k]);
    if (keep_if_violated(s)) return;
  }
}

static void forget_the_unread(const batch *b, int reads, quotient *numbers) {
  const bool erm = b->shape.family == FAMILY_ERM;
  for (int i = 0; erm && i < b->shape.dim; i++) {
    if (!(reads & READS_POINT)) numbers[b->at.point + i].top = 0;
    if (!(reads & (READS_PROBE | READS_REP))) numbers[b->at.probe + i].top = 0;
  }
  if (erm) numbers[AT_RADIUS].top = 0;
  if (!(reads & READS_DELTA)) numbers[AT_DELTA].top = 0;
}

/* A free-standing number, or the first of its size among those of the losses and points. */
static bool stands_first(const simplifier *s, int i) {
  int j = i < AT_ARRAYS ? i : AT_ARRAYS;
  while (fabs(value_of(s->kept[j])) != fabs(value_of(s->kept[i]))) j++;
  return j == i;
}

batch *simplify(const quarry *q, const batch *violating) {
  batch *doubles = batch_without_net(violating);
  const int width = doubles->at.width;
  simplifier s = {q, batch_copy(doubles, 0, 1, OF_RATIONALS), NULL, NULL, 0};
  s.kept = zeroed(2 * (size_t)width, sizeof *s.kept);
  s.tried = s.kept + width;
  for (int i = 0; i < width; i++) s.kept[i] = s.tried[i] = (quotient){doubles->doubles[i], 1};
  batch_free(doubles);
  forget_the_unread(s.witness, statements[q->order.id].reads, s.tried);
  keep_if_violated(&s);
  for (int bits = 4; bits <= 32 && !snap_all(&s, ldexp(1, -bits));) bits += 2;
  for (int i = 0; i < width && s.attempts < MOST_ATTEMPTS; i++)
    if (stands_first(&s, i)) simplify_number(&s, i, i >= AT_ARRAYS);
  write_numbers(s.witness, s.kept);
  free(s.kept);
  return s.witness;
}
