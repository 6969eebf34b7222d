# German. A language model made this translation, and no speaker has reviewed it.
# en.ftl has the notes for translators.

language-name = Deutsch

## Small pieces

join-sentences = { $first } { $second }
as-given = { $text }
date-and-time = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }, { $time }
count-sheets = { $count ->
        [one] { $count } Blatt
       *[other] { $count } Blätter
    }
in-percent = { $percent } %
place-name = { $place ->
        [0] oben links
        [1] oben
        [2] oben rechts
        [3] links
        [4] in der Mitte
        [5] rechts
        [6] unten links
        [7] unten
       *[8] unten rechts
    }

## The status

status-no-board = Zeichne ein Brett: zwei Linien längs, zwei quer.
status-move = Spieler { $player } ist dran:
status-won = Spieler { $player } gewinnt!
status-tied = Unentschieden!
window-title = Ink Tac Toe - { $status }

## Beside the status

rule-in-a-row = { $run } in einer Reihe gewinnen
rule-ultimate = 3 kleine Bretter in Reihe
prompt-watching = Spiel { $game } von { $games }
prompt-stepped-back = zurück bei Zug { $move }
prompt-thinking = denkt nach…
prompt-draw = zeichne { $wanted }
wanted-mark = ein { $mark }
wanted-either = ein ◯ oder ein ✕
begin-by-pen = oder zeichne gleich ein ◯ in ein Feld
begin-by-finger = oder tippe einfach auf ein Feld
begin-by-mouse = oder klicke einfach in ein Feld
welcome-computer = Gegen den Computer
welcome-games = Andere Spiele

## The players

name-player = Spieler { $player }
name-you = Du
level-easy = Leicht
level-classic = Klassisch
level-clever = Schlau
level-perfect = Perfekt
level-hard = Schwer
chip-label = { $name }, { $mark }: { $wins ->
        [one] { $wins } Sieg
       *[other] { $wins } Siege
    }
ties-heading = Remis
ties-short = Remis { $ties }
ties-label = Unentschieden: { $ties }

## The end of a game

ending-tie = Gleichstand!
ending-wins = { $winner } gewinnt!
ending-you-won = Du hast gewonnen!
ending-you-lost = Diesmal verloren.
ending-streak = { $wins } Siege in Folge!
ending-play-again = Noch einmal
ending-try-level = Gegen { $level }
ending-why = Warum?

## The band

band-new-game = Neues Spiel
band-undo = Rückgängig
band-redo = Wiederholen
band-exit = Beenden
band-not-saved = nicht gesichert
watch-play = Abspielen
watch-pause = Pause
watch-game-before = Voriges Spiel
watch-game-after = Nächstes Spiel
watch-step-back = Schritt zurück
watch-step-forward = Schritt vor
watch-stop = Wiedergabe beenden
paper-whole = Ganzes Blatt

## For a screen reader

cell-of-grid = Zeile { $row }, Spalte { $column }
cell-of-ultimate = Feld { $square } im Brett { $board }
cell-marked = { $cell }: { $mark }
cell-winning = { $cell }: { $mark }, in der Siegreihe
cell-empty = { $cell }: leer
cell-not-in-play = { $cell }: leer, nicht im Spiel
spoken-mark = { $mark } in { $cell }
spoken-move = { $mark } in { $cell }.
spoken-reply = Der Computer setzt { $mark } in { $cell }.
spoken-board = Ein Brett mit { $rows } mal { $columns } Feldern. { $rule }.
spoken-claim = { $mark } gewinnt das Brett { $board }.
spoken-next-board = Spiele im Brett { $board }.
spoken-hint = Es ist { $cell }.
spoken-blunder = Der umkreiste Zug ist { $ringed }. Dann kam { $sequel }. Das Feld mit dem Stern ist { $starred }.

## The referee's advice

advice-not-a-line = Die Linie ist nicht gerade genug. Zeichne zuerst ein Brett: vier gerade Linien.
advice-board-first = Zuerst das Brett. Zieh die vier blassen Linien nach, oder zeichne eigene.
advice-lines-missing = Ein Brett braucht mindestens vier Linien. { $count ->
        [one] Eine fehlt
       *[other] { $count } fehlen
    } noch.
