/* The records as JSON Lines. */
#include "src/base/escape.h"
#include "src/render/records/writer.h"

/* The quotes, colon and comma around a key and a value, and any number or short word. */
#define FIELD_ROOM 64

typedef struct json_writer {
	vld_writer base;
	vld_buffer *out;
	bool needs_comma;
} json_writer;

/* Keys and words are a few bytes long, for which a call of memcpy() costs more than the copy. */
static zend_always_inline char *put_word(char *to, vld_key word)
{
	size_t length = word.length;

	if (length >= 4 && length <= 8) {
		memcpy(to + 1, word.data, 4);
		memcpy(to + 1 + length - 4, word.data + length - 4, 4);
	} else if (length == 3) {
		memcpy(to + 1, word.data, 3);
	} else {
		memcpy(to + 1, word.data, length);
	}
	to[0] = to[length + 1] = '"';
	return to + length + 2;
}

static zend_always_inline char *begin_field(vld_writer *writer, vld_key key, size_t room)
{
	json_writer *json = (json_writer *) writer;
	char *to = vld_reserve(json->out, FIELD_ROOM + key.length + room);

	*to = ',';
	to += json->needs_comma;
	json->needs_comma = true;
	return key.data ? VLD_PUT(put_word(to, key), ":") : to;
}

static zend_always_inline vld_buffer *commit(vld_writer *writer, const char *end)
{
	vld_buffer *out = ((json_writer *) writer)->out;

	vld_commit(out, end);
	return out;
}

static void json_open(vld_writer *writer, vld_key key, bool is_list)
{
	char *to = begin_field(writer, key, 0);

	*to = is_list ? '[' : '{';
	commit(writer, to + 1);
	((json_writer *) writer)->needs_comma = false;
}

static void json_close(vld_writer *writer, bool is_list)
{
	json_writer *json = (json_writer *) writer;

	vld_append_char(json->out, is_list ? ']' : '}');
	json->needs_comma = true;
}

static void json_null(vld_writer *writer, vld_key key)
{
	commit(writer, VLD_PUT(begin_field(writer, key, 0), "null"));
}

static void json_boolean(vld_writer *writer, vld_key key, bool value)
{
	char *to = begin_field(writer, key, 0);

	commit(writer, value ? VLD_PUT(to, "true") : VLD_PUT(to, "false"));
}

static void json_integer(vld_writer *writer, vld_key key, zend_long value)
{
	char *to = begin_field(writer, key, 0);

	if (EXPECTED(value >= 0)) {
		commit(writer, vld_put_number(to, (uint64_t) value));
	} else {
		vld_append_integer(commit(writer, to), value);
	}
}

static void json_real(vld_writer *writer, vld_key key, double value)
{
	vld_append_float(commit(writer, begin_field(writer, key, 0)), value);
}

static void json_word(vld_writer *writer, vld_key key, vld_key value)
{
	commit(writer, put_word(begin_field(writer, key, value.length), value));
}

static void json_string(vld_writer *writer, vld_key key, vld_text value)
{
	static const char escapes[0x80] = {['\n'] = 'n', ['\r'] = 'r', ['\t'] = 't', ['"'] = '"', ['\\'] = '\\'};
	vld_buffer *out = commit(writer, VLD_PUT(begin_field(writer, key, 0), "\""));

	while (value.length) {
		vld_move_plain_start(out, &value, VLD_IN_JSON_STRING);
		if (!value.length) {
			break;
		}
		vld_character character = vld_take_character(&value);

		if (character.code < sizeof(escapes) && escapes[character.code]) {
			vld_append_char(out, '\\');
			vld_append_char(out, escapes[character.code]);
		} else if (character.class == VLD_CHARACTER_PLAIN) {
			vld_append(out, character.bytes);
		} else {
			VLD_APPEND(out, "\\u");
			vld_append_hex(out, character.code, 4);
		}
	}
	vld_append_char(out, '"');
}

static void begin_line(vld_canvas *canvas, json_writer *json)
{
	*json = (json_writer){
		.base = {json_open, json_close, json_null, json_boolean, json_integer, json_real, json_word, json_string, NULL},
		.out = canvas->out};
	canvas->writer = &json->base;
}

static void end_line(vld_canvas *canvas)
{
	vld_append_char(canvas->out, '\n');
	canvas->writer = NULL;
}

static void render_body(vld_canvas *canvas, const vld_body *body)
{
	json_writer json;

	begin_line(canvas, &json);
	vld_record_view.body(canvas, body);
	end_line(canvas);
}

static void render_class(vld_canvas *canvas, const vld_class *class)
{
	json_writer json;

	begin_line(canvas, &json);
	vld_record_view.class(canvas, class);
	end_line(canvas);
}

static void render_error(vld_canvas *canvas, const vld_error *error)
{
	json_writer json;

	begin_line(canvas, &json);
	vld_record_view.error(canvas, error);
	end_line(canvas);
}

static void render_event(vld_canvas *canvas, const vld_event *event)
{
	json_writer json;

	begin_line(canvas, &json);
	vld_record_view.event(canvas, event);
	end_line(canvas);
}

const vld_view vld_json_view = {.wants_detail = true,
	.wants_paths = true,
	.body = render_body,
	.class = render_class,
	.error = render_error,
	.event = render_event};
