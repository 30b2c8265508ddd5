# intrinsic_gen_generate(<target> PREFIX <prefix> DEFS <file>...
#                        [TARGETS <language>...] [INCLUDE_DIRS <folder>...] [OUTPUT_DIR <folder>])
#
# Generates a database at build time, adds the files to the CMake target's sources, and puts their
# folder on its include path. TARGETS defaults to `c`. Call it in the folder that defines the target;
# to share a database, give it a library of its own.

cmake_policy(VERSION 3.20) # for DEPFILE with every generator

function(intrinsic_gen_generate target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX;OUTPUT_DIR" "DEFS;TARGETS;INCLUDE_DIRS")
  if(NOT DEFINED arg_PREFIX OR NOT DEFINED arg_DEFS OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: intrinsic_gen_generate(<target> PREFIX <prefix> DEFS <file>...)")
  endif()
  if(NOT DEFINED arg_TARGETS)
    set(arg_TARGETS c)
  endif()
  if(NOT DEFINED arg_OUTPUT_DIR)
    set(arg_OUTPUT_DIR "${target}-intrinsics")
  endif()
  get_filename_component(folder "${arg_OUTPUT_DIR}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(endings_c h c)
  set(endings_cpp hpp h c)
  set(endings_go go)
  set(endings_json json)
  set(endings_markdown md)
  set(endings_python py)
  set(endings_rust rs)
  set(outputs "")
  set(options "")
  foreach(language IN LISTS arg_TARGETS)
    if(NOT DEFINED endings_${language})
      message(FATAL_ERROR "intrinsic_gen_generate: unknown target language '${language}'")
    endif()
    list(APPEND outputs ${endings_${language}})
    list(APPEND options --target ${language})
  endforeach()
  list(REMOVE_DUPLICATES outputs)
  list(TRANSFORM outputs PREPEND "${folder}/${arg_PREFIX}_intrinsics.")
  foreach(include_dir IN LISTS arg_INCLUDE_DIRS)
    list(APPEND options -I "${include_dir}")
  endforeach()

  # The Makefile generators only ever add to their cache of dependencies. A deleted definition would
  # stay in it and make every build generate again, so have the cache rebuilt.
  set(cache "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")

  set(depfile "${folder}/${arg_PREFIX}_intrinsics.d")
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND libintrinsics::intrinsic-gen generate ${arg_DEFS} ${options}
            --prefix "${arg_PREFIX}" -o "${folder}" --depfile "${depfile}"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${cache}"
    DEPFILE "${depfile}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Generating the intrinsics of ${arg_PREFIX}"
    VERBATIM)
  target_sources(${target} PRIVATE ${outputs})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()
