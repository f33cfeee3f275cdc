#pragma once
#include "parts.h"

/* For rows whose problem, sample and point are set: the least epsilon that the premises allow, and
   the probe, as far as the statement reads them. */
void fill_accuracy(const order *wanted, chooser *c, const batch *b);
