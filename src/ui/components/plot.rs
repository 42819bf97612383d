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
    /// A band is a filled outline.
    Band,
}

#[derive(PartialEq)]
pub(crate) struct Series(pub(crate) LineStyle, pub(crate) Vec<(i32, i32)>);

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) name: AttrValue,
    pub(crate) caption: AttrValue,
    /// The x axis runs from 0 to this.
    pub(crate) last_x: i32,
    pub(crate) y: RangeInclusive<i32>,
    /// These go at the left and the right.
    pub(crate) x_labels: [String; 2],
    /// These go at the top and the bottom.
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
                    for Series(style, points) in &props.series {
                        <path class={class(*style)} d={outline(*style, points, props)} />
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

fn class(style: LineStyle) -> &'static str {
    match style {
        LineStyle::Line => "line",
        LineStyle::Dots => "dots",
        LineStyle::Guide => "guide",
        LineStyle::Band => "band",
    }
}

fn outline(style: LineStyle, points: &[(i32, i32)], plot: &Props) -> String {
    let top = *plot.y.end();
    let x_range = plot.last_x.max(1);
    let y_range = (top - plot.y.start()).max(1);
    let mut path = String::new();
    for &(x, y) in points {
        let starts_anew = path.is_empty() || style == LineStyle::Dots;
        let command = if starts_anew { 'M' } else { 'L' };
        let across = x * WIDTH / x_range;
        let down = (top - y) * HEIGHT / y_range;
        // `h0` is a line of no length, whose round ends make a dot.
        path += &format!("{command}{across} {down}h0");
    }
    path
}
