PHP_ARG_ENABLE([vld],
  [whether to enable vld],
  [AS_HELP_STRING([--enable-vld], [Enable vld, which shows the opcodes that PHP compiles])],
  [no])

if test "$PHP_VLD" != "no"; then
  vld_sources="
    branchinfo.c
    set.c
    srm_oparray.c
    vld.c
    src/analysis.c
    src/arena.c
    src/buffer.c
    src/cover.c
    src/dead.c
    src/engine/abandon.c
    src/engine/allocations.c
    src/engine/bailout.c
    src/engine/declarations.c
    src/engine/extras.c
    src/engine/files.c
    src/engine/handlers.c
    src/engine/hooks.c
    src/engine/isolate.c
    src/engine/lookup.c
    src/engine/memory_limit.c
    src/engine/opcodes.c
    src/engine/optimizer.c
    src/engine/outline.c
    src/engine/quiet.c
    src/engine/shared_hook.c
    src/engine/unit.c
    src/engine/values.c
    src/filter.c
    src/functions.c
    src/implied.c
    src/message.c
    src/outputs.c
    src/paths.c
    src/pipeline.c
    src/platform.c
    src/render/arrays.c
    src/render/classic.c
    src/render/classic_analysis.c
    src/render/classic_rows.c
    src/render/dot.c
    src/render/escape.c
    src/render/json.c
    src/render/listing.c
    src/render/notation.c
    src/render/record.c
    src/request.c
    src/route.c
    src/selection.c
    src/settings.c
    src/sink.c
    src/source.c
  "

  PHP_NEW_EXTENSION([vld], [$vld_sources], [$ext_shared], [], [-I@ext_srcdir@ -std=gnu11 -fvisibility=hidden])
  PHP_ADD_BUILD_DIR([$ext_builddir/src])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/engine])
  PHP_ADD_BUILD_DIR([$ext_builddir/src/render])
  PHP_ADD_EXTENSION_DEP([vld], [spl])
fi
