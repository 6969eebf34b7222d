# French. A language model made this translation, and no speaker has reviewed it.
# en.ftl has the notes for translators.

language-name = Français

## Small pieces

join-sentences = { $first } { $second }
as-given = { $text }
date-and-time = { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }, { $time }
count-sheets = { $count ->
        [one] { $count } feuille
       *[other] { $count } feuilles
    }
in-percent = { $percent } %
place-name = { $place ->
        [0] en haut à gauche
        [1] du haut
        [2] en haut à droite
        [3] de gauche
        [4] du centre
        [5] de droite
        [6] en bas à gauche
        [7] du bas
       *[8] en bas à droite
    }

## The status

status-no-board = Trace une grille : deux traits, puis deux en travers.
status-move = Au joueur { $player } :
status-won = Le joueur { $player } a gagné !
status-tied = Match nul !
window-title = Ink Tac Toe - { $status }

## Beside the status

rule-in-a-row = Il faut en aligner { $run }
rule-ultimate = 3 petites grilles alignées
prompt-watching = partie { $game } sur { $games }
prompt-stepped-back = retour au coup { $move }
prompt-thinking = réfléchit…
prompt-draw = trace { $wanted }
wanted-mark = un { $mark }
wanted-either = un ◯ ou un ✕
begin-by-pen = ou trace un ◯ dans une case
begin-by-finger = ou touche une case
begin-by-mouse = ou clique dans une case
welcome-computer = Contre l'ordinateur
welcome-games = Autres jeux

## The players

name-player = Joueur { $player }
name-you = Toi
level-easy = Facile
level-classic = Classique
level-clever = Malin
level-perfect = Parfait
level-hard = Difficile
chip-label = { $name }, { $mark } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
ties-heading = Nuls
ties-short = Nuls { $ties }
ties-label = Matchs nuls : { $ties }

## The end of a game

ending-tie = Égalité !
ending-wins = { $winner } gagne !
ending-you-won = Tu as gagné !
ending-you-lost = Perdu, cette fois.
ending-streak = { $wins } victoires de suite !
ending-play-again = Rejouer
ending-try-level = Essayer { $level }
ending-why = Pourquoi ?

## The band

band-new-game = Nouvelle partie
band-undo = Annuler
band-redo = Rétablir
band-exit = Quitter
band-not-saved = non sauvé
watch-play = Lire
watch-pause = Pause
watch-game-before = Partie précédente
watch-game-after = Partie suivante
watch-step-back = Un pas en arrière
watch-step-forward = Un pas en avant
watch-stop = Arrêter la lecture
paper-whole = Toute la feuille

## For a screen reader

cell-of-grid = ligne { $row }, colonne { $column }
cell-of-ultimate = case { $square } de la grille { $board }
cell-marked = { $cell } : { $mark }
cell-winning = { $cell } : { $mark }, gagnant
cell-empty = { $cell } : vide
cell-not-in-play = { $cell } : vide, hors jeu
spoken-mark = { $mark }, { $cell }
spoken-move = { $mark }, { $cell }.
spoken-reply = L'ordinateur a joué { $mark }, { $cell }.
spoken-board = Une grille de { $rows } sur { $columns }. { $rule }.
spoken-claim = { $mark } gagne la grille { $board }.
spoken-next-board = Joue dans la grille { $board }.
spoken-hint = C'est la { $cell }.
spoken-blunder = Le coup entouré : { $ringed }. Ensuite : { $sequel }. La case étoilée : { $starred }.

## The referee's advice

advice-not-a-line = Ce trait n'est pas assez droit. Trace d'abord une grille : quatre traits droits.
advice-board-first = La grille d'abord. Repasse sur les quatre traits pâles, ou trace les tiens.
advice-lines-missing = Une grille a au moins quatre traits. Il en manque { $count ->
        [one] un
       *[other] { $count }
    }.
