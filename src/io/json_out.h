/* JSON on a stream. A count is a decimal string, and a real is {"lo", "hi"}, rounded outward. */
#pragma once
#include <stdio.h>

#include "rational.h"
#include <yajl/yajl_gen.h>

/* End with yajl_gen_free. */
yajl_gen json_writer(FILE *stream);

/* A key or a value. */
void json_text(yajl_gen out, const char *text);

void json_text_member(yajl_gen out, const char *key, const char *text);
void json_count_member(yajl_gen out, const char *key, long long count);
void json_real_member(yajl_gen out, const char *key, enclosure real);
void json_bounds_member(yajl_gen out, const char *key, decimal_bounds text);
void json_flag_member(yajl_gen out, const char *key, bool flag);

/* As a real; and as one exact string, which for a whole number is a count. */
void json_rational_member(yajl_gen out, const char *key, mpq_srcptr q);
void json_exact_member(yajl_gen out, const char *key, mpq_srcptr q);
