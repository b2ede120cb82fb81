/* The listing: source lines with their ops, for people. */
#include "src/render/listing/listing.h"
#include "src/base/escape.h"
#include "src/render/notation.h"
#include "src/render/dead_reasons.h"
#include "src/render/results.h"
#include "src/render/signatures.h"
#include "src/model/source.h"

#define NOTE_COLUMN 44 /* Counted from the start of the op */
#define LONG_LINE 160  /* A longer source line is shown whole only once in a file */

void vld_listing_end_title(vld_canvas *canvas, const vld_origin *origin)
{
	PAINT(canvas, PLAIN DIM);
	VLD_APPEND(canvas->out, "    ");
	vld_append_place(canvas->out, origin);
	PAINT(canvas, PLAIN);
	vld_append_char(canvas->out, '\n');
}

static void append_summary(vld_buffer *out, const vld_body *body)
{
	VLD_APPEND(out, "  ");
	vld_append_quantity(out, body->op_count, "op");
	VLD_APPEND(out, ", ");
	vld_append_quantity(out, body->block_count, "block");
	VLD_APPEND(out, ", complexity ");
	vld_append_number(out, body->complexity);
	vld_append(out, body->paths.exact ? VLD_TEXT(", ") : VLD_TEXT(", at least "));
	vld_append_quantity(out, body->paths.count, "path");
	VLD_APPEND(out, ", ");
	vld_append_cstring(out, vld_stage_name(body->stage));
	if (body->declared_in.data) {
		VLD_APPEND(out, ", declared in ");
		vld_append_visible(out, body->declared_in);
	}
	vld_append_char(out, '\n');
}

static void append_op_range(vld_buffer *out, uint32_t first, uint32_t last)
{
	VLD_APPEND(out, "ops ");
	vld_append_number(out, first);
	vld_append_char(out, '-');
	vld_append_number(out, last);
}

static void append_tries(vld_buffer *out, const vld_body *body)
{
	for (uint32_t i = 0; i < body->try_count; i++) {
		const vld_try *try = &body->tries[i];

		VLD_APPEND(out, "  try ");
		vld_append_number(out, i);
		VLD_APPEND(out, ": ");
		append_op_range(out, try->try_op, MIN(try->catch_op, try->finally_op) - 1);
		if (try->catch_op != VLD_NONE) {
			VLD_APPEND(out, ", catch at ");
			vld_append_target(out, body, try->catch_op);
		}
		if (try->finally_op != VLD_NONE) {
			VLD_APPEND(out, ", finally at ");
			vld_append_target(out, body, try->finally_op);
			VLD_APPEND(out, " in ");
			append_op_range(out, try->finally_op, try->finally_end);
		}
		vld_append_char(out, '\n');
	}
}

static bool is_blank(char character)
{
	return character == ' ' || character == '\t';
}

/* A tab becomes spaces: two for each in the indent, so that deep code stays near its ops. */
static void append_source_text(vld_buffer *out, vld_text text)
{
	for (bool indent = true; text.length;) {
		const char *tab = memchr(text.data, '\t', text.length);
		size_t length = tab ? (size_t) (tab - text.data) : text.length;

		indent = indent && !length;
		vld_append_visible(out, (vld_text){text.data, length});
		if (tab) {
			append_spaces(out, indent ? 2 : 1);
			length++;
		}
		text = (vld_text){text.data + length, text.length - length};
	}
}

static void append_source_line(vld_canvas *canvas, const vld_body *body, uint32_t number)
{
	vld_source_line *line = vld_source_line_at(body->source, number);
	vld_text text = line ? line->text : VLD_TEXT("");
	bool is_cut = line && line->shown && text.length > LONG_LINE;

	text = is_cut ? vld_text_start(text, LONG_LINE / 2) : text;
	while (text.length && is_blank(text.data[text.length - 1])) {
		text.length--;
	}
	PAINT(canvas, CYAN);
	append_aligned(canvas->out, number, 5);
	if (text.length) {
		VLD_APPEND(canvas->out, " | ");
		append_source_text(canvas->out, text);
		vld_append(canvas->out, is_cut ? VLD_TEXT(" ... (whole above)") : VLD_TEXT(""));
		line->shown = true;
	} else {
		VLD_APPEND(canvas->out, " |");
	}
	PAINT(canvas, PLAIN);
	vld_append_char(canvas->out, '\n');
}

vld_buffer *vld_begin_note(vld_notes *n)
{
	vld_buffer *out = n->canvas->out;

	if (!n->any) {
		append_spaces(out, n->op_length < NOTE_COLUMN ? NOTE_COLUMN - n->op_length : 0);
		PAINT(n->canvas, PLAIN DIM);
	}
	vld_append(out, n->any ? VLD_TEXT("; ") : VLD_TEXT("  ; "));
	n->any = true;
	return out;
}

