#pragma once
#define NUM_LANES_HEADER "lanes_portable.h"
#include "../hardware.h"
