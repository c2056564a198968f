//! HotSpot's command-line flags: those that a recording adds, and those of a run that affect
//! what the compilers do.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::Path;

/// Every JVM reads this variable, however it is started, and child processes inherit it.
pub const OPTIONS_VARIABLE: &str = "JAVA_TOOL_OPTIONS";

/// The XML log has no samples, no line numbers and only millisecond times, so JFR supplies those.
/// The settings are inline because a JVM that outlives the recording could not start a child JVM
/// with a settings file that has been removed.
const JFR_SETTINGS: &str = "settings=none,\
    +jdk.Compilation#enabled=true,\
    +jdk.CompilationFailure#enabled=true,\
    +jdk.CompilerPhase#enabled=true,\
    +jdk.Deoptimization#enabled=true,+jdk.Deoptimization#stackTrace=false,\
    +jdk.ExecutionSample#enabled=true,+jdk.ExecutionSample#period=5ms,\
    +jdk.GarbageCollection#enabled=true,\
    +jdk.JVMInformation#enabled=true";

/// The Boolean flags that a recording sets. They do not affect outcomes.
const RECORDING_FLAGS: [&str; 3] =
    ["UnlockDiagnosticVMOptions", "LogCompilation", "DebugNonSafepoints"];

/// Returns the value of [`OPTIONS_VARIABLE`] that makes each JVM write its logs into `directory`.
/// `inherited_options` come last, so the user's flags take precedence.
pub fn build_recording_options(
    directory: &Path,
    inherited_options: Option<OsString>,
) -> io::Result<OsString> {
    // HotSpot's option parsers have no escape for a quote, and JFR expands `%` in a file name.
    let Some(directory) = directory.to_str().filter(|path| !path.contains(['"', '\'', '%'])) else {
        let message = "the JVM cannot log to a path that is not UTF-8 or contains `\"`, `'` or `%`; \
                       set TMPDIR to another directory";
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    };
    let mut options = OsString::from(format!(
        "-XX:+{} \"-XX:LogFile={directory}/%p-%t.xml\" -Xlog:jfr+startup=off \
         \"-XX:FlightRecorderOptions=repository='{directory}'\" \
         \"-XX:StartFlightRecording=filename='{directory}',{JFR_SETTINGS}\"",
        RECORDING_FLAGS.join(" -XX:+"),
    ));
    if let Some(inherited_options) = inherited_options {
        options.push(" ");
        options.push(inherited_options);
    }
    Ok(options)
}

/// The arguments of one JVM, separated by whitespace.
#[derive(Default)]
pub struct VmFlags {
    /// Boolean and numeric `-XX` flags, compile commands and the execution mode. Other arguments,
    /// such as system properties, may contain secrets.
    settings: BTreeMap<String, String>,
    /// Whether JFR started with the VM, before the program's main class was loaded.
    pub starts_flight_recording: bool,
    pub logs_compilation: bool,
}

impl VmFlags {
    pub fn parse(arguments: &str) -> Self {
        let mut flags = Self::default();
        for argument in arguments.split_whitespace() {
            if matches!(argument, "-Xint" | "-Xcomp" | "-Xmixed") {
                flags.settings.insert("mode".into(), argument.into());
            } else if let Some(flag) = argument.strip_prefix("-XX:") {
                flags.add_flag(flag);
            }
        }
        flags.logs_compilation = flags.get_boolean("LogCompilation") == Some(true);
        flags.settings.retain(|name, _| !RECORDING_FLAGS.contains(&name.as_str()));
        flags
    }

    fn add_flag(&mut self, flag: &str) {
        self.starts_flight_recording |= flag.starts_with("StartFlightRecording");
        if let Some(name) = flag.strip_prefix(['+', '-']) {
            self.settings.insert(name.into(), flag.starts_with('+').to_string());
        } else if let Some(command) = flag.strip_prefix("CompileCommand=") {
            let commands = self.settings.entry("CompileCommand".into()).or_default();
            commands.extend([if commands.is_empty() { "" } else { " " }, command]);
        } else if let Some((name, value)) = flag.split_once('=')
            && value.starts_with(|character: char| character.is_ascii_digit())
        {
            self.settings.insert(name.into(), value.into());
        }
    }

    pub fn settings(&self) -> &BTreeMap<String, String> {
        &self.settings
    }

    pub fn get_boolean(&self, name: &str) -> Option<bool> {
        self.settings.get(name)?.parse().ok()
    }

    pub fn get_number(&self, name: &str) -> Option<u32> {
        self.settings.get(name)?.parse().ok()
    }

    /// Returns the bytes of a value such as `240m`.
    pub fn get_size(&self, name: &str) -> Option<u64> {
        let value = self.settings.get(name)?.to_ascii_lowercase();
        let mut units = [("k", 10), ("m", 20), ("g", 30), ("", 0)].into_iter();
        let (digits, shift) =
            units.find_map(|(unit, shift)| Some((value.strip_suffix(unit)?, shift)))?;
        digits.parse::<u64>().ok()?.checked_mul(1 << shift)
    }

    pub fn is_interpreter_only(&self) -> bool {
        self.settings.get("mode").is_some_and(|mode| mode == "-Xint")
            || self.get_boolean("UseCompiler") == Some(false)
            || self.get_stop_level() == Some(0)
    }

    /// Returns the value of `-XX:TieredStopAtLevel`, if it is in effect and excludes C2.
    pub fn get_stop_level(&self) -> Option<u32> {
        let is_tiered = self.get_boolean("TieredCompilation") != Some(false);
        self.get_number("TieredStopAtLevel").filter(|&level| is_tiered && level < 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inherited_options_come_last() {
        let options = build_recording_options(Path::new("/a b"), Some("-Xmx1g".into())).unwrap();
        let options = options.to_str().unwrap();
        assert!(options.contains(" \"-XX:LogFile=/a b/%p-%t.xml\" "), "{options}");
        assert!(options.ends_with("\" -Xmx1g"), "{options}");
    }

    #[test]
    fn directory_with_a_quote_is_refused() {
        let error = build_recording_options(Path::new("/a\"b"), None).unwrap_err();
        assert!(error.to_string().contains("set TMPDIR"));
    }

    #[test]
    fn settings_keep_the_last_value_and_omit_properties_and_paths() {
        let flags = VmFlags::parse(
            "-XX:+LogCompilation -XX:LogFile=/a -Dpassword=1 -XX:MaxNodeLimit=1 \
             -XX:MaxNodeLimit=2500 -XX:-DontCompileHugeMethods",
        );
        let names: Vec<_> = flags.settings().keys().collect();
        assert_eq!(names, ["DontCompileHugeMethods", "MaxNodeLimit"]);
        assert_eq!(flags.get_number("MaxNodeLimit"), Some(2500));
        assert_eq!(flags.get_boolean("DontCompileHugeMethods"), Some(false));
        assert!(flags.logs_compilation);
    }
}
