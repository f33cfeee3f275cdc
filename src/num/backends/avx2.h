#pragma once
#define NUM_LANES_HEADER "lanes_avx2.h"
#include "../hardware.h"
