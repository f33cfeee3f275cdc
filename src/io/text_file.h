#pragma once

/* All of a JSON file, of up to 128 MiB. Returns null, or why it cannot. Free the text either way. */
const char *read_text_file(const char *file, char **text);
