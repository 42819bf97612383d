//! A small chart, with a caption that says in words what it shows.

use std::ops::RangeInclusive;

use yew::prelude::*;

use super::Text;
const WIDTH: i32 = 1000;
const HEIGHT: i32 = 400;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LineStyle {
    Line,
    Dots,
    Guide,
    /// Filled.
    Band,
}

#[derive(PartialEq)]
pub(crate) struct Series(pub(crate) LineStyle, pub(crate) Vec<(i32, i32)>);

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) name: AttrValue,
    pub(crate) caption: AttrValue,
    /// The largest x. The least is 0.
    pub(crate) last_x: i32,
    pub(crate) y: RangeInclusive<i32>,
    /// At the left and the right.
    pub(crate) x_labels: [String; 2],
    /// At the top and the bottom.
    pub(crate) y_labels: [String; 2],
    pub(crate) series: Vec<Series>,
}

#[component]
pub(crate) fn Plot(props: &Props) -> Html {
    html! {
        <figure class="chart">
            <div class="plot">
                <svg
                    role="img"
                    aria-label={&props.name}
                    viewBox="0 0 1000 400"
                    preserveAspectRatio="none"
                >
                    for series in &props.series {
                        <path class={class(series.0)} d={outline(series, props)} />
                    }
                </svg>
                for label in props.y_labels.iter().chain(&props.x_labels) {
                    <span><Text text={label.clone()} /></span>
                }
            </div>
            <figcaption class="quiet"><Text text={&props.caption} /></figcaption>
        </figure>
    }
}

fn class(stroke: LineStyle) -> &'static str {
    match stroke {
        LineStyle::Line => "line",
        LineStyle::Dots => "dots",
        LineStyle::Guide => "guide",
        LineStyle::Band => "band",
    }
}

fn outline(Series(stroke, points): &Series, plot: &Props) -> String {
    let (bottom, top) = (*plot.y.start(), *plot.y.end());
    let step = |(place, &(x, y)): (usize, &(i32, i32))| {
        let pen = if place == 0 || *stroke == LineStyle::Dots { 'M' } else { 'L' };
        let (x, y) = (x * WIDTH / plot.last_x.max(1), (top - y) * HEIGHT / (top - bottom).max(1));
        format!("{pen}{x} {y}h0")
    };
    points.iter().enumerate().map(step).collect()
}
