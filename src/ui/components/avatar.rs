//! A friend's picture: their initial, on a colour that their id picks.

use yew::prelude::*;

use super::Text;
use crate::people::Person;
use crate::text::Wording;

const COLOURS: [&str; 4] = ["rose", "mint", "sky", "sand"];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) person: Person,
}

#[component]
pub(crate) fn Avatar(Props { person }: &Props) -> Html {
    let colour = COLOURS[usize::from(person.id.0[0]) % COLOURS.len()];
    let initial = person.name.as_ref().and_then(|name| name.words().chars().next()).unwrap_or('?');
    html! {
        <span class={classes!("avatar", colour)} aria-hidden="true" translate="no">
            <Text text={initial.to_string()} />
        </span>
    }
}
