//! The page with a month of daily hunts. Any day that has come can be opened.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::daily::DayStatus;
use crate::app::pages::calendar::{CalendarDay, CalendarPage};
use crate::browser::intl;
use crate::calendar::Day;
use crate::text::{Wording, locale, t, week};
use crate::ui::components::{Link, Text};

const DAYS_IN_WEEK: usize = 7;

impl HasComponent for CalendarPage {
    type Component = Calendar;
}

#[component]
pub(super) fn Calendar(PageProps { view, .. }: &PageProps<CalendarPage>) -> Html {
    html! {
        <div class="narrow card stack">
            <h1 tabindex="-1">{t!("calendar-title")}</h1>
            <p class="quiet">{t!("calendar-about")}</p>
            {month_table(view.month, &view.days, view.today)}
            <div class="links">
                if view.earlier.is_some() {
                    <Link to={Route::Calendar(view.earlier)}>
                        {t!("calendar-earlier")}
                    </Link>
                }
                if view.later.is_some() {
                    <Link to={Route::Calendar(view.later)}>
                        {t!("calendar-later")}
                    </Link>
                }
            </div>
            if let Some(day) = view.latest_playable_day() {
                <Link class="button primary" to={Route::Daily(Some(day))}>
                    <Text text={t!("calendar-play", day = locale::day(day))} />
                </Link>
            }
        </div>
    }
}

fn month_table(first_day: Day, days: &[CalendarDay], today: Day) -> Html {
    let first_weekday = usize::from(week::first_weekday(&intl::languages()));
    let column =
        |day: Day| (usize::from(day.weekday()) + DAYS_IN_WEEK - first_weekday) % DAYS_IN_WEEK;
    let blanks = std::iter::repeat_n(None, column(first_day));
    let cells: Vec<_> = blanks.chain(days.iter().map(Some)).collect();
    // Naming a weekday takes a date, so each column's header uses a day that falls in that column.
    let one_day_per_column =
        days.iter().map(|entry| entry.day).skip_while(|&day| column(day) > 0).take(DAYS_IN_WEEK);
    html! {
        <table class="calendar">
            <caption><Text text={locale::month(first_day)} /></caption>
            <thead>
                <tr>
                    for day in one_day_per_column {
                        <th scope="col">{locale::weekday(day)}</th>
                    }
                </tr>
            </thead>
            <tbody>
                for week in cells.chunks(DAYS_IN_WEEK) {
                    <tr>
                        for cell in week {
                            <td>{cell.map(|&entry| draw_day(entry, today))}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// A day that has not come yet has no status, and is not a link.
fn draw_day(CalendarDay { day, status }: CalendarDay, today: Day) -> Html {
    let Some(status) = status else {
        return html! { <span class="quiet">{day.day_of_month()}</span> };
    };
    let (class, mark) = match status {
        DayStatus::Open => ("day-open", String::new()),
        DayStatus::InProgress => ("day-in-progress", "…".into()),
        DayStatus::Sunk(shots) => ("day-sunk", format!("✓{shots}")),
        DayStatus::GivenUp => ("day-given-up", "×".into()),
    };
    let accessible_name = t!("calendar-day", day = locale::day(day), standing = status.words());
    html! {
        <a
            {class}
            href={Route::Daily(Some(day)).to_string()}
            aria-current={(day == today).then_some("date")}
        >
            <span aria-hidden="true">{day.day_of_month()}<small><Text text={mark} /></small></span>
            <span class="visually-hidden"><Text text={accessible_name} /></span>
        </a>
    }
}
