/* The answers of `ermcheck bound`, one for each row of the request. */
#pragma once
#include "../io/table.h"
#include "bound_request.h"

void bound_print_text(const bound_request *r, const bound *b);
void bound_write_json(const bound_request *r, const bound *rows, bool verified);
table_text bound_table(const bound_request *r, const bound *rows);
