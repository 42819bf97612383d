//! One challenge with many answers, pasted at once.

use super::duels::{fight, hide, host, link, reply, stranger};
use super::prelude::*;
use crate::app::duels::Spread;
use crate::rps::rules::Weapon;
use crate::text::results::csv;

fn hunt_as(device: u64, challenge: &str, name: &str, misses: usize) -> String {
    link(fight(stranger(device).go(challenge), misses).act(DuelMsg::Sign(name.into())))
}

/// Pupil `number` wastes `number % 4` shots, and then needs 4.
fn chat(challenge: &str, pupils: u64) -> String {
    let line = |number: u64| {
        let address =
            hunt_as(number + 2, challenge, &format!("Pupil {number:03}"), number as usize % 4);
        format!(
            "[09:41, 2026-12-31] +44 7700900123: done, 10thGrade!\nhttps://example.org/{address}\n"
        )
    };
    (0..pupils).map(line).collect()
}

#[test]
fn five_hundred_answers_are_ranked_charted_and_written_and_one_more_is_refused() {
    let (mut mira, challenge) = host();
    let chat = chat(&challenge, 500);
    let one_more = hunt_as(999, &challenge, "Late", 0);
    let changes = mira.browser.backend.changes();
    mira.act(Sent::OpenLink(format!("{chat}{one_more}")))
        .assert_refused(Field::Link, "at most 500");
    assert_eq!(mira.browser.backend.changes(), changes);

    assert_eq!(
        mira.go("#/").act(Games::OpenLink(chat.clone())).notice(),
        "Links: 500 new, 0 known, 0 unreadable."
    );
    let sent = mira.sent();
    let ranks: Vec<_> = sent.answers.iter().map(|answer| answer.rank.unwrap()).collect();
    assert_eq!(ranks, [[1; 125], [126; 125], [251; 125], [376; 125]].concat());
    let Some(Spread::Shots { par, bars }) = sent.spread.clone() else { panic!() };
    assert!(bars.iter().any(|(shots, _)| shots.contains(&par)));
    for (shots, count) in bars {
        assert_eq!(count, 125 * (4..=7).filter(|it| shots.contains(it)).count());
    }
    let file = csv(&sent);
    let lines: Vec<_> = file.split_terminator("\r\n").collect();
    assert_eq!(
        (lines.len(), lines[1], lines[500]),
        (501, r#"1,"Pupil 000",4,0,"""#, r#"376,"Pupil 499",7,0,"""#)
    );

    assert_eq!(mira.act(Sent::OpenLink(chat)).notice(), "Links: 0 new, 500 known, 0 unreadable.");
}

#[test]
fn a_chat_may_have_repeats_cut_links_wrapped_links_and_other_peoples() {
    let (mut mira, challenge) = host();
    let ana = hunt_as(2, &challenge, "Ana", 0);
    let bo = hunt_as(3, &challenge, "Bo", 1);
    let others = hunt_as(5, &hide(stranger(4).play_as_guest().go("#/challenge"), "Cy"), "Di", 0);
    let wrapped = format!("{}\r\n> {}", &bo[..30], &bo[30..]);
    let bare_code = &ana[4..];
    let chat = [&challenge, &ana[..50], &ana, &wrapped, &others, &format!("\"{bare_code}\"")]
        .join("\tsent 20261231\n");
    let notice = mira.act(Sent::OpenLink(chat)).notice();
    assert!(
        notice.starts_with(
            "Links: 2 new, 2 known, 1 unreadable. Left out, as they are not from your duels: 1."
        ),
        "{notice}"
    );
    assert_eq!(mira.sent().answers.len(), 2);
    assert_eq!(mira.act(Sent::OpenLink(format!("{ana} {ana}"))).headline(), "Fleet sunk by Ana");
}

#[test]
fn names_stay_text_and_a_reply_keeps_its_shots_out_until_it_is_fought() {
    let (mut mira, challenge) = host();
    let names = ["=1+1", "007", "a;=1,\"b\"", "李明"];
    let mut links: Vec<_> =
        (0..4).map(|it| hunt_as(it as u64 + 2, &challenge, names[it], it)).collect();
    let answer = reply(&mut stranger(9), &challenge, "Ana", 0);
    links.push(answer.clone());
    let sent = mira.act(Sent::OpenLink(links.join("\n"))).sent();
    let expected = [
        "\u{feff}\"Rank\",\"Name\",\"Shots\",\"Hints\",\"Note\"",
        r#"1,"'=1+1",4,0,"""#,
        r#"2,"'007",5,0,"""#,
        r#"3,"a;=1,""b""",6,0,"""#,
        r#"4,"李明",7,0,"""#,
        r#""","Ana","","","Your move""#,
    ];
    assert_eq!(Vec::from_iter(csv(&sent).lines()), expected);
    let charted = |tab: &Tab| match tab.sent().spread {
        Some(Spread::Shots { bars, .. }) => bars.iter().map(|(_, count)| count).sum::<usize>(),
        other => panic!("{other:?}"),
    };
    assert_eq!(charted(&mira), 4);
    assert_eq!(charted(fight(mira.go(&answer), 0).go(&challenge)), 5);
}

#[test]
fn throws_are_charted_beside_chance() {
    let mut mira = Browser::default().guest();
    mira.go("#/challenge/rps");
    (0..5).for_each(|_| _ = mira.act(Throws::Throw(Weapon::Rock)));
    let challenge = link(mira.act(Throws::CreateLink("Mira".into())));
    let answers = [(2, "ppppp"), (3, "pprss"), (4, "pprrr")]
        .map(|(device, keys)| link(stranger(device).go(&challenge).press(keys)));
    let sent = mira.act(Sent::OpenLink(answers.join(" "))).sent();
    let Some(Spread::Wins(bars)) = &sent.spread else { panic!() };
    assert_eq!(Vec::from_iter(bars.iter().map(|bar| bar.0)), [0, 0, 2, 0, 0, 1]);
    assert!((bars[0].1 - 3.0 * (2.0_f64 / 3.0).powi(5)).abs() < 1e-9);
    assert!(csv(&sent).ends_with("3,\"Mystery friend\",2,2,\"\"\r\n"));
}

#[test]
fn friends_lists_each_rival_once_with_an_old_reply_first_and_reads_the_rest_later() {
    let (mut mira, challenge) = host();
    mira.go(&reply(&mut stranger(999), &challenge, "Ana", 0));
    mira.browser.wait(DAY);
    mira.go("#/").act(Games::OpenLink(chat(&challenge, 130)));
    let opened = mira.go("#/friends").friends();
    assert_eq!((opened.waiting[0].person.words(), opened.rivals.len()), ("Ana".into(), 29));
    assert!(opened.is_counting);
    assert_eq!(mira.settle().friends().sent[0].answers, Some(131));
    while mira.friends().has_more {
        mira.act(Friends::ShowMore);
    }
    let friends = mira.friends();
    let names: std::collections::BTreeSet<_> =
        friends.rivals.iter().map(|it| it.person.words()).collect();
    assert_eq!((friends.waiting.len(), friends.rivals.len(), names.len()), (1, 130, 130));
}

#[test]
fn a_challenge_beside_its_shortened_preview_just_opens() {
    let (mut mira, challenge) = host();
    let mut ana = stranger(2);
    ana.play_as_guest().act(Games::OpenLink(format!("{}…\n{challenge}", &challenge[..20])));
    assert_eq!(ana.shots(), [0, 0]);
    let answer = link(fight(&mut ana, 0));
    let notice = mira.act(Sent::OpenLink(format!("{}\n{answer}", &answer[..40]))).notice();
    assert_eq!(notice, "Links: 1 new, 0 known, 1 unreadable.");
}

#[test]
fn many_challenges_are_taken_in_once_each() {
    let challenge = |device| hide(stranger(device).play_as_guest().go("#/challenge"), "Bo");
    let chat = (2..42).map(challenge).collect::<Vec<_>>().join("\n");
    let mut mira = Browser::default().guest();
    assert_eq!(
        mira.act(Games::OpenLink(chat.clone())).notice(),
        "Links: 40 new, 0 known, 0 unreadable."
    );
    assert_eq!(mira.act(Friends::OpenLink(chat)).notice(), "Links: 0 new, 40 known, 0 unreadable.");
}
