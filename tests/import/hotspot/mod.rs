//! The import of HotSpot's logs. `generate_logs.py` produced those in `logs/`, by JDK release.

mod bad_input;
mod compiles;
mod events;
mod findings;
mod support;
