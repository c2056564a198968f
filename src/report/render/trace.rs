//! The `trace` format: Chrome trace events, with a process for each run, a track for each compiler
//! thread, a slice for each timed attempt, and an instant for each deoptimization and VM event.

use std::collections::BTreeSet;
use std::io::{self, Write};

use indexmap::IndexMap;
use serde_json::{Value, json};

use super::output::Output;
use crate::report::model::{Attempt, Method, Report};
use crate::stats::text::{Escaped, MethodName};

/// The thread id of instants. It is above that of any compiler thread in practice.
const VM_THREAD_ID: u64 = i32::MAX as u64;

pub(super) fn write_report(output: &mut Output, report: &Report) -> io::Result<()> {
    // Ids start at 1, because viewers treat 0 as the idle task.
    let processes = report.runs.iter().enumerate().map(|(index, run)| {
        let name = format!("{} {} (pid {})", run.info.tool, run.info.input, run.pid);
        let name = Escaped(name.trim()).to_string();
        let args = json!({"name": name, "exit": run.exit, "notes": run.notes});
        json!({"ph": "M", "name": "process_name", "pid": index + 1, "args": args})
    });
    let tracks: BTreeSet<_> = report.attempts().map(|(_, attempt)| get_track(attempt)).collect();
    let threads = (tracks.into_iter())
        .map(|(pid, tid)| build_thread_name(pid, tid, &format!("compiler {}", tid - 1)));
    let slices = report.attempts().filter_map(|(method, attempt)| build_slice(method, attempt));

    // A merged report does not say which run an instant belongs to, so they get a process of their own.
    let instant_pid = if report.runs.len() == 1 { 1 } else { report.runs.len() + 1 };
    let mut instants = iter_instants(report, instant_pid).peekable();
    let vm_thread = instants.peek().map(|_| build_thread_name(instant_pid, VM_THREAD_ID, "VM"));

    write!(output, r#"{{"displayTimeUnit":"ns","traceEvents":["#)?;
    let events = processes.chain(threads).chain(vm_thread).chain(slices).chain(instants);
    for (index, event) in events.enumerate() {
        writeln!(output, "{}", if index == 0 { "" } else { "," })?;
        serde_json::to_writer(&mut *output, &event)?;
    }
    writeln!(output, "\n]}}")
}

fn to_microseconds(ns: u64) -> f64 {
    ns as f64 / 1000.0
}

/// Returns the process id and thread id of `attempt` in the trace.
fn get_track(attempt: &Attempt) -> (usize, u64) {
    (attempt.run + 1, u64::from(attempt.thread) + 1)
}

fn build_thread_name(pid: usize, tid: u64, name: &str) -> Value {
    json!({"ph": "M", "name": "thread_name", "pid": pid, "tid": tid, "args": {"name": name}})
}

/// Phase times are sums over an attempt and have no timestamps, so they are arguments of its slice.
fn build_slice(method: &Method, attempt: &Attempt) -> Option<Value> {
    let (pid, tid) = get_track(attempt);
    let root = attempt.phases();
    let phases = root.iter().flat_map(|root| root.iter_paths());
    let phase_times = phases.map(|(path, phase)| (path, phase.time_ns.map(to_microseconds)));
    Some(json!({
        "ph": "X",
        "name": MethodName(&method.name).to_string(),
        "cat": attempt.outcome,
        "pid": pid,
        "tid": tid,
        "ts": to_microseconds(attempt.start_ns?),
        "dur": to_microseconds(attempt.time_ns?),
        "args": {
            "outcome": attempt.in_brief().to_string(),
            "tier": attempt.tier_name,
            "source": method.location,
            "inferred": attempt.inferred,
            "at_loop": attempt.at_loop,
            "code_bytes": attempt.code_bytes,
            "cpu_us": attempt.cpu_ns.map(to_microseconds),
            "queued_us": attempt.queued_ns.map(to_microseconds),
            "phases_us": phase_times.collect::<IndexMap<_, _>>(),
        },
    }))
}

fn iter_instants(report: &Report, pid: usize) -> impl Iterator<Item = Value> {
    let deoptimizations = report.methods.iter().flat_map(|method| {
        method.deoptimizations.iter().map(|record| {
            ("deoptimization", MethodName(&method.name).to_string(), record.time_ns, json!(record))
        })
    });
    let events = (report.events.iter())
        .map(|event| ("vm_event", Escaped(&event.name).to_string(), event.time_ns, json!(event)));
    deoptimizations.chain(events).filter_map(move |(category, name, time_ns, args)| {
        Some(json!({
            "ph": "i",
            "s": "t",
            "name": name,
            "cat": category,
            "pid": pid,
            "tid": VM_THREAD_ID,
            "ts": to_microseconds(time_ns?),
            "args": args,
        }))
    })
}
