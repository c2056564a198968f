//! The names of Java methods. The XML log and JFR spell one method differently, so both are
//! normalized to a [`MethodKey`], from which the name in the ledger is derived.

use std::borrow::Cow;

/// Identifies a method within one process.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MethodKey {
    /// The binary name with dots. That of a hidden class ends in `/` and its address.
    class: Box<str>,
    name: Box<str>,
    /// As in a class file: `(Ljava/lang/String;)V`.
    descriptor: Box<str>,
}

impl MethodKey {
    pub fn new(class: &str, name: &str, descriptor: &str) -> Self {
        let (class, address) = split_hidden_class_address(class);
        let mut class = decode_escapes(class).replace('/', ".");
        if let Some(address) = address {
            class.extend(["/", address]);
        }
        let descriptor = decode_escapes(descriptor).replace('.', "/");
        Self {
            class: class.into(),
            name: decode_escapes(name).into(),
            descriptor: descriptor.into(),
        }
    }

    /// Parses the XML log's `CLASS NAME DESCRIPTOR`. Kotlin allows spaces in `NAME`.
    pub fn parse(text: &str) -> Option<Self> {
        let (class, rest) = text.split_once(' ')?;
        let (name, descriptor) = rest.split_at(rest.rfind(" (")?);
        Some(Self::new(class, name, &descriptor[1..]))
    }

    /// Whether the method is part of JFR's implementation.
    pub fn is_in_flight_recorder(&self) -> bool {
        self.class.starts_with("jdk.jfr.")
    }

    pub fn is_in_jdk(&self) -> bool {
        ["java.", "jdk.", "sun."].iter().any(|package| self.class.starts_with(package))
    }

    /// Returns `com.example.Parser.parse(String)`, which is the same in every run.
    pub fn format_name(&self) -> String {
        let class = format_class_name(&self.class);
        format!("{class}.{}({})", self.name, format_parameters(&self.descriptor))
    }

    /// Returns the file name that Java's convention gives the outermost class.
    /// Neither log has a class's `SourceFile` attribute.
    pub fn infer_file_name(&self) -> String {
        let simple_name = get_simple_name(&self.class);
        let outermost = simple_name.split(['$', '/']).find(|part| !part.is_empty());
        format!("{}.java", outermost.unwrap_or(simple_name))
    }
}

/// Returns a class's name as in source code, without the parts that vary between runs: the address
/// of a hidden class, and the sequence number of a lambda's class before JDK 21.
pub fn format_class_name(class: &str) -> String {
    const LAMBDA_SUFFIX: &str = "$$Lambda";
    let class = split_hidden_class_address(class).0;
    let (class, suffix) = match class.split_once(LAMBDA_SUFFIX) {
        Some((host_class, _)) => (host_class, LAMBDA_SUFFIX),
        None => (class, ""),
    };
    let mut name = String::with_capacity(class.len() + suffix.len());
    for (index, character) in class.char_indices() {
        // `$` before a digit starts an anonymous or local class, which has no name in source code.
        let is_member_separator = character == '$'
            && class[..index].ends_with(char::is_alphanumeric)
            && class[index + 1..].starts_with(char::is_uppercase);
        name.push(if is_member_separator { '.' } else { character });
    }
    name + suffix
}

/// Returns the descriptor of a type that the XML log names `int`, `java.lang.String` or `[I`.
pub fn format_type_descriptor(name: &str) -> Cow<'_, str> {
    match PRIMITIVE_TYPES.iter().find(|&&(_, keyword)| keyword == name) {
        Some(&(descriptor, _)) => descriptor.into(),
        None if name.starts_with('[') => name.into(),
        None => format!("L{name};").into(),
    }
}

const PRIMITIVE_TYPES: [(&str, &str); 9] = [
    ("B", "byte"),
    ("C", "char"),
    ("D", "double"),
    ("F", "float"),
    ("I", "int"),
    ("J", "long"),
    ("S", "short"),
    ("V", "void"),
    ("Z", "boolean"),
];

