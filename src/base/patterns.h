/* The patterns of vld.only and vld.exclude: comma-separated, with "*" and "?" as the only special characters. */
#ifndef VLD_PATTERNS_H
#define VLD_PATTERNS_H

#include "src/base/text.h"

/* Whether a pattern matches the whole name, in any letter case. The patterns can be NULL. */
bool vld_patterns_match_name(const char *patterns, vld_text name);

/* Whether a pattern matches the path from its start, or from after any slash. */
bool vld_patterns_match_path(const char *patterns, vld_text path);

#endif
