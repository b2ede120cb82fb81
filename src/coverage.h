/* Adds up what ran in a body. */
#ifndef VLD_COVERAGE_H
#define VLD_COVERAGE_H

#include "src/model.h"

vld_coverage vld_count_coverage(const vld_body *body);

/* For a block that ran and never took an edge: the op that it never got past. Otherwise VLD_NONE. */
uint32_t vld_stopping_op(const vld_body *body, const vld_block *block);

#endif
