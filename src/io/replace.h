/* Files that are written whole or not at all. */
#pragma once

/* Returns null, or why it failed. */
typedef const char *file_writer(int descriptor, void *context);

/* The same. After a failure the old file is as it was. */
const char *replace_file(const char *file, file_writer *fill, void *context);
const char *replace_with_text(const char *file, const char *text);
