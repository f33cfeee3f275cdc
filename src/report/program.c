#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): addchdir_np
#include "program.h"
#include "../engine/memory.h"
#include <errno.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { STREAMS = 3 };

static char *contents(FILE *file) {
  const long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  if (size < 0 || fseek(file, 0, SEEK_SET) != 0) abort();
  char *text = zeroed((size_t)size + 1, 1);
  if (fread(text, 1, (size_t)size, file) != (size_t)size) abort();
  return text;
}

static int spawn(const site *s, program p, FILE *const *streams, pid_t *child) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addchdir_np(&actions, s->folder);
  for (int i = 0; i < STREAMS; i++)
    posix_spawn_file_actions_adddup2(&actions, fileno(streams[i]), i);
  const int failure = posix_spawnp(child, p.package ? p.words[0] : s->tool, &actions, NULL,
                                   (char *const *)p.words, environ);
  posix_spawn_file_actions_destroy(&actions);
  return failure;
}

static void run(site *s, program p, FILE *const *streams) {
  pid_t child;
  int status = 0;
  const int failure = spawn(s, p, streams, &child);
  if (failure && p.package) {
    site_fail(s, "%s cannot be run; on Debian it is in the package %s", p.words[0], p.package);
  } else if (failure) {
    site_fail(s, "%s cannot be run: %s", s->tool, strerror(failure));
  } else if (waitpid(child, &status, 0) != child || !WIFEXITED(status) ||
             WEXITSTATUS(status) > p.worst_status) {
    char *complaint = contents(streams[STDERR_FILENO]);
    if (!*complaint) free(complaint), complaint = contents(streams[STDOUT_FILENO]);
    site_fail(s, "`%s %s` fails:\n%s", p.words[0], p.words[1], complaint);
    free(complaint);
  }
}

char *program_output(site *s, program p) {
  FILE *const streams[STREAMS] = {tmpfile(), tmpfile(), tmpfile()};
  if (!streams[0] || !streams[1] || !streams[2] || fputs(p.input ? p.input : "", streams[0]) < 0 ||
      fseek(streams[0], 0, SEEK_SET) != 0)
    site_fail(s, "cannot write a temporary file: %s", strerror(errno));
  else if (!*s->flaw)
    run(s, p, streams);
  char *output = *s->flaw ? zeroed(1, 1) : contents(streams[STDOUT_FILENO]);
  for (int i = 0; i < STREAMS; i++)
    if (streams[i]) fclose(streams[i]);
  return output;
}
