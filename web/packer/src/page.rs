//! Edits to the page that Trunk wrote. An edit that finds no place fails the build.

use std::ops::Range;

use anyhow::{Context, Result, ensure};

use crate::integrity;

pub(crate) struct Page {
    html: String,
}

impl Page {
    pub(crate) fn new(html: String) -> Self {
        Self { html }
    }

    pub(crate) fn html(&self) -> &str {
        &self.html
    }

    /// Says whether `trunk serve` added its live reload, which a policy or a cache would defeat.
    pub(crate) fn reloads_itself(&self) -> bool {
        self.html.contains("__TRUNK_ADDRESS__")
    }

    /// Replaces the first tag that holds `text`.
    pub(crate) fn replace_tag(&mut self, text: &str, replacement: &str) -> Result<()> {
        self.html.replace_range(self.tag(text)?, replacement);
        Ok(())
    }

    pub(crate) fn inline_script(&mut self, name: &str, code: &str) -> Result<()> {
        ensure!(!code.contains("</script"), "{name} would end its own element");
        self.replace_tag(name, &format!("<script>\n{code}"))
    }

    /// Drops the indentation, and each comment that has its lines to itself. That is all the
    /// minifying there is: it cannot change what the code does, and compression does the rest.
    pub(crate) fn remove_comments(&mut self) {
        let mut kept = String::new();
        let mut is_in_block = false;
        for line in self.html.replace("<style>", "<style>\n").lines().map(str::trim) {
            let is_block_end = line.find("*/").is_some_and(|at| at + "*/".len() == line.len());
            is_in_block |= line.starts_with("/*") && (is_block_end || !line.contains("*/"));
            let is_html_comment = line.starts_with("<!--") && line.ends_with("-->");
            if !is_in_block && !is_html_comment && !line.starts_with("//") && !line.is_empty() {
                kept += line;
                kept.push('\n');
            }
            is_in_block &= !is_block_end;
        }
        // Each element has a hash in the policy, which does not compress.
        self.html = kept.replace("</style>\n<style>\n", "");
    }

    /// Allows the page's own inline code and `sources`, and nothing else.
    pub(crate) fn add_policy(&mut self, sources: &str) -> Result<()> {
        let scripts = self.hashes("script");
        let styles = self.hashes("style");
        let policy = format!(
            "default-src 'none'; script-src{scripts} 'wasm-unsafe-eval'; style-src{styles}; \
             {sources}; base-uri 'none'; form-action 'none'"
        );
        self.add_to_head(&format!(
            r#"<meta http-equiv="Content-Security-Policy" content="{policy}">"#
        ))
    }

    /// Adds a tag straight after the charset, since a policy governs only what follows it.
    pub(crate) fn add_to_head(&mut self, tag: &str) -> Result<()> {
        self.add_after("charset", tag)
    }

    /// Adds HTML straight after the first tag that holds `text`.
    pub(crate) fn add_after(&mut self, text: &str, addition: &str) -> Result<()> {
        self.html.insert_str(self.tag(text)?.end, addition);
        Ok(())
    }

    /// Adds an attribute to the first tag that holds `text`.
    pub(crate) fn add_attribute(&mut self, text: &str, name: &str, value: &str) -> Result<()> {
        let before_bracket = self.tag(text)?.end - 1;
        self.html.insert_str(before_bracket, &format!(r#" {name}="{value}""#));
        Ok(())
    }

    /// Adds an element after everything else.
    pub(crate) fn add_to_body(&mut self, element: &str) -> Result<()> {
        let end = self.html.rfind("</body>").context("the page's body has no end")?;
        self.html.insert_str(end, element);
        Ok(())
    }

    /// Finds the first tag that holds `text`.
    fn tag(&self, text: &str) -> Result<Range<usize>> {
        let missing = || format!("no tag of the page holds {text}");
        let at = self.html.find(text).with_context(missing)?;
        let start = self.html[..=at].rfind('<').with_context(missing)?;
        let end = at + self.html[at..].find('>').with_context(missing)?;
        Ok(start..end + 1)
    }

    /// Gives the contents of each such element that has no attributes.
    fn bodies(&self, element: &str) -> Vec<&str> {
        let open = format!("<{element}>");
        let close = format!("</{element}>");
        let after_each_opening = self.html.split(&open).skip(1);
        after_each_opening
            .filter_map(|rest| rest.split_once(&close))
            .map(|(body, _)| body)
            .collect()
    }

    fn hashes(&self, element: &str) -> String {
        // A browser hashes inline code after it has turned CRLF into LF, so we must too.
        let quoted_hash =
            |body: &str| format!(" '{}'", integrity(body.replace("\r\n", "\n").as_bytes()));
        self.bodies(element).into_iter().map(quoted_hash).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_policy_holds_the_hash_of_code_with_windows_line_ends_as_a_browser_reads_it() {
        let mut page = Page::new("<meta charset=utf-8><script>a\r\nb</script>".into());
        page.add_policy("img-src 'self'").unwrap();
        assert!(page.html().contains(&format!("script-src '{}' ", integrity(b"a\nb"))));
    }

    #[test]
    fn only_comments_with_lines_of_their_own_are_removed() {
        let code = "/* a */\n/**\n * b\n */\n  * {}\n// c\n/* d */ e /* f */\ng // h\n<!-- i -->\n";
        let mut page = Page::new(code.into());
        page.remove_comments();
        assert_eq!(page.html(), "* {}\n/* d */ e /* f */\ng // h\n");
    }

    #[test]
    fn a_script_that_the_page_does_not_load_fails_the_build() {
        let mut page = Page::new("<script src=a.js></script>".into());
        assert!(page.inline_script("b.js", "go()").is_err());
        page.inline_script("a.js", "go()").unwrap();
        assert_eq!(page.html(), "<script>\ngo()</script>");
    }
}
