#pragma once
#define NUM_LANES_HEADER "lanes_avx512.h"
#include "../hardware.h"
