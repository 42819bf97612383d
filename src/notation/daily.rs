//! The fleet of the day.
//!
//! It must be the same in every browser and every version, so it comes from SHA-256 alone and from
//! no library's random numbers. `docs/formats.md` specifies it.

use sha2::{Digest, Sha256};

use crate::battleship::game::{Daily, DailyKind};
use crate::battleship::rules::{Fleet, Ship};

pub(crate) fn daily_fleet(Daily { kind, day }: Daily) -> Fleet {
    let rules = kind.rules();
    let name = match kind {
        DailyKind::Sonar => "sonar",
        DailyKind::Plain => "daily",
    };
    let mut attempt = 0;
    loop {
        let digest = Sha256::digest(format!("Second Guess {name} {day} {attempt}"));
        // Each ship's place is picked by four bytes of the hash.
        let ships = rules.classes().iter().zip(digest.chunks(4)).map(|(class, bytes)| {
            let places: Vec<Ship> = class.placements().collect();
            let number = u32::from_be_bytes([bytes[0], bytes[1], bytes[2], bytes[3]]);
            places[number as usize % places.len()]
        });
        if let Ok(fleet) = Fleet::from_ships(rules, ships) {
            return fleet;
        }
        attempt += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Day;

    #[test]
    fn the_daily_fleets_never_change() {
        let golden = [
            ("2026-12-25", "Carrier 5,10,1 vertical; Submarine 4,8,0 horizontal"),
            ("2026-12-26", "Carrier 5,3,1 vertical; Submarine 6,5,0 horizontal"),
            ("2028-02-29", "Carrier 1,6,1 vertical; Submarine 10,4,1 horizontal"),
            ("2100-01-01", "Carrier 6,4,1 horizontal; Submarine 2,10,1 vertical"),
            // The ships of this day's first attempt overlap.
            ("2027-01-25", "Carrier 6,1,1 vertical; Submarine 4,8,0 horizontal"),
        ];
        for (day, fleet) in golden {
            assert_eq!(
                daily_fleet(DailyKind::Plain.on(Day::parse(day).unwrap())).to_notation(),
                fleet,
                "{day}"
            );
        }
    }

    #[test]
    fn the_daily_sonar_fleets_never_change() {
        let golden = [
            ("2026-12-25", "Carrier 8,7,1 horizontal; Submarine 6,1,0 vertical"),
            ("2027-01-05", "Carrier 7,4,1 horizontal; Submarine 6,2,0 horizontal"),
            ("2028-02-29", "Carrier 9,2,1 horizontal; Submarine 7,3,0 vertical"),
            // The ships of this day's first attempt overlap.
            ("2027-01-19", "Carrier 9,7,1 horizontal; Submarine 10,8,0 horizontal"),
        ];
        for (day, fleet) in golden {
            let daily = DailyKind::Sonar.on(Day::parse(day).unwrap());
            assert_eq!(daily_fleet(daily).to_notation(), fleet, "{day}");
        }
    }
}
