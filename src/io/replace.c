#include "replace.h"
#include "../engine/memory.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *by_draft(const char *draft, const char *file, file_writer *fill, void *context) {
  const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (descriptor < 0) return strerror(errno);
  const char *flaw = fill(descriptor, context);
  if (close(descriptor) != 0 && !flaw) flaw = strerror(errno);
  if (!flaw && rename(draft, file) != 0) flaw = strerror(errno);
  if (flaw) unlink(draft);
  return flaw;
}

const char *replace_file(const char *file, file_writer *fill, void *context) {
  struct stat old;
  if (stat(file, &old) == 0 && !S_ISREG(old.st_mode)) return "it is not a regular file";
  const size_t room = strlen(file) + 32;
  char *draft = zeroed(room, 1);
  (void)snprintf(draft, room, "%s.%d.part", file, (int)getpid());
  const char *flaw = by_draft(draft, file, fill, context);
  free(draft);
  return flaw;
}

static const char *write_text(int descriptor, void *text) {
  return dprintf(descriptor, "%s", *(const char **)text) < 0 ? strerror(errno) : NULL;
}

const char *replace_with_text(const char *file, const char *text) {
  return replace_file(file, write_text, &text);
}
