# Spanish. A language model made this translation, and no speaker has reviewed it.
# en.ftl has the notes for translators.

language-name = Español

## Small pieces

join-sentences = { $first } { $second }
as-given = { $text }
date-and-time = { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }, { $time }
count-sheets = { $count ->
        [one] { $count } hoja
       *[other] { $count } hojas
    }
in-percent = { $percent } %
place-name = { $place ->
        [0] de arriba a la izquierda
        [1] de arriba
        [2] de arriba a la derecha
        [3] de la izquierda
        [4] del centro
        [5] de la derecha
        [6] de abajo a la izquierda
        [7] de abajo
       *[8] de abajo a la derecha
    }

## The status

status-no-board = Dibuja un tablero: dos líneas y otras dos cruzadas.
status-move = Turno del jugador { $player }:
status-won = ¡Ganó el jugador { $player }!
status-tied = ¡Empate!
window-title = Ink Tac Toe - { $status }

## Beside the status

rule-in-a-row = { $run } en raya ganan
rule-ultimate = 3 tableritos en raya ganan
prompt-watching = partida { $game } de { $games }
prompt-stepped-back = de vuelta en la jugada { $move }
prompt-thinking = pensando…
prompt-draw = dibuja { $wanted }
wanted-mark = una { $mark }
wanted-either = una ◯ o una ✕
begin-by-pen = o dibuja una ◯ en una casilla
begin-by-finger = o toca una casilla
begin-by-mouse = o haz clic en una casilla
welcome-computer = Contra la máquina
welcome-games = Otros juegos

## The players

