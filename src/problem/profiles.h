/* The shapes of a row's loss, numbered as in specs/definitions/ridge.acsl. */
#pragma once

typedef enum { PROFILE_KINK, PROFILE_HUBER, PROFILE_LOGISTIC } profile_shape;
