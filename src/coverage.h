/* Adds up what ran in a body. */
#ifndef VLD_COVERAGE_H
#define VLD_COVERAGE_H

#include "src/model.h"

vld_coverage vld_count_coverage(const vld_body *body);

#endif
