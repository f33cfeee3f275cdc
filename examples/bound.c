/* How many samples are enough in dimension D?
   cc bound.c $(pkg-config --cflags --libs ermcheck) -o bound && ./bound 100 */
#include <ermcheck/ermcheck.h>
#include <stdio.h>

int main(int argc, char **argv) {
  const char *dim = argc > 1 ? argv[1] : "100";
  const char *words[] = {"bound", "--dim", dim, "--epsilon", "0.01", NULL};
  ermcheck_reply reply;
  const ermcheck_status status = ermcheck_run(words, NULL, &reply);
  fputs(reply.json, stdout);
  fputs(reply.message, stderr);
  ermcheck_clear(&reply);
  return (int)status;
}
