PHP_ARG_ENABLE([vld],
  [whether to enable vld],
  [AS_HELP_STRING([--enable-vld], [Enable vld, which shows the opcodes that PHP compiles])],
  [no])

if test "$PHP_VLD" != "no"; then
  vld_srcdir=PHP_EXT_SRCDIR([vld])
  vld_sources="branchinfo.c set.c srm_oparray.c vld.c $(cd "$vld_srcdir" && echo src/*/*.c src/*/*/*.c)"

  PHP_NEW_EXTENSION([vld], [$vld_sources], [$ext_shared], [], [-I@ext_srcdir@ -std=gnu11 -fvisibility=hidden])
  for vld_folder in $(cd "$vld_srcdir" && find src -type d ! -name .libs); do
    PHP_ADD_BUILD_DIR([$ext_builddir/$vld_folder])
  done
  PHP_ADD_EXTENSION_DEP([vld], [spl])
  PHP_ADD_MAKEFILE_FRAGMENT
fi
