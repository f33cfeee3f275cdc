#include "dataset.h"
#include "memory.h"
#include <math.h>

dataset *dataset_new(void) {
  dataset *data = zeroed(1, sizeof *data);
  mpq_inits(data->low, data->high, data->exponent, data->radius, NULL);
  mpq_set_si(data->low, -1, 1);
  mpq_set_ui(data->high, 1, 1);
  mpq_set_ui(data->radius, 1, 1);
  data->norm = NORM_L2;
  return data;
}

void dataset_free(dataset *data) {
  if (!data) return;
  mpq_clears(data->low, data->high, data->exponent, data->radius, NULL);
  for (size_t i = 0; i < data->spilled_count; i++) mpq_clear(data->spilled + i);
  free(data->spilled);
  free(data->cells);
  free(data);
}

const cell *dataset_row(const dataset *data, int z) {
  return data->cells + (size_t)z * ((size_t)data->dim + 1);
}

cell dataset_spill(dataset *data, mpq_srcptr value) {
  const size_t index = data->spilled_count++;
  if (!(index & (index - 1))) data->spilled = resized(data->spilled, 2 * index + 1, sizeof(mpq_t));
  mpq_init(data->spilled + index);
  mpq_abs(data->spilled + index, value);
  return (cell){index, CELL_SPILLED, mpq_sgn(value) < 0};
}

void cell_exact(const dataset *data, cell c, mpq_ptr value) {
  if (c.exponent == CELL_SPILLED) {
    mpq_set(value, data->spilled + c.digits);
  } else {
    mpz_ui_pow_ui(mpq_numref(value), 10, c.exponent > 0 ? (unsigned long)c.exponent : 0);
    mpz_ui_pow_ui(mpq_denref(value), 10, c.exponent < 0 ? (unsigned long)-c.exponent : 0);
    mpz_mul_ui(mpq_numref(value), mpq_numref(value), c.digits);
    mpq_canonicalize(value);
  }
  if (c.negative) mpq_neg(value, value);
}

double cell_estimate(const dataset *data, cell c) {
  static const double TENS[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  const int places = -c.exponent;
  const double size = c.exponent == CELL_SPILLED    ? mpq_get_d(data->spilled + c.digits)
                      : 0 <= places && places <= 22 ? (double)c.digits / TENS[places]
                                                    : (double)c.digits * pow(10, c.exponent);
  return c.negative ? -size : size;
}
