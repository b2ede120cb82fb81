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

/* The built-in functions, classes and constants, which are all that a throwaway compile can see. */
typedef struct vld_builtins {
	HashTable functions, classes, constants;
} vld_builtins;

void vld_free_builtins(vld_builtins *tables);

#endif
