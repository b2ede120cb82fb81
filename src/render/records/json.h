/*
 * The records as JSON Lines.
 *
 * Every value is followed by a comma, which the end of its object or list takes back, so no state is needed. The
 * functions are inline because their keys are constants, and copying those then takes one or two instructions.
 */
#ifndef VLD_JSON_H
#define VLD_JSON_H

#include "src/base/buffer.h"

/* The punctuation around a key and a value, and any number. */
#define VLD_JSON_FIELD_ROOM 32

/* Writes the key if there is one, and gives the place for a value of up to `room` bytes. */
static zend_always_inline char *vld_json_key(vld_buffer *out, vld_text key, size_t room)
{
	char *to = vld_reserve(out, VLD_JSON_FIELD_ROOM + key.length + room);

	return key.data ? VLD_PUT(vld_put(VLD_PUT(to, "\""), key), "\":") : to;
}

static zend_always_inline void vld_json_raw(vld_buffer *out, vld_text key, vld_text json)
{
	vld_commit(out, vld_put(vld_json_key(out, key, json.length), json));
}

/* Nothing has been drained since the last byte was written, so that byte is still in the buffer. */
static zend_always_inline void vld_json_close(vld_buffer *out, vld_text ending)
{
	out->length -= out->data[out->length - 1] == ',';
	vld_append(out, ending);
}

#endif