advice-no-board-yet = Pas encore de grille. { $reason }
advice-try-again = { $reason } Trace { $wanted } dans une case vide.
advice-join-ends = { $reason } Ferme-la pour faire un ◯.
advice-cross-lines = { $reason } Croise deux traits pour faire un ✕.
advice-occupied = Cette case est prise. Mets ton { $mark } dans une case vide.
advice-on-latest-mark = Cette case est prise. Pour reprendre sa marque, gribouille dessus ou annule.
advice-only-latest-mark = Seul le dernier coup se reprend ainsi. Annuler va plus loin.
advice-wrong-turn = C'est à { $mark }. Joueur { $player }, trace un { $mark }.
advice-others-mark = { $mark } est au joueur { $player }. Attends ton tour.
advice-others-ink = Tu ne peux reprendre que ton encre, et un coup seulement avant la réponse.
advice-wrong-board = La dernière marque t'envoie dans la grille { $board }. Traces-y ton { $mark }.
advice-finished-board = Cette petite grille est finie. Trace ton { $mark } dans une grille éclairée.
advice-off-board = C'est hors de la grille. Trace { $wanted } dans une case.
advice-game-over = La partie est finie. Trace une autre grille, ou appuie sur Nouvelle partie.
advice-play-elsewhere = Cette partie est finie. Joue sur une grille encore ouverte.
advice-mark-to-begin = Pour jouer sur cette petite grille, traces-y une marque.
advice-counted-late = Le jeu a continué, donc la marque floue d'avant compte comme un { $mark }.
advice-took-back = Le dernier coup est repris.
advice-replaced = Cette grille remplace la partie finie, qui compte toujours.
advice-withdrew = On dirait de l'écriture : ce n'est donc pas un coup.
advice-read-mark = C'était dur à lire, et ça compte comme un { $mark }.
advice-read-board = Cette grille a { $rows } lignes et { $columns } colonnes.
advice-ultimate-rule = Cette marque est dans la case { $board } : la suivante va dans la grille { $board }.
advice-five-in-a-row = Sur cette grille, il faut en aligner cinq.
advice-overfull = La feuille a trop d'encre pour tout montrer. La plus ancienne est cachée.
offer-count = Compter quand même
offer-ultimate = Plutôt Ultimate
offer-fresh-sheet = Feuille neuve
offer-dismiss = Masquer

## What is wrong with some ink

reason-neither = Ce n'est ni un ✕ ni un ◯.
reason-too-large = C'est trop grand pour une case.
reason-not-an-x = Ça ne ressemble pas à un ✕.
reason-dot = Ce n'est qu'un point.
reason-bends = Trop de virages pour un ✕ ou un ◯.
reason-scribble = On dirait un gribouillis.
reason-loop-open = La boucle est trop ouverte.
reason-loop-flat = La boucle est trop plate.
reason-loop-not-round = La boucle n'est pas assez ronde.
reason-loop-tail = La boucle a une trop longue queue.
reason-lone-line = Ce n'est qu'un seul trait.
reason-not-crossed = Les traits ne se croisent pas.
reason-uneven = Un trait est bien trop court.
reason-bent = Les traits sont trop courbés.
reason-parallel = Les traits sont presque parallèles.
reason-few-lines = Il faut quatre traits pour une grille.
reason-not-straight = Ce trait n'est pas assez droit.
reason-not-paired = Il faut deux traits dans chaque sens.
reason-short-lines = Les traits ne se croisent pas assez.
reason-close-lines = Deux traits sont trop proches.
reason-many-lines = Une grille a au plus 15 cases de côté.

## The coach

coach-hint = Indice
coach-why = Pourquoi la défaite ?
coach-try-from-here = Reprendre ici
coach-looking = L'entraîneur regarde…
coach-no-blunder = L'entraîneur n'a trouvé aucun coup qui aurait sauvé la partie.
coach-looks-good = La case étoilée semble bonne.
coach-wins = La case étoilée gagne.
coach-two-threats = La case étoilée crée deux menaces à la fois.
coach-blocks = La case étoilée bloque { $mark }.
coach-wins-small-board = La case étoilée gagne une petite grille.
coach-saves-small-board = La case étoilée bloque { $mark } dans une petite grille.
coach-stops-two-threats = La case étoilée empêche { $mark } d'y créer deux menaces.
coach-forces-win = La case étoilée mène à une victoire sûre.
coach-holds-out = La case étoilée est le meilleur essai, mais { $mark } peut forcer la victoire.
coach-lost-the-game = Le coup entouré a fait perdre la partie : il { $allowed }. L'étoile était sûre.
coach-looked-worse = Le coup entouré { $allowed }. L'étoile semblait meilleure.
allowed-numbered-win = a laissé { $mark } forcer la victoire, selon les numéros
allowed-win = a laissé { $mark } gagner
allowed-two-threats = a laissé { $mark } créer deux menaces à la fois
allowed-forced-win = a laissé { $mark } forcer la victoire, du { $mark } pâle à la ligne teintée
allowed-small-board = a laissé { $mark } gagner une petite grille
allowed-upper-hand = semble avoir donné l'avantage à { $mark }

