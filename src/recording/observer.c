#include "src/recording/observer.h"
#include "src/engine/compat.h"
#include "src/recording/recorder.h"
#include "zend_extensions.h"
#include "zend_generators.h"
#include "zend_observer.h"

static bool is_registered;
static int cache_slot; /* Of a function's run-time cache, for its tracked body */
static zend_object *(*previous_create_generator)(zend_class_entry *ce);

static unsigned running_modes(void)
{
	return vld_running_recorder ? vld_running_recorder->modes : 0;
}

/* NULL outside a recording. */
static zend_always_inline vld_tracked_body *tracked_body_of(const zend_op_array *op_array)
{
	void **cache = RUN_TIME_CACHE(op_array);

	if (UNEXPECTED(!vld_running_recorder)) {
		return NULL;
	}
	if (EXPECTED(cache && cache[cache_slot])) {
		return cache[cache_slot];
	}
	vld_tracked_body *tracked = vld_any_body(&vld_running_recorder->bodies, op_array);

	if (cache) {
		cache[cache_slot] = tracked;
	}
	return tracked;
}

static zend_always_inline uint32_t line_of(const zend_execute_data *frame)
{
	const zend_op_array *op_array = &frame->func->op_array;
	const zend_op *op = frame->opline;

	if (op && UNEXPECTED(op->opcode == ZEND_HANDLE_EXCEPTION)) {
		op = EG(opline_before_exception);
	}
	return op >= op_array->opcodes && op < op_array->opcodes + op_array->last ? op->lineno : op_array->line_start;
}

/* Passes over built-in functions, and the frames that the engine makes up. */
static zend_always_inline vld_call_site site_at(const zend_execute_data *frame)
{
	for (; frame; frame = frame->prev_execute_data) {
		const zend_function *function = frame->func;

		if (function && ZEND_USER_CODE(function->type) && !(function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE)) {
			return (vld_call_site){&tracked_body_of(&function->op_array)->origin, line_of(frame)};
		}
	}
	return (vld_call_site){0};
}

static zend_always_inline void note_entry(
	vld_tracked_body *callee, vld_event_kind kind, const zend_execute_data *caller)
{
	vld_recorder *recorder = vld_running_recorder;
	vld_call_site site = site_at(caller);

	if ((recorder->modes & VLD_RECORD_CALLS) && kind == VLD_EVENT_CALL) {
		vld_count_call(&recorder->tallies, callee, site);
	}
	if (recorder->modes & VLD_RECORD_TRACE) {
		vld_trace_entry(&recorder->tracer, kind, &callee->origin, site);
	}
}

static bool is_generator(const zend_execute_data *frame)
{
	return frame->func->common.fn_flags & ZEND_ACC_GENERATOR;
}

static void on_enter(zend_execute_data *frame)
{
	vld_tracked_body *tracked = tracked_body_of(&frame->func->op_array);

	if (tracked) {
		note_entry(tracked, is_generator(frame) ? VLD_EVENT_RESUME : VLD_EVENT_CALL, frame->prev_execute_data);
	}
}

static void on_leave(zend_execute_data *frame, zval *result)
{
	const vld_tracked_body *tracked = tracked_body_of(&frame->func->op_array);
	bool has_begun = !is_generator(frame) || (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR);

	if (!tracked || !has_begun) {
		return;
	}
	/* The frame of a generator holds it in place of a return value. */
	if (is_generator(frame) && result == &((zend_generator *) frame->return_value)->value) {
		vld_trace_exit(
			&vld_running_recorder->tracer, VLD_EVENT_YIELD, &tracked->origin, VLD_YIELDING_OP(frame)->lineno);
	} else {
		vld_trace_exit(&vld_running_recorder->tracer, result ? VLD_EVENT_RETURN : VLD_EVENT_UNWIND, &tracked->origin,
			line_of(frame));
	}
}

/* The engine asks once for each function, so one that is filtered out costs nothing more. */
static zend_observer_fcall_handlers choose_handlers(zend_execute_data *frame)
{
	unsigned modes = running_modes();

	if (!(modes & VLD_OBSERVED_MODES) || !ZEND_USER_CODE(frame->func->type)
		|| !vld_recorded_body(&vld_running_recorder->bodies, &frame->func->op_array)) {
		return (zend_observer_fcall_handlers){NULL, NULL};
	}
	if (modes & VLD_RECORD_TRACE) {
		return (zend_observer_fcall_handlers){on_enter, on_leave};
	}
	return (zend_observer_fcall_handlers){is_generator(frame) ? NULL : on_enter, NULL};
}

void vld_observe_instant_call(vld_tracked_body *callee, const zend_execute_data *caller, uint32_t line)
{
	if (running_modes() & VLD_OBSERVED_MODES) {
		note_entry(callee, VLD_EVENT_CALL, caller);
	}
	if (running_modes() & VLD_RECORD_TRACE) {
		vld_trace_exit(&vld_running_recorder->tracer, VLD_EVENT_RETURN, &callee->origin, line);
	}
}

/* The observer API reports each time that a generator is resumed, but not the call that makes it. */
static zend_object *create_generator(zend_class_entry *ce)
{
	const zend_execute_data *frame = EG(current_execute_data);

	if (frame && frame->func && ZEND_USER_CODE(frame->func->type) && frame->opline->opcode == ZEND_GENERATOR_CREATE) {
		vld_tracked_body *tracked = tracked_body_of(&frame->func->op_array);

		if (tracked && tracked->is_recorded) {
			vld_observe_instant_call(tracked, frame->prev_execute_data, tracked->origin.line_start);
		}
	}
	return previous_create_generator(ce);
}

#if VLD_HAS_FIBERS
static void on_fiber_switch(zend_fiber_context *from, zend_fiber_context *to)
{
	if (running_modes() & VLD_RECORD_TRACE) {
		vld_trace_fiber_switch(&vld_running_recorder->tracer, from->status == ZEND_FIBER_STATUS_DEAD ? NULL : from, to);
	}
}
#endif

void vld_observer_register(void)
{
	is_registered = true;
	cache_slot = zend_get_op_array_extension_handle("vld");
	zend_observer_fcall_register(choose_handlers);
	previous_create_generator = zend_ce_generator->create_object;
	zend_ce_generator->create_object = create_generator;
#if VLD_HAS_FIBERS
	zend_observer_fiber_switch_register(on_fiber_switch);
#endif
}

void vld_observer_unregister(void)
{
	if (is_registered) {
		zend_ce_generator->create_object = previous_create_generator;
		is_registered = false;
	}
}

void vld_observer_suspend(bool suspended)
{
	static int engine_slot = -1;

	/* The switch is the process's, so with threads it cannot be used. */
	if (VLD_HAS_LASTING_OBSERVERS || USING_ZTS || !is_registered) {
		return;
	}
	engine_slot = MAX(engine_slot, zend_observer_fcall_op_array_extension);
	zend_observer_fcall_op_array_extension = suspended ? -1 : engine_slot;
}

bool vld_observer_is_registered(void)
{
	return is_registered;
}
