(func (param i32 i32) (result i32)
  local.get 0
  i32.load offset=8
  local.get 0
  local.get 1
  i32.div_u          ;; unused, but it may trap
  i32.popcnt         ;; unused
  drop
  local.get 0
  i32.load offset=8  ;; the same as the first
  i32.add
  local.get 1
  f32.const 1.5
  f32.store align=1
  local.get 0
  i32.load offset=8  ;; not the same, after a store
  i32.xor)
