#pragma once
#include "../hunt/account.h"

/* Prints the result of `hunt` or `merge`, saves a witness in `file` unless that is null, and
   returns the exit status. */
int deliver_account(const account *a, bool json, const char *file);
