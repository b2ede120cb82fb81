/* Ends a script without any of the cleaning up that it has asked for. */
#ifndef VLD_ABANDON_H
#define VLD_ABANDON_H

/* Drops the callbacks that PHP would complain of, or trip over, once calls are forbidden. The caller must bail out. */
void vld_abandon_script(void);

#endif
