#pragma once
#include "../io/json_out.h"
#include "what_if.h"

/* Of Theorem 1 or 2: the numbers of its proof, and the factor that each step gives away. */
void print_steps(FILE *out, const what_if *w);
void write_steps(yajl_gen out, const what_if *w);

void print_what_if(FILE *out, const what_if *w, const changes *c);

/* As members of the statement's entry; and as items of the list of what is broken. */
void write_what_if(yajl_gen out, const what_if *w, const changes *c);
void write_broken(yajl_gen out, const what_if *w);
