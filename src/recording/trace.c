#include "src/recording/trace.h"
#include "src/recording/tracked_bodies.h"

static void free_position(zval *position)
{
	pefree(Z_PTR_P(position), true);
}

void vld_tracer_begin(vld_tracer *tracer, void (*emit)(const vld_event *event))
{
	tracer->emit = emit;
	zend_hash_init(&tracer->suspended, 0, NULL, free_position, true);
}

void vld_tracer_end(vld_tracer *tracer)
{
	zend_hash_destroy(&tracer->suspended);
}

void vld_trace_entry(vld_tracer *tracer, vld_event_kind kind, const vld_origin *body, vld_call_site site)
{
	vld_text file = site.origin ? site.origin->file : VLD_NO_TEXT;

	tracer->emit(&(vld_event){kind, body->name, file, site.line, ++tracer->at.depth, tracer->at.fiber});
}

void vld_trace_exit(vld_tracer *tracer, vld_event_kind kind, const vld_origin *body, uint32_t line)
{
	if (tracer->at.depth) {
		tracer->emit(&(vld_event){kind, body->name, body->file, line, tracer->at.depth--, tracer->at.fiber});
	}
}

void vld_trace_fiber_switch(vld_tracer *tracer, const void *from, const void *to)
{
	if (from) {
		zend_hash_index_update_mem(&tracer->suspended, vld_address_key(from), &tracer->at, sizeof(tracer->at));
	}
	const vld_trace_position *position = zend_hash_index_find_ptr(&tracer->suspended, vld_address_key(to));

	tracer->at = position ? *position : (vld_trace_position){.fiber = ++tracer->fiber_count};
	zend_hash_index_del(&tracer->suspended, vld_address_key(to));
}
