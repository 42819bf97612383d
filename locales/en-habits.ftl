## What Mind Reader went by

reason-at-random = Its recent guesses had gone badly, so it played at random.
reason-people = It expected { $expected }: people tend to play that at such a point.
reason-habit =
    { $deed ->
       *[play] It expected { $expected }: it saw you play { $expected } { reason-occasions }.
        [follow] It expected { $expected }: it saw you follow { $run } with { $expected } { reason-occasions }.
        [copy] It expected { $expected }: it saw you copy its last weapon { reason-occasions }.
        [beat-last] It expected { $expected }: it saw you play what beats its last weapon { reason-occasions }.
        [lose-to-last] It expected { $expected }: it saw you play what loses to its last weapon { reason-occasions }.
        [keep] It expected { $expected }: it saw you keep your weapon { reason-occasions }.
        [cycle] It expected { $expected }: it saw you follow the order { order-forward } { reason-occasions }.
        [cycle-back] It expected { $expected }: it saw you follow the order { order-back } { reason-occasions }.
    }
reason-occasions =
    { $after ->
        [win] after a win { reason-times }
        [loss] after a loss { reason-times }
        [tie] after a tie { reason-times }
       *[any] { reason-times }
    }
reason-times =
    { $exceptions ->
        [0] each of the last { $seen } times
       *[other] { $done } of the last { $seen } times
    }
order-forward = { rock }, { paper }, { scissors }
order-back = { rock }, { scissors }, { paper }

## Habits

habits-back = Back to the score
habits-lesson = The lesson
habits-play-again = Play again
habits-too-few-title = Too few rounds to tell
habits-too-few = The coach needs { $rounds } rounds to tell a habit from chance. Your last three games count together, so play another.
habits-none-title = No habit found
habits-none = Nothing that you played stands out from chance. A longer game can show a fainter habit.
outread-title = Mind Reader won by more than chance
outread = It won { $losses } rounds to your { $wins }. Luck does that in one game in a hundred at most. It has read you, but the coach has no name for your habit.
outread-clues = What it went by
outread-clue = <b>Round { $round }.</b> { $reason }
outread-memory = Its counts can reach back into your earlier games.
outread-no-clues = No one thing gave you away. It adds up many small clues from both sides’ last six rounds.
outread-fix = Whatever plan you follow, Mind Reader can learn it. Let something else choose for you, such as the seconds on a clock.
habit-loop = You keep repeating { $weapons }
habit-loop-evidence = You played the same weapon as { $length } rounds before, { $count } times in { $occasions }.
# $a, $b and $c are weapons.
habit-title =
    { $habit ->
       *[favourite] You favour { $a }
        [never] You never play { $a }
        [seldom] You seldom play { $a }
        [stay] You play in streaks
        [switch] You avoid repeating yourself
        [stay-after-win] You stay after a win
        [switch-after-loss] You switch after a loss
        [cycle] You cycle Rock, Paper, Scissors
        [cycle-back] You cycle Rock, Scissors, Paper
        [copy] You copy the computer
        [beat-last] You answer the computer’s last weapon
        [lose-to-last] You play what the computer’s last weapon beats
        [no-third-time] You will not play a weapon three times running
        [complete-set] You reach for the weapon that is missing
        [go-back] You go back to the weapon that you just left
        [pairs] You play your weapons in pairs
        [follow] After { $a }, you play { $b }
        [follow-two] After { $a } then { $b }, you play { $c }
    }
habit-evidence =
    { $habit ->
       *[favourite] You chose { $a } { $count } times in { $occasions }.
        [never] You did not choose { $a } once in { $occasions } rounds.
        [seldom] You chose { $a } in only { $count } of { $occasions } rounds.
        [stay] You kept your last weapon { $count } times in { $occasions }.
        [switch] You changed your weapon { $count } times in { $occasions }.
        [stay-after-win] After a win you kept your weapon { $count } times in { $occasions }.
        [switch-after-loss] After a loss you changed your weapon { $count } times in { $occasions }.
        [cycle] You took the next step in that order { $count } times in { $occasions }.
        [cycle-back] You took the next step in that order { $count } times in { $occasions }.
        [copy] You played the computer’s last weapon { $count } times in { $occasions }.
        [beat-last] You played what beats the computer’s last weapon { $count } times in { $occasions }.
        [lose-to-last] You played what loses to the computer’s last weapon { $count } times in { $occasions }.
        [no-third-time] After the same weapon twice, you changed { $count } times in { $occasions }.
        [complete-set] After two different weapons, you played the third { $count } times in { $occasions }.
        [go-back] After changing your weapon, you changed straight back { $count } times in { $occasions }.
        [pairs] After changing your weapon, you played the new one again { $count } times in { $occasions }.
        [follow] You followed { $a } with { $b } { $count } times in { $occasions }.
        [follow-two] You followed those two with { $c } { $count } times in { $occasions }.
    }
