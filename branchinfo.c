/*
 * Builds the graph of a body, in four steps that each take linear time.
 *
 * 1. Find the live ops, which are those that an entry leads to. A worklist holds the leaders: op 0, and every op that
 *    something jumps to. From each leader we walk on until an op has successors of its own, which become leaders too.
 * 2. Cut the live ops into blocks, one for each leader.
 * 3. Tell the op that ends each finally where it can go on.
 * 4. Turn the successors of each block's last op into edges, one for each target.
 *
 * Almost any op can throw, so an exception is no edge. A catch or a finally is an entry instead, and it is live as soon
 * as one op is live from which an exception would go there. Such a stretch of ops is called a guard here.
 *
 * A finally works like a subroutine. Each way out of its try has an op that calls it, and its last op resumes after
 * that call, or rethrows if an exception entered it. So the op after a call is live only once both the call and the
 * end of the finally are, whichever we come to first.
 *
 * We know nothing of values here, beyond what the decoder says of a branch on a literal, and assume that calls return.
 */
#include "branchinfo.h"
#include "set.h"

/* The ops from which an exception goes to one catch or finally. Guards nest as their source does. */
typedef struct guard {
	uint32_t end; /* The op after the guarded ones, where the handler starts */
	uint32_t try; /* The try that it belongs to */
	struct guard *outer;
	bool live;
} guard;

typedef struct finally_state {
	uint32_t newest_call; /* The latest live op found that calls it. analysis.older_call leads to the others. */
	uint32_t call_count;
	bool completes; /* Its last op is live */
} finally_state;

typedef struct analysis {
	vld_body *body;
	vld_arena *arena;
	vld_worklist leaders; /* The live ops that start a block */
	vld_set live;
	uint32_t edge_limit; /* The most edges that the successors found so far can become */

	/* NULL in a body without a try */
	guard *guards;
	uint32_t guard_count;
	guard **innermost_guard; /* By op: where an exception goes first, or NULL */
	uint32_t *finally_at;    /* By op: the try whose finally starts there */
	uint32_t *finally_until; /* By op: the try whose finally ends there */
	uint32_t *older_call;    /* By op that calls a finally: the call of it that was found before */
	finally_state *finallys; /* By try */
} analysis;

static guard *add_guard(analysis *a, guard *outer, uint32_t try, uint32_t end)
{
	if (end == VLD_NONE) {
		return outer;
	}
	a->guards[a->guard_count] = (guard){.end = end, .try = try, .outer = outer};
	return &a->guards[a->guard_count++];
}

/* The tries are sorted by their first op, outer ones first, so one pass over the ops can keep the open guards. */
static void index_tries(analysis *a)
{
	const vld_body *body = a->body;
	guard *current = NULL;
	uint32_t next = 0;

	a->guards = VLD_NEW(a->arena, guard, 2 * body->try_count);
	a->innermost_guard = VLD_NEW(a->arena, guard *, body->op_count);
	a->finally_at = vld_new_numbers(a->arena, body->op_count);
	a->finally_until = vld_new_numbers(a->arena, body->op_count);
	a->older_call = VLD_NEW(a->arena, uint32_t, body->op_count);
	a->finallys = VLD_NEW(a->arena, finally_state, body->try_count);

	for (uint32_t n = 0; n < body->op_count; n++) {
		while (current && current->end <= n) {
			current = current->outer;
		}
		for (; next < body->try_count && body->tries[next].try_op <= n; next++) {
			const vld_try *try = &body->tries[next];

			/* The finally guards the catch blocks too, so it is the outer of the two. */
			current = add_guard(a, add_guard(a, current, next, try->finally_op), next, try->catch_op);
			a->finallys[next] = (finally_state){.newest_call = VLD_NONE};
			if (try->finally_op != VLD_NONE) {
				a->finally_at[try->finally_op] = next;
				a->finally_until[try->finally_end] = next;
			}
		}
		a->innermost_guard[n] = current;
	}
}

