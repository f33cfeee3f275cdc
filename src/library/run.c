#include "../cli/commands.h"
#include "../engine/memory.h"
#include "host.h"
#include "thread_state.h"
#include <pthread.h>
#include <string.h>

_Static_assert((int)ERMCHECK_ANSWERED == EXIT_ANSWERED && (int)ERMCHECK_BROKEN == EXIT_BROKEN &&
                   (int)ERMCHECK_REFUSED == EXIT_USAGE && (int)ERMCHECK_UNDECIDED == EXIT_UNDECIDED,
               "a status is the tool's exit status");

enum { MOST_WORDS = 10000, OWN_STACK_BYTES = 8 << 20 };

/* A long command gets a thread of its own, with the tool's stack. OpenMP's workers are then new
   too: they inherit our rounding mode, not that of the caller's team, and end with the call. */
typedef struct {
  const char *name;
  int (*run)(int argc, char **argv);
  bool own_thread;
} command;

static const command COMMANDS[] = {{"audit", command_audit, true}, {"bound", command_bound, false},
                                   {"tail", command_tail, false},  {"hunt", command_hunt, true},
                                   {"check", command_check, true}, {NULL, NULL, false}};

typedef struct {
  const command *command;
  const char *const *words, *input;
  ermcheck_reply *reply;
  int status;
} call;

static bool is_option(const char *word, const char *option) {
  return strcspn(word, "=") == strlen(option) && strncmp(word, option, strlen(option)) == 0;
}

/* Commands reorder their words and cut them apart, so they get copies. */
static int run_command(const command *chosen, const char *const *words) {
  int count = 0;
  for (; words && words[count]; count++) {
    if (count == MOST_WORDS) return complain("there are more than %d words", MOST_WORDS);
    if (is_option(words[count], "--out") || is_option(words[count], "--plot"))
      return complain("%.60s: the library writes no files; the answer has it all", words[count]);
  }
  if (!count || !chosen->run)
    return complain("the first word is audit, bound, tail, hunt or check");
  char **argv = zeroed((size_t)count + 2, sizeof *argv);
  for (int i = 0; i <= count; i++) {
    argv[i] = strdup(i == 1 ? "--json" : words[i ? i - 1 : 0]);
    if (!argv[i]) abort();
  }
  const int status = chosen->run(count + 1, argv);
  for (int i = 0; i <= count; i++) free(argv[i]);
  free(argv);
  return status;
}

static void *answer(void *context) {
  call *c = context;
  const thread_state saved = thread_state_reset();
  host_open(c->input, c->reply);
  c->status = run_command(c->command, c->words);
  host_close();
  thread_state_restore(&saved);
  return NULL;
}

static void answer_in_own_thread(call *c) {
  pthread_attr_t attributes;
  pthread_t thread;
  int cancellation; /* the thread writes to `c`, which is on this stack */
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancellation);
  if (pthread_attr_init(&attributes) != 0 ||
      pthread_attr_setstacksize(&attributes, OWN_STACK_BYTES) != 0 ||
      pthread_create(&thread, &attributes, answer, c) != 0 || pthread_join(thread, NULL) != 0)
    abort();
  pthread_attr_destroy(&attributes);
  pthread_setcancelstate(cancellation, NULL);
}

ermcheck_status ermcheck_run(const char *const *words, const char *input, ermcheck_reply *reply) {
  if (!reply) return ERMCHECK_REFUSED;
  call c = {COMMANDS, words, input, reply, EXIT_USAGE};
  const char *name = words && words[0] ? words[0] : "";
  while (c.command->name && strcmp(c.command->name, name) != 0) c.command++;
  if (c.command->own_thread)
    answer_in_own_thread(&c);
  else
    answer(&c);
  return (ermcheck_status)c.status;
}

void ermcheck_clear(ermcheck_reply *reply) {
  if (!reply) return;
  free(reply->json);
  free(reply->message);
  *reply = (ermcheck_reply){NULL, NULL};
}

const char *ermcheck_version(void) { return ERMCHECK_VERSION; }
