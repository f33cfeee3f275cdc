#pragma once
#include "../engine/batch.h"
#include <stdio.h>

/* A row of rationals as a person would write it down, with what the statement reads of it. */
void print_witness(FILE *out, const batch *witness, statement_id id);
