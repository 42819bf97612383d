//! What every screen is given: the state to draw, and the way to send an action.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use super::parts::{button, text};
use crate::app::{Action, Field, Notice, State};

#[derive(Clone)]
pub(super) struct Ui {
    state: Rc<State>,
    dispatch: Callback<Action>,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl Deref for Ui {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Ui {
    pub(super) fn new(state: State, dispatch: Callback<Action>) -> Self {
        Self { state: Rc::new(state), dispatch }
    }

    pub(super) fn send(&self, action: Action) {
        self.dispatch.emit(action);
    }

    /// A listener that sends this action, whatever the event.
    pub(super) fn on<E: 'static>(&self, action: Action) -> Callback<E> {
        self.dispatch.reform(move |_| action.clone())
    }

    pub(super) fn button(&self, class: &'static str, label: &str, action: Action) -> Html {
        button(class, text(label), self.on(action))
    }

    /// The id of the alert about this field, while there is one.
    pub(super) fn alert_id(&self, field: Field) -> Option<&'static str> {
        self.refusal.as_ref().filter(|refusal| refusal.field == field).map(|_| "refusal")
    }

    pub(super) fn alert(&self, field: Field) -> Html {
        let refusal = self.refusal.as_ref().filter(|refusal| refusal.field == field);
        // In a list, so that the key counts: a new element is announced even if its words are old.
        html! {
            for refusal in refusal {
                <p key={self.actions} id="refusal" role="alert" class="alert">{&refusal.message}</p>
            }
        }
    }

    /// The app's notice, for a status region. It too is new for each action.
    pub(super) fn notice(&self) -> Option<Html> {
        let Notice { text, action } = self.notice.as_ref()?;
        Some(html! { <><span key={*action}>{text}</span></> })
    }
}
