/* The classic view: VLD's layout. This file has the headings; the rows and the analysis have their own. */
#include "src/render/classic/classic.h"
#include "src/base/escape.h"
#include "src/render/notation.h"
#include "src/render/results.h"

#define WHITE_SPACE " \t\r\v\f"

/* The canvas's state */
#define JUST_CLOSED_NESTED_FUNCTION 1

void vld_append_separated(const vld_classic *classic, const char *phrase)
{
	for (; *phrase; phrase++) {
		if (*phrase == VLD_PIECE[0]) {
			vld_append(classic->out, classic->separator);
		} else if (*phrase == VLD_INNER[0]) {
			vld_append(classic->out, classic->inner_separator);
		} else {
			vld_append_char(classic->out, *phrase);
		}
	}
}

static vld_classic begin(const vld_canvas *canvas)
{
	const vld_view_options *options = canvas->options;
	vld_classic classic = {canvas->out, canvas->arena, options, options->format, VLD_TEXT(""), VLD_TEXT("")};

	if (classic.separated && options->col_sep) {
		classic.separator = vld_text_of_cstring(options->col_sep);

		char *inner = VLD_NEW(canvas->arena, char, classic.separator.length);
		classic.inner_separator.data = inner;
		for (const char *byte = options->col_sep; *byte; byte++) {
			if (!strchr(WHITE_SPACE, *byte)) {
				inner[classic.inner_separator.length++] = *byte;
			}
		}
	}
	return classic;
}

/* Percent-encodes what could steer a terminal. The letters of eight-bit encodings stay. */
static void append_name(vld_buffer *out, vld_text name)
{
	while (name.length) {
		vld_move_plain_start(out, &name, VLD_IN_TEXT);
		if (!name.length) {
			break;
		}
		vld_character character = vld_take_character(&name);

		if (character.class == VLD_CHARACTER_PLAIN
			|| (character.class == VLD_CHARACTER_INVALID && character.code >= 0xA0)) {
			vld_append(out, character.bytes);
			continue;
		}
		for (size_t i = 0; i < character.bytes.length; i++) {
			vld_append_char(out, '%');
			vld_append_hex(out, (unsigned char) character.bytes.data[i], 2);
		}
	}
}

static void append_variables(const vld_classic *c, const vld_body *body)
{
	VLD_SAY(c, "compiled vars:  ", VLD_PIECE "compiledvars:");
	for (uint32_t i = 0; i < body->variable_count; i++) {
		if (i) {
			VLD_SAY(c, ", ", ",");
		}
		VLD_SAY(c, "!", VLD_PIECE "!");
		vld_append_number(c->out, i);
		VLD_SAY(c, " = $", "=$");
		append_name(c->out, body->variables[i]);
	}
	if (!body->variable_count) {
		VLD_SAY(c, "none", VLD_PIECE "none");
	}
	vld_append_char(c->out, '\n');
}

static void append_header(const vld_classic *c, const vld_body *body)
{
	VLD_SAY(c, "filename:       ", VLD_PIECE "filename:" VLD_INNER);
	append_name(c->out, body->origin.file);
	VLD_SAY(c, "\nfunction name:  ", "\n" VLD_PIECE "functionname:" VLD_INNER);
	append_name(c->out, body->function_name.data ? body->function_name : VLD_TEXT("(null)"));
	VLD_SAY(c, "\nnumber of ops:  ", "\n" VLD_PIECE "numberofops:" VLD_INNER);
	vld_append_number(c->out, body->op_count);
	if (body->stage == VLD_STAGE_OPTIMIZED || c->options->stage != VLD_STAGE_DEFAULT) {
		VLD_SAY(c, "\nstage:          ", "\n" VLD_PIECE "stage:" VLD_INNER);
		vld_append_cstring(c->out, vld_stage_name(body->stage));
	}
	vld_append_char(c->out, '\n');
	append_variables(c, body);
	VLD_SAY(c,
		"line      #* E I O op                               fetch          ext  return  operands\n"
		"-----------------------------------------------------------------------------------------\n",
		VLD_PIECE "line" VLD_INNER "#*" VLD_INNER VLD_INNER VLD_INNER "op" VLD_INNER "fetch" VLD_INNER "ext" VLD_INNER
				  "return" VLD_INNER "operands\n");
}

