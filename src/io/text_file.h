#pragma once
#include <stdio.h>

/* All of a JSON file, of up to 128 MiB. Returns null, or why it cannot. Free the text either way. */
const char *read_whole_text(FILE *in, char **text);
