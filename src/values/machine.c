/*
 * The machine is an abstract interpreter whose values are either known exactly or unknown.
 *
 * Method. A state is followed op by op, with PHP's own operators. A test on a known value goes one way, so a loop over
 * known values is unrolled as it would run. Any other test forks the state, and forks.c keeps the number of states
 * small.
 *
 * A call of one of the script's functions, and an eval of a known string, push a frame. All of its states are followed
 * to their ends before its caller goes on.
 *
 * Terms. An op is "upset" if it could warn, throw or hand control to an object. It then also forks to the nearest
 * catch or finally. A state is "disturbed" once code has run that we did not follow. From then on handlers and objects
 * may exist, so every upset op counts as more such code.
 *
 * Limits. An op costs a step, and so do a few bytes of data. Steps, depth and memory are bounded. So is time, for what
 * steps cannot count, such as keys whose hashes collide.
 */
#include "src/values/forks.h"

#define MAX_SECONDS 10
#define STEPS_BETWEEN_CHECKS 4096

void vld_begin_machine(vld_machine *m, bool follows_code)
{
	*m = (vld_machine){.follows_code = follows_code, .start_time = clock(), .engine_frame = EG(current_execute_data)};
	vld_begin_report(&m->report);
	zend_hash_init(&m->callees_by_name, 0, NULL, NULL, false);
	zend_hash_init(&m->global_names, 0, NULL, NULL, false);
	zend_hash_init(&m->declared_names, 0, NULL, NULL, false);
	vld_begin_quiet(&m->quiet, &m->problem);

	/* An exception that is thrown outside any frame is fatal. */
	m->own_frame.func = (zend_function *) &zend_pass_function;
	EG(current_execute_data) = &m->own_frame;
}

static vld_activation *frame_at(const vld_machine *m, uint32_t depth)
{
	return VLD_ITEMS(&m->frames, vld_activation *)[depth];
}

void vld_end_machine(vld_machine *m)
{
	EG(current_execute_data) = m->engine_frame;
	vld_end_quiet(&m->quiet);
	for (uint32_t i = 0; i < VLD_COUNT(&m->frames, vld_activation *); i++) {
		vld_buffer_free(&frame_at(m, i)->addresses);
		vld_buffer_free(&frame_at(m, i)->waiting);
	}
	for (uint32_t i = 0; i < vld_routine_count(m); i++) {
		vld_free_routine(vld_routine_at(m, i));
	}
	zend_hash_destroy(&m->callees_by_name);
	zend_hash_destroy(&m->global_names);
	zend_hash_destroy(&m->declared_names);
	vld_buffer_free(&m->frames);
	vld_buffer_free(&m->routines);
	vld_buffer_free(&m->callees);
	vld_buffer_free(&m->others);
	vld_arena_free(&m->problem.arena);
	vld_arena_free(&m->arena);
}

/* The try whose catch or finally gets what the op throws, or NULL. */
static const vld_try *try_around(vld_machine *m, const vld_routine *routine, uint32_t op)
{
	m->steps += routine->try_count / 8;
	for (uint32_t i = routine->try_count; i-- > 0;) {
		const vld_try *try = &routine->tries[i];

		if (try->try_op <= op && op < (try->finally_op == VLD_NONE ? try->catch_op : try->finally_op)) {
			return try;
		}
	}
	return NULL;
}

static void make_scope(vld_machine *m, vld_activation *frame)
{
	frame->scope = frame;
	frame->first_local = m->state->cell_counts[VLD_LOCALS];
	frame->local_count = frame->routine->variable_count + 1;
	vld_resize_area(m->state, VLD_LOCALS, frame->first_local + frame->local_count, vld_special(IS_UNDEF, 0));
}

bool vld_enter(vld_machine *m, vld_routine *routine)
{
	vld_activation *caller = m->frame;
	uint32_t depth = caller ? caller->depth + 1 : 0;

	if (depth > VLD_MAX_DEPTH) {
		vld_stop(m, "calls and evals are nested more than " ZEND_TOSTR(VLD_MAX_DEPTH) " deep");
		return false;
	}
	if (depth == VLD_COUNT(&m->frames, vld_activation *)) {
		VLD_PUSH(&m->frames, vld_activation *) = VLD_NEW_ZEROED(&m->arena, vld_activation, 1);
	}
	vld_activation *frame = frame_at(m, depth);

	frame->routine = routine;
	frame->depth = depth;
	frame->calling_op = caller ? vld_current_op(m) : VLD_NONE;
	frame->is_guarded = caller && (caller->is_guarded || try_around(m, caller->routine, frame->calling_op));
	frame->scope = caller ? caller->scope : NULL;
	frame->addresses.length = 0;
	m->frame = frame;
	m->op = routine->ops;
	if (!routine->is_main) {
		make_scope(m, frame);
	}
	for (uint32_t i = 0; i < routine->variable_count; i++) {
		zend_string *name = routine->variables[i];
		uint32_t local = VLD_ADDRESS(VLD_LOCALS, frame->first_local + 1 + i);

		VLD_PUSH(&frame->addresses, uint32_t) =
			routine->is_main || vld_comes_from_outside(name, false) ? vld_variable_named(m, name, false) : local;
	}
	m->steps += 2 + (routine->variable_count / 2);
	m->state->op = 0;
	return true;
}

