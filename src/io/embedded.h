/* Files that the build puts inside the tool, so that it runs without the checkout. */
#pragma once

/* By its name without folder or extension; null if there is none. */
const char *embedded_file(const char *name);
