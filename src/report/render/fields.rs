//! The labelled fields of a method and of an attempt, which `explain` and the page share.
//! Every returned string is escaped.

use crate::report::analysis::wording::{
    count_occurrences, format_call_count, format_deoptimization, format_megamorphic_site,
    format_obstacle, pluralize,
};
use crate::report::model::{Attempt, CallSite, Method, Report};
use crate::stats::text::{Escaped, MethodName, Size, Time};
use crate::stats::{Class, Topic};

/// The number of distinct deoptimizations, and of megamorphic sites, that are listed for a method.
const MAX_LISTED_SITES: usize = 10;

/// A label and its text.
pub(super) type Field = (&'static str, String);

fn escape_text(text: &str) -> String {
    Escaped(text).to_string()
}

/// Appends a field for each of the first `MAX_LISTED_SITES` texts, and one that counts the others.
fn extend_truncated(
    fields: &mut Vec<Field>,
    label: &'static str,
    texts: impl ExactSizeIterator<Item = String>,
) {
    let remaining_count = texts.len().saturating_sub(MAX_LISTED_SITES);
    fields.extend(texts.take(MAX_LISTED_SITES).map(|text| (label, text)));
    fields
        .extend((remaining_count > 0).then(|| (label, format!("{remaining_count} more in JSON"))));
}

impl Report {
    /// Lists what is recorded about `method` outside its attempts.
    pub(super) fn list_method_fields(&self, method: &Method) -> Vec<Field> {
        let mut fields = Vec::new();
        fields.extend(method.location.as_deref().map(|location| ("Source", escape_text(location))));
        for refusal in &method.refusals {
            fields.push(("Refused", format_obstacle(refusal)));
            fields.push(("Meaning", self.describe_outcome(&refusal.reason)));
        }
        if let Some(obstacle) = method.obstacle().filter(|_| !method.is_held_back()) {
            let reason = Escaped(&obstacle.reason);
            let text =
                format!("It was too cold for the top tier, so {reason} did not hold it back.");
            fields.push(("Hotness", text));
        }

        let descriptions = count_occurrences(method.deoptimizations.iter().map(|record| {
            let code = record.tier_name.as_deref().map_or("code".into(), escape_text);
            let effect = if record.invalidated { "invalidated" } else { "kept" };
            format!("{}; {code} {effect}", format_deoptimization(record))
        }));
        let texts = descriptions.iter().map(|(text, count)| format!("{count} × {text}"));
        extend_truncated(&mut fields, "Deoptimized", texts);
        let reasons = count_occurrences(method.deoptimizations.iter().map(|record| &record.reason));
        for reason in reasons.into_keys().take(MAX_LISTED_SITES) {
            let description = self.describe_reason(Topic::Deoptimization, reason);
            if !description.is_empty() {
                fields.push(("Meaning", format!("{}: {description}", Escaped(reason))));
            }
        }
        let sites = method.megamorphic_sites.iter().map(format_megamorphic_site);
        extend_truncated(&mut fields, "Megamorphic", sites);

        let omitted_count = method.attempt_count().saturating_sub(method.attempts.len() as u64);
        if omitted_count > 0 {
            fields.push(("Omitted", pluralize(omitted_count, "earlier attempt")));
        }
        fields.retain(|(_, text)| !text.is_empty());
        fields
    }

    pub(super) fn list_attempt_fields(&self, attempt: &Attempt) -> Vec<Field> {
        let name = attempt.decided_by();
        let has_reason = !matches!(attempt.class, Class::Compiled(_));
        let tier_name = attempt.tier_name.as_deref().filter(|_| !self.has_default_tiers());
        let format_time = |ns| Time(ns).to_string();
        let fields = [
            ("Run", (self.runs.len() > 1).then(|| (attempt.run + 1).to_string())),
            ("Tier", tier_name.map(escape_text)),
            ("From loop", attempt.at_loop.as_deref().map(escape_text)),
            ("Reason", attempt.class.cause().map(|cause| format!("{} ({cause})", Escaped(name)))),
            ("Meaning", has_reason.then(|| self.describe_outcome(name))),
            ("Found", Some(escape_text(&attempt.detail))),
            ("At", attempt.location.as_deref().map(escape_text)),
            ("Lift with", Some(escape_text(&attempt.remedy.join(" ")))),
            ("Evidence", attempt.inferred.then(|| "inferred, not reported by the VM".into())),
            ("Queued", attempt.queued_ns.map(format_time)),
            ("Time", attempt.time_ns.map(format_time)),
            ("CPU time", attempt.cpu_ns.map(format_time)),
            ("Code", attempt.code_bytes.map(|bytes| Size(bytes).to_string())),
        ];
        let known_fields = fields.into_iter().filter_map(|(label, text)| Some((label, text?)));
        known_fields.filter(|(_, text)| !text.is_empty()).collect()
    }
}

/// Returns the callee, the source location and the decision of `site`.
pub(super) fn format_call_site(site: &CallSite) -> [String; 3] {
    let mut decision = site.describe_decision();
    if !site.detail.is_empty() {
        decision += &format!(" ({})", Escaped(&site.detail));
    }
    decision += &format_call_count(site.call_count);
    [MethodName(&site.callee).to_string(), escape_text(&site.location), decision]
}
