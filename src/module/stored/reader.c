/*
 * A record can be from another version of PHP, with opcodes that this one lacks. So nothing is worked out again: ops,
 * signatures, labels and reasons keep the notation that the record has, and results keep its verdicts. The paths to
 * test are left out, as telling them takes the operands.
 */
#include "src/module/stored/reader.h"
#include "src/analysis/coverage.h"

static const vld_opcode any_opcode;

static void read_ops(const vld_record_reader *r, const HashTable *ops, vld_body *body)
{
	body->op_count = zend_hash_num_elements(ops);
	body->ops = VLD_NEW(r->arena, vld_op, body->op_count);

	vld_text *spellings = VLD_NEW(r->arena, vld_text, body->op_count);

	for (uint32_t n = 0; n < body->op_count; n++) {
		const HashTable *op = vld_item(ops, n);

		spellings[n] = vld_notation_field(r, op, "text");
		body->ops[n] = (vld_op){.opcode = &any_opcode,
			.line = vld_number_field(op, "line"),
			.block = VLD_NONE,
			.filler = vld_flag_field(op, "filler")};
	}
	body->op_spellings = spellings;
}

/* Each edge gets a successor of its own, whose label is the whole label of the edge. */
static void read_edges(vld_record_reader *r, const HashTable *successors, vld_body *body, vld_block *block)
{
	vld_op *op = &body->ops[block->last_op];

	block->first_edge = body->edge_count;
	block->edge_count = op->successor_count = zend_hash_num_elements(successors);
	op->successors = VLD_NEW(r->arena, vld_successor, op->successor_count);
	for (uint32_t i = 0; i < op->successor_count; i++) {
		const HashTable *successor = vld_item(successors, i);
		uint32_t target = vld_index_field(r, successor, "block", body->block_count);

		op->successors[i] =
			(vld_successor){.next_alike = VLD_NONE, .label = vld_notation_field(r, successor, "label").data};
		body->edges[body->edge_count++] =
			(vld_edge){.target = target == VLD_NONE ? VLD_EXIT : target, .successor = i, .implies = VLD_NONE};
	}
}

static void read_blocks(vld_record_reader *r, const HashTable *blocks, vld_body *body)
{
	size_t edge_count = 0;

	body->block_count = zend_hash_num_elements(blocks);
	for (uint32_t b = 0; b < body->block_count; b++) {
		edge_count += zend_hash_num_elements(vld_array_field(vld_item(blocks, b), "successors"));
	}
	body->blocks = VLD_NEW(r->arena, vld_block, body->block_count);
	body->edges = VLD_NEW(r->arena, vld_edge, edge_count);
	r->is_damaged |= body->block_count == 0;
	for (uint32_t b = 0; b < body->block_count && !r->is_damaged; b++) {
		const HashTable *record = vld_item(blocks, b);
		vld_block *block = &body->blocks[b];

		*block = (vld_block){.first_op = vld_index_field(r, record, "first_op", body->op_count),
			.last_op = vld_index_field(r, record, "last_op", body->op_count),
			.entry_try = VLD_NONE,
			.finally_try = VLD_NONE,
			.resume_edge = VLD_NONE,
			.is_fallback = vld_flag_field(record, "fallback")};
		if (block->last_op == VLD_NONE || block->first_op > block->last_op
			|| (b > 0 && block->first_op <= block[-1].last_op)) {
			r->is_damaged = true;
			return;
		}
		for (uint32_t n = block->first_op; n <= block->last_op; n++) {
			body->ops[n].block = b;
		}
		read_edges(r, vld_array_field(record, "successors"), body, block);
	}
}

static void mark_entry(const vld_body *body, const HashTable *blocks, uint32_t op, vld_entry entry, uint32_t try)
{
	uint32_t block = op == VLD_NONE ? VLD_NONE : body->ops[op].block;

	if (block != VLD_NONE && vld_field(vld_item(blocks, block), "entry", IS_STRING)) {
		body->blocks[block].entry = entry;
		body->blocks[block].entry_try = try;
	}
}

