AC_PREREQ([2.69])
AC_INIT([libintrinsics], [1.0.0])
AC_CONFIG_SRCDIR([libintrinsics/base/tool.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
dnl The generator's dependency files need GNU make, so its extensions are welcome.
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_SED
AC_PROG_LN_S
LT_INIT
LT_LIB_M

m4_ifndef([PKG_INSTALLDIR], [m4_fatal([pkg.m4 is missing: install pkg-config, then run autoreconf -i])])
PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR

dnl ---- The generator's Python. The first python3 on PATH often lacks the modules, so try them
dnl all, and prefer one that can also run the tests.

AC_ARG_VAR([PYTHON], [Python 3.11 or later, with the modules yaml and jinja2])
python_probe='import sys, jinja2, yaml; sys.exit(sys.version_info < (3, 11))'
AC_CACHE_CHECK([for Python 3.11 or later with yaml and jinja2], [ac_cv_path_PYTHON],
  [AC_PATH_PROGS_FEATURE_CHECK([PYTHON], [python3 python],
    [AS_IF(["$ac_path_PYTHON" -c "$python_probe" >&AS_MESSAGE_LOG_FD 2>&1],
      [: "${ac_cv_path_PYTHON:=$ac_path_PYTHON}"
       AS_IF(["$ac_path_PYTHON" -c 'import hypothesis, pytest' >&AS_MESSAGE_LOG_FD 2>&1],
         [ac_cv_path_PYTHON=$ac_path_PYTHON ac_path_PYTHON_found=:])])],
    [ac_cv_path_PYTHON=no], [$PATH$PATH_SEPARATOR/usr/bin])])
AS_IF(["$ac_cv_path_PYTHON" -c "$python_probe" >&AS_MESSAGE_LOG_FD 2>&1], [],
  [AC_MSG_ERROR([the generator needs Python 3.11 or later with PyYAML and Jinja2.
On Debian: apt install python3-yaml python3-jinja2. Or name one with PYTHON=/path/to/python3.])])
dnl The installed launcher's first line needs the real program, not a name or a version manager's shim.
PYTHON=`"$ac_cv_path_PYTHON" -c 'import sys; print(sys.executable)'`

dnl ---- Libraries

AC_ARG_ENABLE([info],
  [AS_HELP_STRING([--disable-info], [leave out intrinsic-info, the only user of Jansson])],
  [], [enable_info=yes])
AS_IF([test "$enable_info" = yes],
  [PKG_CHECK_MODULES([JANSSON], [jansson >= 2.11], [],
    [AC_MSG_ERROR([intrinsic-info needs Jansson 2.11 or later.
On Debian: apt install libjansson-dev. Or leave the tool out with --disable-info.])])])
AM_CONDITIONAL([ENABLE_INFO], [test "$enable_info" = yes])

PKG_CHECK_MODULES([CHECK], [check >= 0.12], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
AS_IF([test "$have_check" = no], [AC_MSG_WARN([Check was not found; 'make check' needs it])])

AC_CACHE_CHECK([whether the linker takes a version script], [intr_cv_version_script],
  [echo 'V1 { global: main; local: *; };' >conftest.sym
   saved_LDFLAGS=$LDFLAGS
   LDFLAGS="$LDFLAGS -Wl,--version-script=conftest.sym"
   AC_LINK_IFELSE([AC_LANG_PROGRAM], [intr_cv_version_script=yes], [intr_cv_version_script=no])
   LDFLAGS=$saved_LDFLAGS])
AM_CONDITIONAL([HAVE_VERSION_SCRIPT], [test "$intr_cv_version_script" = yes])

dnl ---- Extra definitions. Their numbers are not the shipped library's, so the result gets a name of
dnl its own: a program built for one can never load the other.

AC_ARG_WITH([extra-defs],
  [AS_HELP_STRING([--with-extra-defs=FILE], [add FILE to the shipped database])],
  [], [with_extra_defs=no])
AS_CASE([$with_extra_defs],
  [no], [],
  [yes|""], [AC_MSG_ERROR([--with-extra-defs needs a file: --with-extra-defs=FILE])],
  [AS_IF([test -f "$with_extra_defs"], [],
     [AC_MSG_ERROR([--with-extra-defs: there is no file '$with_extra_defs'])])
   extra_folder=`AS_DIRNAME(["$with_extra_defs"])`
   extra_file=`AS_BASENAME(["$with_extra_defs"])`
   EXTRA_DEFS=`cd "$extra_folder" && pwd`/$extra_file
   EXTRA_NAME=`AS_ECHO(["$extra_file"]) | LC_ALL=C $SED 's/\.[[^.]]*$//; s/[[^A-Za-z0-9]]/_/g'`
   dnl Quoted for make, then for the shell.
   EXTRA_DEFS=\'`AS_ECHO(["$EXTRA_DEFS"]) | $SED "s/'/'\\\\\\\\''/g"' ; s/[[$]]/&&/g ; s/[[@%:@]]/\\\\&/g'`\'])
AC_SUBST([EXTRA_DEFS])
AC_SUBST([EXTRA_NAME])
AM_CONDITIONAL([HAVE_EXTRA_DEFS], [test "$with_extra_defs" != no])

dnl ---- Options for developers

AC_ARG_VAR([PYTEST_FLAGS], [options for pytest in "make check"])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers], [build with AddressSanitizer and UBSan])])
AS_IF([test "$enable_sanitizers" = yes],
  [SANITIZE_FLAGS='-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer'])
AC_SUBST([SANITIZE_FLAGS])

WARNING_FLAGS='-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla'
AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make compiler warnings errors])])
AS_IF([test "$enable_werror" = yes], [WARNING_FLAGS="$WARNING_FLAGS -Werror"])
AC_SUBST([WARNING_FLAGS])

AC_CONFIG_FILES([Makefile libintrinsics.pc:packaging/libintrinsics.pc.in])
AC_OUTPUT
