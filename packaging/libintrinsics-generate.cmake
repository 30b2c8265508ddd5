# intrinsic_gen_generate(<target> DEFS <file>...
#                        [PREFIX <prefix> [TARGETS <language>...]] [HOST <file> NAME <name>]
#                        [INCLUDE_DIRS <folder>...] [OUTPUT_DIR <folder>])
#
# Generates a database at build time, adds the files to the CMake target's sources, and puts their
# folder on its include path. PREFIX asks for the database's own library, by default in C. HOST asks
# for tables bound to a host; NAME is the `name` that the host file states. Call it in the folder that
# defines the target; to share a database, give it a library of its own.

cmake_policy(VERSION 3.20) # for DEPFILE with every generator

# A macro, because a language cannot be enabled inside a function.
macro(intrinsic_gen_generate)
  _intrinsic_gen_add_rule(${ARGV})
  if(_intrinsic_gen_needs_c AND NOT CMAKE_C_COMPILER_LOADED)
    enable_language(C)
  endif()
endmacro()

# Appends to the caller's `outputs` and `options` what the languages need.
function(_intrinsic_gen_add_languages prefix)
  set(endings_c h c)
  set(endings_core h c core.h cells.c)
  set(endings_cpp hpp h c)
  set(endings_go go)
  set(endings_html html)
  set(endings_json json)
  set(endings_markdown md)
  set(endings_python py)
  set(endings_rust rs)
  foreach(language IN LISTS ARGN)
    if(NOT DEFINED endings_${language})
      message(FATAL_ERROR "intrinsic_gen_generate: unknown target language '${language}'")
    endif()
    list(TRANSFORM endings_${language} PREPEND "${prefix}_intrinsics." OUTPUT_VARIABLE files)
    list(APPEND outputs ${files})
    list(APPEND options --target ${language})
  endforeach()
  if("core" IN_LIST ARGN AND "cpp" IN_LIST ARGN)
    list(APPEND outputs "${prefix}_intrinsics.core.hpp")
  endif()
  if("go" IN_LIST ARGN AND prefix MATCHES "^_")
    list(APPEND outputs "x${prefix}_intrinsics.go")
  endif()
  list(REMOVE_DUPLICATES outputs)
  set(outputs "${outputs}" PARENT_SCOPE)
  set(options ${options} --prefix "${prefix}" PARENT_SCOPE)
endfunction()

function(_intrinsic_gen_add_rule target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX;HOST;NAME;OUTPUT_DIR" "DEFS;TARGETS;INCLUDE_DIRS")
  if(NOT DEFINED arg_DEFS OR DEFINED arg_UNPARSED_ARGUMENTS OR
     (NOT DEFINED arg_PREFIX AND (DEFINED arg_TARGETS OR NOT DEFINED arg_HOST)) OR
     (DEFINED arg_HOST AND NOT DEFINED arg_NAME))
    message(FATAL_ERROR "usage: intrinsic_gen_generate(<target> PREFIX <prefix> DEFS <file>...)\n"
                        "   or: intrinsic_gen_generate(<target> HOST <file> NAME <name> DEFS <file>...)")
  endif()
  if(NOT DEFINED arg_TARGETS)
    set(arg_TARGETS c)
  endif()
  if(NOT DEFINED arg_OUTPUT_DIR)
    set(arg_OUTPUT_DIR "${target}-intrinsics")
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIR}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(outputs "")
  set(options "")
  if(DEFINED arg_PREFIX)
    _intrinsic_gen_add_languages("${arg_PREFIX}" ${arg_TARGETS})
  endif()
  set(_intrinsic_gen_needs_c FALSE PARENT_SCOPE)
  if("${arg_PREFIX}_intrinsics.c" IN_LIST outputs)
    set(_intrinsic_gen_needs_c TRUE PARENT_SCOPE)
  endif()
  if(DEFINED arg_HOST)
    list(APPEND outputs "${arg_NAME}.h" "${arg_NAME}.c")
    list(APPEND options --host "${arg_HOST}")
    # The generated header includes the host's own, which are usually beside the host file.
    get_filename_component(host_file "${arg_HOST}" ABSOLUTE)
    get_filename_component(host_folder "${host_file}" DIRECTORY)
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${host_folder}>")
    if(NOT CMAKE_C_COMPILER_LOADED) # so the host's headers are C++
      set_source_files_properties("${folder}/${arg_NAME}.c" PROPERTIES LANGUAGE CXX)
    endif()
  endif()
  list(TRANSFORM outputs PREPEND "${folder}/" OUTPUT_VARIABLE sources)

  # The generator writes every file anew. `core` needs those that did not change to keep their time.
  set(stage "${folder}")
  if("core" IN_LIST arg_TARGETS)
    set(stage "${folder}/${arg_PREFIX}.stage")
    foreach(file IN LISTS outputs)
      add_custom_command(
        OUTPUT "${folder}/${file}"
        COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${stage}/${file}" "${folder}/${file}"
        DEPENDS "${stage}/${file}"
        COMMENT ""
        VERBATIM)
    endforeach()
  endif()
  list(TRANSFORM outputs PREPEND "${stage}/")
  foreach(include_dir IN LISTS arg_INCLUDE_DIRS)
    list(APPEND options -I "${include_dir}")
  endforeach()

  # The Makefile generators only ever add to their cache of dependencies. A deleted definition would
  # stay in it and make every build generate again, so have the cache rebuilt.
  set(cache "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")

  list(GET outputs 0 first)
  get_filename_component(stem "${first}" NAME_WLE)
  set(depfile "${stage}/${stem}.d")
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND libintrinsics::intrinsic-gen generate ${arg_DEFS} ${options}
            -o "${stage}" --depfile "${depfile}"
    COMMAND "${CMAKE_COMMAND}" "-DDEPFILE=${depfile}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/libintrinsics-trim-depfile.cmake"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${cache}"
    DEPFILE "${depfile}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Generating ${stem}"
    VERBATIM)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()
