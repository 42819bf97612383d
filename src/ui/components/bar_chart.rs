//! A histogram with its bars across. It is a table, so a screen reader gets the same counts.

use yew::prelude::*;

use super::Text;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct ChartBar {
    pub(crate) label: String,
    pub(crate) count: usize,
    pub(crate) is_marked: bool,
    /// A line across the bar shows the count to compare with.
    pub(crate) guide: Option<f64>,
    /// Either every bar has a note, perhaps an empty one, or none has.
    pub(crate) note: Option<String>,
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) caption: AttrValue,
    pub(crate) bars: Vec<ChartBar>,
}

#[component]
pub(crate) fn BarChart(Props { caption, bars }: &Props) -> Html {
    let length = |bar: &ChartBar| bar.count.max(bar.guide.unwrap_or(0.0).ceil() as usize);
    // A drawing cannot be 0 wide, even if every bar is empty.
    let longest = bars.iter().map(length).fold(1, usize::max);
    html! {
        <table class="spread-chart">
            <caption><Text text={caption} /></caption>
            <tbody>
                for bar in bars.iter().cloned() {
                    <tr class={classes!(bar.is_marked.then_some("marked-bar"))}>
                        <th scope="row"><Text text={bar.label} /></th>
                        <td class="bar">
                            <svg viewBox={format!("0 0 {longest} 1")} preserveAspectRatio="none" aria-hidden="true">
                                <rect width={bar.count.to_string()} height="1" />
                                if let Some(guide) = bar.guide {
                                    <path d={format!("M{} 0v1", guide)} />
                                }
                            </svg>
                            <Text text={bar.count.to_string()} />
                        </td>
                        if let Some(text) = bar.note {
                            <td class="bar-note"><Text {text} /></td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