static void append_try_note(vld_notes *n, const char *words, uint32_t try)
{
	vld_buffer *out = vld_begin_note(n);

	vld_append_cstring(out, words);
	vld_append_number(out, try);
}

/* Where the walk over a body's ops stands in its lists. */
typedef struct cursor {
	uint32_t try;
	uint32_t dead_run;
} cursor;

static void append_notes(vld_notes *n, const vld_body *body, uint32_t number, cursor *at)
{
	const vld_op *op = &body->ops[number];
	const vld_block *block = op->block == VLD_NONE ? NULL : &body->blocks[op->block];

	if (!block) {
		at->dead_run += body->dead_runs[at->dead_run].last_op < number;
		if (body->dead_runs[at->dead_run].first_real_op == number) {
			vld_append_dead_reason(vld_begin_note(n), &body->dead_runs[at->dead_run]);
		}
	} else if (block->first_op == number && block->entry_try != VLD_NONE) {
		append_try_note(n, block->entry == VLD_ENTRY_CATCH ? "catch of try " : "finally of try ", block->entry_try);
	}
	for (; at->try < body->try_count && body->tries[at->try].try_op <= number; at->try++) {
		append_try_note(n, "start of try ", at->try);
	}
	if (UNEXPECTED(body->results.coverage)) {
		vld_listing_result_notes(n, body, number);
	}
	if (op->handler) {
		vld_buffer *out = vld_begin_note(n);

		vld_append_cstring(out, op->handler->name);
		VLD_APPEND(out, " (");
		vld_append_number(out, op->handler->index);
		vld_append_char(out, ')');
	}
}

static zend_always_inline void append_state(vld_canvas *canvas, const vld_body *body, uint32_t number)
{
	if (UNEXPECTED(body->results.coverage)) {
		vld_listing_op_result(canvas, body, number);
	} else {
		VLD_APPEND(canvas->out, "        ");
	}
}

/* Fourteen columns that end in the block's name, or in why the op has none. */
static void append_margin(vld_canvas *canvas, const vld_body *body, uint32_t number)
{
	const vld_op *op = &body->ops[number];
	vld_buffer *out = canvas->out;

	if (op->filler) {
		PAINT(canvas, DIM);
		VLD_APPEND(out, "        filler");
	} else if (op->block == VLD_NONE) {
		PAINT(canvas, RED);
		VLD_APPEND(out, "        dead  ");
	} else if (body->blocks[op->block].first_op == number) {
		append_state(canvas, body, number);
		PAINT(canvas, YELLOW);

		char *start = VLD_PUT(vld_reserve(out, (size_t) 2 * VLD_NUMBER_ROOM), "B");
		char *end = vld_put_number(start, op->block);
		memset(end, ' ', 5);
		vld_commit(out, MAX(end, start + 5));
		PAINT(canvas, PLAIN);
	} else {
		append_state(canvas, body, number);
		VLD_APPEND(out, "      ");
	}
}

static void append_ops(vld_canvas *canvas, const vld_body *body)
{
	vld_buffer *out = canvas->out;
	cursor at = {0};

	for (uint32_t number = 0; number < body->op_count; number++) {
		const vld_op *op = &body->ops[number];
		vld_notes n = {.canvas = canvas};

		if (number == 0 || op->line != op[-1].line) {
			append_source_line(canvas, body, op->line);
		}
		append_margin(canvas, body, number);
		append_aligned(out, number, 5);
		VLD_APPEND(out, "  ");

		size_t start = out->length;
		vld_append_op(out, body, op);
		n.op_length = out->length - start;
		append_notes(&n, body, number, &at);
		if (n.any || op->block == VLD_NONE) {
			PAINT(canvas, PLAIN);
		}
		vld_append_char(out, '\n');
	}
}

static void render_body(vld_canvas *canvas, const vld_body *body)
{
	PAINT(canvas, BOLD);
	vld_append_signature(canvas->out, body);
	vld_listing_end_title(canvas, &body->origin);
	append_summary(canvas->out, body);
	vld_listing_results(canvas->out, body);
	append_tries(canvas->out, body);
	vld_append_char(canvas->out, '\n');
	append_ops(canvas, body);
	vld_listing_cover(canvas, body);
	vld_append_char(canvas->out, '\n');
}

static void render_class(vld_canvas *canvas, const vld_class *class)
{
	PAINT(canvas, BOLD);
	vld_append_class_signature(canvas->out, class);
	vld_listing_end_title(canvas, &class->origin);
	for (uint32_t i = 0; i < class->member_count; i++) {
		VLD_APPEND(canvas->out, "  ");
		vld_append_member(canvas->out, &class->members[i]);
		vld_append_char(canvas->out, '\n');
	}
	vld_append_char(canvas->out, '\n');
}

const vld_view vld_listing_view = {.wants_detail = true,
	.wants_paths = true,
	.wants_source = true,
	.body = render_body,
	.class = render_class,
	.event = vld_render_trace_line,
	.totals = vld_listing_totals};
