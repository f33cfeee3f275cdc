/* A hunt's request and findings as text and as JSON, and the JSON read back to merge shards. */
#pragma once
#include "../engine/overrides.h"
#include "../io/json_in.h"
#include "hunt.h"
#include <stdio.h>

#define UNLIMITED_TRIALS 1000000000000000000ULL

typedef struct {
  hunt_request asked; /* its constants point into */
  overrides constants;
  findings got;
  bool interrupted;
} account;

void account_clear(account *a);

/* The verdict on the witness, which is evaluated again. */
result account_verdict(const account *a);

void account_as_text(FILE *out, const account *a);
void account_as_json(FILE *out, const account *a);

/* Into a zeroed account. Clear it, whatever happens. */
bool account_read(account *a, const char *json, json_error *error);
