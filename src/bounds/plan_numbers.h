#pragma once

typedef enum {
#define NUMBER(NAME, ...) NAME,
#include "plan.def"
#undef NUMBER
  PLAN_NUMBERS
} plan_number;

enum { PLAN_1_STEPS = 15, PLAN_2_STEPS = 18 };
