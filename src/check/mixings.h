/* The weights of the pieces that give the subgradients of a file, where it has not said them. */
#pragma once
#include "../engine/batch.h"

void propose_mixings(batch *b);