static void read_tries(vld_record_reader *r, const HashTable *record, vld_body *body)
{
	const HashTable *tries = vld_array_field(record, "tries");

	body->try_count = zend_hash_num_elements(tries);
	body->tries = VLD_NEW(r->arena, vld_try, body->try_count);
	for (uint32_t i = 0; i < body->try_count; i++) {
		vld_try *try = &body->tries[i];

		*try = (vld_try){.try_op = vld_index_field(r, vld_item(tries, i), "try_op", body->op_count),
			.catch_op = vld_index_field(r, vld_item(tries, i), "catch_op", body->op_count),
			.finally_op = vld_index_field(r, vld_item(tries, i), "finally_op", body->op_count),
			.finally_end = vld_index_field(r, vld_item(tries, i), "finally_end", body->op_count)};
		r->is_damaged |= try->try_op == VLD_NONE;
		mark_entry(body, vld_array_field(record, "blocks"), try->catch_op, VLD_ENTRY_CATCH, i);
		mark_entry(body, vld_array_field(record, "blocks"), try->finally_op, VLD_ENTRY_FINALLY, i);
	}
}

/* The runs must take up exactly the ops that are in no block, in their order. */
static void read_dead_runs(vld_record_reader *r, const HashTable *runs, vld_body *body)
{
	body->dead_runs = VLD_NEW(r->arena, vld_dead_run, zend_hash_num_elements(runs));
	for (uint32_t n = 0; n < body->op_count && !r->is_damaged; n++) {
		if (body->ops[n].block != VLD_NONE) {
			continue;
		}
		const HashTable *record = vld_item(runs, body->dead_run_count);
		vld_dead_run run = {.first_op = vld_index_field(r, record, "first_op", body->op_count),
			.last_op = vld_index_field(r, record, "last_op", body->op_count),
			.first_real_op = VLD_NONE,
			.spelling = vld_notation_field(r, record, "reason")};

		if (run.first_op != n || run.last_op == VLD_NONE || run.last_op < n
			|| body->dead_run_count == zend_hash_num_elements(runs)) {
			r->is_damaged = true;
			return;
		}
		for (n = run.last_op + 1; n-- > run.first_op;) {
			run.first_real_op = body->ops[n].filler ? run.first_real_op : n;
		}
		n = run.last_op;
		body->dead_runs[body->dead_run_count++] = run;
	}
}

static const vld_calls *read_calls(const vld_record_reader *r, const HashTable *record)
{
	const HashTable *callers = vld_array_field(record, "callers");
	vld_calls *calls = VLD_NEW(r->arena, vld_calls, 1);

	*calls = (vld_calls){.count = vld_count_field(record, "calls"),
		.callers = VLD_NEW(r->arena, vld_caller, zend_hash_num_elements(callers)),
		.caller_count = zend_hash_num_elements(callers)};
	for (uint32_t i = 0; i < calls->caller_count; i++) {
		const HashTable *caller = vld_item(callers, i);
		vld_origin *origin = vld_field(caller, "file", IS_STRING) ? VLD_NEW(r->arena, vld_origin, 1) : NULL;

		if (origin) {
			*origin = vld_read_origin(r, caller);
		}
		calls->callers[i] = (vld_caller){{origin, vld_number_field(caller, "line")}, vld_count_field(caller, "calls")};
	}
	return calls;
}

static uint64_t read_counter(const HashTable *object, const char *verdict)
{
	return MAX(vld_count_field(object, "count"), vld_flag_field(object, verdict));
}

static vld_share read_share(const HashTable *record, const char *key)
{
	const HashTable *share = vld_array_field(vld_array_field(record, "coverage"), key);

	return (vld_share){vld_number_field(share, "covered"), vld_number_field(share, "total")};
}