advice-no-board-yet = Noch kein Brett. { $reason }
advice-try-again = { $reason } Zeichne { $wanted } in ein freies Feld.
advice-join-ends = { $reason } Schließe ihn zu einem ◯.
advice-cross-lines = { $reason } Kreuze zwei Linien zu einem ✕.
advice-occupied = Das Feld ist besetzt. Setze dein { $mark } in ein freies.
advice-on-latest-mark = Das Feld ist besetzt. Zum Zurücknehmen kritzle das Zeichen durch, oder mach es rückgängig.
advice-only-latest-mark = Nur der letzte Zug lässt sich so zurücknehmen. Mit Rückgängig kommst du weiter zurück.
advice-wrong-turn = { $mark } ist dran. Spieler { $player }, zeichne ein { $mark }.
advice-others-mark = { $mark } gehört Spieler { $player }. Warte, bis du dran bist.
advice-others-ink = Du kannst nur deine eigene Tinte zurücknehmen, und einen Zug nur bis zur Antwort.
advice-wrong-board = Das letzte Zeichen schickt dich ins Brett { $board }. Zeichne dein { $mark } dort.
advice-finished-board = Dieses kleine Brett ist fertig. Zeichne dein { $mark } in eines, das leuchtet.
advice-off-board = Das ist neben dem Brett. Zeichne { $wanted } in ein Feld.
advice-game-over = Das Spiel ist aus. Zeichne ein neues Brett, oder drücke Neues Spiel.
advice-play-elsewhere = Dieses Spiel ist aus. Spiele auf einem Brett, das noch offen ist.
advice-mark-to-begin = Um auf diesem kleinen Brett zu spielen, setze ein Zeichen hinein.
advice-counted-late = Ihr habt weitergespielt, also zählt das undeutliche Zeichen davor als { $mark }.
advice-took-back = Der letzte Zug ist zurückgenommen.
advice-replaced = Dieses Brett ersetzt das fertige Spiel, das weiterhin zählt.
advice-withdrew = Das sieht nach Schrift aus, ist also kein Zug.
advice-read-mark = Das war schwer zu lesen und zählt als { $mark }.
advice-read-board = Dieses Brett hat { $rows } Zeilen und { $columns } Spalten.
advice-ultimate-rule = Das Zeichen steht im Feld { $board }, also kommt das nächste ins Brett { $board }.
advice-five-in-a-row = Auf diesem Brett gewinnen fünf in einer Reihe.
advice-overfull = Das Blatt hat mehr Tinte, als sich zeigen lässt. Die älteste ist verborgen.
offer-count = Trotzdem zählen
offer-ultimate = Lieber Ultimate
offer-fresh-sheet = Neues Blatt
offer-dismiss = Ausblenden

## What is wrong with some ink

reason-neither = Das ist weder ein ✕ noch ein ◯.
reason-too-large = Das ist zu groß für ein Feld.
reason-not-an-x = Das sieht nicht wie ein ✕ aus.
reason-dot = Das ist nur ein Punkt.
reason-bends = Zu viele Bögen für ein ✕ oder ◯.
reason-scribble = Das sieht nach Gekritzel aus.
reason-loop-open = Der Kreis ist zu offen.
reason-loop-flat = Der Kreis ist zu flach.
reason-loop-not-round = Der Kreis ist nicht rund genug.
reason-loop-tail = Der Kreis hat einen zu langen Schweif.
reason-lone-line = Das ist nur eine Linie.
reason-not-crossed = Die Striche kreuzen sich nicht.
reason-uneven = Ein Strich ist viel zu kurz.
reason-bent = Die Striche sind zu krumm.
reason-parallel = Die Linien sind fast parallel.
reason-few-lines = Ein Brett braucht vier Linien.
reason-not-straight = Die Linie ist nicht gerade genug.
reason-not-paired = Es müssen zwei Linien längs und zwei quer laufen.
reason-short-lines = Die Linien kreuzen sich nicht ganz.
reason-close-lines = Zwei Linien liegen zu eng.
reason-many-lines = Ein Brett hat höchstens 15 Felder je Seite.

## The coach

