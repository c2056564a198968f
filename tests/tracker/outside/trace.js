// Loads the trace of version-1.jsonl with the engine of Chrome's performance panel. Run by .ci/formats.
import assert from "node:assert/strict";
import fs from "node:fs";
import { analyzeEvents } from "@paulirish/trace_engine/analyze-trace.mjs";

const { traceEvents } = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const { data } = (await analyzeEvents(traceEvents)).parsedTrace;

const [thread, ...otherThreads] = [...data.Renderer.processes.values()].flatMap((p) => [...p.threads.values()]);
assert.deepEqual([thread.name, otherThreads], ["compiler 0", []]);
const slices = [...thread.tree.roots].map(({ entry }) => [entry.name.slice(0, 9), entry.ts, entry.dur]);
assert.deepEqual(slices, [["parse", 100, 200], ["geo::area", 300, 100], ["geo::area", 400, 500], ["</script>", 900, 100]]);
console.log("trace: ok");
