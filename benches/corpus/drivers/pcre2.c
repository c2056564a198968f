/* PCRE2, without its JIT: SCALE rounds of compiling patterns and finding every match in 16 KiB of
   text, by backtracking and with the DFA matcher, and of substitution. */
#include "driver.h"
#include "pcre2.h"

enum { TEXT_SIZE = 16 << 10, WORKSPACE_SIZE = 1000 };

static unsigned char text[TEXT_SIZE], replaced[4 * TEXT_SIZE];

static const struct {
  const char* pattern;
  int use_dfa;
} searches[] = {
    {"\\b(\\w)\\w*\\1\\b", 0},
    {"(?i)(?:et|ta|on)[a-m]+(?=\\s[aeiou])", 0},
    {"(?m)^(\\w+) .*? (\\w{7,})$", 0},
    {"(*UTF)\\b\\p{Ll}{2,4}s\\b", 0},
    {"[aeiou]{2}[^aeiou\\s]+|th\\w+", 1},
};

static void find_and_replace(const char* pattern, int use_dfa) {
  int error, workspace[WORKSPACE_SIZE];
  PCRE2_SIZE offset, length = sizeof replaced;
  pcre2_code* code =
      pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, 0, &error, &offset, 0);
  CHECK(code);
  pcre2_match_data* match = pcre2_match_data_create(16, 0);
  PCRE2_SIZE* span = pcre2_get_ovector_pointer(match);
  for (offset = 0;; offset = span[1]) {
    int match_count =
        use_dfa
            ? pcre2_dfa_match(code, text, TEXT_SIZE, offset, 0, match, 0, workspace, WORKSPACE_SIZE)
            : pcre2_match(code, text, TEXT_SIZE, offset, PCRE2_NO_UTF_CHECK, match, 0);
    if (match_count == PCRE2_ERROR_NOMATCH) break;
    CHECK(match_count >= 0);
    update_checksum(span, 2 * sizeof *span);
  }
  CHECK(pcre2_substitute(code, text, TEXT_SIZE, 0, PCRE2_SUBSTITUTE_GLOBAL, match, 0,
                         (PCRE2_SPTR) "<$0>", PCRE2_ZERO_TERMINATED, replaced, &length) >= 0);
  update_checksum(replaced, length);
  pcre2_match_data_free(match);
  pcre2_code_free(code);
}

int main(int argc, char** argv) {
  for (int round_count = parse_scale(argc, argv); round_count--;) {
    generate_text(text, TEXT_SIZE);
    for (size_t i = 0; i < sizeof searches / sizeof *searches; i++)
      find_and_replace(searches[i].pattern, searches[i].use_dfa);
  }
  return print_checksum("pcre2");
}
