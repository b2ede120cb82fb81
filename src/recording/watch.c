/* Plans a watch, and reads it. watch.h has the method, and notes.h what happens when a trap fires. */
#include "src/recording/watch.h"
#include "src/analysis/coverage.h"

#define FUSED (VLD_FLAG(FUSED_JMPZ) | VLD_FLAG(FUSED_JMPNZ))

static uint8_t opcode_at(const vld_body *body, uint32_t n)
{
	return body->ops[n].opcode->number;
}

static uint32_t skip_parameters(const vld_body *body)
{
	for (uint32_t n = 0;; n++) {
		uint8_t opcode = opcode_at(body, n);

		if (opcode != ZEND_RECV && opcode != ZEND_RECV_INIT && opcode != ZEND_RECV_VARIADIC && opcode != ZEND_EXT_NOP) {
			return n;
		}
	}
}

/* After such an op the frame can wait for ever. */
static bool suspends(const vld_body *body, uint32_t n)
{
	uint8_t opcode = opcode_at(body, n);

	return opcode == ZEND_YIELD || opcode == ZEND_YIELD_FROM || opcode == ZEND_GENERATOR_CREATE;
}

/* The op before it can do its work and step over it, so that its trap does not fire. */
static bool can_be_stepped_over(const vld_body *body, uint32_t n)
{
	return n > 0
		&& (opcode_at(body, n) == ZEND_OP_DATA
			|| (opcode_at(body, n) == ZEND_DO_FCALL && opcode_at(body, n - 1) == ZEND_NEW)
			|| ((body->ops[n - 1].flags & FUSED) && body->ops[n - 1].block == body->ops[n].block));
}

static vld_evidence evidence_for(const vld_watch *watch, uint32_t source, const vld_edge *edge, const uint32_t *ways_in)
{
	const vld_body *body = watch->body;
	const vld_block *block = &body->blocks[source];
	vld_flow flow = vld_last_op(body, block)->flow;

	/* A generator is made in one frame and runs in another, so no footprint gets across either. */
	if (block->last_op < watch->start || opcode_at(body, block->last_op) == ZEND_GENERATOR_CREATE) {
		return VLD_BY_ELIMINATION;
	}
	if (flow == VLD_FLOW_LEAVE_FINALLY || (flow == VLD_FLOW_CATCH && edge->target == VLD_EXIT)) {
		return VLD_BY_FRAME;
	}
	if (edge->target == VLD_EXIT || (flow != VLD_FLOW_NEXT && flow != VLD_FLOW_BRANCH && flow != VLD_FLOW_CATCH)) {
		return VLD_BY_SOURCE;
	}
	return ways_in[edge->target] == 1 && body->blocks[edge->target].entry == VLD_ENTRY_NONE ? VLD_BY_TARGET
																							: VLD_BY_FOOTPRINT;
}

static void plan_edges(vld_watch *watch, vld_arena *arena)
{
	const vld_body *body = watch->body;
	uint32_t *ways_in = VLD_NEW_ZEROED(arena, uint32_t, body->block_count);

	for (uint32_t e = 0; e < body->edge_count; e++) {
		if (body->edges[e].target != VLD_EXIT) {
			ways_in[body->edges[e].target]++;
		}
	}
	for (uint32_t b = 0; b < body->block_count; b++) {
		for (uint32_t e = body->blocks[b].first_edge, i = 0; i < body->blocks[b].edge_count; e++, i++) {
			vld_watched_edge *edge = &watch->edges[e];

			edge->source = &watch->blocks[b];
			edge->evidence = evidence_for(watch, b, &body->edges[e], ways_in);
			if (edge->evidence == VLD_BY_FOOTPRINT) {
				edge->next_in = watch->blocks[body->edges[e].target].first_in;
				watch->blocks[body->edges[e].target].first_in = edge;
			}
		}
	}
}

static void plan_roles(vld_watch *watch, uint32_t number)
{
	const vld_body *body = watch->body;
	const vld_block *block = &body->blocks[number];
	vld_watched_block *watched = &watch->blocks[number];
	uint8_t leader = watch->changes ? VLD_ROLE_LEADER : 0;

	watched->arrival_op = block->last_op < watch->start ? VLD_NONE : MAX(block->first_op, watch->start);
	if (watched->arrival_op == VLD_NONE) {
		return;
	}
	uint32_t last_leader = watched->arrival_op;

	watch->ops[last_leader].roles |= VLD_ROLE_ARRIVAL | leader;
	for (uint32_t n = watched->arrival_op; n < block->last_op; n++) {
		if (suspends(body, n)) {
			last_leader = n + 1;
			watch->ops[last_leader].roles |= leader;
		}
	}
	/* A leader's trap stays anyway, so with counts that leaves the footprint, unless the last op must be asked. */
	if (watched->awaited || watched->unproved) {
		uint32_t last_trap = block->last_op - can_be_stepped_over(body, block->last_op);

		watch->ops[leader && !watched->unproved ? last_leader : last_trap].roles |= VLD_ROLE_DEPARTURE;
	}
	/* A generator that is abandoned at the very end of a block leaves its footprint behind. */
	if (watched->awaited && suspends(body, block->last_op)) {
		uint32_t create = watch->start;

		while (opcode_at(body, create) != ZEND_GENERATOR_CREATE) {
			create++;
		}
		watch->ops[create + 1].roles |= VLD_ROLE_WIPES;
	}
}

