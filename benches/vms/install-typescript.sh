#!/bin/sh
# Usage: install-typescript.sh DIRECTORY
# Installs V8's workload: the TypeScript compiler, and the sources of RxJS as its input.
# TypeScript 6 is the last version that runs on Node; version 7 is a native program.
set -eu
mkdir -p "$1"
cd "$1"
npm install --prefix . --silent --no-audit --no-fund typescript@6.0.3 rxjs@7.8.2
# tsc emits nothing for files under node_modules.
rm -rf src
cp -R node_modules/rxjs/src src
cat >tsconfig.json <<'JSON'
{
  "files": ["src/index.ts"],
  "compilerOptions": {"rootDir": "src", "outDir": "out", "declaration": true, "target": "es2022", "module": "preserve"}
}
JSON
