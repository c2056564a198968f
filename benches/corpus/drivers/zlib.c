/* zlib round trips of SCALE 128 KiB blocks at levels 6, 1 and 9 in turn. */
#include "driver.h"
#include "zlib.h"

enum { BLOCK_SIZE = 128 << 10 };

static unsigned char input[BLOCK_SIZE], compressed[2 * BLOCK_SIZE], output[BLOCK_SIZE];

int main(int argc, char** argv) {
  for (int i = 0, block_count = parse_scale(argc, argv); i < block_count; i++) {
    uLongf compressed_size = sizeof compressed, output_size = BLOCK_SIZE;
    generate_text(input, BLOCK_SIZE);
    CHECK(compress2(compressed, &compressed_size, input, BLOCK_SIZE, (int[]){6, 1, 9}[i % 3]) ==
          Z_OK);
    CHECK(uncompress(output, &output_size, compressed, compressed_size) == Z_OK &&
          output_size == BLOCK_SIZE && !memcmp(input, output, BLOCK_SIZE));
    update_checksum(compressed, compressed_size);
  }
  return print_checksum("zlib");
}