coach-hint = Tipp
coach-why = Warum verloren?
coach-try-from-here = Ab hier spielen
coach-looking = Der Trainer schaut…
coach-no-blunder = Der Trainer fand keinen Zug, der dieses Spiel gerettet hätte.
coach-looks-good = Das Feld mit dem Stern sieht gut aus.
coach-wins = Das Feld mit dem Stern gewinnt.
coach-two-threats = Das Feld mit dem Stern droht gleich zweimal.
coach-blocks = Das Feld mit dem Stern blockt { $mark }.
coach-wins-small-board = Das Feld mit dem Stern gewinnt ein kleines Brett.
coach-saves-small-board = Das Feld mit dem Stern blockt { $mark } in einem kleinen Brett.
coach-stops-two-threats = Das Feld mit dem Stern verhindert dort zwei Drohungen von { $mark }.
coach-forces-win = Das Feld mit dem Stern führt sicher zum Sieg.
coach-holds-out = Das Feld mit dem Stern ist der beste Versuch, aber { $mark } kann den Sieg erzwingen.
coach-lost-the-game = Der umkreiste Zug hat das Spiel gekostet: Er { $allowed }. Der Stern war sicher.
coach-looked-worse = Der umkreiste Zug { $allowed }. Der Stern sah besser aus.
allowed-numbered-win = ließ { $mark } den Sieg erzwingen, den Zahlen nach
allowed-win = ließ { $mark } gewinnen
allowed-two-threats = ließ { $mark } zweimal zugleich drohen
allowed-forced-win = ließ { $mark } den Sieg erzwingen, vom blassen { $mark } bis zur getönten Reihe
allowed-small-board = ließ { $mark } ein kleines Brett gewinnen
allowed-upper-hand = gab { $mark } wohl die Oberhand

## Checking handwriting

insight-switch = Handschrift prüfen
insight-stop = Prüfung beenden
insight-no-mark = Noch kein Zeichen
insight-draw-one = Zeichne eines, und sieh, wie es gelesen wird.
insight-read-as = Als { $mark } gelesen
insight-all-within = Jeder Balken bleibt unter der Grenze.
insight-not-quite = Nicht ganz ein { $mark }
insight-counted = Trotzdem gezählt
insight-no-move = Kein Zug
insight-together = alles zusammen
insight-gauge = { $measure }: { $percent } % der Grenze
measure-bar = Querstrich
measure-bare-arms = leere Arme
measure-clockwise-tail = Rechtsschweif
measure-corner = Ecke
measure-curl = Krümmung
measure-dent = Delle
measure-descender = Unterlänge
measure-detour = Umweg
measure-facing = Ausrichtung
measure-flatness = Flachheit
measure-flourish = Schnörkel
measure-fullness = Wölbung
measure-gap = Lücke
measure-hook = Haken
measure-imbalance = Schieflage
measure-loose-ends = lose Enden
measure-lumpiness = Beulen
measure-mismatch = Ungleichheit
measure-miss = Abstand
measure-mouth = Öffnung
measure-narrowest-angle = engster Winkel
measure-off-centre = Versatz
measure-overreach = Überstand
measure-post = Längsstrich
measure-side-gap = Seitenlücke
measure-slant = Schräge
measure-splay = Spreizung
measure-spread = Weite
measure-stem = Stiel
measure-step = Stufe
measure-stray-ink = Streutinte
measure-stub = Stummel
measure-swerve = Schlenker
measure-tail-curl = Schweifbogen
measure-tilt = Neigung
measure-waist = Taille
measure-waver = Zittern
measure-widest-angle = größter Winkel

## Any card

card-close = Schließen
card-next-page = Nächste Seite
card-previous-page = Vorige Seite
card-page = Seite { $page } von { $pages }

## The menu

menu-title = Menü
menu-what = Was spielen?
menu-blank = Selbst zeichnen
menu-grid = { $side } mal { $side }
menu-ultimate = Ultimate
menu-squared = Karopapier
menu-whom = Mit wem?
menu-friend = Zu zweit
menu-computer = Computer
menu-watch = Ansehen
files-title = Dateien
files-save-as = Speichern als
files-recording = Aufnahme
files-open = Datei öffnen
files-keep = Im Block behalten
files-go-back = Zu meinem Blatt
files-dialog-title = Ein Spiel öffnen
files-dialog-ours = Spiele, Tinte und Sicherungen
files-dialog-all = Alle Dateien

## The computer's card, and a player's

about-easy = Blockt nie, und übersieht jeden zweiten Sieg.
about-classic = Gewinnt, wenn er kann, und blockt, wenn er muss.
about-clever = Denkt ein wenig voraus, lässt sich aber überlisten.
about-perfect = Verliert nie. Mehr als ein Remis ist nicht drin.
about-hard = Denkt viele Züge voraus.
leave-title = Gegner wechseln
leave-question = Dieses Spiel ist noch nicht aus. Ein neues beginnen? Dieses bleibt unter Frühere Blätter.
leave-yes = Neu beginnen
leave-no = Weiterspielen
seats-who-starts = Wer beginnt?
seats-swap = Zeichen tauschen
seats-reset = Punkte auf null
seats-between-games = Tauschen geht zwischen zwei Spielen.
naming-slate = Schreib hier deinen Namen, oder male ein Gesicht
naming-drawn = Dein Name, wie du ihn gezeichnet hast
naming-field = Namen eintippen
naming-no-letters = Diese Buchstaben fehlen hier, aber du kannst sie zeichnen.
naming-rub-out = Ausradieren
naming-done = Fertig

