//! Checks the English catalogue against the code, and every other against the English: no message
//! is missing, unused, short of a variable or out of date, and each keeps to the glossary.
#![cfg(test)]

mod fingerprints;
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{Spacing, TokenStream, TokenTree};

const ENGLISH: &str = include_str!("../locales/en.ftl");
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
const TAGS: [&str; 3] = ["<b>", "<mark>", "<spoken>"];

/// Each entry is a language's tag, a term of the glossary in `docs/languages.md`, and the words
/// that may not stand in for that term.
const BANNED_WORDS: &[(&str, &str, &[&str])] = &[
    ("en", "weapon", &["throws", "a throw", "each throw", "last throw", "your throw", "gesture"]),
    ("en", "tie", &["draw", "draws", "drawn", "drew"]),
    ("en", "edge", &["border", "borders"]),
    ("en", "cell", &["square", "squares", "tile", "tiles"]),
    ("en", "ship", &["boat", "boats", "vessel", "vessels"]),
    ("en", "cover or search", &["strike", "strikes", "struck", "unstruck"]),
    ("en", "resign", &["surrender", "surrendered", "forfeit", "given up"]),
    ("es", "arma", &["gesto", "gestos", "cinco jugadas"]),
    ("es", "empate", &["tablas"]),
    ("es", "borde", &["orilla", "orillas", "frontera"]),
    ("es", "casilla", &["celda", "celdas"]),
    ("es", "disparo", &["tiro", "tiros"]),
    ("es", "máquina", &["ordenador", "computadora"]),
    ("es", "nueva partida", &["reiniciar"]),
    ("zh-Hans", "手势", &["武器"]),
    ("zh-Hans", "平局", &["和局", "平手"]),
    ("zh-Hans", "边", &["边界", "边境"]),
    ("zh-Hans", "电脑", &["计算机"]),
    ("zh-Hans", "标准炮数", &["标准杆"]),
    ("zh-Hans", "a sentence with no speaker", &["我们"]),
];

type Names = BTreeSet<String>;

/// What one message mentions.
#[derive(Default)]
struct Mentions {
    variables: Names,
    messages: Names,
    /// These are the cases that the code names. A plural's cases differ between languages.
    cases: Names,
    tags: Names,
    /// This is the text of every case, with a space in place of each variable.
    text: String,
}

impl Mentions {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::Placeable { expression } => self.add_expression(expression),
                PatternElement::TextElement { value } => {
                    self.text += &format!(" {value} ");
                    self.tags.extend(
                        TAGS.into_iter().filter(|tag| value.contains(tag)).map(String::from),
                    );
                }
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    self.add_pattern(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        self.cases.insert(name.into());
                    }
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => self.variables.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } => self.messages.insert(id.name.into()),
            other => panic!("this test does not know {other:?}"),
        };
    }
}

fn read_catalogue(tag: &str) -> String {
    std::fs::read_to_string(fingerprints::locales_folder().join(format!("{tag}.ftl"))).unwrap()
}

fn messages(catalogue: &str) -> BTreeMap<String, Mentions> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(catalogue).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let mut mentions = Mentions::default();
        mentions.add_pattern(&message.value.unwrap());
        let id = message.id.name;
        assert!(messages.insert(id.to_owned(), mentions).is_none(), "{id} is there twice");
    }
    messages
}

/// Adds this message to `reached`, with all that it refers to.
fn reach(id: &str, messages: &BTreeMap<String, Mentions>, reached: &mut Names) {
    let mentions = messages.get(id).unwrap_or_else(|| panic!("{id} is not in the catalogue"));
    reached.insert(id.into());
    for referred_to in &mentions.messages {
        reach(referred_to, messages, reached);
    }
}

/// Gives one part of what a message mentions, together with all the messages that it refers to.
fn whole(id: &str, messages: &BTreeMap<String, Mentions>, part: fn(&Mentions) -> &Names) -> Names {
    let mut reached = Names::new();
    reach(id, messages, &mut reached);
    reached.iter().flat_map(|id| part(&messages[id]).clone()).collect()
}

