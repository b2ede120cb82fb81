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
	_(VARIADIC, "variadic") \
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

/* What the result of a short circuit holds when it jumps. */
typedef enum {
	VLD_SHORTCUT_NONE,
	VLD_SHORTCUT_FALSE,
	VLD_SHORTCUT_TRUE,
	VLD_SHORTCUT_NOT_NULL,
	VLD_SHORTCUT_NULL, /* Inside isset() or empty(), it holds their answer instead */
} vld_shortcut;

/* A call takes several ops: one opens it and names the target, others send the arguments, and one closes it. */
typedef enum {
	VLD_CALL_NONE,
	VLD_CALL_RUNS,            /* Closes it by making the call */
	VLD_CALL_BECOMES_CLOSURE, /* Closes it without making the call, as in f(...) */
	VLD_CALL_OF_FUNCTION,     /* This and the rest open one. op2 is the function. */
	VLD_CALL_IN_NAMESPACE,    /* The same, with the global function of that name as a second choice */
	VLD_CALL_OF_VALUE,        /* op2 is any callable value */
	VLD_CALL_OF_CALLBACK,     /* op1 is call_user_func or its kin, and op2 is its callback */
	VLD_CALL_OF_METHOD,       /* op1 is the object or the class, and op2 is the method */
	VLD_CALL_OF_CONSTRUCTOR,  /* op1 is the class */
	VLD_CALL_OF_PARENT_HOOK,  /* op1 is the property */
} vld_call_role;

#define VLD_OPENS_CALL(role) ((role) >= VLD_CALL_OF_FUNCTION)

typedef enum {
	VLD_TRAIT_RECEIVES = 1 << 0,      /* Takes a parameter that has no default */
	VLD_TRAIT_TO_BOOL = 1 << 1,       /* Its result is the truth of op1 */
	VLD_TRAIT_NEGATES = 1 << 2,       /* Its result is the opposite of that */
	VLD_TRAIT_CHECKS_TYPE = 1 << 3,   /* As is_int() and its kin do */
	VLD_TRAIT_REPLACES_CALL = 1 << 4, /* It starts the code that the compiler wrote in place of a call of op1 */
	VLD_TRAIT_FETCHES_THIS = 1 << 5,

	/* VLD's table shows these details for some opcodes only, and so does the classic view. */
	VLD_TRAIT_SHOWS_EXTENDED = 1 << 6,
	VLD_TRAIT_SHOWS_SCOPE = 1 << 7,
	VLD_TRAIT_SHOWS_OPERATOR = 1 << 8,
	VLD_TRAIT_SHOWS_FUNCTION = 1 << 9,
	VLD_TRAIT_SHOWS_CACHE_SLOT = 1 << 10,

	/* These decide what counts in coverage. */
	VLD_TRAIT_TESTS_EQUALITY = 1 << 11, /* Its result is op1 == op2 */
	VLD_TRAIT_TESTS_IDENTITY = 1 << 12, /* Its result is op1 === op2 */
	VLD_TRAIT_MATCH_ERROR = 1 << 13,    /* Throws because a match has no arm for its subject */
	VLD_TRAIT_CHECKS_RETURN = 1 << 14,  /* Checks op1, or the lack of a value, against the return type */
	VLD_TRAIT_MAKES_GENERATOR = 1 << 15,
	VLD_TRAIT_DEPENDS_ON_LOADING = 1 << 16, /* It is left out if a function or class is already known */
} vld_trait;

#define VLD_OPCODE_NAME_SIZE 48

/* One for each opcode, shared by the process. */
typedef struct vld_opcode {
	char name[VLD_OPCODE_NAME_SIZE]; /* Padded with spaces, for a copy of fixed size */
	uint8_t name_length;
	uint8_t number;      /* For views to print. What it means is in the fields below. */
	uint8_t purpose;     /* vld_purpose */
	uint8_t fallback;    /* vld_fallback */
	uint8_t shortcut;    /* vld_shortcut */
	uint8_t call;        /* vld_call_role */
	uint32_t traits;     /* vld_trait bits */
	const char *builtin; /* The function whose calls the compiler turns into this opcode, or NULL */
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
