project('jit', 'c', meson_version: '>=0.58', default_options: ['c_std=c11'])

# Only the generator is used; the generated code needs no library.
libintrinsics = dependency('libintrinsics', native: true)
intrinsic_gen = find_program(libintrinsics.get_variable('intrinsic_gen'))

tables = custom_target(
  'tables',
  input: ['defs/jit.yaml', 'host.yaml'],
  output: ['jit_tables.h', 'jit_tables.c'],
  depfile: 'jit_tables.d',
  command: [
    intrinsic_gen, 'generate', '@INPUT0@', '--host', '@INPUT1@',
    '-o', '@OUTDIR@', '--depfile', '@DEPFILE@',
  ],
)

executable('jit', 'main.c', 'passes.c', tables)
