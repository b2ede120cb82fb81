#include "src/render/records/hints.h"
#include "src/analysis/hints.h"
#include "src/render/records/fields.h"

static const char *const symbol_kinds[] = {[VLD_SYMBOL_FUNCTION] = "function",
	[VLD_SYMBOL_CONSTANT] = "constant",
	[VLD_SYMBOL_TAKES_REFERENCE] = "takes_reference"};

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
	WRITE_TEXT(c, "message", vld_buffer_text(c->scratch));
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