void vld_start(vld_machine *m, vld_routine *routine, uint32_t op)
{
	m->state = vld_new_state();
	m->round++;
	vld_enter(m, routine);
	vld_fit_state(m, m->state, m->frame);
	m->state->op = op;
}

void vld_start_anywhere(vld_machine *m, vld_routine *routine, uint32_t op)
{
	vld_start(m, routine, op);

	zval unknown = vld_unknown(m, "it is up to the code that calls %s", ZSTR_VAL(routine->name));

	vld_disturb(m, unknown);
	if (op) {
		vld_forget(m, VLD_ANY_LOCAL, unknown);
	}
	for (uint32_t i = 0; i < routine->parameter_count; i++) {
		uint32_t address = VLD_ITEMS(&m->frame->addresses, uint32_t)[i];

		(routine->parameters[i].by_reference ? vld_escape : vld_forget)(m, address, unknown);
	}
	m->is_upset = false;
}

void vld_end_state(vld_machine *m)
{
	if (m->state) {
		vld_free_state(m->state);
		m->state = NULL;
	}
}

/* Frees what the state holds for a frame. */
static void leave_frame(vld_state *state, const vld_activation *frame)
{
	uint32_t count = state->temporary_count;

	while (count && state->temporaries[count - 1].depth == frame->depth) {
		count--;
	}
	vld_drop_temporaries(state, count);
	if (frame->scope == frame) {
		vld_resize_area(state, VLD_LOCALS, frame->first_local, vld_special(IS_UNDEF, 0));
	}
}

void vld_return(vld_machine *m, zval value)
{
	const vld_activation *frame = m->frame;
	vld_activation *caller = frame->depth ? frame_at(m, frame->depth - 1) : NULL;
	const vld_kept_op *call = caller ? &caller->routine->ops[frame->calling_op] : NULL;
	vld_state *state = m->state;

	leave_frame(state, frame);
	if (call && call->result.kind != VLD_OPERAND_NONE) {
		*vld_push_temporary(state) =
			(vld_temporary){value, VLD_NONE, 0, call->result.number, frame->calling_op, caller->depth};
	} else {
		zval_ptr_dtor_nogc(&value);
	}
	if (!caller) {
		vld_end_state(m);
		return;
	}
	state->op = frame->calling_op + 1;
	m->state = NULL;
	vld_park(m, caller, state);
}

/* Sends a copy of the state to the catch or finally that gets what the current op throws. */
static void fork_to_handler(vld_machine *m)
{
	vld_activation *frame = m->frame;
	uint32_t op = vld_current_op(m);
	const vld_try *try = try_around(m, frame->routine, op);

	if (!try && !frame->is_guarded) {
		return;
	}
	vld_state *state = vld_copy_state(m, m->state);

	while (!try) {
		leave_frame(state, frame);
		op = frame->calling_op;
		frame = frame_at(m, frame->depth - 1);
		try = try_around(m, frame->routine, op);
	}
	uint32_t count = state->temporary_count;

	while (count && state->temporaries[count - 1].depth == frame->depth
		&& state->temporaries[count - 1].op >= try->try_op) {
		count--;
	}
	vld_drop_temporaries(state, count);
	state->op = try->catch_op != VLD_NONE && op < try->catch_op ? try->catch_op : try->finally_op;
	if (state->op == try->finally_op) {
		uint32_t slot = frame->routine->ops[try->finally_end].op1.number;

		*vld_push_temporary(state) = (vld_temporary){vld_boolean(false), VLD_NONE, 0, slot, op, frame->depth};
	}
	vld_arrive(m, frame, state, VLD_FORK_IN_CROWD);
}

void vld_settle(vld_machine *m)
{
	vld_state *state = m->state;

	if (!m->is_upset) {
		return;
	}
	if (state->disturbance != VLD_NONE) {
		zval unknown = vld_special(VLD_IS_UNKNOWN, state->disturbance);
		bool has_result = m->op->result.kind == VLD_OPERAND_TMP || m->op->result.kind == VLD_OPERAND_VAR;
		bool has_two_operands = m->op->op1.kind != VLD_OPERAND_NONE && m->op->op2.kind != VLD_OPERAND_NONE;
		vld_temporary *result = has_result && has_two_operands ? vld_find_temporary(m, m->op->result.number) : NULL;

		/* A handler can change one operand while the op is busy with another. */
		if (result && result->address == VLD_NONE && Z_TYPE(result->value) < IS_ARRAY) {
			vld_replace(&result->value, unknown);
		}
		vld_disturb(m, unknown);
	}
	fork_to_handler(m);
	m->is_upset = false;
}

