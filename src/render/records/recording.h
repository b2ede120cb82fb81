/* The records that make a recording, which are all that is needed to merge it with others. */
#ifndef VLD_RECORDS_RECORDING_H
#define VLD_RECORDS_RECORDING_H

#include "src/render/view.h"

/* Only for JSON text, as some of its keys are made up as it goes. */
extern const vld_recording_view vld_recording_records;

#endif
