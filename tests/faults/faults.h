/* The faults of faults.py. Link with the back ends that plant.py's sources give. */
#pragma once
#include "../../src/engine/overrides.h"
#include "../../src/hunt/hunt.h"

typedef struct {
  const char *statement, *change;
  int damage;
  const char *settings[MOST_CONSTANTS];
  bool held_out;
} fault;

extern const fault faults[];
extern const int fault_count;
extern int damage_planted; /* 0: none */

/* Makes it the fault of this process, until the next call. */
hunt_request plant(const fault *f, uint64_t seed, uint64_t trials);
