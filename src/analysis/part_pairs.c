/*
 * Parts pair off by their title. Several can have one title, such as the closures of a function, and only their order
 * tells them apart. Those that are equal at either end are paired first, so that a new one shifts no other. The rest
 * pair off in order.
 */
#include "src/analysis/part_pairs.h"

typedef struct part_range {
	const vld_part *first;
	size_t count;
} part_range;

static int compare_titles(const vld_part *a, const vld_part *b)
{
	int by_text = zend_binary_strcmp(a->title.data, a->title.length, b->title.data, b->title.length);

	return by_text ? by_text : (a->header.is_class != 0) - (b->header.is_class != 0);
}

/* For two parts of one snapshot: by their first line, and then by their order in the snapshot. */
static int compare_places(const vld_part *a, const vld_part *b)
{
	if (a->lines->source_line != b->lines->source_line) {
		return a->lines->source_line < b->lines->source_line ? -1 : 1;
	}
	return (a->lines > b->lines) - (a->lines < b->lines);
}

static int compare_parts(const void *a, const void *b)
{
	int by_title = compare_titles(a, b);

	return by_title ? by_title : compare_places(a, b);
}

static int compare_pairs(const void *left, const void *right)
{
	const vld_part_pair *a = left;
	const vld_part_pair *b = right;

	if (a->only_before != b->only_before) {
		return a->only_before - b->only_before;
	}
	return a->namesake == b->namesake ? (a->place > b->place) - (a->place < b->place)
									  : compare_places(a->namesake, b->namesake);
}

static void sort(const vld_buffer *items, size_t size, int (*compare)(const void *, const void *))
{
	if (items->length) {
		qsort(items->data, items->length / size, size, compare);
	}
}

bool vld_parts_are_equal(const vld_part *a, const vld_part *b)
{
	bool equal = a->header.line_count == b->header.line_count && a->header.hole_count == b->header.hole_count;

	for (uint32_t i = 0; equal && i < a->header.line_count; i++) {
		equal = a->lines[i].text_end == b->lines[i].text_end;
	}
	return equal && memcmp(a->text, b->text, (size_t) a->header.text_length) == 0
		&& memcmp(a->names, b->names, a->header.hole_count * sizeof(uint32_t)) == 0;
}

/* Takes the parts that have the title of `namesake` off the start of `rest`. */
static part_range take_namesakes(part_range *rest, const vld_part *namesake)
{
	part_range taken = {rest->first, 0};

	for (; rest->count && compare_titles(rest->first, namesake) == 0; rest->first++, rest->count--) {
		taken.count++;
	}
	return taken;
}

/* The last `tail` parts are paired from the end, and so a shorter range lacks those just before them. */
static const vld_part *part_at(part_range range, size_t place, size_t pair_count, size_t tail)
{
	if (place >= pair_count - tail) {
		return &range.first[range.count - (pair_count - place)];
	}
	return place < range.count - tail ? &range.first[place] : NULL;
}

static void pair_namesakes(part_range before, part_range after, vld_buffer *pairs)
{
	size_t shorter = MIN(before.count, after.count);
	size_t count = MAX(before.count, after.count);
	size_t head = 0;
	size_t tail = 0;

	while (shorter < count && head < shorter && vld_parts_are_equal(&before.first[head], &after.first[head])) {
		head++;
	}
	while (shorter < count && head + tail < shorter
		&& vld_parts_are_equal(&before.first[before.count - tail - 1], &after.first[after.count - tail - 1])) {
		tail++;
	}
	for (size_t place = 0; place < count; place++) {
		VLD_PUSH(pairs, vld_part_pair) = (vld_part_pair){.before = part_at(before, place, count, tail),
			.after = part_at(after, place, count, tail),
			.namesake = after.count ? after.first : before.first,
			.only_before = !after.count,
			.place = (uint32_t) place};
	}
}

void vld_pair_parts(const vld_buffer *before, const vld_buffer *after, vld_buffer *pairs)
{
	part_range a = {VLD_ITEMS(before, vld_part), VLD_COUNT(before, vld_part)};
	part_range b = {VLD_ITEMS(after, vld_part), VLD_COUNT(after, vld_part)};

	sort(before, sizeof(vld_part), compare_parts);
	sort(after, sizeof(vld_part), compare_parts);
	while (a.count || b.count) {
		const vld_part *next = !b.count || (a.count && compare_titles(a.first, b.first) < 0) ? a.first : b.first;

		pair_namesakes(take_namesakes(&a, next), take_namesakes(&b, next), pairs);
	}
	sort(pairs, sizeof(vld_part_pair), compare_pairs);
}
