//! The page with a month of daily hunts. Any day that has come can be opened.

use strum::VariantArray;
use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::daily::DayStatus;
use crate::app::pages::calendar::{CalendarDay, CalendarPage};
use crate::battleship::game::DailyKind;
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
            <div class="challenge-games" role="group" aria-label={t!("history-game")}>
                for &kind in DailyKind::VARIANTS {
                    <Link to={Route::Calendar(kind, Some(view.month))} is_current={kind == view.kind}>
                        {kind.words()}
                    </Link>
                }
            </div>
            {month_table(view)}
            <div class="links">
                if view.earlier.is_some() {
                    <Link to={Route::Calendar(view.kind, view.earlier)}>
                        {t!("calendar-earlier")}
                    </Link>
                }
                if view.later.is_some() {
                    <Link to={Route::Calendar(view.kind, view.later)}>
                        {t!("calendar-later")}
                    </Link>
                }
            </div>
            if let Some(day) = view.latest_playable_day() {
                <Link class="button primary" to={Route::Daily(view.kind, Some(day))}>
                    <Text text={t!("calendar-play", day = locale::day(day))} />
                </Link>
            }
        </div>
    }
}

fn month_table(view: &CalendarPage) -> Html {
    let &CalendarPage { month: first_day, ref days, .. } = view;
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
                            <td>{cell.map(|&entry| draw_day(entry, view))}</td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}

/// A day that has not come yet has no status, and is not a link.
fn draw_day(CalendarDay { day, status }: CalendarDay, view: &CalendarPage) -> Html {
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
            href={Route::Daily(view.kind, Some(day)).to_string()}
            aria-current={(day == view.today).then_some("date")}
        >
            <span aria-hidden="true">{day.day_of_month()}<small><Text text={mark} /></small></span>
            <span class="visually-hidden"><Text text={accessible_name} /></span>
        </a>
    }
}