/* The try whose finally the op enters or leaves, or VLD_NONE. */
static uint32_t finally_try(const analysis *a, uint32_t n)
{
	const vld_op *op = &a->body->ops[n];

	if (!a->finallys) {
		return VLD_NONE;
	}
	if (op->flow == VLD_FLOW_ENTER_FINALLY) {
		return a->finally_at[op->successors[0].target];
	}
	return op->flow == VLD_FLOW_LEAVE_FINALLY ? a->finally_until[n] : VLD_NONE;
}

/* The op after a call of a finally is live once both the call and the end of the finally are. */
static void follow_finally(analysis *a, uint32_t n, finally_state *state)
{
	if (a->body->ops[n].flow == VLD_FLOW_ENTER_FINALLY) {
		a->older_call[n] = state->newest_call;
		state->newest_call = n;
		state->call_count++;
		a->edge_limit++;
		if (state->completes) {
			vld_worklist_offer(&a->leaders, n + 1);
		}
		return;
	}
	state->completes = true;
	for (uint32_t call = state->newest_call; call != VLD_NONE; call = a->older_call[call]) {
		vld_worklist_offer(&a->leaders, call + 1);
	}
}

static void follow_successors(analysis *a, uint32_t n)
{
	const vld_op *op = &a->body->ops[n];
	uint32_t try = finally_try(a, n);

	a->edge_limit += op->successor_count;
	for (uint32_t i = 0; i < op->successor_count; i++) {
		if (op->successors[i].target != VLD_EXIT) {
			vld_worklist_offer(&a->leaders, op->successors[i].target);
		}
	}
	if (try != VLD_NONE) {
		follow_finally(a, n, &a->finallys[try]);
	}
}

static void find_live_ops(analysis *a)
{
	uint32_t n;

	vld_worklist_offer(&a->leaders, 0);
	while (vld_worklist_take(&a->leaders, &n)) {
		for (; !vld_set_has(a->live, n); n++) {
			vld_set_add(a->live, n);
			/* A guard that is live already has made all those around it live. */
			for (guard *g = a->guards ? a->innermost_guard[n] : NULL; g && !g->live; g = g->outer) {
				g->live = true;
				vld_worklist_offer(&a->leaders, g->end);
			}
			if (a->body->ops[n].flow != VLD_FLOW_NEXT) {
				follow_successors(a, n);
				break;
			}
		}
	}
}

static void find_blocks(analysis *a)
{
	vld_body *body = a->body;
	vld_block *blocks = VLD_NEW(a->arena, vld_block, a->leaders.count);
	uint32_t count = 0;

	for (uint32_t n = 0; n < body->op_count; n++) {
		if (!vld_set_has(a->live, n)) {
			continue;
		}
		if (vld_set_has(a->leaders.seen, n)) {
			blocks[count++] = (vld_block){.first_op = n, .entry_try = VLD_NONE, .resume_edge = VLD_NONE};
		}
		blocks[count - 1].last_op = n;
		body->ops[n].block = count - 1;
	}
	body->blocks = blocks;
	body->block_count = count;
}

static void mark_entries(const analysis *a)
{
	const vld_body *body = a->body;

	for (uint32_t i = 0; i < a->guard_count; i++) {
		const guard *g = &a->guards[i];

		if (g->live) {
			vld_block *block = &body->blocks[body->ops[g->end].block];
			block->entry = g->end == body->tries[g->try].catch_op ? VLD_ENTRY_CATCH : VLD_ENTRY_FINALLY;
			block->entry_try = g->try;
		}
	}
	body->blocks[0].entry = VLD_ENTRY_START;
}

/*
 * So far, the end of a finally has one successor, which rethrows. This puts the op after each live call before that,
 * in the order of the calls. It goes through the ops backwards, and so fills the list from its end.
 */
