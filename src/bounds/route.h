/* The theorems that can certify a sample size. */
#pragma once

typedef enum { ROUTE_TRIVIAL, ROUTE_LINE, ROUTE_EUCLIDEAN, ROUTE_ANY_NORM, ROUTE_COUNT } route;
