/*
 * Reads the fields of a decoded record.
 *
 * A record can come from anywhere. A field that is absent or of another type reads as nothing, an index that is out of
 * range marks the record as damaged, and text that a view prints as it is gets escaped here.
 */
#ifndef VLD_STORED_FIELDS_H
#define VLD_STORED_FIELDS_H

#include "src/model/body.h"

typedef struct vld_record_reader {
	vld_arena *arena;
	vld_buffer *scratch;
	bool is_damaged;
} vld_record_reader;

/* NULL unless the field has that type. */
const zval *vld_field(const HashTable *object, const char *key, int type);

/* These two give an empty array where there is none. */
const HashTable *vld_array_field(const HashTable *object, const char *key);
const HashTable *vld_item(const HashTable *list, uint32_t index);

uint64_t vld_count_field(const HashTable *object, const char *key);

/* VLD_NONE if it is absent. Otherwise it must be below the limit. */
uint32_t vld_index_field(vld_record_reader *reader, const HashTable *object, const char *key, uint32_t limit);

bool vld_word_field_is(const HashTable *object, const char *key, const char *word);

/* The exact bytes, which are in KEY_base64 if they are not UTF-8. */
vld_text vld_text_field(const vld_record_reader *reader, const HashTable *object, const char *key);

/* Safe for a terminal, and followed by a NUL. It is empty if the field is absent. */
vld_text vld_notation_field(const vld_record_reader *reader, const HashTable *object, const char *key);

vld_origin vld_read_origin(const vld_record_reader *reader, const HashTable *record);

/* The "type" and "value" of the object, or NULL if it has none. */
const vld_literal *vld_read_literal(const vld_record_reader *reader, const HashTable *object);

static inline bool vld_flag_field(const HashTable *object, const char *key)
{
	return vld_field(object, key, IS_TRUE) != NULL;
}

static inline uint32_t vld_number_field(const HashTable *object, const char *key)
{
	return (uint32_t) vld_count_field(object, key);
}

#endif