static void add_resume_successors(analysis *a)
{
	vld_body *body = a->body;

	for (uint32_t n = body->op_count; n-- > 0;) {
		uint32_t try = body->ops[n].block == VLD_NONE ? VLD_NONE : finally_try(a, n);

		if (try == VLD_NONE || !a->finallys[try].completes) {
			continue;
		}
		vld_op *end = &body->ops[body->tries[try].finally_end];
		uint32_t *left = &a->finallys[try].call_count;

		/* Calls stand before their finally, so going backwards we meet its end first, and make room there. */
		if (end == &body->ops[n]) {
			vld_successor rethrow = end->successors[0];
			end->successor_count = *left + 1;
			end->successors = VLD_NEW(a->arena, vld_successor, end->successor_count);
			end->successors[*left] = rethrow;
		} else {
			end->successors[--*left] = (vld_successor){.target = n + 1, .label = "resume"};
		}
	}
}

/*
 * Makes one edge of all the successors that share a target, as several cases of a switch can. `latest` says for each
 * block, and last for the exit, which successor led there last. It is all VLD_NONE before and after.
 */
static void add_edges(vld_body *body, vld_op *op, uint32_t *latest)
{
	vld_edge *first = &body->edges[body->edge_count];

	for (uint32_t i = 0; i < op->successor_count; i++) {
		vld_successor *successor = &op->successors[i];
		uint32_t target = successor->target == VLD_EXIT ? VLD_EXIT : body->ops[successor->target].block;
		uint32_t *previous = &latest[MIN(target, body->block_count)];

		successor->next_alike = VLD_NONE;
		if (*previous == VLD_NONE) {
			body->edges[body->edge_count++] = (vld_edge){.target = target, .successor = i, .implies = VLD_NONE};
		} else {
			op->successors[*previous].next_alike = i;
		}
		*previous = i;
	}
	for (const vld_edge *edge = first; edge < body->edges + body->edge_count; edge++) {
		latest[MIN(edge->target, body->block_count)] = VLD_NONE;
	}
}

/* Tells each block that calls this finally by which edge it is resumed. The last edge rethrows. */
static void link_resume_edges(vld_body *body, const vld_block *finally_end)
{
	for (uint32_t i = 0; i + 1 < finally_end->edge_count; i++) {
		uint32_t edge = finally_end->first_edge + i;

		/* The call ends the block just before the one that resumes. */
		body->blocks[body->edges[edge].target - 1].resume_edge = edge;
	}
}

static void find_edges(const analysis *a)
{
	vld_body *body = a->body;
	uint32_t *latest = vld_new_numbers(a->arena, body->block_count + 1);

	body->edges = VLD_NEW(a->arena, vld_edge, a->edge_limit + body->block_count);
	for (uint32_t b = 0; b < body->block_count; b++) {
		vld_block *block = &body->blocks[b];
		vld_op *op = &body->ops[block->last_op];

		block->first_edge = body->edge_count;
		if (op->flow == VLD_FLOW_NEXT) {
			body->edges[body->edge_count++] = (vld_edge){.target = b + 1, .successor = VLD_NONE, .implies = VLD_NONE};
		} else {
			add_edges(body, op, latest);
		}
		block->edge_count = body->edge_count - block->first_edge;
		block->finally_try = finally_try(a, block->last_op);
		if (op->flow == VLD_FLOW_LEAVE_FINALLY) {
			link_resume_edges(body, block);
		}
	}
}

void vld_analyse_branches(vld_body *body, vld_arena *arena)
{
	analysis a = {.body = body, .arena = arena};

	a.leaders = vld_worklist_new(arena, body->op_count);
	a.live = vld_set_new(arena, body->op_count);
	if (body->try_count) {
		index_tries(&a);
	}
	find_live_ops(&a);
	find_blocks(&a);
	mark_entries(&a);
	if (body->try_count) {
		add_resume_successors(&a);
	}
	find_edges(&a);
}
