;; A loop that calls one small function through a table, as a virtual call does.
(module
  (type $step (func (param i32 i32) (result i32)))
  (table funcref (elem $mix $add))
  (memory (export "memory") 1)
  (func $mix (type $step) (i32.xor (i32.rotl (local.get 0) (i32.const 5)) (local.get 1)))
  (func $add (type $step) (i32.add (local.get 0) (local.get 1)))
  (func (export "_start") (local $remaining i32) (local $hash i32)
    (local.set $remaining (i32.const 200000000))
    (loop $header
      (local.set $hash
        (call_indirect (type $step) (local.get $hash) (local.get $remaining) (i32.load (i32.const 0))))
      (br_if $header (local.tee $remaining (i32.sub (local.get $remaining) (i32.const 1)))))
    (i32.store (i32.const 4) (local.get $hash))))
