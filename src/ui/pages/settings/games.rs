//! The settings for all of the player's games: backups, the guest's games, and making room.

use yew::prelude::*;

use crate::app::pages::settings::{GameCounts, Msg};
use crate::browser::device;
use crate::text::{self, t};
use crate::ui::Sender;
use crate::ui::components::{Card, Confirm, ImportField, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) games: GameCounts,
    pub(super) is_guest: bool,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn GamesCard(Props { games, is_guest, send }: &Props) -> Html {
    html! {
        <Card title={t!("settings-games")}>
            <p class="quiet">{t!("settings-games-about")}</p>
            if device::is_ios() {
                <p class="quiet">{t!("ios-browser")}</p>
            }
            <div class="backup-actions">
                <button
                    type="button"
                    class="button primary"
                    data-once=""
                    onclick={send.on(Msg::Export)}
                >
                    {t!("export")}
                </button>
                <ImportField onimport={send.with(Msg::Import)} is_for_guest={*is_guest} />
            </div>
            if games.prunable > 0 {
                <div class="quiet-links">
                    <Confirm
                        opener={t!("prune")}
                        question={t!("prune-question")}
                        consequence={t!("prune-about", games = games.prunable)}
                        yes={t!("prune-yes")}
                        no={t!("prune-no")}
                        onconfirm={send.on(Msg::Prune)}
                    />
                </div>
            }
            if !games.adoptable.is_empty() {
                <div class="quiet-links">
                    <p class="quiet"><Text text={text::storage::adopt_offer(games.adoptable)} /></p>
                    <Confirm
                        opener={t!("adopt")}
                        question={t!("adopt-question")}
                        consequence={t!("adopt-about")}
                        yes={t!("adopt-yes")}
                        no={t!("adopt-no")}
                        onconfirm={send.on(Msg::AdoptGuestGames)}
                    />
                </div>
            }
            if games.ownerless > 0 {
                <div class="quiet-links">
                    <p class="quiet">
                        <Text text={t!("ownerless-offer", games = games.ownerless)} />
                    </p>
                    <Confirm
                        opener={t!("ownerless")}
                        question={t!("ownerless-question")}
                        consequence={t!("ownerless-about")}
                        yes={t!("prune-yes")}
                        no={t!("prune-no")}
                        onconfirm={send.on(Msg::DeleteOwnerless)}
                    />
                </div>
            }
        </Card>
    }
}
