#include "src/model/snapshot.h"

/* Takes that many bytes off the start of `rest`. If it is too short, it becomes absent. */
static const void *take(vld_text *rest, uint64_t length)
{
	const char *start = rest->data;

	*rest = start && length <= rest->length ? (vld_text){start + length, rest->length - (size_t) length} : VLD_NO_TEXT;
	return start;
}

/* A snapshot arrives as a PHP string, so none of its numbers is used as an index before this check. */
static bool stays_in_bounds(const vld_part *part)
{
	vld_line last = {0};

	for (const vld_line *line = part->lines; line < part->lines + part->header.line_count; last = *line++) {
		if (line->text_end < last.text_end || line->names_end < last.names_end) {
			return false;
		}
	}
	for (uint32_t i = 0; i < part->header.hole_count; i++) {
		if (part->names[i] >= vld_name_limit(part)) {
			return false;
		}
	}
	return part->header.line_count && last.text_end == part->header.text_length
		&& last.names_end == part->header.hole_count;
}

bool vld_read_snapshot(vld_text snapshot, vld_buffer *parts)
{
	vld_text rest = snapshot;
	const void *mark = take(&rest, VLD_SNAPSHOT_MARK.length);

	if (!rest.data || memcmp(mark, VLD_SNAPSHOT_MARK.data, VLD_SNAPSHOT_MARK.length) != 0) {
		return false;
	}
	while (rest.length >= sizeof(vld_part_header)) {
		vld_part part = {.header = *(const vld_part_header *) take(&rest, sizeof(vld_part_header))};

		part.lines = take(&rest, (uint64_t) part.header.line_count * sizeof(vld_line));
		part.names = take(&rest, (uint64_t) part.header.hole_count * sizeof(uint32_t));
		part.title = (vld_text){take(&rest, part.header.title_length), part.header.title_length};
		part.text = take(&rest, part.header.text_length);
		take(&rest, VLD_SNAPSHOT_PADDING(snapshot.length - rest.length));
		if (!rest.data || !stays_in_bounds(&part)) {
			return false;
		}
		VLD_PUSH(parts, vld_part) = part;
	}
	return rest.length == 0;
}
