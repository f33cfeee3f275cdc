/* The side condition of the layered nets. */
#pragma once
#include "../../specs/definitions/layers.acsl"
#include "goal.h"

/*@ requires GoalFormed(g); assigns \nothing;
    ensures \result ==>
      LayersPay(Whole(g.dim), Value(n), Value(g.lipschitz), Value(m), Value(g.slack),
                Value(g.excess), Value(rho), Value(gamma), Value(risk)); */
PROVED mask layers_pay(goal g, num n, num m, num rho, num gamma, num risk);
