# The words of the game, in Fluent: https://projectfluent.org
#
# To add a language, copy this file under its tag, such as it.ftl or pt-PT.ftl, and translate it.
# ◯ and ✕ are drawn as the marks, and spoken as O and X. So is any $mark.

language-name = English

## Small pieces

join-sentences = { $first } { $second }
as-given = { $text }
date-and-time = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }, { $time }
count-sheets = { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    }
in-percent = { $percent }%
# One of the nine places of a 3 by 3, for a square or a small board.
place-name = { $place ->
        [0] top left
        [1] top
        [2] top right
        [3] left
        [4] middle
        [5] right
        [6] bottom left
        [7] bottom
       *[8] bottom right
    }

## The status. Scripts depend on the English ones.

status-no-board = Draw a board: two lines down, two across.
status-move = Player { $player }'s move:
status-won = Player { $player } won!
status-tied = Game tied!
window-title = Ink Tac Toe - { $status }

## Beside the status

rule-in-a-row = { $run } in a row wins
rule-ultimate = 3 small boards in a row win
prompt-watching = game { $game } of { $games }
prompt-stepped-back = back at move { $move }
prompt-thinking = thinking…
prompt-draw = draw { $wanted }
wanted-mark = an { $mark }
wanted-either = an ◯ or an ✕
begin-by-pen = or just draw an ◯ in a square
begin-by-finger = or just tap a square
begin-by-mouse = or just click a square
welcome-computer = Play the computer
welcome-games = Other games

## The players

