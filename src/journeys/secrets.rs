//! Two games that differ only in their secrets give equal views, so no screen can show a secret.

use strum::VariantArray;

use super::prelude::*;
use crate::battleship::game::{
    BattleDuel, BattleshipGame, DailyKind, DuelProgress, Fleets, LaidFleet, LinkPurpose,
    MissionTerms, Move, Placing as FleetPlacing, Setup, SetupKind, Shots,
};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Draft, Fleet, HidingHabit, Sea};
use crate::battleship::testing::{CORNER_FLEET, at, fleet, moves};
use crate::calendar::{Day, Timestamp};
use crate::duels::testing::person;
use crate::people::{ChallengeId, Pairing, Role};
use crate::rps::duel::{DUEL_ROUNDS, RpsDuel};
use crate::rps::game::{RpsGame, RpsSetup, Secret};
use crate::rps::opponents::{RpsOpponent, WeaponChoice};
use crate::rps::rules::{MatchLength, Weapon};
use crate::seal::Nonce;
use crate::storage::{GameId, SavedGame};
use crate::testing::rng;
use crate::voyage::Mission;

/// These shots miss, hit and then sink the Submarine of either secret fleet.
const OWN_AIMS: &str = "9,9,0 2,1,1 2,2,1";
const ENEMY_AIMS: &str = "5,5,0 1,1,1 2,2,1";
const HUNT: &str = "hint 9,9,0 2,1,1 hint 2,2,1";
const BATTLE: &str = "hint 9,9,0 5,5,0 2,1,1 1,1,1 hint 2,2,1 2,2,1";
const BATTLE_WITHOUT_HINTS: &str = "9,9,0 5,5,0 2,1,1 1,1,1 2,2,1 2,2,1";

/// Everything that a game may hide from the player.
struct Secrets {
    fleet: Fleet,
    nonce: Nonce,
    recalled: Vec<Fleet>,
    /// A rival fires here after `ENEMY_AIMS`.
    aim_to_come: &'static str,
    weapon: Weapon,
}

/// The two differ in every field. Their fleets share the Submarine, which the player sinks.
fn two_sets_of_secrets() -> [Secrets; 2] {
    [
        Secrets {
            fleet: fleet("Carrier 8,1,1 horizontal; Submarine 2,1,1 horizontal"),
            nonce: Nonce::random(&mut rng(1)),
            recalled: Vec::new(),
            aim_to_come: "9,2,0",
            weapon: Weapon::Paper,
        },
        Secrets {
            fleet: fleet("Carrier 5,7,1 vertical; Submarine 2,1,1 horizontal"),
            nonce: Nonce::random(&mut rng(2)),
            recalled: vec![fleet(CORNER_FLEET); 3],
            aim_to_come: "2,9,0",
            weapon: Weapon::Scissors,
        },
    ]
}

/// Gives games of this kind at many points of play. A new setup must be added here to compile.
fn games_of(kind: SetupKind, secrets: &Secrets) -> Vec<Game> {
    let hunted = Fleets::hunted(secrets.fleet.clone());
    match kind {
        SetupKind::Computer => {
            let fleets = Fleets {
                nonce: Some(secrets.nonce),
                recalled: secrets.recalled.clone(),
                ..Fleets::unsealed(Some(fleet(CORNER_FLEET)), secrets.fleet.clone())
            };
            after_each_move(Setup::Computer(BattleshipOpponent::Admiral), fleets, BATTLE)
        }
        SetupKind::Mission => {
            let terms = MissionTerms::Hunt {
                inherited_shots: 0,
                own_shots: 20,
                wrecks: vec![fleet(CORNER_FLEET)],
            };
            let sea =
                Sea { habit: Some(HidingHabit::Within(secrets.fleet.cells())), ..Sea::default() };
            let setup = Setup::Mission(Mission::named("harbour").unwrap().name, terms);
            after_each_move(setup, Fleets { nonce: Some(secrets.nonce), sea, ..hunted }, "5,5,0")
        }
        // Both fleets are secret.
        SetupKind::PassAndPlay => {
            let fleets = Fleets::unsealed(Some(secrets.fleet.clone()), secrets.fleet.clone());
            after_each_move(pass_and_play(), fleets, BATTLE)
        }
        // The player's own fleet is all that there is.
        SetupKind::Challenge => {
            vec![FleetPlacing::new(Setup::Challenge(LinkPurpose::Challenge), Rules::Plus).into()]
        }
        SetupKind::FriendHunt => after_each_move(Setup::FriendHunt, hunted, HUNT),
        SetupKind::Duel => {
            let hunt = duel(secrets.fleet.clone(), Role::Friend, DuelProgress::Challenged);
            let battle = hosts_battle(secrets.fleet.clone(), secrets.aim_to_come);
            [
                duel_after_each_move(&hunt, Role::Friend, HUNT),
                duel_after_each_move(&battle, Role::Host, BATTLE),
                duel_after_each_move(&friends_replay(secrets), Role::Friend, BATTLE_WITHOUT_HINTS),
            ]
            .concat()
        }
        SetupKind::Daily => after_each_move(
            Setup::Daily { daily: DailyKind::Plain.on(Day::EPOCH), is_late: true },
            hunted,
            HUNT,
        ),
        SetupKind::Practice => {
            let hider = Some(BattleshipOpponent::Admiral);
            after_each_move(Setup::Practice { hider, is_taken_over: false }, hunted, HUNT)
        }
    }
}

