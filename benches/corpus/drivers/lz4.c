/* LZ4 and LZ4HC round trips of SCALE 128 KiB blocks. */
#include "driver.h"
#include "lz4.h"
#include "lz4hc.h"

enum { BLOCK_SIZE = 128 << 10 };

static char input[BLOCK_SIZE], compressed[2 * BLOCK_SIZE], output[BLOCK_SIZE];

int main(int argc, char** argv) {
  for (int i = 0, block_count = parse_scale(argc, argv); i < block_count; i++) {
    generate_text((unsigned char*)input, BLOCK_SIZE);
    for (int use_hc = 0; use_hc < 2; use_hc++) {
      int compressed_size =
          use_hc ? LZ4_compress_HC(input, compressed, BLOCK_SIZE, sizeof compressed, 9)
                 : LZ4_compress_default(input, compressed, BLOCK_SIZE, sizeof compressed);
      CHECK(compressed_size > 0 &&
            LZ4_decompress_safe(compressed, output, compressed_size, BLOCK_SIZE) == BLOCK_SIZE &&
            !memcmp(input, output, BLOCK_SIZE));
      update_checksum(compressed, compressed_size);
    }
  }
  return print_checksum("lz4");
}
