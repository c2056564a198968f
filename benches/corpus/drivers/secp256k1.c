/* libsecp256k1: SCALE rounds of 10 ECDSA keys, signatures and verifications. */
#include "driver.h"
#include "secp256k1_preallocated.h"
/* The crate that vendors the sources prefixes every symbol with its version. */
#define SECP(name) rustsecp256k1_v0_11_##name

void SECP(default_illegal_callback_fn)(const char* message, void* data) { exit(3); }

void SECP(default_error_callback_fn)(const char* message, void* data) { exit(3); }

int main(int argc, char** argv) {
  int key_count = 10 * parse_scale(argc, argv);
  void* context_memory = malloc(SECP(context_preallocated_size)(SECP256K1_CONTEXT_NONE));
  SECP(context)* context =
      SECP(context_preallocated_create)(context_memory, SECP256K1_CONTEXT_NONE);
  while (key_count--) {
    unsigned char secret[32], digest[32], compact[64];
    SECP(pubkey) key;
    SECP(ecdsa_signature) signature;
    for (int i = 0; i < 32; i++) {
      secret[i] = next_random();
      digest[i] = next_random();
    }
    CHECK(SECP(ec_pubkey_create)(context, &key, secret));
    CHECK(SECP(ecdsa_sign)(context, &signature, digest, secret, 0, 0));
    CHECK(SECP(ecdsa_verify)(context, &signature, digest, &key));
    CHECK(SECP(ecdsa_signature_serialize_compact)(context, compact, &signature));
    update_checksum(compact, sizeof compact);
  }
  return print_checksum("secp256k1");
}
