//! One component a page, named as in `app::pages`.

mod battle;
mod calendar;
mod friends;
mod games;
mod habits;
mod history;
mod log_in;
mod missing;
mod new_game;
mod placing;
mod puzzles;
mod recover;
mod recovery_code;
mod register;
mod resume;
mod review;
mod rounds;
mod seals;
mod sent;
mod settings;
mod throws;
mod unlock;
mod who;

use yew::prelude::*;

use super::Sender;
use crate::app::pages::{Listed, OpenPage, with_page};
use crate::app::{AppMsg, Page, Session};

/// Joins a page to the component that draws it.
trait Drawn: Listed + Sized {
    type Component: BaseComponent<Properties = PageProps<Self>>;
    /// A page has one status region. A game places it itself.
    const HAS_OWN_STATUS: bool = false;
    /// A game is played on a stage, which is dark in both themes.
    const IS_STAGED: bool = false;
}

#[derive(Properties)]
struct PageProps<P: Page> {
    view: P::View,
    send: Sender<P::Msg>,
}

impl<P: Page> PartialEq for PageProps<P> {
    fn eq(&self, other: &Self) -> bool {
        self.view == other.view && self.send == other.send
    }
}

pub(super) fn draw(page: &OpenPage, session: &Session, send: &Sender<AppMsg>) -> Html {
    fn draw<P: Drawn>(page: &P, session: &Session, send: &Sender<AppMsg>) -> Html {
        let props = PageProps {
            view: page.view(session),
            send: send.map(|msg| AppMsg::Page(P::wrap(msg))),
        };
        html! { <P::Component ..props /> }
    }
    with_page!(page, page => draw(&**page, session, send))
}

pub(super) fn has_own_status(page: &OpenPage) -> bool {
    fn has_own_status<P: Drawn>(_: &P) -> bool {
        P::HAS_OWN_STATUS
    }
    with_page!(page, page => has_own_status(&**page))
}

pub(super) fn is_staged(page: &OpenPage) -> bool {
    fn is_staged<P: Drawn>(_: &P) -> bool {
        P::IS_STAGED
    }
    with_page!(page, page => is_staged(&**page))
}