/// One use of a message.
struct Call {
    id: String,
    variables: Names,
}

/// Adds each `t!` among these tokens to `calls`.
fn find_calls(tokens: TokenStream, calls: &mut Vec<Call>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..place], [.., name, bang] if format!("{name}{bang}") == "t!") {
            let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
            let id = arguments[0].to_string().replace('"', "");
            let variables = arguments.windows(3).filter_map(variable_name).collect();
            calls.push(Call { id, variables });
        }
        find_calls(group.stream(), calls);
    }
}

/// Reads the name from the three tokens `, name =`.
fn variable_name(tokens: &[TokenTree]) -> Option<String> {
    let [TokenTree::Punct(comma), name, TokenTree::Punct(equals)] = tokens else { return None };
    let is_lone_equals = equals.as_char() == '=' && equals.spacing() == Spacing::Alone;
    (comma.as_char() == ',' && is_lone_equals).then(|| name.to_string())
}

/// Finds the calls in the Rust code, and each `{{ id }}` in the files that the packer fills in.
fn calls() -> Vec<Call> {
    let mut calls = Vec::new();
    for (_, code) in sources::product_code() {
        find_calls(code.parse().unwrap(), &mut calls);
    }
    for page in [
        include_str!("../index.html"),
        include_str!("../web/manifest.json"),
        include_str!("../web/packer/src/languages.rs"),
    ] {
        let ids = page.split("{{ ").skip(1).filter_map(|rest| rest.split_once(" }}"));
        calls.extend(ids.map(|(id, _)| Call { id: id.into(), variables: Names::new() }));
    }
    calls
}

#[test]
fn every_call_names_a_message_and_gives_exactly_its_variables() {
    let messages = messages(ENGLISH);
    for Call { id, variables } in calls() {
        let wanted = whole(&id, &messages, |mentions| &mentions.variables);
        assert_eq!(variables, wanted, "the variables of {id}");
    }
}

