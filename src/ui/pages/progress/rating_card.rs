//! One rule set's rating: where it stands among the opponents, and how it got there.

use strum::VariantArray;
use yew::prelude::*;

use crate::app::pages::progress::RuleSetRating;
use crate::battleship::coach::rating::{HIGHEST_RATING, mark};
use crate::battleship::opponents::BattleshipOpponent;
use crate::text::{self, Wording, t};
use crate::ui::components::{Axis, Face, Plot, PlotPoint, Portrait, Series, SeriesStyle, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) rating: RuleSetRating,
}

#[component]
pub(super) fn RatingCard(Props { rating }: &Props) -> Html {
    html! {
        <div class="rating">
            <div class="stack">
                <div class="rating-figure">
                    <h3><Text text={rating.rules.words()} /></h3>
                    <b><Text text={text::progress::number(rating.rating)} /></b>
                    <small><Text text={t!("rating-games", games = rating.games)} /></small>
                </div>
                <Scale rating={rating.rating} />
                <p><Text text={text::progress::weaker_part(rating.losses)} /></p>
            </div>
            if rating.course.len() > 1 {
                {course_chart(&rating.course)}
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct ScaleProps {
    #[prop_or_default]
    pub(super) rating: Option<i32>,
}

/// The marks are evenly spaced, so each face stands in the middle of an equal column.
#[component]
pub(super) fn Scale(&ScaleProps { rating }: &ScaleProps) -> Html {
    html! {
        <div class="rating-scale">
            <svg viewBox={format!("0 0 {HIGHEST_RATING} 10")} preserveAspectRatio="none" aria-hidden="true">
                <rect width={rating.unwrap_or(0).to_string()} height="10" />
                for opponent in BattleshipOpponent::VARIANTS {
                    <path d={format!("M{} -3v18", mark(opponent.skill()))} />
                }
            </svg>
            for &opponent in BattleshipOpponent::VARIANTS {
                <div>
                    <Portrait face={Face::from(opponent)} />
                    <small>{opponent.words()}</small>
                    <small>{text::progress::number(mark(opponent.skill()))}</small>
                </div>
            }
        </div>
    }
}

fn course_chart(course: &[i32]) -> Html {
    let last = course.len() as i32 - 1;
    let points = || (0..).zip(course).map(|(x, &y)| PlotPoint { x, y }).collect();
    let guide = |opponent: &BattleshipOpponent| {
        let points = [0, last].map(|x| PlotPoint { x, y: mark(opponent.skill()) });
        Series { style: SeriesStyle::Guide, points: points.to_vec() }
    };
    let mut series: Vec<Series> = BattleshipOpponent::VARIANTS.iter().map(guide).collect();
    series.extend(
        [SeriesStyle::Line, SeriesStyle::Dots].map(|style| Series { style, points: points() }),
    );
    let figures = text::series(course.iter().copied().map(text::progress::number));
    let x_axis =
        Axis { range: 0..=last, min_label: t!("axis-earlier"), max_label: t!("axis-latest") };
    let y_axis = Axis {
        range: 0..=HIGHEST_RATING,
        min_label: text::progress::number(0),
        max_label: text::progress::number(HIGHEST_RATING),
    };
    html! {
        <Plot
            accessible_name={t!("rating-chart")}
            caption={t!("rating-chart-caption")}
            spoken_details={t!("rating-chart-figures", figures = figures)}
            {x_axis}
            {y_axis}
            {series}
        />
    }
}
