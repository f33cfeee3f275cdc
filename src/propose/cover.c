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

static double farthest(const builder *b, point low, point high, point y) {
  for (int i = 0; i < b->in.dim; i++) y.at[i] = fmax(high.at[i] - y.at[i], y.at[i] - low.at[i]);
  /* The largest coordinate is a lower bound, and far cheaper than an lp norm. */
  const double largest = estimate_norm((geometry){NORM_LINF, 0, b->in.dim}, y.at);
  return largest > 3 * b->radius ? largest : estimate_norm(b->in, y.at);
}

static bool covers(const builder *b, point low, point high, point y) {
  return farthest(b, low, high, y) < b->radius * (1 - MARGIN);
}

static point pulled_into_ball(const builder *b, point y) {
  const double scale = (1 - MARGIN) / fmax(1, estimate_norm(b->in, y.at));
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
  const double stride = 0.7 * b->radius / estimate_norm(b->in, ones.at);
  point ahead = inside;
  for (int i = 0; i < b->in.dim; i++) ahead.at[i] += stride;
  ahead = pulled_into_ball(b, ahead);
  return add_point(&b->net, covers(b, low, high, ahead) ? ahead : inside);
}

/* The entry of problem/boxes.h for this box. */
static int subdivide(builder *b, int cuts, point low, point high) {
  point nearest = {{0}};
  for (int i = 0; i < b->in.dim; i++) nearest.at[i] = fmax(low.at[i], fmin(high.at[i], 0));
  if (estimate_norm(b->in, nearest.at) > 1 + MARGIN) return BOX_OUTSIDE;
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
  for (int index = 0; index < cover->count; index++) {
    double *row = batch_row(cover, index);
    row[AT_EXPONENT] = b->in.exponent;
    row[AT_RADIUS] = b->radius;
    copy_points(row + cover->at.net, b->net, b->in.dim);
    copy_points(row + cover->at.packing, b->packing, b->in.dim);
  }
}

batch *propose_cover(geometry in, double radius, int count) {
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
  batch *cover = batch_new(&s, count, OF_DOUBLES);
  if (cover) fill(cover, &b);
  free(b.net.all);
  free(b.packing.all);
  free(b.boxes);
  return cover;
}

static void join(batch *b, const batch *problem, const batch *cover) {
  memcpy(b->counts, problem->counts, (size_t)b->shape.outcomes * sizeof *b->counts);
  memcpy(b->boxes, cover->boxes, (size_t)b->shape.box_count * sizeof *b->boxes);
  for (int index = 0; index < b->count; index++) {
    double *row = batch_row(b, index);
    memcpy(row, batch_row(problem, index), (size_t)b->at.net * sizeof *row);
    memcpy(row + b->at.net, batch_row(cover, 0) + cover->at.net,
           (size_t)(b->at.packing - b->at.net) * sizeof *row);
    row[AT_RADIUS] = batch_row(cover, 0)[AT_RADIUS];
  }
}

batch *propose_net_for(const batch *problem, double radius) {
  batch *cover = propose_cover(geometry_of(problem, batch_row(problem, 0)), radius, 1);
  if (!cover) return NULL;
  loss_shape *losses = zeroed((size_t)problem->shape.outcomes, sizeof *losses);
  for (int z = 0; z < problem->shape.outcomes; z++) losses[z] = problem->losses[z].shape;
  shape s = problem->shape;
  s.losses = losses;
  s.net_size = cover->shape.net_size;
  s.box_count = cover->shape.box_count;
  batch *b = batch_new(&s, problem->count, OF_DOUBLES);
  if (b) join(b, problem, cover);
  free(losses);
  batch_free(cover);
  return b;
}
