#include "src/module/kept_unit.h"
#include "ext/standard/md5.h"
#include "src/analysis/call_lines.h"
#include "src/analysis/goals.h"
#include "src/engine/bailout.h"
#include "src/engine/ignored_lines.h"
#include "src/engine/types.h"
#include "src/recording/traps.h"

vld_kept_unit *vld_keep_unit(const vld_unit *unit, const vld_buffer *outline, const bool *shown, vld_canvases canvases,
	unsigned modes, vld_arena *arena)
{
	const vld_node *nodes = VLD_ITEMS(outline, vld_node);
	uint32_t count = (uint32_t) VLD_COUNT(outline, vld_node);
	vld_kept_unit *kept = VLD_NEW(arena, vld_kept_unit, 1);
	vld_line_set ignored = modes & VLD_RECORD_BRANCHES ? vld_find_ignored_lines(unit, arena) : (vld_line_set){0};
	vld_needs needs = {.graph = true, .call_targets = modes & VLD_RECORD_COUNTS};
	vld_decoder decoder = {.arena = arena,
		.detail = vld_needs_of(canvases).detail,
		.handlers = canvases.settings->shown.handlers,
		.frame = vld_needs_of(canvases).detail && canvases.settings->shown.frame,
		.remove_trap = vld_remove_trap,
		.copies_texts = true};

	*kept = (vld_kept_unit){.outline = VLD_NEW(arena, vld_node, count),
		.nodes = VLD_NEW_ZEROED(arena, vld_kept_node, count),
		.count = count,
		.file = vld_arena_copy(arena, vld_text_of(unit->root->filename)),
		.source = {.text = canvases.count ? vld_arena_copy(arena, unit->source) : VLD_NO_TEXT,
			.from_string = unit->from_string}};
	if (decoder.detail && canvases.settings->shown.types) {
		vld_infer_types(unit, outline, arena);
	}
	for (uint32_t i = 0; i < count; i++) {
		vld_kept_node *node = &kept->nodes[i];

		kept->outline[i] = (vld_node){.section = nodes[i].section, .parent = nodes[i].parent};
		kept->outline[i].section.key = vld_arena_copy(arena, nodes[i].section.key);
		node->is_shown = shown[i];
		if (shown[i] && nodes[i].op_array) {
			node->body = vld_decode_node(&decoder, unit, nodes, i);
			if (modes & VLD_RECORD_BRANCHES) {
				vld_settle_call_lines(node->body, arena);
			}
			vld_analyse(node->body, needs, 0, arena);
			node->body->results.goals = modes & VLD_RECORD_BRANCHES ? vld_find_goals(node->body, ignored, arena) : NULL;
		} else if (shown[i]) {
			node->class = vld_decode_shown_class(&decoder, &nodes[i], canvases);
		}
	}
	vld_decoder_finish(&decoder);
	return kept;
}

typedef struct rendering {
	vld_pipeline pipeline;
	vld_kept_unit *const *units;
	size_t unit_count;
	const vld_recorded_run *run;
	vld_buffer bodies; /* Those rendered so far */
} rendering;

/* A source's record has all its bodies, shown or not, so that it is the same in every process. */
static void render_source(vld_pipeline *p, vld_canvas *canvas, const vld_kept_unit *unit)
{
	vld_recorded_source source = {.file = unit->file,
		.text = unit->file_holds_text ? VLD_NO_TEXT : unit->source.text,
		.from_string = unit->source.from_string,
		.bodies = VLD_NEW(&p->body_arena, const vld_body *, unit->count)};

	if (unit->source.text.data) {
		unsigned char digest[VLD_MD5_DIGITS / 2];
		PHP_MD5_CTX context;

		PHP_MD5Init(&context);
		PHP_MD5Update(&context, unit->source.text.data, unit->source.text.length);
		PHP_MD5Final(digest, &context);
		make_digest(source.md5, digest);
	}
	for (uint32_t i = 0; i < unit->count; i++) {
		if (unit->nodes[i].body) {
			source.bodies[source.body_count++] = unit->nodes[i].body;
		}
	}
	canvas->view->recording->source(canvas, &source);
	vld_arena_reset(&p->body_arena);
}

static void render_unit(rendering *r, const vld_kept_unit *unit)
{
	vld_pipeline *p = &r->pipeline;
	vld_canvas *canvas = &p->canvases.items[0];

	if (canvas->view->recording && (r->run || canvas->view == &vld_counters_view)) {
		render_source(p, canvas, unit);
	}
	p->nodes = unit->outline;
	p->source = unit->source;
	for (uint32_t i = 0; i < unit->count; i++) {
		const vld_kept_node *node = &unit->nodes[i];

		if (!node->is_shown) {
			continue;
		}
		vld_pipeline_move_to(p, i);
		if (node->body) {
			vld_pipeline_body(p, node->body);
			VLD_PUSH(&r->bodies, const vld_body *) = node->body;
		} else {
			vld_pipeline_class(p, node->class);
		}
		vld_arena_reset(&p->body_arena);
	}
	vld_pipeline_move_to(p, VLD_NONE);
	vld_source_free(&p->source);
}

static void render_units(void *context)
{
	rendering *r = context;
	vld_canvas *canvas = &r->pipeline.canvases.items[0];
	const vld_recording_view *frame = r->run ? canvas->view->recording : NULL;

	if (frame) {
		frame->open(canvas, r->run);
	}
	for (size_t i = 0; i < r->unit_count; i++) {
		render_unit(r, r->units[i]);
	}
	if (r->run && canvas->view->totals && r->bodies.length) {
		canvas->view->totals(canvas, VLD_ITEMS(&r->bodies, const vld_body *), VLD_COUNT(&r->bodies, const vld_body *));
	}
	if (frame) {
		frame->close(canvas);
	}
}

void vld_render_kept_units(
	vld_kept_unit *const *units, size_t count, const vld_recorded_run *run, vld_canvases canvases)
{
	rendering r = {.units = units, .unit_count = count, .run = run};

	vld_pipeline_begin(&r.pipeline, canvases);
	r.pipeline.needs.graph = false;

	bool completed = vld_completes(render_units, &r);

	vld_buffer_free(&r.bodies);
	vld_pipeline_end(&r.pipeline);
	if (!completed) {
		zend_bailout();
	}
}
