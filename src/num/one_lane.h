/* The masks of a back end that holds one instance at a time. */
#pragma once

typedef struct {
  bool set;
} mask;

static inline mask mask_of(bool set) { return (mask){set}; }
static inline mask mask_and(mask a, mask b) { return mask_of(a.set && b.set); }
static inline mask mask_or(mask a, mask b) { return mask_of(a.set || b.set); }
static inline bool mask_all(mask m) { return m.set; }
static inline bool mask_lane(mask m, int lane) { return m.set && lane == 0; }
static inline num num_select(mask m, num a, num b) { return m.set ? a : b; }
