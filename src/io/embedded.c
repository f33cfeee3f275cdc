#include "embedded.h"
#include <string.h>

static const struct {
  const char *name, *text;
} files[] = {
#include "embedded.inc"
};

const char *embedded_file(const char *name) {
  for (size_t i = 0; i < sizeof files / sizeof *files; i++)
    if (strcmp(files[i].name, name) == 0) return files[i].text;
  return NULL;
}
