;; One call with one loop of about half a second, so only on-stack replacement can speed it up.
;; It traps if its result is wrong.
(module
  (memory (export "memory") 1)
  (func (export "_start")
    (local $x i64) (local $remaining i32)
    (local.set $x (i64.const 1))
    (local.set $remaining (i32.const 300_000_000))
    (loop $step
      (local.set $x (i64.mul (local.get $x) (i64.const 6364136223846793005)))
      (local.set $x (i64.add (local.get $x) (i64.const 1442695040888963407)))
      (local.set $x (i64.xor (local.get $x) (i64.shr_u (local.get $x) (i64.const 29))))
      (br_if $step (local.tee $remaining (i32.sub (local.get $remaining) (i32.const 1)))))
    (if (i64.ne (local.get $x) (i64.const 0x5bbc8fcaa07e60dc))
      (then unreachable))))
