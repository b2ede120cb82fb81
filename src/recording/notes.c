#include "src/recording/notes.h"
#include "src/recording/traps.h"

static const vld_block *model_of(const vld_watch *watch, const vld_watched_block *block)
{
	return &watch->body->blocks[block - watch->blocks];
}

void vld_hold_successors(vld_watch *watch, vld_watched_block *block, zend_op *ops)
{
	const vld_block *model = model_of(watch, block);

	for (uint32_t e = model->first_edge; e < model->first_edge + model->edge_count; e++) {
		if (watch->body->edges[e].target == VLD_EXIT) {
			continue;
		}
		vld_watched_block *successor = &watch->blocks[watch->body->edges[e].target];
		zend_op *op = &ops[successor->arrival_op];

		successor->holders += !block->holds_in;
		vld_arm_trap(op);

		/* One BIND_GLOBAL does the work of those that follow it, so its trap must stand in for theirs. */
		for (; op > ops && op->opcode == ZEND_BIND_GLOBAL && op[-1].opcode == ZEND_BIND_GLOBAL; op--) {
			vld_arm_trap(op - 1);
		}
	}
	block->holds_in = ops;
}

void vld_note_first_taking(vld_watch *watch, vld_watched_block *source)
{
	const vld_block *model = model_of(watch, source);

	if (--source->awaited) {
		return;
	}
	for (uint32_t e = model->first_edge; e < model->first_edge + model->edge_count; e++) {
		if (watch->body->edges[e].target != VLD_EXIT) {
			watch->blocks[watch->body->edges[e].target].holders--;
		}
	}
	source->holds_in = NULL;
}

static bool catches(const zend_op *op)
{
	const zval *name = RT_CONSTANT(op, op->op1);
	const zend_class_entry *ce = zend_lookup_class_ex(Z_STR(name[0]), Z_STR(name[1]), ZEND_FETCH_CLASS_NO_AUTOLOAD);

	return EG(exception) && ce && instanceof_function(EG(exception)->ce, ce);
}

/* The edge that a last CATCH or the end of a finally is about to take, if that is one that the frame proves. */
static uint32_t edge_in_frame(const vld_body *body, const vld_block *block, const zend_execute_data *frame)
{
	uint32_t rethrow = block->first_edge + block->edge_count - 1;

	if (vld_last_op(body, block)->flow == VLD_FLOW_CATCH) {
		return catches(frame->opline) ? VLD_NONE : rethrow;
	}
	uint32_t call = Z_OPLINE_NUM_P(ZEND_CALL_VAR(frame, frame->opline->op1.var));

	return call == (uint32_t) -1 ? rethrow : body->blocks[body->ops[call].block].resume_edge;
}

void vld_ask_frame(vld_watch *watch, vld_watched_block *block, const zend_execute_data *frame)
{
	uint32_t edge = edge_in_frame(watch->body, model_of(watch, block), frame);

	if (edge != VLD_NONE && (watch->changes || !watch->edges[edge].hits)) {
		watch->edges[edge].hits++;
		block->unproved -= !watch->changes;
	}
}

void vld_note_stop(vld_watch *watch, uint32_t op)
{
	/* One RECV_INIT does the work of those that follow it, so the one that throws may not have been seen. */
	if (op < watch->start) {
		watch->ops[op].hits = 1;
	}
	if (watch->changes) {
		watch->changes[op]--;
	}
}

void vld_note_head_start(vld_watch *watch, uint32_t op)
{
	if (watch->changes) {
		watch->changes[op]++;
	}
}
