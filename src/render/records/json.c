#include "src/render/records/json.h"
#include "src/base/escape.h"

void vld_json_end_string(vld_buffer *out, vld_text value)
{
	static const char escapes[0x80] = {['\n'] = 'n', ['\r'] = 'r', ['\t'] = 't', ['"'] = '"', ['\\'] = '\\'};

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
	VLD_APPEND(out, "\",");
}
