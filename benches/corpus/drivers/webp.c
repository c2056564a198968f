/* libwebp lossy and lossless encode and decode of SCALE generated 128x128 images. */
#include "driver.h"
#include "src/webp/decode.h"
#include "src/webp/encode.h"

enum { IMAGE_SIZE = 128 };

static uint8_t rgb[IMAGE_SIZE * IMAGE_SIZE * 3];

int main(int argc, char** argv) {
  for (int i = 0, image_count = parse_scale(argc, argv); i < image_count; i++) {
    for (int y = 0; y < IMAGE_SIZE; y++)
      for (int x = 0; x < IMAGE_SIZE; x++)
        for (int channel = 0; channel < 3; channel++)
          rgb[(y * IMAGE_SIZE + x) * 3 + channel] =
              x * (channel + 1) + y * y / 64 + ((x + i) / 16 ^ y / 16) * 23 + (next_random() & 7);
    for (int lossless = 0; lossless < 2; lossless++) {
      uint8_t *encoded, *decoded;
      int width, height;
      size_t encoded_size =
          lossless ? WebPEncodeLosslessRGB(rgb, IMAGE_SIZE, IMAGE_SIZE, IMAGE_SIZE * 3, &encoded)
                   : WebPEncodeRGB(rgb, IMAGE_SIZE, IMAGE_SIZE, IMAGE_SIZE * 3, 75, &encoded);
      CHECK(encoded_size && (decoded = WebPDecodeRGB(encoded, encoded_size, &width, &height)) &&
            width == IMAGE_SIZE && height == IMAGE_SIZE);
      CHECK(!lossless || !memcmp(rgb, decoded, sizeof rgb));
      update_checksum(encoded, encoded_size);
      update_checksum(decoded, sizeof rgb);
      WebPFree(encoded);
      WebPFree(decoded);
    }
  }
  return print_checksum("webp");
}
