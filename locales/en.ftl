### Every word that Second Guess shows, in Fluent: https://projectfluent.org/fluent/guide/
###
### <b> and <mark> stress part of a sentence, and <spoken> keeps part for screen readers, in the
### messages that have them already.
### Nothing here is stored, sealed or linked, so any of it can be reworded.

## Joining

# This joins two whole sentences.
sentences = { $first } { $second }
# A list is built with the first of these, and ends with the second.
list-comma = { $first }, { $second }
list-and = { $first } and { $second }
# This replaces `list-and` when $second starts with the sound of Spanish “i”, as Inés and Hilda do.
list-and-before-i = { $first } and { $second }
seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
shot-count =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
per-cent = { $number }%

## Names

app-name = Second Guess
game-rps = Rock Paper Scissors
game-plus = Battleship+
game-classic = Classic Battleship
game-sonar = Sonar
rules-classic = Classic
setup-pass-and-play = Pass and play
setup-challenge = Challenge a friend
setup-friend-hunt = Friend’s challenge
setup-duel = Duels with friends
setup-daily = Daily hunt
setup-daily-sonar = Daily Sonar
setup-practice = Practice
rock = Rock
paper = Paper
scissors = Scissors
carrier = Carrier
battleship = Battleship
cruiser = Cruiser
submarine = Submarine
destroyer = Destroyer
tally = Tally
dice = Dice
mind-reader = Mind Reader
cadet = Cadet
captain = Captain
admiral = Admiral
you = You
guest = Guest
player-number = Player { $number }
the-fleet = The fleet

## Around every page

page-title = { $heading } · { app-name }
nav-menu = Menu
nav-games = Games
history = History
settings = Settings
log-in = Log in
log-out = Log out
# The guest has this button where an account has “Log out”.
guest-leave = Leave
create-account = Create account
close = Close
# A screen reader says this for the × beside a notice.
notice-hide = Hide this message
copy = Copy
share = Share
copied = Copied.
not-copied = This browser would not copy it. Select the text and copy it yourself.
not-shared = This browser would not share it. Use { copy } instead.
storage-blocked = This browser is blocking storage, so nothing will be saved. You can play until you close or reload this tab. To keep your games, export a backup in Settings.
storage-full = The save failed: this browser’s storage is full. What was saved before is safe, but a reload will lose your latest changes. Go to Settings, export a backup, and delete what you can.
unsaved-dropped = This tab could not save your last moves, and then another tab saved its own. Your unsaved moves are gone. You now see what is saved.
unreadable-preferences =
    { $cause ->
        [newer] The record of the login and settings was saved by a newer version of { app-name }.
       *[damaged] The record of the login and settings is damaged.
    } Nothing has been deleted. Accounts and games are safe.
unreadable-profile =
    { $cause ->
        [newer] The record of your progress was saved by a newer version of { app-name }.
       *[damaged] The record of your progress is damaged. Importing a backup restores it.
    } Nothing has been deleted, and your games are all in History. If you go on without it, you lose your puzzles, your last choices and what the opponents have learned. Friends’ links will see you as a new player. Goals and records are counted again from your saved games.
unreadable-login =
    { $cause ->
        [newer] The account that was logged in was saved by a newer version of { app-name }.
       *[damaged] The account that was logged in is damaged.
    } The account and its games have not been deleted.
unreadable-ignore = Go on without it

## An address with nothing at it

missing-title = This could not be opened
missing-address = There is no page at this address.
missing-game = That game is not here. Each game is saved for one player, in one browser.
missing-future-daily = The hunt for { $day } is not out yet. Come back on that day.
missing-unreadable =
    { $cause ->
        [newer] This game was saved by a newer version of { app-name }.
       *[damaged] This game is damaged. A backup can bring it back. If it came in a link, open the link to start it again.
    } Nothing has been deleted, and your other games are safe.
begun-again = The saved game is damaged, so it starts again. A backup can bring back the old one.
missing-way-out = Go to the games

## Logging in and registering

pitch-slogan = Can you out-guess the computer?
pitch-promise = Works offline. No ads, no server, no tracking.
field-name = User name
field-birth-date = Date of birth
field-password = Password
field-current-password = Current password
field-new-password = New password
field-recovery-code = Recovery code
password-show = Show
password-show-name = Show password
play-as-guest = Play as guest
log-in-first = Log in to keep this game in your account, or play it as a guest.
ios-installed = On an iPhone or iPad, this app does not share Safari’s accounts and games. To bring them here, export a backup from Settings in Safari, then import it below.
forgot-password = Forgot your password?
back-to-log-in = Back to log in
register-title = Create an account
register-about = It stays in this browser. Three wrong passwords lock it, and your date of birth unlocks it.
register-keep-games = Keep the { game-count } played here as a guest
register-keep-progress = Keep the puzzles and progress from playing here as a guest
register-games-left = Some games could not be moved, so the guest still has them.
name-empty = Type a user name.
name-length = A user name has 2 to 32 characters; this one has { $length }.
name-control = A user name cannot contain control characters, such as tabs or line breaks.
name-taken = The name { $name } is already taken in this browser. Choose another, or log in.
name-reserved = That name is kept for playing without an account. Choose another.
name-unknown = No such account exists in this browser. Check the name { $name }, or create an account. If your account is on another device, import a backup from there.
account-unreadable =
    { $cause ->
        [newer] This account was saved by a newer version of { app-name }. Update, then try again.
       *[damaged] This account is damaged. If you have a backup, import it.
    }
birth-date-invalid = The date of birth is missing or is not a real date. Give its day, month and year.
birth-date-early = The date of birth must be in 1900 or later.
birth-date-future = The date of birth cannot be in the future.
rule-length = Longer than 8 characters
rule-upper-case = An upper-case letter
rule-lower-case = A lower-case letter
rule-digit = A digit
rule-symbol = A punctuation symbol
rule-not-the-name = Does not contain the user name
# A screen reader says one of these after each rule.
rule-met = : met
rule-not-met = : not met
password-too-long = A password can have at most { $most } characters; this one has { $length }.
# $faults is a list of the six below.
password-unmet = The password { $faults }.
password-fault-length = is too short (it must be longer than 8 characters)
password-fault-upper-case = has no upper-case letter
password-fault-lower-case = has no lower-case letter
password-fault-digit = has no digit
password-fault-symbol = has no punctuation symbol
password-fault-name = contains the user name
password-empty = Type your password.
password-wrong =
    Wrong password. { $tries ->
        [0] { account-locked }
        [one] 1 try left before the account locks.
       *[other] { $tries } tries left.
    }
out-of-memory = This device has too little free memory. Close some tabs, then try again.

## The lock, and recovery

account-locked = This account is locked after three wrong passwords.
unlock-title = Account locked
unlock-about = Give the date of birth of <b>{ $name }</b> to get three new tries at the password.
unlock-countdown = Next try in { $wait }.
unlock-submit = Unlock
unlock-by-code = Use your recovery code instead
unlock-wrong = That is not the date of birth for this account.
unlock-wrong-and-wait = { unlock-wrong } Wait { $wait } before the next try.
unlock-too-many = Too many wrong dates. Wait { $wait }.
unlock-done = The account is unlocked. You have 3 new tries to log in.
recover-title = Reset your password
recover-submit = Reset password
recover-no-code = No code? Then nobody can reset the password. Your games stay here in case you remember it, and you can still play as a guest.
recover-wrong = That recovery code is wrong, or has been used or replaced.
recover-done = Your password is reset. That code is used up: make a new one in Settings.
recovery-code-region = Keep this
recovery-code-title = Your recovery code
recovery-code-first = Your account is ready
recovery-code-then = Save this code first. Then you can carry on.
recovery-code-about = Write it down: it is not shown again. It resets a forgotten password, once. Settings can renew it.
recovery-code-saved = I have saved it
recovery-code-lost = Did you save your recovery code? It cannot be shown again, but Settings can make you a new one.
recovery-code-way = Get a new code

## The games

games-title = Choose a game
quick-battle = Quick battle
quick-match = Quick match
quick-classic = Want normal Battleship? Play { rules-classic }
# This labels the link to a game's set-up. A screen reader says the game's name first.
games-set-up = <spoken>{ $game }: </spoken>Set up
games-resume = <spoken>{ $game }: { in-progress }. </spoken>Resume
games-classic-in-progress = Classic in progress
games-sonar-in-progress = Sonar in progress
games-rival = { $game } opponent
games-more = More ways to play
games-daily-open = One fleet for everyone, one try.
games-daily-done = Done for today.
games-daily-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
    }
games-challenge-about = Hide a fleet and send it as a link.
games-puzzles-about =
    { $solved ->
        [0] Find the best shot.
       *[other] Find the best shot. Solved: { $solved }.
    }
games-test-about = A test in { $rounds } quick rounds.
games-resume-hunt = Resume your friend’s challenge
in-progress = In progress
paste-opener = Paste a code
paste-title = Open a friend’s code
paste-field = Code or link
paste-about = You can paste a whole chat, with up to { $most } links.
pasted = Links: { $new } new, { $known } known, { $unreadable } unreadable.
pasted-left-out = Left out, as they are not from your duels: { $links }. To open one of those, paste it by itself.
paste-submit = Open
nearly-full = This browser’s storage is nearly full.
room-see-settings = Go to Settings to make a backup and see what you can delete.
room-prune = Export a backup, then delete older games.
room-ownerless = Some games here belong to no account. Delete them to make room.
room-none = You have no older games to delete. Other players, or other apps on this site, are using the room. Export a backup to be safe.
advice-backup = Your games are kept only in this browser, which may clear them. A backup keeps them safe.
advice-way = Make a backup

