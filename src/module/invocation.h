/* One call of one of our PHP functions: its options, its throwaway compile and its result. */
#ifndef VLD_INVOCATION_H
#define VLD_INVOCATION_H

#include "src/engine/compile/isolate.h"
#include "src/module/settings.h"
#include "src/render/records/arrays.h"

typedef struct vld_invocation {
	vld_setting_use use;
	vld_settings settings;

	/* These follow from the options. A function can change them before it compiles. */
	const vld_view *view;
	vld_throwaway throwaway; /* Its callbacks get the invocation as their context */
	void *context;           /* The function's own, which its view finds in the canvas */

	zval result; /* Set by the throwaway's `use` */
	vld_array_writer arrays;
	vld_buffer text;
} vld_invocation;

/* The options are the function's second argument, and default to the settings of the same name. Throws if false. */
bool vld_begin_invocation(vld_invocation *invocation, vld_setting_use use, HashTable *options);

/* These compile the function's first argument, and return the result or throw. */
void vld_invoke_on_file(vld_invocation *invocation, const zend_string *path, zval *return_value);
void vld_invoke_on_code(vld_invocation *invocation, const zend_string *code, zval *return_value);

/* The usual two uses of the unit, whose context is the invocation: its records as arrays, or its text. */
void vld_make_records(const vld_unit *unit, void *context);
void vld_make_text(const vld_unit *unit, void *context);

#endif
