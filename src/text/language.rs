//! The languages, and which one the player reads.

/// The first language is for whoever reads none of the others.
pub(crate) static LANGUAGES: &[Language] = &[
    Language { tag: "en", name: "English" },
    Language { tag: "es", name: "Español" },
    Language { tag: "zh-Hans", name: "简体中文" },
];

#[derive(PartialEq)]
pub(crate) struct Language {
    /// This BCP 47 tag names the catalogue's file, and is what a choice is stored as.
    pub(crate) tag: &'static str,
    /// The name is in the language itself.
    pub(crate) name: &'static str,
}

impl Language {
    /// Reads the catalogue from the repository. In a browser, the loader downloads it.
    #[cfg(any(test, not(target_arch = "wasm32")))]
    pub(crate) fn read_catalogue(&self) -> std::io::Result<String> {
        std::fs::read_to_string(format!("locales/{}.ftl", self.tag))
    }

    /// Picks the language that was chosen, or else the first that the browser asks for.
    /// `web/loader` picks the same way, before the app starts.
    pub(crate) fn pick(chosen: Option<&str>, browser_tags: &[String]) -> &'static Self {
        let mut wanted = chosen.into_iter().chain(browser_tags.iter().map(String::as_str));
        wanted.find_map(|tag| closest(tag, LANGUAGES)).unwrap_or(&LANGUAGES[0])
    }

    /// Gives the locale for dates and numbers, which differ between the regions of one language.
    pub(crate) fn locale(&self, browser_tags: &[String]) -> String {
        // The browser's tag for a language such as `zh-Hans` may be in another script.
        let names_a_script = self.tag.contains('-');
        if names_a_script {
            return self.tag.into();
        }
        let regional = browser_tags.iter().find(|tag| is_same_language(tag, self.tag));
        regional.map_or(self.tag, String::as_str).into()
    }
}

/// Finds the language whose tag is the longest beginning of `wanted`, such as `zh-Hant` for
/// `zh-Hant-HK`. Failing that, it takes another script or region of the same language: the first in
/// alphabetical order, which is the order that the loader has.
fn closest<'a>(wanted: &str, languages: &'a [Language]) -> Option<&'a Language> {
    let wanted = subtags(wanted);
    let is_beginning = |language: &&Language| wanted.starts_with(&subtags(language.tag));
    let is_related = |language: &&Language| is_same_language(language.tag, &wanted[0]);
    let longest = languages.iter().filter(is_beginning).max_by_key(|language| language.tag.len());
    longest.or_else(|| languages.iter().filter(is_related).min_by_key(|language| language.tag))
}

/// Splits a tag into its parts, in lower case. A Chinese tag that names no script gets the script of
/// its region, so `zh-TW` gives `zh`, `hant`, `tw`.
fn subtags(tag: &str) -> Vec<String> {
    let mut parts: Vec<String> = tag.split('-').map(str::to_ascii_lowercase).collect();
    let second = parts.get(1).map_or("", String::as_str);
    if parts[0] == "zh" && !["hans", "hant"].contains(&second) {
        let script = if ["tw", "hk", "mo"].contains(&second) { "hant" } else { "hans" };
        parts.insert(1, script.into());
    }
    parts
}

fn is_same_language(tag: &str, other_tag: &str) -> bool {
    subtags(tag)[0] == subtags(other_tag)[0]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pick(chosen: Option<&str>, browser_tags: &str) -> (&'static str, String) {
        let browser_tags: Vec<String> = browser_tags.split(' ').map(String::from).collect();
        let language = Language::pick(chosen, &browser_tags);
        (language.tag, language.locale(&browser_tags))
    }

    #[test]
    fn a_choice_comes_first_then_the_browsers_order_then_english() {
        assert_eq!(pick(None, "ca es-MX en-US"), ("es", "es-MX".into()));
        assert_eq!(pick(None, "ZH-cn en"), ("zh-Hans", "zh-Hans".into()));
        assert_eq!(pick(None, "fr est"), ("en", "en".into()));
        assert_eq!(pick(Some("en"), "es-MX en-GB"), ("en", "en-GB".into()));
        assert_eq!(pick(Some("tlh"), "es"), ("es", "es".into()));
    }

    fn closest_among(tags: &[&'static str], wanted: &str) -> Option<&'static str> {
        let language = |&tag| Language { tag, name: "" };
        let languages: Vec<Language> = tags.iter().map(language).collect();
        closest(wanted, &languages).map(|language| language.tag)
    }

    /// `tests/browser/languages.spec.ts` asks the loader for the same tags.
    #[test]
    fn a_whole_tag_chooses_between_the_scripts_or_regions_of_a_language() {
        let tags = ["en", "zh-Hant", "zh-Hans", "pt-PT", "pt-BR", "es-MX", "es"];
        for (wanted, found) in [
            ("zh-TW", "zh-Hant"),
            ("zh-hk", "zh-Hant"),
            ("zh-MO", "zh-Hant"),
            ("zh-Hant", "zh-Hant"),
            ("zh-Hant-CN", "zh-Hant"),
            ("zh-Hans-HK", "zh-Hans"),
            ("zh-SG", "zh-Hans"),
            ("zh", "zh-Hans"),
            ("es-MX", "es-MX"),
            ("es-AR", "es"),
            ("pt-PT", "pt-PT"),
            ("pt", "pt-BR"),
        ] {
            assert_eq!(closest_among(&tags, wanted), Some(found), "{wanted}");
        }
        assert_eq!(closest_among(&tags, "est"), None);
        assert_eq!(closest_among(&tags, ""), None);
    }

    #[test]
    fn traditional_chinese_gets_simplified_while_it_has_no_catalogue() {
        assert_eq!(closest_among(&["en", "zh-Hans"], "zh-TW"), Some("zh-Hans"));
    }
}
