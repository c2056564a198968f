/* zstd round trips of SCALE 128 KiB blocks at levels 3, 1, 7 and 13 in turn. */
#include "driver.h"
#include "zstd.h"

enum { BLOCK_SIZE = 128 << 10 };

static unsigned char input[BLOCK_SIZE], compressed[2 * BLOCK_SIZE], output[BLOCK_SIZE];

int main(int argc, char** argv) {
  for (int i = 0, block_count = parse_scale(argc, argv); i < block_count; i++) {
    generate_text(input, BLOCK_SIZE);
    size_t compressed_size = ZSTD_compress(compressed, sizeof compressed, input, BLOCK_SIZE,
                                           (int[]){3, 1, 7, 13}[i % 4]);
    CHECK(!ZSTD_isError(compressed_size));
    CHECK(ZSTD_decompress(output, BLOCK_SIZE, compressed, compressed_size) == BLOCK_SIZE &&
          !memcmp(input, output, BLOCK_SIZE));
    update_checksum(compressed, compressed_size);
  }
  return print_checksum("zstd");
}