## Checking handwriting

insight-switch = Vérifier l'écriture
insight-stop = Ne plus vérifier
insight-no-mark = Pas de marque
insight-draw-one = Traces-en une pour voir comment elle est lue.
insight-read-as = Lu comme un { $mark }
insight-all-within = Aucune barre n'atteint sa limite.
insight-not-quite = Pas tout à fait { $mark }
insight-counted = Compté quand même
insight-no-move = Pas un coup
insight-together = le tout
insight-gauge = { $measure } : { $percent } % de la limite
measure-bar = barre
measure-bare-arms = bras vides
measure-clockwise-tail = queue horaire
measure-corner = coin
measure-curl = courbure
measure-dent = creux
measure-descender = jambage
measure-detour = détour
measure-facing = orientation
measure-flatness = aplatissement
measure-flourish = fioriture
measure-fullness = bombé
measure-gap = ouverture
measure-hook = crochet
measure-imbalance = déséquilibre
measure-loose-ends = bouts libres
measure-lumpiness = bosses
measure-mismatch = disparité
measure-miss = écart
measure-mouth = bouche
measure-narrowest-angle = angle minimal
measure-off-centre = décentrage
measure-overreach = dépassement
measure-post = montant
measure-side-gap = trou latéral
measure-slant = pente
measure-splay = évasement
measure-spread = largeur
measure-stem = hampe
measure-step = décalage
measure-stray-ink = encre perdue
measure-stub = moignon
measure-swerve = embardée
measure-tail-curl = queue frisée
measure-tilt = inclinaison
measure-waist = taille
measure-waver = tremblement
measure-widest-angle = angle maximal

## Any card

card-close = Fermer
card-next-page = Page suivante
card-previous-page = Page précédente
card-page = Page { $page } sur { $pages }

## The menu

menu-title = Menu
menu-what = À quoi jouer
menu-blank = À toi de tracer
menu-grid = { $side } sur { $side }
menu-ultimate = Ultimate
menu-squared = Quadrillé
menu-whom = Avec qui
menu-friend = Un ami
menu-computer = L'ordinateur
menu-watch = Revoir
files-title = Fichiers
files-save-as = Enregistrer en
files-recording = Partie
files-open = Ouvrir un fichier
files-keep = Garder dans le bloc
files-go-back = Retour à ma feuille
files-dialog-title = Ouvrir une partie
files-dialog-ours = Parties, encre et sauvegardes
files-dialog-all = Tous les fichiers

## The computer's card, and a player's

about-easy = Ne bloque jamais, et rate une victoire sur deux.
about-classic = Gagne s'il le peut, et bloque s'il le faut.
about-clever = Prévoit un peu, mais on peut le piéger.
about-perfect = Ne perd jamais. Au mieux, tu feras match nul.
about-hard = Prévoit de nombreux coups.
leave-title = Changer d'adversaire
leave-question = Cette partie n'est pas finie. En commencer une autre ? Celle-ci reste dans Anciennes feuilles.
leave-yes = Nouvelle partie
leave-no = Continuer
seats-who-starts = Qui commence
seats-swap = Échanger les marques
seats-reset = Score à zéro
seats-between-games = Les marques s'échangent entre deux parties.
naming-slate = Écris ton nom ici, ou dessine un visage
naming-drawn = Ton nom, tel que tu l'as tracé
naming-field = Tape un nom
naming-no-letters = Ces lettres manquent ici, mais tu peux les tracer.
naming-rub-out = Effacer
naming-done = Terminé

