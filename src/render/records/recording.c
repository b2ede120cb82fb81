/*
 * A `source` record describes code, and is the same for every run of it. A `counters` record says what one run did
 * there, in numbers that can be added to those of any other run.
 *
 * No counter goes by the number of an op. The compiler emits a few ops or not as other files happen to be loaded,
 * so those numbers differ between runs, while the blocks, edges and lines do not.
 */
#include "src/render/records/recording.h"
#include "src/analysis/coverage.h"
#include "src/analysis/goals.h"
#include "src/base/hash.h"
#include "src/render/notation.h"
#include "src/render/records/fields.h"

static void write_start(vld_canvas *c, const vld_recorded_run *run)
{
	vld_open_bare_record(c, "begin");
	write_number(c, KEY("pid"), (uint64_t) run->process);
	write_number(c, KEY("parent"), (uint64_t) run->parent_process);
	WRITE_TEXT(c, "script", run->script);
	close_record(c);
}

static void write_head(vld_canvas *c, const vld_recorded_run *run)
{
	static const struct {
		vld_recording_mode mode;
		const char *name;
	} modes[] = {{VLD_RECORD_CALLS, "calls"}, {VLD_RECORD_BRANCHES, "branches"}, {VLD_RECORD_COUNTS, "counts"}};

	vld_open_bare_record(c, "recording");
	write_word(c, KEY("php"), vld_running_php_version);
	write_number(c, KEY("pid"), (uint64_t) run->process);
	WRITE_TEXT(c, "folder", run->folder);
	open_list(c, KEY("modes"));
	for (size_t i = 0; i < sizeof(modes) / sizeof(*modes); i++) {
		if (run->modes & modes[i].mode) {
			write_word(c, ITEM, modes[i].name);
		}
	}
	close_list(c);
	open_object(c, KEY("settings"));
	vld_append_integer(c->scratch, run->assertions);
	write_scratch(c, KEY("zend.assertions"));
	write_word(c, KEY("short_open_tag"), run->short_open_tag ? "1" : "0");
	close_object(c);
	close_record(c);
}

static void write_end(vld_canvas *c)
{
	vld_open_bare_record(c, "end");
	close_record(c);
}

/* A hash of all that the source's record holds or follows from, but for its text. */
static uint64_t key_of(const vld_recorded_source *source)
{
	uint64_t key = vld_hash_text(vld_hash_text(VLD_HASH_START, source->file), vld_text_of_cstring(source->md5));

	for (uint32_t b = 0; b < source->body_count; b++) {
		const vld_body *body = source->bodies[b];
		const vld_goals *goals = body->results.goals;

		key = vld_hash_number(vld_hash_number(vld_hash_number(key, body->origin.id), body->stage), body->complexity);
		key = vld_hash_number(vld_hash_text(key, body->origin.name), goals ? goals->graph_hash : 0);
		for (uint32_t i = 0; goals && i < goals->line_count; i++) {
			key = vld_hash_number(key, goals->lines[i]);
		}
		for (uint32_t i = 0; goals && i < goals->branch_count; i++) {
			key = vld_hash_number(key, vld_branch_line(body, &goals->branches[i]));
		}
	}
	return key;
}

static void write_goals(const vld_canvas *c, const vld_body *body, const vld_goals *goals)
{
	vld_write_id(c, KEY("graph"), goals->graph_hash);
	open_list(c, KEY("lines"));
	for (uint32_t i = 0; i < goals->line_count; i++) {
		write_number(c, ITEM, goals->lines[i]);
	}
	close_list(c);
	open_list(c, KEY("branches"));
	for (const vld_branch *branch = goals->branches; branch < goals->branches + goals->branch_count; branch++) {
		open_object(c, ITEM);
		write_number(c, KEY("line"), vld_branch_line(body, branch));
		write_number(c, KEY("block"), branch->block);
		vld_append_edge_label(c->scratch, body, &body->blocks[branch->block], &body->edges[branch->edge]);
		write_scratch(c, KEY("label"));
		close_object(c);
	}
	close_list(c);
}

static void describe_body(const vld_canvas *c, const vld_body *body)
{
	open_object(c, ITEM);
	vld_write_id(c, KEY("id"), body->origin.id);
	WRITE_TEXT(c, "name", body->origin.name);
	write_word(c, KEY("kind"), vld_body_kind_names[body->kind]);
	WRITE_TEXT(c, "class", body->class_name);
	write_number(c, KEY("line_start"), body->origin.line_start);
	write_number(c, KEY("line_end"), body->origin.line_end);
	write_number(c, KEY("complexity"), body->complexity);
	if (body->results.goals) {
		write_goals(c, body, body->results.goals);
	}
	close_object(c);
}

static void describe_source(const vld_canvas *c, const vld_recorded_source *source, uint64_t key)
{
	vld_open_bare_record(c, "source");
	vld_write_id(c, KEY("key"), key);
	WRITE_TEXT(c, "file", source->file);
	if (source->md5[0]) {
		write_word(c, KEY("md5"), source->md5);
	}
	if (source->body_count) {
		write_word(c, KEY("stage"), vld_stage_name(source->bodies[0]->stage));
	}
	if (source->from_string) {
		write_boolean(c, KEY("from_string"), true);
	}
	WRITE_TEXT(c, "text", source->text);
	open_list(c, KEY("bodies"));
	for (uint32_t i = 0; i < source->body_count; i++) {
		describe_body(c, source->bodies[i]);
	}
	close_list(c);
	close_record(c);
}

static void write_counts(const vld_canvas *c, vld_key key, const uint64_t *counts, uint32_t length)
{
	open_list(c, key);
	for (uint32_t i = 0; i < length; i++) {
		write_number(c, ITEM, counts[i]);
	}
	close_list(c);
}