#[test]
fn every_message_is_used() {
    let messages = messages(ENGLISH);
    let mut reached = Names::new();
    for call in calls() {
        reach(&call.id, &messages, &mut reached);
    }
    let unused: Vec<&String> = messages.keys().filter(|id| !reached.contains(*id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn every_language_has_every_message_with_its_variables_cases_and_tags() {
    let english = messages(ENGLISH);
    let calls = calls();
    let tags = fingerprints::translated_languages().unwrap();
    assert!(!tags.is_empty());
    for tag in &tags {
        let listed = format!("tag: \"{tag}\"");
        assert!(
            include_str!("../src/text/language.rs").contains(&listed),
            "{tag} is not in LANGUAGES"
        );
        let translated = messages(&read_catalogue(tag));
        let ids =
            |messages: &BTreeMap<String, Mentions>| Names::from_iter(messages.keys().cloned());
        assert_eq!(&ids(&english) ^ &ids(&translated), Names::new(), "missing or extra in {tag}");
        let parts: [fn(&Mentions) -> &Names; 3] =
            [|all| &all.variables, |all| &all.cases, |all| &all.tags];
        for Call { id, .. } in &calls {
            for part in parts {
                assert_eq!(
                    whole(id, &translated, part),
                    whole(id, &english, part),
                    "{id} in {tag}"
                );
            }
        }
    }
}

#[test]
fn every_translation_has_been_checked_since_its_english_changed() {
    let english = fingerprints::of_catalogue(ENGLISH);
    let mut commands = String::new();
    for tag in fingerprints::translated_languages().unwrap() {
        let checked = fingerprints::read_checked(&tag).unwrap();
        let ids = fingerprints::unchecked_ids(&english, &checked).join(" ");
        if !ids.is_empty() {
            commands += &format!("\n  cargo run --example mark-checked -- {tag} {ids}");
        }
    }
    assert!(
        commands.is_empty(),
        "These English messages are new or have changed. Check each translation, then run:{commands}"
    );
}

#[test]
fn a_new_or_reworded_message_is_unchecked_but_a_moved_or_commented_one_is_not() {
    let select = "c = { $n ->\n [one] One\n *[other] Many\n }\n";
    let before = format!("a = Fire\nb = Hint\n{select}");
    let checked = fingerprints::of_catalogue(&before);
    let unchecked = |after: &str| {
        fingerprints::unchecked_ids(&fingerprints::of_catalogue(after), &checked).join(" ")
    };
    assert_eq!(unchecked(&before), "");
    assert_eq!(unchecked(&before.replace("Hint", "Hint!")), "b");
    assert_eq!(unchecked(&before.replace("Many", "Lots")), "c");
    assert_eq!(unchecked(&format!("{before}d = New\n")), "d");
    assert_eq!(unchecked(&format!("{select}# A comment.\na = Fire\n")), "");
    assert_eq!(unchecked(&before.replace("\n ", "\n    ")), "");
}

/// Chinese has no spaces, so a Chinese phrase counts anywhere. Any other must be whole words.
fn has_phrase(text: &str, phrase: &str) -> bool {
    if !phrase.starts_with(|c: char| c.is_ascii()) {
        return text.contains(phrase);
    }
    let text = text.to_lowercase();
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    format!(" {} ", Vec::from_iter(words).join(" ")).contains(&format!(" {phrase} "))
}

/// Describes each use of a banned word in the catalogue of the language `tag`.
fn banned_words_in(tag: &str, catalogue: &str) -> Vec<String> {
    let mut uses = Vec::new();
    for (id, mentions) in messages(catalogue) {
        for (_, term, banned) in BANNED_WORDS.iter().filter(|(language, ..)| *language == tag) {
            for word in banned.iter().filter(|word| has_phrase(&mentions.text, word)) {
                uses.push(format!("{id} has “{word}”: use {term}"));
            }
        }
    }
    uses
}

#[test]
fn every_catalogue_keeps_to_the_glossary() {
    for tag in BTreeSet::from_iter(BANNED_WORDS.iter().map(|(tag, ..)| *tag)) {
        assert_eq!(banned_words_in(tag, &read_catalogue(tag)), [""; 0], "in {tag}");
    }
}

#[test]
fn a_banned_word_is_found_in_any_case_but_not_in_an_id_a_variable_or_a_longer_word() {
    let english =
        "draw = Withdraw { $draws }\nb = { $n ->\n [one] <b>Draw!</b>\n *[other] Tie\n }\n";
    assert_eq!(banned_words_in("en", english), ["b has “draw”: use tie"]);
    assert_eq!(banned_words_in("zh-Hans", "a = 你的武器呢\n"), ["a has “武器”: use 手势"]);
}

/// "y" must become "e" before a name such as Inés, and only `text::list` knows how to do that.
#[test]
fn spanish_never_puts_y_before_a_name() {
    let catalogue = read_catalogue("es");
    for name in ["$name", "$names", "$rival", "$host", "$friend", "$winner", "$loser", "$shooter"] {
        assert!(!catalogue.contains(&format!(" y {{ {name} }}")), "y before {name}");
    }
}

/// 打 or 约 before 炮 is sexual slang, with or without a count between them. A shot takes 开.
#[test]
fn the_chinese_for_firing_a_shot_is_never_slang() {
    let is_in_count =
        |c: char| c.is_ascii() || "了过完出上第这那几半一两二三四五六七八九十个".contains(c);
    let has_slang = |line: &&str| {
        let spelt_out = line.replace("{ shot-count }", "1炮");
        let mut after_verbs = spelt_out.split(['打', '约']).skip(1);
        after_verbs.any(|rest| rest.trim_start_matches(is_in_count).starts_with('炮'))
    };
    let messages = include_str!("../locales/zh-Hans.ftl").lines();
    assert_eq!(Vec::from_iter(messages.filter(has_slang)), [""; 0]);
}
