#pragma once
enum { NUM_BITS = 128, NUM_EXACT_BITS = 0 };
#include "../precise.h"
