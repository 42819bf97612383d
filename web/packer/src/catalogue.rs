//! Fills each `{{ message-id }}` of a file from the Fluent catalogue.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};

pub(crate) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    pub(crate) fn parse(language: &str, source: String) -> Result<Self> {
        let resource =
            FluentResource::try_new(source).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
        let mut bundle = FluentBundle::new(vec![language.parse()?]);
        // The marks that isolate a placeable would show in a title or a launcher.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).map_err(|errors| anyhow!("{errors:?}"))?;
        Ok(Self { bundle })
    }

    /// Fills placeholders in text, or in attributes with double quotes.
    pub(crate) fn fill_html(&self, html: &str) -> Result<String> {
        self.fill(html, |text| html_escape::encode_double_quoted_attribute(text).into_owned())
    }

    /// Fills placeholders inside strings.
    pub(crate) fn fill_json(&self, json: &str) -> Result<String> {
        self.fill(json, |text| {
            let quoted = serde_json::Value::from(text).to_string();
            quoted[1..quoted.len() - 1].to_owned()
        })
    }

    fn fill(&self, template: &str, escape: fn(&str) -> String) -> Result<String> {
        let mut filled = String::new();
        let mut rest = template;
        while let Some((before, placeholder)) = rest.split_once("{{ ") {
            let (id, after) = placeholder.split_once(" }}").context("a placeholder has no end")?;
            filled += before;
            filled += &escape(&self.message(id)?);
            rest = after;
        }
        Ok(filled + rest)
    }

    pub(crate) fn message(&self, id: &str) -> Result<String> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.with_context(|| format!("the catalogue has no message {id}"))?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, None, &mut errors);
        ensure!(errors.is_empty(), "{id} cannot be put into words: {errors:?}");
        Ok(text.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn catalogue() -> Catalogue {
        let source = "name = \"A\" & <B>\nwelcome = Play { name }\nscore = { $points }\n";
        Catalogue::parse("en", source.into()).unwrap()
    }

    #[test]
    fn a_message_stays_text_in_html_and_in_json() {
        let html = catalogue().fill_html("<p>{{ welcome }}</p>").unwrap();
        assert_eq!(html, "<p>Play &quot;A&quot; &amp; &lt;B&gt;</p>");
        let json = catalogue().fill_json(r#"["{{ name }}", "{{ name }}"]"#).unwrap();
        assert_eq!(json, r#"["\"A\" & <B>", "\"A\" & <B>"]"#);
    }

    #[test]
    fn an_unknown_message_fails_the_build_by_name() {
        let error = catalogue().fill_html("{{ farewell }}").unwrap_err();
        assert_eq!(error.to_string(), "the catalogue has no message farewell");
    }

    #[test]
    fn a_message_that_needs_a_value_fails_the_build() {
        assert!(catalogue().fill_html("{{ score }}").is_err());
    }

    #[test]
    fn the_placeholders_of_trunk_serve_are_left_for_it() {
        let script = "const address = '{{__TRUNK_ADDRESS__}}';";
        assert_eq!(catalogue().fill_html(script).unwrap(), script);
    }
}
