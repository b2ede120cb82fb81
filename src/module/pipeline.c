#include "src/module/pipeline.h"
#include "src/analysis/dead.h"
#include "src/engine/bailout.h"
#include "src/engine/decode/declarations.h"
#include "src/engine/identity.h"
#include "src/engine/types.h"
#include "src/module/selection.h"
#include "src/output/sink.h"
#include "src/recording/traps.h"

vld_needs vld_needs_of(vld_canvases canvases)
{
	vld_needs needs = {0};

	VLD_EACH_CANVAS(canvas, canvases)
	{
		needs.graph |= canvas->view->wants_detail || canvas->options->dump_paths;
		needs.detail |= canvas->view->wants_detail;
		needs.paths |= canvas->view->wants_paths;
		needs.call_targets |= canvas->view->wants_call_targets;
		needs.source |= canvas->view->wants_source;
	}
	return needs;
}

static void close_innermost(vld_pipeline *p)
{
	const vld_node *node = &p->nodes[p->innermost];

	VLD_EACH_CANVAS(canvas, p->canvases)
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

void vld_pipeline_move_to(vld_pipeline *p, uint32_t index)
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
		VLD_EACH_CANVAS(canvas, p->canvases)
		{
			if (canvas->view->open_section) {
				canvas->view->open_section(canvas, &p->nodes[p->innermost].section);
			}
		}
	}
}

vld_body *vld_decode_node(vld_decoder *decoder, const vld_unit *unit, const vld_node *nodes, uint32_t index)
{
	vld_body *body = vld_decode_body(decoder, nodes[index].op_array);

	body->origin.id = nodes[index].id;
	body->types = nodes[index].types;
	body->stage = unit->stage;
	if (nodes[index].declarer != VLD_NONE) {
		body->declared_in = vld_node_name(&nodes[nodes[index].declarer], decoder->arena);
	}
	return body;
}

void vld_pipeline_body(vld_pipeline *p, vld_body *body)
{
	vld_analyse(body, p->needs, (uint32_t) p->settings->shown.max_paths, &p->body_arena);
	if (p->settings->only_dead && !vld_has_dead_source(body)) {
		return;
	}
	body->source = &p->source;
	VLD_EACH_CANVAS(canvas, p->canvases)
	{
		canvas->view->body(canvas, body);
	}
}

const vld_class *vld_decode_shown_class(vld_decoder *decoder, const vld_node *node, vld_canvases canvases)
{
	VLD_EACH_CANVAS(canvas, canvases)
	{
		if (canvas->view->class && !canvases.settings->only_dead) {
			return vld_decode_class(decoder, node->ce);
		}
	}
	return NULL;
}

void vld_pipeline_class(const vld_pipeline *p, const vld_class *class)
{
	VLD_EACH_CANVAS(canvas, p->canvases)
	{
		if (class && canvas->view->class) {
			canvas->view->class(canvas, class);
		}
	}
}

static void render_nodes(void *context)
{
	vld_pipeline *p = context;

	vld_outline_unit(p->unit, &p->outline);
	p->nodes = VLD_ITEMS(&p->outline, vld_node);
	if (p->needs.detail) {
		vld_identify_bodies(p->unit, &p->outline);
	}
	if (p->needs.detail && p->settings->shown.types) {
		vld_infer_types(p->unit, &p->outline, &p->unit_arena);
	}

	const bool *shown =
		vld_select_nodes(p->settings, vld_text_of(p->unit->root->filename), &p->outline, &p->unit_arena);

	for (uint32_t i = 0; i < VLD_COUNT(&p->outline, vld_node); i++) {
		vld_decoder decoder = {.arena = &p->body_arena,
			.detail = p->needs.detail,
			.handlers = p->settings->shown.handlers,
			.frame = p->needs.detail && p->settings->shown.frame,
			.remove_trap = vld_remove_trap};

		if (!shown[i]) {
			continue;
		}
		vld_pipeline_move_to(p, i);
		if (p->nodes[i].op_array) {
			vld_pipeline_body(p, vld_decode_node(&decoder, p->unit, p->nodes, i));
		} else {
			vld_pipeline_class(p, vld_decode_shown_class(&decoder, &p->nodes[i], p->canvases));
		}
		vld_decoder_finish(&decoder);
		vld_arena_reset(&p->body_arena);
	}
	vld_pipeline_move_to(p, VLD_NONE);
}

void vld_pipeline_begin(vld_pipeline *p, vld_canvases canvases)
{
	*p = (vld_pipeline){0};
	p->settings = canvases.settings;
	p->canvases = canvases;
	p->needs = vld_needs_of(canvases);
	p->innermost = VLD_NONE;
	VLD_EACH_CANVAS(canvas, canvases)
	{
		canvas->arena = &p->body_arena;
		canvas->scratch = &p->scratch;
	}
}

void vld_pipeline_end(vld_pipeline *p)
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
	vld_pipeline p;

	vld_pipeline_begin(&p, canvases);
	p.unit = unit;
	p.source = (vld_source){.text = unit->source, .from_string = unit->from_string};

	bool completed = vld_completes(render_nodes, &p);

	vld_pipeline_end(&p);
	if (!completed) {
		zend_bailout();
	}
}

void vld_render_error(const vld_error *error, vld_canvases canvases)
{
	vld_pipeline p;

	vld_pipeline_begin(&p, canvases);
	VLD_EACH_CANVAS(canvas, canvases)
	{
		if (canvas->view->error) {
			canvas->view->error(canvas, error);
		}
	}
	vld_pipeline_end(&p);
}
