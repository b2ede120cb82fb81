/* A view turns the model into output. */
#ifndef VLD_VIEW_H
#define VLD_VIEW_H

#include "src/base/buffer.h"
#include "src/model/body.h"

typedef enum {
	VLD_ORDER_CODE,
	VLD_ORDER_FLOW,
} vld_listing_order;

/* The settings that views read. */
typedef struct vld_view_options {
	zend_long stage; /* vld_stage */
	zend_long max_paths;
	zend_long order; /* vld_listing_order */
	bool handlers, types, frame;
	bool packed_ops; /* Records hold the ops as the report stores them */

	/* The classic view */
	zend_long verbosity;
	bool dump_paths, format;
	const char *col_sep;
} vld_view_options;

/* PHP_VERSION as scripts see it, which can be a later patch release than the one that we were built for. */
extern const char *vld_running_php_version;

/* A view at work on one output. */
typedef struct vld_canvas {
	const struct vld_view *view;
	const vld_view_options *options;
	vld_buffer *out;
	struct vld_sink *sink;           /* The owner of `out`, if its bytes go to a file */
	struct vld_array_writer *arrays; /* Where records go as PHP arrays; if NULL, they go to `out` as JSON */
	void *context;                   /* From the PHP function that chose the view, or NULL */
	bool color;

	vld_arena *arena;    /* Emptied after each body */
	vld_buffer *scratch; /* For any use within one call */
	uint32_t state;      /* The view's own, kept between calls; 0 at first */
} vld_canvas;

/* What a view adds to make a recording that can be merged with others. */
typedef struct vld_recording_view {
	void (*open)(vld_canvas *canvas, const vld_recorded_run *run);
	void (*source)(vld_canvas *canvas, const vld_recorded_source *source); /* Before its bodies */
	void (*close)(vld_canvas *canvas);
} vld_recording_view;

/* Any function but `body` can be NULL. */
typedef struct vld_view {
	bool wants_detail;
	bool wants_paths; /* The number of paths, and the cover */
	bool wants_call_targets;
	bool wants_source;
	const char *header, *footer; /* Around all that one output holds */

	void (*open_section)(vld_canvas *canvas, const vld_section *section);
	void (*close_section)(vld_canvas *canvas, const vld_section *section);
	void (*body)(vld_canvas *canvas, const vld_body *body);
	void (*class)(vld_canvas *canvas, const vld_class *class);
	void (*error)(vld_canvas *canvas, const vld_error *error);

	/* With vld.record */
	const vld_recording_view *recording;
	void (*start)(vld_canvas *canvas, const vld_recorded_run *run); /* As soon as a process records */
	void (*event)(vld_canvas *canvas, const vld_event *event);
	void (*totals)(vld_canvas *canvas, const vld_body **bodies, size_t count); /* After the bodies; may sort them */
} vld_view;

extern const vld_view vld_classic_view, vld_listing_view, vld_record_view, vld_counters_view, vld_dot_view;

#endif
