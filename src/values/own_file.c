/* Answers the calls by which a script reads its own file, from the bytes that we were given. No file is opened. */
#include "src/values/callees.h"

#define IGNORE_NEW_LINES 2

typedef struct reading {
	vld_machine *machine;
	const zend_string *function;
	const zval *arguments;
	uint32_t count;
	vld_text file;
} reading;

#define CALLS(r, name) zend_string_equals_literal((r)->function, name)

/* False if the argument is there and is no int from 0 up. Null counts as missing. */
static bool take_size(const reading *r, uint32_t position, size_t *size)
{
	const zval *value = position < r->count ? &r->arguments[position] : NULL;

	if (value && Z_TYPE_P(value) == IS_LONG && Z_LVAL_P(value) >= 0) {
		*size = (size_t) Z_LVAL_P(value);
		return true;
	}
	return !value || Z_TYPE_P(value) == IS_NULL;
}

static zval part_of_file(const reading *r, size_t offset, size_t length)
{
	zval part;

	length = MIN(length, r->file.length - offset);
	vld_charge(r->machine, length);
	ZVAL_STRINGL(&part, r->file.data + offset, length);
	return part;
}

static size_t length_of_line(const reading *r, size_t offset, size_t most)
{
	size_t length = MIN(most, r->file.length - offset);
	const char *end = memchr(r->file.data + offset, '\n', length);

	return end ? (size_t) (end + 1 - r->file.data) - offset : length;
}

static zval lines_of_file(const reading *r, bool keeps_ends)
{
	zval lines;

	array_init(&lines);
	for (size_t offset = 0, length; offset < r->file.length; offset += length) {
		const char *line = r->file.data + offset;
		size_t kept = length = length_of_line(r, offset, SIZE_MAX);

		if (!keeps_ends && line[kept - 1] == '\n') {
			kept -= kept > 1 && line[kept - 2] == '\r' ? 2 : 1;
		}
		zval text = part_of_file(r, offset, kept);

		zend_hash_next_index_insert(Z_ARR(lines), &text);
		r->machine->steps++;
		if (zend_hash_num_elements(Z_ARR(lines)) > VLD_MAX_VALUE_SIZE / VLD_ELEMENT_SIZE) {
			vld_replace(&lines, vld_too_large(r->machine));
			break;
		}
	}
	return lines;
}

static bool read_by_name(const reading *r, zval *result)
{
	vld_state *state = r->machine->state;
	const zval *second = r->count > 1 ? &r->arguments[1] : NULL;
	size_t offset = 0;
	size_t length = SIZE_MAX;
	size_t flags = 0;

	if (CALLS(r, "file_get_contents") && r->count <= 5 && (!second || Z_TYPE_P(second) <= IS_LONG)
		&& (r->count < 3 || Z_TYPE(r->arguments[2]) == IS_NULL) && take_size(r, 3, &offset) && take_size(r, 4, &length)
		&& offset <= r->file.length) {
		*result = part_of_file(r, offset, length);
	} else if (CALLS(r, "file") && r->count <= 2 && take_size(r, 1, &flags) && !(flags & ~IGNORE_NEW_LINES)) {
		*result = lines_of_file(r, !flags);
	} else if (CALLS(r, "filesize") && r->count == 1) {
		*result = vld_integer((zend_long) r->file.length);
	} else if (CALLS(r, "fopen") && r->count == 2 && Z_TYPE_P(second) == IS_STRING
		&& vld_is_listed("r rb", vld_text_of(Z_STR_P(second)))) {
		*result = vld_special(VLD_IS_STREAM, ++state->stream);
		state->stream_offset = 0;
	} else {
		return false;
	}
	return true;
}

static bool seek(const reading *r, zend_long *offset)
{
	size_t origin = SEEK_SET;

	if (r->count < 2 || r->count > 3 || Z_TYPE(r->arguments[1]) != IS_LONG || !take_size(r, 2, &origin)
		|| origin > SEEK_END) {
		return false;
	}
	zend_long start = origin == SEEK_SET ? 0 : origin == SEEK_CUR ? *offset : (zend_long) r->file.length;
	zend_long distance = Z_LVAL(r->arguments[1]);

	if (distance < -start || distance > (zend_long) r->file.length - start) {
		return false;
	}
	*offset = start + distance;
	return true;
}

static bool read_stream(const reading *r, zval *result)
{
	zend_long *offset = &r->machine->state->stream_offset;
	size_t length = SIZE_MAX;
	bool has_length = r->count <= 2 && take_size(r, 1, &length) && length > 0;

	if (CALLS(r, "fseek") && seek(r, offset)) {
		*result = vld_integer(0);
	} else if (CALLS(r, "ftell") && r->count == 1) {
		*result = vld_integer(*offset);
	} else if (has_length && (CALLS(r, "stream_get_contents") || (CALLS(r, "fread") && length != SIZE_MAX))) {
		*result = part_of_file(r, (size_t) *offset, length);
	} else if (has_length && length > 1 && CALLS(r, "fgets")) {
		length = length_of_line(r, (size_t) *offset, length - 1);
		*result = length ? part_of_file(r, (size_t) *offset, length) : vld_boolean(false);
	} else {
		return false;
	}
	*offset += Z_TYPE_P(result) == IS_STRING ? (zend_long) Z_STRLEN_P(result) : 0;
	return true;
}

bool vld_read_own_file(vld_machine *m, const vld_callee *callee, const zval *arguments, uint32_t count, zval *result)
{
	const vld_state *state = m->state;

	/* Other code may have rewritten the file, or put itself in the place of PHP's own access to files. */
	if (!m->has_own_file || !count || MIN(state->meddling, state->disturbance) != VLD_NONE) {
		return false;
	}
	const vld_layer *script = vld_layer_at(&m->report, 0);
	reading r = {m, callee->name, arguments, count, vld_text_of(script->source)};

	if (Z_TYPE(arguments[0]) == IS_STRING) {
		return zend_string_equals(Z_STR(arguments[0]), script->filename) && read_by_name(&r, result);
	}
	return Z_TYPE(arguments[0]) == VLD_IS_STREAM && vld_number_of(&arguments[0]) == state->stream
		&& state->stream_offset >= 0 && read_stream(&r, result);
}
