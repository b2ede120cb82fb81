/* The dead code in records. */
#include "src/render/dead_reasons.h"
#include "src/render/records/fields.h"

void vld_write_dead_runs(const vld_canvas *c, const vld_body *body)
{
	open_list(c, KEY("dead_runs"));
	for (const vld_dead_run *run = body->dead_runs; run < body->dead_runs + body->dead_run_count; run++) {
		open_object(c, ITEM);
		write_number(c, KEY("first_op"), run->first_op);
		write_number(c, KEY("last_op"), run->last_op);
		write_boolean(c, KEY("filler"), run->first_real_op == VLD_NONE);
		write_number(c, KEY("line"), run->line);
		write_word(c, KEY("cause"), vld_cause_name(run->cause));
		write_number(c, KEY("cause_line"), run->cause_line);
		vld_append_dead_reason(c->scratch, run);
		write_scratch(c, KEY("reason"));
		close_object(c);
	}
	close_list(c);
}
