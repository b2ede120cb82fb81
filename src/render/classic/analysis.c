/* The trace, the branches and the paths of the classic view. */
#include "set.h"
#include "src/analysis/paths.h"
#include "src/render/classic/classic.h"

#define LINE_ROOM 192
#define SUCCESSOR_ROOM 48

/* A jump whose successors are being visited. */
typedef struct fork_in_trace {
	const vld_successor *next, *end;
} fork_in_trace;

typedef struct trace {
	const vld_classic *classic;
	const vld_body *body;
	uint32_t *next_jump; /* By block: the first op from there on that jumps or exits */
	vld_set walked;      /* Blocks */
	fork_in_trace *forks;
	uint32_t depth;
} trace;

static zend_always_inline char *put_position(char *to, uint32_t op, size_t width)
{
	if (op == VLD_EXIT) {
		return width ? VLD_PUT(to, " -2") : VLD_PUT(to, "-2");
	}
	return width ? vld_put_aligned(to, op, width) : vld_put_number(to, op);
}

static zend_always_inline void end_line_with(vld_buffer *out, uint32_t op)
{
	vld_commit(out, VLD_PUT(vld_put_number(vld_reserve(out, LINE_ROOM), op), "\n"));
}

static void append_separated_jumps(const vld_classic *c, const vld_op *op)
{
	vld_append_separated(c, VLD_PIECE);
	vld_append_number(c->out, op->successor_count);
	VLD_APPEND(c->out, "jumpsfound.(Code=");
	vld_append_number(c->out, op->opcode->number);
	for (uint32_t i = 0; i < op->successor_count; i++) {
		vld_append_separated(c, i ? VLD_PIECE "," VLD_PIECE "Position" : ")" VLD_PIECE "Position");

		char *to = VLD_PUT(vld_put_number(vld_reserve(c->out, LINE_ROOM), i + 1), "=");
		vld_commit(c->out, put_position(to, op->successors[i].target, 0));
	}
	vld_append_separated(c, VLD_PIECE "\n");
}

static void append_jumps(const vld_classic *c, const vld_op *op)
{
	if (UNEXPECTED(c->separated)) {
		append_separated_jumps(c, op);
		return;
	}
	char *to = vld_reserve(c->out, LINE_ROOM + (size_t) op->successor_count * SUCCESSOR_ROOM);

	to = VLD_PUT(vld_put_number(to, op->successor_count), " jumps found. (Code = ");
	to = vld_put_number(to, op->opcode->number);
	for (uint32_t i = 0; i < op->successor_count; i++) {
		*to = i ? ',' : ')';
		to = VLD_PUT(to + 1, " Position ");
		to = put_position(VLD_PUT(vld_put_number(to, i + 1), " = "), op->successors[i].target, 0);
	}
	vld_commit(c->out, VLD_PUT(to, "\n"));
}

static void visit(trace *t, uint32_t first)
{
	const vld_classic *c = t->classic;
	uint32_t block = t->body->ops[first].block;

	VLD_SAY(c, "Branch analysis from position: ", VLD_PIECE "Branchanalysisfromposition:" VLD_INNER);
	end_line_with(c->out, first);
	if (vld_set_has(t->walked, block)) {
		return;
	}
	uint32_t last = t->next_jump[block];
	const vld_op *jump = &t->body->ops[last];

	for (; block <= jump->block && !vld_set_has(t->walked, block); block++) {
		vld_set_add(t->walked, block);
	}
	for (uint32_t n = first; c->options->verbosity >= 2 && n <= last; n++) {
		VLD_SAY(c, "Add ", VLD_PIECE "Add");
		end_line_with(c->out, n);
	}
	append_jumps(c, jump);
	t->forks[t->depth++] = (fork_in_trace){jump->successors, jump->successors + jump->successor_count};
}

static void visit_all_from(trace *t, uint32_t entry)
{
	visit(t, entry);
	while (t->depth) {
		fork_in_trace *top = &t->forks[t->depth - 1];

		if (top->next == top->end) {
			t->depth--;
		} else if ((top->next++)->target != VLD_EXIT) {
			visit(t, top->next[-1].target);
		}
	}
}

