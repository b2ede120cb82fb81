/* Finds the lines that @codeCoverageIgnore and its two kin take out of coverage. */
#ifndef VLD_IGNORED_LINES_H
#define VLD_IGNORED_LINES_H

#include "src/engine/unit.h"
#include "src/model/line_set.h"

vld_line_set vld_find_ignored_lines(const vld_unit *unit, vld_arena *arena);

#endif
