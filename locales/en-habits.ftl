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
habits-too-few-title = Too few rounds to tell
habits-too-few = Play at least { $rounds } rounds, and the coach can tell a habit from chance.
habits-none-title = No habit found
habits-none = Nothing in this game stands out from chance. A longer game can show a fainter habit.
habit-title =
    { $habit ->
       *[favourite] You favour { $weapon }
        [stay] You play in streaks
        [switch] You avoid repeating yourself
        [stay-after-win] You stay after a win
        [switch-after-loss] You switch after a loss
        [cycle] You cycle { order-forward }
        [cycle-back] You cycle { order-back }
        [copy] You copy the computer
        [beat-last] You answer the computer’s last weapon
        [lose-to-last] You play what the computer’s last weapon beats
    }
habit-evidence =
    { $habit ->
       *[favourite] You chose { $weapon } { habit-times }.
        [stay] You kept your last weapon { habit-times }.
        [switch] You changed your weapon { habit-times }.
        [stay-after-win] After a win you kept your weapon { habit-times }.
        [switch-after-loss] After a loss you changed your weapon { habit-times }.
        [cycle] You took the next step in the order { order-forward } { habit-times }.
        [cycle-back] You took the next step in the order { order-back } { habit-times }.
        [copy] You played the computer’s last weapon { habit-times }.
        [beat-last] You played what beats the computer’s last weapon { habit-times }.
        [lose-to-last] You played what loses to the computer’s last weapon { habit-times }.
    } Chance would give about { $chance }.
habit-times =
    { $count ->
        [one] once in { $occasions }
       *[other] { $count } times in { $occasions }
    }
habit-fix = <b>How to fix it:</b> { $advice }
fix-favourite = An opponent only has to count. When you reach for your favourite without thinking, give the other two their turn.
fix-stay = An opponent only has to beat what you have just played. Keep a weapon one time in three, and change it the other two.
fix-switch = Changing feels random, but it lets an opponent rule out one weapon. Dice repeat one time in three, and so should you.
fix-stay-after-win = A weapon that has just won is no likelier to win again. Keep it only one time in three.
fix-switch-after-loss = An opponent who can rule out one weapon cannot lose the round. After a loss, play the same weapon again one time in three.
fix-cycle = Taking turns feels random, but each weapon gives away the next. Follow the order only one time in three: repeat a weapon, and go backwards, just as often.
fix-answering = The computer knows what it has just played, so it can tell what you will play next. Choose without looking at its last weapon.
bar-kept = Kept
bar-switched = Switched
bar-next-in-order = Next in order
bar-copied = Copied
bar-beats = What beats it
bar-loses = What loses to it
bar-another = Another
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

