/* The one description of the records, with record_ops.c and record_values.c. docs/record.schema.json follows it. */
#include "src/globals.h"
#include "src/render/notation.h"
#include "src/render/record_fields.h"
#include "src/render/results.h"
#include "src/source.h"

#define SCHEMA_VERSION 1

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
	if (body->coverage) {
		write_boolean(c, KEY("taken"), edge->taken);
	}
	if (edge->missed) {
		write_boolean(c, KEY("missed"), true);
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
		if (body->coverage) {
			write_boolean(c, KEY("ran"), block->ran);
		}
		if (block->fallback) {
			write_boolean(c, KEY("fallback"), true);
		}
		if (block->stopping_op != VLD_NONE) {
			write_number(c, KEY("stopped_at"), block->stopping_op);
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
		open_object(c, ITEM);
		write_number(c, KEY("first_op"), run->first_op);
		write_number(c, KEY("last_op"), run->last_op);
		write_boolean(c, KEY("filler"), run->first_real_op == VLD_NONE);
		write_number(c, KEY("line"), run->line);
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

static void write_coverage(const vld_canvas *c, const vld_coverage *coverage)
{
	open_object(c, KEY("coverage"));
	write_number(c, KEY("ran"), coverage->ran);
	write_number(c, KEY("missed"), coverage->missed);
	write_number(c, KEY("dead"), coverage->dead);
	write_number(c, KEY("taken"), coverage->taken);
	write_number(c, KEY("branches"), coverage->branches);
	close_object(c);
}

static void write_calls(const vld_canvas *c, const vld_calls *calls)
{
	write_number(c, KEY("calls"), calls->count);
	open_list(c, KEY("callers"));
	for (const vld_caller *caller = calls->callers; caller < calls->callers + calls->caller_count; caller++) {
		open_object(c, ITEM);
		if (caller->site.origin) {
			WRITE_TEXT(c, "name", caller->site.origin->name);
			WRITE_TEXT(c, "file", caller->site.origin->file);
			write_number(c, KEY("line"), caller->site.line);
		}
		write_number(c, KEY("calls"), caller->calls);
		close_object(c);
	}
	close_list(c);
}

static void open_bare_record(const vld_canvas *c, const char *type)
{
	c->scratch->length = 0;
	open_object(c, ITEM);
	write_number(c, KEY("schema"), SCHEMA_VERSION);
	write_word(c, KEY("type"), type);
}

static void open_record(const vld_canvas *c, const char *type, vld_text file)
{
	open_bare_record(c, type);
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
	if (body->coverage) {
		write_coverage(c, body->coverage);
	}
	if (body->calls) {
		write_calls(c, body->calls);
	}
	vld_write_ops(c, body);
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
			vld_write_value(c, member->value);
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

static void write_event(vld_canvas *c, const vld_event *event)
{
	open_bare_record(c, "trace");
	c->writer->word(c->writer, KEY("event"), vld_event_names[event->kind]);
	write_number(c, KEY("depth"), event->depth);
	if (event->fiber) {
		write_number(c, KEY("fiber"), event->fiber);
	}
	WRITE_TEXT(c, "name", event->name);
	if (event->file.data) {
		WRITE_TEXT(c, "file", event->file);
		write_number(c, KEY("line"), event->line);
	}
	close_object(c);
}

const vld_view vld_record_view = {.wants_detail = true,
	.wants_paths = true,
	.body = write_body,
	.class = write_class,
	.error = write_error,
	.event = write_event};
