/* One entry of a problem file's `losses`. */
#pragma once
#include "../engine/batch.h"
#include "json_in.h"

loss_shape loss_read_shape(json_node loss);
int loss_read_dim(json_node loss);

/* Into outcome z of a batch of rationals that has this loss's shape. */
void loss_read(json_node loss, batch *b, int z, bool has_subgradient);
