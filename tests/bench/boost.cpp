// The engine, compiled as C++ on Boost.Interval.
#include "../../src/num/num.h"

extern "C" {
#include "../../src/engine/backend.h"
extern const backend backend_boost;
}

#include "../../src/engine/backend.c"