/* Only what the record marks as missed is made a goal, so the views find just those misses. */
static void read_coverage(const vld_record_reader *r, const HashTable *record, vld_body *body)
{
	vld_counters counters = vld_new_counters(body, r->arena);
	vld_goals *goals = VLD_NEW(r->arena, vld_goals, 1);

	*goals = (vld_goals){.lines = VLD_NEW(r->arena, uint32_t, body->op_count),
		.branches = VLD_NEW(r->arena, vld_branch, body->edge_count),
		.line_of_op = vld_new_numbers(r->arena, body->op_count),
		.branch_of_edge = vld_new_numbers(r->arena, body->edge_count)};
	for (uint32_t b = 0; b < body->block_count; b++) {
		const vld_block *block = &body->blocks[b];
		const HashTable *successors = vld_array_field(vld_item(vld_array_field(record, "blocks"), b), "successors");

		for (uint32_t n = block->first_op; n <= block->last_op; n++) {
			const HashTable *op = vld_item(vld_array_field(record, "ops"), n);

			counters.ops[n] = read_counter(op, "ran");
			if (vld_flag_field(op, "missed")) {
				goals->line_of_op[n] = goals->line_count;
				goals->lines[goals->line_count++] = body->ops[n].line;
			}
		}
		for (uint32_t i = 0, edge = block->first_edge; i < block->edge_count; i++, edge++) {
			counters.edges[edge] = read_counter(vld_item(successors, i), "taken");
			if (vld_flag_field(vld_item(successors, i), "missed")) {
				goals->branch_of_edge[edge] = goals->branch_count;
				goals->branches[goals->branch_count++] = (vld_branch){b, edge};
			}
		}
	}
	body->results.goals = goals;
	vld_assess_coverage(body, counters, vld_field(record, "ops_run", IS_LONG) != NULL, r->arena);

	vld_coverage *coverage = VLD_NEW(r->arena, vld_coverage, 1);

	*coverage = *body->results.coverage;
	coverage->lines = read_share(record, "lines");
	coverage->branches = read_share(record, "branches");
	body->results.coverage = coverage;
}

vld_body *vld_read_body(vld_record_reader *r, const HashTable *record)
{
	const HashTable *paths = vld_array_field(record, "paths");
	vld_body *body = VLD_NEW(r->arena, vld_body, 1);

	*body = (vld_body){.origin = vld_read_origin(r, record),
		.stage = vld_word_field_is(record, "stage", "optimized") ? VLD_STAGE_OPTIMIZED : VLD_STAGE_COMPILED,
		.declared_in = vld_text_field(r, record, "declared_in"),
		.signature.spelling = vld_notation_field(r, record, "signature"),
		.complexity = vld_number_field(record, "complexity"),
		.paths = {vld_count_field(paths, "count"), vld_flag_field(paths, "exact")}};
	read_ops(r, vld_array_field(record, "ops"), body);
	read_blocks(r, vld_array_field(record, "blocks"), body);
	if (r->is_damaged) {
		return body;
	}
	read_tries(r, record, body);
	read_dead_runs(r, vld_array_field(record, "dead_runs"), body);
	if (vld_field(record, "calls", IS_LONG)) {
		body->results.calls = read_calls(r, record);
	}
	if (vld_field(record, "coverage", IS_ARRAY)) {
		read_coverage(r, record, body);
	}
	return body;
}

const vld_class *vld_read_class(const vld_record_reader *r, const HashTable *record)
{
	const HashTable *members = vld_array_field(record, "members");
	vld_class *class = VLD_NEW(r->arena, vld_class, 1);

	*class = (vld_class){.origin = vld_read_origin(r, record),
		.kind = "class",
		.members = VLD_NEW(r->arena, vld_member, zend_hash_num_elements(members)),
		.member_count = zend_hash_num_elements(members),
		.spelling = vld_notation_field(r, record, "signature")};
	for (uint32_t i = 0; i < class->member_count; i++) {
		class->members[i] = (vld_member){.declaration = vld_notation_field(r, vld_item(members, i), "declaration"),
			.value = vld_read_literal(r, vld_item(members, i))};
	}
	return class;
}
