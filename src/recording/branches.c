#include "src/recording/branches.h"
#include "src/base/platform.h"
#include "src/recording/subjects.h"

#define FUSED (VLD_FLAG(FUSED_JMPZ) | VLD_FLAG(FUSED_JMPNZ))

/* An edge that only a footprint can prove, and that has not been taken yet. */
typedef struct open_edge {
	const struct watched_block *source;
	uint32_t edge;
	struct open_edge *next;
} open_edge;

typedef struct watched_block {
	uint32_t arrival_op;   /* Runs whenever the block is entered */
	uint32_t departure_op; /* Leaves the footprint, or proves an edge; can be VLD_NONE */
	uint32_t implied_edge; /* Has been taken if the block runs, or VLD_NONE */
	uint32_t settled;      /* How many of its first edges no longer need the departure */
	open_edge *open_edges; /* Those that lead here */
	bool is_entry;         /* It can be entered by no edge at all, and then meets an old footprint */
} watched_block;

struct vld_watch {
	vld_body *body;
	watched_block *blocks;
	uint32_t open_entries; /* Entries that have open edges. While there are any, each arrival wipes the footprint. */
	uint32_t forks;        /* vld_forks when something new was last seen */
};

void vld_footprints_begin(vld_footprints *footprints)
{
	zend_hash_init(&footprints->by_frame, 0, NULL, NULL, true);
}

void vld_footprints_end(vld_footprints *footprints)
{
	zend_hash_destroy(&footprints->by_frame);
}

static zend_always_inline void **footprint_of(vld_footprints *footprints, const zend_execute_data *frame)
{
	if (frame != footprints->latest_frame) {
		zval *entry = zend_hash_index_find(&footprints->by_frame, vld_address_key(frame));
		zval none;

		ZVAL_PTR(&none, NULL);
		entry = entry ? entry : zend_hash_index_add_new(&footprints->by_frame, vld_address_key(frame), &none);
		footprints->latest = &Z_PTR_P(entry);
		footprints->latest_frame = frame;
	}
	return footprints->latest;
}

/* The engine can skip these ops, and a generator moves to another frame after them. */
static uint32_t skip_prologue(const vld_body *body)
{
	for (uint32_t n = 0;; n++) {
		uint8_t opcode = body->ops[n].opcode->number;

		if (opcode != ZEND_RECV && opcode != ZEND_RECV_INIT && opcode != ZEND_RECV_VARIADIC && opcode != ZEND_EXT_NOP
			&& opcode != ZEND_GENERATOR_CREATE) {
			return n;
		}
	}
}

static uint32_t departure_op(const vld_body *body, const vld_block *block, uint32_t arrival_op)
{
	const vld_op *last = vld_last_op(body, block);

	if (last->flow == VLD_FLOW_NEXT) {
		return arrival_op;
	}
	/* A fused comparison makes the jump itself. */
	return block->first_op < block->last_op && (last[-1].flags & FUSED) ? block->last_op - 1 : block->last_op;
}

static bool is_proved_by_departure(const vld_op *last, const vld_edge *edge)
{
	return edge->target == VLD_EXIT
		|| (last->flow != VLD_FLOW_NEXT && last->flow != VLD_FLOW_BRANCH && last->flow != VLD_FLOW_CATCH);
}

static void plan_edges(vld_watch *watch, uint32_t source, const uint32_t *ways_in, vld_arena *arena)
{
	const vld_block *block = &watch->body->blocks[source];

	for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
		const vld_edge *edge = &watch->body->edges[e];

		if (is_proved_by_departure(vld_last_op(watch->body, block), edge)) {
			continue;
		}
		watched_block *target = &watch->blocks[edge->target];

		if (watch->blocks[source].departure_op == VLD_NONE || (ways_in[edge->target] == 1 && !target->is_entry)) {
			target->implied_edge = e;
			continue;
		}
		open_edge *open = VLD_NEW(arena, open_edge, 1);

		*open = (open_edge){.source = &watch->blocks[source], .edge = e, .next = target->open_edges};
		watch->open_entries += target->is_entry && !target->open_edges;
		target->open_edges = open;
	}
}

