/* What a command asks of the program that runs it, beside complain, show_help and progress.h.
   terminal.c answers for the tool, and ../library/host.c for the library. */
#pragma once
#include <stdio.h>

/* For JSON; and for lines that go on from a complaint. Only the tool prints an answer as text. */
FILE *answer_stream(void);
FILE *message_stream(void);

/* The file named "-"; or null, with errno. Close it. */
FILE *open_input(void);
