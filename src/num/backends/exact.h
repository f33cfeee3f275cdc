#pragma once
enum { NUM_BITS = 256, NUM_FRACTION_BITS = 1024 };
#include "../precise.h"
