//! Small charts. Each has a caption that says in words what it shows.

use std::fmt::Write;

use yew::prelude::*;

use super::parts::{block, element, path, words};

const WIDTH: i32 = 1000;
const HEIGHT: i32 = 400;

pub(super) struct Series {
    /// Its look: `line`, `guide`, `band` (filled) or `dots`.
    pub(super) class: &'static str,
    pub(super) points: Vec<(i32, i32)>,
}

pub(super) struct Plot {
    pub(super) name: &'static str,
    /// The largest x. The least is 0.
    pub(super) right: i32,
    pub(super) bottom: i32,
    pub(super) top: i32,
    /// At the top, the bottom, the left and the right.
    pub(super) labels: [String; 4],
    pub(super) series: Vec<Series>,
}

impl Plot {
    pub(super) fn draw(&self, caption: &str) -> Html {
        let paths = self.series.iter().map(|series| path(series.class, self.outline(series)));
        let mut parts = vec![picture(self.name, paths.collect())];
        parts.extend(self.labels.iter().map(|label| words("span", "", label)));
        element(
            "figure",
            "chart",
            vec![block("plot", parts), words("figcaption", "quiet", caption)],
        )
    }

    fn outline(&self, series: &Series) -> String {
        let mut outline = String::new();
        for &(x, y) in &series.points {
            let x = x * WIDTH / self.right.max(1);
            let y = (self.top - y) * HEIGHT / (self.top - self.bottom).max(1);
            let pen = if outline.is_empty() || series.class == "dots" { 'M' } else { 'L' };
            _ = write!(outline, "{pen}{x} {y}h0");
        }
        outline
    }
}

/// A count as a bar, with a tick where chance would have it.
pub(super) fn bar(label: &str, count: usize, chance: usize, most: usize) -> Html {
    let x = |count: usize| count * WIDTH as usize / most.max(1);
    let shapes = vec![
        path("solid", format!("M0 60H{}V340H0z", x(count))),
        path("guide", format!("M{} 0V{HEIGHT}", x(chance))),
    ];
    let name = format!("{count}, where chance would give {chance}");
    block(
        "bar",
        vec![words("span", "", label), picture(&name, shapes), words("b", "", &count.to_string())],
    )
}

fn picture(name: &str, shapes: Vec<Html>) -> Html {
    html! {
        <svg role="img" aria-label={name.to_string()} viewBox="0 0 1000 400" preserveAspectRatio="none">
            {shapes}
        </svg>
    }
}
