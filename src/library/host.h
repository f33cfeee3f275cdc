/* The library as the host of a command: see ../cli/host.h. */
#pragma once
#include "../../include/ermcheck/ermcheck.h"

/* Between the two, what this thread's command writes goes to the reply. */
void host_open(const char *input, ermcheck_reply *reply);
void host_close(void);
