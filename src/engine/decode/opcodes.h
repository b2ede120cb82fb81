/* What each opcode is like: read from the engine's names and flags, with short lists for what those do not tell. */
#ifndef VLD_OPCODES_H
#define VLD_OPCODES_H

#include "src/engine/compat.h"
#include "src/model/body.h"

typedef struct vld_opcode_info {
	vld_opcode opcode;
	uint8_t unused_op1, unused_op2; /* vld_operand_kind of an operand whose type is IS_UNUSED */
	uint8_t flow;                   /* vld_flow */
	bool has_extras;                /* vld_decode_extras() has something to add */
	uint32_t vm_flags;
	const char *next_label; /* Of the successor that does not jump */
	const char *jump_label; /* Of the one that jumps, or leaves the body */
} vld_opcode_info;

extern vld_opcode_info vld_opcodes[VLD_OPCODE_LIMIT];

void vld_opcodes_startup(void);

#endif
