#include "src/engine/files.h"
#include "src/engine/bailout.h"

typedef struct reading {
	const char *path;
	vld_file *file;
	vld_problem *problem;
} reading;

static void refuse(vld_problem *problem, const char *reason)
{
	vld_set_problem(problem, (vld_error){.message = vld_text_of_cstring(reason)});
}

/* Other wrappers reach the network, or are user code, or can wrap one that is. */
static bool has_inert_wrapper(const char *path)
{
	const php_stream_wrapper *wrapper = php_stream_locate_url_wrapper(path, NULL, 0);

	return wrapper == &php_plain_files_wrapper
		|| (wrapper && wrapper->wops->label
			&& (strcmp(wrapper->wops->label, "phar") == 0
				|| (strcmp(wrapper->wops->label, "PHP") == 0 && strcmp(path, "php://stdin") == 0)));
}

static void read_stream(const char *path, vld_file *file, vld_problem *problem)
{
	php_stream_statbuf status;
	php_stream *stream = php_stream_open_wrapper(path, "rb", REPORT_ERRORS, &file->path);

	if (!stream) {
		/* PHP's warning ends in the cause. */
		const char *cause = problem->error.message.data ? strstr(problem->error.message.data, "tream: ") : NULL;

		problem->error.message =
			cause ? vld_text_of_cstring(cause + strlen("tream: ")) : VLD_TEXT("it cannot be opened");
		if (!strstr(path, "://") && php_check_open_basedir_ex(path, false) != 0) {
			refuse(problem, "open_basedir does not allow it");
		}
		return;
	}
	if (php_stream_stat(stream, &status) == 0 && S_ISDIR(status.sb.st_mode)) {
		refuse(problem, "it is a directory");
	} else {
		file->text = php_stream_copy_to_mem(stream, PHP_STREAM_COPY_ALL, false);
		file->text = file->text ? file->text : ZSTR_EMPTY_ALLOC();
		file->path = file->path ? file->path : zend_string_init(path, strlen(path), false);
	}
	php_stream_close(stream);
}

static void read_if_inert(void *context)
{
	const reading *r = context;

	if (has_inert_wrapper(r->path)) {
		read_stream(r->path, r->file, r->problem);
	} else {
		refuse(r->problem, "only plain files, phar:// and php://stdin can be read without running anything");
	}
}

bool vld_read_file(const char *path, vld_file *file, vld_problem *problem)
{
	zend_long next_resource = EG(regular_list).nNextFreeElement;
	uint32_t resource_count = zend_hash_num_elements(&EG(regular_list));
	vld_quiet quiet;

	*file = (vld_file){0};
	vld_begin_quiet(&quiet, problem);

	bool completed = vld_completes(read_if_inert, &(reading){path, file, problem});

	vld_end_quiet(&quiet);
	if (!completed) {
		/* Out of memory, which is fatal for the script after all. */
		zend_error_noreturn(E_ERROR, "%s", problem->error.message.data);
	}

	/* The script's own resources keep the numbers that they have without us. */
	if (zend_hash_num_elements(&EG(regular_list)) == resource_count) {
		EG(regular_list).nNextFreeElement = next_resource;
	}
	if (!file->text) {
		vld_close_file(file);
	}
	return file->text != NULL;
}

static bool has_mark(const zend_string *text, size_t offset, const char *mark)
{
	return ZSTR_LEN(text) >= offset && strncmp(ZSTR_VAL(text) + offset, mark, strlen(mark)) == 0;
}

/* Of a phar in the zip or tar format, or packed with gzip or bzip2, PHP compiles the stub inside. */
static bool is_packed_phar(const char *path, const zend_string *text)
{
	return strstr(path, ".phar") && !strstr(path, "://")
		&& (has_mark(text, 0, "PK\3\4") || has_mark(text, 257, "ustar") || has_mark(text, 0, "\x1F\x8B")
			|| has_mark(text, 0, "BZh"));
}

bool vld_read_cached_file(const char *path, vld_file *file, vld_problem *problem)
{
	if (vld_read_file(path, file, problem) && is_packed_phar(path, file->text)) {
		vld_close_file(file);
		refuse(problem, "OPcache has not kept the source of this archive's stub");
	}
	return file->text != NULL;
}

void vld_close_file(vld_file *file)
{
	if (file->path) {
		zend_string_release(file->path);
	}
	if (file->text) {
		zend_string_release(file->text);
	}
	*file = (vld_file){0};
}
