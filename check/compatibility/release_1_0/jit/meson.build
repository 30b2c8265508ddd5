project('jit', 'c', meson_version: '>=0.58', default_options: ['c_std=c11'])

# Only the generator is used; the generated code needs no library.
libintrinsics = dependency('libintrinsics', native: true)
intrinsic_gen = find_program(libintrinsics.get_variable('intrinsic_gen'))

intrinsics = custom_target(
  'intrinsics',
  input: 'defs/jit.yaml',
  output: ['jit_intrinsics.h', 'jit_intrinsics.c'],
  depfile: 'jit_intrinsics.d',
  command: [
    intrinsic_gen, 'generate', '@INPUT@', '--target', 'c',
    '-o', '@OUTDIR@', '--depfile', '@DEPFILE@',
  ],
)

executable('jit', 'main.c', 'passes.c', intrinsics)
