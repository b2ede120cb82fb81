#include "src/module/pipeline.h"
#include "src/analysis/coverage.h"
#include "src/analysis/dead.h"
#include "src/engine/bailout.h"
#include "src/engine/decode/declarations.h"
#include "src/engine/identity.h"
#include "src/module/selection.h"
#include "src/output/sink.h"
#include "src/recording/traps.h"

#define EACH_CANVAS(canvas, canvases) \
	for (vld_canvas * (canvas) = (canvases).items; (canvas) < (canvases).items + (canvases).count; (canvas)++)

typedef struct pipeline {
	const vld_unit *unit;
	const vld_settings *settings;
	vld_canvases canvases;
	vld_needs needs;

	vld_buffer outline;
	const vld_node *nodes; /* Those of the outline, or of a kept unit */
	uint32_t innermost;    /* The node whose section was opened last and is still open, or VLD_NONE */
	vld_source source;
	vld_arena unit_arena, body_arena;
	vld_buffer scratch;
} pipeline;

vld_needs vld_needs_of(vld_canvases canvases)
{
	vld_needs needs = {0};

	EACH_CANVAS(canvas, canvases)
	{
		needs.graph |= canvas->view->wants_detail || canvas->options->dump_paths;
		needs.detail |= canvas->view->wants_detail;
		needs.paths |= canvas->view->wants_paths;
		needs.call_targets |= canvas->view->wants_call_targets;
		needs.source |= canvas->view->wants_source;
	}
	return needs;
}

static void close_innermost(pipeline *p)
{
	const vld_node *node = &p->nodes[p->innermost];

	EACH_CANVAS(canvas, p->canvases)
	{
		if (canvas->view->close_section) {
			canvas->view->close_section(canvas, &node->section);
		}
		if (canvas->sink) {
			vld_sink_checkpoint(canvas->sink);
		}
	}
	p->innermost = node->parent;
}

/* Closes the sections that do not hold the node, and opens those that do. Parents come before their children. */
static void move_to(pipeline *p, uint32_t index)
{
	size_t unopened = 0;
	uint32_t ancestor = index;

	p->scratch.length = 0;
	while (ancestor != p->innermost) {
		if (p->innermost != VLD_NONE && (ancestor == VLD_NONE || p->innermost > ancestor)) {
			close_innermost(p);
		} else {
			VLD_PUSH(&p->scratch, uint32_t) = ancestor;
			unopened++;
			ancestor = p->nodes[ancestor].parent;
		}
	}
	while (unopened-- > 0) {
		p->innermost = VLD_ITEMS(&p->scratch, uint32_t)[unopened];
		EACH_CANVAS(canvas, p->canvases)
		{
			if (canvas->view->open_section) {
				canvas->view->open_section(canvas, &p->nodes[p->innermost].section);
			}
		}
	}
}

static vld_body *decode_body(vld_decoder *decoder, const vld_unit *unit, const vld_node *nodes, uint32_t index)
{
	vld_body *body = vld_decode_body(decoder, nodes[index].op_array);

	body->origin.id = nodes[index].id;
	body->stage = unit->stage;
	if (nodes[index].declarer != VLD_NONE) {
		body->declared_in = vld_node_name(&nodes[nodes[index].declarer], decoder->arena);
	}
	return body;
}

static void render_body(pipeline *p, vld_body *body)
{
	vld_analyse(body, p->needs, (uint32_t) p->settings->shown.max_paths, &p->body_arena);
	if (body->results.coverage) {
		vld_assess_coverage(body, &p->body_arena);
	}
	if (p->settings->only_dead && !vld_has_dead_source(body)) {
		return;
	}
	body->source = &p->source;
	EACH_CANVAS(canvas, p->canvases)
	{
		canvas->view->body(canvas, body);
	}
}

static const vld_class *decode_class(vld_decoder *decoder, const vld_node *node, vld_canvases canvases)
{
	EACH_CANVAS(canvas, canvases)
	{
		if (canvas->view->class && !canvases.settings->only_dead) {
			return vld_decode_class(decoder, node->ce);
		}
	}
	return NULL;
}

static void render_class(const pipeline *p, const vld_class *class)
{
	EACH_CANVAS(canvas, p->canvases)
	{
		if (class && canvas->view->class) {
			canvas->view->class(canvas, class);
		}
	}
}

static void render_nodes(void *context)
{
	pipeline *p = context;

	vld_outline_unit(p->unit, &p->outline);
	p->nodes = VLD_ITEMS(&p->outline, vld_node);
	if (p->needs.detail) {
		vld_identify_bodies(p->unit, &p->outline);
	}

	const bool *shown =
		vld_select_nodes(p->settings, vld_text_of(p->unit->root->filename), &p->outline, &p->unit_arena);

	for (uint32_t i = 0; i < VLD_COUNT(&p->outline, vld_node); i++) {
		vld_decoder decoder = {.arena = &p->body_arena,
			.detail = p->needs.detail,
			.handlers = p->settings->shown.handlers,
			.remove_trap = vld_remove_trap};

		if (!shown[i]) {
			continue;
		}
		move_to(p, i);
		if (p->nodes[i].op_array) {
			render_body(p, decode_body(&decoder, p->unit, p->nodes, i));
		} else {
			render_class(p, decode_class(&decoder, &p->nodes[i], p->canvases));
		}
		vld_decoder_finish(&decoder);
		vld_arena_reset(&p->body_arena);
	}
	move_to(p, VLD_NONE);
}

