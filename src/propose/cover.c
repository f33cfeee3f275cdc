#include "cover.h"
#include "../engine/memory.h"
#include "../problem/boxes.h"
#include <math.h>
#include <string.h>

/* Room for the rounding errors of the estimates. */
static const double MARGIN = 0x1p-30;

typedef struct {
  double at[COVER_MOST_DIM];
} point;

typedef struct {
  point *all;
  int count;
} points;

typedef struct {
  geometry in;
  double radius;
  points net, packing;
  int *boxes, box_count;
} builder;

/* Arrays double in size when their count reaches a power of two. */
static void *with_room(void *array, int count, size_t size) {
  return count & (count - 1) ? array : resized(array, 2 * (size_t)count + 1, size);
}

static int add_point(points *to, point y) {
  to->all = with_room(to->all, to->count, sizeof y);
  to->all[to->count] = y;
  return to->count++;
}

static int add_box(builder *b) {
  b->boxes = with_room(b->boxes, b->box_count, sizeof *b->boxes);
  return b->box_count++;
}

static double length_of(geometry in, point y) {
  const column coordinates[] = {every(y.at[0]), every(y.at[1]), every(y.at[2])};
  return estimate_norm(in, coordinates)[0];
}

static double farthest(const builder *b, point low, point high, point y) {
  for (int i = 0; i < b->in.dim; i++) y.at[i] = fmax(high.at[i] - y.at[i], y.at[i] - low.at[i]);
  /* The largest coordinate is a lower bound, and far cheaper than an lp norm. */
  const double largest = fmax(y.at[0], fmax(y.at[1], y.at[2]));
  return largest > 3 * b->radius ? largest : length_of(b->in, y);
}

static bool covers(const builder *b, point low, point high, point y) {
  return farthest(b, low, high, y) < b->radius * (1 - MARGIN);
}

static point pulled_into_ball(const builder *b, point y) {
  const double scale = (1 - MARGIN) / fmax(1, length_of(b->in, y));
  for (int i = 0; i < b->in.dim; i++) y.at[i] *= scale;
  return y;
}

static void offer_to_packing(builder *b, point y) {
  for (int j = b->packing.count - 1; j >= 0; j--)
    if (farthest(b, y, y, b->packing.all[j]) <= 2.125 * b->radius) return;
  add_point(&b->packing, y);
}

/* Boxes come in increasing order, so a point ahead of the box covers more of what is left. */
static int new_center(builder *b, point low, point high, point inside) {
  const point ones = {{1, 1, 1}};
  const double stride = 0.7 * b->radius / length_of(b->in, ones);
  point ahead = inside;
  for (int i = 0; i < b->in.dim; i++) ahead.at[i] += stride;
  ahead = pulled_into_ball(b, ahead);
  return add_point(&b->net, covers(b, low, high, ahead) ? ahead : inside);
}

/* The entry of problem/boxes.h for this box. */
static int subdivide(builder *b, int cuts, point low, point high) {
  point nearest = {{0}};
  for (int i = 0; i < b->in.dim; i++) nearest.at[i] = fmax(low.at[i], fmin(high.at[i], 0));
  if (length_of(b->in, nearest) > 1 + MARGIN) return BOX_OUTSIDE;
  const point inside = pulled_into_ball(b, nearest);
  offer_to_packing(b, inside);
  for (int j = b->net.count - 1; j >= 0; j--)
    if (covers(b, low, high, b->net.all[j])) return j;
  if (farthest(b, low, high, low) <= b->radius / 4) return new_center(b, low, high, inside);

  const int axis = cuts % b->in.dim, first = add_box(b), second = add_box(b);
  point middle_high = high, middle_low = low;
  middle_high.at[axis] = middle_low.at[axis] = (low.at[axis] + high.at[axis]) / 2;
  const int lower = subdivide(b, cuts + 1, low, middle_high);
  const int upper = subdivide(b, cuts + 1, middle_low, high);
  b->boxes[first] = lower;
  b->boxes[second] = upper;
  return -first;
}

static void copy_points(double *to, points from, int dim) {
  for (int j = 0; j < from.count; j++, to += dim)
    memcpy(to, from.all[j].at, (size_t)dim * sizeof *to);
}

static void fill(batch *cover, const builder *b) {
  memcpy(cover->boxes, b->boxes, (size_t)b->box_count * sizeof *b->boxes);
  cover->doubles[AT_EXPONENT] = b->in.exponent;
  cover->doubles[AT_RADIUS] = b->radius;
  copy_points(cover->doubles + cover->at.net, b->net, b->in.dim);
  copy_points(cover->doubles + cover->at.packing, b->packing, b->in.dim);
}

batch *propose_cover(geometry in, double radius) {
  if (in.dim < 1 || in.dim > COVER_MOST_DIM || !(radius > 0)) return NULL;
  if (pow(1 / radius, in.dim) > COVER_MOST_POINTS) return NULL;
  builder b = {.in = in, .radius = radius};
  const int root = add_box(&b), entry = subdivide(&b, 0, (point){{-1, -1, -1}}, (point){{1, 1, 1}});
  b.boxes[root] = entry;
  const shape s = {.family = FAMILY_COVER,
                   .norm = in.kind,
                   .dim = in.dim,
                   .net_size = b.net.count,
                   .packing_size = b.packing.count,
                   .box_count = b.box_count};
  batch *cover = batch_new(&s, 1, OF_DOUBLES);
  if (cover) fill(cover, &b);
  free(b.net.all);
  free(b.packing.all);
  free(b.boxes);
  return cover;
}

void make_room_for_cover(shape *s, const batch *cover) {
  s->net_size = cover->shape.net_size;
  s->box_count = cover->shape.box_count;
  s->packing_size = s->family == FAMILY_COVER ? cover->shape.packing_size : 0;
}

static void set_rows(batch *b, int at, double x) {
  if (b->rationals) mpq_set_d(b->rationals + at, x);
  for (int row = 0; b->doubles && row < b->count; row++) b->doubles[at * b->count + row] = x;
}

void copy_cover(batch *b, const batch *cover) {
  memcpy(b->boxes, cover->boxes, (size_t)b->shape.box_count * sizeof *b->boxes);
  set_rows(b, AT_RADIUS, cover->doubles[AT_RADIUS]);
  for (int i = 0; i < b->at.width - b->at.net; i++)
    set_rows(b, b->at.net + i, cover->doubles[cover->at.net + i]);
}