name-player = Jugador { $player }
name-you = Tú
level-easy = Fácil
level-classic = Clásico
level-clever = Astuto
level-perfect = Perfecto
level-hard = Difícil
chip-label = { $name }, { $mark }: { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
ties-heading = Empates
ties-short = Empates { $ties }
ties-label = Empates: { $ties }

## The end of a game

ending-tie = ¡Nadie gana!
ending-wins = ¡Gana { $winner }!
ending-you-won = ¡Ganaste!
ending-you-lost = Esta vez perdiste.
ending-streak = ¡{ $wins } victorias seguidas!
ending-play-again = Otra vez
ending-try-level = Probar { $level }
ending-why = ¿Por qué?

## The band

band-new-game = Nueva partida
band-undo = Deshacer
band-redo = Rehacer
band-exit = Salir
band-not-saved = sin guardar
watch-play = Reproducir
watch-pause = Pausa
watch-game-before = Partida anterior
watch-game-after = Partida siguiente
watch-step-back = Un paso atrás
watch-step-forward = Un paso adelante
watch-stop = Dejar de ver
paper-whole = Toda la hoja

## For a screen reader

cell-of-grid = fila { $row }, columna { $column }
cell-of-ultimate = casilla { $square } del tablero { $board }
cell-marked = { $cell }: { $mark }
cell-winning = { $cell }: { $mark }, ganadora
cell-empty = { $cell }: vacía
cell-not-in-play = { $cell }: vacía, fuera de juego
spoken-mark = { $mark } en la { $cell }
spoken-move = { $mark } en la { $cell }.
spoken-reply = La máquina puso { $mark } en la { $cell }.
spoken-board = Un tablero de { $rows } por { $columns }. { $rule }.
spoken-claim = { $mark } gana el tablero { $board }.
spoken-next-board = Juega en el tablero { $board }.
spoken-hint = Es la { $cell }.
spoken-blunder = La jugada rodeada es la { $ringed }. Luego vino { $sequel }. La casilla de la estrella es la { $starred }.

## The referee's advice

advice-not-a-line = Esa línea no es lo bastante recta. Dibuja primero un tablero: cuatro líneas rectas.
advice-board-first = Primero va el tablero. Repasa las cuatro líneas claras, o dibuja las tuyas.
advice-lines-missing = Un tablero lleva al menos cuatro líneas. { $count ->
        [one] Falta una
       *[other] Faltan { $count }
    }.
advice-no-board-yet = Aún no hay tablero. { $reason }
advice-try-again = { $reason } Dibuja { $wanted } en una casilla vacía.
advice-join-ends = { $reason } Une las puntas para hacer una ◯.
advice-cross-lines = { $reason } Cruza dos líneas para hacer una ✕.
advice-occupied = Esa casilla está ocupada. Pon tu { $mark } en una vacía.
advice-on-latest-mark = Esa casilla está ocupada. Para quitar su marca, táchala o deshaz.
advice-only-latest-mark = Así solo se quita la última jugada. Deshacer llega más lejos.
advice-wrong-turn = Le toca a { $mark }. Jugador { $player }, dibuja una { $mark }.
advice-others-mark = { $mark } es del jugador { $player }. Espera tu turno.
advice-others-ink = Solo puedes quitar tu propia tinta, y una jugada solo hasta que tenga respuesta.
advice-wrong-board = La última marca te manda al tablero { $board }. Dibuja allí tu { $mark }.
advice-finished-board = Ese tablerito ya terminó. Dibuja tu { $mark } en uno iluminado.
advice-off-board = Eso está fuera del tablero. Dibuja { $wanted } dentro de una casilla.
advice-game-over = La partida terminó. Dibuja otro tablero, o pulsa Nueva partida.
advice-play-elsewhere = Esa partida terminó. Juega en un tablero que siga abierto.
advice-mark-to-begin = Para jugar en este tablerito, dibuja una marca en él.
advice-counted-late = El juego siguió, así que la marca dudosa de antes cuenta como { $mark }.
advice-took-back = Se quitó la última jugada.
advice-replaced = Este tablero reemplaza la partida terminada, que sigue contando.
advice-withdrew = Eso parece escritura, así que no es una jugada.
advice-read-mark = Costó leerlo, y cuenta como { $mark }.
advice-read-board = Este tablero tiene { $rows } filas y { $columns } columnas.
advice-ultimate-rule = Esa marca está en la casilla { $board }: la siguiente va al tablero { $board }.
advice-five-in-a-row = En este tablero ganan cinco en raya.
advice-overfull = La hoja tiene más tinta de la que se puede mostrar. La más vieja está oculta.
offer-count = Que cuente
offer-ultimate = Mejor Ultimate
offer-fresh-sheet = Hoja nueva
offer-dismiss = Descartar

## What is wrong with some ink

reason-neither = Eso no es ni una ✕ ni una ◯.
reason-too-large = Eso no cabe en una casilla.
reason-not-an-x = Eso no parece una ✕.
reason-dot = Eso es solo un punto.
reason-bends = Tiene demasiadas curvas para una ✕ o una ◯.
reason-scribble = Eso parece un garabato.
reason-loop-open = El círculo está muy abierto.
reason-loop-flat = El círculo está muy aplastado.
reason-loop-not-round = El círculo no es lo bastante redondo.
reason-loop-tail = El círculo tiene una cola muy larga.
reason-lone-line = Eso es solo una línea.
reason-not-crossed = Los trazos no se cruzan.
reason-uneven = Un trazo es demasiado corto.
reason-bent = Los trazos están muy torcidos.
reason-parallel = Las líneas son casi paralelas.
reason-few-lines = Un tablero necesita cuatro líneas.
reason-not-straight = Esa línea no es lo bastante recta.
reason-not-paired = No van dos líneas en cada sentido.
reason-short-lines = Las líneas no llegan a cruzarse.
reason-close-lines = Dos líneas están muy juntas.
reason-many-lines = Un tablero tiene hasta 15 casillas por lado.

## The coach

coach-hint = Pista
coach-why = ¿Por qué se perdió?
coach-try-from-here = Probar desde aquí
coach-looking = El entrenador está mirando…
coach-no-blunder = El entrenador no encontró ninguna jugada que salvara la partida.
coach-looks-good = La casilla de la estrella parece buena.
coach-wins = La casilla de la estrella gana.
coach-two-threats = La casilla de la estrella crea dos amenazas a la vez.
coach-blocks = La casilla de la estrella bloquea a { $mark }.
coach-wins-small-board = La casilla de la estrella gana un tablerito.
coach-saves-small-board = La casilla de la estrella bloquea a { $mark } en un tablerito.
coach-stops-two-threats = La casilla de la estrella impide que { $mark } cree allí dos amenazas.
coach-forces-win = La casilla de la estrella lleva a una victoria segura.
coach-holds-out = La casilla de la estrella es el mejor intento, pero { $mark } puede forzar la victoria.
coach-lost-the-game = La jugada rodeada perdió la partida: { $allowed }. La estrella era segura.
coach-looked-worse = La jugada rodeada { $allowed }. La estrella parecía mejor.
allowed-numbered-win = dejó a { $mark } forzar la victoria, según los números
allowed-win = dejó ganar a { $mark }
allowed-two-threats = dejó a { $mark } crear dos amenazas a la vez
allowed-forced-win = dejó a { $mark } forzar la victoria, de la { $mark } clara a la línea sombreada
allowed-small-board = dejó a { $mark } ganar un tablerito
allowed-upper-hand = parece que dio ventaja a { $mark }

## Checking handwriting

insight-switch = Revisar el trazo
insight-stop = Dejar de revisar
insight-no-mark = Aún no hay marca
insight-draw-one = Dibuja una para ver cómo se lee.
insight-read-as = Leída como { $mark }
insight-all-within = Ninguna barra llega a su límite.
insight-not-quite = Casi una { $mark }
insight-counted = Contada igualmente
insight-no-move = No es jugada
insight-together = todo junto
insight-gauge = { $measure }: { $percent } % del límite
measure-bar = barra
measure-bare-arms = brazos vacíos
measure-clockwise-tail = cola horaria
measure-corner = esquina
measure-curl = curvatura
measure-dent = abolladura
measure-descender = palo bajo
measure-detour = rodeo
measure-facing = orientación
measure-flatness = aplastamiento
measure-flourish = floritura
measure-fullness = comba
measure-gap = hueco
measure-hook = gancho
measure-imbalance = desequilibrio
measure-loose-ends = puntas sueltas
measure-lumpiness = bultos
measure-mismatch = disparidad
measure-miss = separación
measure-mouth = boca
measure-narrowest-angle = ángulo menor
measure-off-centre = descentrado
measure-overreach = exceso
measure-post = poste
measure-side-gap = hueco lateral
measure-slant = sesgo
measure-splay = divergencia
measure-spread = anchura
measure-stem = tallo
measure-step = escalón
measure-stray-ink = tinta suelta
measure-stub = muñón
measure-swerve = viraje
measure-tail-curl = rizo de la cola
measure-tilt = inclinación
measure-waist = cintura
measure-waver = temblor
measure-widest-angle = ángulo mayor

## Any card

card-close = Cerrar
card-next-page = Página siguiente
card-previous-page = Página anterior
card-page = Página { $page } de { $pages }

## The menu

menu-title = Menú
menu-what = A qué jugar
menu-blank = Dibújalo tú
menu-grid = { $side } por { $side }
menu-ultimate = Ultimate
menu-squared = Cuadrícula
menu-whom = Con quién
menu-friend = Un amigo
menu-computer = La máquina
menu-watch = Volver a ver
files-title = Archivos
files-save-as = Guardar como
files-recording = Grabación
files-open = Abrir un archivo
files-keep = Guardar en el bloc
files-go-back = Volver a mi hoja
files-dialog-title = Abrir una partida
files-dialog-ours = Partidas, tinta y copias
files-dialog-all = Todos los archivos

## The computer's card, and a player's

about-easy = Nunca bloquea, y se le escapa la mitad de las victorias.
about-classic = Gana si puede, y bloquea si hace falta.
about-clever = Prevé un poco, pero se le puede engañar.
about-perfect = Nunca pierde. Lo más que lograrás es un empate.
about-hard = Prevé muchas jugadas.
leave-title = Cambiar de rival
leave-question = Esta partida no ha terminado. ¿Empezar otra? Esta queda en Hojas anteriores.
leave-yes = Empezar otra
leave-no = Seguir jugando
seats-who-starts = Quién empieza
seats-swap = Cambiar marcas
seats-reset = Marcador a cero
seats-between-games = Las marcas se cambian entre partidas.
naming-slate = Escribe aquí tu nombre, o dibuja una cara
naming-drawn = Tu nombre, como lo dibujaste
naming-field = Teclea un nombre
naming-no-letters = Esas letras no se pueden mostrar, pero puedes dibujarlas.
naming-rub-out = Borrar
naming-done = Listo

## Settings

settings-title = Ajustes
settings-system = Sistema
theme-heading = Tema
theme-light = Claro
theme-dark = Oscuro
theme-contrast = Contraste
size-heading = Tamaño de los botones
size-smaller = Más pequeños
size-larger = Más grandes
edge-heading = Marcador y botones
edge-top = Arriba
edge-left = Izquierda
edge-right = Derecha
edge-bottom = Abajo
edge-facing = Enfrente
settings-animations = Animaciones
settings-full-screen = Pantalla completa
settings-language = Idioma

## Help

help-button = Ayuda
help-title = Cómo se juega
help-draw-board = Dibuja un tablero, donde y como quieras
help-take-turns = Por turnos, ◯ y ✕
help-tap = O toca una casilla, y la marca se dibuja sola
help-undo = Deshacer quita lo último que se hizo
help-take-back = Tacha una marca para quitarla
help-play-on = Dibuja otro tablero para volver a jugar
help-larger-games = Juegos más grandes
help-begin-ultimate = Ultimate: dibuja un # pequeño en uno grande
help-send-to-board = Tu casilla elige el siguiente tablero
help-win-ultimate = Gana tres tableritos en raya
help-five = Desde 7 por 7, ganan cinco en raya
keys-title = Teclas
key-with = { $modifier } { $key }
key-control = Ctrl
key-digits = 1 a 9
key-arrows = Flechas
key-enter = Intro
key-shift-arrows = Mayús flechas
key-plus-minus = + o -
key-delete = Supr
does-play = Jugar en esa casilla
does-choose-square = Elegir una casilla
does-choose-button = Elegir un botón
does-press = Pulsar lo elegido
does-move-paper = Mover el papel
does-zoom = Acercar o alejar
does-show-whole = Ver toda la hoja
does-throw-away = Tirar una hoja
does-watch = Volver a ver esta hoja
does-save-picture = Guardar una imagen

## The pad of earlier sheets, and its bin

pad-title = Hojas anteriores
pad-empty = Aquí se guardarán las hojas en que juegues.
pad-unreadable = No se puede leer el bloc: { $why }.
pad-back-up = Hacer copia
pad-restore = Restaurar
pad-restore-label = Restaurar una copia
pad-on-disk = Se guarda en { $path }
pad-in-browser = Se guarda en este navegador, en este aparato.
pad-in-browser-for-now = Se guarda en este navegador, que puede borrarlo sin avisar. Haz una copia por si acaso.
pad-nowhere = No hay carpeta personal donde guardar el bloc.
sheet-no-game = Sin partida
sheet-unfinished = Sin terminar
sheet-score = Marcador { $first } a { $second }
sheet-score-named = { $first_name }: { $first }, { $second_name }: { $second }
sheet-with-ties = { $score }, { $ties ->
        [one] { $ties } empate
       *[other] { $ties } empates
    }
sheet-unreadable = No se puede leer
sheet-in-use = En uso
sheet-in-use-label = { $sheet }, en uso
sheet-play-on = Seguir jugando
sheet-watch = Ver
sheet-throw-away = Tirar
sheet-bring-back = Recuperar
bin-button = Papelera
bin-title = La papelera
bin-is-empty = La papelera está vacía.
bin-footnote = Las hojas quedan aquí hasta que vacíes la papelera.
bin-empty = Vaciar la papelera
bin-question = ¿Vaciar la papelera?
bin-warning = { $count ->
        [one] { $count } hoja se perderá
       *[other] { $count } hojas se perderán
    } para siempre.
bin-no = Dejarla
bin-yes = Vaciarla

## Unsaved ink

unsaved-title = Sin guardar
unsaved-ink = Tus últimos trazos no están guardados: { $why }.
unsaved-at-exit = Tus últimos trazos no están guardados: { $why }. Se perderán si sales ahora.
unsaved-stay = Quedarse
unsaved-save-copy = Guardar copia
unsaved-exit = Salir igualmente

## Notices about files and saving

the-file = el archivo
offer-keep = Guardar
notice-opened = Se abrió { $name }. Si sigues jugando, se guarda una copia.
notice-opened-cut-off = Se abrió { $name }, pero se corta en la línea { $line }, y falta lo que venía después.
notice-sheet-cut-off = Esta hoja no está entera: se corta en la línea { $line }, y falta lo que venía después.
notice-has-nothing = No se puede abrir { $name }: está vacío, o se corta antes del primer trazo.
notice-cannot-open = No se puede abrir { $name }: { $why }.
notice-cannot-read-sheet = No se puede abrir esa hoja: { $why }.
notice-began-afresh = Tu última hoja queda como está, y esta es nueva: { $why }.
notice-kept = Guardado en el bloc: { $sheets }.
notice-no-file = No se eligió ningún archivo. Si no se abrió un diálogo, suelta uno aquí o dalo en la línea de órdenes.
notice-saved-as = Guardado como { $path }
notice-downloaded = Busca { $name } en tus descargas.
notice-maybe-downloaded = Busca { $name } en tus descargas. Si está bloqueado, elige allí Conservar.
notice-cannot-export = No se puede guardar el archivo: { $why }.
notice-cannot-save = Tus últimos trazos no están guardados: { $why }. Sigue jugando, y se volverá a intentar.
notice-all-saved = Ya está todo guardado.
notice-kept-both = Otra ventana u otro programa cambió una hoja tuya. Las dos versiones están en el bloc.
notice-recording-moved = La grabación sigue en { $name }.
notice-no-such-setting = Se ignora la línea { $line } de los ajustes{ $more ->
        [0] {""}
       *[other] , y { $more } más
    }: «{ $word }» no es un ajuste.
notice-no-such-value = Se ignora la línea { $line } de los ajustes{ $more ->
        [0] {""}
       *[other] , y { $more } más
    }: «{ $word }» no es un valor de { $name }.
notice-cannot-save-settings = No se guardaron los ajustes: { $why }.
notice-backing-up = Copiando el bloc: { $percent } %
notice-restoring = Restaurando: { $percent } %
notice-backed-up = Copia hecha: { $sheets }.
notice-packed = Copia preparada: { $sheets }.
notice-left-out = Falta en la copia lo que no se pudo leer: { $sheets }.
notice-cannot-back-up = No se hizo la copia: { $why }.
notice-nothing-restored = No se restauró nada: { $why }.
notice-cannot-restore-now = No se restauró nada: esta ventana está grabando, u ocupada con otra copia.
notice-restoring-stopped = La restauración se detuvo tras { $sheets }: { $why }.
notice-restored = Añadido al bloc: { $sheets }{ $there ->
        [0] {""}
       *[other] . Ya tenía { $there }
    }.
notice-sheet-full = Esta hoja está llena y no admite más tinta. Todo lo que tiene se conserva.
notice-reset-friend = El marcador contra un amigo está a cero.
notice-reset-level = El marcador contra { $level } está a cero.
notice-notes-behind = Una hoja nueva. La anterior, con tus notas, está en Hojas anteriores.
notice-thrown-away = La hoja está en la papelera.
notice-played-on = Mientras tanto se jugó en la hoja, así que sigue en el bloc.
notice-cannot-throw-away = No se tiró la hoja: { $why }.
notice-brought-back = La hoja volvió al bloc.
notice-cannot-bring-back = No se puede recuperar la hoja: { $why }.
notice-bin-emptied = Se vació la papelera.
notice-cannot-empty-bin = No se puede vaciar la papelera: { $why }.

## Causes of failure

cause-no-space-left-on-device = no queda espacio en el disco
cause-disk-quota-exceeded = se superó la cuota de disco
cause-file-too-large = el archivo es demasiado grande
cause-permission-denied = permiso denegado
cause-read-only-file-system = el disco es de solo lectura
cause-no-such-file-or-directory = no existe el archivo o la carpeta
cause-there-is-no-home-folder = no hay carpeta personal
cause-the-storage-doesn-t-answer = el almacenamiento no responde
cause-the-browser-s-storage-is-full = el almacenamiento del navegador está lleno
cause-the-browser-s-storage-has-stopped-working = el almacenamiento del navegador dejó de funcionar
cause-the-browser-allows-this-page-no-storage = el navegador no da almacenamiento a esta página
cause-a-newer-version-of-the-game-has-the-storage = una versión más nueva del juego tiene el almacenamiento
cause-it-is-no-longer-there = ya no está
cause-something-else-has-taken-its-place = otra cosa ocupó su lugar
cause-some-of-its-ink-is-not-saved-yet = parte de su tinta aún no está guardada
cause-the-backup-is-damaged-or-cut-off = la copia está dañada o cortada
cause-it-is-damaged = el archivo está dañado
cause-it-is-damaged-at-line = el archivo está dañado en la línea { $number }

## Guests. The browser's build leaves this section out.

invite-title = Invitar
invite-sign = { $count ->
        [0] Invitando
        [one] { $count } invitado
       *[other] { $count } invitados
    }
invite-code = Código QR del enlace
invite-scan = Escanéalo con un móvil o una tableta de esta red. Cualquiera que tenga el enlace puede entrar.
invite-firewall = Aún no ha llegado nadie. ¿Es la misma red? ¿El cortafuegos de este equipo deja pasar el puerto { $port }?
invite-other-address = Invitar en otra dirección
invite-move = ¿Invitar en { $address }? Los enlaces que ya diste dejarán de funcionar.
invite-not-private = Esa dirección no es privada, así que quizá la alcancen desconocidos.
invite-do-not-move = Cancelar
invite-stop = Dejar de invitar
invite-try-again = Reintentar
invite-free-seat = Liberar el puesto
invite-give-up-seat = Ceder tu puesto
invite-send-away = Expulsar
invite-guest = El invitado { $number }
invite-has-come = { $guest } ha llegado.
invite-plays = { $guest } es el jugador { $player }.
invite-draws-for-both = { $guest } dibuja por los dos.
invite-watches = { $guest } está mirando.
invite-is-away = Ausente.
invite-no-network = Este equipo no está en ninguna red privada. Conéctalo a tu wifi y reinténtalo.
invite-port-in-use = El puerto { $port } de { $address } está en uso. Elige otro, o 0 para uno libre.
invite-not-here = { $address } no es una dirección de este equipo.
invite-cannot-listen = No se puede invitar en { $address }: { $why }
guest-choose = ¿Cómo quieres participar?
guest-play = Jugar
guest-both = Dibujar por los dos
guest-watch = Mirar
guest-change = Tu papel
guest-eraser = Goma
guest-board = El tablero
guest-no-seat = No hay ningún puesto libre.
guest-unseated = Tu puesto ha quedado libre.
guest-game-over = La partida ha terminado. Dibuja otro tablero o juega otra vez.
guest-paused = En pausa
guest-why-paused = El anfitrión está mirando otra cosa.
guest-connecting = Conectando…
guest-reconnecting = Reconectando… Lo que dibujes mientras tanto llegará después.
guest-lost = Parte de tu tinta no llegó a la hoja.
guest-return = Volver
guest-dead-link = Este enlace es incorrecto o ya no sirve. Pide otro.
guest-full = Ya hay ocho invitados.
guest-sent-away = El anfitrión te ha expulsado.
guest-ended = La invitación ha terminado.
guest-elsewhere = Has entrado desde otra pestaña.
guest-too-late = La conexión fue demasiado lenta para entrar.
guest-too-large = Desconectado: un mensaje era demasiado grande.
guest-too-fast = Desconectado: llegó demasiado a la vez.
guest-too-much-ink = Desconectado: has gastado tu parte de esta hoja. Una hoja nueva da otra.
guest-unreadable = Desconectado: no se pudo leer un mensaje.
