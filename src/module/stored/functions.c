/* The PHP function behind the listing of `vld coverage`, for a recording whose source cannot be compiled again. */
#include "src/model/source.h"
#include "src/module/stored/reader.h"
#include "src/render/view.h"

static void render_record(vld_record_reader *reader, const HashTable *record, vld_source *source, vld_canvas *canvas)
{
	if (vld_word_field_is(record, "type", "class")) {
		canvas->view->class(canvas, vld_read_class(reader, record));
		return;
	}
	vld_body *body = vld_read_body(reader, record);

	body->source = source;
	if (!reader->is_damaged) {
		canvas->view->body(canvas, body);
	}
}

ZEND_FUNCTION(Vld_Internal_render_records)
{
	HashTable *records;
	zend_string *text;
	bool color;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "hS!b", &records, &text, &color) == FAILURE) {
		RETURN_THROWS();
	}
	vld_arena arena = {0};
	vld_buffer out = {0};
	vld_buffer scratch = {0};
	vld_source source = {.text = vld_text_of(text)};
	vld_record_reader reader = {.arena = &arena, .scratch = &scratch};
	vld_canvas canvas = {.view = &vld_listing_view,
		.options = &(vld_view_options){0},
		.out = &out,
		.color = color,
		.arena = &arena,
		.scratch = &scratch};
	uint32_t index = 0;

	for (; index < zend_hash_num_elements(records) && !reader.is_damaged; index++) {
		render_record(&reader, vld_item(records, index), &source, &canvas);
		vld_arena_reset(&arena);
	}
	vld_source_free(&source);
	vld_buffer_free(&scratch);
	vld_arena_free(&arena);
	if (reader.is_damaged) {
		zend_argument_value_error(1, "has a damaged record at index %" PRIu32, index - 1);
	} else {
		RETVAL_STRINGL(out.length ? out.data : "", out.length);
	}
	vld_buffer_free(&out);
}
