#include "host.h"

FILE *answer_stream(void) { return stdout; }
FILE *message_stream(void) { return stderr; }
FILE *open_input(void) { return stdin; }
