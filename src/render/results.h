/* How the views spell the results of vld.record. */
#ifndef VLD_RESULTS_H
#define VLD_RESULTS_H

#include "src/render/view.h"

extern const vld_text vld_event_names[];

/* Such as: 3 of 4 */
void vld_append_share(vld_buffer *out, vld_share share);

/* Such as: 2 calls, 3 of 4 lines ran, 1 of 2 branches taken, 17 ops run */
void vld_append_results(vld_buffer *out, const vld_body *body);

/* Such as: 5-7, 12. A range passes over the lines in it that do not count. */
void vld_append_missed_lines(vld_buffer *out, const vld_body *body);

/* Such as: never taken: true */
void vld_append_missed_edge(vld_buffer *out, const vld_body *body, const vld_block *block, const vld_edge *edge);

/* Such as: demo.php:14 */
void vld_append_line_of_file(vld_buffer *out, vld_text file, uint32_t line);

/* Such as: {main} at demo.php:14 */
void vld_append_call_site(vld_buffer *out, vld_call_site site);

/* Each falls back on the next: most ops run first, most called first, and by file and line. */
void vld_sort_by_work(const vld_body **bodies, size_t count);
void vld_sort_by_calls(const vld_body **bodies, size_t count);
void vld_sort_by_place(const vld_body **bodies, size_t count);

/* The trace in the classic view and the listing, such as: trace: 2 call grade demo.php:14 */
void vld_render_trace_line(vld_canvas *canvas, const vld_event *event);

#endif
