/* Ops, their operands, and where each op can go next. */
#ifndef VLD_OP_H
#define VLD_OP_H

#include "src/base/arena.h"
#include "src/model/literal.h"

#define VLD_NONE UINT32_MAX       /* No op, block, edge or try */
#define VLD_EXIT (UINT32_MAX - 1) /* The target of an edge that leaves the body */

typedef enum {
	VLD_OPERAND_NONE,
	VLD_OPERAND_CV,      /* number: the slot */
	VLD_OPERAND_TMP,     /* number: the slot */
	VLD_OPERAND_VAR,     /* number: the slot */
	VLD_OPERAND_LITERAL, /* value; number: its index among the literals */
	VLD_OPERAND_JUMP,    /* number: the target op */
	VLD_OPERAND_TABLE,   /* number: how many of the op's first successors are its cases */
	/* These have a number */
	VLD_OPERAND_FUNCTION,
	VLD_OPERAND_ARGUMENT,
	VLD_OPERAND_TRY,
	VLD_OPERAND_ARGUMENT_COUNT,
	VLD_OPERAND_SIZE,
	VLD_OPERAND_NUMBER,
	/* These have a word */
	VLD_OPERAND_CLASS,
	VLD_OPERAND_OPERATOR,
	VLD_OPERAND_TYPE,
	VLD_OPERAND_INCLUDE,
	VLD_OPERAND_CALLEE,
	VLD_OPERAND_HOOK,
	/* These have nothing more */
	VLD_OPERAND_THIS,
	VLD_OPERAND_APPEND,
	VLD_OPERAND_CONSTRUCTOR,
} vld_operand_kind;

#define VLD_OPERAND_HAS_WORD(kind) ((kind) >= VLD_OPERAND_CLASS && (kind) <= VLD_OPERAND_HOOK)

typedef struct vld_operand {
	uint32_t kind; /* vld_operand_kind */
	uint32_t number;
	union {
		const vld_literal *value;
		const char *word; /* Plain ASCII */
	};
} vld_operand;

#define VLD_FLAGS(_) \
	_(GLOBAL, "global") \
	_(LOCAL, "local") \
	_(LOCK, "lock") \
	_(ISSET, "isset") \
	_(EMPTY, "empty") \
	_(BY_REFERENCE, "by reference") \
	_(DIM_WRITE, "dim write") \
	_(PACKED, "packed") \
	_(LAST_CATCH, "last") \
	_(FUSED_JMPZ, "fused with JMPZ") \
	_(FUSED_JMPNZ, "fused with JMPNZ") \
	_(CALL_RESULT, "call result") \
	_(PLAIN_VALUE, "plain value") \
	_(OR_GLOBAL, "or global") \
	_(EXPRESSION, "expression") \
	_(EARLY_EXIT, "early exit") \
	_(STRICT, "strict") \
	_(NO_AUTOLOAD, "no autoload") \
	_(SILENT, "silent") \
	_(IMPLICIT, "implicit") \
	_(NAMED, "named")

#define VLD_FLAG_ENUMERATOR(flag, name) VLD_FLAG_##flag,
typedef enum {
	VLD_FLAGS(VLD_FLAG_ENUMERATOR) VLD_FLAG_COUNT
} vld_flag;
#define VLD_FLAG(flag) (1U << VLD_FLAG_##flag)

typedef enum {
	VLD_FLOW_NEXT, /* Has no successors of its own: the next op follows */
	VLD_FLOW_JUMP,
	VLD_FLOW_BRANCH,
	VLD_FLOW_ALWAYS_TRUE, /* A branch on a literal, with only the successor that it takes */
	VLD_FLOW_ALWAYS_FALSE,
	VLD_FLOW_CATCH,
	VLD_FLOW_ENTER_FINALLY,
	VLD_FLOW_LEAVE_FINALLY,
	VLD_FLOW_RETURN,
	VLD_FLOW_THROW,
	VLD_FLOW_EXIT,
} vld_flow;

typedef enum {
	VLD_PURPOSE_WORK,         /* Does what the source says */
	VLD_PURPOSE_HOUSEKEEPING, /* Jumps, frees and the like, which the compiler adds */
	VLD_PURPOSE_HANDOVER,     /* Passes the value in op1 on */
	VLD_PURPOSE_OUTPUT,       /* Prints op1 */
} vld_purpose;

/* A way out of a branch that stands for no choice in the source. */
typedef enum {
	VLD_FALLBACK_NONE,
	VLD_FALLBACK_JUMPS,   /* Its jump is one */
	VLD_FALLBACK_FOLLOWS, /* The ops after it are a slower form of what it does */
} vld_fallback;

#define VLD_OPCODE_NAME_SIZE 48

/* One for each opcode, shared by the process. */
typedef struct vld_opcode {
	char name[VLD_OPCODE_NAME_SIZE]; /* Padded with spaces, for a copy of fixed size */
	uint8_t name_length;
	uint8_t number;
	uint8_t purpose;  /* vld_purpose */
	uint8_t fallback; /* vld_fallback */
} vld_opcode;

typedef struct vld_handler {
	uint32_t index;
	const char *name;
} vld_handler;

typedef struct vld_successor {
	uint32_t target;        /* An op, or VLD_EXIT */
	uint32_t next_alike;    /* The op's next successor with the same target, or VLD_NONE; set by the analysis */
	const char *label;      /* When it is taken, such as "true"; NULL for a case and for a plain jump */
	const vld_literal *key; /* The key of a case, else NULL */
} vld_successor;

typedef struct vld_op {
	const vld_opcode *opcode;
	vld_operand result, op1, op2;
	vld_operand extra;          /* What extended_value means, unless it is flags */
	vld_successor *successors;  /* The next op before a jump; cases, then the default, then the next op */
	const vld_handler *handler; /* NULL unless handlers are asked for */
	uint32_t successor_count;
	uint32_t line;
	uint32_t flags;    /* VLD_FLAG() bits */
	uint32_t extended; /* The raw extended_value */
	uint32_t block;    /* Set by the analysis; VLD_NONE for a dead op */
	uint8_t flow;      /* vld_flow */
	bool filler;       /* Dead, and the compiler's own doing (detail) */
} vld_op;

typedef struct vld_try {
	uint32_t try_op;
	uint32_t catch_op;    /* The first CATCH, or VLD_NONE */
	uint32_t finally_op;  /* Or VLD_NONE */
	uint32_t finally_end; /* The op that leaves the finally, or VLD_NONE */
} vld_try;

static inline vld_text vld_opcode_name(const vld_opcode *opcode)
{
	return (vld_text){opcode->name, opcode->name_length};
}

/* An array of op, block, edge or try numbers, all VLD_NONE. */
static inline uint32_t *vld_new_numbers(vld_arena *arena, uint32_t count)
{
	return vld_arena_filled(arena, sizeof(uint32_t) * count, 0xFF);
}

#endif