## Goals. Each has its name, and then how to earn it.

goals-title = Goals
goal-is-earned = Earned
hints-earn-nothing = A game with hints earns no goal.
goals-earned =
    { $count ->
        [one] Goal earned: { $goals }
       *[other] Goals earned: { $goals }
    }
record-none = Not played yet
record-against = Won { $won }, lost { $lost }
goal-first-win = Win a battle with no hint
goal-first-win-how = Start with { cadet }. After a hit, finish that ship.
goal-beat-tally = Beat { tally }
goal-beat-tally-how = Win a match. { tally } always plays what beats your favourite weapon.
goal-sink-daily = Sink the daily fleet
goal-sink-daily-how = Everyone hunts the same fleet today. Do it with no hint.
goal-beat-captain = Beat { captain }
goal-beat-captain-how = Win with no hint. Spread out your blasts, so that they never overlap.
goal-beat-dice = Beat { dice }
goal-beat-dice-how = Win a match. { dice } plays at random, so this one is pure luck.
goal-win-classic = Win at { rules-classic }
goal-win-classic-how = Beat { captain } or { admiral }, with no hint. Search every other cell, like a chessboard.
goal-shut-out-tally = Beat { tally } 5–0
goal-shut-out-tally-how = Count your own weapons. { tally } plays what beats the one that you have used most.
goal-under-par = Sink a fleet under par
goal-under-par-how = In any daily hunt, use no hint, and fewer shots than a careful computer needs.
goal-beat-admiral = Beat { admiral }
goal-beat-admiral-how = Win with no hint. { admiral } likes to hide along the edge.
goal-beat-mind-reader = Beat { mind-reader }
goal-beat-mind-reader-how = Win a match. { mind-reader } expects people to switch after a loss.
goal-accurate = Reach { $accuracy }% accuracy
goal-accurate-how = Play a battle to its end with no hint, then open its review.
goal-unscathed = Win without losing a ship
goal-unscathed-how = Beat { captain } or { admiral }, with no hint. Keep your ships apart.
goal-no-habit = Go { $rounds } rounds with no habit
goal-no-habit-how = Play so randomly that the coach and the computer find no habit. Then quit.
goal-outlast-memory = Beat { admiral } once it knows you
goal-outlast-memory-how = Hide in the same place until { admiral } learns it. Then hide somewhere new, and win with no hint.
goal-long-match = Beat { mind-reader } in a long match
goal-long-match-how = Choose “First to 10”, and win. The longer you play, the more { mind-reader } learns.

## A new game

choose-opponent = Opponent
choose-length = Length
start-game = Start game
tally-style = Counts your weapons and plays what beats your favourite.
dice-style = Plays at random, so nobody can guess its next weapon.
mind-reader-style = Knows how people play, learns your habits and remembers them.
cadet-style = Fires at random, even after a hit. A gentle first battle.
captain-style = Searches in a pattern, and finishes any ship that it hits.
admiral-style = Works out the odds, hides well, and learns where you hide.
plus-about = Two ships, two depths, 3×3 blasts.
sonar-about = Battleship+, but each shot tells how far away a ship is.
classic-about = Five ships, one depth, single shots.
pass-and-play-about = Two people take turns on this device. Both fleets are hidden while you pass it over.
field-player-name = Player { $number }’s name (optional)
length-open = Until you quit
length-first-to = First to { $wins }
remembers-games = { mind-reader } remembers { game-count } of yours.
remembers-fleets =
    { $fleets ->
        [one] { admiral } remembers { $fleets } fleet of yours.
       *[other] { admiral } remembers { $fleets } fleets of yours.
    }
forget = Make { $opponent } forget
forget-question = Make { $opponent } forget?
forget-games-about = It forgets how you have played so far. A backup cannot undo this. Your games stay in History.
forget-fleets-about = It forgets where you have hidden so far. A backup cannot undo this. Your games stay in History.
forget-yes = Yes, forget
forget-no = Keep it
forgot-games = { mind-reader } has forgotten your earlier games.
forgot-fleets = { admiral } has forgotten where you hide.

## In any game

against = against { $opponent }
with-hints = with hints
new-game = New game
new-game-question = Start a new game?
new-game-yes = Yes, start again
keep-playing = Keep playing
rematch = Rematch
review = Review
you-win = You win
computer-wins = Computer wins
finish-first = Finish this game first.
resume-title = You have an unfinished game
# $unfinished and $asked each name a game and its opponent, as `matchup` does.
resume-choice = You can go on with <b>{ $unfinished }</b>, or start a new game of <b>{ $asked }</b>.
resume-loss = A new game ends the old one, and you lose it.
resume-no-loss = A new game ends the old one, but that is not a loss.
resume = Resume
matchup = { $game } against { $opponent }
moved-on = This game moved on in another tab. It is up to date now: make your move.
sealed = Sealed before your move
voices = Opponents talk
letter-keys = Play with the letter keys

## How to play

rules = Rules
rules-title = How to play
rules-rps-weapons = { rock } beats { scissors }, { scissors } beat { paper }, and { paper } beats { rock }. Equal weapons tie.
rules-rps-seal = The computer chooses first and seals its weapon, so it cannot change its mind.
rules-rps-keys = Press a button, or R, P or S. Q quits.
rules-rps-quitting = Quit a match early and you lose it.
rules-plus-board = The sea has two depths: surface (1) and subsea (0). Pick a cell, or type its row, column and depth: 3,7,1 or C7.
rules-plus-fleet = Each side hides a { carrier } (4 cells, on the surface) and a { submarine } (3 cells, at either depth).
rules-plus-shot = A shot blasts 3×3 cells, at one depth only.
rules-range = Each shot tells its range: how many cells away the nearest part of a ship is that has not been hit. Depth does not count. So that part lies on the ring, at either depth, and none lies inside.
rules-classic-board = The sea has 10 rows and 10 columns. A position is row,column, such as 3,7.
rules-classic-fleet = Each side hides a { carrier } (5 cells), a { battleship } (4), a { cruiser } (3), a { submarine } (3) and a { destroyer } (2).
rules-classic-shot = A shot covers one cell.
rules-giants-shot = A shot blasts 3×3 cells.
rules-giants-fleet = The fleet is a { carrier } (5 cells) and a { battleship } (4).
rules-minnows-fleet = The fleet is a { cruiser } (3 cells) and a { destroyer } (2).
rules-placing = Ships go across or down. They may touch, but not overlap.
rules-sinking = Hit every cell of a ship to sink it. Sink them all to win.
rules-marks = A circle is a miss, a flame is a hit, and a broken ship is sunk.

## Seals

seals-title = How to check
seals-back = Back to the game
seals-method = Before you move, the computer writes down its secret and shows you a seal. A seal is a fingerprint of that text, made with SHA-256: change one letter, and the seal changes. Later the computer shows the text, so you can check that it fits the seal.
seals-limit = The seal does not stop you from cheating: the secret is in your own browser’s storage, where you could read it.
seals-fleet = The computer’s fleet
seals-hash = Seal
seals-closed = Still closed. Write down the seal, and come back when the round or game is over.
seals-text = Text
seals-command = Check it in a terminal, or with any SHA-256 tool

## Rock Paper Scissors

round-number = Round { $number }
round-quit = Quit
round-invalid = “{ $key }” is invalid. Press R for { rock }, P for { paper }, S for { scissors } or Q to quit.
round-waiting = The computer has chosen. <b>Your move!</b>
round-played = Computer played { $weapon }.
round-name-played = { $name } played { $weapon }.
round-won = { $beats }: <b>you win the round.</b>
round-lost = { $beats }: <b>you lose the round.</b>
round-tied = So did you: <b>a tie.</b>
rock-beats = { rock } blunts { scissors }
paper-beats = { paper } covers { rock }
scissors-beats = { scissors } cut { paper }
won = Won
lost = Lost
tied = Tied
# These three give the result of one game or round.
outcome-won = Won
outcome-lost = Lost
outcome-tied = Tied
won-letter = W
lost-letter = L
tied-letter = T
round-history = Latest rounds
# A screen reader says this for the picture of an earlier round. $yours and $theirs are weapons.
past-round =
    { $outcome ->
        [win] Round { $number }: your { $yours } beat { $theirs }.
        [loss] Round { $number }: your { $yours } lost to { $theirs }.
       *[tie] Round { $number }: you both played { $yours }.
    }
chip-length-open = until you quit
chip-first-to = first to { $wins }
leaving-open-game = This game will end at its current score.
leaving-match = After the first round, leaving counts as a loss.
quit-question = Quit this match?
quit-about = If you quit now you lose, whatever the score.
quit-yes = Yes, quit
score-draw = A tie
score-void = No rounds played
score-rounds = Rounds
score-weapons = You played
match-point = Match point
decider-weapon =
    { $winner ->
        [you] { $weapon } won you { round-count }.
       *[other] { $name }’s { $weapon } took { round-count }.
    }
decider-score = It ended { $wins }–{ $losses }.
score-quit-early = You quit early, so it counts as a loss.
you-quit = You quit
score-name-quit = { $name } quit early.
score-losses = Computer wins
score-wins = Your wins
score-ties = Ties

## What Mind Reader went by

