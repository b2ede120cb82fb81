/* Turns body and class records back into the model, as far as the listing reads it. */
#ifndef VLD_STORED_READER_H
#define VLD_STORED_READER_H

#include "src/module/stored/fields.h"

/* The model borrows the record's strings. It must not be used if the reader finds the record damaged. */
vld_body *vld_read_body(vld_record_reader *reader, const HashTable *record);
const vld_class *vld_read_class(const vld_record_reader *reader, const HashTable *record);

#endif
