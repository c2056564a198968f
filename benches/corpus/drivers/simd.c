/* Runs the SIMD kernel whose number is the argument, from 1 to 4, and prints a checksum. */
#include <wasm_simd128.h>

#include "driver.h"

enum { VECTOR_COUNT = 1024, ROUND_COUNT = 400000 };

static v128_t source[VECTOR_COUNT], destination[VECTOR_COUNT];

/* Float arithmetic and comparison. */
__attribute__((noinline)) static void scale_and_clamp(void) {
  for (int i = 0; i < VECTOR_COUNT; i++) {
    v128_t sum = wasm_f32x4_add(wasm_f32x4_mul(destination[i], wasm_f32x4_splat(0.75f)),
                                wasm_f32x4_convert_i32x4(source[i]));
    destination[i] = wasm_f32x4_pmin(sum, wasm_f32x4_splat(1e9f));
  }
}

/* Widening, narrowing and saturating byte arithmetic. */
__attribute__((noinline)) static void blend_pixels(void) {
  for (int i = 0; i < VECTOR_COUNT; i++) {
    v128_t low = wasm_u16x8_shr(wasm_u16x8_extmul_low_u8x16(source[i], destination[i]), 8);
    v128_t high = wasm_u16x8_shr(wasm_u16x8_extmul_high_u8x16(source[i], destination[i]), 8);
    destination[i] = wasm_u8x16_add_sat(wasm_u8x16_narrow_i16x8(low, high), wasm_u8x16_splat(9));
  }
}

/* Dot products and shuffles. */
__attribute__((noinline)) static void filter_samples(void) {
  for (int i = 0; i < VECTOR_COUNT; i++) {
    v128_t window = wasm_i16x8_shuffle(source[i], destination[i], 1, 2, 3, 4, 5, 6, 7, 8);
    destination[i] = wasm_i32x4_add(wasm_i32x4_dot_i16x8(window, source[i]), destination[i]);
  }
}

/* Table lookup and bit masks, as in a parser. */
__attribute__((noinline)) static void classify_bytes(void) {
  uint32_t hash = wasm_i32x4_extract_lane(destination[0], 0);
  for (int i = 0; i < VECTOR_COUNT; i++) {
    v128_t classes = wasm_i8x16_swizzle(source[0], wasm_u8x16_shr(source[i], 4));
    hash = (hash << 1 | hash >> 31) + wasm_i8x16_bitmask(wasm_i8x16_gt(classes, source[i]));
  }
  destination[0] = wasm_u32x4_splat(hash);
}

int main(int argc, char** argv) {
  static void (*const kernels[])(void) = {scale_and_clamp, blend_pixels, filter_samples, classify_bytes};
  void (*run_kernel)(void) = kernels[(parse_scale(argc, argv) - 1) & 3];
  for (size_t i = 0; i < sizeof source; i++) ((uint8_t*)source)[i] = next_random();
  for (int round = 0; round < ROUND_COUNT; round++) run_kernel();
  update_checksum(destination, sizeof destination);
  return print_checksum("simd");
}
