## The review of a battle

review-friend-title = Your friend’s hunt
review-back = Back to the result
review-return = Back to the review
review-friend = Your friend
review-every-shot = Every shot
review-shot-by-shot = Shot by shot
review-remembered = { admiral } remembered your earlier fleets, so its shots are graded by what it expected.
review-unrecorded = { admiral } may have gone by your earlier fleets, but this game did not save them. Its shots are graded as if it knew nothing.
review-ledger = Where the shots went
review-seats = Shots by
review-board = What was known before the shot
review-previous = Previous
review-next = Next
review-retry = Try again from here
review-key = Solid: the shot. Dashed, with a star: the best shot. Gold: where a ship may be. Crosses: wasted.
review-no-shot = This side fired no shot.
review-no-shots = No shots.
review-shot = Shot { $number } of { $total }: { $entry }.
review-cost = It cost about { $cost } shots; the best was { $best }.
review-step = { $number }. { $entry }
review-progress = Reviewing
review-accuracy = Accuracy
review-lost-to-aim = Shots lost to aim
review-lost-to-luck = Shots lost to bad luck
review-saved-by-luck = Shots saved by good luck
review-expected = Best play needs, on average
review-left = Still needed when the game ended
review-fired = Shots fired
review-method = These shots were { $accuracy }% accurate. That counts how good each one was with what was known then, whether it hit or not.
review-estimates = In Classic these figures are estimates.
course-title = How it went
course-start = start
course-name = Shots still needed, shot by shot
course-caption = Over { shot-count }, the shots still needed fell from { $from } to { $to }. A big drop is a lucky shot.
hiding-title =
    { $who ->
        [you] How well you hid your fleet
       *[other] How well { $name } hid the fleet
    }
hiding-good = It is hard to find, for anyone who does not know the hider’s ways.
hiding-usual = It is about as hard to find as most.
hiding-poor = It is easy to find.
hiding-foreseen = { admiral } expected it there. Hide somewhere new each time, or use a random fleet.
hiding-shots = A careful search needs { $shots } shots for this fleet, and { $usual } for most.
hiding-tip-room = Keep ships apart, or one blast can find both.
hiding-tip = Ships along the border take longer to find.
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## The lesson of a game. $who is "you" for the player, and anyone else has a $name.

why-won =
    { $who ->
        [you] Why you won
       *[other] Why { $name } won
    }
why-lost =
    { $who ->
        [you] Why you lost
       *[other] Why { $name } lost
    }
why-hunt = What decided this hunt
lead-too-short = This game ended before it got going.
lead-gave-up =
    { $who ->
        [you] You resigned a game that you could still win.
       *[other] { $name } resigned with the game still open.
    }
lead-hunt-left =
    { $who ->
        [you] You stopped before the hunt was over.
       *[other] { $name } stopped before the hunt was over.
    }
lead-poor-aim =
    { $who ->
        [you] You wasted too many shots.
       *[other] { $name } wasted too many shots.
    }
lead-damaged-ships =
    { $who ->
        [you] You were slow to finish the ships you hit.
       *[other] { $name } was slow to finish damaged ships.
    }
lead-wasted-blasts =
    { $who ->
        [you] You threw away too much of each blast.
       *[other] { $name } threw away too much of each blast.
    }
lead-wrong-depth =
    { $who ->
        [you] You searched at the wrong depth.
       *[other] { $name } searched at the wrong depth.
    }
lead-unlikely-water =
    { $who ->
        [you] You searched where ships were unlikely to be.
       *[other] { $name } searched where ships were unlikely to be.
    }
lead-better-aim =
    { $who ->
        [you] You aimed better than { $rival }.
       *[other] { $name } aimed better than { $rival }.
    }
lead-steady-aim = Careful aim did it.
lead-remembered = { admiral } remembered where you hide.
lead-outfoxed = You were not where { admiral } expected you.
lead-found-quickly = { admiral } found your fleet very quickly.
lead-hid-well =
    { $who ->
        [you] You hid your fleet well.
       *[other] { $name } hid the fleet well.
    }
lead-hid-poorly =
    { $who ->
        [you] Your fleet was too easy to find.
       *[other] { $name } hid the fleet where it was easy to find.
    }
lead-hard-fleet = The enemy fleet was well hidden.
lead-easy-fleet = The enemy fleet was easy to find.
lead-sharp-and-lucky =
    { $who ->
        [you] You aimed well, and luck did the rest.
       *[other] { $name } aimed well, and luck did the rest.
    }
lead-lucky =
    { $who ->
        [you] You got lucky.
       *[other] { $name } got lucky.
    }
lead-sharp-but-unlucky =
    { $who ->
        [you] You aimed well, but you were unlucky.
       *[other] { $name } aimed well, but was unlucky.
    }
lead-unlucky =
    { $who ->
        [you] You were unlucky.
       *[other] { $name } was unlucky.
    }
lead-even = No one thing decided it.
proof-too-short = There were too few shots to learn from.
proof-hunt-left = Best play would have needed about another { shot-count }.
proof-gave-up =
    { $who ->
        [you] With best play, you still needed about { shot-count }, and { $rival } about { $theirs }.
       *[other] With best play, { $name } still needed about { shot-count }, and { $rival } about { $theirs }.
    }
