# Names that are keywords, macros or the bindings' own, and text that could end a comment or string.
format: 1
name: type

flags:
  None: "*/ /* ??/ \\"
  self: "``quoted'' \"\"\" [link] <b> ```"

types:
  flags:
    enum: [self, Self_, None, mro, name, value, linux, EOF, xor, 2D, _2D_, __init__, i, "true"]
    doc: "Ends in a backslash\\"
  call: {bits: {contains: 1, without: 2, default: 4}}
  option:
    fields:
      real: {offset: 0, width: 2, type: uint8}
      replace: {offset: 2, width: 2, type: uint8}
      type: {offset: 4, width: 4, type: flags}
      read_byte: {offset: 8, width: 1, type: bool}
  call_contains: {enum: [a]}
  t: {enum: [t]}
  op: {enum: [plus]}
  index: {bits: {low: 1}}
  role: {enum: [lead]}
  fault: {enum: [shape]}
  answer: {enum: ["yes"]}

indices:
  class: {type: flags, doc: "\e[31m red \u202e \u2028 ünï 😀"}
  FORMAT: {type: call}
  index: {type: option}
  _: {type: bool}

roles:
  from: Where to read.
  self: The thread.

facts:
  items: {type: flags, default: None}
  bool: {type: bool, default: true}
  fn: {type: t, of: source, default: t}

context:
  type: {type: flags}
  self: {type: bool}
  int: {type: uint8}
  context: {type: uint8, of: source}

intrinsics:
  break: {doc: "Like /* this */ ??! {{ x }} {% if %} ns_op\n\n    indented\n\\", srcs: [from: 1]}
  self: {doc: "'''", dest: 1, indices: [class, FORMAT, index, _], flags: [None, self]}
  none: {doc: "- a list?"}
  name: {doc: "# a heading?"}
  load_2d: {doc: Differs from the next only by an underscore.}
  load2d: {doc: "go:build ignore"}
  _: {doc: Nothing but an underscore.}
  __x__: {doc: Dunder.}
  s: {doc: One letter.}
  i: {doc: A macro of complex.h.}

tables:
  lambda: {type: [for, if], rules: [then: "'for' if context.self else 'if'"]}
  read_byte: {type: uint8, rules: [then: context.int]}
  table: {type: bool, rules: [then: any(s.context > 1 for s in srcs)]}

checks:
  assert:
    for: has(index.class)
    require: index.class != context.type
    message: "*/ \"%s%n\" \\ ??! {x} \e[0m ünï 😀\nsecond line"