## Settings

settings-title = Einstellungen
settings-system = System
theme-heading = Farben
theme-light = Hell
theme-dark = Dunkel
theme-contrast = Kontrast
size-heading = Größe der Knöpfe
size-smaller = Kleiner
size-larger = Größer
edge-heading = Punkte und Knöpfe
edge-top = Oben
edge-left = Links
edge-right = Rechts
edge-bottom = Unten
edge-facing = Drüben
settings-animations = Animationen
settings-full-screen = Vollbild
settings-language = Sprache

## Help

help-button = Hilfe
help-title = So geht's
help-draw-board = Zeichne ein Brett, egal wo und wie groß
help-take-turns = Zeichnet abwechselnd ◯ und ✕
help-tap = Oder tippe auf ein Feld: Das Zeichen kommt von selbst
help-undo = Rückgängig nimmt das Letzte zurück
help-take-back = Durchkritzeln nimmt ein Zeichen zurück
help-play-on = Noch ein Brett, noch ein Spiel
help-larger-games = Größere Spiele
help-begin-ultimate = Ultimate: Zeichne ein kleines # in ein großes
help-send-to-board = Dein Feld bestimmt das nächste Brett
help-win-ultimate = Gewinne drei kleine Bretter in einer Reihe
help-five = Ab 7 mal 7 gewinnen fünf in einer Reihe
keys-title = Tasten
key-with = { $modifier } { $key }
key-control = Strg
key-digits = 1 bis 9
key-arrows = Pfeile
key-enter = Eingabe
key-shift-arrows = Umschalt Pfeile
key-plus-minus = + oder -
key-delete = Entf
does-play = In dieses Feld setzen
does-choose-square = Ein Feld wählen
does-choose-button = Einen Knopf wählen
does-press = Das Gewählte drücken
does-move-paper = Das Papier schieben
does-zoom = Näher oder weiter weg
does-show-whole = Das ganze Blatt zeigen
does-throw-away = Ein Blatt wegwerfen
does-watch = Dieses Blatt ansehen
does-save-picture = Ein Bild speichern

## The pad of earlier sheets, and its bin

pad-title = Frühere Blätter
pad-empty = Hier kommen die Blätter hin, auf denen du spielst.
pad-unreadable = Der Block lässt sich nicht lesen: { $why }.
pad-back-up = Sichern
pad-restore = Einspielen
pad-restore-label = Eine Sicherung einspielen
pad-on-disk = Liegt in { $path }
pad-in-browser = Liegt in diesem Browser, auf diesem Gerät.
pad-in-browser-for-now = Liegt in diesem Browser, der es ungefragt löschen kann. Sichere den Block lieber.
pad-nowhere = Es gibt keinen Benutzerordner für den Block.
sheet-no-game = Kein Spiel
sheet-unfinished = Nicht beendet
sheet-score = Stand { $first } zu { $second }
sheet-score-named = { $first_name }: { $first }, { $second_name }: { $second }
sheet-with-ties = { $score }, { $ties } Remis
sheet-unreadable = Nicht lesbar
sheet-in-use = Offen
sheet-in-use-label = { $sheet }, gerade offen
sheet-play-on = Weiterspielen
sheet-watch = Ansehen
sheet-throw-away = Wegwerfen
sheet-bring-back = Zurückholen
bin-button = Papierkorb
bin-title = Papierkorb
bin-is-empty = Der Papierkorb ist leer.
bin-footnote = Blätter bleiben hier, bis du den Papierkorb leerst.
bin-empty = Papierkorb leeren
bin-question = Papierkorb leeren?
bin-warning = { $count ->
        [one] { $count } Blatt ist
       *[other] { $count } Blätter sind
    } dann für immer weg.
bin-no = Lassen
bin-yes = Leeren

## Unsaved ink

unsaved-title = Nicht gespeichert
unsaved-ink = Deine letzten Striche sind nicht gespeichert: { $why }.
unsaved-at-exit = Deine letzten Striche sind nicht gespeichert: { $why }. Beim Beenden gehen sie verloren.
unsaved-stay = Bleiben
unsaved-save-copy = Kopie speichern
unsaved-exit = Trotzdem beenden