proof-poor-aim = Better aim would have saved about { $wasted } of the { shot-count }.
proof-waste =
    { $who ->
        [you]
            { $shots ->
                [0] You wasted next to nothing.
               *[other] You wasted about { shot-count }.
            }
       *[other]
            { $shots ->
                [0] { $name } wasted next to nothing.
               *[other] { $name } wasted about { shot-count }.
            }
    }
proof-steady-aim = The shots were { $accuracy }% accurate, and luck made little difference.
proof-repeat = Your { $ship } lay in this very place in { $times } of your last { $games } games.
proof-habit = You keep hiding in the same kind of place.
proof-looked-there =
    { $number ->
        [1] { admiral } looked there, and hit with its first shot.
       *[other] { admiral } looked there, and hit with shot { $number }.
    }
proof-outfoxed = It went by your earlier fleets, and this one was different. It needed about { shot-count } more than usual.
proof-found-quickly = It fired only { shot-count }. This game did not save what it went by.
proof-long-shot = Shot { $number } hit, though its chance was only { $chance }%.
proof-misses = { $misses } shots in a row found nothing.
proof-turned-up =
    { $luck ->
        [good] The ships turned up sooner than they usually do.
       *[bad] The ships turned up later than they usually do.
    }
proof-luck =
    { $luck ->
        [good] Luck saved about { shot-count }.
       *[bad] Bad luck cost about { shot-count }.
    }
proof-even = Aim, hiding and luck all came out close to even.
tip-border = When the middle is empty, try the border.
tip-damaged-ships = After a hit, fire where that ship could go on.
tip-wasted-blasts = Aim so that all nine cells land on new water.
tip-wrong-depth = Search the surface until you find the { carrier }. Then the { submarine } is usually below.
tip-unlikely-water = Fire into the widest open water, where the most ships fit.
picture-own-fleet =
    { $who ->
        [you] Your fleet, and the shots at it
       *[other] The fleet that { $name } hid, and the shots at it
    }
picture-rival-fleet = Where the enemy fleet lay
picture-expected = Gold: where { admiral } expected you
picture-poor-shots = Crosses: the poor shots
picture-good-shots = Gold: the good shots
picture-lucky-shot = In the frame: the lucky shot
luck-word =
    { $luck ->
        [good] Lucky
       *[bad] Unlucky
    }
luck-about = by about { shot-count }
luck-even = Even luck
luck-even-about = within half a shot

## The moments that matter, and the search for a better shot

costliest-title = Costliest shots
costliest-none = None to mend: every shot was good or better.
moment-shot = Shot { $number }
moment-no-fault = Its chance of a hit is { $chance }%, and another shot does more.
trial-title = Find the better shot
trial-place = { $number } of { $total }
trial-played = Shot { $number } was at { $position }, framed in red.
trial-task = <b>Can you do better?</b>
trial-found = <b>Yes!</b> { $position } is as good as the best shot.
trial-near = <b>Good!</b> { $position } is nearly as good as the best shot, { $best }.
trial-poor = <b>Not yet.</b> There is a better shot than { $position }.
trial-again = Try another.
trial-shown = The best shot is { $best }.
trial-odds = Its chance of a hit is { $chance }%, against { $played }% in the game.
trial-show = Show the answer
trial-next = Next moment

## Why a shot is good or poor. The board shows the position, so these are in the present.
## They suit either side, so they never say "you". A strength follows a hint on a phone: keep it to one line.

strength-sink = It is sure to sink a ship.
strength-damaged-ship = It goes after the damaged ship.
strength-most-places = It covers the most hiding places.
strength-border = { admiral } likes to hide along the border.
strength-depth =
    { $depth ->
        [0] The { submarine } is { $chance }% likely to be subsea.
       *[1] The { submarine } is { $chance }% likely to be on the surface.
    }
strength-pattern = The { $ship } must cross these diagonals.
strength-no-waste = All nine of its cells could hold a ship.
compare-sure = It is sure to hit.
compare-none-better = The chance of a hit is { $chance }%, and no shot is clearly better.
compare-hit = The chance of a hit is { $taken }%, against { $best }% at { $there }.
compare-sink = The chance of sinking a ship is { $taken }%, against { $best }% at { $there }.
merit-more-water = The chance of a hit is { $chance }%, but { $there } also searches more new water.
merit-another-ship = The chance of a hit is { $chance }%, but { $there } searches for another ship, and the damaged one can wait.
merit-later = The chance of a hit is { $chance }%, but { $there } gains more for the rest of the game.
merit-easier-water = The chance of a hit is { $chance }%, but { $there } leaves water that is quicker to search.
fault-only-carrier = Only the { carrier } is left, and it cannot dive.
fault-carrier-unfound = The { carrier } is still to be found, and it cannot dive.
fault-only-submarine = Only the { submarine } is left, and it is { $chance }% likely to be subsea.
fault-damaged-ship = A damaged ship is still afloat, and this shot cannot reach it.
fault-direction = The damaged ship is more likely to lie another way.
fault-gap = This gap is too small for any ship that is left.
fault-no-ship = No ship that is left can be there.
fault-old-cells = Of its { $blast } cells, { $old } have been struck already.
fault-edge = The edge of the board cuts the blast to { $blast } cells.
fault-few-cells = Only { $useful } of its { $blast } cells could hold a ship.
fault-few-places = The best shot covers { $best } hiding places, and this one only { $taken }.
fault-border = { admiral } likes to hide along the border, and this shot does not search it.
fault-pattern = It is off the few diagonals that the { $ship } must cross.
small-number =
    { $number ->
        [0] no
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $number }
    }

