#pragma once

/* A small member of the built-in family of that name, as the text of a problem file; or null if there
   is no such family. Free it. */
char *builtin_as_problem(const char *name);
