/*
 * The lines are first matched by their text alone, in which temporaries and labels are holes. A match is then kept only
 * if its holes agree: each name of the first version must stand for one name of the second throughout. Names become
 * partners where they first meet, from the top down, except that labels meet first where they are defined.
 *
 * So code that differs is never shown as the same. Where several alignments are possible, the one that is chosen is
 * not always the shortest.
 */
#include "src/analysis/alignment.h"
#include "set.h"
#include "src/base/subsequence.h"

/* Gives equal texts one number, which is their place in an open-addressed table. */
typedef struct text_numbers {
	vld_text *texts;
	uint32_t size; /* A power of two, and more than the number of texts */
} text_numbers;

static bool texts_are_equal(vld_text a, vld_text b)
{
	return a.length == b.length && memcmp(a.data, b.data, a.length) == 0;
}

static bool lines_are_equal(const vld_part *a, uint32_t a_line, const vld_part *b, uint32_t b_line)
{
	return texts_are_equal(vld_line_text(a, a_line), vld_line_text(b, b_line));
}

static uint32_t number_text(const text_numbers *numbers, vld_text text)
{
	/* The engine's hash gives close values for texts that differ in one digit. The multiplication spreads them. */
	uint32_t place = (uint32_t) ((zend_inline_hash_func(text.data, text.length) * UINT64_C(0x9E3779B97F4A7C15)) >> 32);

	for (;; place++) {
		vld_text *known = &numbers->texts[place & (numbers->size - 1)];

		if (!known->data || texts_are_equal(*known, text)) {
			*known = text;
			return (uint32_t) (known - numbers->texts);
		}
	}
}

static vld_sequence number_lines(
	const text_numbers *numbers, const vld_part *part, uint32_t head, uint32_t tail, vld_arena *arena)
{
	uint32_t count = part->header.line_count - head - tail;
	uint32_t *items = VLD_NEW(arena, uint32_t, count);

	for (uint32_t i = 0; i < count; i++) {
		items[i] = number_text(numbers, vld_line_text(part, head + i));
	}
	return (vld_sequence){items, count};
}

/* Adds the matches between the first `head` and the last `tail` lines to `matches`, and returns their end. */
static vld_row *match_middle(const vld_alignment *a, uint32_t head, uint32_t tail, vld_row *matches, vld_arena *arena)
{
	uint32_t text_count = a->before->header.line_count + a->after->header.line_count - 2 * (head + tail);
	text_numbers numbers = {.size = 2};

	while (numbers.size <= text_count + text_count / 4) {
		numbers.size *= 2;
	}
	numbers.texts = VLD_NEW_ZEROED(arena, vld_text, numbers.size);

	vld_sequence before = number_lines(&numbers, a->before, head, tail, arena);
	vld_sequence after = number_lines(&numbers, a->after, head, tail, arena);
	const uint32_t *found = vld_common_subsequence(before, after, numbers.size, arena);

	for (uint32_t i = 0; i < before.count; i++) {
		if (found[i] != VLD_UNMATCHED) {
			*matches++ = (vld_row){head + i, head + found[i]};
		}
	}
	return matches;
}

/* Fills `matches` with the lines whose text is the same, and returns their end. */
static vld_row *match_texts(const vld_alignment *a, vld_row *matches, vld_arena *arena)
{
	uint32_t before_count = a->before->header.line_count;
	uint32_t after_count = a->after->header.line_count;
	uint32_t shorter = MIN(before_count, after_count);
	uint32_t head = 0;
	uint32_t tail = 0;

	for (; head < shorter && lines_are_equal(a->before, head, a->after, head); head++) {
		*matches++ = (vld_row){head, head};
	}
	while (head + tail < shorter
		&& lines_are_equal(a->before, before_count - tail - 1, a->after, after_count - tail - 1)) {
		tail++;
	}
	if (head + tail < shorter) {
		matches = match_middle(a, head, tail, matches, arena);
	}
	for (; tail > 0; tail--) {
		*matches++ = (vld_row){before_count - tail, after_count - tail};
	}
	return matches;
}

/* Moves `line` down to just before `next`, if the line there is the same and is completed by a later one. */
static void move_down(const vld_part *part, uint32_t *line, uint32_t next)
{
	if (next - 1 > *line && part->lines[*line].kind == VLD_LINE_OPENING_OP
		&& lines_are_equal(part, *line, part, next - 1)) {
		*line = next - 1;
	}
}

/* When a new statement starts like the old one after it, the wrong start is matched. This gives it back to the old. */
static void keep_statements_whole(const vld_alignment *a, vld_row *matches, size_t count)
{
	for (size_t i = count; i-- > 1;) {
		vld_row *match = &matches[i - 1];

		if (match->before + 1 == matches[i].before) {
			move_down(a->after, &match->after, matches[i].after);
		} else if (match->after + 1 == matches[i].after) {
			move_down(a->before, &match->before, matches[i].before);
		}
	}
}

/* Whether the holes of two matched lines agree. Names that are both still free become partners. */
static bool pair_names(const vld_alignment *a, vld_row match, vld_set taken)
{
	uint32_t first = vld_first_hole(a->before, match.before);
	uint32_t second = vld_first_hole(a->after, match.after);
	bool agree = true;

	while (first < a->before->lines[match.before].names_end && second < a->after->lines[match.after].names_end) {
		uint32_t *partner = &a->partners[a->before->names[first++]];
		uint32_t other = a->after->names[second++];

		if (*partner == VLD_NONE && !vld_set_has(taken, other)) {
			*partner = other;
			vld_set_add(taken, other);
		}
		agree = agree && *partner == other;
	}
	return agree;
}

/* Adds the lines from `next` up to `end` as removed and added. */
static void add_changed_rows(vld_alignment *a, vld_row next, vld_row end)
{
	while (next.before < end.before) {
		a->rows[a->row_count++] = (vld_row){next.before++, VLD_NONE};
	}
	while (next.after < end.after) {
		a->rows[a->row_count++] = (vld_row){VLD_NONE, next.after++};
	}
}

vld_alignment vld_align(const vld_part_pair *pair, vld_arena *arena)
{
	static const vld_part nothing = {0};
	vld_alignment a = {.before = pair->before ? pair->before : &nothing, .after = pair->after ? pair->after : &nothing};
	vld_row next = {0, 0};
	vld_row end = {a.before->header.line_count, a.after->header.line_count};
	vld_set taken = vld_set_new(arena, (uint32_t) vld_name_limit(a.after));
	vld_row *matches = VLD_NEW(arena, vld_row, MIN(end.before, end.after));
	const vld_row *matches_end = match_texts(&a, matches, arena);

	a.rows = VLD_NEW(arena, vld_row, (size_t) end.before + end.after);
	a.partners = vld_new_numbers(arena, (uint32_t) vld_name_limit(a.before));
	keep_statements_whole(&a, matches, (size_t) (matches_end - matches));
	for (const vld_row *match = matches; match < matches_end; match++) {
		if (a.before->lines[match->before].kind == VLD_LINE_LABEL) {
			pair_names(&a, *match, taken);
		}
	}
	for (const vld_row *match = matches; match < matches_end; match++) {
		if (pair_names(&a, *match, taken)) {
			add_changed_rows(&a, next, *match);
			a.rows[a.row_count++] = *match;
			next = (vld_row){match->before + 1, match->after + 1};
		}
	}
	add_changed_rows(&a, next, end);
	return a;
}
