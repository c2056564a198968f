/* bzip2 round trips of SCALE 128 KiB blocks. */
#include "driver.h"
#include "bzlib.h"

enum { BLOCK_SIZE = 128 << 10 };

static char input[BLOCK_SIZE], compressed[2 * BLOCK_SIZE], output[BLOCK_SIZE];

void bz_internal_error(int code) { exit(3); }

int main(int argc, char** argv) {
  for (int i = 0, block_count = parse_scale(argc, argv); i < block_count; i++) {
    unsigned compressed_size = sizeof compressed, output_size = BLOCK_SIZE;
    generate_text((unsigned char*)input, BLOCK_SIZE);
    CHECK(BZ2_bzBuffToBuffCompress(compressed, &compressed_size, input, BLOCK_SIZE, 2, 0, 0) ==
          BZ_OK);
    CHECK(BZ2_bzBuffToBuffDecompress(output, &output_size, compressed, compressed_size, 0, 0) ==
              BZ_OK &&
          output_size == BLOCK_SIZE && !memcmp(input, output, BLOCK_SIZE));
    update_checksum(compressed, compressed_size);
  }
  return print_checksum("bzip2");
}