void vld_reset_watch(vld_watch *watch)
{
	const vld_body *body = watch->body;

	for (uint32_t n = 0; n < body->op_count; n++) {
		watch->ops[n].hits = 0;
	}
	if (watch->changes) {
		memset(watch->changes, 0, sizeof(int64_t) * body->op_count);
	}
	for (vld_watched_block *block = watch->blocks; block < watch->blocks + body->block_count; block++) {
		block->awaited = block->unproved = 0;
		/* With counts, the footprints that frames have already left stay, and must still be picked up. */
		if (!watch->changes) {
			block->holds_in = NULL;
			block->holders = 0;
		}
	}
	for (vld_watched_edge *edge = watch->edges; edge < watch->edges + body->edge_count; edge++) {
		edge->hits = 0;
		edge->source->awaited += edge->evidence == VLD_BY_FOOTPRINT;
		edge->source->unproved += edge->evidence == VLD_BY_FRAME;
	}
	watch->state = VLD_WATCH_FRESH;
}

vld_watch *vld_watch_body(vld_body *body, bool counts, vld_arena *arena)
{
	vld_watch *watch = VLD_NEW(arena, vld_watch, 1);

	*watch = (vld_watch){.ops = VLD_NEW(arena, vld_watched_op, body->op_count),
		.blocks = VLD_NEW_ZEROED(arena, vld_watched_block, body->block_count),
		.edges = VLD_NEW_ZEROED(arena, vld_watched_edge, body->edge_count),
		.changes = counts ? VLD_NEW(arena, int64_t, body->op_count) : NULL,
		.start = skip_parameters(body),
		.body = body};
	for (uint32_t n = 0; n < body->op_count; n++) {
		watch->ops[n] = (vld_watched_op){.block = body->ops[n].block};
	}
	plan_edges(watch, arena);
	vld_reset_watch(watch);
	for (uint32_t b = 0; b < body->block_count; b++) {
		plan_roles(watch, b);
	}
	return watch;
}

/* In isset($a?->b) ? ..., the jump is a block of its own, which a fused comparison would step over. */
void vld_expose_jumps(const vld_watch *watch, zend_op_array *op_array)
{
	for (uint32_t b = 1; op_array->refcount && b < watch->body->block_count; b++) {
		op_array->opcodes[watch->body->blocks[b].first_op - 1].result_type &=
			~(IS_SMART_BRANCH_JMPZ | IS_SMART_BRANCH_JMPNZ);
	}
}

static uint64_t arrivals(const vld_watch *watch, uint32_t block)
{
	return watch->ops[watch->blocks[block].arrival_op].hits;
}

/* The count of an op that is known to have run, from that of its neighbour. */
static uint64_t derive(const vld_watch *watch, uint64_t neighbour, int64_t change)
{
	return watch->changes ? (uint64_t) MAX((int64_t) neighbour + change, 1) : 1;
}

static int64_t change_after(const vld_watch *watch, uint32_t n)
{
	return watch->changes ? watch->changes[n] : 0;
}

static void read_block(const vld_watch *watch, uint32_t number, vld_counters counters)
{
	const vld_body *body = watch->body;
	const vld_block *block = &body->blocks[number];
	uint32_t arrival_op = watch->blocks[number].arrival_op;
	bool was_left = false;

	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		const vld_watched_edge *edge = &watch->edges[e];

		counters.edges[e] = edge->evidence == VLD_BY_TARGET ? arrivals(watch, body->edges[e].target) : edge->hits;
		was_left |= counters.edges[e] > 0;
	}
	for (uint32_t n = arrival_op; n <= block->last_op; n++) {
		if (n == arrival_op || (watch->ops[n].roles & VLD_ROLE_LEADER)) {
			counters.ops[n] = watch->ops[n].hits;
		} else if (watch->ops[n].hits
			|| (counters.ops[n - 1] && can_be_stepped_over(body, n)
				&& (n == block->last_op ? was_left : watch->ops[n + 1].hits > 0))) {
			counters.ops[n] = derive(watch, counters.ops[n - 1], change_after(watch, n - 1));
		}
	}
	if (watch->edges[block->first_edge].evidence == VLD_BY_SOURCE) {
		counters.edges[block->first_edge] = counters.ops[block->last_op];
	}
}

/* The ops that receive the parameters are counted backwards from the first op that the engine cannot skip. */
static void read_parameters(const vld_watch *watch, vld_counters counters)
{
	const vld_body *body = watch->body;

	/* A loop begins right after them, and whatever arrived there by no other edge came from the start. */
	if (watch->edges[0].evidence == VLD_BY_ELIMINATION) {
		uint64_t from_start = arrivals(watch, 1);

		for (uint32_t e = 1; watch->changes && e < body->edge_count; e++) {
			from_start -= body->edges[e].target == 1 ? MIN(counters.edges[e], from_start) : 0;
		}
		counters.edges[0] = from_start;
	}
	uint64_t next = watch->blocks[0].arrival_op == VLD_NONE ? counters.edges[0] : counters.ops[watch->start];

	for (uint32_t n = watch->start; n-- > 0;) {
		next = counters.ops[n] = next || watch->ops[n].hits ? derive(watch, next, -change_after(watch, n)) : 0;
	}
}

vld_counters vld_read_watch(const vld_watch *watch, vld_arena *arena)
{
	vld_counters counters = vld_new_counters(watch->body, arena);

	if (watch->state == VLD_WATCH_RUNNING) {
		for (uint32_t b = 0; b < watch->body->block_count; b++) {
			read_block(watch, b, counters);
		}
		read_parameters(watch, counters);
	}
	return counters;
}
