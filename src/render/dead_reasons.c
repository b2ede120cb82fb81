#include "src/render/dead_reasons.h"

void vld_append_dead_reason(vld_buffer *out, const vld_dead_run *run)
{
	static const char *const phrases[][2] = {
		[VLD_CAUSE_RETURN] = {"after the return", ""},
		[VLD_CAUSE_THROW] = {"after the throw", ""},
		[VLD_CAUSE_EXIT] = {"after the exit", ""},
		[VLD_CAUSE_JUMP] = {"after the break, continue or goto", ""},
		[VLD_CAUSE_ALWAYS_TRUE] = {"the condition", " is always true"},
		[VLD_CAUSE_ALWAYS_FALSE] = {"the condition", " is always false"},
		[VLD_CAUSE_ENDLESS_LOOP] = {"the loop", " never ends"},
		[VLD_CAUSE_FINALLY] = {"the finally", " never reaches its end"},
		[VLD_CAUSE_EMPTY_MATCH] = {"the match", " has no arms"},
	};

	if (run->spelling.data) {
		vld_append(out, run->spelling);
		return;
	}
	if (run->cause == VLD_CAUSE_REPEATED_ARM) {
		VLD_APPEND(out, "an earlier arm has the same value");
		return;
	}
	vld_append_cstring(out, phrases[run->cause][0]);
	vld_append_numbered(out, VLD_TEXT(" on line "), run->cause_line);
	vld_append_cstring(out, run->loop_is_left ? " never goes on to the code after it" : phrases[run->cause][1]);
}

const char *vld_cause_name(vld_cause cause)
{
	static const char *const causes[] = {[VLD_CAUSE_RETURN] = "return",
		[VLD_CAUSE_THROW] = "throw",
		[VLD_CAUSE_EXIT] = "exit",
		[VLD_CAUSE_JUMP] = "jump",
		[VLD_CAUSE_ALWAYS_TRUE] = "always_true",
		[VLD_CAUSE_ALWAYS_FALSE] = "always_false",
		[VLD_CAUSE_ENDLESS_LOOP] = "endless_loop",
		[VLD_CAUSE_FINALLY] = "finally",
		[VLD_CAUSE_REPEATED_ARM] = "repeated_arm",
		[VLD_CAUSE_EMPTY_MATCH] = "empty_match"};

	return causes[cause];
}
