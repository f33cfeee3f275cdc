#pragma once
enum { NUM_BITS = 256, NUM_EXACT_BITS = 1024 };
#include "../precise.h"
