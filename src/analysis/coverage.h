/*
 * Judges a recording by the source, and adds it up.
 *
 * The compiler adds fallbacks that no test should have to take: the comparisons behind a jump table, the way round a
 * foreach whose subject is no array. They count only if they ran.
 */
#ifndef VLD_COVERAGE_H
#define VLD_COVERAGE_H

#include "src/model/body.h"

/* Marks the fallback blocks, the stopping ops and the missed edges, and fills the body's coverage. */
void vld_assess_coverage(vld_body *body, vld_arena *arena);

#endif
