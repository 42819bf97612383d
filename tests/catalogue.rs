//! Holds the catalogue against the code: no message is missing, unused, or short of a variable.
#![cfg(test)]

mod sources;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Spacing, TokenStream, TokenTree};

const CATALOGUE: &str = concat!(
    include_str!("../locales/en.ftl"),
    include_str!("../locales/en-coach.ftl"),
    include_str!("../locales/en-habits.ftl"),
);

type Names = BTreeSet<String>;

/// What one message mentions.
#[derive(Default)]
struct Mentions {
    variables: Names,
    messages: Names,
}

impl Mentions {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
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

fn messages() -> BTreeMap<String, Mentions> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(CATALOGUE).unwrap().body {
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
    mentions.messages.iter().for_each(|id| reach(id, messages, reached));
}

/// The id and the variables of each `t!` among these tokens.
fn find_calls(tokens: TokenStream, calls: &mut Vec<(String, Names)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..place], [.., name, bang] if format!("{name}{bang}") == "t!") {
            let arguments: Vec<TokenTree> = group.stream().into_iter().collect();
            let variable = |three: &[TokenTree]| match three {
                [TokenTree::Punct(comma), name, TokenTree::Punct(equals)]
                    if (comma.as_char(), equals.as_char()) == (',', '=')
                        && equals.spacing() == Spacing::Alone =>
                {
                    Some(name.to_string())
                }
                _ => None,
            };
            let id = arguments[0].to_string().replace('"', "");
            calls.push((id, arguments.windows(3).filter_map(variable).collect()));
        }
        find_calls(group.stream(), calls);
    }
}

/// In the Rust code, and as `{{ id }}` in the files that the packer fills in.
fn calls() -> Vec<(String, Names)> {
    let mut calls = Vec::new();
    for (_, code) in sources::product_code() {
        find_calls(code.parse().unwrap(), &mut calls);
    }
    for page in [include_str!("../index.html"), include_str!("../web/manifest.json")] {
        let ids = page.split("{{ ").skip(1).filter_map(|rest| rest.split_once(" }}"));
        calls.extend(ids.map(|(id, _)| (id.into(), Names::new())));
    }
    calls
}

#[test]
fn every_call_names_a_message_and_gives_exactly_its_variables() {
    let messages = messages();
    for (id, given) in calls() {
        let mut reached = Names::new();
        reach(&id, &messages, &mut reached);
        let needed: Names = reached.iter().flat_map(|id| messages[id].variables.clone()).collect();
        assert_eq!(given, needed, "the variables of {id}");
    }
}

#[test]
fn every_message_is_used() {
    let (messages, mut reached) = (messages(), Names::new());
    calls().iter().for_each(|(id, _)| reach(id, &messages, &mut reached));
    let unused: Vec<&String> = messages.keys().filter(|id| !reached.contains(*id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}