## Settings

settings-title = Réglages
settings-system = Système
theme-heading = Thème
theme-light = Clair
theme-dark = Sombre
theme-contrast = Contraste
size-heading = Taille des boutons
size-smaller = Plus petits
size-larger = Plus grands
edge-heading = Score et boutons
edge-top = Haut
edge-left = Gauche
edge-right = Droite
edge-bottom = Bas
edge-facing = En face
settings-animations = Animations
settings-full-screen = Plein écran
settings-language = Langue

## Help

help-button = Aide
help-title = Comment jouer
help-draw-board = Trace une grille, où et comme tu veux
help-take-turns = À tour de rôle, ◯ et ✕
help-tap = Ou touche une case : la marque se trace seule
help-undo = Annuler reprend la dernière action
help-take-back = Gribouille une marque pour la reprendre
help-play-on = Trace une autre grille pour rejouer
help-larger-games = Grands jeux
help-begin-ultimate = Ultimate : trace un petit # dans un grand
help-send-to-board = Ta case désigne la grille suivante
help-win-ultimate = Gagne trois petites grilles alignées
help-five = Dès 7 sur 7, il faut en aligner cinq
keys-title = Touches
key-with = { $modifier } { $key }
key-control = Ctrl
key-digits = 1 à 9
key-arrows = Flèches
key-enter = Entrée
key-shift-arrows = Maj flèches
key-plus-minus = + ou -
key-delete = Suppr
does-play = Jouer dans cette case
does-choose-square = Choisir une case
does-choose-button = Choisir un bouton
does-press = Valider le choix
does-move-paper = Déplacer le papier
does-zoom = Zoomer ou dézoomer
does-show-whole = Voir toute la feuille
does-throw-away = Jeter une feuille
does-watch = Revoir cette feuille
does-save-picture = Enregistrer une image

## The pad of earlier sheets, and its bin

pad-title = Anciennes feuilles
pad-empty = Les feuilles où tu joues seront gardées ici.
pad-unreadable = Le bloc est illisible : { $why }.
pad-back-up = Sauvegarder
pad-restore = Restaurer
pad-restore-label = Restaurer une sauvegarde
pad-on-disk = Gardé dans { $path }
pad-in-browser = Gardé dans ce navigateur, sur cet appareil.
pad-in-browser-for-now = Gardé dans ce navigateur, qui peut l'effacer sans prévenir. Mieux vaut le sauvegarder.
pad-nowhere = Il n'y a pas de dossier personnel où garder le bloc.
sheet-no-game = Pas de partie
sheet-unfinished = Inachevée
sheet-score = Score { $first } à { $second }
sheet-score-named = { $first_name } : { $first }, { $second_name } : { $second }
sheet-with-ties = { $score }, { $ties ->
        [one] { $ties } nul
       *[other] { $ties } nuls
    }
sheet-unreadable = Illisible
sheet-in-use = En cours
sheet-in-use-label = { $sheet }, en cours
sheet-play-on = Continuer
sheet-watch = Revoir
sheet-throw-away = Jeter
sheet-bring-back = Récupérer
bin-button = Corbeille
bin-title = La corbeille
bin-is-empty = La corbeille est vide.
bin-footnote = Les feuilles restent ici tant que tu ne vides pas la corbeille.
bin-empty = Vider la corbeille
bin-question = Vider la corbeille ?
bin-warning = { $count ->
        [one] { $count } feuille disparaîtra
       *[other] { $count } feuilles disparaîtront
    } pour de bon.
bin-no = La laisser
bin-yes = La vider

## Unsaved ink

unsaved-title = Non enregistré
unsaved-ink = Tes derniers traits ne sont pas enregistrés : { $why }.
unsaved-at-exit = Tes derniers traits ne sont pas enregistrés : { $why }. Ils seront perdus si tu quittes.
unsaved-stay = Rester
unsaved-save-copy = Faire une copie
unsaved-exit = Quitter quand même

## Notices about files and saving