habit-across-games = This shows over { $games } games in a row, ending with this one.
habit-chance = Chance would give about { $chance }.
habit-fix = How to fix it
fix-loop = However long a loop is, an opponent only has to see it once or twice. Make up each throw as you go.
fix-favourite = An opponent only has to count. When you reach for your favourite without thinking, give the other two their turn.
fix-avoid = An opponent who can rule out one weapon cannot lose a round. Play { $weapon } one time in three.
fix-stay = An opponent only has to beat what you have just played. Keep a weapon one time in three, and change it the other two.
fix-switch = Changing feels random, but it lets an opponent rule out one weapon. Dice repeat one time in three, and so should you.
fix-stay-after-win = A weapon that has just won is no likelier to win again. Keep it only one time in three.
fix-switch-after-loss = An opponent who can rule out one weapon cannot lose the round. After a loss, play the same weapon again one time in three.
fix-cycle = Taking turns feels random, but each weapon gives away the next. Follow the order only one time in three: repeat a weapon, and go backwards, just as often.
fix-answering = The computer knows what it has just played, so it can tell what you will play next. Choose without looking at its last weapon.
fix-complete-set = A weapon that you have not played for a while is not due. Dice do not take turns, and nor should you.
fix-follow = What you have just played gives away what comes next. Forget your last weapons before you choose.
strip-name = Your latest weapons were { $weapons }.
strip-habit = Your latest rounds. In the gold ones you followed the habit.
strip-outread = Your latest rounds. Mind Reader won the gold ones.
strip-computer = The small weapons are your opponent’s.
loop-key = And then from the start again.
bar-followed =
    { $habit ->
        [stay] Kept
        [stay-after-win] Kept
        [pairs] Kept
        [switch] Switched
        [switch-after-loss] Switched
        [no-third-time] Switched
       *[other] Followed the habit
    }
bar-broken =
    { $habit ->
        [switch] Kept
        [switch-after-loss] Kept
        [no-third-time] Kept
       *[other] Another weapon
    }
bar-title = You against chance
bar-name = { $count }, where chance would give { $chance }
bar-key = The dashed line is what chance would give.
skill-or-luck = Skill or luck?
lead-name = Your lead, round by round, over the shaded band that chance alone would give
lead-key = The line is your lead; the shaded band is chance.
lead-no-rounds = No rounds were played.
lead-standing =
    { $side ->
        [ahead] After { round-count } you were { $gap } ahead.
        [behind] After { round-count } you were { $gap } behind.
       *[level] After { round-count } you were level.
    }
round-count =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
lead-verdict =
    By chance alone, about 19 games in 20 end within { $band } of level, so { $side ->
        [ahead] you did better than luck usually does.
        [behind] you did worse than luck usually does.
       *[level] this could well be luck.
    }
axis-start = start
axis-round = round { $number }

## Puzzles

puzzles = Puzzles
puzzle-level = Level { $level }
puzzle-steps = { $done } of { $steps } steps through this level
puzzle-solved = { $count } solved
puzzle-question =
    { $goal ->
        [sink] Which shot is likeliest to sink a ship?
       *[hit] Which shot is likeliest to hit?
    }
puzzle-own = <b>This is from your own battle.</b> You fired at { $position }, and there was a better shot.
puzzle-last-ship =
    { $state ->
        [damaged] <b>Only the { $ship } is left, and it is hit.</b> It is { $length } cells long.
        [surface] <b>Only the { $ship } is left.</b> It is { $length } cells long, and on the surface.
       *[anywhere] <b>Only the { $ship } is left.</b> It is { $length } cells long, and may be at either depth.
    }
puzzle-two-ships = <b>Two ships are left.</b>
puzzle-hint = Hint: each number is the chance, in per cent, that a ship lies on that cell.
puzzle-right = <mark>Right!</mark>
puzzle-right-with-hint = <mark>Right!</mark> With a hint, it does not count as solved.
puzzle-new-level = <mark>Right!</mark> <b>You have reached level { $level }.</b>
puzzle-wrong = <b>There is a better shot,</b> at the star.
puzzle-close = <b>Close!</b> The shot at the star is a bit better.
puzzle-ways =
    { $ships ->
        [1]
            { $ways ->
                [1] The last ship can lie in only one way.
               *[other] The last ship can lie in { $ways } ways.
            }
       *[other]
            { $ways ->
                [1] The last two ships can lie in only one way.
               *[other] The last two ships can lie in { $ways } ways.
            }
    }
puzzle-sure =
    { $goal ->
        [sink] A shot at { $there } is sure to sink it, and yours is not.
       *[hit] A shot at { $there } is sure to hit it, and yours is not.
    }
puzzle-beaten =
    { $goal ->
        [sink] A shot at { $there } sinks a ship in { $best } of them, and yours in only { $yours }.
       *[hit] A shot at { $there } hits in { $best } of them, and yours in only { $yours }.
    }
puzzle-hopeless =
    { $goal ->
        [sink] A shot at { $there } sinks a ship in { $best } of them, and yours in none.
       *[hit] A shot at { $there } hits in { $best } of them, and yours in none.
    }
puzzle-always =
    { $goal ->
        [sink] Your shot sinks a ship in all of them.
       *[hit] Your shot hits in all of them.
    }
puzzle-unbeaten =
    { $goal ->
        [sink] Your shot sinks a ship in { $yours } of them.
       *[hit] Your shot hits in { $yours } of them.
    }
puzzle-next = Next puzzle
