#pragma once
enum { NUM_BITS = 256, NUM_EXACT_BITS = 4096 };
#include "../precise.h"
