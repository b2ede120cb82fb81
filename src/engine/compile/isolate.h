/* Compiles code as if it were alone in the process, and leaves no trace of it: nothing runs, nothing is declared. */
#ifndef VLD_ISOLATE_H
#define VLD_ISOLATE_H

#include "src/engine/quiet.h"
#include "src/engine/unit.h"

typedef struct vld_throwaway {
	vld_text source;
	const char *filename;
	bool from_string;    /* The source has no opening tag, as for eval() */
	bool optimize;       /* Only if vld_why_no_optimizer() allows it */
	bool keep_constants; /* Leave built-in constants to be fetched at run time */
	bool as_recorded;    /* Leave the program's own constants to be fetched, as a recording of branches does */
	bool keep_calls;     /* Compile strlen() and its kin as calls, and not to their own opcodes or their results */
	zend_long passes;    /* The optimizer's passes as a mask, or 0 for those that OPcache would run */

	/* Optional. It is called between parsing and compiling, and may change the tree. */
	void (*visit_tree)(zend_ast *root, void *context);

	/* Called while the unit exists. What it allocates from the request's memory is freed if it bails out. */
	void (*use)(const vld_unit *unit, void *context);
	void *context;
} vld_throwaway;

typedef enum {
	VLD_COMPILED,
	VLD_PARSE_ERROR,
	VLD_COMPILE_ERROR,
} vld_outcome;

/* The caller frees the problem's arena, whatever the outcome. */
vld_outcome vld_compile_throwaway(const vld_throwaway *throwaway, vld_problem *problem);

/* Call it as each request begins. */
void vld_note_builtin_map_pointers(void);

/* The first compile of a request notes which functions, classes and constants are built in. Call this at its end. */
void vld_forget_builtins(void);

#endif
