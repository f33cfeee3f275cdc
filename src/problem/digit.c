#include "digit.h"

PROVED int digit(int k, int m, int j) { return j == 0 ? k % m : digit(k / m, m, j - 1); }