## Notices about files and saving

the-file = die Datei
offer-keep = Behalten
notice-opened = Geöffnet: { $name }. Weiterspielen legt eine Kopie an.
notice-opened-cut-off = Geöffnet: { $name }. Sie bricht aber in Zeile { $line } ab, und alles danach fehlt.
notice-sheet-cut-off = Dieses Blatt ist unvollständig: Es bricht in Zeile { $line } ab, und alles danach fehlt.
notice-has-nothing = Kann { $name } nicht öffnen: Sie ist leer oder bricht vor dem ersten Strich ab.
notice-cannot-open = Kann { $name } nicht öffnen: { $why }.
notice-cannot-read-sheet = Das Blatt lässt sich nicht öffnen: { $why }.
notice-began-afresh = Dein letztes Blatt bleibt, wie es ist, und dies ist ein neues: { $why }.
notice-kept = Im Block behalten: { $sheets }.
notice-no-file = Keine Datei gewählt. Ging kein Dialog auf, zieh eine hierher oder nenne sie beim Aufruf.
notice-saved-as = Gespeichert als { $path }
notice-downloaded = Such { $name } in deinen Downloads.
notice-maybe-downloaded = Such { $name } in deinen Downloads. Ist die Datei blockiert, wähle dort Behalten.
notice-cannot-export = Die Datei lässt sich nicht speichern: { $why }.
notice-cannot-save = Deine letzten Striche sind nicht gespeichert: { $why }. Spiel weiter, es wird erneut versucht.
notice-all-saved = Jetzt ist alles gespeichert.
notice-kept-both = Ein anderes Fenster oder Programm hat ein Blatt geändert. Beide Fassungen sind im Block.
notice-recording-moved = Die Aufnahme geht in { $name } weiter.
notice-no-such-setting = Zeile { $line } der Einstellungen wird übergangen{ $more ->
        [0] {""}
       *[other] , und { $more } weitere
    }: „{ $word }“ ist keine Einstellung.
notice-no-such-value = Zeile { $line } der Einstellungen wird übergangen{ $more ->
        [0] {""}
       *[other] , und { $more } weitere
    }: „{ $word }“ ist kein Wert für { $name }.
notice-cannot-save-settings = Die Einstellungen sind nicht gespeichert: { $why }.
notice-backing-up = Der Block wird gesichert: { $percent } %
notice-restoring = Wird eingespielt: { $percent } %
notice-backed-up = { $sheets } gesichert.
notice-packed = { $sheets } gepackt.
notice-left-out = Nicht lesbar, und daher nicht in der Sicherung: { $sheets }.
notice-cannot-back-up = Es wurde nichts gesichert: { $why }.
notice-nothing-restored = Es wurde nichts eingespielt: { $why }.
notice-cannot-restore-now = Es wurde nichts eingespielt: Dieses Fenster nimmt auf oder arbeitet an einer anderen Sicherung.
notice-restoring-stopped = { $sheets } eingespielt, dann abgebrochen: { $why }.
notice-restored = Neu im Block: { $sheets }{ $there ->
        [0] {""}
       *[other] . Schon vorhanden: { $there }
    }.
notice-sheet-full = Dieses Blatt ist voll und nimmt keine Tinte mehr. Alles darauf bleibt erhalten.
notice-reset-friend = Die Punkte für das Spiel zu zweit stehen auf null.
notice-reset-level = Die Punkte gegen { $level } stehen auf null.
notice-notes-behind = Ein neues Blatt. Das letzte, mit deinen Notizen, liegt unter Frühere Blätter.
notice-thrown-away = Das Blatt ist im Papierkorb.
notice-played-on = Auf dem Blatt wurde inzwischen gespielt, also bleibt es im Block.
notice-cannot-throw-away = Das Blatt ist nicht weggeworfen: { $why }.
notice-brought-back = Das Blatt ist wieder im Block.
notice-cannot-bring-back = Das Blatt lässt sich nicht zurückholen: { $why }.
notice-bin-emptied = Der Papierkorb ist geleert.
notice-cannot-empty-bin = Der Papierkorb lässt sich nicht leeren: { $why }.

## Causes of failure

