/* Listens to the lexer, for places in the source that neither the syntax tree nor the ops keep. */
#ifndef VLD_PLACES_H
#define VLD_PLACES_H

#include "src/model/probe.h"

typedef struct vld_places {
	size_t source_length;
	HashTable offsets;    /* By the address of a name's node */
	vld_buffer try_lines; /* Of each `try` keyword, as uint32_t */
} vld_places;

void vld_begin_places(vld_places *places, size_t source_length);
void vld_end_places(vld_places *places);

/* Call it from a throwaway's visit_tree. It replaces the tree by an equal one whose places it knows, and returns it. */
zend_ast *vld_find_places(vld_places *places, bool from_string);

/* The offset in bytes of an unqualified name, or VLD_NO_OFFSET if zend.multibyte has converted the source. */
size_t vld_place_of(const vld_places *places, const zend_ast *name);

#endif
