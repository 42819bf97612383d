//! Each page's component, in a module named as in `app::pages`.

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
mod progress;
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
mod voyage;
mod who;

use yew::prelude::*;
use yew::virtual_dom::VChild;

use super::Sender;
use crate::app::pages::{Listed, OpenPage, with_page};
use crate::app::{AppMsg, Page, Session};

/// Joins a page to the component that draws it.
trait HasComponent: Listed + Sized {
    type Component: BaseComponent<Properties = PageProps<Self>>;
    /// A page has one status region. A game places it itself.
    const HAS_OWN_STATUS: bool = false;
    /// A game is played on a stage, which is dark in both themes.
    const IS_ON_STAGE: bool = false;

    fn draw(&self, session: &Session, send: &Sender<AppMsg>) -> Html {
        Self::draw_view(self.view(session), send)
    }

    fn draw_view(view: Self::View, send: &Sender<AppMsg>) -> Html {
        let props = PageProps { view, send: send.map(|msg| AppMsg::Page(Self::wrap(msg))) };
        VChild::<Self::Component>::new(props, None).into()
    }

    fn has_own_status(&self) -> bool {
        Self::HAS_OWN_STATUS
    }

    fn is_staged(&self) -> bool {
        Self::IS_ON_STAGE
    }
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
    with_page!(page, page => page.draw(session, send))
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn draw_first_screen(send: &Sender<AppMsg>) -> Html {
    crate::app::pages::log_in::LogInPage::draw_view(Default::default(), send)
}

pub(super) fn has_own_status(page: &OpenPage) -> bool {
    with_page!(page, page => page.has_own_status())
}

pub(super) fn is_staged(page: &OpenPage) -> bool {
    with_page!(page, page => page.is_staged())
}
