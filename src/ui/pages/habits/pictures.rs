//! The picture that goes with the lesson of a match's review.

use yew::prelude::*;

use super::HabitProps;
use crate::rps::coach::{Counted, HabitKind, LatestRounds, Pattern, PicturedRound};
use crate::text::habits::in_order;
use crate::text::{Wording, sentences, t};
use crate::ui::components::{Art, Drawing};

#[component]
pub(super) fn HabitPicture(HabitProps { habit }: &HabitProps) -> Html {
    match &habit.kind {
        HabitKind::Loop(weapons) => html! {
            <figure>
                <div class="loop" role="img" aria-label={in_order(weapons.iter().copied())}>
                    for &weapon in weapons {
                        <span class="weapon-tile"><Art drawing={Drawing::from(weapon)} /></span>
                    }
                </div>
                <figcaption class="quiet">{t!("loop-key")}</figcaption>
            </figure>
        },
        HabitKind::Pattern(Pattern::Favourite(named) | Pattern::Avoid(named), _) => html! {
            <ul class="weapon-counts">
                for bar in &habit.bars {
                    if let Counted::Weapon(weapon) = bar.counted {
                        <li class={classes!("weapon-tile", (weapon == *named).then_some("marked"))}>
                            <Art drawing={Drawing::from(weapon)} />
                            {weapon.words()}<b>{bar.count}</b>
                        </li>
                    }
                }
            </ul>
        },
        HabitKind::Pattern(_, strip) | HabitKind::LongLoop { strip, .. } => {
            html! { <RoundStrip strip={strip.clone()} meaning={t!("strip-habit")} /> }
        }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct StripProps {
    pub(super) strip: LatestRounds,
    /// This says what the marked rounds have in common.
    pub(super) meaning: String,
}

#[component]
pub(super) fn RoundStrip(StripProps { strip, meaning }: &StripProps) -> Html {
    let weapons = in_order(strip.rounds.iter().map(|pictured| pictured.round.player));
    let mut caption = vec![meaning.clone()];
    if strip.shows_computers_weapons {
        caption.push(t!("strip-computer"));
    }
    html! {
        <figure>
            <div class="round-strip" role="img" aria-label={t!("strip-name", weapons = weapons)}>
                for &PicturedRound { round, is_marked } in &strip.rounds {
                    <span class={classes!("weapon-tile", is_marked.then_some("marked"))}>
                        <Art drawing={Drawing::from(round.player)} />
                        if strip.shows_computers_weapons {
                            <Art drawing={Drawing::from(round.computer)} />
                        }
                    </span>
                }
            </div>
            <figcaption class="quiet">{sentences(caption)}</figcaption>
        </figure>
    }
}