fn get_simple_name(class: &str) -> &str {
    class.rsplit_once('.').map_or(class, |(_, simple_name)| simple_name)
}

/// The XML log writes `Name/0xADDRESS`. JFR writes `Name.0xADDRESS`, or `Name+0xADDRESS.HASH`.
fn split_hidden_class_address(class: &str) -> (&str, Option<&str>) {
    let is_address = |&(index, _): &(usize, &str)| class[..index].ends_with(['/', '.', '+']);
    let Some((index, _)) = class.match_indices("0x").find(is_address) else { return (class, None) };
    (&class[..index - 1], class[index..].split(['.', '/']).next())
}

fn format_parameters(descriptor: &str) -> String {
    let mut remaining = descriptor.trim_start_matches('(');
    let mut parameters = Vec::new();
    loop {
        let element = remaining.trim_start_matches('[');
        let dimensions = "[]".repeat(remaining.len() - element.len());
        let primitive = PRIMITIVE_TYPES.iter().find(|(code, _)| element.starts_with(code));
        if let Some((_, keyword)) = primitive {
            parameters.push(format!("{keyword}{dimensions}"));
            remaining = &element[1..];
        } else if let Some((class, rest)) =
            element.strip_prefix('L').and_then(|e| e.split_once(';'))
        {
            let simple_name = class.rsplit_once('/').map_or(class, |(_, name)| name);
            parameters.push(format_class_name(simple_name) + &dimensions);
            remaining = rest;
        } else {
            return parameters.join(", ");
        }
    }
}

/// Decodes the `\uXXXX` with which the XML log writes each non-ASCII UTF-16 unit of a symbol.
fn decode_escapes(text: &str) -> Cow<'_, str> {
    if !text.contains('\\') {
        return text.into();
    }
    let mut parts = text.split("\\u");
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        match part.get(..4).and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            Some(unit) => units.extend([unit].into_iter().chain(part[4..].encode_utf16())),
            None => units.extend("\\u".encode_utf16().chain(part.encode_utf16())),
        }
    }
    String::from_utf16_lossy(&units).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_as_in_source_code() {
        for (logged, expected) in [
            ("a.Parser parse (Ljava/lang/String;)V", "a.Parser.parse(String)"),
            (
                "a.B$C <init> ([[IJ[Ljava/util/Map$Entry;)V",
                "a.B.C.<init>(int[][], long, Map.Entry[])",
            ),
            ("a.B$1 run ()V", "a.B$1.run()"),
            ("a.B$C$$Lambda$56/0x00007ff02c075eb8 get (Z)I", "a.B.C$$Lambda.get(boolean)"),
            ("a.B$$Lambda/0x0000000072030a28 get ()I", "a.B$$Lambda.get()"),
            ("a.LambdaForm$MH/0x000072041000 invoke ()V", "a.LambdaForm.MH.invoke()"),
            ("jdk.proxy1.$Proxy0 get ()V", "jdk.proxy1.$Proxy0.get()"),
            ("a.BKt adds two (and more) (I)V", "a.BKt.adds two (and more)(int)"),
            ("a.B gr\\u00f6\\u00dfe\\ud835\\udc65 ()V", "a.B.größe𝑥()"),
        ] {
            assert_eq!(MethodKey::parse(logged).unwrap().format_name(), expected);
        }
    }

    #[test]
    fn both_logs_give_a_hidden_class_the_same_key() {
        let create_key = |class| MethodKey::new(class, "get", "()I");
        let expected = create_key("a.B$$Lambda$5/0x00ab");
        assert_eq!(create_key("a/B$$Lambda$5+0x00ab/1234"), expected);
        assert_eq!(create_key("a.B$$Lambda$5+0x00ab.1234"), expected);
        assert_eq!(create_key("a/B$$Lambda$5.0x00ab"), expected);
        assert_ne!(create_key("a.B$$Lambda$5/0x00ac"), expected);
    }
}
