//! Recovers a `.proto` file's comments from the docstrings of its mypy-protobuf stubs.

const QUOTES: &str = "\"\"\"";
const INDENT: usize = 4;

/// Each comment, with the full name of the message, field, enum value, service or method.
pub(super) fn comments(stubs: &str, package: &str) -> Vec<(String, String)> {
    let mut found = Vec::new();
    let mut classes: Vec<&str> = Vec::new();
    let mut subject: Option<String> = None;
    let mut lines = stubs.lines();
    while let Some(line) = lines.next() {
        let code = line.trim_start();
        let depth = (line.len() - code.len()) / INDENT;
        if let Some(opening) = code.strip_prefix(QUOTES) {
            let text = docstring(opening, &mut lines);
            found.extend(subject.take().map(|name| (name, text)));
        } else if depth <= classes.len()
            && code.starts_with(|first: char| first.is_alphabetic() || first == '_')
        {
            // Deeper lines and closing brackets continue the declaration before them.
            classes.truncate(depth);
            let member = match code.strip_prefix("class ") {
                Some(declaration) => {
                    classes.push(proto_name(declaration));
                    None
                }
                None => Some(identifier(code.strip_prefix("def ").unwrap_or(code))),
            };
            let parts = [package].into_iter().chain(classes.iter().copied()).chain(member);
            subject = Some(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("."));
        }
    }
    found
}

fn identifier(code: &str) -> &str {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or(code)
}

/// Enum values and methods are documented in helper classes, named after the enum or service.
fn proto_name(class_declaration: &str) -> &str {
    let class = identifier(class_declaration);
    let is_message = class_declaration.contains("Message)");
    let of_enum = class.strip_prefix('_').and_then(|name| name.strip_suffix("EnumTypeWrapper"));
    of_enum.or(class.strip_suffix("Stub")).filter(|_| !is_message).unwrap_or(class)
}

fn docstring<'a>(opening: &'a str, rest: &mut impl Iterator<Item = &'a str>) -> String {
    let mut lines = Vec::new();
    for line in [opening].into_iter().chain(rest) {
        let closed = line.strip_suffix(QUOTES);
        lines.push(closed.unwrap_or(line));
        if closed.is_some() {
            break;
        }
    }
    lines.join("\n").replace(r#"\"\"\""#, QUOTES).replace(r"\\", r"\")
}
