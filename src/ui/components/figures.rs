//! Ways to show a few numbers.

use yew::prelude::*;

use super::Text;

#[derive(PartialEq, Properties)]
pub(crate) struct FiguresProps {
    /// Each figure is a name and its value.
    pub(crate) figures: Vec<(String, String)>,
}

/// Shows the figures large, side by side.
#[component]
pub(crate) fn Scoreboard(FiguresProps { figures }: &FiguresProps) -> Html {
    html! {
        <dl class="scoreboard">
            for (name, value) in figures {
                <div>
                    <dt><Text text={name.clone()} /></dt><dd><Text text={value.clone()} /></dd>
                </div>
            }
        </dl>
    }
}

#[component]
pub(crate) fn FigureTable(FiguresProps { figures }: &FiguresProps) -> Html {
    html! {
        <table class="figures">
            <tbody>
                for (name, value) in figures {
                    <tr>
                        <th scope="row"><Text text={name.clone()} /></th>
                        <td><Text text={value.clone()} /></td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ProgressProps {
    pub(crate) label: AttrValue,
    pub(crate) done: usize,
    pub(crate) total: usize,
}

#[component]
pub(crate) fn Progress(ProgressProps { label, done, total }: &ProgressProps) -> Html {
    html! {
        <label class="progress">
            {label}<progress value={done.to_string()} max={total.to_string()} />
        </label>
    }
}
