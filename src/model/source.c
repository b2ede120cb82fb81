#include "src/model/source.h"

static const char *find(const char *from, const char *end, char character)
{
	const char *found = memchr(from, character, (size_t) (end - from));

	return found ? found : end;
}

static void split_lines(vld_source *source)
{
	const char *start = source->text.data;
	const char *end = start + source->text.length;
	const char *lf = find(start, end, '\n');
	const char *cr = find(start, end, '\r');

	while (start < end) {
		const char *stop = MIN(lf, cr);

		VLD_PUSH(&source->lines, vld_source_line) = (vld_source_line){.text = {start, (size_t) (stop - start)}};
		if (stop == end) {
			break;
		}
		start = stop + (lf == cr + 1 && lf < end ? 2 : 1);
		lf = lf < start ? find(start, end, '\n') : lf;
		cr = cr < start ? find(start, end, '\r') : cr;
	}
}

vld_source_line *vld_source_line_at(vld_source *source, uint32_t number)
{
	if (!source->lines.length && source->text.length) {
		split_lines(source);
	}
	if (number == 0 || number > VLD_COUNT(&source->lines, vld_source_line)) {
		return NULL;
	}
	return &VLD_ITEMS(&source->lines, vld_source_line)[number - 1];
}

void vld_source_free(vld_source *source)
{
	vld_buffer_free(&source->lines);
}