reason-at-random = It had been guessing badly, so it played at random.
reason-people = It expected { $expected }: people often play that next.
reason-habit =
    { $tendency ->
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
habits-too-few = Most habits take { $rounds } rounds or more to show. Play a longer game, and the coach will look again.
habits-none-title = No habit found
habits-none = The coach found no habit in your weapons. A longer game may show a weak one.
outread-title = Mind Reader won by more than luck
outread = It won { $losses } rounds, and you won { $wins }. Luck alone does that in at most 1 game in 100. It found a habit of yours that the coach cannot name.
outread-clues = How it guessed your weapons
outread-clue = <b>Round { $round }.</b> { $reason }
outread-memory = These counts are from this game only. While you played, it also used any earlier games that it remembered.
outread-no-clues = No single thing gave you away. It adds up many small clues from the last six rounds.
outread-fix = Whatever plan you follow, Mind Reader can learn it. Let something else choose for you, such as the seconds on a clock.
habit-loop = You keep repeating { $weapons }
habit-long-loop = You keep repeating the same { $length } weapons in order
habit-loop-evidence = You played the same weapon as { $length } rounds earlier, { $count } times out of { $occasions }.
# $a, $b and $c are weapons.
habit-title =
    { $habit ->
       *[favourite] You favour { $a }
        [never] You never play { $a }
        [seldom] You rarely play { $a }
        [stay] You often keep your weapon
        [switch] You avoid repeating yourself
        [stay-after-win] You keep your weapon after a win
        [switch-after-loss] You switch after a loss
        [cycle] You cycle Rock, Paper, Scissors
        [cycle-back] You cycle Rock, Scissors, Paper
        [copy] You copy the computer
        [beat-last] You play what beats the computer’s last weapon
        [lose-to-last] You play what loses to the computer’s last weapon
        [no-third-time] You avoid playing a weapon three times in a row
        [complete-set] After two different weapons, you play the third
        [go-back] You go back to the weapon that you just left
        [pairs] You play your weapons in pairs
        [follow] After { $a }, you play { $b }
        [follow-two] After { $a } then { $b }, you play { $c }
    }
habit-evidence =
    { $habit ->
       *[favourite] You played { $a } { $count } times out of { $occasions }.
        [never] In { $occasions } rounds, you never played { $a }.
        [seldom] You played { $a } in only { $count } of { $occasions } rounds.
        [stay] You kept your weapon { $count } times out of { $occasions }.
        [switch] You switched weapons { $count } times out of { $occasions }.
        [stay-after-win] After a win, you kept your weapon { $count } times out of { $occasions }.
        [switch-after-loss] After a loss, you switched weapons { $count } times out of { $occasions }.
        [cycle] You followed that order { $count } times out of { $occasions }.
        [cycle-back] You followed that order { $count } times out of { $occasions }.
        [copy] You played the computer’s last weapon { $count } times out of { $occasions }.
        [beat-last] You played what beats the computer’s last weapon { $count } times out of { $occasions }.
        [lose-to-last] You played what loses to the computer’s last weapon { $count } times out of { $occasions }.
        [no-third-time] After the same weapon twice, you switched { $count } times out of { $occasions }.
        [complete-set] After two different weapons, you played the third { $count } times out of { $occasions }.
        [go-back] After a switch, you switched straight back { $count } times out of { $occasions }.
        [pairs] After a switch, you kept the new weapon { $count } times out of { $occasions }.
        [follow] After { $a }, you played { $b } { $count } times out of { $occasions }.
        [follow-two] After those two, you played { $c } { $count } times out of { $occasions }.
    }
habit-guess = With only { round-count } to go by, this is a guess.
habit-chance = With random play, it would be about { $chance }.
habit-fix = How to fix it
fix-loop = An opponent can learn any order after seeing it once or twice. Make up a new order as you go.
fix-favourite = An opponent only has to count to find your favourite. Play the other two weapons just as often.
fix-avoid = An opponent who knows that you will not play { $weapon } cannot lose a round. Play it one time in three.
fix-stay = An opponent only has to beat your last weapon. Keep a weapon one time in three, and switch the other two times.
fix-switch = Switching feels random, but it tells an opponent which weapon you will not play. Keep your weapon one time in three.
fix-stay-after-win = A weapon that has just won is no likelier to win again. Keep it only one time in three.
fix-switch-after-loss = An opponent who knows that you will switch cannot lose the round. After a loss, keep your weapon one time in three.
fix-cycle = Each weapon gives away your next one. Follow the order only one time in three. The other times, keep your weapon or go backwards.
fix-answering = The computer knows what it has just played, so it can tell what you will play next. Choose without looking at its last weapon.
fix-complete-set = An opponent can guess that you will play the weapon that you left out. Play it only one time in three.
fix-follow = Your last weapons give away your next one. Forget them before you choose.
strip-name = Your latest weapons were { $weapons }.
strip-habit = Your latest rounds. In the gold ones you followed the habit.
strip-outread = Your latest rounds. Mind Reader won the gold ones.
strip-computer = The small weapons are your opponent’s.
loop-key = Then you start again.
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
bar-title = You against random play
bar-name = { $count }, where random play would give { $chance }
bar-key = The dashed line shows what random play would give.
skill-or-luck = Skill or luck?
lead-name = Your lead after each round, with a shaded band for luck
lead-key = The line is your lead. With luck alone, it usually ends in the shaded band.
lead-no-rounds = No rounds were played.
lead-standing =
    { $side ->
        [ahead] After { round-count } you were { $gap } ahead.
        [behind] After { round-count } you were { $gap } behind.
       *[level] After { round-count } the score was tied.
    }
round-count =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
lead-verdict =
    Luck alone rarely gives a lead of more than { $band }, so { $side ->
        [ahead] you did better than luck usually does.
        [behind] you did worse than luck usually does.
       *[level] this could well be luck.
    }
axis-start = start
axis-round = round { $number }

## Boards

surface = Surface
subsea = Subsea
depths = Depth
depth-caption = { $depth } · depth { $number }
depth-with-hits =
    { $hits ->
        [one] { $depth } · { $hits } hit
       *[other] { $depth } · { $hits } hits
    }
# Short notes on a depth’s tab: the cells not yet struck, and the only depth left for the last ship.
depth-cells-left = { $cells } left
depth-has-last-ship = It’s here!
depth-has-last-ship-spoken = The { $ship } can only be here.
depth-with-ships =
    { $ships ->
        [one] { $depth } · { $ships } ship
       *[other] { $depth } · { $ships } ships
    }
enemy-surface = Enemy surface
enemy-subsea = Enemy subsea
your-surface = Your surface
your-subsea = Your subsea
enemy-waters = Enemy waters
your-waters = Your waters
cell-name = Row { $row }, column { $column }: { $state }
cell-odds = { $chance }% chance
cell-unknown = unknown
cell-water = water
cell-island = island
cell-miss = miss
cell-hit = hit
cell-ship-hit = { $ship } hit
# $ships is one name, or a list.
sunk = sunk { $ships }
# A screen reader says these three for a ship's picture.
ship-afloat = { $ship } ({ $length }) afloat
ship-sunk = { $ship } ({ $length }) sunk
ship-damage = { $ship }: { $hits } of { $length } hit

## Typed positions

position-form-plus = row,column,depth
position-form-classic = row,column
position-example = e.g. { $example }
position-empty = Type a position as { $form }, such as { $example }, or pick a cell first.
position-reminder = A position is { $form }, such as { $example }.
position-no-column = The column is missing.
position-no-depth = The depth is missing.
position-too-long = That has too many parts.
position-bad-row = The row must be a whole number from 1 to 10, not “{ $typed }”. A to J work too.
position-bad-column = The column must be a whole number from 1 to 10, not “{ $typed }”.
position-bad-depth = The depth must be 1 (surface) or 0 (subsea), not “{ $typed }”.

## Placing a fleet

placing-region = Place your fleet
placing-ship = Ship
placing-direction = Direction
horizontal = Horizontal
vertical = Vertical
lying-horizontal = horizontal
lying-vertical = vertical
placing-turn = Turn
placing-field = Position
placing-submit = Place ship
placing-random = Random fleet
placing-start = Start battle
placing-create-link = Create link
placing-prompt =
    { $depths ->
        [surface] Place the { $ship }: { $length } cells, { $lying }, on the surface only.
        [both] Place the { $ship }: { $length } cells, { $lying }, on the surface or in the subsea.
       *[only] Place the { $ship }: { $length } cells, { $lying }.
    }
placing-ready = Your fleet is ready.
placing-placed = { $ship } placed at { $position }, { $lying }.
placing-picked-up = Picked up.
placing-in-secret = Each player places a fleet in secret.
placing-lift-by-mouse = Drag a ship to move it. R turns it.
placing-lift-by-finger = Drag a ship to move it.
placing-by-mouse = Click a cell or type its position. R turns the ship.
placing-by-mouse-alone = Click a cell or type its position.
placing-by-finger = Tap a cell to place the ship.
placing-leaving = The ships placed so far will be cleared.
placing-off-board = The { $ship } would run off the board. Start it further up or left, or turn it.
placing-cannot-dive = The { $ship } cannot dive. Place it on the surface (depth 1).
placing-overlap = The { $ship } would overlap the { $other }. Choose cells that are free.
placing-foreign = These rules have no such { $ship }.
placing-missing = Place the { $ship } first, or choose { placing-random }.
hand-over-title = Pass the device to { $name }
hand-over-look-away = { $name }, look away now.
hand-over-ready = { $name } is ready
turn-of = { $name }’s turn
report-turn = <b>{ $name }’s turn.</b>
table-score = { $first } <b>{ $first_wins }–{ $second_wins }</b> { $second }

## A battle

chip-daily = { $name }, { $day }
shot-number = shot { $number }
battle-field = Target
type-position = Type a position
battle-fire = Fire
battle-hint = Hint
battle-read-board = Read board
battle-by-mouse = Click a cell to fire.
battle-by-finger = Tap a cell to aim, and again to fire.
battle-show-odds = Show the odds
battle-opening-plus = <b>Your shot.</b> Fire at the big board.<spoken> Each shot covers 3×3 cells at one depth. The { carrier } is on the surface; the { submarine } may be at either depth.</spoken>
battle-opening-classic = <b>Your shot.</b> Fire at the big board.<spoken> Each shot covers one cell. Sink all five ships.</spoken>
battle-opening = <b>Your shot.</b> Fire at the big board.
battle-opening-waits = Here comes the first shot…
battle-leaving = After the first shot, leaving counts as a loss.
resign = Resign
resign-question = Resign this battle?
resign-yes = Yes, resign
resign-practice = This ends the practice and shows the fleet.
resign-battle = Resigning counts as a loss, and shows the enemy fleet.
resign-shared = { $loser } resigns, so { $winner } wins.
shot-nothing-new = That shot covers no new cell. Aim somewhere else.
shot-no-subsea = These rules have no subsea. Aim at the surface.
shot-over = The battle is over.
# $who is "you" for the player, who is otherwise named in $shooter.
report-shot =
    { $who ->
        [you] You fired at { $position }: { report-result }
       *[other] { $shooter } fired at { $position }: { report-result }
    }
# $report is a whole sentence from report-shot.
report-range = { $report } Ship at <b>range { $range }</b>.
report-result =
    { $result ->
       *[miss] miss.
        [hit] <b>hit</b>.
        [hit-cells] <b>hit</b><spoken> at { $cells }</spoken>.
        [sunk] <b>hit</b>, <mark>{ sunk }.</mark>
        [sunk-cells] <b>hit</b><spoken> at { $cells }</spoken>, <mark>{ sunk }.</mark>
    }
report-you-resigned = You resigned.
report-resigned = { $name } resigned.
report-headline = { $headline }.
hint = Hint: fire at { $position }. Its chance of a hit is { $chance }%.
summary-afloat = Afloat: { $ships }.
summary-no-open-hits = Hits on ships still afloat: none.
summary-open-hits = Hits on ships still afloat: { $cells }.
summary-ring = A ship is at range { $range } from { $position }.
summary-clear-area =
    { $depth ->
       *[1] Largest unsearched surface area: rows { $top } to { $bottom }, columns { $left } to { $right }.
        [0] Largest unsearched subsea area: rows { $top } to { $bottom }, columns { $left } to { $right }.
    }
log = Log
log-region = Shots so far
log-shot = Shot
log-empty = No shots yet.
log-entry = { $position } { $result }
log-range = { $entry }, range { $range }
name-wins = { $name } wins
fleet-got-away = The fleet got away
fleet-sunk = Fleet sunk
fleet-sunk-by = Fleet sunk by { $name }
par-about = Par is how many shots a careful computer needs here.
par-about-sonar = Par is the score to beat, the same every day.
decider-never-hit =
    { $who ->
        [you] You never landed a hit.
       *[other] { $name } never landed a hit.
    }
decider-never-found =
    { $who ->
        [you] You never found { decider-ship }.
       *[other] { $name } never found { decider-ship }.
    }
decider-ship =
    { $depth ->
        [0] the { $ship }, down in the subsea
       *[1] the { $ship }
    }
decider-fell-short =
    { $who ->
        [you] You were { hit-count } from winning.
       *[other] { $name } was { hit-count } from winning.
    }
decider-slower =
    { $who ->
        [you] The win took { shot-count } to your { $slower }.
       *[other] The win took { shot-count } to { $name }’s { $slower }.
    }
decider-fired-second = Both took { shot-count }, so the first to fire won.
hit-count =
    { $hits ->
        [one] one hit
       *[other] { $hits } hits
    }
stamp-hits =
    { $hits ->
        [0] Miss
        [one] Hit!
       *[other] { $hits } hits!
    }
stamp-sunk = { $ships } sunk!
lesson-blast = Each shot blasts <b>3×3 cells.</b>
lesson-depths = <b>Two depths!</b> A blast hits only one.
lesson-submarine = The { submarine } may hide <b>below!</b>
lesson-range = Each shot tells <b>how far away</b> a ship is.
lesson-ring = A ship is <b>on the ring,</b> at either depth. None is inside.
lesson-skip = Skip tips
ending-after = After { shot-count }.
all-games = All games
# The main button after a win, with the name of the next opponent.
next-opponent = Play { $name }
hunt-score =
    { $standing ->
        [under] { shot-count }, { $gap } under par ({ $par })
        [over] { shot-count }, { $gap } over par ({ $par })
        [resigned] Resigned after { shot-count } (par { $par })
       *[level] { shot-count }, equal to par ({ $par })
    }
hunt-score-with-hints =
    { $hints ->
        [one] { $score }, with { $hints } hint
       *[other] { $score }, with { $hints } hints
    }

## What the opponents say. Each line is true, and fits on one line of a phone.

says-battle-greeting =
    { $who ->
       *[cadet] I just fire anywhere. Here goes!
        [captain] I sweep the sea, and I finish what I hit.
        [admiral] { says-admiral-remembers }
    }
says-admiral-remembers =
    { $fleets ->
        [0] I work out where you could be hiding.
        [one] I remember where you hid last time.
       *[other] I remember your last { $fleets } fleets.
    }
says-first-hit =
    { $who ->
       *[cadet] I hit something? I wasn’t even aiming!
        [captain] A hit. I’ll be back for the rest.
        [admiral] There you are. That narrows it down.
    }
says-sank =
    { $who ->
       *[cadet] Was that your { $ship }? Wow!
        [captain] Your { $ship } is sunk. On I go.
        [admiral] Your { $ship } is off my map.
    }
says-lost-ship =
    { $who ->
       *[cadet] Oh no, not my { $ship }!
        [captain] We’ve lost the { $ship }. Steady, crew.
        [admiral] My { $ship }. Hm. Well found.
    }
says-missed =
    { $who ->
       *[cadet] I’ve missed { $shots } in a row. It’s a big sea!
        [captain] I’ve missed { $shots }. My sweep goes on.
        [admiral] I missed { $shots }, and learned from each.
    }
says-battle-won =
    { $who ->
       *[cadet] I won? In { shot-count }? Pure luck!
        [captain] All clear, in { shot-count }.
        [admiral] { shot-count }. Shall we go again?
    }
says-battle-beaten =
    { $who ->
       *[cadet] { shot-count }! Will you teach me?
        [captain] { shot-count }. Well fought.
        [admiral] { shot-count }. You beat me.
    }
says-rounds-greeting =
    { $who ->
       *[tally] I count every weapon that you play.
        [dice] No plan, no memory. I just roll.
        [mind-reader] { says-reader-remembers }
    }
says-reader-remembers =
    { $games ->
        [0] Everyone has habits. Show me yours.
        [one] I remember your last game.
       *[other] I remember your last { $games } games.
    }
says-foresaw =
    { $who ->
        [tally] You had played { $weapon } most. I counted!
       *[mind-reader] { $weapon }. Just as I thought.
    }
says-misjudged =
    { $who ->
        [tally] But my count said { $weapon }!
       *[mind-reader] I was ready for { $weapon }. Clever.
    }
says-lucky =
    { $who ->
        [tally] You had no favourite, so that was a guess.
       *[dice] A lucky roll. Nothing more!
        [mind-reader] I admit it: that one was luck.
    }
says-rounds-won =
    { $who ->
        [tally] I added it all up, and I win.
       *[dice] That’s how the dice fell.
        [mind-reader] I got you. I’ll remember this.
    }
says-rounds-beaten =
    { $who ->
        [tally] I counted twice. You still win.
       *[dice] Bad rolls for me. Good game!
        [mind-reader] You got me. I’ll remember this.
    }

## The review of a battle

review-friend-title = Your friend’s hunt
review-back = Back to the result
review-return = Back to the review
review-friend = Your friend
review-every-shot = Every shot
review-shot-by-shot = Shot by shot
review-remembered = { admiral } remembered your earlier fleets, so its shots are graded with that in mind.
review-wary = { admiral } knew that you had placed this fleet yourself, and favoured good hiding places. Its shots are graded with that in mind.
review-unrecorded = { admiral } may have remembered your earlier fleets, but this game did not save them. Its shots are graded as if it remembered nothing.
review-ledger = Where the shots went
review-seats = Shots by
review-board = What was known before the shot
review-previous = Previous
review-next = Next
review-retry = Try again from here
review-key = Solid frame: this shot. Dashed frame with a star: the best shot. Gold: where a ship could be. Crosses: wasted cells.
review-no-shot = This side fired no shot.
review-no-shots = No shots.
review-shot = Shot { $number } of { $total }: { $entry }.
review-cost = About { $wasted }% of this shot was wasted. The best shot was { $best }.
review-cost-whole = This whole shot was wasted. The best shot was { $best }.
review-step = { $number }. { $entry }
review-progress = Reviewing
review-accuracy = Accuracy
review-lost-to-aim = Shots lost to poor aim
review-lost-to-luck = Shots lost to bad luck
review-saved-by-luck = Shots saved by good luck
review-expected = Shots that the best aim needs, on average
review-left = Shots still needed at the end
review-fired = Shots fired
review-method = These shots were { $accuracy }% accurate. Accuracy measures how well each shot was chosen, not whether it hit.
review-estimates = In Classic these figures are estimates.
course-title = How it went
course-start = start
course-name = Shots still needed, shot by shot
course-caption =
    The line shows how many shots were still needed. { $trend ->
        [fell] In { shot-count }, it fell from { $from } to { $to }. A big drop is a lucky shot.
        [rose] In { shot-count }, it rose from { $from } to { $to }.
       *[level] After { shot-count }, it was { $to }, as at the start.
    }
hiding-title =
    { $who ->
        [you] How well your fleet was hidden
       *[other] How well { $name }’s fleet was hidden
    }
hiding-dealt-title =
    { $who ->
        [you] Where your fleet was
       *[other] Where { $name }’s fleet was
    }
hiding-good = It is hard for a stranger to find.
hiding-usual = It is about as hard to find as most fleets.
hiding-poor = It is easy to find.
hiding-foreseen = { admiral } expected it there. Hide somewhere new each time, or use a random fleet.
hiding-dealt = This fleet was placed at random, so its hiding place was just luck.
hiding-shots = A careful computer needs { $shots } shots to sink this fleet, and { $usual } for most fleets.
hiding-tip-room = Keep ships apart, or one blast can find both.
hiding-tip = Ships along the edge take longer to find.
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
       *[other] { $name } resigned, but could still have won.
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
        [you] You wasted too much of each blast.
       *[other] { $name } wasted too much of each blast.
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
lead-ignored-ranges =
    { $who ->
        [you] You did not follow the rings.
       *[other] { $name } did not follow the rings.
    }
lead-better-aim =
    { $who ->
        [you] You aimed better than { $rival }.
       *[other] { $name } aimed better than { $rival }.
    }
lead-steady-aim = Careful aim decided it.
lead-hints = The hints did much of the aiming.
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
lead-even = No single thing decided it.
proof-too-short = There were too few shots to say what decided it.
proof-hunt-left = With the best aim, it would have taken about { shot-count } more.
proof-gave-up =
    { $who ->
        [you] With the best aim, you still needed about { shot-count }, and { $rival } needed about { $rival_shots }.
       *[other] With the best aim, { $name } still needed about { shot-count }, and { $rival } needed about { $rival_shots }.
    }
proof-poor-aim = Better aim would have saved about { $wasted } of the { shot-count }.
proof-waste =
    { $who ->
        [you]
            { $shots ->
                [0] You wasted less than half a shot.
               *[other] You wasted about { shot-count }.
            }
       *[other]
            { $shots ->
                [0] { $name } wasted less than half a shot.
               *[other] { $name } wasted about { shot-count }.
            }
    }
proof-steady-aim = The shots were { $accuracy }% accurate.
proof-hints = A hint came before { $hints } of the { shot-count }.
proof-repeat = Your { $ship } was in this same place in { $times } of your last { $games } games.
proof-habit = You keep hiding in the same kind of place.
proof-looked-there =
    { $number ->
        [1] { admiral } looked there, and hit with its first shot.
       *[other] { admiral } looked there, and hit with shot { $number }.
    }
proof-outfoxed = It expected a fleet like your earlier ones. That mistake cost it about { shot-count }.
proof-found-quickly = It fired only { shot-count }. This game did not save what it remembered.
proof-stumbled = It expected you somewhere else, but still needed only { shot-count }.
proof-long-shot = Shot { $number } hit, though its chance was only { $chance }%.
proof-misses = { $misses } shots in a row found nothing.
proof-still-hidden = The { $ship } was still hidden when the game ended.
proof-turned-up =
    { $luck ->
        [good] The hits came sooner than they usually do.
       *[bad] The hits came later than they usually do.
    }
proof-luck =
    { $who ->
        [you]
            { $luck ->
                [good] Luck saved you about { shot-count }.
                [bad] Bad luck cost you about { shot-count }.
               *[even] Your luck was average.
            }
       *[other]
            { $luck ->
                [good] Luck saved { $name } about { shot-count }.
                [bad] Bad luck cost { $name } about { shot-count }.
               *[even] { $name }’s luck was average.
            }
    }
tip-border = When the middle is empty, try the edge.
tip-damaged-ships = After a hit, fire where the rest of that ship could be.
tip-wasted-blasts = Aim so that all nine cells of the blast are new.
tip-wrong-depth = Search the surface until you find the { carrier }. Then the { submarine } is usually below.
tip-unlikely-water = Fire into the largest unsearched area, where the most ships fit.
tip-ignored-ranges = Fire at a ring, where it is not inside another one.
picture-own-fleet =
    { $who ->
        [you] Your fleet, and the shots at it
       *[other] { $name }’s fleet, and the shots at it
    }
picture-rival-fleet = Where the enemy fleet was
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
luck-even = Average luck
luck-even-about = under half a shot either way

## The moments that matter, and the search for a better shot

costliest-title = Costliest shots
costliest-none = None: every shot was good or better.
moment-shot = Shot { $number }
moment-no-fault = Its chance of a hit is { $chance }%, but another shot helps more.
moment-could-sink = Its chance of sinking a ship is { $chance }%, and another shot’s is { $best_chance }%.
trial-title = Find the better shot
trial-place = { $number } of { $total }
trial-played = Shot { $number } was at { $position }, framed in red.
trial-task = <b>Can you do better?</b>
trial-found = <b>Yes!</b> { $position } is as good as the best shot.
trial-near = <b>Good!</b> { $position } is nearly as good as the best shot, { $best }.
trial-poor = <b>Not yet.</b> There is a better shot than { $position }.
trial-again = Try another.
trial-shown = The best shot is { $best }.
trial-odds = Its chance of a hit is { $chance }%. The shot in the game had { $game_chance }%.
trial-show = Show the answer
trial-next = Next moment

## Why a shot is good or poor. The board shows the position, so these are in the present.
## They suit either side, so they never say "you". A strength follows a hint on a phone: keep it to one line.

strength-sink = It is sure to sink a ship.
strength-damaged-ship = It goes after the damaged ship.
strength-ring = A ship must be on the ring of shot { $number }, and this searches it.
strength-most-places = It covers the most hiding places.
strength-border = { admiral } likes to hide along the edge.
strength-depth =
    { $depth ->
        [0] The { submarine } is { $chance }% likely to be subsea.
       *[1] The { submarine } is { $chance }% likely to be on the surface.
    }
strength-pattern = These diagonals will find the { $ship }.
strength-no-waste = All nine of its cells could hold a ship.
compare-sure = It is sure to hit.
compare-none-better = The chance of a hit is { $chance }%, and no shot is clearly better.
compare-hit = The chance of a hit is { $chance }% here, but { $best_chance }% at { $best }.
compare-sink = The chance of sinking a ship is { $chance }% here, but { $best_chance }% at { $best }.
merit-more-water = The chance of a hit is { $chance }%, but { $best } also searches more new cells.
merit-another-ship = The chance of a hit is { $chance }%, but { $best } searches for another ship, and the damaged one can wait.
merit-later = The chance of a hit is { $chance }%, but { $best } helps more later in the game.
merit-easier-water = The chance of a hit is { $chance }%, but { $best } makes the rest quicker to search.
fault-only-carrier = Only the { carrier } is left, and it cannot dive.
fault-carrier-unfound = The { carrier } has not been found yet, and it cannot dive.
fault-only-submarine = Only the { submarine } is left, and it is { $chance }% likely to be subsea.
fault-damaged-ship = A damaged ship is still afloat, and this shot cannot reach it.
fault-direction = The damaged ship is more likely to point another way.
fault-gap = This gap is too small for any ship that is left.
fault-no-ship = No ship that is left can be there.
fault-inside-ring = Shot { $number } had ruled this water out: it is inside the ring.
fault-missed-ring = A ship must be on the ring of shot { $number }, but this shot looks elsewhere.
fault-old-cells = It covers { $blast } cells, with { $old } searched already.
fault-edge = The edge of the board cuts the blast to { $blast } cells.
fault-few-cells = Only { $useful } of its { $blast } cells could hold a ship.
fault-few-places = The best shot covers { $best_places } hiding places, and this one only { $places }.
fault-border = { admiral } likes to hide along the edge, and this shot does not search there.
fault-pattern = A few diagonals are enough to find the { $ship }, and this shot is not on them.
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
puzzle-own = <b>This is from your own battle.</b> You fired at { $position }. Find a better shot.
puzzle-last-ship =
    { $state ->
        [damaged] <b>Only the { $ship } is left, and it is hit.</b> It is { $length } cells long.
        [surface] <b>Only the { $ship } is left.</b> It is { $length } cells long, and on the surface.
       *[anywhere] <b>Only the { $ship } is left.</b> It is { $length } cells long, and may be at either depth.
    }
puzzle-two-ships = <b>Two ships are left.</b>
puzzle-hint = Hint: each number is the % chance of a ship on that cell.
puzzle-right = <mark>Right!</mark>
puzzle-right-with-hint = <mark>Right!</mark> With a hint, it does not count as solved.
puzzle-new-level = <mark>Right!</mark> <b>You have reached level { $level }.</b>
puzzle-wrong = <b>There is a better shot,</b> at the star.
puzzle-close = <b>Close!</b> The shot at the star is a bit better.
puzzle-ways =
    { $ships ->
        [1]
            { $ways ->
                [1] The last ship fits in only one place.
               *[other] The last ship fits in { $ways } places.
            }
       *[other]
            { $ways ->
                [1] The last two ships fit in only one way.
               *[other] The last two ships fit in { $ways } ways.
            }
    }
puzzle-sure =
    { $goal ->
        [sink] A shot at { $best } is sure to sink it, and yours is not.
       *[hit] A shot at { $best } is sure to hit it, and yours is not.
    }
puzzle-beaten =
    { $goal ->
        [sink] A shot at { $best } sinks a ship in { $best_ways } of them, and yours in only { $your_ways }.
       *[hit] A shot at { $best } hits in { $best_ways } of them, and yours in only { $your_ways }.
    }
puzzle-hopeless =
    { $goal ->
        [sink] A shot at { $best } sinks a ship in { $best_ways } of them, and yours in none.
       *[hit] A shot at { $best } hits in { $best_ways } of them, and yours in none.
    }
puzzle-always =
    { $goal ->
        [sink] Your shot sinks a ship in all of them.
       *[hit] Your shot hits in all of them.
    }
puzzle-unbeaten =
    { $goal ->
        [sink] Your shot sinks a ship in { $your_ways } of them.
       *[hit] Your shot hits in { $your_ways } of them.
    }
puzzle-next = Next puzzle

## The mind test

mind-test = Can you be random?
test-tip = Play as randomly as you can. I’ll try to guess each weapon.
test-meter = Guessed { $guessed } of { $rounds }
rounds-left = { $rounds } to go
test-chance = Chance: 1 in 3
test-figure = Guessed { $guessed } of { $rounds }
test-within-luck = <b>That is within luck.</b>
test-read = <b>{ mind-reader } read you.</b>
test-outguessed = <b>You outguessed { mind-reader }.</b>
test-luck = Random play usually gives { $least } to { $most }.
test-habit = <b>{ $habit }.</b> { $evidence }
test-look-alike = This fits just as well: <b>{ $habit }.</b>
test-habit-unnamed = It added up many small clues. No one habit stands out.
test-no-habit = The coach found no habit in your weapons.
test-best = Your best: { $guessed } of { $rounds } guessed.
test-unfinished = The test needs all { $rounds } rounds to give a result.
test-report = { app-name }: { mind-test }
test-report-figure = { mind-reader } guessed { $guessed } of my { $rounds } weapons. Chance is 1 in 3. Your turn!
quit-try-question = Quit this try?
try-again = Try again

## The Voyage. $mission is a name from src/voyage/missions.rs. A clue fits on three lines of a phone.

voyage = Voyage
voyage-about = Each mission teaches one idea. One star is for finishing, and two are for skill.
voyage-complete = Every star is yours.
hints-cost-stars = A try with a hint earns one star at most.
stars-earned = { $earned } of { $stars } stars
chapter-title =
    { $number ->
       *[1] Chapter 1: Home Waters
        [2] Chapter 2: The Narrows
        [3] Chapter 3: The Deep
        [4] Chapter 4: Off the Map
    }
chapter-closed =
    { $missions ->
        [one] Finish { $missions } more mission in chapter { $before } to sail here.
       *[other] Finish { $missions } more missions in chapter { $before } to sail here.
    }
mission-not-open = Mission { $number } is not open yet. First finish { $missions } missions of the chapter before it.
mission-number = Mission { $number }
mission-named = Mission { $number }: { $title }
mission-link = <spoken>Mission </spoken>{ $number }: { $title }
next-mission = Next mission
mission-leaving = This ends the try. You keep the stars that you have.
mission-finished = Mission finished
mission-failed = Not this time
shots-left =
    { $shots ->
        [one] { $shots } shot left
       *[other] { $shots } shots left
    }
mission-title =
    { $mission ->
       *[first-light] First Light
        [clockwork] Clockwork
        [islands] Islands
        [sweeper] The Sweeper
        [ping] Ping
        [limpet] Skipper Limpet
        [relief] Change of Watch
        [parrot] The Parrot
        [giants] Giants
        [lanes] Lanes
        [shadow] The Shadow
        [cog] Bosun Cog
        [gaps] Mind the Gap
        [harbour] Home Port
        [abacus] The Bookkeeper
        [minnows] Minnows
        [smuggler] The Smuggler
        [mirage] Commodore Mirage
        [reckoning] Dead Reckoning
        [long-echo] The Long Echo
        [twins] Twins
        [decoy] The Bloodhound
        [stranger] The Stranger
        [riddle] Madame Riddle
    }
mission-clue =
    { $mission ->
       *[first-light] Make every blast count. The { carrier } can’t dive, so find it first.
        [clockwork] It plays the same few weapons over and over. Find the loop.
        [islands] No ship lies on an island. Skip any gap that is too small for one.
        [sweeper] It sweeps the surface to and fro, starting like this. It has 8 shots.
        [ping] Each shot makes a ring. A ship is on it, at either depth, and none is inside.
        [limpet] Those faint ships are my last three fleets. You’ll learn nothing from them!
        [relief] { cadet } hit both ships and wandered off. Finish the job, fast.
        [parrot] It has no ideas of its own. Compare its weapon with your last one.
        [giants] These ships are 5 and 4 cells long. They can’t slip through narrow gaps.
        [lanes] It fires a grid of 9 shots at each depth. These 3 show its rows and columns.
        [shadow] The faint ships are this captain’s last three fleets. Where does the { submarine } go?
        [cog] A weapon that wins, I keep. One that loses? I have my limits.
        [gaps] { captain } has sunk three ships. The two that are left need room.
        [harbour] This captain never sails far. The faint ships are the last three fleets.
        [abacus] Like { tally }, it counts your weapons. Keep the same count.
        [minnows] Two tiny ships, and each shot covers one cell. Let the rings do the searching.
        [smuggler] The faint ships are the smuggler’s last three fleets. What do they all stay near?
        [mirage] Here are 8 of my shots, at both depths. Then I mirror each one, left to right.
        [reckoning] { cadet } left you three rings and very few shots. Think before each one.
        [long-echo] It answers you, but late. Look further back in your own row.
        [twins] In each of these three old fleets, one ship gives the other away. How?
        [decoy] It sweeps the whole surface, to and fro. But once it sinks a ship, it stays near the wreck.
        [stranger] This captain has a habit that you have met before. Name it, and then use the rings.
        [riddle] I answer your last weapon. Beat me a few times, and I think one step further.
    }
mission-lesson =
    { $mission ->
       *[first-light] Aim away from the edge and from old blasts. Stay on the surface until the { carrier } is sunk.
        [clockwork] Watch its row until it repeats. Then play what beats its next weapon.
        [islands] The { carrier } needs 4 cells in a line, and the { submarine } 3. Count them before you fire.
        [sweeper] Eight blasts cover two bands of the board. Hide on the far side from its first shots.
        [ping] Fire where the newest ring crosses an older one, and never deep inside a ring.
        [limpet] Skipper Limpet keeps every ship on the edge. Work your way around it, on the surface first.
        [relief] Misses beside a hit show which way the ship runs. Put the blast over all that is left of it.
        [parrot] Your last weapon tells you its next one. Work that out, and play what beats it.
        [giants] A long ship sticks out of its hiding place. Leave a free line between blasts, and you search more sea.
        [lanes] Three blasts cover only 9 lines of 10. Lay each ship along the free row or column.
        [shadow] This captain keeps the { submarine } right under the { carrier }. Sink the { carrier }, and then dive there.
        [cog] Count how often it loses before it changes, and see which way. Change at the same moment.
        [gaps] Check how long the last ships are. Fire in the middle of the longest free lines.
        [harbour] All the wrecks lie in one patch, 6 cells across. Start in its middle, and stay in it.
        [abacus] Keep playing what beats it. It changes only when that has become your favourite.
        [minnows] Two rings cross in only a few cells. Fire at those, and not inside any other ring.
        [smuggler] The smuggler hugs the islands. Cover the longest free coasts, and skip the open sea.
        [mirage] Column 1 mirrors column 10, and 2 mirrors 9. Hide where both halves of the board are clear.
        [reckoning] Two ships must touch every ring. Start on the surface, where the most rings meet.
        [long-echo] Play one weapon for a while, and then change. Count the rounds until it changes too.
        [twins] Fold the board in half, and the { submarine } lies under the { carrier }. The wrecks show which way to fold.
        [decoy] Give it the { submarine } as bait, on the surface under its first shots. Hide the { carrier } far away.
        [stranger] Do the wrecks keep to the edge, the islands or one patch? Fire only where a ring passes there.
        [riddle] Her answer copies you, then beats you, then loses to you, in turn. Count your wins between changes.
    }
says-rival-beaten =
    { $who ->
       *[limpet] Prised off my own rocks! Sail on, then.
        [cog] Clunk. That was my whole plan.
        [mirage] I fired at your reflection. Bravo.
        [riddle] You guessed my second guess. The sea is yours.
    }
says-rival-won =
    { $who ->
       *[limpet] Ha! Stuck fast, and still afloat.
        [cog] Tick, tock. Same plan, same result.
        [mirage] You should have looked in the mirror.
        [riddle] Always one step ahead, my dear.
    }
star-sink = Sink the fleet within { shot-count }
star-full-blasts = Until you hit, cover 9 new cells a shot
star-spread-out = Until you hit, keep blasts from touching
star-surface-first = Sink the { carrier } before you dive
star-habit = Fire only where this captain could hide
star-could-hit = Fire only where a ship could be
star-finish = After a hit, stay on a damaged ship
star-sure-sinkings = If one shot is sure to sink a ship, take it
star-good-odds = Keep to half the best chance or better
star-on-ring = Always cover part of the newest ring
star-outside-rings = Never aim inside a ring
star-afloat = Keep a ship afloat to the end
star-no-ship-lost = Lose no ship
star-no-hit = Take no hit
star-keep-carrier = Keep the { carrier } afloat
star-carrier-unhit = Take no hit on the { carrier }
star-win = Win { $wins } rounds, or crack it
star-run = Win { $wins } in a row
star-crack = Crack it: win { $wins } in a row
star-earned = <spoken>(earned)</spoken>
star-missed = <spoken>(not earned)</spoken>
star-missed-at = (not at shot { $shot })
star-lost-to-hint = (hint used)
wreck = Earlier fleet { $number }: { $ships }.
wreck-ship = { $ship } from { $from } to { $to }
raider = The raider
raid-first-shots = Its first shots: { $positions }.
own-fleet-got-away = Your fleet got away
own-fleet-sunk = Your fleet was sunk
machine-it = Rival
machine-count = Won { $wins } · In a row { $run } · Left { $left }
machine-cracked = Cracked!
machine-loop = The rule: repeat { $weapons }.
machine-step =
    { $step ->
       *[same] play
        [beats] play what beats
        [loses] play what loses to
    }
machine-echo =
    { $rounds ->
        [1] The rule: { machine-step } your last weapon.
       *[other] The rule: { machine-step } your weapon from { $rounds } rounds before.
    }
machine-stubborn = The rule: keep a weapon until it has lost { $losses } times, and then { machine-step } it.
machine-counter = The rule: { machine-step } your favourite weapon. If you have none, stay.
machine-second-guesser = The rule: { machine-step } your last weapon, and go one weapon further after every { $losses } losses.

## Duels by link

friends = Friends
# This stands in for $name, anywhere in a sentence, when someone gave none.
unnamed-friend = Mystery friend
field-your-name = Your name
shown-name-length = A name has 2 to 32 characters; this one has { $length }. You can also leave it empty.
shown-name-control = A name cannot contain control characters, such as tabs or line breaks.
names-same = The two names are the same. Change one, so that you can tell whose turn it is.
challenge-link = Challenge link
challenge-code = Challenge code
reply-link = Reply link
reply-code = Reply code
result-link = Result link
result-code = Result code
qr-code = QR code
qr-title = Let your friend scan this
qr-fill-screen = Fill the screen
qr-shrink = Make it small again
qr-too-long = This link is too long for a QR code. Copy it instead.
sent-title = Your challenge is ready
sent-about = Send this link to one friend, or to a whole chat. They play, and then send you a link back.
sent-rematch = Send this link to { $name }. It has the result of your duel, and your new challenge.
challenge-limit = Your fleet is hidden in the link, but a determined friend can decode it.
throws-limit = Your weapons are hidden in the link, but a determined friend can decode them.
own-challenge = This is your own challenge. Send the link to a friend.
new-challenge = New challenge
# Each of these is sent with a link, which follows on a line of its own.
invite-fleet = { $name } has hidden a fleet in { app-name }. Can you sink it?
invite-throws = { $name } has chosen five weapons in { app-name }. Can you beat them?
invite-hunted = { $name } has hunted your fleet. See how it went:
invite-reply = { $name } has answered your challenge. Your turn:
invite-result = { $name } has finished your duel. See who won:
invite-rematch = { $name } has finished your duel, and wants a rematch. See who won:
reply-to = Answer { $name }
rematch-with = Rematch with { $name }
throws-prompt = Choose five weapons. Your friend will play against them, in this order.
throws-so-far =
    { $weapons }. { $left ->
        [0] Ready to send.
       *[other] { $left } to go.
    }
throws-undo = Take back the last weapon
throws-missing =
    { $weapons ->
        [one] Choose one more weapon first.
       *[other] Choose { $weapons } more weapons first.
    }

# These are the first words shown for each link: who sent it, what happened and what to do now.
intro-hunt = { $name } has hidden a fleet: <b>sink it</b> in as few shots as you can.
intro-reply = { $name } has hunted your fleet. Their shots will land in turn with yours: <b>sink their fleet first!</b>
intro-watch = { $name } has fought back: watch to see who won.
intro-throws = { $name } has chosen five weapons in secret: <b>beat them!</b>
next-hunt-seen = { $name } has hunted your fleet: see how in the review.
next-match-seen = { $name } has played your challenge: see the rounds, or ask for a rematch.
who-result = { $host } has sent the result of a duel with { $friend }. It shows what they hid, so first say who you are.
who-answer = { $friend } has answered a challenge from { $host }. The answer shows what they hid, so first say who you are.

who-title = Who is looking?
who-i-am = I am { $name }
who-i-sent = I sent the challenge
who-i-answered = I answered it
who-someone-else = Neither: let me try the challenge
who-watching = Just watching
watch-title = { $host } against { $friend }
watch-player = Player { $number }
watch-waiting = { $name } has not played this battle yet, so there is nothing to watch.
watch-sunk = { $name } sank the fleet
watch-gave-up = { $name } resigned
watch-shots = { $name }: { shot-count }
watch-nothing-saved = You are just watching, so nothing is saved.
watch-try = Try the challenge
skip-to-end = Skip to the end
answer-with-fleet = Answer with my fleet
next-answer = Now hide a fleet: can { $name } sink yours faster?
or-send-score = Or just send your score.
show-link = Show the link
next-send-reply = Send this link to { $name }, who must now sink your fleet.
next-send-result = Send this link to { $name }, who does not know the result yet.
next-rematch = { $name } wants a rematch!
hints-by-nobody = Nobody used hints.
hints-by-you = You used hints.
hints-by-rival = { $name } used hints.
hints-by-both = You both used hints.
rivalry-ahead = You lead { $name } { $most }–{ $fewest }.
rivalry-behind = { $name } leads you { $most }–{ $fewest }.
rivalry-level = You and { $name } are tied at { $most }–{ $most }.
rivalry-draws =
    { $ties ->
        [one] One tie.
       *[other] { $ties } ties.
    }
all-duels = All duels
your-move-against = Your move against { $names }
your-move-in =
    { $duels ->
        [one] Your move in a duel
       *[other] Your move in { $duels } duels
    }
unsent-link =
    { $more ->
        [0] Send your link to { $name }
       *[other] Send your link to { $name }, and { $more } more
    }
unsent-dismiss = Dismiss

friends-empty-title = No duels yet
friends-empty = Hide a fleet or choose five weapons, and send the link over any chat. Your friend needs no account.
friends-rivals = Rivals
friends-waiting = Waiting for you
friends-more = Show more
friends-sent = Challenges you sent
game-on-day = { $game } · { $day }
answers = Answers
answer-count =
    { $answers ->
        [one] { $answers } answer
       *[other] { $answers } answers
    }
results = Results
results-rank = Rank
results-rank-sign = #<spoken> { results-rank }</spoken>
results-name = Name
results-score = Score
results-shots = Shots
results-hints = Hints
results-won = Rounds won
results-lost = Rounds lost
results-note = Note
download-csv = Download CSV
downloaded = Look for { $file } in your downloads.
spread-shots = Answers by shots fired. Par is { $par }.
spread-wins = Answers by rounds won
spread-range = { $least }–{ $most }
spread-par = par
spread-chance = chance: { $answers }
no-answers = No answers yet. Open each link that comes back, or paste them all at once.
standing-your-move = Your move
standing-unsent = Link not sent
standing-their-move = Their move
standing-hunted = Hunted
standing-decided =
    { $outcome ->
        [win] You won
        [loss] You lost
       *[tie] A tie
    }
feat-gave-up = gave up
duel-play = Play<spoken>: { $name }</spoken>
duel-send = Send<spoken>: { $name }</spoken>
duel-open = Open<spoken>: { $name }</spoken>
duel-send-again = { send-again }<spoken>: { $name }</spoken>
send-again = Send again
remove = Remove
remove-all = Remove all
remove-question = Remove this?
remove-duels =
    { $duels ->
        [one] This removes the duel from History. It will no longer count in your score against { $name }.
       *[other] This removes all { $duels } of your duels with { $name } from History, and your score with them.
    }
remove-challenge = This removes the challenge and all its answers from History. They will no longer count in your scores. The link will still work.
remove-yes = Yes, remove it
remove-no = Keep it
friends-removed = Removed.

link-no-code = There is no link or code in that. Paste the whole message that your friend sent.
link-cut = This link or code was cut short. Ask your friend to send it again.
link-altered = This link or code was altered on its way. Ask your friend to send it again.
link-damaged = This link or code was cut short or altered. Ask your friend to send it again.
link-impossible = This link or code holds an impossible game: it breaks the rules. Ask your friend for a new one.
link-too-long = That is too long: you can paste at most { $most } characters at once.
link-too-many = That is too many links: you can paste at most { $most } at once. Paste them in parts.
link-newer = This link or code is from a newer version of { app-name }. Update, then try again.

## The daily hunt

result-to-share = Result to share
daily-report = { app-name } daily hunt { $day }
daily-sonar-report = { app-name } daily Sonar { $day }
daily-streak = Streak
daily-longest = Longest
daily-spread = Hunts over and under par
par = Par
daily-next =
    { $hours ->
        [0] Next hunt in { $minutes } min.
       *[other] Next hunt in { $hours } h { $minutes } min.
    }
daily-today = Today’s hunt
daily-late = A past day does not count for your streak.
daily-not-today = <b>This is not today’s hunt.</b> It is for { $day }.
calendar-way = Past hunts
calendar-title = Past hunts
calendar-about = Every day has its fleet, and one try. A past day does not count for your streak.
calendar-earlier = Month before
calendar-later = Month after
calendar-play = Play the hunt of { $day }
calendar-day = { $day }: { $standing }
day-open = not played
day-in-progress = in progress
day-sunk = sunk in { shot-count }
day-given-up = resigned

## History

history-unreadable = { game-count } could not be read: damaged, or saved by a newer version. Nothing has been changed or deleted.
history-empty-title = No finished games yet
history-empty = Each game that you finish is listed here, with a review of how you played.
history-finished =
    { $games ->
        [one] { $games } finished game
       *[other] { $games } finished games
    }
history-record = Your record
history-against = Against
history-game = Game
history-result = Result
history-open = Open
history-resume = Resume
history-newer = Newer
history-older = Older
history-page = Page { $page } of { $pages }
listing-score = { $wins }–{ $losses }
listing-notes = { $first }, { $second }
listing-quit-early = quit early
listing-placing = placing ships
listing-resigned = resigned
listing-name-resigned = { $name } resigned
rating-progress = Grading your battles
progress = Progress
rating = Rating
rating-about = It shows how well you choose your shots, not whether they hit. Battles with hints do not count.
rating-empty = Play a battle to get a rating
rating-games =
    { $games ->
        [one] from your first game
       *[other] from your last { $games } games
    }
rating-chart = Your rating over time
rating-chart-caption = Your rating after each game. The dashed lines are the three opponents.
rating-chart-figures = Oldest first: { $figures }.
rating-no-weakness = You waste almost nothing, in searching or in finishing.
rating-weak-searching = <b>You lose most while searching for a ship.</b>
rating-weak-finishing = <b>You lose most while finishing a ship that you have hit.</b>
rating-waste = You waste { $searching }% of each searching shot, and { $finishing }% of each finishing shot.
rating-awaited = { $rules } rating: …
rating-first = { $rules } rating: <b>{ $rating }</b>
rating-moved =
    { $way ->
        [up] { rating-first }, up { $points }
        [down] { rating-first }, down { $points }
       *[same] { rating-first }, no change
    }
bests = Personal bests
best-shots = Fewest shots to win in { $rules }
best-streak = Longest daily streak
best-puzzles = Puzzles solved
axis-earlier = earlier
axis-latest = latest

## Settings

settings-playing = Playing
settings-shared = The language, theme, pace and switches are for everyone who uses this browser.
language = Language
language-awaited = The game will change to { $language } once it has been downloaded. That needs a connection.
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
pace = The computer’s pace
pace-instant = Instant
pace-brisk = Brisk
pace-relaxed = Relaxed
sound = Sound
settings-games = Your games
settings-games-about = Everything is kept in this browser only. A backup is one file, to keep safe or to take to another device.
ios-browser = On an iPhone or iPad, the app on the home screen and Safari each keep their own accounts and games. To move yours, export a backup in one and import it in the other.
prune = Delete older games
prune-question = Delete older games?
prune-about = This deletes the older half of your finished games ({ game-count }) for good. Daily hunts stay. Export a backup first to keep a copy.
prune-yes = Yes, delete them
prune-no = Keep them
pruned =
    { $games ->
        [one] Deleted { $games } older game.
       *[other] Deleted { $games } older games.
    }
ownerless-offer =
    { $games ->
        [one] { $games } game here belongs to no account.
       *[other] { $games } games here belong to no account.
    }
ownerless = Delete leftover games
ownerless-question = Delete the leftover games?
ownerless-about = They may be left from a deleted account, or from an import that stopped early. They may also belong to a damaged account, which a backup can bring back. If anyone here cannot log in, keep them.
ownerless-deleted =
    { $games ->
        [one] Deleted { $games } leftover game.
       *[other] Deleted { $games } leftover games.
    }
adopt-offer = The guest has { game-count } in this browser.
adopt-offer-progress = The guest has puzzles or other progress in this browser.
adopt = Take the guest’s games
adopt-question = Move the guest’s games to your account?
adopt-about = The guest will no longer have them. On a shared computer, they may be someone else’s.
adopt-yes = Yes, they are mine
adopt-no = Leave them
adopted = Moved { game-count } to your account.
adopted-progress = Moved the guest’s progress to your account.
change-password = Change password
password-changed = Your password is changed.
password-not-current =
    That is not your current password. { $tries ->
        [one] 1 try left before the account locks.
       *[other] { $tries } tries left.
    }
password-same = That is the same as your current password. Choose a different one.
settings-account = Account
recovery-code-present = Your recovery code resets a forgotten password, once. If you have lost the code, renew it.
recovery-code-absent = You have no recovery code. Without one, a forgotten password cannot be reset.
renew = Renew recovery code
renew-title = Renew your recovery code
renew-about = Any earlier code will stop working.
renew-submit = Make a new code
renewed = You have a new recovery code. The old one no longer works.
birth-date-change = Correct date of birth
birth-date-title = Correct your date of birth
birth-date-submit = Save the date
birth-date-changed = Your date of birth is changed.
delete-account = Delete account
delete-account-question = Delete this account?
delete-account-about = This deletes { $name } and all of its games from this browser. Only a backup can bring them back.
delete-account-yes = Yes, delete it
delete-account-no = Keep it
account-deleted = The account { $name } and its games are deleted.

## Backups

export = Export backup
import = Import backup
import-for-me = Add its games to my account
import-for-guest = Add its games to the guest’s
exported = A backup of { game-count } is ready: { $file }. Check that it is in your downloads: a browser can block it.
exported-without = It leaves out { game-count } that could not be read.
no-download = This browser would not download the file. Allow downloads for this page, or open it in a tab of its own.
imported-account = Imported the account { $name } with { game-count }. You can now log in to it.
imported-beside = The account { $name } was here already. The names look alike, but they are two accounts, and both are kept.
imported-for-member =
    { $games ->
        [0] Nothing new to import: { $name } has all of these games.
       *[other] Imported { game-count } for { $name }.
    }
imported-for-guest =
    { $games ->
        [0] Nothing new to import: the guest has all of these games.
       *[other] Imported { game-count } for the guest.
    }
imported-progress-for-member = Imported progress for { $name }, such as puzzles, goals or records. The games were all here already.
imported-progress-for-guest = Imported progress for the guest, such as puzzles, goals or records. The games were all here already.
imported-password-stays = The password in this browser stays as it is.
imported-part =
    { $games ->
        [one] There was no room for the oldest game, which stays in the file.
       *[other] There was no room for the oldest { $games } games, which stay in the file.
    } Keep the file.
imported-nothing = Nothing was imported.
backup-unread = The browser could not read this file. Choose it again.
backup-too-large = This file is over 20 MB, which is larger than any backup.
backup-empty = This file is empty.
backup-foreign = This file is not a { app-name } backup. Choose the file that { export } made.
backup-cut = This backup is cut short. Copy or export it again.
backup-newer = This backup was made by a newer version of { app-name }. Update, then try again.
backup-syntax = This backup is damaged at line { $line }. If you edited it, undo the change there. Otherwise copy or export it again.
backup-encoding = This backup’s text is damaged. Save it as UTF-8, or export it again.
backup-account-shape = The account in this backup is damaged: part of it is missing or has been changed.
backup-account-id = The account in this backup is damaged: its id is not valid.
backup-account-name = The account in this backup is damaged: its name is not valid.
backup-account-hash = The account in this backup is damaged: its saved password is not an Argon2id hash.
backup-account-cost = The account in this backup is damaged: checking its password would go beyond the limit of 64 MiB, 8 passes and 4 lanes.
backup-profile = The player’s choices and records in this backup are damaged. Export it again.
backup-game = Game number { $number } in this backup is damaged: it could not have been played.
merge-name-taken = A different account in this browser is already named { $name }.
merge-renamed = This account is already in this browser, under another name.
merge-newer = The account { $name } in this browser was saved by a newer version of { app-name }.
merge-copies = This browser already holds nine different copies of game { $id }.
merge-full = This browser’s storage is too full. Settings shows what you can delete to make room.

## The page before the app starts, and after it stops. The build writes these into index.html and the manifest.

boot-description = Rock Paper Scissors and Battleship+ against opponents that cannot cheat.
boot-loading = Loading…
boot-needs-javascript = This game needs JavaScript. Turn it on for this page, then reload.
boot-needs-server = This page needs a web server. Run scripts/run, or open second-guess.html, which scripts/package makes.
boot-needs-webassembly = This game needs WebAssembly. Turn it on, or use an up-to-date browser.
boot-download-failed = The game could not be downloaded. Check your connection, then reload.
boot-download-damaged = The download was damaged, or this browser is too old. Reload; if that fails, update your browser.
boot-download-stalled = The download has stopped. Check your connection.
boot-crashed = Something went wrong, and the game had to stop. Reload to carry on from your last saved move.
boot-reload = Reload
boot-try-again = Try again
boot-restart = Back to the start
boot-update-label = New version
boot-update-ready = A new version is ready.
boot-update-now = Update
boot-update-later = Later
