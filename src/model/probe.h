/* Questions to the compiler: what would this name compile to, if it had a backslash before it? */
#ifndef VLD_PROBE_H
#define VLD_PROBE_H

#include "src/base/arena.h"
#include "src/base/buffer.h"

/* No source spells this name. Probe number N is compiled as `$variable[N] = @\name(...)`. */
#define VLD_PROBE_VARIABLE "\0probe"

#define VLD_NO_OFFSET SIZE_MAX

typedef enum {
	VLD_SYMBOL_FUNCTION,
	VLD_SYMBOL_CONSTANT,
	VLD_SYMBOL_TAKES_REFERENCE, /* A function or method with a parameter by reference, by its last name alone */
} vld_symbol_kind;

/* One use of an unqualified name in a namespace, which falls back to a built-in function or constant. */
typedef struct vld_probe {
	vld_symbol_kind kind;
	vld_text name, namespace_name; /* As the source spells them */
	vld_text passed_to;            /* The last name of the function or method to which a call's result is passed */
	size_t offset;                 /* Of the name in the source, in bytes; or VLD_NO_OFFSET */
	uint32_t line;
	bool is_answered; /* The compiler can compile an expression twice, and the first time is enough */
} vld_probe;

/* A declaration that makes a backslash unsafe somewhere, which may be in another file. */
typedef struct vld_symbol {
	vld_symbol_kind kind;
	vld_text name; /* With its namespace, but only from the last backslash on if that is computed */
} vld_symbol;

/* All zeros is an empty one. */
typedef struct vld_probes {
	vld_buffer items;    /* vld_probe */
	vld_buffer declared; /* vld_symbol */
	vld_arena arena;     /* Holds their texts */
} vld_probes;

static inline void vld_probes_free(vld_probes *probes)
{
	vld_buffer_free(&probes->items);
	vld_buffer_free(&probes->declared);
	vld_arena_free(&probes->arena);
}

#endif