/* Programs parse the rows, so the handlers get lines of their own, in lower case like the branches. */
static void append_handlers(vld_buffer *out, const vld_body *body)
{
	for (uint32_t n = 0; n < body->op_count; n++) {
		const vld_handler *handler = body->ops[n].handler;

		if (handler) {
			VLD_APPEND(out, "handler: #");
			vld_commit(out, vld_put_aligned(vld_reserve(out, VLD_NUMBER_ROOM), n, 3));
			VLD_APPEND(out, "; index: ");
			vld_commit(out, vld_put_aligned(vld_reserve(out, VLD_NUMBER_ROOM), handler->index, 4));
			VLD_APPEND(out, "; name: ");
			vld_append_cstring(out, handler->name);
			vld_append_char(out, '\n');
		}
	}
}

static void render_body(vld_canvas *canvas, const vld_body *body)
{
	vld_classic classic = begin(canvas);

	canvas->state = 0;
	if (canvas->options->dump_paths && canvas->options->verbosity > 0) {
		vld_classic_trace(&classic, body);
	}
	append_header(&classic, body);
	vld_classic_rows(&classic, body);
	VLD_SAY(&classic, "\n", VLD_PIECE "\n");
	if (canvas->options->dump_paths) {
		vld_classic_branches(&classic, body);
		vld_classic_paths(&classic, body);
	}
	if (canvas->options->handlers) {
		append_handlers(canvas->out, body);
	}
	if (body->results.coverage) {
		vld_classic_coverage(canvas->out, body);
	}
}

static void open_section(vld_canvas *canvas, const vld_section *section)
{
	vld_classic classic = begin(canvas);
	const vld_classic *c = &classic;

	switch (section->kind) {
		case VLD_SECTION_BARE:
			break;
		case VLD_SECTION_FUNCTION:
			VLD_SAY(c, "Function ", VLD_PIECE "Function");
			vld_append_escaped(c->out, section->key, VLD_AS_URL);
			VLD_APPEND(c->out, ":\n");
			break;
		case VLD_SECTION_NESTED:
			if (canvas->state != JUST_CLOSED_NESTED_FUNCTION) {
				VLD_SAY(c, "\nDynamic Functions:\n", VLD_PIECE "\nDynamicFunctions:\n");
			}
			VLD_SAY(c, "Dynamic Function ", VLD_PIECE "DynamicFunction:" VLD_INNER);
			vld_append_number(c->out, section->index);
			vld_append_char(c->out, '\n');
			break;
		case VLD_SECTION_CLASS:
		case VLD_SECTION_EMPTY_CLASS:
			VLD_SAY(c, "Class ", VLD_PIECE "Class");
			append_name(c->out, section->key);
			vld_append_char(c->out, ':');
			if (section->kind == VLD_SECTION_EMPTY_CLASS) {
				VLD_SAY(c, " [no user functions]", "[nouserfunctions]");
			}
			vld_append_char(c->out, '\n');
			break;
		case VLD_SECTION_PROPERTY:
			VLD_SAY(c, "Property ", VLD_PIECE "Property");
			append_name(c->out, section->key);
			VLD_APPEND(c->out, ":\n");
			break;
	}
	canvas->state = 0;
}

static void close_section(vld_canvas *canvas, const vld_section *section)
{
	vld_classic classic = begin(canvas);
	const vld_classic *c = &classic;

	switch (section->kind) {
		case VLD_SECTION_BARE:
		case VLD_SECTION_EMPTY_CLASS:
			break;
		case VLD_SECTION_FUNCTION:
			VLD_SAY(c, "End of function ", VLD_PIECE "Endoffunction");
			vld_append_escaped(c->out, section->key, VLD_AS_URL);
			VLD_APPEND(c->out, "\n\n");
			break;
		case VLD_SECTION_NESTED:
			VLD_SAY(c, "End of Dynamic Function ", VLD_PIECE "EndofDynamicFunction:" VLD_INNER);
			vld_append_number(c->out, section->index);
			VLD_SAY(c, "\n\n", "\n" VLD_PIECE "\n");
			break;
		case VLD_SECTION_CLASS:
			VLD_SAY(c, "End of class ", VLD_PIECE "Endofclass");
			append_name(c->out, section->key);
			VLD_APPEND(c->out, ".\n\n");
			break;
		case VLD_SECTION_PROPERTY:
			VLD_SAY(c, "End of property ", VLD_PIECE "Endofproperty");
			append_name(c->out, section->key);
			VLD_APPEND(c->out, ":\n");
			break;
	}
	canvas->state = section->kind == VLD_SECTION_NESTED ? JUST_CLOSED_NESTED_FUNCTION : 0;
}

const vld_view vld_classic_view = {.open_section = open_section,
	.close_section = close_section,
	.body = render_body,
	.event = vld_render_trace_line,
	.totals = vld_classic_call_counts};
