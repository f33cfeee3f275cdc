/* Samples of a population, each as the share of its draws that every outcome has. */
#pragma once
#include "../solve/population.h"
#include "alias.h"

#define SAMPLER_MOST_SAMPLES INT64_C(1000000000000)

typedef struct {
  const population *of;
  alias_table outcomes;
  double *later; /* the probability of the outcomes after each */
} sampler;

sampler sampler_of(const population *p);
void sampler_free(sampler *s);

void draw_sample(const sampler *s, rng *r, int64_t samples, double *shares);
