//! The three ways in which a screen is laid out. Style sheets know them by their classes, and have
//! no media queries about size.

use gloo_events::EventListener;
use web_sys::MediaQueryList;
use yew::prelude::*;

use crate::browser::media;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Arrangement {
    /// One column, with one depth in view at a time and the tools in a menu.
    Phone,
    /// A phone on its side: the board, with one column beside it.
    Sideways,
    /// Both depths and all the tools are in view.
    Wide,
}

impl Arrangement {
    /// A window gets the first arrangement whose media query it matches. The sizes are in rem, so
    /// larger text or zoom gets the arrangement of a smaller window.
    pub(crate) const BY_QUERY: [(&str, Self); 3] = [
        ("(min-width: 56rem) and (min-height: 30.01rem)", Self::Wide),
        ("(min-width: 34rem) and (max-height: 30rem)", Self::Sideways),
        ("all", Self::Phone),
    ];

    fn of_window() -> Self {
        let matches = |query| media(query).is_some_and(|list| list.matches());
        let first = Self::BY_QUERY.into_iter().find(|(query, _)| matches(query));
        first.map_or(Self::Phone, |(_, arrangement)| arrangement)
    }

    /// `compact` is for the rules that the two arrangements of a phone share.
    pub(crate) fn classes(self) -> &'static str {
        match self {
            Self::Phone => "compact phone",
            Self::Sideways => "compact sideways",
            Self::Wide => "wide-screen",
        }
    }
}

#[hook]
pub(crate) fn use_arrangement() -> Arrangement {
    let arrangement = use_state_eq(Arrangement::of_window);
    use_effect_with(arrangement.setter(), |arrangement| {
        let listen = |list: MediaQueryList| {
            let arrangement = arrangement.clone();
            EventListener::new(&list, "change", move |_| arrangement.set(Arrangement::of_window()))
        };
        let listeners = Arrangement::BY_QUERY.map(|(query, _)| media(query).map(listen));
        move || drop(listeners)
    });
    *arrangement
}