/* An object that is left out if it gets no entry. */
typedef struct sparse_map {
	const vld_canvas *canvas;
	vld_key key;
	bool is_open;
} sparse_map;

/* The entry's key is in the scratch buffer. */
static void add_entry(sparse_map *map, int64_t value)
{
	if (value && !map->is_open) {
		open_object(map->canvas, map->key);
		map->is_open = true;
	}
	if (value) {
		vld_write_integer(map->canvas, vld_buffer_text(map->canvas->scratch), (zend_long) value);
	}
	map->canvas->scratch->length = 0;
}

static void end_map(const sparse_map *map)
{
	if (map->is_open) {
		close_object(map->canvas);
	}
}

/* Where the count changes inside a block, and by how much. The key is the block, and the op's place in it. */
static void write_steps(const vld_canvas *c, const vld_body *body)
{
	sparse_map map = {.canvas = c, .key = KEY("steps")};

	for (uint32_t b = 0; b < body->block_count; b++) {
		uint64_t count = vld_block_count(body, b);

		for (uint32_t n = body->blocks[b].first_op, place = 0; n <= body->blocks[b].last_op; n++) {
			if (body->ops[n].opcode->traits & VLD_TRAIT_DEPENDS_ON_LOADING) {
				continue;
			}
			if (vld_op_count(body, n) != count) {
				vld_append_number(c->scratch, b);
				vld_append_numbered(c->scratch, VLD_TEXT(":"), place);
				add_entry(&map, (int64_t) (vld_op_count(body, n) - count));
				count = vld_op_count(body, n);
			}
			place++;
		}
	}
	end_map(&map);
}

typedef struct line_work {
	uint32_t line;
	uint64_t ops_run;
} line_work;

static int compare_lines(const void *left, const void *right)
{
	uint32_t a = ((const line_work *) left)->line;
	uint32_t b = ((const line_work *) right)->line;

	return (a > b) - (a < b);
}

static void write_work(const vld_canvas *c, const vld_body *body)
{
	line_work *work = VLD_NEW(c->arena, line_work, body->op_count);
	sparse_map map = {.canvas = c, .key = KEY("work")};
	uint64_t sum = 0;

	for (uint32_t n = 0; n < body->op_count; n++) {
		work[n] = (line_work){body->ops[n].line, vld_op_count(body, n)};
	}
	qsort(work, body->op_count, sizeof(line_work), compare_lines);
	for (uint32_t i = 0; i < body->op_count; i++) {
		sum += work[i].ops_run;
		if (i + 1 == body->op_count || work[i + 1].line != work[i].line) {
			vld_append_number(c->scratch, work[i].line);
			add_entry(&map, (int64_t) sum);
			sum = 0;
		}
	}
	end_map(&map);
}

static void write_builtins(const vld_canvas *c, const vld_body *body)
{
	const vld_builtin_call *calls = body->results.builtin_calls;
	sparse_map map = {.canvas = c, .key = KEY("builtins")};
	uint64_t sum = 0;

	for (uint32_t i = 0; i < body->results.builtin_call_count; i++) {
		vld_text name = calls[i].name;

		sum += vld_op_count(body, calls[i].op);
		if (i + 1 < body->results.builtin_call_count
			&& zend_binary_strcmp(name.data, name.length, calls[i + 1].name.data, calls[i + 1].name.length) == 0) {
			continue;
		}
		/* A key is written as it is, and the name of a built-in function can have a namespace. */
		for (size_t at = 0; at < name.length; at++) {
			vld_append(c->scratch, name.data[at] == '\\' ? VLD_TEXT("\\\\") : (vld_text){name.data + at, 1});
		}
		add_entry(&map, (int64_t) sum);
		sum = 0;
	}
	end_map(&map);
}

static void write_coverage_counters(const vld_canvas *c, const vld_body *body, const vld_coverage *coverage)
{
	write_counts(c, KEY("lines"), coverage->line_counts, coverage->lines.total);
	write_counts(c, KEY("branches"), coverage->branch_counts, coverage->branches.total);
	open_list(c, KEY("blocks"));
	for (uint32_t b = 0; b < body->block_count; b++) {
		write_number(c, ITEM, vld_block_count(body, b));
	}
	close_list(c);
	write_counts(c, KEY("edges"), coverage->counters.edges, body->edge_count);
	write_steps(c, body);
	if (coverage->is_exact) {
		write_work(c, body);
		write_builtins(c, body);
	}
}

static void write_source(vld_canvas *c, const vld_recorded_source *source)
{
	uint64_t key = key_of(source);
	bool any_ran = false;

	describe_source(c, source, key);
	for (uint32_t i = 0; i < source->body_count; i++) {
		const vld_body *body = source->bodies[i];

		if (!vld_body_ran(body)) {
			continue;
		}
		if (!any_ran) {
			vld_open_bare_record(c, "counters");
			vld_write_id(c, KEY("key"), key);
			open_list(c, KEY("bodies"));
			any_ran = true;
		}
		open_object(c, ITEM);
		vld_write_id(c, KEY("id"), body->origin.id);
		if (body->results.coverage) {
			write_coverage_counters(c, body, body->results.coverage);
		}
		if (body->results.calls) {
			vld_write_calls(c, body->results.calls);
		}
		close_object(c);
	}
	if (any_ran) {
		close_list(c);
		close_record(c);
	}
}

const vld_recording_view vld_recording_records = {.open = write_head, .source = write_source, .close = write_end};

static void write_nothing(vld_canvas *c, const vld_body *body)
{
}

const vld_view vld_counters_view = {
	.body = write_nothing, .event = vld_write_event, .start = write_start, .recording = &vld_recording_records};
