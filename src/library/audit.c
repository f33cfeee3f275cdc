/* The tool's audit command, with the reply as its standard output. */
#include "../cli/host.h"
#undef stdout
#define stdout answer_stream()
#include "../cli/audit.c"
