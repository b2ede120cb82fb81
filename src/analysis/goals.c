/*
 * The goals of a body are the lines and branches that a test suite must reach for full coverage.
 *
 * A line is a goal if it has an op that stands for source, in a block that is not a fallback (see fallbacks.c). The
 * ops that only receive a parameter, tidy up, or end the body where the source has no return do not stand for source.
 *
 * A branch is an edge that is not a fallback, of a block that has at least two such edges. There are two exceptions.
 * The edges that leave a finally are no branches, as the way in has already chosen among them. A catch clause is one
 * branch, which any of its classes can take.
 *
 * An ignored line is no goal, and neither is a branch on such a line or one that leads into ignored code.
 *
 * The goals depend on the source alone. The ops that the compiler emits or not as other files happen to be loaded are
 * left out, so that recordings of one source can always be added up.
 */
#include "src/analysis/goals.h"
#include "src/analysis/fallbacks.h"
#include "src/base/hash.h"

typedef struct finder {
	const vld_body *body;
	vld_line_set ignored;
	vld_goals *goals;
	bool *is_ignored;    /* By block: it stands for source, and all of that is ignored */
	uint32_t *branch_to; /* By block: the latest branch that leads there, or VLD_NONE */
} finder;

/* Nothing tells a break, continue or goto from the compiler's jumps, but most of those share a line with other ops. */
static bool is_jump_of_source(const vld_body *body, uint32_t n)
{
	const vld_op *op = &body->ops[n];
	bool passes_over_finally = n > 0 && op[-1].flow == VLD_FLOW_ENTER_FINALLY && op[-1].successors[0].target == n + 1;

	return op->flow == VLD_FLOW_JUMP && !passes_over_finally;
}

static bool stands_for_source(const vld_body *body, uint32_t n)
{
	const vld_op *op = &body->ops[n];

	if (op->opcode->purpose == VLD_PURPOSE_HOUSEKEEPING) {
		return is_jump_of_source(body, n);
	}
	/* Every body ends in a return of the compiler's own, and a check of the return type can come before that. */
	if (n == body->op_count - 1
		|| ((op->opcode->traits & VLD_TRAIT_CHECKS_RETURN) && op->op1.kind == VLD_OPERAND_NONE)) {
		return false;
	}
	return !(op->opcode->traits & (VLD_TRAIT_RECEIVES | VLD_TRAIT_MAKES_GENERATOR | VLD_TRAIT_DEPENDS_ON_LOADING));
}

static int compare_lines(const void *left, const void *right)
{
	uint32_t a = *(const uint32_t *) left;
	uint32_t b = *(const uint32_t *) right;

	return (a > b) - (a < b);
}

/* Collects the lines as they come, and leaves each op's own line in `line_of_op`. */
static void collect_lines(const finder *f, uint32_t number)
{
	const vld_block *block = &f->body->blocks[number];
	vld_goals *goals = f->goals;
	bool has_source = false;
	bool has_goal = false;

	for (uint32_t n = block->first_op; n <= block->last_op; n++) {
		uint32_t line = f->body->ops[n].line;

		if (!stands_for_source(f->body, n)) {
			continue;
		}
		has_source = true;
		if (vld_has_line(f->ignored, line)) {
			continue;
		}
		has_goal = true;
		goals->line_of_op[n] = line;
		if (!block->is_fallback && (!goals->line_count || goals->lines[goals->line_count - 1] != line)) {
			goals->lines[goals->line_count++] = line;
		}
	}
	f->is_ignored[number] = has_source && !has_goal;
}

static void find_lines(const finder *f)
{
	vld_goals *goals = f->goals;
	uint32_t distinct = 0;

	for (uint32_t b = 0; b < f->body->block_count; b++) {
		collect_lines(f, b);
	}
	qsort(goals->lines, goals->line_count, sizeof(uint32_t), compare_lines);
	for (uint32_t i = 0; i < goals->line_count; i++) {
		if (!distinct || goals->lines[distinct - 1] != goals->lines[i]) {
			goals->lines[distinct++] = goals->lines[i];
		}
	}
	goals->line_count = distinct;

	/* An op of a fallback adds no line, but it does cover one that counts anyway. */
	const uint32_t *found = NULL;

	for (uint32_t *line = goals->line_of_op; line < goals->line_of_op + f->body->op_count; line++) {
		if (*line != VLD_NONE) {
			if (!found || *found != *line) {
				found = bsearch(line, goals->lines, distinct, sizeof(uint32_t), compare_lines);
			}
			*line = found ? (uint32_t) (found - goals->lines) : VLD_NONE;
		}
	}
}

