/*
 * What we know about compiled code, free of the engine's structures and versions.
 *
 * The decoder fills it, the analysis completes it, and the views only read it. Everything lives in one arena; texts
 * are borrowed from the engine. Fields marked "detail" are filled only for views that ask for detail.
 */
#ifndef VLD_MODEL_H
#define VLD_MODEL_H

#include "src/arena.h"

#define VLD_NONE UINT32_MAX       /* No op, block, edge or try */
#define VLD_EXIT (UINT32_MAX - 1) /* The target of an edge that leaves the body */

/* Literals */

typedef enum {
	VLD_VALUE_NULL,
	VLD_VALUE_BOOL,
	VLD_VALUE_INT,
	VLD_VALUE_FLOAT,
	VLD_VALUE_STRING,
	VLD_VALUE_ARRAY,
	VLD_VALUE_EXPRESSION, /* Evaluated at run time; the text (detail) is its source */
	VLD_VALUE_OPAQUE,     /* Cannot be shown; the text says what it is */
} vld_value_type;

/* With detail, an array is followed in memory by a key and a value for each element, depth first. */
typedef struct vld_value {
	uint8_t type;    /* vld_value_type */
	bool implied;    /* A key of a list, which source code leaves out */
	uint32_t closes; /* How many arrays end with this value */
	union {
		zend_long integer; /* An int, a bool, or the number of an array's elements */
		double real;
		vld_text text;
	};
} vld_value;

/* Ops */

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
		const vld_value *value;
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
	uint32_t target;      /* An op, or VLD_EXIT */
	uint32_t next_alike;  /* The op's next successor with the same target, or VLD_NONE; set by the analysis */
	const char *label;    /* When it is taken, such as "true"; NULL for a case and for a plain jump */
	const vld_value *key; /* The key of a case, else NULL */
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

/* The graph */

typedef enum {
	VLD_ENTRY_NONE,
	VLD_ENTRY_START,
	VLD_ENTRY_CATCH,
	VLD_ENTRY_FINALLY,
} vld_entry;

typedef struct vld_edge {
	uint32_t target;    /* A block, or VLD_EXIT */
	uint32_t successor; /* The first of the last op's successors that go there; VLD_NONE for a fall-through */
	uint32_t implies;   /* The edge that the next branch is bound to take after this one, or VLD_NONE (detail) */
	bool taken;         /* If the body has coverage */
	bool missed;        /* Likewise: it is a choice in the source, which the run never made */
} vld_edge;

typedef struct vld_block {
	uint32_t first_op, last_op;
	uint32_t first_edge, edge_count;
	uint32_t entry_try;   /* The try whose catch or finally starts here, or VLD_NONE */
	uint32_t finally_try; /* The try whose finally the last op enters or leaves, or VLD_NONE */
	uint32_t resume_edge; /* If the last op enters a finally: the edge that comes back, or VLD_NONE */
	uint32_t furthest_op; /* If it ran: the latest of its ops that was seen to start */
	uint32_t stopping_op; /* If it ran and never took an edge: the op that it never got past. Else VLD_NONE */
	uint8_t entry;        /* vld_entry */
	bool ran;             /* If the body has coverage: it was entered, though an exception may have cut it short */
	bool fallback;        /* Likewise: it lies in a VLD_FALLBACK_FOLLOWS */
} vld_block;

typedef enum {
	VLD_CAUSE_RETURN,
	VLD_CAUSE_THROW,
	VLD_CAUSE_EXIT,
	VLD_CAUSE_JUMP,
	VLD_CAUSE_ALWAYS_TRUE,
	VLD_CAUSE_ALWAYS_FALSE,
	VLD_CAUSE_ENDLESS_LOOP,
	VLD_CAUSE_FINALLY,
} vld_cause;

/* Dead ops in a row that have one cause. */
typedef struct vld_dead_run {
	uint32_t first_op, last_op;
	uint32_t first_real_op; /* The first that is not filler, or VLD_NONE */
	uint32_t line;          /* Where its source starts */
	uint32_t cause_line;
	vld_cause cause;
} vld_dead_run;

typedef struct vld_path_count {
	uint64_t count;
	bool exact; /* If not, there are at least that many */
} vld_path_count;

typedef struct vld_path {
	uint32_t entry; /* The block where it starts */
	uint32_t length;
	const uint32_t *edges;
} vld_path;

/* Declarations */

typedef enum {
	VLD_STAGE_DEFAULT, /* In settings only: whatever PHP will run */
	VLD_STAGE_COMPILED,
	VLD_STAGE_OPTIMIZED,
} vld_stage;

typedef enum {
	VLD_BODY_MAIN,
	VLD_BODY_FUNCTION,
	VLD_BODY_METHOD,
	VLD_BODY_HOOK,
	VLD_BODY_CLOSURE,
} vld_body_kind;

/* A parameter, class constant, enum case or property. */
typedef struct vld_member {
	vld_text name;
	vld_text declaration;   /* Modifiers, type and name, as in source */
	const vld_value *value; /* The default or initial value, or NULL */
} vld_member;

/* Where a body or class comes from. */
typedef struct vld_origin {
	vld_text name; /* "{main}", a function's or class's full name, or "Class::method" */
	vld_text file;
	uint32_t line_start, line_end;
} vld_origin;

