cmake_minimum_required(VERSION 3.20)
project(jit C)

find_package(libintrinsics 1.0 REQUIRED)

add_executable(jit main.c passes.c)
intrinsic_gen_generate(jit HOST host.yaml NAME jit_tables DEFS defs/jit.yaml)
