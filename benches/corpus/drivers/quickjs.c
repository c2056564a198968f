/* QuickJS-ng: SCALE rounds of calls, objects, sorting, JSON, regular expressions and floating
 * point. */
#include "driver.h"
#include "quickjs.h"
static const char script[] =
    "(function (n) { let h = 0, seed = 1;"
    "const rnd = () => seed = seed * 16807 % 2147483647, mix = x => { h = (Math.imul(h, 31) + x) | 0; };"
    "const fib = k => k < 2 ? k : fib(k - 1) + fib(k - 2);"
    "const tree = d => d ? {l: tree(d - 1), r: tree(d - 1)} : null, size = t => t ? 1 + size(t.l) + size(t.r) : 0;"
    "for (let r = 0; r < n; r++) {"
    "  mix(fib(19)); mix(size(tree(11)));"
    "  const a = Array.from({length: 600}, (_, i) => ({id: i, v: rnd() % 9973, s: 'k' + rnd().toString(36)}));"
    "  a.sort((x, y) => x.v - y.v || x.id - y.id);"
    "  const text = JSON.stringify(a), m = new Map();"
    "  for (const o of JSON.parse(text)) m.set(o.v % 97, (m.get(o.v % 97) || 0) + o.id);"
    "  for (const [k, v] of m) mix(k * v);"
    "  mix(text.replace(/k([a-z]+)\\d/g, '$1').length);"
    "  let f = 0; for (let i = 1; i < 10000; i++) f += Math.sqrt(i) / (i + r); mix(f * 1000 | 0);"
    "} return String(h); })";

int main(int argc, char** argv) {
  int round_count = parse_scale(argc, argv);
  JSContext* context = JS_NewContext(JS_NewRuntime());
  JSValue function = JS_Eval(context, script, sizeof script - 1, "bench.js", JS_EVAL_TYPE_GLOBAL),
          arg = JS_NewInt32(context, round_count);
  CHECK(!JS_IsException(function));
  JSValue result = JS_Call(context, function, JS_UNDEFINED, 1, &arg);
  CHECK(!JS_IsException(result));
  const char* text = JS_ToCString(context, result);
  update_checksum(text, strlen(text));
  return print_checksum("quickjs");
}