/* What a run did */

typedef struct vld_coverage {
	uint32_t ran, missed;     /* Blocks; a fallback is never missed */
	uint32_t dead;            /* Dead runs that are not just filler (detail) */
	uint32_t branches, taken; /* The edges that are choices in the source */
} vld_coverage;

/* A line from which a body is called. */
typedef struct vld_call_site {
	const vld_origin *origin; /* The nearest PHP code on the stack; NULL if there is none */
	uint32_t line;
} vld_call_site;

typedef struct vld_caller {
	vld_call_site site;
	uint64_t calls;
} vld_caller;

typedef struct vld_calls {
	uint64_t count;
	vld_caller *callers; /* The most frequent first */
	uint32_t caller_count;
} vld_calls;

typedef enum {
	VLD_EVENT_CALL,
	VLD_EVENT_RESUME, /* Of a generator */
	VLD_EVENT_RETURN,
	VLD_EVENT_YIELD,
	VLD_EVENT_UNWIND, /* Left by an exception, by exit or by a fatal error */
} vld_event_kind;

/* One step of a trace. */
typedef struct vld_event {
	vld_event_kind kind;
	vld_text name; /* Of the body that is entered or left */
	vld_text file; /* With the line: where it is entered from, or where it is left; absent if PHP itself calls it */
	uint32_t line;
	uint32_t depth; /* From 1, among the recorded bodies of its fiber */
	uint32_t fiber; /* From 1; 0 outside any fiber */
} vld_event;

/* Bodies and classes */

typedef struct vld_body {
	vld_origin origin;
	vld_body_kind kind;
	vld_stage stage;
	bool is_abstract;
	vld_text function_name;    /* The engine's own: no class, and absent for top-level code */
	vld_text class_name;       /* Of a method or hook */
	vld_text declared_in;      /* The name of what declares a closure */
	struct vld_source *source; /* Of the whole file or string */

	vld_op *ops;
	vld_text *variables; /* Names without "$", by slot */
	vld_try *tries;      /* Outer ones first */
	uint32_t op_count, variable_count, try_count;
	uint32_t slot_count; /* Variables and temporaries */

	/* The signature (detail) */
	vld_text modifiers; /* What stands before the name, such as "public static function &" */
	vld_text return_type;
	vld_member *parameters;
	uint32_t parameter_count;
	bool strict_types;

	/* The graph of the live ops; no blocks if the analysis was skipped */
	vld_block *blocks;
	vld_edge *edges;
	uint32_t block_count, edge_count;

	/* Findings (detail) */
	vld_dead_run *dead_runs;
	vld_path *cover; /* A few paths that together take every edge */
	uint32_t dead_run_count, cover_count;
	uint32_t missed_edges; /* Edges that the cover leaves out */
	uint32_t complexity;
	vld_path_count paths;

	/* NULL unless vld.record asks for them */
	vld_coverage *coverage;
	const vld_calls *calls;
} vld_body;

typedef struct vld_class {
	vld_origin origin;
	const char *kind;   /* "class", "interface", "trait" or "enum" */
	vld_text modifiers; /* Such as "final " */
	vld_text parent;
	const char *backing_type; /* Of an enum, or NULL */
	vld_text *interfaces, *traits;
	vld_text *trait_rules; /* Such as "A::f insteadof B" */
	vld_member *members;
	uint32_t interface_count, trait_count, trait_rule_count, member_count;
} vld_class;

/* How bodies nest in their file. */
typedef enum {
	VLD_SECTION_BARE, /* Top-level code, or a property hook */
	VLD_SECTION_FUNCTION,
	VLD_SECTION_NESTED, /* A closure or conditional function */
	VLD_SECTION_CLASS,
	VLD_SECTION_EMPTY_CLASS, /* One that declares no method */
	VLD_SECTION_PROPERTY,
} vld_section_kind;

typedef struct vld_section {
	vld_section_kind kind;
	vld_text key;   /* The engine's key of a function, or its name of a class or property */
	uint32_t index; /* Of a nested function, among those of its parent */
} vld_section;

/* Code that did not compile. */
typedef struct vld_error {
	vld_text message;
	vld_text file;
	uint32_t line;
} vld_error;

static inline const vld_op *vld_last_op(const vld_body *body, const vld_block *block)
{
	return &body->ops[block->last_op];
}

static inline vld_text vld_opcode_name(const vld_opcode *opcode)
{
	return (vld_text){opcode->name, opcode->name_length};
}

/* Orders a line of each: by file, line and name. */
static inline int vld_compare_places(const vld_origin *a, uint32_t a_line, const vld_origin *b, uint32_t b_line)
{
	int by_file = zend_binary_strcmp(a->file.data, a->file.length, b->file.data, b->file.length);

	if (by_file || a_line == b_line) {
		return by_file ? by_file : zend_binary_strcmp(a->name.data, a->name.length, b->name.data, b->name.length);
	}
	return a_line < b_line ? -1 : 1;
}

/* An array of op, block, edge or try numbers, all VLD_NONE. */
static inline uint32_t *vld_new_numbers(vld_arena *arena, uint32_t count)
{
	return vld_arena_filled(arena, sizeof(uint32_t) * count, 0xFF);
}

#endif
