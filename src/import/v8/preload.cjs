// Runs before the program in each Node process and worker that jitledger records. It hides the
// recording's flags, and routes child Node processes through the launcher.
'use strict';
const childProcess = require('node:child_process');
const { existsSync } = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { runInThisContext } = require('node:vm');

const launcher = `${__dirname}/jitledger-node`;
const shimDirectory = `${__dirname}/bin`;

// The launcher's flags come first and end with `requireFlag`, which `node --test` repeats.
// They must go: `new Worker(file, { execArgv: process.execArgv })` rejects V8's flags.
const requireFlag = `--require=${__filename}`;
const programFlags = process.execArgv.slice(process.execArgv.indexOf(requireFlag) + 1);
process.execArgv = programFlags.filter((flag) => flag !== requireFlag);

function usesLauncher(file, options) {
  if (file !== process.execPath || options?.uid != null || options?.shell) return false;
  try {
    return existsSync(launcher);
  } catch {
    return false; // The permission model denies the access.
  }
}

// Package managers prepend directories that contain a `node` of their own.
function moveShimToFront(pair) {
  if (!pair.startsWith('PATH=')) return pair;
  const directories = pair.slice('PATH='.length).split(':');
  if (!directories.includes(shimDirectory)) return pair;
  return `PATH=${[shimDirectory, ...directories.filter((path) => path !== shimDirectory)].join(':')}`;
}

const { spawn } = childProcess.ChildProcess.prototype;
childProcess.ChildProcess.prototype.spawn = function (options) {
  if (!Array.isArray(options?.args) || !Array.isArray(options.envPairs)) return spawn.call(this, options);
  const { file, args } = options;
  options.envPairs = options.envPairs.map(moveShimToFront);
  if (!usesLauncher(file, options)) return spawn.call(this, options);
  const result = spawn.call(this, { ...options, file: launcher, args: args.toSpliced(1, 0, file) });
  Object.assign(this, { spawnfile: file, spawnargs: args });
  return result;
};

for (const name of ['spawnSync', 'execFileSync']) {
  childProcess[name] = new Proxy(childProcess[name], {
    apply(original, receiver, parameters) {
      const [file, args, options] = parameters;
      if (!Array.isArray(args) || !usesLauncher(file, options)) return Reflect.apply(original, receiver, parameters);
      return original(launcher, [file, ...args], { ...options, argv0: options?.argv0 ?? file });
    },
  });
}
syncBuiltinESMExports();

// V8 logs a function's name when it first runs, and a script's name when it is compiled. So these
// two put markers in the log: that the process was not killed, and the flags that affect tiering.
process.on('exit', function markExit() {});
const tieringFlag = /^--(no[-_]?)?(max[-_](opt|inlined)|maglev|sparkplug|turbo|opt\b|jitless)/;
const tieringFlags = process.execArgv.filter((flag) => tieringFlag.test(flag));
runInThisContext('', { filename: `jitledger:flags ${tieringFlags.join(' ')}` });
