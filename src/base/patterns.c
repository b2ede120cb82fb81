/*
 * A pattern is matched from left to right. After a mismatch, the latest "*" takes one more character and the rest is
 * tried again. Earlier stars never need to, so the time is at most the product of the two lengths.
 */
#include "src/base/patterns.h"

static bool same_character(char left, char right, bool any_case)
{
	return left == right || (any_case && zend_binary_strcasecmp(&left, 1, &right, 1) == 0);
}

static bool glob_matches(vld_text pattern, vld_text text, bool any_case)
{
	size_t p = 0;
	size_t s = 0;
	size_t after_star = 0;
	size_t star_end = 0;

	while (s < text.length) {
		bool more = p < pattern.length;

		if (more && pattern.data[p] == '*') {
			after_star = ++p;
			star_end = s;
		} else if (more && (pattern.data[p] == '?' || same_character(pattern.data[p], text.data[s], any_case))) {
			p++;
			s++;
		} else if (after_star) {
			p = after_star;
			s = ++star_end;
		} else {
			return false;
		}
	}
	while (p < pattern.length && pattern.data[p] == '*') {
		p++;
	}
	return p == pattern.length;
}

static bool any_matches(const char *patterns, vld_text text, bool any_case)
{
	while (patterns && *patterns) {
		patterns += strspn(patterns, ", ");

		vld_text pattern = {patterns, strcspn(patterns, ",")};
		patterns += pattern.length;
		while (pattern.length && pattern.data[pattern.length - 1] == ' ') {
			pattern.length--;
		}
		if (pattern.length && glob_matches(pattern, text, any_case)) {
			return true;
		}
	}
	return false;
}

bool vld_patterns_match_name(const char *patterns, vld_text name)
{
	return any_matches(patterns, name, true);
}

bool vld_patterns_match_path(const char *patterns, vld_text path)
{
	for (size_t start = 0; patterns && start < path.length; start++) {
		if ((start == 0 || IS_SLASH(path.data[start - 1]))
			&& any_matches(patterns, (vld_text){path.data + start, path.length - start}, false)) {
			return true;
		}
	}
	return false;
}
