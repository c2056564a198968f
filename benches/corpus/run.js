// node run.js [--dir HOST::GUEST]... PROGRAM.wasm ARGS...: runs a WASI command under Node.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { WASI } from "node:wasi";

const args = process.argv.slice(2);
const preopens = {};
while (args[0] === "--dir") {
  const [hostPath, guestPath] = args.splice(0, 2)[1].split("::");
  preopens[guestPath] = hostPath;
}
const [modulePath, ...guestArgs] = args;
const wasi = new WASI({ version: "preview1", args: [basename(modulePath), ...guestArgs], preopens });
const compiled = new WebAssembly.Module(readFileSync(modulePath));
process.exitCode = wasi.start(new WebAssembly.Instance(compiled, wasi.getImportObject()));