void vld_classic_trace(const vld_classic *classic, const vld_body *body)
{
	trace t = {.classic = classic, .body = body};

	t.next_jump = VLD_NEW(classic->arena, uint32_t, body->block_count);
	t.walked = vld_set_new(classic->arena, body->block_count);
	t.forks = VLD_NEW(classic->arena, fork_in_trace, body->block_count);
	for (uint32_t b = body->block_count; b-- > 0;) {
		const vld_block *block = &body->blocks[b];

		t.next_jump[b] = vld_last_op(body, block)->flow == VLD_FLOW_NEXT ? t.next_jump[b + 1] : block->last_op;
	}

	VLD_SAY(classic, "Finding entry points\n", VLD_PIECE "Findingentrypoints\n");
	visit_all_from(&t, 0);
	for (uint32_t b = 1; body->try_count && b < body->block_count; b++) {
		uint32_t first = body->blocks[b].first_op;

		if (body->ops[first].flow == VLD_FLOW_CATCH) {
			VLD_SAY(classic, "Found catch point at position: ", VLD_PIECE "Foundcatchpointatposition:" VLD_INNER);
			end_line_with(classic->out, first);
		}
		if (body->ops[first].flow == VLD_FLOW_CATCH || body->blocks[b].entry != VLD_ENTRY_NONE) {
			visit_all_from(&t, first);
		}
	}
}

void vld_classic_branches(const vld_classic *classic, const vld_body *body)
{
	vld_buffer *out = classic->out;

	for (const vld_block *block = body->blocks; block < body->blocks + body->block_count; block++) {
		char *to = vld_reserve(out, LINE_ROOM + (size_t) block->edge_count * SUCCESSOR_ROOM);

		to = vld_put_aligned(VLD_PUT(to, "branch: #"), block->first_op, 3);
		to = vld_put_aligned(VLD_PUT(to, "; line: "), body->ops[block->first_op].line, 5);
		to = vld_put_aligned(VLD_PUT(to, "-"), body->ops[block->last_op].line, 5);
		to = vld_put_aligned(VLD_PUT(to, "; sop: "), block->first_op, 5);
		to = vld_put_aligned(VLD_PUT(to, "; eop: "), block->last_op, 5);
		for (uint32_t i = 0; i < block->edge_count; i++) {
			uint32_t target = body->edges[block->first_edge + i].target;

			to = VLD_PUT(vld_put_number(VLD_PUT(to, "; out"), i), ": ");
			to = put_position(to, target == VLD_EXIT ? VLD_EXIT : body->blocks[target].first_op, 3);
		}
		vld_commit(out, VLD_PUT(to, "\n"));
	}
}

/* A block as a step of a path, such as "12, ". Made once, and of a size that one instruction copies. */
typedef struct step_name {
	char text[15];
	uint8_t length;
} step_name;

static const step_name *name_steps(const vld_body *body, vld_arena *arena)
{
	step_name *names = VLD_NEW_ZEROED(arena, step_name, body->block_count);

	for (uint32_t b = 0; b < body->block_count; b++) {
		names[b].length =
			(uint8_t) (VLD_PUT(vld_put_number(names[b].text, body->blocks[b].first_op), ", ") - names[b].text);
	}
	return names;
}

/* Paths differ at their ends, so the text of the steps that two have in common is kept. */
void vld_classic_paths(const vld_classic *classic, const vld_body *body)
{
	vld_buffer *out = classic->out;
	uint64_t limit = (uint64_t) classic->options->max_paths;
	vld_path_walk walk = vld_walk_paths(body, classic->arena);
	char **step_text = VLD_NEW(classic->arena, char *, body->edge_count + 2);
	const step_name *names = name_steps(body, classic->arena);
	uint64_t count = 0;

	step_text[0] = VLD_NEW(classic->arena, char, sizeof(step_name) * (body->edge_count + 2));
	while (vld_next_path(&walk)) {
		if (count == limit) {
			vld_order order = vld_order_blocks(body, classic->arena);

			VLD_APPEND(out, "paths: first ");
			vld_append_number(out, limit);
			VLD_APPEND(out, " of at least ");
			vld_append_number(out, vld_paths_at_least(body, &order, limit, classic->arena));
			vld_append_char(out, '\n');
			return;
		}
		const vld_path_step *step = walk.steps;
		char *end = step_text[walk.unchanged];

		for (size_t i = walk.unchanged, length = walk.length; i < length; i++) {
			const step_name *name = &names[step[i].block];

			memcpy(end, name, sizeof(*name));
			step_text[i + 1] = end += name->length;
		}
		vld_text steps = {step_text[0], (size_t) (end - step_text[0])};
		char *to = vld_put_number(VLD_PUT(vld_reserve(out, LINE_ROOM + steps.length), "path #"), ++count);

		vld_commit(out, VLD_PUT(vld_put(VLD_PUT(to, ": "), steps), "\n"));
	}
}
