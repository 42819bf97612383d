//! A small chart, with a caption that says in words what it shows. `styles/charts.css` styles it.

use std::ops::RangeInclusive;

use strum::IntoStaticStr;
use yew::prelude::*;

use super::Text;

/// The size of the SVG's `viewBox`. The style sheet stretches the SVG to fit its card.
const VIEW_WIDTH: i32 = 1000;
const VIEW_HEIGHT: i32 = 400;

/// A style's name in lower case is its CSS class.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SeriesStyle {
    Line,
    Dots,
    /// A dashed line to compare the data with.
    Guide,
    /// A filled polygon.
    Band,
}

/// A point, in the units of the axes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PlotPoint {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

#[derive(PartialEq)]
pub(crate) struct Series {
    pub(crate) style: SeriesStyle,
    pub(crate) points: Vec<PlotPoint>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Axis {
    pub(crate) range: RangeInclusive<i32>,
    pub(crate) min_label: String,
    pub(crate) max_label: String,
}

impl Axis {
    /// Gives how far along the axis `value` is, where the whole axis is `length` long.
    fn scale(&self, value: i32, length: i32) -> i32 {
        let span = (self.range.end() - self.range.start()).max(1);
        (value - self.range.start()) * length / span
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// A screen reader says this in place of the drawing.
    pub(crate) accessible_name: AttrValue,
    pub(crate) caption: AttrValue,
    /// Only a screen reader gets this text, after the caption.
    #[prop_or_default]
    pub(crate) spoken_details: Option<AttrValue>,
    pub(crate) x_axis: Axis,
    pub(crate) y_axis: Axis,
    pub(crate) series: Vec<Series>,
}

#[component]
pub(crate) fn Plot(props: &Props) -> Html {
    let Props { x_axis, y_axis, .. } = props;
    html! {
        <figure class="chart">
            <div class="plot">
                <svg
                    role="img"
                    aria-label={&props.accessible_name}
                    viewBox={format!("0 0 {VIEW_WIDTH} {VIEW_HEIGHT}")}
                    preserveAspectRatio="none"
                >
                    for series in &props.series {
                        <path
                            class={<&str>::from(series.style)}
                            d={path_data(series, x_axis, y_axis)}
                        />
                    }
                </svg>
                <span class="y-max"><Text text={y_axis.max_label.clone()} /></span>
                <span class="y-min"><Text text={y_axis.min_label.clone()} /></span>
                <span class="x-min"><Text text={x_axis.min_label.clone()} /></span>
                <span class="x-max"><Text text={x_axis.max_label.clone()} /></span>
            </div>
            <figcaption class="quiet">
                <Text text={&props.caption} />
                if let Some(text) = &props.spoken_details {
                    {" "}
                    <span class="visually-hidden"><Text {text} /></span>
                }
            </figcaption>
        </figure>
    }
}

/// Gives the `d` attribute of the series's SVG path.
fn path_data(series: &Series, x_axis: &Axis, y_axis: &Axis) -> String {
    let mut data = String::new();
    for point in &series.points {
        let x = x_axis.scale(point.x, VIEW_WIDTH);
        // In SVG, y grows downwards.
        let y = VIEW_HEIGHT - y_axis.scale(point.y, VIEW_HEIGHT);
        data += &match series.style {
            // `h0` is a line of no length, whose round caps make a dot.
            SeriesStyle::Dots => format!("M{x} {y}h0"),
            SeriesStyle::Line | SeriesStyle::Guide | SeriesStyle::Band => {
                let command = if data.is_empty() { 'M' } else { 'L' };
                format!("{command}{x} {y}")
            }
        };
    }
    data
}
