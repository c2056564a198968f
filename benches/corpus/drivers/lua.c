/* Lua 5.4: SCALE rounds of calls, tables, sorting, strings and floating point.
   The whole run is one activation of luaV_execute. Lua errors abort (see shim/lua_shim.h). */
#include "driver.h"
#include "lauxlib.h"
#include "lualib.h"
static const char script[] =
    "local n, h, seed = ..., 0, 1\n"
    "local function rnd() seed = seed * 16807 % 2147483647 return seed end\n"
    "local function mix(x) h = h * 31 + x end\n"
    "local function fib(k) if k < 2 then return k end return fib(k - 1) + fib(k - 2) end\n"
    "local function tree(d) if d == 0 then return {} end return {tree(d - 1), tree(d - 1)} end\n"
    "local function size(t) return t[1] and 1 + size(t[1]) + size(t[2]) or 1 end\n"
    "for r = 1, n do\n"
    "  mix(fib(20)) mix(size(tree(10)))\n"
    "  local a, w, p = {}, {}, {}\n"
    "  for i = 1, 1000 do a[i] = rnd() % 9973 end\n"
    "  table.sort(a, function(x, y) return x < y end)\n"
    "  for i, v in ipairs(a) do w[i] = string.format('%x:%d', v, i) end\n"
    "  for x in table.concat(w, ' '):gmatch('%a+%d') do mix(#x) end\n"
    "  for i = 2, 20000 do if not p[i] then mix(i) for j = i * i, 20000, i do p[j] = true end end end\n"
    "  local f = 0 for i = 1, 20000 do f = f + math.sqrt(i) / (i + r) end mix(math.floor(f * 1000))\n"
    "end return h";

int main(int argc, char** argv) {
  int round_count = parse_scale(argc, argv);
  lua_State* L = luaL_newstate();
  luaL_requiref(L, "_G", luaopen_base, 1);
  luaL_requiref(L, "table", luaopen_table, 1);
  luaL_requiref(L, "string", luaopen_string, 1);
  luaL_requiref(L, "math", luaopen_math, 1);
  CHECK(luaL_loadstring(L, script) == LUA_OK);
  lua_pushinteger(L, round_count);
  lua_call(L, 1, 1);
  lua_Integer hash = lua_tointeger(L, -1);
  update_checksum(&hash, sizeof hash);
  return print_checksum("lua");
}