fn pass_and_play() -> Setup {
    Setup::PassAndPlay(Default::default())
}

/// Gives the game before its first move, and after each.
fn after_each_move(setup: Setup, fleets: Fleets, script: &str) -> Vec<Game> {
    let mut game = BattleshipGame::replay(setup, fleets, []).unwrap();
    let mut games = vec![game.clone().into()];
    for next in moves(script) {
        game.play(next).unwrap();
        games.push(game.clone().into());
    }
    games
}

fn duel_after_each_move(duel: &BattleDuel, viewer: Role, script: &str) -> Vec<Game> {
    let game = duel.game(viewer).unwrap();
    after_each_move(game.setup().clone(), game.fleets().clone(), script)
}

fn pairing() -> Pairing {
    Pairing { challenge: ChallengeId([7; 4]), host: person(1, "Mira"), friend: person(2, "Ana") }
}

fn duel(hosts_fleet: Fleet, opener: Role, progress: DuelProgress) -> BattleDuel {
    BattleDuel {
        pairing: pairing(),
        opener,
        fleet: hosts_fleet,
        progress,
        is_hosts_fleet_dealt: false,
        is_friends_fleet_dealt: false,
    }
}

fn shots(first_aims: &str, last_aim: &str) -> Shots {
    Shots { aims: first_aims.split(' ').chain([last_aim]).map(at).collect(), hints: 0 }
}

fn hosts_battle(friends_fleet: Fleet, aim_to_come: &str) -> BattleDuel {
    let progress = DuelProgress::Replied(shots(ENEMY_AIMS, aim_to_come), friends_fleet);
    duel(fleet(CORNER_FLEET), Role::Host, progress)
}

fn friends_replay(secrets: &Secrets) -> BattleDuel {
    let friends_shots = shots(OWN_AIMS, "5,9,0");
    let hosts_shots = shots(ENEMY_AIMS, secrets.aim_to_come);
    let progress = DuelProgress::Fought(friends_shots, fleet(CORNER_FLEET), hosts_shots);
    duel(secrets.fleet.clone(), Role::Friend, progress)
}

/// Opens the game in a browser of its own, in which it is the guest's only game.
fn tab_showing(game: impl Into<Game>) -> Tab {
    let browser = Browser::default();
    let mut tab = browser.guest();
    let id = GameId::fresh(&mut rng(0));
    let address = Route::Game(id.clone()).to_string();
    let saved = SavedGame { id, played: Timestamp(1), order: Timestamp(1), game: game.into() };
    browser.backend.store().save_game(tab.owner(), &saved);
    tab.go(&address);
    tab
}

fn look_alike(one: &Tab, other: &Tab) -> bool {
    let are_views_equal = match one.page() {
        OpenPage::Battle(_) => one.battle() == other.battle(),
        OpenPage::Placing(_) => one.placing() == other.placing(),
        OpenPage::Rounds(_) => one.rounds() == other.rounds(),
        OpenPage::Review(_) => one.review() == other.review(),
        OpenPage::History(_) => one.history_view() == other.history_view(),
        _ => panic!("the game did not open at {}", one.address()),
    };
    are_views_equal && one.notice() == other.notice()
}

#[test]
fn no_setup_shows_its_secrets_on_its_page_or_in_the_history() {
    for &kind in SetupKind::VARIANTS {
        let [games, twins] = two_sets_of_secrets().map(|secrets| games_of(kind, &secrets));
        for (point, (game, twin)) in games.into_iter().zip(twins).enumerate() {
            assert!(game != twin || kind == SetupKind::Challenge, "{kind:?} hides nothing");
            let [mut one, mut other] = [game, twin].map(tab_showing);
            assert!(look_alike(&one, &other), "{kind:?} at point {point}");
            assert!(look_alike(one.go("#/history"), other.go("#/history")), "{kind:?} {point}");
        }
    }
}