vld_watch *vld_watch_body(vld_body *body, vld_arena *arena)
{
	vld_watch *watch = VLD_NEW(arena, vld_watch, 1);
	uint32_t *ways_in = VLD_NEW_ZEROED(arena, uint32_t, body->block_count);
	uint32_t start = skip_prologue(body);

	*watch = (vld_watch){.body = body, .blocks = VLD_NEW(arena, watched_block, body->block_count), .forks = vld_forks};
	body->results.coverage = VLD_NEW_ZEROED(arena, vld_coverage, 1);
	for (uint32_t b = 0; b < body->block_count; b++) {
		const vld_block *block = &body->blocks[b];
		uint32_t arrival_op = block->last_op < start ? VLD_NONE : MAX(block->first_op, start);

		watch->blocks[b] = (watched_block){.arrival_op = arrival_op,
			.departure_op = departure_op(body, block, arrival_op),
			.implied_edge = VLD_NONE,
			.is_entry = block->entry != VLD_ENTRY_NONE || arrival_op == start};
	}
	for (uint32_t e = 0; e < body->edge_count; e++) {
		if (body->edges[e].target != VLD_EXIT) {
			ways_in[body->edges[e].target]++;
		}
	}
	for (uint32_t b = 0; b < body->block_count; b++) {
		plan_edges(watch, b, ways_in, arena);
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

static zend_always_inline void mark(vld_watch *watch, bool *seen)
{
	if (UNEXPECTED(!*seen)) {
		*seen = true;
		watch->forks = vld_forks;
	}
}

static void close_edge(vld_watch *watch, watched_block *target, const watched_block *source)
{
	for (open_edge **link = &target->open_edges; *link; link = &(*link)->next) {
		if ((*link)->source == source) {
			mark(watch, &watch->body->edges[(*link)->edge].taken);
			*link = (*link)->next;
			watch->open_entries -= target->is_entry && !target->open_edges;
			return;
		}
	}
}

static zend_always_inline bool arrive(
	vld_watch *watch, watched_block *block, vld_footprints *footprints, const zend_execute_data *frame)
{
	if (block->implied_edge != VLD_NONE) {
		mark(watch, &watch->body->edges[block->implied_edge].taken);
	}
	if (block->open_edges || watch->open_entries) {
		void **footprint = footprint_of(footprints, frame);

		close_edge(watch, block, *footprint);
		*footprint = NULL;
	}
	return block->open_edges || watch->open_entries;
}

static bool catches(const zend_op *op)
{
	const zval *name = RT_CONSTANT(op, op->op1);
	const zend_class_entry *ce = zend_lookup_class_ex(Z_STR(name[0]), Z_STR(name[1]), ZEND_FETCH_CLASS_NO_AUTOLOAD);

	return EG(exception) && ce && instanceof_function(EG(exception)->ce, ce);
}

/* The edge that the block's last op is sure to take, or VLD_NONE. An edge that rethrows is a block's last. */
static uint32_t proved_edge(const vld_body *body, const vld_block *block, const zend_execute_data *frame)
{
	uint32_t last_edge = block->first_edge + block->edge_count - 1;

	if (!is_proved_by_departure(vld_last_op(body, block), &body->edges[last_edge])) {
		return VLD_NONE;
	}
	if (vld_last_op(body, block)->flow == VLD_FLOW_CATCH) {
		return catches(frame->opline) ? VLD_NONE : last_edge;
	}
	if (vld_last_op(body, block)->flow == VLD_FLOW_LEAVE_FINALLY) {
		uint32_t call = Z_OPLINE_NUM_P(ZEND_CALL_VAR(frame, frame->opline->op1.var));

		return call == (uint32_t) -1 ? last_edge : body->blocks[body->ops[call].block].resume_edge;
	}
	return last_edge;
}

/* A target that has open edges needs a footprint from every block before it, so that it never reads an old one. */
static zend_always_inline bool needs_departure(const vld_watch *watch, const vld_block *block, const vld_edge *edge)
{
	return (edge->target != VLD_EXIT && watch->blocks[edge->target].open_edges)
		|| (!edge->taken && is_proved_by_departure(vld_last_op(watch->body, block), edge));
}

static zend_always_inline bool depart(
	vld_watch *watch, uint32_t number, vld_footprints *footprints, const zend_execute_data *frame)
{
	const vld_body *body = watch->body;
	const vld_block *block = &body->blocks[number];
	watched_block *watched = &watch->blocks[number];
	uint32_t proved = proved_edge(body, block, frame);

	if (proved != VLD_NONE) {
		mark(watch, &body->edges[proved].taken);
	}
	for (; watched->settled < block->edge_count; watched->settled++) {
		if (needs_departure(watch, block, &body->edges[block->first_edge + watched->settled])) {
			*footprint_of(footprints, frame) = watched;
			return true;
		}
	}
	return false;
}

bool vld_note_op(vld_watch *watch, vld_footprints *footprints, const zend_execute_data *frame)
{
	const zend_op *op = frame->opline;
	bool is_needed = false;

	/* Any op shows that the body was entered, even if the engine skipped the whole first block. */
	mark(watch, &watch->body->blocks[0].ran);

	/* One BIND_GLOBAL does the work of those that follow it, across blocks. */
	do {
		uint32_t n = (uint32_t) (op - frame->func->op_array.opcodes);
		uint32_t b = watch->body->ops[n].block;

		if (UNEXPECTED(b == VLD_NONE)) {
			break;
		}
		mark(watch, &watch->body->blocks[b].ran);
		watch->body->blocks[b].furthest_op = MAX(watch->body->blocks[b].furthest_op, n);
		if (n == watch->blocks[b].arrival_op) {
			is_needed |= arrive(watch, &watch->blocks[b], footprints, frame);
		}
		if (n == watch->blocks[b].departure_op) {
			is_needed |= depart(watch, b, footprints, frame);
		}
	} while (UNEXPECTED(op->opcode == ZEND_BIND_GLOBAL) && (++op)->opcode == ZEND_BIND_GLOBAL);
	return is_needed;
}

void vld_note_exception(vld_footprints *footprints, const zend_execute_data *frame)
{
	*footprint_of(footprints, frame) = NULL;
}

void vld_note_sole_return(vld_watch *watch)
{
	mark(watch, &watch->body->blocks[0].ran);
	mark(watch, &watch->body->edges[0].taken);
}

bool vld_saw_more_since_fork(const vld_watch *watch)
{
	return watch->forks == vld_forks;
}
