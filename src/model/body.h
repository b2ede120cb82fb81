/*
 * What we know about compiled code, free of the engine's structures and versions.
 *
 * The decoder fills it, the analysis completes it, and the views only read it. Everything lives in one arena; texts
 * are borrowed from the engine. Fields marked "detail" are filled only for views that ask for detail.
 */
#ifndef VLD_BODY_H
#define VLD_BODY_H

#include "src/model/call_target.h"
#include "src/model/dead_run.h"
#include "src/model/declaration.h"
#include "src/model/frame.h"
#include "src/model/graph.h"
#include "src/model/op.h"
#include "src/model/results.h"
#include "src/model/types.h"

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

	const vld_text *op_spellings; /* By op, if the body was read from a record. The ops then have no operands. */

	vld_signature signature; /* (detail) */

	/* NULL unless they are asked for */
	const vld_types *types;
	const vld_frame *frame;

	/* The graph of the live ops; no blocks if the analysis was skipped */
	vld_block *blocks;
	vld_edge *edges;
	uint32_t block_count, edge_count;

	/* Findings (detail) */
	vld_dead_run *dead_runs;
	vld_call_target *call_targets; /* In the order of the ops that name them */
	vld_path *covering_paths;
	uint32_t dead_run_count, call_target_count, covering_path_count;
	uint32_t missed_edges; /* Edges that the covering paths leave out */
	uint32_t complexity;
	vld_path_count paths;

	vld_results results;
} vld_body;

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

#endif
