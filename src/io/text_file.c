#include "text_file.h"
#include "../engine/memory.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { MOST_BYTES = 1 << 27 };

const char *read_text_file(const char *file, char **text) {
  *text = zeroed(MOST_BYTES + 2, 1); /* untouched pages cost nothing */
  FILE *in = fopen(file, "rb");
  if (!in) return strerror(errno);
  const size_t length = fread(*text, 1, MOST_BYTES + 1, in);
  const char *flaw = ferror(in)               ? strerror(errno)
                     : length > MOST_BYTES    ? "a JSON file is limited to 128 MiB"
                     : strlen(*text) < length ? "it has a null character; save it as UTF-8"
                                              : NULL;
  (void)fclose(in);
  return flaw;
}
