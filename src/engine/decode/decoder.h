/* What the parts of the decoder share while they turn one body or class into the model. */
#ifndef VLD_DECODER_H
#define VLD_DECODER_H

#include "src/model/body.h"

typedef struct vld_decoder {
	vld_arena *arena;
	bool detail;             /* Fill the fields of the model that are marked so */
	bool handlers;           /* Look up each op's VM handler */
	bool attributes;         /* Decode the attributes of declarations */
	bool frame;              /* Decode the live ranges and the other tables */
	bool copies_texts;       /* The model is to outlive the code */
	HashTable *large_arrays; /* Decoded arrays by address, as one constant can stand in many ops; NULL at first */

	/* Optional. Gives the copy of an op its own handler back, if a recording has replaced that. */
	void (*remove_trap)(zend_op *op);

	/* Optional. Gives the text that the model holds for one of the engine's strings. */
	vld_text (*rewrite)(vld_arena *arena, vld_text text);
} vld_decoder;

/* Arrays with more elements, nested ones included, are not shown: a few constants can describe billions. */
#define VLD_MAX_ARRAY_ELEMENTS 10000000

static inline vld_text vld_kept_text(const vld_decoder *decoder, vld_text text)
{
	return UNEXPECTED(decoder->copies_texts) ? vld_arena_copy(decoder->arena, text) : text;
}

static inline vld_text vld_decode_text(const vld_decoder *decoder, const zend_string *string)
{
	vld_text text = vld_text_of(string);

	return vld_kept_text(decoder, UNEXPECTED(decoder->rewrite) ? decoder->rewrite(decoder->arena, text) : text);
}

const vld_literal *vld_decode_literal(vld_decoder *decoder, const zval *value);
const vld_literal *vld_decode_expression(vld_decoder *decoder, zend_ast *ast);
void vld_decode_key(const vld_decoder *decoder, vld_literal *key, zend_ulong index, const zend_string *name);

/* Frees what the decoder holds beside the arena. */
void vld_decoder_finish(vld_decoder *decoder);

#endif
