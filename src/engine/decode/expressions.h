/* Turns constant expressions back into source. */
#ifndef VLD_EXPRESSIONS_H
#define VLD_EXPRESSIONS_H

#include "src/engine/decode/decoder.h"

vld_text vld_export_expression(vld_decoder *decoder, zend_ast *ast);

#endif
