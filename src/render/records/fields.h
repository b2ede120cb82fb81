/* What the files that describe the records share: each function writes one field, as JSON or to an array. */
#ifndef VLD_RECORD_FIELDS_H
#define VLD_RECORD_FIELDS_H

#include "src/base/escape.h"
#include "src/render/records/arrays.h"
#include "src/render/records/json.h"
#include "src/render/view.h"

#define KEY(name) VLD_TEXT(name)
#define ITEM VLD_NO_TEXT

/* A text field, which has a second key for its exact bytes. */
#define WRITE_TEXT(canvas, name, text) vld_write_text(canvas, KEY(name), KEY(name "_base64"), text)

static zend_always_inline void open_object(const vld_canvas *c, vld_key key)
{
	c->arrays ? vld_array_open(c->arrays, key) : vld_json_raw(c->out, key, VLD_TEXT("{"));
}

static zend_always_inline void close_object(const vld_canvas *c)
{
	c->arrays ? vld_array_close(c->arrays) : vld_json_close(c->out, VLD_TEXT("},"));
}

/* A record is an object that has a line to itself. */
static inline void close_record(const vld_canvas *c)
{
	c->arrays ? vld_array_close(c->arrays) : vld_json_close(c->out, VLD_TEXT("}\n"));
}

static zend_always_inline void open_list(const vld_canvas *c, vld_key key)
{
	c->arrays ? vld_array_open(c->arrays, key) : vld_json_raw(c->out, key, VLD_TEXT("["));
}

static zend_always_inline void close_list(const vld_canvas *c)
{
	c->arrays ? vld_array_close(c->arrays) : vld_json_close(c->out, VLD_TEXT("],"));
}

static zend_always_inline void write_null(const vld_canvas *c, vld_key key)
{
	c->arrays ? vld_array_null(c->arrays, key) : vld_json_raw(c->out, key, VLD_TEXT("null,"));
}

static zend_always_inline void write_boolean(const vld_canvas *c, vld_key key, bool value)
{
	if (c->arrays) {
		vld_array_boolean(c->arrays, key, value);
	} else if (value) {
		vld_json_raw(c->out, key, VLD_TEXT("true,"));
	} else {
		vld_json_raw(c->out, key, VLD_TEXT("false,"));
	}
}

static zend_always_inline void write_number(const vld_canvas *c, vld_key key, uint64_t number)
{
	number = MIN(number, (uint64_t) ZEND_LONG_MAX);
	if (c->arrays) {
		vld_array_integer(c->arrays, key, (zend_long) number);
	} else {
		vld_commit(c->out, VLD_PUT(vld_put_number(vld_json_key(c->out, key, 0), number), ","));
	}
}

/* For a text that is like a key: plain ASCII, whose bytes stay where they are. */
static zend_always_inline void write_plain(const vld_canvas *c, vld_key key, vld_key word)
{
	ZEND_ASSERT(word.data);
	if (c->arrays) {
		vld_array_word(c->arrays, key, word);
	} else {
		char *to = vld_json_key(c->out, key, word.length);

		to = VLD_PUT(to, "\"");
		to = vld_put(to, word);
		vld_commit(c->out, VLD_PUT(to, "\","));
	}
}

static zend_always_inline void write_word(const vld_canvas *c, vld_key key, const char *word)
{
	write_plain(c, key, vld_text_of_cstring(word));
}

/* For a text that is valid UTF-8. */
static zend_always_inline void write_string(const vld_canvas *c, vld_key key, vld_text text)
{
	if (c->arrays) {
		vld_array_string(c->arrays, key, text);
	} else {
		vld_json_raw(c->out, key, VLD_TEXT("\""));
		vld_append_escaped(c->out, text, VLD_AS_JSON);
		VLD_APPEND(c->out, "\",");
	}
}

/* Writes and empties the scratch buffer, which holds notation. */
static zend_always_inline void write_scratch(const vld_canvas *c, vld_key key)
{
	write_string(c, key, vld_buffer_text(c->scratch));
	c->scratch->length = 0;
}

/* Unlike write_number(), it takes negative numbers. */
void vld_write_integer(const vld_canvas *c, vld_key key, zend_long integer);

/* As sixteen hexadecimal digits. An id that is not known is left out. */
void vld_write_id(const vld_canvas *c, vld_key key, uint64_t id);

void vld_write_exact_text(const vld_canvas *c, vld_key exact_key, vld_text text);
void vld_write_array_text(const vld_canvas *c, vld_key key, vld_key exact_key, vld_text text);

/* Bytes that are not UTF-8 get a readable stand-in, and a second field that loses nothing. An absent text is left out.
 */
static zend_always_inline void vld_write_text(const vld_canvas *c, vld_key key, vld_key exact_key, vld_text text)
{
	if (text.data && c->arrays) {
		vld_write_array_text(c, key, exact_key, text);
	} else if (text.data) {
		vld_json_raw(c->out, key, VLD_TEXT("\""));

		bool is_ascii = vld_append_escaped(c->out, text, VLD_AS_JSON);

		VLD_APPEND(c->out, "\",");
		if (UNEXPECTED(!is_ascii)) {
			vld_write_exact_text(c, exact_key, text);
		}
	}
}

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

extern const char *const vld_body_kind_names[]; /* By vld_body_kind */

void vld_write_ops(const vld_canvas *c, const vld_body *body);
void vld_write_op_types(const vld_canvas *c, const vld_types *types, uint32_t op);
void vld_write_body_types(const vld_canvas *c, const vld_body *body);
void vld_write_frame(const vld_canvas *c, const vld_body *body);
void vld_write_dead_runs(const vld_canvas *c, const vld_body *body);
void vld_write_class(vld_canvas *c, const vld_class *class);

/* These add what a run did to the object that is open. */
void vld_write_body_results(const vld_canvas *c, const vld_body *body);
void vld_write_calls(const vld_canvas *c, const vld_calls *calls);
void vld_write_op_results(const vld_canvas *c, const vld_body *body, const vld_op *op);
void vld_write_block_results(const vld_canvas *c, const vld_body *body, const vld_block *block);
void vld_write_edge_results(const vld_canvas *c, const vld_body *body, const vld_edge *edge);

void vld_write_event(vld_canvas *c, const vld_event *event);

#endif
