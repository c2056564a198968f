/* Writes a 1 GiB file in blocks of SCALE KiB, reads it back, and removes it. */
#include <fcntl.h>
#include <unistd.h>

#include "driver.h"

enum { FILE_SIZE = 1 << 30 };

int main(int argc, char** argv) {
  int block_size = parse_scale(argc, argv) << 10, block_count = FILE_SIZE / block_size;
  int* block = calloc(block_size, 1);
  int fd = open("file-io.tmp", O_RDWR | O_CREAT | O_TRUNC, 0600);
  CHECK(block && fd >= 0);
  for (int i = 0; i < block_count; i++) {
    block[0] = i;
    CHECK(write(fd, block, block_size) == block_size);
  }
  CHECK(lseek(fd, 0, SEEK_SET) == 0);
  for (int i = 0; i < block_count; i++)
    CHECK(read(fd, block, block_size) == block_size && block[0] == i);
  CHECK(close(fd) == 0 && unlink("file-io.tmp") == 0);
  printf("%d blocks\n", block_count);
  return 0;
}
