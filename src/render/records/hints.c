#include "src/render/records/hints.h"
#include "src/analysis/hints.h"
#include "src/render/records/fields.h"

static const char *const symbol_kinds[] = {[VLD_SYMBOL_FUNCTION] = "function",
	[VLD_SYMBOL_CONSTANT] = "constant",
	[VLD_SYMBOL_TAKES_REFERENCE] = "takes_reference"};

static const char *const causes[] = {
	[VLD_OBSTACLE_TRY] = "try", [VLD_OBSTACLE_VARIABLE_NAME] = "variable_name", [VLD_OBSTACLE_CALL] = "call"};

static void open_hint(const vld_canvas *c, const vld_body *body, const char *kind, uint32_t line)
{
	vld_open_record(c, "hint", body->origin.file);
	write_number(c, KEY("line"), line);
	write_word(c, KEY("kind"), kind);
	WRITE_TEXT(c, "name", body->origin.name);
	vld_write_id(c, KEY("id"), body->origin.id);
}

/* The message is in the scratch buffer. It holds names from the source, which can be any bytes. */
static void close_hint(const vld_canvas *c)
{
	vld_text message = vld_arena_copy(c->arena, vld_buffer_text(c->scratch));

	c->scratch->length = 0;
	WRITE_TEXT(c, "message", message);
	close_record(c);
}

static void append_symbol(vld_buffer *out, const vld_probe *probe)
{
	vld_append(out, probe->name);
	vld_append_cstring(out, probe->kind == VLD_SYMBOL_FUNCTION ? "()" : "");
}

static void write_gain(const vld_canvas *c, const vld_body *body, const vld_gain *gain)
{
	const vld_probe *probe = gain->probe;

	open_hint(c, body, symbol_kinds[probe->kind], probe->line);
	WRITE_TEXT(c, "symbol", probe->name);
	WRITE_TEXT(c, "namespace", probe->namespace_name);
	WRITE_TEXT(c, "passed_to", probe->passed_to);
	if (probe->offset != VLD_NO_OFFSET) {
		write_number(c, KEY("offset"), probe->offset);
	}
	if (gain->opcode) {
		write_plain(c, KEY("opcode"), vld_opcode_name(gain->opcode));
	}
	append_symbol(c->scratch, probe);
	VLD_APPEND(c->scratch, " is looked up at run time in namespace ");
	vld_append(c->scratch, probe->namespace_name);
	VLD_APPEND(c->scratch, "; \\");
	append_symbol(c->scratch, probe);
	VLD_APPEND(c->scratch, " compiles to ");
	vld_append(c->scratch, gain->opcode ? vld_opcode_name(gain->opcode) : VLD_TEXT("a literal"));
	/* Other opcodes are named after their function, but those of sprintf() do not show what is gained. */
	if (gain->opcode && zend_binary_strcasecmp(probe->name.data, probe->name.length, ZEND_STRL("sprintf")) == 0) {
		VLD_APPEND(c->scratch, ", as an interpolated string does, and no call is left");
	}
	close_hint(c);
}

static void write_name_hints(vld_canvas *c, const vld_body *body)
{
	vld_buffer gains = {0};

	vld_read_probes(body, c->context, &gains);
	for (size_t i = 0; i < VLD_COUNT(&gains, vld_gain); i++) {
		write_gain(c, body, &VLD_ITEMS(&gains, vld_gain)[i]);
	}
	vld_buffer_free(&gains);
}

/* How a hint words an obstacle. */
typedef struct wording {
	const char *before, *name, *after; /* These make the subject of the message */
	const char *advice;
} wording;

static wording wording_of(const vld_body *body)
{
	static const char move_loop[] = "move the loop to a function of its own";
	const char *callee = body->types->callee;

	if (body->types->obstacle == VLD_OBSTACLE_TRY) {
		return (wording){"the ", "try", "", "move the try or the loop to a function of its own"};
	}
	if (body->types->obstacle == VLD_OBSTACLE_VARIABLE_NAME) {
		return (wording){"the ", "variable variable", "", "keep those values in an array"};
	}
	if (!callee) {
		return (wording){"the ", body->ops[body->types->obstacle_op].extra.word, "", move_loop};
	}
	if (strcmp(callee, "compact") == 0) {
		return (wording){"", callee, "()", "write the array out"};
	}
	return (wording){"", callee, "()", strcmp(callee, "extract") == 0 ? "assign each variable by itself" : move_loop};
}

/* Top-level variables are globals, whose types are unknown with or without the obstacle. */
static void write_obstacle_hint(vld_canvas *c, const vld_body *body)
{
	uint32_t loop_line = body->kind == VLD_BODY_MAIN ? 0 : vld_first_loop_line(body);
	wording words = wording_of(body);

	if (!loop_line) {
		return;
	}
	open_hint(c, body, "no_types", vld_obstacle_line(body, c->context));
	write_word(c, KEY("cause"), causes[body->types->obstacle]);
	write_number(c, KEY("loop_line"), loop_line);
	vld_append_cstring(c->scratch, words.before);
	vld_append_cstring(c->scratch, words.name);
	vld_append_cstring(c->scratch, words.after);
	VLD_APPEND(c->scratch, " turns off type inference for all of ");
	vld_append(c->scratch, body->origin.name);
	vld_append_numbered(c->scratch, VLD_TEXT(", with its loop on line "), loop_line);
	VLD_APPEND(c->scratch, "; ");
	vld_append_cstring(c->scratch, words.advice);
	close_hint(c);
}

void vld_write_declared_symbols(const vld_canvas *c, const vld_probes *probes)
{
	for (size_t i = 0; i < VLD_COUNT(&probes->declared, vld_symbol); i++) {
		const vld_symbol *symbol = &VLD_ITEMS(&probes->declared, vld_symbol)[i];

		vld_open_bare_record(c, "declared");
		write_word(c, KEY("kind"), symbol_kinds[symbol->kind]);
		WRITE_TEXT(c, "name", symbol->name);
		close_record(c);
	}
}

const vld_view vld_name_hint_view = {.wants_detail = true, .body = write_name_hints};
const vld_view vld_obstacle_hint_view = {.wants_detail = true, .body = write_obstacle_hint};
