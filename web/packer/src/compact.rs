//! Drops comments and indentation, and rewrites no code. Brotli does most of the rest.

pub(crate) fn script(source: &str) -> String {
    let is_comment = |line: &str| {
        line.starts_with("//")
            || line.starts_with("* ")
            || ["/**", "*", "*/"].contains(&line)
            || line.starts_with("/*") && line.find("*/") == Some(line.len() - 2)
    };
    let code = source.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    code.collect::<Vec<_>>().join("\n")
}

/// Relies on the formatter's layout, in which these marks never end a line inside a string.
pub(crate) fn stylesheet(source: &str) -> String {
    let mut pieces = source.split("/*");
    let first = pieces.next();
    let after_comments = pieces.filter_map(|piece| Some(piece.split_once("*/")?.1));
    let code: String = first.into_iter().chain(after_comments).collect();

    let squeeze = |line: &str| match line.chars().last() {
        Some('{') => format!("{}{{", line.trim_end_matches([' ', '{'])),
        Some(';') => line.replacen(": ", ":", 1),
        Some('}' | ',') | None => line.to_owned(),
        Some(_) => format!("{line} "),
    };
    code.lines().map(str::trim).map(squeeze).collect::<String>().replace(";}", "}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_keeps_code_that_shares_a_line_with_a_comment() {
        let source =
            "// a\r\n/**\n * b\n */\n/** c */\n\n  /** @type {T} */ (x).y = 1;\n  go('//');\n";
        assert_eq!(script(source), "/** @type {T} */ (x).y = 1;\ngo('//');");
    }

    #[test]
    fn a_stylesheet_keeps_the_spaces_that_mean_something() {
        let source = "/* a\n b */\n.a :hover,\n.b\n  .c {\n  margin: 0\n    1px; /* c */\n  content: \"x: y\";\n}\n";
        assert_eq!(stylesheet(source), r#".a :hover,.b .c{margin: 0 1px;content:"x: y"}"#);
    }
}
