#pragma once
enum { NUM_BITS = 128, NUM_FRACTION_BITS = 0 };
#include "../precise.h"
