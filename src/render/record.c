/* The one description of the records. docs/record.schema.json follows it. */
#include "src/globals.h"
#include "src/render/escape.h"
#include "src/render/notation.h"
#include "src/render/writer.h"
#include "src/source.h"
#include "ext/standard/base64.h"

#define SCHEMA_VERSION 1

#define KEY(name) VLD_TEXT(name)
#define ITEM VLD_NO_TEXT

/* A text field, which has a second key for its exact bytes. */
#define WRITE_TEXT(canvas, name, text) write_text(canvas, KEY(name), KEY(name "_base64"), text)

static void open_object(const vld_canvas *c, vld_key key)
{
	c->writer->open(c->writer, key, false);
}

static void close_object(const vld_canvas *c)
{
	c->writer->close(c->writer, false);
}

static void open_list(const vld_canvas *c, vld_key key)
{
	c->writer->open(c->writer, key, true);
}

static void close_list(const vld_canvas *c)
{
	c->writer->close(c->writer, true);
}

static void write_boolean(const vld_canvas *c, vld_key key, bool value)
{
	c->writer->boolean(c->writer, key, value);
}

static void write_number(const vld_canvas *c, vld_key key, uint64_t number)
{
	c->writer->integer(c->writer, key, (zend_long) MIN(number, (uint64_t) ZEND_LONG_MAX));
}

static zend_always_inline void write_word(const vld_canvas *c, vld_key key, const char *word)
{
	c->writer->word(c->writer, key, vld_text_of_cstring(word));
}

/* Writes and empties the scratch buffer, which holds notation. */
static void write_scratch(const vld_canvas *c, vld_key key)
{
	c->writer->string(c->writer, key, vld_buffer_text(c->scratch));
	c->scratch->length = 0;
}

/* Bytes that are not UTF-8 get a readable stand-in, and a second field that loses nothing. */
static void write_text(const vld_canvas *c, vld_key key, vld_key exact_key, vld_text text)
{
	if (!text.data) {
		return;
	}
	if (EXPECTED(vld_is_utf8(text))) {
		c->writer->string(c->writer, key, text);
		return;
	}
	for (vld_text rest = text; rest.length;) {
		vld_character character = vld_take_character(&rest);

		vld_append(c->scratch, character.class == VLD_CHARACTER_INVALID ? VLD_TEXT("\xEF\xBF\xBD") : character.bytes);
	}
	write_scratch(c, key);

	zend_string *exact = php_base64_encode((const unsigned char *) text.data, text.length);
	c->writer->string(c->writer, exact_key, vld_text_of(exact));
	zend_string_release(exact);
}

static void write_key(const vld_canvas *c, const vld_value *key)
{
	if (key->type == VLD_VALUE_INT) {
		c->writer->integer(c->writer, KEY("key"), key->integer);
	} else {
		WRITE_TEXT(c, "key", key->text);
	}
}

/* For an array, it leaves the list of elements open. */
static void write_token(const vld_canvas *c, const vld_value *value)
{
	static const char *const types[] = {[VLD_VALUE_NULL] = "null",
		[VLD_VALUE_BOOL] = "bool",
		[VLD_VALUE_INT] = "int",
		[VLD_VALUE_FLOAT] = "float",
		[VLD_VALUE_STRING] = "string",
		[VLD_VALUE_ARRAY] = "array",
		[VLD_VALUE_EXPRESSION] = "expression",
		[VLD_VALUE_OPAQUE] = "opaque"};

	write_word(c, KEY("type"), types[value->type]);
	switch (value->type) {
		case VLD_VALUE_NULL:
			c->writer->null(c->writer, KEY("value"));
			break;
		case VLD_VALUE_BOOL:
			write_boolean(c, KEY("value"), value->integer);
			break;
		case VLD_VALUE_INT:
			c->writer->integer(c->writer, KEY("value"), value->integer);
			break;
		case VLD_VALUE_FLOAT:
			if (zend_finite(value->real)) {
				c->writer->real(c->writer, KEY("value"), value->real);
			} else {
				vld_append_float(c->scratch, value->real);
				write_scratch(c, KEY("value"));
			}
			break;
		case VLD_VALUE_ARRAY:
			open_list(c, KEY("value"));
			break;
		default:
			WRITE_TEXT(c, "value", value->text);
	}
}