cause-no-space-left-on-device = Der Datenträger ist voll
cause-disk-quota-exceeded = Dein Speicherplatz ist aufgebraucht
cause-file-too-large = Die Datei ist zu groß
cause-permission-denied = Die Berechtigung fehlt
cause-read-only-file-system = Der Datenträger ist schreibgeschützt
cause-no-such-file-or-directory = Datei oder Ordner fehlt
cause-there-is-no-home-folder = Es gibt keinen Benutzerordner
cause-the-storage-doesn-t-answer = Der Speicher antwortet nicht
cause-the-browser-s-storage-is-full = Der Speicher des Browsers ist voll
cause-the-browser-s-storage-has-stopped-working = Der Speicher des Browsers ist ausgefallen
cause-the-browser-allows-this-page-no-storage = Der Browser erlaubt dieser Seite keinen Speicher
cause-a-newer-version-of-the-game-has-the-storage = Eine neuere Version des Spiels hat den Speicher
cause-it-is-no-longer-there = Es ist nicht mehr da
cause-something-else-has-taken-its-place = Etwas anderes liegt an seiner Stelle
cause-some-of-its-ink-is-not-saved-yet = Einige Striche sind noch nicht gespeichert
cause-the-backup-is-damaged-or-cut-off = Die Sicherung ist beschädigt oder abgeschnitten
cause-it-is-damaged = Die Datei ist beschädigt
cause-it-is-damaged-at-line = Die Datei ist in Zeile { $number } beschädigt

## Guests. The browser's build leaves this section out.

invite-title = Einladen
invite-sign = { $count ->
        [0] Einladung offen
        [one] { $count } Gast
       *[other] { $count } Gäste
    }
invite-code = QR-Code des Links
invite-scan = Scanne ihn mit einem Handy oder Tablet in diesem Netz. Wer den Link hat, kann mitmachen.
invite-firewall = Noch ist niemand da. Seid ihr im selben Netz? Lässt die Firewall dieses Computers Port { $port } durch?
invite-other-address = Über eine andere Adresse einladen
invite-move = Über { $address } einladen? Ein schon weitergegebener Link gilt dann nicht mehr.
invite-not-private = Das ist keine private Adresse: Auch Fremde können sie vielleicht erreichen.
invite-do-not-move = Abbrechen
invite-stop = Einladung beenden
invite-try-again = Noch einmal versuchen
invite-free-seat = Platz freigeben
invite-give-up-seat = Deinen Platz abgeben
invite-send-away = Wegschicken
invite-guest = Gast { $number }
invite-has-come = { $guest } ist da.
invite-plays = { $guest } ist Spieler { $player }.
invite-draws-for-both = { $guest } zeichnet für beide.
invite-watches = { $guest } schaut zu.
invite-is-away = Gerade weg.
invite-no-network = Dieser Computer ist in keinem privaten Netz. Verbinde ihn mit deinem WLAN und versuche es noch einmal.
invite-port-in-use = Port { $port } von { $address } ist belegt. Wähle einen anderen, oder 0 für einen freien.
invite-not-here = { $address } ist keine Adresse dieses Computers.
invite-cannot-listen = Einladen über { $address } geht nicht: { $why }
guest-choose = Wie machst du mit?
guest-play = Mitspielen
guest-both = Für beide zeichnen
guest-watch = Zuschauen
guest-change = Deine Rolle
guest-eraser = Radierer
guest-board = Das Brett
guest-no-seat = Kein Platz ist frei.
guest-unseated = Dein Platz wurde freigegeben.
guest-game-over = Das Spiel ist aus. Zeichne ein neues Brett, oder spiele noch einmal.
guest-paused = Pause
guest-why-paused = Der Gastgeber sieht sich gerade etwas anderes an.
guest-connecting = Verbinde…
guest-reconnecting = Verbinde neu… Was du solange zeichnest, kommt nach.
guest-lost = Etwas von deiner Tinte hat das Blatt nicht erreicht.
guest-return = Zurückkommen
guest-dead-link = Dieser Link ist falsch oder gilt nicht mehr. Bitte um einen neuen.
guest-full = Es sind schon acht Gäste da.
guest-sent-away = Der Gastgeber hat dich weggeschickt.
guest-ended = Die Einladung ist beendet.
guest-elsewhere = Du bist in einem anderen Tab dabei.
guest-too-late = Die Verbindung war zu langsam.
guest-too-large = Du wurdest getrennt: Eine Nachricht war zu groß.
guest-too-fast = Du wurdest getrennt: Es kam zu viel auf einmal.
guest-too-much-ink = Du wurdest getrennt: Dein Anteil an diesem Blatt ist verbraucht. Ein neues Blatt bringt einen neuen.
guest-unreadable = Du wurdest getrennt: Eine Nachricht war unlesbar.
