#include "src/engine/abandon.h"
#include "src/engine/compat.h"
#include "SAPI.h"
#include "ext/standard/basic_functions.h"

/* A filter without an object has no onClose() to call. */
static void forget_user_filters(const php_stream_filter_chain *chain)
{
	for (php_stream_filter *filter = chain->head; filter; filter = filter->next) {
		if (strcmp(filter->fops->label, "user-filter") == 0) {
			ZVAL_UNDEF(&filter->abstract);
		}
	}
}

/* Closing one calls its class. A resource without a type counts as closed, and its memory goes with the request's. */
static void forget_user_streams(void)
{
	zend_resource *resource;

	ZEND_HASH_FOREACH_PTR(&EG(regular_list), resource) {
		const php_stream *stream = resource->type == php_file_le_stream() ? resource->ptr : NULL;

		if (!stream) {
			continue;
		}
		forget_user_filters(&stream->readfilters);
		forget_user_filters(&stream->writefilters);
		if (strncmp(stream->ops->label, ZEND_STRL("user-space")) == 0) {
			resource->type = -1;
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* A disabled handler passes its buffer on as it is. */
static int disable_user_output_handler(void *entry)
{
	php_output_handler *handler = *(php_output_handler **) entry;

	if (handler->flags & PHP_OUTPUT_HANDLER_USER) {
		handler->flags |= PHP_OUTPUT_HANDLER_DISABLED;
	}
	return 0;
}

void vld_abandon_script(void)
{
	/* First, as the other steps release objects. */
	zend_objects_store_mark_destructed(&EG(objects_store));
	forget_user_streams();
	php_free_shutdown_functions();
	ZVAL_UNDEF(&EG(user_error_handler));
	VLD_FORGET_HEADER_CALLBACK();
	zend_stack_apply(&OG(handlers), ZEND_STACK_APPLY_TOPDOWN, disable_user_output_handler);
	/* We may be inside an output handler, which will never return. */
	OG(running) = NULL;
}
