/* What a recorded run did. It stands beside the ops and the graph, which a run never changes. */
#ifndef VLD_MODEL_RESULTS_H
#define VLD_MODEL_RESULTS_H

#include "src/model/origin.h"

/* In the order of their names in vld.record. */
typedef enum {
	VLD_RECORD_CALLS = 1 << 0,
	VLD_RECORD_BRANCHES = 1 << 1,
	VLD_RECORD_TRACE = 1 << 2,
	VLD_RECORD_COUNTS = 1 << 3,
	VLD_RECORD_MANUAL = 1 << 4,
} vld_recording_mode;

/* One way of a choice that the source spells out, or a catch clause. */
typedef struct vld_branch {
	uint32_t block, edge;
} vld_branch;

/* The lines and branches of a body that count: what a test suite must reach. They do not depend on any run. */
typedef struct vld_goals {
	uint32_t *lines; /* Ascending */
	vld_branch *branches;
	uint32_t line_count, branch_count;
	uint32_t *line_of_op;     /* By op: the index of the line that it covers by running, or VLD_NONE */
	uint32_t *branch_of_edge; /* By edge: the index of the branch that it takes, or VLD_NONE */
	uint64_t graph_hash;      /* Two bodies with the same hash number their blocks, edges and branches alike */
} vld_goals;

/* How often each op ran and each edge was taken. Without vld.record=counts, they only tell zero from more. */
typedef struct vld_counters {
	uint64_t *ops, *edges;
} vld_counters;

typedef struct vld_share {
	uint32_t covered, total;
} vld_share;

/* The counters of a body, held against its goals. */
typedef struct vld_coverage {
	vld_counters counters;
	bool is_exact;                         /* The counters say how often */
	uint64_t *line_counts, *branch_counts; /* In the order of the goals */
	uint32_t *furthest_ops;                /* By block: the last of its ops that ran, or VLD_NONE */
	vld_share lines, branches, blocks;
	uint64_t ops_run;
} vld_coverage;

/* An op that calls a built-in function. */
typedef struct vld_builtin_call {
	vld_text name;
	uint32_t op;
} vld_builtin_call;

/* A line from which a body is called. */
typedef struct vld_call_site {
	const vld_origin *origin; /* The nearest PHP code on the stack; NULL if there is none */
	uint32_t line;
} vld_call_site;

typedef struct vld_caller {
	vld_call_site site;
	uint64_t calls;
} vld_caller;

typedef struct vld_calls {
	uint64_t count;
	vld_caller *callers; /* The most frequent first */
	uint32_t caller_count;
} vld_calls;

typedef enum {
	VLD_EVENT_CALL,
	VLD_EVENT_RESUME, /* Of a generator */
	VLD_EVENT_RETURN,
	VLD_EVENT_YIELD,
	VLD_EVENT_UNWIND, /* Left by an exception, by exit or by a fatal error */
} vld_event_kind;

/* One step of a trace. */
typedef struct vld_event {
	vld_event_kind kind;
	vld_text name; /* Of the body that is entered or left */
	vld_text file; /* With the line: where it is entered from, or where it is left; absent if PHP itself calls it */
	uint32_t line;
	uint32_t depth; /* From 1, among the recorded bodies of its fiber */
	uint32_t fiber; /* From 1; 0 outside any fiber */
} vld_event;

/* What a run did in one body. Each part is NULL unless vld.record asks for it. */
typedef struct vld_results {
	const vld_goals *goals;
	const vld_coverage *coverage;
	const vld_calls *calls;
	const vld_builtin_call *builtin_calls; /* With counts, ordered by name */
	uint32_t builtin_call_count;
	bool has_other_graph; /* Stored counters were made for other code, so there is no coverage */
} vld_results;

/* The process and request that a recording comes from. */
typedef struct vld_recorded_run {
	unsigned modes; /* vld_recording_mode bits */
	zend_long process, parent_process;
	vld_text script, folder;
	zend_long assertions; /* These two settings change what the compiler makes */
	bool short_open_tag;
} vld_recorded_run;

#define VLD_MD5_DIGITS 32

/* A file or string as a recording describes it. */
typedef struct vld_recorded_source {
	vld_text file;
	vld_text text;                /* Absent if the file holds it */
	char md5[VLD_MD5_DIGITS + 1]; /* Empty if the text could not be had */
	bool from_string;
	const struct vld_body **bodies;
	uint32_t body_count;
} vld_recorded_source;

#endif
