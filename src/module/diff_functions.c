/* The PHP functions behind `vld diff`. Each side becomes a snapshot by itself, as another PHP may compile it. */
#include "src/engine/compile/optimizer.h"
#include "src/engine/decode/comparable.h"
#include "src/engine/decode/declarations.h"
#include "src/engine/identity.h"
#include "src/module/invocation.h"
#include "src/module/selection.h"
#include "src/render/diff/hunks.h"
#include "src/render/diff/parts.h"

#define PASS_2 (1 << 1)

/* The function owns this memory, so that it is freed even if the compile bails out. */
typedef struct snapshot_job {
	vld_buffer snapshot, outline;
	vld_arena unit_arena, part_arena;
	vld_part_writer writer;
} snapshot_job;

/* A comparison needs no graph, so this does not go through the pipeline. */
static void write_snapshot(const vld_unit *unit, void *context)
{
	vld_invocation *c = context;
	snapshot_job *job = c->context;
	vld_text file = vld_text_of(unit->root->filename);

	ZVAL_NULL(&c->result);
	if (vld_excludes_file(&c->settings, file)) {
		return;
	}
	vld_outline_unit(unit, &job->outline);
	vld_identify_bodies(unit, &job->outline);

	const vld_node *nodes = VLD_ITEMS(&job->outline, vld_node);
	const bool *shown = vld_select_nodes(&c->settings, file, &job->outline, &job->unit_arena);

	for (uint32_t i = 0; i < VLD_COUNT(&job->outline, vld_node); i++) {
		vld_decoder decoder = vld_comparable_decoder(&job->part_arena, c->settings.shown.handlers);

		if (shown[i] && nodes[i].op_array) {
			vld_write_body_part(&job->writer, vld_decode_comparable_body(&decoder, nodes, i));
		} else if (shown[i]) {
			vld_write_class_part(&job->writer, vld_decode_class(&decoder, nodes[i].ce));
		}
		vld_decoder_finish(&decoder);
		vld_arena_reset(&job->part_arena);
	}
}

ZEND_FUNCTION(Vld_Internal_snapshot)
{
	zend_string *code;
	HashTable *options;
	vld_invocation c;
	snapshot_job job = {.writer = {.out = &job.snapshot, .arena = &job.part_arena}};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "Sh", &code, &options) == FAILURE
		|| !vld_begin_invocation(&c, VLD_FOR_INSPECT, options)) {
		RETURN_THROWS();
	}
	/* A mask can only leave passes out. Pass 2 does nothing, and keeps the mask from being 0, which means all. */
	if (c.throwaway.passes) {
		c.throwaway.passes = (c.throwaway.passes & vld_optimization_level()) | PASS_2;
	}
	c.throwaway.use = write_snapshot;
	c.context = &job;
	vld_append(&job.snapshot, VLD_SNAPSHOT_MARK);
	vld_invoke_on_code(&c, code, return_value);
	vld_free_part_writer(&job.writer);
	vld_buffer_free(&job.outline);
	vld_arena_free(&job.unit_arena);
	vld_arena_free(&job.part_arena);
	if (!EG(exception) && job.snapshot.length > VLD_SNAPSHOT_MARK.length) {
		RETVAL_STRINGL(job.snapshot.data, job.snapshot.length);
	}
	vld_buffer_free(&job.snapshot);
}

typedef struct comparison {
	vld_buffer before, after; /* Of vld_part */
	vld_buffer pairs;
	vld_arena arena; /* Emptied after each pair */
} comparison;

static bool read_argument(const zend_string *snapshot, uint32_t argument, vld_buffer *parts)
{
	if (snapshot && !vld_read_snapshot(vld_text_of(snapshot), parts)) {
		zend_argument_value_error(argument, "is not a snapshot from this version of the extension");
		return false;
	}
	return true;
}

/* If it throws, there are no pairs. */
static comparison begin_comparison(const zend_string *before, const zend_string *after)
{
	comparison c = {0};

	if (read_argument(before, 1, &c.before) && read_argument(after, 2, &c.after)) {
		vld_pair_parts(&c.before, &c.after, &c.pairs);
	}
	return c;
}

static void end_comparison(comparison *c)
{
	vld_buffer_free(&c->before);
	vld_buffer_free(&c->after);
	vld_buffer_free(&c->pairs);
	vld_arena_free(&c->arena);
}

ZEND_FUNCTION(Vld_Internal_render_diff)
{
	zend_string *before;
	zend_string *after;
	zend_long context;
	bool color;
	vld_buffer text = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S!S!lb", &before, &after, &context, &color) == FAILURE) {
		RETURN_THROWS();
	}
	vld_hunk_style style = {(uint32_t) MIN(MAX(context, 0), INT32_MAX), color};
	comparison c = begin_comparison(before, after);

	for (size_t i = 0; i < VLD_COUNT(&c.pairs, vld_part_pair); i++) {
		const vld_part_pair *pair = &VLD_ITEMS(&c.pairs, vld_part_pair)[i];

		if (!pair->before || !pair->after || !vld_parts_are_equal(pair->before, pair->after)) {
			vld_alignment alignment = vld_align(pair, &c.arena);

			vld_append_hunks(&text, &alignment, style, &c.arena);
			vld_arena_reset(&c.arena);
		}
	}
	end_comparison(&c);
	RETVAL_STRINGL(vld_buffer_text(&text).data, text.length);
	vld_buffer_free(&text);
}

static void add_kept_ops(zval *bodies, const vld_alignment *a)
{
	char id[sizeof(uint64_t) * 2 + 1];
	zval kept;

	array_init(&kept);
	for (const vld_row *row = a->rows; row < a->rows + a->row_count; row++) {
		if (vld_is_kept(*row) && a->before->lines[row->before].op != VLD_NONE) {
			add_index_long(&kept, a->before->lines[row->before].op, (zend_long) a->after->lines[row->after].op);
		}
	}
	snprintf(id, sizeof(id), "%016" PRIx64, a->after->header.id);
	add_assoc_zval(bodies, id, &kept);
}

ZEND_FUNCTION(Vld_Internal_align)
{
	zend_string *before;
	zend_string *after;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S!S!", &before, &after) == FAILURE) {
		RETURN_THROWS();
	}
	comparison c = begin_comparison(before, after);

	array_init(return_value);
	for (size_t i = 0; i < VLD_COUNT(&c.pairs, vld_part_pair); i++) {
		const vld_part_pair *pair = &VLD_ITEMS(&c.pairs, vld_part_pair)[i];

		if (pair->before && pair->after && !pair->after->header.is_class) {
			vld_alignment alignment = vld_align(pair, &c.arena);

			add_kept_ops(return_value, &alignment);
			vld_arena_reset(&c.arena);
		}
	}
	end_comparison(&c);
}
