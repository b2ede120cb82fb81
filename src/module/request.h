/* Dumps what a request compiles. */
#ifndef VLD_REQUEST_H
#define VLD_REQUEST_H

#include "src/engine/unit.h"
#include "src/module/outputs.h"

/* All zeros between requests, but for what the outputs remember. */
typedef struct vld_request {
	const vld_settings *settings;
	int stderr_copy; /* A script can close stderr, and give its number to a file of its own */
	vld_outputs outputs;
	bool has_compiled;
	bool told_of_stage;
	size_t memory_allowance; /* What a dump took from the script's heap and could not give back, as on PHP 8.0 */

	/* With vld.record */
	vld_recorded_run run;
	time_t start_time;
	bool traces_to_terminal;
	bool has_forked; /* Since the outputs were last prepared */
	vld_buffer scratch;
	vld_settings kept_settings; /* For the end of a recording */
} vld_request;

void vld_request_begin(void);
void vld_request_end(void);

/* For a request that ends after the engine has restored its INI entries, as a recorded one does. */
void vld_request_keep_settings(void);

/* Call it before a compile that will be dumped, so that the files exist even if that fails. */
void vld_request_prepare(void);

/* These do not count against memory_limit. */
void vld_dump_unit(const vld_unit *unit);
void vld_dump_error(const vld_error *error);

/* Dumps a throwaway compile of a file's text. If that does not compile, false and nothing else. */
bool vld_dump_source(vld_text source, const char *filename);

void vld_dump_event(const vld_event *event);

#endif