the-file = le fichier
offer-keep = Garder
notice-opened = Ouvert : { $name }. Si tu continues, une copie sera enregistrée.
notice-opened-cut-off = Ouvert : { $name }. Mais il s'arrête à la ligne { $line }, et la suite manque.
notice-sheet-cut-off = Cette feuille est incomplète : elle s'arrête à la ligne { $line }, et la suite manque.
notice-has-nothing = Impossible d'ouvrir { $name } : il est vide, ou coupé avant son premier trait.
notice-cannot-open = Impossible d'ouvrir { $name } : { $why }.
notice-cannot-read-sheet = Impossible d'ouvrir cette feuille : { $why }.
notice-began-afresh = Ta dernière feuille reste telle quelle, et celle-ci est neuve : { $why }.
notice-kept = Gardé dans le bloc : { $sheets }.
notice-no-file = Aucun fichier choisi. Si aucun dialogue ne s'est ouvert, déposes-en un ici ou nomme-le en ligne de commande.
notice-saved-as = Enregistré sous { $path }
notice-downloaded = Cherche { $name } dans tes téléchargements.
notice-maybe-downloaded = Cherche { $name } dans tes téléchargements. S'il est bloqué, choisis-y Conserver.
notice-cannot-export = Impossible d'enregistrer le fichier : { $why }.
notice-cannot-save = Tes derniers traits ne sont pas enregistrés : { $why }. Continue, on réessaiera.
notice-all-saved = Tout est enregistré maintenant.
notice-kept-both = Une autre fenêtre ou un programme a modifié une feuille. Les deux versions sont dans le bloc.
notice-recording-moved = L'enregistrement continue dans { $name }.
notice-no-such-setting = La ligne { $line } des réglages est ignorée{ $more ->
        [0] {""}
       *[other] , et { $more } de plus
    } : « { $word } » n'est pas un réglage.
notice-no-such-value = La ligne { $line } des réglages est ignorée{ $more ->
        [0] {""}
       *[other] , et { $more } de plus
    } : « { $word } » n'est pas une valeur de { $name }.
notice-cannot-save-settings = Les réglages ne sont pas enregistrés : { $why }.
notice-backing-up = Sauvegarde du bloc : { $percent } %
notice-restoring = Restauration : { $percent } %
notice-backed-up = Sauvegarde faite : { $sheets }.
notice-packed = Sauvegarde préparée : { $sheets }.
notice-left-out = Il manque à la sauvegarde ce qui était illisible : { $sheets }.
notice-cannot-back-up = Aucune sauvegarde n'a été faite : { $why }.
notice-nothing-restored = Rien n'a été restauré : { $why }.
notice-cannot-restore-now = Rien n'a été restauré : cette fenêtre enregistre, ou traite une autre sauvegarde.
notice-restoring-stopped = La restauration s'est arrêtée après { $sheets } : { $why }.
notice-restored = Ajouté au bloc : { $sheets }{ $there ->
        [0] {""}
       *[other] . Il en avait déjà { $there }
    }.
notice-sheet-full = Cette feuille est pleine et ne prend plus d'encre. Tout ce qu'elle porte est gardé.
notice-reset-friend = Le score contre un ami est remis à zéro.
notice-reset-level = Le score contre { $level } est remis à zéro.
notice-notes-behind = Une feuille neuve. La précédente, avec tes notes, est dans Anciennes feuilles.
notice-thrown-away = La feuille est dans la corbeille.
notice-played-on = On a joué sur la feuille entre-temps : elle reste dans le bloc.
notice-cannot-throw-away = La feuille n'est pas jetée : { $why }.
notice-brought-back = La feuille est de retour dans le bloc.
notice-cannot-bring-back = Impossible de récupérer la feuille : { $why }.
notice-bin-emptied = La corbeille est vidée.
notice-cannot-empty-bin = Impossible de vider la corbeille : { $why }.

## Causes of failure