static bool can_be_branch(const finder *f, uint32_t edge)
{
	return !f->body->edges[edge].is_fallback && !f->is_ignored[f->body->edges[edge].target];
}

static uint32_t add_branch(const finder *f, uint32_t block, uint32_t edge)
{
	f->goals->branches[f->goals->branch_count] = (vld_branch){block, edge};
	f->goals->branch_of_edge[edge] = f->goals->branch_count;
	return f->goals->branch_count++;
}

static void add_catch_clause(const finder *f, uint32_t first)
{
	const vld_body *body = f->body;

	if (!can_be_branch(f, body->blocks[first].first_edge)) {
		return;
	}
	uint32_t branch = add_branch(f, first, body->blocks[first].first_edge);

	for (uint32_t b = first; b != VLD_NONE; b = vld_next_in_catch_clause(body, b)) {
		f->goals->branch_of_edge[body->blocks[b].first_edge] = branch;
	}
}

/* A case counts whether the jump table led to it, or the comparisons that follow the table. */
static void share_branches_with_fallback(const finder *f, uint32_t table)
{
	const vld_body *body = f->body;

	for (uint32_t b = table + 1; b < body->block_count && body->blocks[b].is_fallback; b++) {
		for (uint32_t e = body->blocks[b].first_edge, i = 0; i < body->blocks[b].edge_count; e++, i++) {
			uint32_t branch = body->edges[e].target == VLD_EXIT ? VLD_NONE : f->branch_to[body->edges[e].target];

			if (branch != VLD_NONE && f->goals->branches[branch].block == table) {
				f->goals->branch_of_edge[e] = branch;
			}
		}
	}
}

static void add_choice(const finder *f, uint32_t number)
{
	const vld_block *block = &f->body->blocks[number];
	uint32_t end = block->first_edge + block->edge_count;
	uint32_t ways = 0;

	for (uint32_t e = block->first_edge; e < end; e++) {
		ways += can_be_branch(f, e);
	}
	if (ways < 2) {
		return;
	}
	for (uint32_t e = block->first_edge; e < end; e++) {
		if (can_be_branch(f, e)) {
			f->branch_to[f->body->edges[e].target] = add_branch(f, number, e);
		}
	}
	if (vld_last_op(f->body, block)->opcode->fallback == VLD_FALLBACK_FOLLOWS) {
		share_branches_with_fallback(f, number);
	}
}

static void find_branches(const finder *f)
{
	for (uint32_t b = 0; b < f->body->block_count; b++) {
		const vld_block *block = &f->body->blocks[b];
		const vld_op *last = vld_last_op(f->body, block);

		if (block->is_fallback || vld_has_line(f->ignored, last->line)) {
			continue;
		}
		if (last->flow == VLD_FLOW_CATCH) {
			add_catch_clause(f, b);
		} else if (last->flow == VLD_FLOW_BRANCH && block->edge_count > 1) {
			add_choice(f, b);
		}
	}
}

static uint64_t hash_graph(const vld_body *body, const vld_goals *goals)
{
	uint64_t hash = VLD_HASH_START;

	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		hash = vld_hash_number(hash, block->edge_count);
		for (uint32_t e = block->first_edge; e < block->first_edge + block->edge_count; e++) {
			hash = vld_hash_number(vld_hash_number(hash, body->edges[e].target), goals->branch_of_edge[e]);
		}
	}
	return hash;
}

const vld_goals *vld_find_goals(vld_body *body, vld_line_set ignored, vld_arena *arena)
{
	vld_goals *goals = VLD_NEW(arena, vld_goals, 1);
	finder f = {.body = body,
		.ignored = ignored,
		.goals = goals,
		.is_ignored = VLD_NEW(arena, bool, body->block_count),
		.branch_to = vld_new_numbers(arena, body->block_count)};

	*goals = (vld_goals){.lines = VLD_NEW(arena, uint32_t, body->op_count),
		.branches = VLD_NEW(arena, vld_branch, body->edge_count),
		.line_of_op = vld_new_numbers(arena, body->op_count),
		.branch_of_edge = vld_new_numbers(arena, body->edge_count)};
	vld_find_fallbacks(body, arena);
	if (!body->is_abstract) {
		find_lines(&f);
		find_branches(&f);
	}
	goals->graph_hash = hash_graph(body, goals);
	return goals;
}