static void fork_to_others(vld_machine *m)
{
	bool tests_loop = m->op->opcode == ZEND_FE_FETCH_R || m->op->target <= vld_current_op(m);
	vld_fork_kind kind = m->frame->waiting.length ? VLD_FORK_IN_CROWD : VLD_FORK_ALONE;
	vld_state *state = m->state;

	for (size_t i = 0; i < VLD_COUNT(&m->others, uint32_t) && m->steps < m->step_limit; i++) {
		vld_state *copy = vld_copy_state(m, state);

		copy->op = VLD_ITEMS(&m->others, uint32_t)[i];
		vld_arrive(m, m->frame, copy, tests_loop ? VLD_FORK_AT_LOOP : kind);
		if (zend_memory_usage(true) > VLD_MAX_MEMORY) {
			vld_stop(m, "the values need more than 512 MiB");
			break;
		}
	}
	if (state->op != VLD_NONE) {
		m->state = NULL;
		vld_arrive(m, m->frame, state, tests_loop ? VLD_FORK_AT_LOOP : kind);
	}
}

void vld_stop(vld_machine *m, const char *limit)
{
	if (!m->is_stopped) {
		vld_note(m, VLD_FOUND_LIMIT, vld_current_op(m), vld_text_of_cstring(limit), NULL);
	}
	m->is_stopped = true;
}

static void check_limits(vld_machine *m)
{
	m->next_check = MIN(m->steps + STEPS_BETWEEN_CHECKS, m->step_limit);
	if (m->steps >= m->step_limit) {
		vld_stop(m, "it takes too many steps, as a loop without end would");
	} else if (zend_memory_usage(true) > VLD_MAX_MEMORY) {
		vld_stop(m, "the values need more than 512 MiB");
	} else if ((double) (clock() - m->start_time) > MAX_SECONDS * (double) CLOCKS_PER_SEC) {
		vld_stop(m, "it takes more than " ZEND_TOSTR(MAX_SECONDS) " seconds");
	}
}

static void step(vld_machine *m)
{
	vld_activation *frame = m->frame;
	vld_kept_op *op = m->op = &frame->routine->ops[m->state->op++];

	if (!op->round) {
		op->round = m->round;
	} else if (m->stays_in_new_code && op->round != m->round) {
		vld_end_state(m);
		return;
	}
	vld_follow_op(m);
	while (m->operand_count) {
		zval_ptr_dtor_nogc(&m->operands[--m->operand_count]);
	}
	if (UNEXPECTED(m->is_upset) && m->state && m->frame == frame) {
		vld_settle(m);
	}
	if (UNEXPECTED(m->others.length)) {
		fork_to_others(m);
	}
	m->is_upset = false;
	m->others.length = 0;
	if (UNEXPECTED(++m->steps >= m->next_check)) {
		check_limits(m);
	}
	vld_state *state = m->state;

	if (!state || m->frame != frame) {
		return;
	}
	if (state->op >= frame->routine->op_count) {
		vld_end_state(m);
	} else if (frame->waiting.length && frame->routine->ops[state->op].is_join
		&& VLD_TOP(&frame->waiting, vld_state *)->op <= state->op) {
		m->state = NULL;
		vld_park(m, frame, state);
	}
}

static void pop_frame(vld_machine *m)
{
	vld_activation *frame = m->frame;

	if (frame->arrivals) {
		frame->routine->open_forked_calls--;
		zend_hash_destroy(frame->arrivals);
		FREE_HASHTABLE(frame->arrivals);
	}
	if (frame->names) {
		zend_array_destroy(frame->names);
	}
	frame->arrivals = frame->names = NULL;
	m->frame = frame->depth ? frame_at(m, frame->depth - 1) : NULL;
}

void vld_run(vld_machine *m)
{
	m->next_check = MIN(m->next_check, m->step_limit);
	while (m->frame) {
		if (m->state && m->is_stopped) {
			vld_end_state(m);
		} else if (m->state) {
			step(m);
		} else if (m->frame->waiting.length) {
			m->state = VLD_TOP(&m->frame->waiting, vld_state *);
			VLD_DROP(&m->frame->waiting, vld_state *);
			vld_fit_state(m, m->state, m->frame);
		} else {
			pop_frame(m);
		}
	}
}
