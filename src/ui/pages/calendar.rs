//! A month of daily hunts. Any day that has come can be opened.

use yew::prelude::*;

use super::{Drawn, PageProps};
use crate::app::Route;
use crate::app::daily::DayStatus;
use crate::app::pages::calendar::CalendarPage;
use crate::browser::intl;
use crate::calendar::Day;
use crate::text::{Wording, locale, t, week};
use crate::ui::components::{Link, Text};

const WEEK: usize = 7;

impl Drawn for CalendarPage {
    type Component = Calendar;
}

#[component]
pub(super) fn Calendar(PageProps { view, .. }: &PageProps<CalendarPage>) -> Html {
    let first_weekday = usize::from(week::first_weekday(&intl::languages()));
    let column = |day: Day| (usize::from(day.weekday()) + WEEK - first_weekday) % WEEK;
    let blanks = std::iter::repeat_n(None, column(view.month));
    let cells: Vec<_> = blanks.chain(view.days.iter().map(Some)).collect();
    let first_week =
        view.days.iter().map(|&(day, _)| day).skip_while(|&day| column(day) > 0).take(WEEK);
    html! {
        <div class="narrow card stack">
            <h1 tabindex="-1">{t!("calendar-title")}</h1>
            <p class="quiet">{t!("calendar-about")}</p>
            <table class="calendar">
                <caption><Text text={locale::month(view.month)} /></caption>
                <thead>
                    <tr>
                        for day in first_week {
                            <th scope="col">{locale::weekday(day)}</th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for week in cells.chunks(WEEK) {
                        <tr>
                            for cell in week {
                                <td>
                                    {cell.map(|&(day, standing)| date(day, standing, view.today))}
                                </td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
            <div class="spread">
                if view.earlier.is_some() {
                    <Link class="button" to={Route::Calendar(view.earlier)}>
                        {t!("calendar-earlier")}
                    </Link>
                }
                if view.later.is_some() {
                    <Link class="button" to={Route::Calendar(view.later)}>
                        {t!("calendar-later")}
                    </Link>
                }
            </div>
        </div>
    }
}

fn date(day: Day, standing: Option<DayStatus>, today: Day) -> Html {
    let Some(standing) = standing else {
        return html! { <span class="quiet">{day.day_of_month()}</span> };
    };
    let (look, mark) = match standing {
        DayStatus::Open => ("unplayed", String::new()),
        DayStatus::InProgress => ("begun", "…".into()),
        DayStatus::Sunk(shots) => ("cleared", format!("✓{shots}")),
        DayStatus::GivenUp => ("given-up", "×".into()),
    };
    let name = t!("calendar-day", day = locale::day(day), standing = standing.words());
    html! {
        <a
            class={look}
            href={Route::Daily(Some(day)).to_string()}
            aria-current={(day == today).then_some("date")}
        >
            <span aria-hidden="true">{day.day_of_month()}<small><Text text={mark} /></small></span>
            <span class="unseen"><Text text={name} /></span>
        </a>
    }
}
