/* Listens to the lexer, for places in the source that neither the syntax tree nor the ops keep. */
#ifndef VLD_PLACES_H
#define VLD_PLACES_H

#include "src/model/probe.h"
#include "zend_language_parser.h"
#include "zend_language_scanner.h"

typedef struct vld_places {
	size_t source_length;
	HashTable offsets;    /* By the address of a name's node */
	vld_buffer try_lines; /* Of each `try` keyword so far, as uint32_t */
	void (*previous_listener)(zend_php_scanner_event, int, int, const char *, size_t, void *);
	void *previous_context;
} vld_places;

/* Between these, one source is parsed. */
void vld_begin_places(vld_places *places, size_t source_length);
void vld_end_places(vld_places *places);

/* The offset in bytes of an unqualified name, or VLD_NO_OFFSET if zend.multibyte has converted the source. */
size_t vld_place_of(const vld_places *places, const zend_ast *name);

#endif
