## The review of a battle

review-friend-title = Your friend’s hunt
review-back = Back to the result
review-seats = Shots by
review-board = What was known before the shot
review-previous = Previous
review-next = Next
review-retry = Try again from here
review-key = Solid: the shot. Dashed, with a star: the best shot.
review-no-shot = This side fired no shot.
review-no-shots = No shots.
review-shot = Shot { $number } of { $total }: { $entry }.
review-cost = It cost about { $cost } shots; the best was { $best }.
review-step = { $number }. { $entry }
review-progress = Reviewing
review-accuracy = Accuracy
review-lost-to-aim = Shots lost to aim
review-lost-to-luck = Shots lost to luck
review-saved-by-luck = Shots saved by luck
review-expected = Best play needs, on average
review-aim = Aim
review-luck = Luck
review-left = Still needed when the game ended
review-fired = Shots fired
review-method = Accuracy is how well you aimed with what you knew then. The rest is luck.
review-estimates = In Classic these figures are estimates.
course-title = How it went
course-name = Shots still needed, shot by shot
course-caption = Over { shot-count }, the shots still needed fell from { $from } to { $to }. A big drop is a lucky shot.
costliest-title = Costliest shots
costliest-shot = Shot { $number } cost about { $cost }.
costliest-none = No shot was worse than good.
hiding-title = How well the fleet was hidden
hiding =
    { $quality ->
        [good] Well hidden
       *[usual] Hidden about as well as most
        [poor] Easy to find
    }: a shooter who always takes the likeliest shot needs { $shots } shots for this fleet, and { $usual } for a random one.
hiding-tip = Ships along the border take longer to find.
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder

## Why a shot got its grade. These suit either side, so they never say "you".

praise-last-ship = It was sure to sink the last ship.
praise-sink = It was sure to sink a ship.
praise-hit = It was sure to hit.
praise-none-better = Its chance of a hit was { $chance }%, and no shot was clearly better.
compare-hit = Its chance of a hit was { $taken }%, against { $best }% at { $there }.
compare-sink = Its chance of sinking a ship was { $taken }%, against { $best }% at { $there }.
merit-more-water = Its chance of a hit was { $chance }%, but { $there } also searches more new water.
merit-another-ship = Its chance of a hit was { $chance }%, but { $there } searches for another ship, and the damaged one could wait.
merit-later = Its chance of a hit was { $chance }%, but { $there } gains more for the rest of the game.
merit-easier-water = Its chance of a hit was { $chance }%, but { $there } leaves water that is quicker to search.
fault-only-carrier = Only the { carrier } was left, and it cannot dive.
fault-carrier-unfound = The { carrier } was still to be found, and it cannot dive.
fault-only-submarine = Only the { submarine } was left, { $chance }% likely to be subsea.
fault-damaged-ship = A damaged ship was still afloat, and this shot could not reach it.
fault-direction = The damaged ship was more likely to lie another way.
fault-no-ship = No ship afloat could have been there.
fault-old-cells = Of its { $blast } cells, { $old } were already struck.
fault-edge = The edge of the board cut the blast to { $blast } cells.
fault-few-cells = Only { $useful } of its { $blast } cells could hold a ship.
fault-few-places = It tested { $taken } of the places where a ship could lie; the best shot tests { $best }.
fault-border = { admiral } likes to hide along the border.
fault-pattern =
    Searching every { $length ->
       *[2] second
        [3] third
        [4] fourth
        [5] fifth
    } diagonal is enough to find the { $ship }, and this shot was off the set with the fewest cells left.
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