cause-no-space-left-on-device = le disque est plein
cause-disk-quota-exceeded = le quota de disque est dépassé
cause-file-too-large = le fichier est trop gros
cause-permission-denied = permission refusée
cause-read-only-file-system = le disque est en lecture seule
cause-no-such-file-or-directory = le fichier ou le dossier n'existe pas
cause-there-is-no-home-folder = il n'y a pas de dossier personnel
cause-the-storage-doesn-t-answer = le stockage ne répond pas
cause-the-browser-s-storage-is-full = le stockage du navigateur est plein
cause-the-browser-s-storage-has-stopped-working = le stockage du navigateur est en panne
cause-the-browser-allows-this-page-no-storage = le navigateur refuse tout stockage à cette page
cause-a-newer-version-of-the-game-has-the-storage = une version plus récente du jeu tient le stockage
cause-it-is-no-longer-there = elle n'est plus là
cause-something-else-has-taken-its-place = autre chose a pris sa place
cause-some-of-its-ink-is-not-saved-yet = une partie de son encre n'est pas encore enregistrée
cause-the-backup-is-damaged-or-cut-off = la sauvegarde est abîmée ou coupée
cause-it-is-damaged = le fichier est abîmé
cause-it-is-damaged-at-line = le fichier est abîmé à la ligne { $number }

## Guests. The browser's build leaves this section out.

invite-title = Inviter
invite-sign = { $count ->
        [0] Invitation
        [one] { $count } invité
       *[other] { $count } invités
    }
invite-code = Code QR du lien
invite-scan = Scanne-le avec un téléphone ou une tablette de ce réseau. Toute personne qui a le lien peut venir.
invite-firewall = Personne n'est encore là. Est-ce le même réseau ? Le pare-feu de cet ordinateur laisse-t-il passer le port { $port } ?
invite-other-address = Inviter sur une autre adresse
invite-move = Inviter sur { $address } ? Les liens déjà donnés ne marcheront plus.
invite-not-private = Cette adresse n'est pas privée : des inconnus pourraient l'atteindre.
invite-do-not-move = Annuler
invite-stop = Arrêter d'inviter
invite-try-again = Réessayer
invite-free-seat = Libérer la place
invite-give-up-seat = Céder ta place
invite-send-away = Renvoyer
invite-guest = L'invité { $number }
invite-has-come = { $guest } est arrivé.
invite-plays = { $guest } est le joueur { $player }.
invite-draws-for-both = { $guest } trace pour les deux.
invite-watches = { $guest } regarde.
invite-is-away = Absent.
invite-no-network = Cet ordinateur n'est sur aucun réseau privé. Connecte-le à ton Wi-Fi et réessaie.
invite-port-in-use = Le port { $port } de { $address } est pris. Choisis-en un autre, ou 0 pour un port libre.
invite-not-here = { $address } n'est pas une adresse de cet ordinateur.
invite-cannot-listen = Impossible d'inviter sur { $address } : { $why }
guest-choose = Comment veux-tu participer ?
guest-play = Jouer
guest-both = Tracer pour les deux
guest-watch = Regarder
guest-change = Ton rôle
guest-eraser = Gomme
guest-board = La grille
guest-no-seat = Aucune place n'est libre.
guest-unseated = Ta place a été libérée.
guest-game-over = La partie est finie. Trace une autre grille, ou rejoue.
guest-paused = En pause
guest-why-paused = L'hôte regarde autre chose.
guest-connecting = Connexion…
guest-reconnecting = Reconnexion… Ce que tu traces entre-temps suivra.
guest-lost = Une partie de ton encre n'est pas arrivée sur la feuille.
guest-return = Revenir
guest-dead-link = Ce lien est faux ou ne marche plus. Demandes-en un autre.
guest-full = Il y a déjà huit invités.
guest-sent-away = L'hôte t'a renvoyé.
guest-ended = L'invitation est terminée.
guest-elsewhere = Tu as rejoint la partie dans un autre onglet.
guest-too-late = La connexion était trop lente pour entrer.
guest-too-large = Déconnecté : un message était trop gros.
guest-too-fast = Déconnecté : trop de choses à la fois.
guest-too-much-ink = Déconnecté : ta part de cette feuille est épuisée. Une feuille neuve en donne une autre.
guest-unreadable = Déconnecté : un message était illisible.