/* Adds "type" and "value" to the object that is open. */
static void write_value(const vld_canvas *c, const vld_value *value)
{
	for (uint32_t depth = 0;; value += 2) {
		write_token(c, value);
		if (value->type == VLD_VALUE_ARRAY) {
			depth++;
		} else if (depth) {
			close_object(c);
		}
		for (uint32_t i = 0; i < value->closes; i++) {
			close_list(c);
			if (--depth) {
				close_object(c);
			}
		}
		if (!depth) {
			return;
		}
		open_object(c, ITEM);
		write_key(c, &value[1]);
	}
}

static void write_cases(const vld_canvas *c, const vld_op *op)
{
	open_list(c, KEY("cases"));
	for (uint32_t i = 0; i < op->op2.number; i++) {
		open_object(c, ITEM);
		write_key(c, op->successors[i].key);
		write_number(c, KEY("op"), op->successors[i].target);
		close_object(c);
	}
	close_list(c);
}

/* Most operands occur many times, and arrays of their own would not fit the memory limit. */
static bool reuse_operand(const vld_canvas *c, vld_key key, const vld_body *body, const vld_operand *operand)
{
	vld_identity identity = {.kind = operand->kind};

	if (operand->kind == VLD_OPERAND_LITERAL) {
		const vld_value *value = operand->value;

		identity.kind |= (value->type + 1U) << 8;
		if (value->type == VLD_VALUE_STRING) {
			identity.address = value->text.data;
		} else if (value->type <= VLD_VALUE_INT && (zend_ulong) value->integer <= UINT16_MAX) {
			identity.number = (uint32_t) value->integer;
		} else {
			return false;
		}
	} else if (operand->kind == VLD_OPERAND_TABLE || VLD_OPERAND_HAS_WORD(operand->kind)) {
		return false;
	} else if (operand->kind < VLD_OPERAND_THIS) {
		identity.number = operand->number;
		identity.address = operand->kind == VLD_OPERAND_CV ? body->variables[operand->number].data : NULL;
	}
	return c->writer->reuse(c->writer, key, &identity);
}

static void write_operand(
	const vld_canvas *c, vld_key key, const vld_body *body, const vld_op *op, const vld_operand *operand)
{
#define KIND(kind, name) [VLD_OPERAND_##kind] = { name, sizeof(name) - 1 }
	static const vld_key kinds[] = {KIND(CV, "cv"), KIND(TMP, "tmp"), KIND(VAR, "var"), KIND(LITERAL, "literal"),
		KIND(JUMP, "jump"), KIND(TABLE, "table"), KIND(FUNCTION, "function"), KIND(ARGUMENT, "argument"),
		KIND(TRY, "try"), KIND(ARGUMENT_COUNT, "argument_count"), KIND(SIZE, "size"), KIND(NUMBER, "number"),
		KIND(CLASS, "class"), KIND(OPERATOR, "operator"), KIND(TYPE, "type"), KIND(INCLUDE, "include"),
		KIND(CALLEE, "callee"), KIND(HOOK, "hook"), KIND(THIS, "this"), KIND(APPEND, "append"),
		KIND(CONSTRUCTOR, "constructor")};

	if (operand->kind == VLD_OPERAND_NONE || (c->writer->reuse && reuse_operand(c, key, body, operand))) {
		return;
	}
	open_object(c, key);
	c->writer->word(c->writer, KEY("kind"), kinds[operand->kind]);
	if (operand->kind == VLD_OPERAND_LITERAL) {
		write_value(c, operand->value);
	} else if (operand->kind == VLD_OPERAND_TABLE) {
		write_cases(c, op);
	} else if (VLD_OPERAND_HAS_WORD(operand->kind)) {
		c->writer->string(c->writer, KEY("name"), vld_text_of_cstring(operand->word));
	} else if (operand->kind < VLD_OPERAND_THIS) {
		write_number(c, KEY("number"), operand->number);
	}
	if (operand->kind == VLD_OPERAND_CV) {
		WRITE_TEXT(c, "name", body->variables[operand->number]);
	}
	close_object(c);
}

static void write_flags(const vld_canvas *c, uint32_t flags)
{
	vld_identity identity = {.kind = VLD_OPERAND_NONE, .number = flags};

	if (!flags || (c->writer->reuse && c->writer->reuse(c->writer, KEY("flags"), &identity))) {
		return;
	}
	open_list(c, KEY("flags"));
	for (uint32_t flag = 0; flags >> flag; flag++) {
		if ((flags >> flag) & 1) {
			c->writer->word(c->writer, ITEM, vld_flag_names[flag]);
		}
	}
	close_list(c);
}

