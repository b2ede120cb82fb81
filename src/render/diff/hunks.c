#include "src/render/diff/hunks.h"

#define RED VLD_TEXT("\033[31m")
#define GREEN VLD_TEXT("\033[32m")
#define CYAN VLD_TEXT("\033[36m")
#define RESET VLD_TEXT("\033[0m")
#define NO_COLOR VLD_TEXT("")

/* Both versions share one numbering of values and one of labels, in the order in which they are first shown. */
typedef struct printer {
	vld_buffer *out;
	const vld_alignment *alignment;
	bool color;
	uint32_t *before_numbers, *after_numbers; /* By name, and 0 until it is shown */
	uint32_t value_count, label_count;
} printer;

static void begin_line(const printer *p, vld_text color)
{
	vld_append(p->out, p->color ? color : NO_COLOR);
}

static void end_line(const printer *p, vld_text color)
{
	vld_append(p->out, p->color && color.length ? RESET : NO_COLOR);
	vld_append_char(p->out, '\n');
}

static uint32_t number_of(printer *p, uint32_t name, bool is_before)
{
	uint32_t shared = is_before ? p->alignment->partners[name] : name;
	uint32_t *number = shared == VLD_NONE ? &p->before_numbers[name] : &p->after_numbers[shared];

	if (!*number) {
		*number = VLD_NAMES_LABEL(name) ? ++p->label_count : ++p->value_count;
	}
	return *number;
}

static void append_row(printer *p, vld_row row)
{
	bool is_removed = row.after == VLD_NONE;
	const vld_part *part = is_removed ? p->alignment->before : p->alignment->after;
	uint32_t line = is_removed ? row.before : row.after;
	vld_text color = vld_is_kept(row) ? NO_COLOR : is_removed ? RED : GREEN;
	vld_text rest = vld_line_text(part, line);
	const char *hole;

	begin_line(p, color);
	vld_append_char(p->out, (char) (vld_is_kept(row) ? ' ' : is_removed ? '-' : '+'));
	vld_commit(p->out, vld_put_aligned(vld_reserve(p->out, VLD_NUMBER_ROOM), part->lines[line].source_line, 5));
	VLD_APPEND(p->out, "  ");
	for (uint32_t i = vld_first_hole(part, line);
		 i < part->lines[line].names_end && (hole = memchr(rest.data, VLD_HOLE, rest.length)); i++) {
		size_t length = (size_t) (hole - rest.data);

		vld_append_numbered(p->out, (vld_text){rest.data, length}, number_of(p, part->names[i], is_removed));
		rest = (vld_text){hole + 1, rest.length - length - 1};
	}
	vld_append(p->out, rest);
	end_line(p, color);
}

static void append_title(const printer *p)
{
	const vld_alignment *a = p->alignment;

	begin_line(p, CYAN);
	VLD_APPEND(p->out, "@@ ");
	vld_append(p->out, a->before->header.line_count ? a->before->title : a->after->title);
	VLD_APPEND(p->out, " @@");
	end_line(p, CYAN);
}

void vld_append_hunks(vld_buffer *out, const vld_alignment *alignment, vld_hunk_style style, vld_arena *arena)
{
	printer p = {.out = out,
		.alignment = alignment,
		.color = style.color,
		.before_numbers = VLD_NEW_ZEROED(arena, uint32_t, vld_name_limit(alignment->before)),
		.after_numbers = VLD_NEW_ZEROED(arena, uint32_t, vld_name_limit(alignment->after))};
	uint32_t next = 0;        /* The row after the last one that was written */
	uint64_t context_end = 0; /* The row after the context that follows the last change */

	for (uint32_t at = 0; at < alignment->row_count; at++) {
		if (!vld_is_kept(alignment->rows[at])) {
			uint32_t start = at - MIN(at - next, style.context);

			if (start > next || !context_end) {
				append_title(&p);
			}
			next = start;
			context_end = (uint64_t) at + style.context + 1;
		}
		while (at < context_end && next <= at) {
			append_row(&p, alignment->rows[next++]);
		}
	}
}
