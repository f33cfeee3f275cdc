/* libermcheck: the commands audit, bound, tail, hunt and check of ermcheck(1), as one function.

   Any thread may call it, in any rounding mode and locale, and finds them unchanged. It does not
   print, exit, write files or handle signals. If memory or threads run out, the process ends, as
   it does in GMP and OpenMP. */
#ifndef ERMCHECK_ERMCHECK_H
#define ERMCHECK_ERMCHECK_H

#define ERMCHECK_VERSION "0.1.0"

#ifdef __cplusplus
extern "C" {
#endif
#pragma GCC visibility push(default)

/* The tool's exit status. */
typedef enum {
  ERMCHECK_ANSWERED = 0,
  ERMCHECK_BROKEN = 1,  /* a violation is certified, or a step of a proof breaks */
  ERMCHECK_REFUSED = 2, /* bad words or input */
  ERMCHECK_UNDECIDED = 3
} ermcheck_status;

/* After a call neither is null. */
typedef struct {
  char *json;    /* what the tool prints with --json; empty if there is no answer */
  char *message; /* the cause of a refusal, or warnings, in lines; empty if there is none */
} ermcheck_reply;

/* `words` is the command line after "ermcheck", and ends with a null pointer:
   {"bound", "--dim", "10", "--epsilon", "0.01", NULL}. `input` is the text of the file named "-",
   or null. It overwrites `reply`; clear that afterwards, whatever the status. */
ermcheck_status ermcheck_run(const char *const *words, const char *input, ermcheck_reply *reply);

/* Frees both texts, and leaves null pointers. */
void ermcheck_clear(ermcheck_reply *reply);

/* The ERMCHECK_VERSION of the library that is loaded. */
const char *ermcheck_version(void);

#pragma GCC visibility pop
#ifdef __cplusplus
}
#endif
#endif