static void write_handler(const vld_canvas *c, const vld_handler *handler)
{
	vld_identity identity = {.kind = VLD_OPERAND_NONE, .address = handler};

	if (!handler || (c->writer->reuse && c->writer->reuse(c->writer, KEY("handler"), &identity))) {
		return;
	}
	open_object(c, KEY("handler"));
	write_number(c, KEY("index"), handler->index);
	write_word(c, KEY("name"), handler->name);
	close_object(c);
}

static void write_ops(const vld_canvas *c, const vld_body *body)
{
	open_list(c, KEY("ops"));
	for (const vld_op *op = body->ops; op < body->ops + body->op_count; op++) {
		open_object(c, ITEM);
		c->writer->word(c->writer, KEY("opcode"), vld_opcode_name(op->opcode));
		write_number(c, KEY("line"), op->line);
		write_boolean(c, KEY("dead"), op->block == VLD_NONE);
		if (op->filler) {
			write_boolean(c, KEY("filler"), true);
		}
		vld_append_op(c->scratch, body, op);
		write_scratch(c, KEY("text"));
		write_operand(c, KEY("result"), body, op, &op->result);
		write_operand(c, KEY("op1"), body, op, &op->op1);
		write_operand(c, KEY("op2"), body, op, &op->op2);
		write_operand(c, KEY("extra"), body, op, &op->extra);
		write_flags(c, op->flags);
		write_handler(c, op->handler);
		close_object(c);
	}
	close_list(c);
}

static void write_edge(const vld_canvas *c, const vld_body *body, const vld_block *block, const vld_edge *edge)
{
	open_object(c, ITEM);
	if (edge->target == VLD_EXIT) {
		c->writer->null(c->writer, KEY("block"));
	} else {
		write_number(c, KEY("block"), edge->target);
	}
	if (vld_edge_has_label(body, block, edge)) {
		vld_append_edge_label(c->scratch, body, block, edge);
		write_scratch(c, KEY("label"));
	}
	close_object(c);
}

static void write_blocks(const vld_canvas *c, const vld_body *body)
{
	static const char *const entries[] = {
		[VLD_ENTRY_START] = "start", [VLD_ENTRY_CATCH] = "catch", [VLD_ENTRY_FINALLY] = "finally"};

	open_list(c, KEY("blocks"));
	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		open_object(c, ITEM);
		write_number(c, KEY("first_op"), block->first_op);
		write_number(c, KEY("last_op"), block->last_op);
		if (block->entry != VLD_ENTRY_NONE) {
			write_word(c, KEY("entry"), entries[block->entry]);
		}
		open_list(c, KEY("successors"));
		for (uint32_t i = 0; i < block->edge_count; i++) {
			write_edge(c, body, block, &body->edges[block->first_edge + i]);
		}
		close_list(c);
		close_object(c);
	}
	close_list(c);
}

static void write_tries(const vld_canvas *c, const vld_body *body)
{
	open_list(c, KEY("tries"));
	for (const vld_try *try = body->tries; try < body->tries + body->try_count; try++) {
		open_object(c, ITEM);
		write_number(c, KEY("try_op"), try->try_op);
		if (try->catch_op != VLD_NONE) {
			write_number(c, KEY("catch_op"), try->catch_op);
		}
		if (try->finally_op != VLD_NONE) {
			write_number(c, KEY("finally_op"), try->finally_op);
			write_number(c, KEY("finally_end"), try->finally_end);
		}
		close_object(c);
	}
	close_list(c);
}

static void write_dead_runs(const vld_canvas *c, const vld_body *body)
{
	static const char *const causes[] = {[VLD_CAUSE_RETURN] = "return",
		[VLD_CAUSE_THROW] = "throw",
		[VLD_CAUSE_EXIT] = "exit",
		[VLD_CAUSE_JUMP] = "jump",
		[VLD_CAUSE_ALWAYS_TRUE] = "always_true",
		[VLD_CAUSE_ALWAYS_FALSE] = "always_false",
		[VLD_CAUSE_ENDLESS_LOOP] = "endless_loop",
		[VLD_CAUSE_FINALLY] = "finally"};

	open_list(c, KEY("dead_runs"));
	for (const vld_dead_run *run = body->dead_runs; run < body->dead_runs + body->dead_run_count; run++) {
		bool is_filler = run->first_real_op == VLD_NONE;

		open_object(c, ITEM);
		write_number(c, KEY("first_op"), run->first_op);
		write_number(c, KEY("last_op"), run->last_op);
		write_boolean(c, KEY("filler"), is_filler);
		write_number(c, KEY("line"), body->ops[is_filler ? run->first_op : run->first_real_op].line);
		write_word(c, KEY("cause"), causes[run->cause]);
		write_number(c, KEY("cause_line"), run->cause_line);
		vld_append_dead_reason(c->scratch, run);
		write_scratch(c, KEY("reason"));
		close_object(c);
	}
	close_list(c);
}

