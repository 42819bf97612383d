//! The languages, and which one the player reads.

/// The first language is for whoever reads none of the others.
pub(crate) static LANGUAGES: &[Language] =
    &[language!("en", "English"), language!("es", "Español"), language!("zh-Hans", "简体中文")];

pub(crate) struct Language {
    /// This BCP 47 tag names the catalogue's file, and is what a choice is stored as.
    pub(crate) tag: &'static str,
    /// The name is in the language itself.
    pub(crate) name: &'static str,
    pub(crate) catalogue: &'static str,
}

macro_rules! language {
    ($tag:literal, $name:literal) => {
        Language {
            tag: $tag,
            name: $name,
            catalogue: include_str!(concat!("../../locales/", $tag, ".ftl")),
        }
    };
}
use language;

impl Language {
    /// Picks the language that was chosen, or else the first that the browser asks for.
    /// `web/loader.js` picks the same way, before the app starts.
    pub(crate) fn pick(chosen: Option<&str>, browser_tags: &[String]) -> &'static Self {
        let mut wanted = chosen.into_iter().chain(browser_tags.iter().map(String::as_str));
        let known = |tag| LANGUAGES.iter().find(|language| language.is_read_by(tag));
        wanted.find_map(known).unwrap_or(&LANGUAGES[0])
    }

    /// Gives the locale for dates and numbers, which differ between the regions of one language.
    pub(crate) fn locale(&self, browser_tags: &[String]) -> String {
        // The browser's tag for a language such as `zh-Hans` may be in another script.
        let names_a_script = self.tag.contains('-');
        if names_a_script {
            return self.tag.into();
        }
        let regional = browser_tags.iter().find(|tag| self.is_read_by(tag));
        regional.map_or(self.tag, String::as_str).into()
    }

    fn is_read_by(&self, tag: &str) -> bool {
        tag.to_ascii_lowercase().split('-').next() == self.tag.split('-').next()
    }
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
}
