#include "host.h"
#include "../cli/commands.h"
#include "../cli/host.h"
#include "../cli/progress.h"
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local struct {
  const char *input;
  FILE *answer, *messages;
  size_t answer_size, messages_size;
} host;

void host_open(const char *input, ermcheck_reply *reply) {
  host.input = input;
  host.answer = open_memstream(&reply->json, &host.answer_size);
  host.messages = open_memstream(&reply->message, &host.messages_size);
  if (!host.answer || !host.messages) abort();
}

/* A write to memory fails only if that runs out, and half an answer must not pass for one. */
void host_close(void) {
  if (ferror(host.answer) || fclose(host.answer) != 0 || fclose(host.messages) != 0) abort();
}

FILE *answer_stream(void) { return host.answer; }
FILE *message_stream(void) { return host.messages; }

FILE *open_input(void) {
  if (host.input) return fmemopen((char *)host.input, strlen(host.input), "r");
  errno = ENODATA;
  return NULL;
}

int complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vfprintf(host.messages, format, arguments);
  va_end(arguments);
  fputc('\n', host.messages);
  return EXIT_USAGE;
}

int show_help(const char *usage) {
  fputs(usage, host.messages);
  return EXIT_USAGE;
}

/* The terminal and the signals are the caller's. */
void progress_begin(void) {}
void progress_end(void) {}
void progress_show(const char *format, ...) { (void)format; }
bool progress_interrupted(void) { return false; }
