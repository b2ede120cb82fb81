/* Gives each body an id that names it, together with its file, in every process. */
#ifndef VLD_IDENTITY_H
#define VLD_IDENTITY_H

#include "src/engine/outline.h"

/* Sets the `id` of the outline's nodes. It stays 0 where a function that is inspected alone does not tell enough. */
void vld_identify_bodies(const vld_unit *unit, const vld_buffer *outline);

#endif
