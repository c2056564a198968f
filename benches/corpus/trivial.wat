;; The minimal WASI command, for timing an engine's start-up and exit.
(module
  (memory (export "memory") 1)
  (func (export "_start")))
