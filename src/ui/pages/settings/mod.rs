//! Look and sound, backups, and the account.

mod account;

use yew::prelude::*;

use self::account::{AccountCard, ChangePassword};
use super::{Drawn, PageProps};
use crate::app::Learner;
use crate::app::pages::games::Advice;
use crate::app::pages::settings::{Msg, SettingsPage};
use crate::storage::{Pace, Theme};
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{
    AdviceBanner, Card, Checkbox, Choice, Confirm, ImportField, LearnerMemory, Radios,
    RecoveryCodeBanner,
};

impl Drawn for SettingsPage {
    type Component = Settings;
}

#[component]
pub(super) fn Settings(PageProps { view, send }: &PageProps<SettingsPage>) -> Html {
    html! {
        <div class="page stack">
            <h1 tabindex="-1">{t!("settings")}</h1>
            if let Some(code) = view.recovery_code.clone() {
                <div
                    class="stack"
                    data-landing=""
                    role="group"
                    aria-label={t!("recovery-code-region")}
                    tabindex="-1"
                >
                    <RecoveryCodeBanner {code} onsaved={send.on(Msg::HideRecoveryCode)} />
                </div>
            }
            if view.is_nearly_full {
                <AdviceBanner advice={Advice::NearlyFull} />
            }
            <div class="tiles wide">
                <Card title={t!("settings-playing")}>
                    <Radios<Theme>
                        class="segments"
                        legend={t!("theme")}
                        choices={Choice::named(&Theme::ALL)}
                        chosen={view.theme}
                        onchoose={send.with(Msg::SetTheme)}
                    />
                    <Radios<Pace>
                        class="segments"
                        legend={t!("pace")}
                        choices={Choice::named(&Pace::ALL)}
                        chosen={view.pace}
                        onchoose={send.with(Msg::SetPace)}
                    />
                    <Checkbox
                        label={t!("sound")}
                        checked={view.has_sound}
                        ontoggle={send.with(Msg::SetSound)}
                    />
                    for learner in [Learner::MindReader, Learner::Admiral] {
                        <LearnerMemory
                            {learner}
                            remembered={view.remembered}
                            onforget={send.with(Msg::Forget)}
                        />
                    }
                </Card>
                <GamesCard prunable={view.prunable} send={send.clone()} />
                if let Some(account) = &view.account {
                    <ChangePassword name={account.name.clone()} send={send.map(Msg::Account)} />
                    <AccountCard account={account.clone()} send={send.map(Msg::Account)} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct GamesProps {
    prunable: usize,
    send: Sender<Msg>,
}

#[component]
fn GamesCard(GamesProps { prunable, send }: &GamesProps) -> Html {
    html! {
        <Card title={t!("settings-games")}>
            <p class="quiet">{t!("settings-games-about")}</p>
            <div class="actions">
                <button type="button" class="button primary" onclick={send.on(Msg::Export)}>
                    {t!("export")}
                </button>
                if *prunable > 0 {
                    <Confirm
                        opener={t!("prune")}
                        question={t!("prune-question")}
                        consequence={t!("prune-about", games = prunable)}
                        yes={t!("prune-yes")}
                        no={t!("prune-no")}
                        onconfirm={send.on(Msg::Prune)}
                    />
                }
            </div>
            <ImportField onread={send.with(Msg::Import)} />
        </Card>
    }
}
