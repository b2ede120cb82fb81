/* The listing: source lines with their ops, for people. */
#include "src/render/listing/listing.h"
#include "src/analysis/flow_order.h"
#include "src/base/escape.h"
#include "src/render/notation.h"
#include "src/render/dead_reasons.h"
#include "src/render/results.h"
#include "src/render/signatures.h"
#include "src/render/types.h"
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

static void append_returned_type(vld_buffer *out, const vld_body *body)
{
	if (body->types->obstacle == VLD_OBSTACLE_NONE) {
		VLD_APPEND(out, "  returns ");
		vld_append_type(out, &body->types->returned);
	} else {
		VLD_APPEND(out, "  no types: ");
		vld_append_obstacle(out, body);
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

/* Where the walk over a body's ops stands. */
typedef struct cursor {
	const uint32_t *first_try; /* By op: the first try that starts there, or VLD_NONE. NULL in a body without any. */
	uint32_t dead_run;         /* Dead ops come in their own order, whatever that of the live ones */
	uint32_t line;             /* Of the op before, or VLD_NONE */
	uint32_t label;            /* The block whose name the next op carries, or VLD_NONE */
	bool breaks_off;           /* The op goes on to an op that does not come next */
} cursor;

static const uint32_t *find_first_tries(const vld_body *body, vld_arena *arena)
{
	uint32_t *first_try = vld_new_numbers(arena, body->op_count);

	for (uint32_t try = body->try_count; try-- > 0;) {
		first_try[body->tries[try].try_op] = try;
	}
	return first_try;
}

static void append_type_notes(vld_notes *n, const vld_body *body, uint32_t number)
{
	const vld_types *types = body->types;

	for (uint32_t i = types->first_definition[number]; i < types->first_definition[number + 1]; i++) {
		vld_append_definition(vld_begin_note(n), body, &body->ops[number], &types->definitions[i]);
	}
}

static void append_notes(vld_notes *n, const vld_body *body, uint32_t number, cursor *at)
{
	const vld_op *op = &body->ops[number];
	const vld_block *block = op->block == VLD_NONE ? NULL : &body->blocks[op->block];

	if (UNEXPECTED(body->types) && block && body->types->obstacle == VLD_OBSTACLE_NONE) {
		append_type_notes(n, body, number);
	}
	if (!block) {
		at->dead_run += body->dead_runs[at->dead_run].last_op < number;
		if (body->dead_runs[at->dead_run].first_real_op == number) {
			vld_append_dead_reason(vld_begin_note(n), &body->dead_runs[at->dead_run]);
		}
	} else if (block->first_op == number && block->entry_try != VLD_NONE) {
		append_try_note(n, block->entry == VLD_ENTRY_CATCH ? "catch of try " : "finally of try ", block->entry_try);
	}
	for (uint32_t try = at->first_try ? at->first_try[number] : VLD_NONE;
		 try < body->try_count && body->tries[try].try_op == number; try++) {
		append_try_note(n, "start of try ", try);
	}
	if (UNEXPECTED(at->breaks_off)) {
		vld_append_numbered(
			vld_begin_note(n), op->flow == VLD_FLOW_NEXT ? VLD_TEXT("then B") : VLD_TEXT("otherwise B"), op->block + 1);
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
static void append_margin(vld_canvas *canvas, const vld_body *body, uint32_t number, uint32_t label)
{
	const vld_op *op = &body->ops[number];
	vld_buffer *out = canvas->out;

	if (op->filler) {
		PAINT(canvas, DIM);
		VLD_APPEND(out, "        filler");
	} else if (op->block == VLD_NONE) {
		PAINT(canvas, RED);
		VLD_APPEND(out, "        dead  ");
	} else if (label != VLD_NONE) {
		append_state(canvas, body, number);
		PAINT(canvas, YELLOW);

		char *start = VLD_PUT(vld_reserve(out, (size_t) 2 * VLD_NUMBER_ROOM), "B");
		char *end = vld_put_number(start, label);
		memset(end, ' ', 5);
		vld_commit(out, MAX(end, start + 5));
		PAINT(canvas, PLAIN);
	} else {
		append_state(canvas, body, number);
		VLD_APPEND(out, "      ");
	}
}

static void append_row(vld_canvas *canvas, const vld_body *body, uint32_t number, cursor *at)
{
	const vld_op *op = &body->ops[number];
	vld_buffer *out = canvas->out;
	vld_notes n = {.canvas = canvas};

	if (op->line != at->line) {
		append_source_line(canvas, body, op->line);
		at->line = op->line;
	}
	append_margin(canvas, body, number, at->label);
	at->label = VLD_NONE;
	append_aligned(out, number, 5);
	VLD_APPEND(out, "  ");

	size_t start = out->length;
	vld_append_op(out, body, op);
	n.op_length = out->length - start;
	append_notes(&n, body, number, at);
	if (n.any || op->block == VLD_NONE) {
		PAINT(canvas, PLAIN);
	}
	vld_append_char(out, '\n');
}

static void append_live_ops_by_flow(vld_canvas *canvas, const vld_body *body, cursor *at)
{
	const vld_placed_block *order = vld_order_by_flow(body, canvas->arena);

	for (const vld_placed_block *placed = order; placed < order + body->block_count; placed++) {
		const vld_block *block = &body->blocks[placed->block];

		if (!placed->continues) {
			at->label = placed->block;
		}
		for (uint32_t n = block->first_op; n + placed->drops_jump <= block->last_op; n++) {
			at->breaks_off = placed->breaks_off && n == block->last_op;
			append_row(canvas, body, n, at);
		}
	}
	at->breaks_off = false;
}

static void append_ops(vld_canvas *canvas, const vld_body *body)
{
	bool is_by_flow = canvas->options->order == VLD_ORDER_FLOW;
	cursor at = {.first_try = body->try_count ? find_first_tries(body, canvas->arena) : NULL, .line = VLD_NONE};

	if (is_by_flow) {
		append_live_ops_by_flow(canvas, body, &at);
	}
	for (uint32_t n = 0; n < body->op_count; n++) {
		uint32_t block = body->ops[n].block;

		if (block == VLD_NONE || !is_by_flow) {
			at.label = block != VLD_NONE && body->blocks[block].first_op == n ? block : VLD_NONE;
			append_row(canvas, body, n, &at);
		}
	}
}

static void render_body(vld_canvas *canvas, const vld_body *body)
{
	PAINT(canvas, BOLD);
	vld_append_signature(canvas->out, body);
	vld_listing_end_title(canvas, &body->origin);
	append_summary(canvas->out, body);
	if (body->types) {
		append_returned_type(canvas->out, body);
	}
	vld_listing_results(canvas->out, body);
	append_tries(canvas->out, body);
	vld_append_char(canvas->out, '\n');
	append_ops(canvas, body);
	if (body->frame) {
		vld_listing_frame(canvas, body);
	}
	vld_listing_covering_paths(canvas, body);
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
