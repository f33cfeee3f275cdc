#include "text_file.h"
#include "../engine/memory.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_BYTES = 1 << 27 };

const char *read_whole_text(FILE *in, char **text) {
  *text = zeroed(MOST_BYTES + 2, 1); /* untouched pages cost nothing */
  const size_t length = fread(*text, 1, MOST_BYTES + 1, in);
  if (ferror(in)) return strerror(errno);
  if (length > MOST_BYTES) return "a JSON file is limited to 128 MiB";
  return strlen(*text) < length ? "it has a null character; save it as UTF-8" : NULL;
}
