/* Decides which of the modes in vld.record a request gets, and readies the engine for them. */
#ifndef VLD_RECORDING_MODES_H
#define VLD_RECORDING_MODES_H

#include "src/module/settings.h"

/* With those that they imply. */
unsigned vld_modes_asked_for(const vld_settings *settings);

/* Call it as every request begins. It returns the modes that work, and says once why any other is refused. */
unsigned vld_prepare_modes(const vld_settings *settings);

#endif
