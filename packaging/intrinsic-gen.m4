# intrinsic-gen.m4: find the generator of libintrinsics.
# serial 1

# LIBINTRINSICS_PROG_GEN([MINIMUM-VERSION])
# -----------------------------------------
# Finds libintrinsics through pkg-config, or fails, and substitutes:
#
#   INTRINSIC_GEN        the generator; the user may name another
#   INTRINSIC_GEN_RULES  rules for GNU make, which say how to use them: `include $(INTRINSIC_GEN_RULES)'
#   INTRINSIC_DEFSDIR    the folder of the shipped definitions
#
# Generated code needs no library. To link with the shipped database, use PKG_CHECK_MODULES as usual.
AC_DEFUN([LIBINTRINSICS_PROG_GEN],
[AC_REQUIRE([PKG_PROG_PKG_CONFIG])dnl
PKG_CHECK_EXISTS([libintrinsics >= m4_default([$1], [1.0])], [],
  [AC_MSG_ERROR([libintrinsics m4_default([$1], [1.0]) or later was not found.
If it is installed, add the folder of libintrinsics.pc to PKG_CONFIG_PATH.])])
PKG_CHECK_VAR([INTRINSIC_GEN], [libintrinsics], [intrinsic_gen])
PKG_CHECK_VAR([INTRINSIC_GEN_RULES], [libintrinsics], [make_rules])
PKG_CHECK_VAR([INTRINSIC_DEFSDIR], [libintrinsics], [defsdir])
AC_MSG_CHECKING([for intrinsic-gen])
AS_IF([$INTRINSIC_GEN --version >&AS_MESSAGE_LOG_FD 2>&1],
  [AC_MSG_RESULT([$INTRINSIC_GEN])],
  [AC_MSG_FAILURE([cannot run '$INTRINSIC_GEN'])])
])
