/* What the names in a syntax tree stand for, and which of them it declares. */
#ifndef VLD_NAMES_H
#define VLD_NAMES_H

#include "src/model/probe.h"

/* The namespace and imports at one point of a file. */
typedef struct vld_names {
	vld_probes *probes;      /* Gets the declared symbols */
	vld_text namespace_name; /* Absent in the global namespace */
	HashTable functions;     /* Imported names, in lower case */
	HashTable constants;     /* Imported names */
} vld_names;

void vld_begin_names(vld_names *names, vld_probes *probes);
void vld_end_names(vld_names *names);

/* Takes each node, in the order of the source, and notes what it imports or declares. */
void vld_note_names(vld_names *names, zend_ast *node);

/* NULL unless the node is a literal name. */
zend_string *vld_literal_name(zend_ast *node);

/* The part after the last backslash. */
vld_text vld_last_name(const zend_string *name);

/* The built-in function that a name calls unless the namespace declares its own, or NULL. */
const zend_function *vld_builtin_function(const vld_names *names, zend_ast *name);

/* Whether the name is looked up in the namespace at run time, and then falls back to a built-in symbol. */
bool vld_falls_back_to_builtin(const vld_names *names, zend_ast *name, vld_symbol_kind kind);

bool vld_takes_reference(const zend_function *function);

/* Whether any built-in class has a method of this name that does. */
bool vld_builtin_method_takes_reference(zend_string *name);

#endif
