#include "site.h"
#include "../engine/memory.h"
#include "../io/replace.h"
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>

static const char MARK[] = ".ermcheck-report";

struct site_file {
  char name[96], *text;
  size_t size;
  FILE *stream;
  struct site_file *next;
};

void site_fail(site *s, const char *format, ...) {
  if (*s->flaw) return;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(s->flaw, sizeof s->flaw, format, arguments);
  va_end(arguments);
}

static bool is_free_or_ours(DIR *folder) {
  bool empty = true;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    if (strcmp(entry->d_name, MARK) == 0) return true;
    empty = empty && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0);
  }
  return empty;
}

void site_begin(site *s) {
  DIR *folder = mkdir(s->folder, 0777) == 0 || errno == EEXIST ? opendir(s->folder) : NULL;
  if (!folder) {
    site_fail(s, "cannot make the folder %.300s: %s", s->folder, strerror(errno));
    return;
  }
  if (!is_free_or_ours(folder))
    site_fail(s, "%.300s holds files, and is not an earlier report; name a new folder", s->folder);
  closedir(folder);
  site_save(s, MARK, "`ermcheck report` may overwrite the files of this folder.\n");
}

FILE *site_add(site *s, const char *stem, const char *extension) {
  struct site_file *file = zeroed(1, sizeof *file);
  snprintf(file->name, sizeof file->name, "%s.%s", stem, extension);
  file->stream = open_memstream(&file->text, &file->size);
  if (!file->stream) abort();
  file->next = s->files;
  s->files = file;
  return file->stream;
}

void site_save(site *s, const char *name, const char *text) {
  if (*s->flaw) return;
  char path[2 * PATH_MAX]; /* the folder has been opened, so its name is within PATH_MAX */
  snprintf(path, sizeof path, "%s/%s", s->folder, name);
  const char *flaw = replace_with_text(path, text);
  if (flaw) site_fail(s, "cannot write %.400s: %s", path, flaw);
}

void site_end(site *s) {
  while (s->files) {
    struct site_file *file = s->files;
    if (fclose(file->stream) != 0) abort();
    site_save(s, file->name, file->text);
    s->files = file->next;
    free(file->text);
    free(file);
  }
}
