/* How the listing, the graph and the records spell the parts of the model. All of it is safe for a terminal. */
#ifndef VLD_NOTATION_H
#define VLD_NOTATION_H

#include "src/base/buffer.h"
#include "src/model/body.h"

extern const vld_text vld_flag_names[VLD_FLAG_COUNT];

const char *vld_stage_name(vld_stage stage);

/* Such as: ~2 = IS_SMALLER (fused with JMPZ) 90, $score */
void vld_append_op(vld_buffer *out, const vld_body *body, const vld_op *op);

typedef enum {
	VLD_SPAN_OPCODE,
	VLD_SPAN_QUALIFIERS, /* What stands in brackets after the opcode, with the brackets */
	VLD_SPAN_OPERAND,
} vld_span_kind;

/* A part of an op's text, for programs that would otherwise have to take the text apart. */
typedef struct vld_span {
	vld_span_kind kind;
	size_t start, end;        /* In the buffer that the op was appended to */
	vld_operand operand;      /* For a jump table, each key is a literal and each target a jump */
	const vld_operand *place; /* Which of the op's fields it comes from, or NULL */
} vld_span;

/* As vld_append_op(), and pushes the spans of the text in their order. Only punctuation and a few words have none. */
void vld_append_op_with_spans(vld_buffer *out, const vld_body *body, const vld_op *op, vld_buffer *spans);

/* One operand of the op, as it stands there. */
void vld_append_operand(vld_buffer *out, const vld_body *body, const vld_op *op, const vld_operand *operand);

/* The block that starts at the op, as B3, or else the op itself, as #14. */
void vld_append_target(vld_buffer *out, const vld_body *body, uint32_t op);

/* False for a plain jump or fall-through, which has no label. */
bool vld_edge_has_label(const vld_body *body, const vld_block *block, const vld_edge *edge);
void vld_append_edge_label(vld_buffer *out, const vld_body *body, const vld_block *block, const vld_edge *edge);

/* Such as: demo.php:2-13 */
void vld_append_place(vld_buffer *out, const vld_origin *origin);

/* Such as: 1 op, or 2 ops */
void vld_append_quantity(vld_buffer *out, uint64_t count, const char *noun);

#endif