static void begin(pipeline *p, vld_canvases canvases)
{
	*p = (pipeline){0};
	p->settings = canvases.settings;
	p->canvases = canvases;
	p->needs = vld_needs_of(canvases);
	p->innermost = VLD_NONE;
	EACH_CANVAS(canvas, canvases)
	{
		canvas->arena = &p->body_arena;
		canvas->scratch = &p->scratch;
	}
}

static void end(pipeline *p)
{
	vld_buffer_free(&p->outline);
	vld_buffer_free(&p->scratch);
	vld_source_free(&p->source);
	vld_arena_free(&p->unit_arena);
	vld_arena_free(&p->body_arena);
}

void vld_render_unit(const vld_unit *unit, vld_canvases canvases)
{
	if (vld_excludes_file(canvases.settings, vld_text_of(unit->root->filename))) {
		return;
	}
	pipeline p;

	begin(&p, canvases);
	p.unit = unit;
	p.source = (vld_source){.text = unit->source, .from_string = unit->from_string};

	bool completed = vld_completes(render_nodes, &p);

	end(&p);
	if (!completed) {
		zend_bailout();
	}
}

void vld_render_error(const vld_error *error, vld_canvases canvases)
{
	pipeline p;

	begin(&p, canvases);
	EACH_CANVAS(canvas, canvases)
	{
		if (canvas->view->error) {
			canvas->view->error(canvas, error);
		}
	}
	end(&p);
}

vld_kept_unit *vld_keep_unit(
	const vld_unit *unit, const vld_buffer *outline, const bool *shown, vld_canvases canvases, vld_arena *arena)
{
	const vld_node *nodes = VLD_ITEMS(outline, vld_node);
	uint32_t count = (uint32_t) VLD_COUNT(outline, vld_node);
	vld_kept_unit *kept = VLD_NEW(arena, vld_kept_unit, 1);
	vld_decoder decoder = {.arena = arena,
		.detail = vld_needs_of(canvases).detail,
		.handlers = canvases.settings->shown.handlers,
		.remove_trap = vld_remove_trap,
		.copies_texts = true};

	*kept = (vld_kept_unit){.outline = VLD_NEW(arena, vld_node, count),
		.nodes = VLD_NEW_ZEROED(arena, vld_kept_node, count),
		.count = count,
		.source.from_string = unit->from_string};
	if (unit->from_string || vld_needs_of(canvases).source) {
		kept->source.text = vld_arena_copy(arena, unit->source);
	}
	for (uint32_t i = 0; i < count; i++) {
		kept->outline[i] = (vld_node){.section = nodes[i].section, .parent = nodes[i].parent};
		kept->outline[i].section.key = vld_arena_copy(arena, nodes[i].section.key);
		if (shown[i] && nodes[i].op_array) {
			kept->nodes[i].body = decode_body(&decoder, unit, nodes, i);
			vld_analyse(kept->nodes[i].body, (vld_needs){.graph = true}, 0, arena);
		} else if (shown[i]) {
			kept->nodes[i].class = decode_class(&decoder, &nodes[i], canvases);
		}
		kept->nodes[i].is_shown = shown[i];
	}
	vld_decoder_finish(&decoder);
	return kept;
}

/* Adds the unit's bodies to `rendered`. */
static void render_kept_unit(pipeline *p, const vld_kept_unit *unit, vld_buffer *rendered)
{
	p->nodes = unit->outline;
	p->source = unit->source;
	for (uint32_t i = 0; i < unit->count; i++) {
		const vld_kept_node *node = &unit->nodes[i];

		if (!node->is_shown) {
			continue;
		}
		move_to(p, i);
		if (node->body) {
			render_body(p, node->body);
			VLD_PUSH(rendered, const vld_body *) = node->body;
		} else {
			render_class(p, node->class);
		}
		vld_arena_reset(&p->body_arena);
	}
	move_to(p, VLD_NONE);
	vld_source_free(&p->source);
}

void vld_render_kept_units(vld_kept_unit *const *units, size_t count, vld_canvases canvases)
{
	vld_buffer rendered = {0};
	pipeline p;

	begin(&p, canvases);
	p.needs.graph = false;
	for (size_t i = 0; i < count; i++) {
		render_kept_unit(&p, units[i], &rendered);
	}
	EACH_CANVAS(canvas, canvases)
	{
		if (canvas->view->totals && rendered.length) {
			canvas->view->totals(
				canvas, VLD_ITEMS(&rendered, const vld_body *), VLD_COUNT(&rendered, const vld_body *));
		}
	}
	vld_buffer_free(&rendered);
	end(&p);
}
