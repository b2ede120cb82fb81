/* What the files that describe the records share: short ways to write one field. */
#ifndef VLD_RECORD_FIELDS_H
#define VLD_RECORD_FIELDS_H

#include "src/render/records/writer.h"

#define KEY(name) VLD_TEXT(name)
#define ITEM VLD_NO_TEXT

/* A text field, which has a second key for its exact bytes. */
#define WRITE_TEXT(canvas, name, text) vld_write_text(canvas, KEY(name), KEY(name "_base64"), text)

static inline void open_object(const vld_canvas *c, vld_key key)
{
	c->writer->open(c->writer, key, false);
}

static inline void close_object(const vld_canvas *c)
{
	c->writer->close(c->writer, false);
}

static inline void open_list(const vld_canvas *c, vld_key key)
{
	c->writer->open(c->writer, key, true);
}

static inline void close_list(const vld_canvas *c)
{
	c->writer->close(c->writer, true);
}

static inline void write_boolean(const vld_canvas *c, vld_key key, bool value)
{
	c->writer->boolean(c->writer, key, value);
}

static inline void write_number(const vld_canvas *c, vld_key key, uint64_t number)
{
	c->writer->integer(c->writer, key, (zend_long) MIN(number, (uint64_t) ZEND_LONG_MAX));
}

static zend_always_inline void write_word(const vld_canvas *c, vld_key key, const char *word)
{
	c->writer->word(c->writer, key, vld_text_of_cstring(word));
}

/* Writes and empties the scratch buffer, which holds notation. */
static inline void write_scratch(const vld_canvas *c, vld_key key)
{
	c->writer->string(c->writer, key, vld_buffer_text(c->scratch));
	c->scratch->length = 0;
}

/* Bytes that are not UTF-8 get a readable stand-in, and a second field that loses nothing. */
void vld_write_text(const vld_canvas *c, vld_key key, vld_key exact_key, vld_text text);

void vld_write_key(const vld_canvas *c, const vld_literal *key);

/* Adds "type" and "value" to the object that is open. */
void vld_write_literal(const vld_canvas *c, const vld_literal *value);

/* A list of objects that each have a "name". */
void vld_write_names(const vld_canvas *c, vld_key key, const vld_text *names, uint32_t count);

/* These start a record with the fields that all have, that those about a file have, and that bodies and classes have.
 */
void vld_open_bare_record(const vld_canvas *c, const char *type);
void vld_open_record(const vld_canvas *c, const char *type, vld_text file);
void vld_open_declaration(const vld_canvas *c, const char *type, const char *kind, const vld_origin *origin);

void vld_write_ops(const vld_canvas *c, const vld_body *body);
void vld_write_dead_runs(const vld_canvas *c, const vld_body *body);
void vld_write_class(vld_canvas *c, const vld_class *class);

/* These add what a run did to the object that is open. */
void vld_write_body_results(const vld_canvas *c, const vld_body *body);
void vld_write_block_results(const vld_canvas *c, const vld_body *body, const vld_block *block);
void vld_write_edge_results(const vld_canvas *c, const vld_body *body, const vld_edge *edge);

void vld_write_event(vld_canvas *c, const vld_event *event);

#endif