name-player = Player { $player }
name-you = You
level-easy = Easy
level-classic = Classic
level-clever = Clever
level-perfect = Perfect
level-hard = Hard
chip-label = { $name }, { $mark }: { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
ties-heading = Ties
ties-short = Ties { $ties }
ties-label = Ties: { $ties }

## The end of a game

ending-tie = It's a tie!
ending-wins = { $winner } wins!
ending-you-won = You won!
ending-you-lost = You lost this one.
ending-streak = { $wins } wins running!
ending-play-again = Play again
ending-try-level = Try { $level }
ending-why = Why?

## The band

band-new-game = New game
band-undo = Undo
band-redo = Redo
band-exit = Exit
band-not-saved = not saved
watch-play = Play
watch-pause = Pause
watch-game-before = Previous game
watch-game-after = Next game
watch-step-back = Step back
watch-step-forward = Step forward
watch-stop = Stop watching
paper-whole = Whole sheet

## For a screen reader. A cell's name is used within sentences.

cell-of-grid = row { $row }, column { $column }
cell-of-ultimate = the { $square } square of the { $board } board
cell-marked = { $cell }: { $mark }
cell-winning = { $cell }: { $mark }, winning
cell-empty = { $cell }: empty
cell-not-in-play = { $cell }: empty, not in play
spoken-mark = { $mark } in { $cell }
spoken-move = { $mark } in { $cell }.
spoken-reply = The computer played { $mark } in { $cell }.
spoken-board = A board of { $rows } by { $columns }. { $rule }.
spoken-claim = { $mark } wins the { $board } board.
spoken-next-board = Play in the { $board } board.
spoken-hint = It is { $cell }.
spoken-blunder = The ringed move is { $ringed }. Then came { $sequel }. The starred square is { $starred }.

## The referee's advice: what was wrong, then what to do

advice-not-a-line = That line is not straight enough. First draw a board: four straight lines.
advice-board-first = The board comes first. Trace the four faint lines, or draw your own.
advice-lines-missing = A board takes at least four lines. { $count ->
        [1] One
        [2] Two
        [3] Three
       *[other] Four
    } to go.
advice-no-board-yet = No board yet. { $reason }
advice-try-again = { $reason } Draw { $wanted } in an empty square.
advice-join-ends = { $reason } Join the ends to make an ◯.
advice-cross-lines = { $reason } Cross two lines to make an ✕.
advice-occupied = That square is taken. Put your { $mark } in an empty one.
advice-on-latest-mark = That square is taken. To take its mark back, scribble it out or undo.
advice-only-latest-mark = Only the latest move can be taken back. Undo goes further.
advice-wrong-turn = It is { $mark }'s turn. Player { $player }, draw an { $mark }.
advice-others-mark = { $mark } is Player { $player }'s mark. Wait for your turn.
advice-others-ink = You can take back only your own ink, and a move only until it is answered.
advice-wrong-board = The last mark sends you to the { $board } board. Draw your { $mark } there.
advice-finished-board = That small board is finished. Draw your { $mark } in one that is lit.
advice-off-board = That is off the board. Draw { $wanted } inside a square.
advice-game-over = The game is over. Draw a new board, or press New game.
advice-play-elsewhere = That game is over. Play on a board that is still open.
advice-mark-to-begin = To play on this small board, draw a mark in it.
advice-counted-late = You played on, so the unclear mark before counts as an { $mark }.
advice-took-back = The last move is taken back.
advice-replaced = This board replaces the finished game, which still counts.
advice-withdrew = That looks like writing, so it is no move.
advice-read-mark = That was hard to read, and counts as an { $mark }.
advice-read-board = This board has { $rows } rows and { $columns } columns.
advice-ultimate-rule = That mark is in a { $board } square, so the next goes in the { $board } board.
advice-five-in-a-row = Five in a row win on this board.
advice-overfull = This sheet has more ink than can be shown, so its oldest is hidden.
offer-count = Count it anyway
offer-ultimate = Ultimate instead
offer-fresh-sheet = Fresh sheet
offer-dismiss = Dismiss

## What is wrong with some ink

reason-neither = That is neither an ✕ nor an ◯.
reason-too-large = That is too big for one square.
reason-not-an-x = That doesn't look like an ✕.
reason-dot = That is only a dot.
reason-bends = That has too many bends for an ✕ or an ◯.
reason-scribble = That looks like a scribble.
reason-loop-open = The loop is too open.
reason-loop-flat = The loop is too flat.
reason-loop-not-round = The loop is not round enough.
reason-loop-tail = The loop has too long a tail.
reason-lone-line = That is only one line.
reason-not-crossed = The strokes don't cross.
reason-uneven = One stroke is much too short.
reason-bent = The strokes are too bent.
reason-parallel = The lines are too nearly parallel.
reason-few-lines = A board needs four lines.
reason-not-straight = That line is not straight enough.
reason-not-paired = The lines don't run two each way.
reason-short-lines = The lines don't reach past each other.
reason-close-lines = Two lines are too close together.
reason-many-lines = A board has at most 15 squares a side.

## The coach

coach-hint = Hint
coach-why = Why was it lost?
coach-try-from-here = Try from here
coach-looking = The coach is looking…
coach-no-blunder = The coach found no move that would have saved this game.
coach-looks-good = The starred square looks good.
coach-wins = The starred square wins.
coach-two-threats = The starred square makes two threats at once.
coach-blocks = The starred square blocks { $mark }.
coach-wins-small-board = The starred square wins a small board.
coach-saves-small-board = The starred square blocks { $mark } in a small board.
coach-stops-two-threats = The starred square stops { $mark } making two threats there.
coach-forces-win = The starred square leads to a sure win.
coach-holds-out = The starred square is the best try, but { $mark } can force a win.
# $allowed is one of the six that follow.
coach-lost-the-game = The ringed move lost the game: it { $allowed }. The starred square was safe.
coach-looked-worse = The ringed move { $allowed }. The starred square looked better.
allowed-numbered-win = let { $mark } force a win, as numbered
allowed-win = let { $mark } win
allowed-two-threats = let { $mark } make two threats at once
allowed-forced-win = let { $mark } force a win, from the faint { $mark } to the shaded line
allowed-small-board = let { $mark } win a small board
allowed-upper-hand = gave { $mark } the upper hand, it seems

## Checking handwriting

insight-switch = Check handwriting
insight-stop = Stop checking
insight-no-mark = No mark yet
insight-draw-one = Draw one to see how it is read.
insight-read-as = Read as an { $mark }
insight-all-within = Every bar is short of its limit.
insight-not-quite = Not quite an { $mark }
insight-counted = Counted anyway
insight-no-move = Not a move
insight-together = all together
insight-gauge = { $measure }: { $percent }% of the limit
measure-bar = bar
measure-bare-arms = bare arms
measure-clockwise-tail = clockwise tail
measure-corner = corner
measure-curl = curl
measure-dent = dent
measure-descender = descender
measure-detour = detour
measure-facing = facing
measure-flatness = flatness
measure-flourish = flourish
measure-fullness = fullness
measure-gap = gap
measure-hook = hook
measure-imbalance = imbalance
measure-loose-ends = loose ends
measure-lumpiness = lumpiness
measure-mismatch = mismatch
measure-miss = miss
measure-mouth = mouth
measure-narrowest-angle = narrowest angle
measure-off-centre = off centre
measure-overreach = overreach
measure-post = post
measure-side-gap = side gap
measure-slant = slant
measure-splay = splay
measure-spread = spread
measure-stem = stem
measure-step = step
measure-stray-ink = stray ink
measure-stub = stub
measure-swerve = swerve
measure-tail-curl = tail curl
measure-tilt = tilt
measure-waist = waist
measure-waver = waver
measure-widest-angle = widest angle

## Any card

card-close = Close
card-next-page = Next page
card-previous-page = Previous page
card-page = Page { $page } of { $pages }

## The menu

menu-title = Menu
menu-what = What to play
menu-blank = Draw your own
menu-grid = { $side } by { $side }
menu-ultimate = Ultimate
menu-squared = Squared paper
menu-whom = Play with
menu-friend = A friend
menu-computer = The computer
menu-watch = Watch again
files-title = Files
files-save-as = Save as
files-recording = Recording
files-open = Open a file
files-keep = Keep in the pad
files-go-back = Back to my sheet
files-dialog-title = Open a game
files-dialog-ours = Games, ink and backups
files-dialog-all = All files

## The computer's card, and a player's

about-easy = It never blocks, and misses half of its wins.
about-classic = It wins if it can, and blocks if it must.
about-clever = It looks a little way ahead, but it can be tricked.
about-perfect = It never loses. A tie is the best that you can do.
about-hard = It looks many moves ahead.
leave-title = Change opponent
leave-question = This game isn't over. Start a new one? This one stays under Earlier sheets.
leave-yes = Start a new game
leave-no = Keep playing
seats-who-starts = Who starts
seats-swap = Swap marks
seats-reset = Reset score
seats-between-games = Marks can be swapped between games.
naming-slate = Write your name here, or draw a face
naming-drawn = Your name, as you drew it
naming-field = Type a name
naming-no-letters = Those letters can't be shown here, but you can draw them.
naming-rub-out = Rub out
naming-done = Done

## Settings

settings-title = Settings
settings-system = System
theme-heading = Theme
theme-light = Light
theme-dark = Dark
theme-contrast = Contrast
size-heading = Size of the controls
size-smaller = Smaller
size-larger = Larger
edge-heading = Score and buttons
edge-top = Top
edge-left = Left
edge-right = Right
edge-bottom = Bottom
edge-facing = Facing
settings-animations = Animations
settings-full-screen = Full screen
settings-language = Language

## Help

help-button = Help
help-title = How to play
help-draw-board = Draw a board, anywhere and any size
help-take-turns = Take turns to draw ◯ and ✕
help-tap = Or tap a square, and the mark is drawn for you
help-undo = Undo takes back the last thing done
help-take-back = Scribble out a mark to take it back
help-play-on = Draw another board to play again
help-larger-games = Larger games
help-begin-ultimate = Ultimate: draw a small # in a big one
help-send-to-board = Your square picks the next board
help-win-ultimate = Win three small boards in a row
help-five = From 7 by 7 up, five in a row win
keys-title = Keys
# $modifier is Ctrl, or Cmd on a Mac.
key-with = { $modifier } { $key }
key-control = Ctrl
key-digits = 1 to 9
key-arrows = Arrows
key-enter = Enter
key-shift-arrows = Shift arrows
key-plus-minus = + or -
key-delete = Delete
does-play = Play in that square
does-choose-square = Choose a square
does-choose-button = Choose a button
does-press = Press what is chosen
does-move-paper = Move the paper
does-zoom = Zoom in or out
does-show-whole = Show the whole sheet
does-throw-away = Throw a sheet away
does-watch = Watch this sheet
does-save-picture = Save a picture

## The pad of earlier sheets, and its bin

pad-title = Earlier sheets
pad-empty = The sheets that you play on will be kept here.
pad-unreadable = The pad can't be read: { $why }.
pad-back-up = Back up the pad
pad-restore = Restore
pad-restore-label = Restore a backup
pad-on-disk = Kept in { $path }
pad-in-browser = Kept in this browser, on this device.
pad-in-browser-for-now = Kept in this browser, which may clear it without asking. Back up the pad to be safe.
pad-nowhere = There is no home folder to keep the pad in.
sheet-no-game = No game
sheet-unfinished = Unfinished
sheet-score = Score { $first } to { $second }
sheet-score-named = { $first_name }: { $first }, { $second_name }: { $second }
sheet-with-ties = { $score }, { $ties ->
        [one] { $ties } tie
       *[other] { $ties } ties
    }
sheet-unreadable = Can't be read
sheet-in-use = In use
sheet-in-use-label = { $sheet }, in use
sheet-play-on = Play on
sheet-watch = Watch
sheet-throw-away = Throw away
sheet-bring-back = Bring back
bin-button = Bin
bin-title = The bin
bin-is-empty = The bin is empty.
bin-footnote = Sheets stay here until you empty the bin.
bin-empty = Empty the bin
bin-question = Empty the bin?
bin-warning = { $count ->
        [one] { $count } sheet
       *[other] { $count } sheets
    } will be gone for good.
bin-no = Leave it
bin-yes = Empty it

## Unsaved ink

unsaved-title = Not saved
unsaved-ink = Your latest ink is not saved: { $why }.
unsaved-at-exit = Your latest ink is not saved: { $why }. It will be lost if you exit now.
unsaved-stay = Stay
unsaved-save-copy = Save a copy
unsaved-exit = Exit anyway

## Notices about files and saving. $sheets is count-sheets, and $why is a cause.

the-file = the file
offer-keep = Keep
notice-opened = Opened { $name }. Playing on saves a copy.
notice-opened-cut-off = Opened { $name }, but it breaks off at line { $line }, and whatever came after that is missing.
notice-sheet-cut-off = This sheet is not whole: it breaks off at line { $line }, and whatever came after that is missing.
notice-has-nothing = Can't open { $name }: it is empty, or was cut off before its first stroke.
notice-cannot-open = Can't open { $name }: { $why }.
notice-cannot-read-sheet = That sheet can't be opened: { $why }.
notice-began-afresh = Your last sheet is left as it is, and this is a fresh one: { $why }.
notice-kept = Kept { $sheets } in the pad.
notice-no-file = No file was chosen. If no dialog opened, drop one here or name it on the command line.
notice-saved-as = Saved as { $path }
notice-downloaded = Look for { $name } in your downloads.
notice-maybe-downloaded = Look for { $name } in your downloads. If it is blocked, choose Keep there.
notice-cannot-export = The file can't be saved: { $why }.
notice-cannot-save = Your latest ink is not saved: { $why }. Play on, and it will be tried again.
notice-all-saved = Everything is saved now.
notice-kept-both = Another window or program changed a sheet of yours. Both versions are in the pad.
notice-recording-moved = The recording goes on in { $name }.
notice-no-such-setting = Line { $line } of the settings is passed over{ $more ->
        [0] {""}
       *[other] , with { $more } more
    }: "{ $word }" is no setting.
notice-no-such-value = Line { $line } of the settings is passed over{ $more ->
        [0] {""}
       *[other] , with { $more } more
    }: "{ $word }" is no value for { $name }.
notice-cannot-save-settings = The settings are not saved: { $why }.
notice-backing-up = Backing up the pad: { $percent }%
notice-restoring = Restoring: { $percent }%
notice-backed-up = Backed up { $sheets }.
notice-packed = Packed { $sheets }.
notice-left-out = The backup lacks { $sheets } that could not be read.
notice-cannot-back-up = No backup was made: { $why }.
notice-nothing-restored = Nothing was restored: { $why }.
notice-cannot-restore-now = Nothing was restored: this window is recording, or is busy with another backup.
notice-restoring-stopped = Restoring stopped after { $sheets }: { $why }.
notice-restored = Added { $sheets } to the pad{ $there ->
        [0] {""}
       *[other] , which had { $there } already
    }.
notice-sheet-full = This sheet is full, and takes no more ink. All that is on it is kept.
notice-reset-friend = The score against a friend is reset.
notice-reset-level = The score against { $level } is reset.
notice-notes-behind = A fresh sheet. The last one, with your notes, is under Earlier sheets.
notice-thrown-away = The sheet is in the bin.
notice-played-on = The sheet was played on meanwhile, so it is still in the pad.
notice-cannot-throw-away = The sheet is not thrown away: { $why }.
notice-brought-back = The sheet is back in the pad.
notice-cannot-bring-back = The sheet can't be brought back: { $why }.
notice-bin-emptied = The bin is emptied.
notice-cannot-empty-bin = The bin can't be emptied: { $why }.

## Causes of failure. Each key is the English that the system or a file's reader gives. Any other is shown as it came.

cause-no-space-left-on-device = no space left on device
cause-disk-quota-exceeded = disk quota exceeded
cause-file-too-large = file too large
cause-permission-denied = permission denied
cause-read-only-file-system = read-only file system
cause-no-such-file-or-directory = no such file or directory
cause-there-is-no-home-folder = there is no home folder
cause-the-storage-doesn-t-answer = the storage doesn't answer
cause-the-browser-s-storage-is-full = the browser's storage is full
cause-the-browser-s-storage-has-stopped-working = the browser's storage has stopped working
cause-the-browser-allows-this-page-no-storage = the browser allows this page no storage
cause-a-newer-version-of-the-game-has-the-storage = a newer version of the game has the storage
cause-it-is-no-longer-there = it is no longer there
cause-something-else-has-taken-its-place = something else has taken its place
cause-some-of-its-ink-is-not-saved-yet = some of its ink is not saved yet
cause-the-backup-is-damaged-or-cut-off = the backup is damaged or cut off
cause-it-is-damaged = it is damaged
cause-it-is-damaged-at-line = it is damaged at line { $number }

## Guests. The browser's build leaves this section out.

invite-title = Invite
invite-sign = { $count ->
        [0] Inviting
        [one] { $count } guest
       *[other] { $count } guests
    }
invite-code = QR code of the link
invite-scan = Scan it with a phone or tablet on this network. Anyone who has the link can join.
invite-firewall = Nobody has come yet. Are you both on the same network? Does this computer's firewall let in port { $port }?
invite-other-address = Invite on another address
invite-move = Invite on { $address }? Any link that you have given out will stop working.
invite-not-private = That address is not a private one, so strangers may be able to reach it.
invite-do-not-move = Cancel
invite-stop = Stop inviting
invite-try-again = Try again
invite-free-seat = Free the seat
invite-give-up-seat = Give up your seat
invite-send-away = Send away
invite-guest = Guest { $number }
invite-has-come = { $guest } has arrived.
invite-plays = { $guest } is Player { $player }.
invite-draws-for-both = { $guest } draws for both.
invite-watches = { $guest } is watching.
invite-is-away = Away for now.
invite-no-network = This computer is on no private network. Connect it to your Wi-Fi, and try again.
invite-port-in-use = Port { $port } of { $address } is in use. Choose another, or 0 for any free one.
invite-not-here = { $address } is not an address of this computer.
invite-cannot-listen = Can't invite on { $address }: { $why }
guest-choose = How will you take part?
guest-play = Play
guest-both = Draw for both
guest-watch = Watch
guest-change = Your part
guest-eraser = Eraser
guest-board = The board
guest-no-seat = No seat is free.
guest-unseated = Your seat has been freed.
guest-game-over = The game is over. Draw a new board, or play again.
guest-paused = Paused
guest-why-paused = The host is looking at something else.
guest-connecting = Connecting…
guest-reconnecting = Reconnecting… What you draw meanwhile will follow.
guest-lost = Some of your ink didn't reach the sheet.
guest-return = Come back
guest-dead-link = This link is wrong, or no longer works. Ask for a new one.
guest-full = There are eight guests already.
guest-sent-away = The host has sent you away.
guest-ended = The invitation has ended.
guest-elsewhere = You have joined in another tab.
guest-too-late = The connection was too slow to get in.
guest-too-large = You were dropped: a message was too large.
guest-too-fast = You were dropped: too much came too fast.
guest-too-much-ink = You were dropped: your share of this sheet is used up. A fresh sheet gives a new one.
guest-unreadable = You were dropped: a message couldn't be read.
