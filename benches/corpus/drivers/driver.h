/* Shared by the drivers: the scale argument, a PRNG, a checksum and generated text. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define CHECK(condition)                           \
  do {                                             \
    if (!(condition)) {                            \
      fprintf(stderr, "failed: %s\n", #condition); \
      exit(1);                                     \
    }                                              \
  } while (0)
static uint32_t rng_state = 2463534242u;
static uint64_t checksum = 14695981039346656037ull;

static inline uint32_t next_random(void) {
  uint32_t x = rng_state;
  x ^= x << 13;
  x ^= x >> 17;
  x ^= x << 5;
  return rng_state = x;
}

static inline void update_checksum(const void* data, size_t length) {
  const unsigned char* bytes = data;
  for (size_t i = 0; i < length; i++)
    checksum = (checksum ^ bytes[i]) * 1099511628211ull;
}

static inline int parse_scale(int argc, char** argv) {
  if (argc != 2 || atoi(argv[1]) < 1) {
    fprintf(stderr, "usage: program SCALE\n");
    exit(2);
  }
  return atoi(argv[1]);
}

static inline int print_checksum(const char* name) {
  printf("%s %016llx\n", name, (unsigned long long)checksum);
  return 0;
}

/* Text of 1024 random words with a skewed distribution; compresses about 3:1. */
static inline void generate_text(unsigned char* output, size_t length) {
  static char words[1024][12];
  if (!words[0][0])
    for (int i = 0; i < 1024; i++)
      for (int j = 0, word_length = 2 + next_random() % 9; j < word_length; j++)
        words[i][j] = "eeettaaooiinnsshrdlcumwfgypbvkxq"[next_random() & 31];
  for (size_t i = 0; i < length;) {
    uint32_t random_bits = next_random();
    for (const char* word = words[(random_bits & 1023) >> ((random_bits >> 10) & 3)];
         *word && i < length; word++)
      output[i++] = *word;
    if (i < length) output[i++] = (random_bits >> 16) % 13 ? ' ' : '\n';
  }
}