static void write_cover(const vld_canvas *c, const vld_body *body)
{
	open_object(c, KEY("cover"));
	open_list(c, KEY("paths"));
	for (const vld_path *path = body->cover; path < body->cover + body->cover_count; path++) {
		open_list(c, ITEM);
		write_number(c, ITEM, path->entry);
		for (uint32_t i = 0; i < path->length && body->edges[path->edges[i]].target != VLD_EXIT; i++) {
			write_number(c, ITEM, body->edges[path->edges[i]].target);
		}
		close_list(c);
	}
	close_list(c);
	write_number(c, KEY("missed_edges"), body->missed_edges);
	close_object(c);
}

static void write_names(const vld_canvas *c, vld_key key, const vld_text *names, uint32_t count)
{
	open_list(c, key);
	for (uint32_t i = 0; i < count; i++) {
		open_object(c, ITEM);
		WRITE_TEXT(c, "name", names[i]);
		close_object(c);
	}
	close_list(c);
}

static void open_record(const vld_canvas *c, const char *type, vld_text file)
{
	c->scratch->length = 0;
	open_object(c, ITEM);
	write_number(c, KEY("schema"), SCHEMA_VERSION);
	write_word(c, KEY("type"), type);
	write_word(c, KEY("php"), vld_running_php_version);
	WRITE_TEXT(c, "file", file);
}

static void open_declaration(const vld_canvas *c, const char *type, const char *kind, const vld_origin *origin)
{
	open_record(c, type, origin->file);
	WRITE_TEXT(c, "name", origin->name);
	write_word(c, KEY("kind"), kind);
	write_number(c, KEY("line_start"), origin->line_start);
	write_number(c, KEY("line_end"), origin->line_end);
}

static void write_body(vld_canvas *c, const vld_body *body)
{
	static const char *const kinds[] = {[VLD_BODY_MAIN] = "main",
		[VLD_BODY_FUNCTION] = "function",
		[VLD_BODY_METHOD] = "method",
		[VLD_BODY_HOOK] = "hook",
		[VLD_BODY_CLOSURE] = "closure"};

	open_declaration(c, "body", kinds[body->kind], &body->origin);
	WRITE_TEXT(c, "class", body->class_name);
	WRITE_TEXT(c, "declared_in", body->declared_in);
	write_word(c, KEY("stage"), vld_stage_name(body->stage));
	vld_append_signature(c->scratch, body);
	write_scratch(c, KEY("signature"));
	if (body->kind == VLD_BODY_MAIN && body->source->from_string) {
		WRITE_TEXT(c, "source", body->source->text);
	}
	write_names(c, KEY("variables"), body->variables, body->variable_count);
	write_number(c, KEY("complexity"), body->complexity);
	open_object(c, KEY("paths"));
	write_number(c, KEY("count"), body->paths.count);
	write_boolean(c, KEY("exact"), body->paths.exact);
	close_object(c);
	write_ops(c, body);
	write_blocks(c, body);
	write_tries(c, body);
	write_dead_runs(c, body);
	write_cover(c, body);
	close_object(c);
}

static void write_class(vld_canvas *c, const vld_class *class)
{
	open_declaration(c, "class", class->kind, &class->origin);
	vld_append_class_signature(c->scratch, class);
	write_scratch(c, KEY("signature"));
	WRITE_TEXT(c, "parent", class->parent);
	write_names(c, KEY("interfaces"), class->interfaces, class->interface_count);
	write_names(c, KEY("traits"), class->traits, class->trait_count);
	open_list(c, KEY("members"));
	for (const vld_member *member = class->members; member < class->members + class->member_count; member++) {
		open_object(c, ITEM);
		WRITE_TEXT(c, "name", member->name);
		WRITE_TEXT(c, "declaration", member->declaration);
		if (member->value) {
			write_value(c, member->value);
		}
		close_object(c);
	}
	close_list(c);
	close_object(c);
}

static void write_error(vld_canvas *c, const vld_error *error)
{
	open_record(c, "error", error->file);
	write_number(c, KEY("line"), error->line);
	WRITE_TEXT(c, "message", error->message);
	close_object(c);
}

const vld_view vld_record_view = {
	.wants_detail = true, .wants_paths = true, .body = write_body, .class = write_class, .error = write_error};
