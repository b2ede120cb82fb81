/* The one description of the records, with the files beside it. docs/record.schema.json follows it. */
#include "src/render/signatures.h"
#include "src/render/notation.h"
#include "src/render/records/fields.h"
#include "src/render/records/recording.h"
#include "src/render/records/packed_ops.h"
#include "src/model/source.h"

#define SCHEMA_VERSION 2

const char *vld_running_php_version;

const char *const vld_body_kind_names[] = {[VLD_BODY_MAIN] = "main",
	[VLD_BODY_FUNCTION] = "function",
	[VLD_BODY_METHOD] = "method",
	[VLD_BODY_HOOK] = "hook",
	[VLD_BODY_CLOSURE] = "closure"};

static void write_edge(const vld_canvas *c, const vld_body *body, const vld_block *block, const vld_edge *edge)
{
	open_object(c, ITEM);
	if (edge->target == VLD_EXIT) {
		write_null(c, KEY("block"));
	} else {
		write_number(c, KEY("block"), edge->target);
	}
	if (vld_edge_has_label(body, block, edge)) {
		vld_append_edge_label(c->scratch, body, block, edge);
		write_scratch(c, KEY("label"));
	}
	if (body->results.coverage) {
		vld_write_edge_results(c, body, edge);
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
		if (body->results.coverage) {
			vld_write_block_results(c, body, block);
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

static void write_covering_paths(const vld_canvas *c, const vld_body *body)
{
	open_object(c, KEY("cover"));
	open_list(c, KEY("paths"));
	for (const vld_path *path = body->covering_paths; path < body->covering_paths + body->covering_path_count; path++) {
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

void vld_write_names(const vld_canvas *c, vld_key key, const vld_text *names, uint32_t count)
{
	open_list(c, key);
	for (uint32_t i = 0; i < count; i++) {
		open_object(c, ITEM);
		WRITE_TEXT(c, "name", names[i]);
		close_object(c);
	}
	close_list(c);
}

void vld_open_bare_record(const vld_canvas *c, const char *type)
{
	c->scratch->length = 0;
	open_object(c, ITEM);
	write_number(c, KEY("schema"), SCHEMA_VERSION);
	write_word(c, KEY("type"), type);
}

void vld_open_record(const vld_canvas *c, const char *type, vld_text file)
{
	vld_open_bare_record(c, type);
	write_word(c, KEY("php"), vld_running_php_version);
	WRITE_TEXT(c, "file", file);
}

void vld_open_declaration(const vld_canvas *c, const char *type, const char *kind, const vld_origin *origin)
{
	vld_open_record(c, type, origin->file);
	WRITE_TEXT(c, "name", origin->name);
	write_word(c, KEY("kind"), kind);
	write_number(c, KEY("line_start"), origin->line_start);
	write_number(c, KEY("line_end"), origin->line_end);
}

static void write_body(vld_canvas *c, const vld_body *body)
{
	vld_open_declaration(c, "body", vld_body_kind_names[body->kind], &body->origin);
	vld_write_id(c, KEY("id"), body->origin.id);
	WRITE_TEXT(c, "class", body->class_name);
	WRITE_TEXT(c, "declared_in", body->declared_in);
	write_word(c, KEY("stage"), vld_stage_name(body->stage));
	vld_append_signature(c->scratch, body);
	write_scratch(c, KEY("signature"));
	if (body->kind == VLD_BODY_MAIN && body->source->from_string) {
		WRITE_TEXT(c, "source", body->source->text);
	}
	vld_write_names(c, KEY("variables"), body->variables, body->variable_count);
	write_number(c, KEY("complexity"), body->complexity);
	open_object(c, KEY("paths"));
	write_number(c, KEY("count"), body->paths.count);
	write_boolean(c, KEY("exact"), body->paths.exact);
	close_object(c);
	vld_write_body_results(c, body);
	if (body->types) {
		vld_write_body_types(c, body);
	}
	if (body->frame) {
		vld_write_frame(c, body);
	}
	if (c->options->packed_ops) {
		vld_write_packed_ops(c, body);
	} else {
		vld_write_ops(c, body);
	}
	write_blocks(c, body);
	write_tries(c, body);
	vld_write_dead_runs(c, body);
	write_covering_paths(c, body);
	close_record(c);
}

static void write_error(vld_canvas *c, const vld_error *error)
{
	vld_open_record(c, "error", error->file);
	write_number(c, KEY("line"), error->line);
	WRITE_TEXT(c, "message", error->message);
	close_record(c);
}

const vld_view vld_record_view = {.wants_detail = true,
	.wants_paths = true,
	.body = write_body,
	.class = vld_write_class,
	.error = write_error,
	.event = vld_write_event,
	.recording = &vld_recording_records};