#[test]
fn a_shot_that_tells_two_fleets_apart_tells_their_views_apart() {
    let [mut one, mut other] = two_sets_of_secrets()
        .map(|secrets| tab_showing(games_of(SetupKind::FriendHunt, &secrets).remove(0)));
    assert!(look_alike(one.fire("2,2,1"), other.fire("2,2,1")));
    assert!(!look_alike(one.fire("8,2,1"), other.fire("8,2,1")));
}

#[test]
fn whoever_takes_a_shared_device_sees_nothing_of_the_other_fleet() {
    let script = moves(BATTLE);
    for played in 0..=script.len() {
        let so_far = &script[..played];
        let shots_fired = so_far.iter().filter(|&&made| made != Move::Hint).count();
        let [one, other] = two_sets_of_secrets().map(|secrets| {
            let own = fleet("Carrier 10,1,1 horizontal; Submarine 2,1,1 horizontal");
            let fleets = if shots_fired.is_multiple_of(2) {
                Fleets::unsealed(Some(own), secrets.fleet)
            } else {
                Fleets::unsealed(Some(secrets.fleet), own)
            };
            tab_showing(BattleshipGame::replay(pass_and_play(), fleets, so_far.to_vec()).unwrap())
        });
        assert!(look_alike(&one, &other), "move {played}");
    }
}

#[test]
fn the_second_to_place_sees_nothing_of_the_first_fleet() {
    let [mut one, mut other] = two_sets_of_secrets().map(|secrets| {
        let first = LaidFleet { fleet: secrets.fleet, is_dealt: false };
        let draft = Draft::new(Rules::Plus);
        tab_showing(FleetPlacing::restore(pass_and_play(), Some(first), draft).unwrap())
    });
    assert!(look_alike(&one, &other));
    assert!(look_alike(one.act(Placing::Ready), other.act(Placing::Ready)));
    assert!(look_alike(one.place(FLEET), other.place(FLEET)));
}

#[test]
fn a_hand_over_shows_nothing_of_a_fleet_that_was_being_placed() {
    let fresh = || tab_showing(FleetPlacing::new(pass_and_play(), Rules::Plus));
    let mut placed = fresh();
    placed.act(Placing::Ready).act(Edit::Turn).act(Edit::Place(typed("3,3,1")));
    assert_eq!(placed.placing().draft.ships().len(), 1);
    assert!(placed.act(AppMsg::Conceal).placing() == fresh().placing());
}

#[test]
fn a_review_knows_nothing_of_the_shots_that_a_rival_never_got_to_fire() {
    let [mut one, mut other] = two_sets_of_secrets().map(|secrets| {
        let duel = hosts_battle(fleet(CORNER_FLEET), secrets.aim_to_come);
        let mut games = duel_after_each_move(&duel, Role::Host, "2,2,1 5,5,0 2,5,1");
        let mut tab = tab_showing(games.pop().unwrap());
        tab.go(&Route::review(tab.id()).to_string());
        tab
    });
    assert!(look_alike(&one, &other));
    assert!(one.settle().review().overview.is_some());
    assert!(look_alike(&one, other.settle()));
}

#[test]
fn a_round_does_not_show_the_sealed_weapon() {
    let sealed = |weapon, nonce| Secret { choice: WeaponChoice { weapon, reason: None }, nonce };
    let revealed = sealed(Weapon::Rock, Nonce::random(&mut rng(0)));
    for &opponent in RpsOpponent::VARIANTS {
        for rounds_played in 0..4 {
            let [one, other] = two_sets_of_secrets().map(|secrets| {
                let mut choices = vec![revealed.clone(); rounds_played];
                choices.push(sealed(secrets.weapon, secrets.nonce));
                let mut game = RpsGame::new(
                    RpsSetup::Match(opponent, MatchLength::FirstToFive),
                    choices.remove(0),
                );
                for next in choices {
                    game.play(Weapon::Paper, |_| next);
                }
                tab_showing(game)
            });
            assert!(look_alike(&one, &other), "{opponent:?} after {rounds_played} rounds");
        }
    }
}

#[test]
fn a_round_of_a_duel_does_not_show_the_throws_to_come() {
    for rounds_played in 0..DUEL_ROUNDS {
        let [one, other] = two_sets_of_secrets().map(|secrets| {
            let mut throws = [secrets.weapon; DUEL_ROUNDS];
            throws[..rounds_played].fill(Weapon::Rock);
            let mut duel = RpsDuel::new(pairing(), throws);
            for _ in 0..rounds_played {
                duel.play(Weapon::Paper);
            }
            tab_showing((Role::Friend, duel))
        });
        assert!(look_alike(&one, &other), "after {rounds_played} rounds");
    }
}
