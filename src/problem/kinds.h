/* The kinds of norm and of loss. */
#pragma once

typedef enum { NORM_L1, NORM_L2, NORM_LINF, NORM_LP } norm_kind;
typedef enum { LOSS_MAX_AFFINE, LOSS_DISTANCE, LOSS_QUADRATIC } loss_kind;
