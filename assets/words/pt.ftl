# Portuguese, as in Brazil. A language model made this translation, and no speaker has reviewed it.
# en.ftl has the notes for translators.

language-name = Português

## Small pieces

join-sentences = { $first } { $second }
as-given = { $text }
date-and-time = { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }, { $time }
count-sheets = { $count ->
        [1] { $count } folha
       *[other] { $count } folhas
    }
in-percent = { $percent }%
place-name = { $place ->
        [0] de cima à esquerda
        [1] de cima
        [2] de cima à direita
        [3] da esquerda
        [4] do centro
        [5] da direita
        [6] de baixo à esquerda
        [7] de baixo
       *[8] de baixo à direita
    }

## The status

status-no-board = Desenhe um tabuleiro: duas linhas e duas cruzadas.
status-move = Vez do jogador { $player }:
status-won = O jogador { $player } venceu!
status-tied = Empate!
window-title = Ink Tac Toe - { $status }

## Beside the status

rule-in-a-row = { $run } em linha vencem
rule-ultimate = 3 tabuleirinhos em linha
prompt-watching = jogo { $game } de { $games }
prompt-stepped-back = de volta à jogada { $move }
prompt-thinking = pensando…
prompt-draw = desenhe { $wanted }
wanted-mark = um { $mark }
wanted-either = um ◯ ou um ✕
begin-by-pen = ou desenhe um ◯ numa casa
begin-by-finger = ou toque numa casa
begin-by-mouse = ou clique numa casa
welcome-computer = Contra o computador
welcome-games = Outros jogos

## The players

name-player = Jogador { $player }
name-you = Você
level-easy = Fácil
level-classic = Clássico
level-clever = Esperto
level-perfect = Perfeito
level-hard = Difícil
chip-label = { $name }, { $mark }: { $wins ->
        [1] { $wins } vitória
       *[other] { $wins } vitórias
    }
ties-heading = Empates
ties-short = Empates { $ties }
ties-label = Empates: { $ties }

## The end of a game

ending-tie = Deu velha!
ending-wins = { $winner } venceu!
ending-you-won = Você venceu!
ending-you-lost = Desta vez você perdeu.
ending-streak = { $wins } vitórias seguidas!
ending-play-again = De novo
ending-try-level = Tentar { $level }
ending-why = Por quê?

## The band

band-new-game = Novo jogo
band-undo = Desfazer
band-redo = Refazer
band-exit = Sair
band-not-saved = não salvo
watch-play = Reproduzir
watch-pause = Pausar
watch-game-before = Jogo anterior
watch-game-after = Próximo jogo
watch-step-back = Um passo atrás
watch-step-forward = Um passo à frente
watch-stop = Parar de assistir
paper-whole = Folha inteira

## For a screen reader

cell-of-grid = linha { $row }, coluna { $column }
cell-of-ultimate = casa { $square } do tabuleiro { $board }
cell-marked = { $cell }: { $mark }
cell-winning = { $cell }: { $mark }, vencedora
cell-empty = { $cell }: vazia
cell-not-in-play = { $cell }: vazia, fora de jogo
spoken-mark = { $mark } na { $cell }
spoken-move = { $mark } na { $cell }.
spoken-reply = O computador jogou { $mark } na { $cell }.
spoken-board = Um tabuleiro de { $rows } por { $columns }. { $rule }.
spoken-claim = { $mark } vence o tabuleiro { $board }.
spoken-next-board = Jogue no tabuleiro { $board }.
spoken-hint = É a { $cell }.
spoken-blunder = A jogada circulada é a { $ringed }. Depois veio { $sequel }. A casa da estrela é a { $starred }.

## The referee's advice

advice-not-a-line = Essa linha não está reta. Desenhe primeiro um tabuleiro: quatro linhas retas.
advice-board-first = Primeiro o tabuleiro. Cubra as quatro linhas claras, ou desenhe as suas.
advice-lines-missing = Um tabuleiro tem pelo menos quatro linhas. { $count ->
        [1] Falta uma
       *[other] Faltam { $count }
    }.
advice-no-board-yet = Ainda não há tabuleiro. { $reason }
advice-try-again = { $reason } Desenhe { $wanted } numa casa vazia.
advice-join-ends = { $reason } Junte as pontas para fazer um ◯.
advice-cross-lines = { $reason } Cruze duas linhas para fazer um ✕.
advice-occupied = Essa casa está ocupada. Ponha seu { $mark } numa vazia.
advice-on-latest-mark = Essa casa está ocupada. Para tirar a marca, rabisque por cima ou desfaça.
advice-only-latest-mark = Assim só se tira a última jogada. Desfazer vai mais longe.
advice-wrong-turn = É a vez do { $mark }. Jogador { $player }, desenhe um { $mark }.
advice-others-mark = { $mark } é do jogador { $player }. Espere a sua vez.
advice-others-ink = Você só pode tirar a sua própria tinta, e uma jogada só até ser respondida.
advice-wrong-board = A última marca manda você ao tabuleiro { $board }. Desenhe lá seu { $mark }.
advice-finished-board = Esse tabuleirinho já acabou. Desenhe seu { $mark } num que esteja aceso.
advice-off-board = Isso está fora do tabuleiro. Desenhe { $wanted } dentro de uma casa.
advice-game-over = O jogo acabou. Desenhe outro tabuleiro, ou aperte Novo jogo.
advice-play-elsewhere = Esse jogo acabou. Jogue num tabuleiro ainda aberto.
advice-mark-to-begin = Para jogar neste tabuleirinho, desenhe uma marca nele.
advice-counted-late = O jogo seguiu, então a marca duvidosa de antes conta como { $mark }.
advice-took-back = A última jogada foi retirada.
advice-replaced = Este tabuleiro substitui o jogo terminado, que continua valendo.
advice-withdrew = Isso parece escrita, então não é uma jogada.
advice-read-mark = Foi difícil de ler, e conta como { $mark }.
advice-read-board = Este tabuleiro tem { $rows } linhas e { $columns } colunas.
advice-ultimate-rule = Essa marca está na casa { $board }: a próxima vai no tabuleiro { $board }.
advice-five-in-a-row = Neste tabuleiro vencem cinco em linha.
advice-overfull = A folha tem mais tinta do que dá para mostrar. A mais antiga está oculta.
offer-count = Contar mesmo assim
offer-ultimate = Prefiro Ultimate
offer-fresh-sheet = Folha nova
offer-dismiss = Dispensar

## What is wrong with some ink

reason-neither = Isso não é um ✕ nem um ◯.
reason-too-large = Isso não cabe numa casa.
reason-not-an-x = Isso não parece um ✕.
reason-dot = Isso é só um ponto.
reason-bends = Tem curvas demais para ✕ ou ◯.
reason-scribble = Isso parece um rabisco.
reason-loop-open = O círculo está muito aberto.
reason-loop-flat = O círculo está muito achatado.
reason-loop-not-round = O círculo não está redondo.
reason-loop-tail = O círculo tem uma cauda muito longa.
reason-lone-line = Isso é só uma linha.
reason-not-crossed = Os traços não se cruzam.
reason-uneven = Um traço está curto demais.
reason-bent = Os traços estão muito tortos.
reason-parallel = As linhas estão quase paralelas.
reason-few-lines = Um tabuleiro precisa de quatro linhas.
reason-not-straight = Essa linha não está reta.
reason-not-paired = Não há duas linhas em cada sentido.
reason-short-lines = As linhas não chegam a se cruzar.
reason-close-lines = Duas linhas estão muito juntas.
reason-many-lines = Um tabuleiro tem até 15 casas de lado.

## The coach

coach-hint = Dica
coach-why = Por que perdeu?
coach-try-from-here = Tentar daqui
coach-looking = O treinador está olhando…
coach-no-blunder = O treinador não achou nenhuma jogada que salvasse o jogo.
coach-looks-good = A casa da estrela parece boa.
coach-wins = A casa da estrela vence.
coach-two-threats = A casa da estrela cria duas ameaças de uma vez.
coach-blocks = A casa da estrela bloqueia o { $mark }.
coach-wins-small-board = A casa da estrela vence um tabuleirinho.
coach-saves-small-board = A casa da estrela bloqueia o { $mark } num tabuleirinho.
coach-stops-two-threats = A casa da estrela impede o { $mark } de criar ali duas ameaças.
coach-forces-win = A casa da estrela leva a uma vitória certa.
coach-holds-out = A casa da estrela é a melhor tentativa, mas o { $mark } pode forçar a vitória.
coach-lost-the-game = A jogada circulada perdeu o jogo: { $allowed }. A estrela era segura.
coach-looked-worse = A jogada circulada { $allowed }. A estrela parecia melhor.
allowed-numbered-win = deixou o { $mark } forçar a vitória, como mostram os números
allowed-win = deixou o { $mark } vencer
allowed-two-threats = deixou o { $mark } criar duas ameaças de uma vez
allowed-forced-win = deixou o { $mark } forçar a vitória, do { $mark } claro à linha sombreada
allowed-small-board = deixou o { $mark } vencer um tabuleirinho
allowed-upper-hand = parece ter dado vantagem ao { $mark }

## Checking handwriting

insight-switch = Conferir o traço
insight-stop = Parar de conferir
insight-no-mark = Ainda sem marca
insight-draw-one = Desenhe uma para ver como é lida.
insight-read-as = Lida como { $mark }
insight-all-within = Nenhuma barra chega ao limite.
insight-not-quite = Quase um { $mark }
insight-counted = Contada mesmo assim
insight-no-move = Não é jogada
insight-together = tudo junto
insight-gauge = { $measure }: { $percent }% do limite
measure-bar = barra
measure-bare-arms = braços vazios
measure-clockwise-tail = cauda horária
measure-corner = quina
measure-curl = curvatura
measure-dent = amassado
measure-descender = perna
measure-detour = desvio
measure-facing = orientação
measure-flatness = achatamento
measure-flourish = floreio
measure-fullness = bojo
measure-gap = abertura
measure-hook = gancho
measure-imbalance = desequilíbrio
measure-loose-ends = pontas soltas
measure-lumpiness = calombos
measure-mismatch = disparidade
measure-miss = distância
measure-mouth = boca
measure-narrowest-angle = menor ângulo
measure-off-centre = fora do centro
measure-overreach = excesso
measure-post = poste
measure-side-gap = vão lateral
measure-slant = viés
measure-splay = divergência
measure-spread = largura
measure-stem = haste
measure-step = degrau
measure-stray-ink = tinta solta
measure-stub = toco
measure-swerve = guinada
measure-tail-curl = volta da cauda
measure-tilt = inclinação
measure-waist = cintura
measure-waver = tremor
measure-widest-angle = maior ângulo

## Any card

card-close = Fechar
card-next-page = Próxima página
card-previous-page = Página anterior
card-page = Página { $page } de { $pages }

## The menu

menu-title = Menu
menu-what = O que jogar
menu-blank = Desenhe o seu
menu-grid = { $side } por { $side }
menu-ultimate = Ultimate
menu-squared = Quadriculado
menu-whom = Com quem
menu-friend = Um amigo
menu-computer = O computador
menu-watch = Rever
files-title = Arquivos
files-save-as = Salvar como
files-recording = Gravação
files-open = Abrir um arquivo
files-keep = Guardar no bloco
files-go-back = Voltar à minha folha
files-dialog-title = Abrir um jogo
files-dialog-ours = Jogos, tinta e backups
files-dialog-all = Todos os arquivos

## The computer's card, and a player's

about-easy = Nunca bloqueia, e deixa passar metade das vitórias.
about-classic = Vence se puder, e bloqueia se precisar.
about-clever = Prevê um pouco, mas dá para enganar.
about-perfect = Nunca perde. O máximo que você consegue é empatar.
about-hard = Prevê muitas jogadas.
leave-title = Trocar de adversário
leave-question = Este jogo não acabou. Começar outro? Este fica em Folhas anteriores.
leave-yes = Começar outro
leave-no = Continuar jogando
seats-who-starts = Quem começa
seats-swap = Trocar as marcas
seats-reset = Zerar o placar
seats-between-games = As marcas se trocam entre os jogos.
naming-slate = Escreva aqui seu nome, ou desenhe um rosto
naming-drawn = Seu nome, como você desenhou
naming-field = Digite um nome
naming-no-letters = Essas letras não aparecem aqui, mas você pode desenhá-las.
naming-rub-out = Apagar
naming-done = Pronto

## Settings

settings-title = Ajustes
settings-system = Sistema
theme-heading = Tema
theme-light = Claro
theme-dark = Escuro
theme-contrast = Contraste
size-heading = Tamanho dos botões
size-smaller = Menores
size-larger = Maiores
edge-heading = Placar e botões
edge-top = Em cima
edge-left = Esquerda
edge-right = Direita
edge-bottom = Embaixo
edge-facing = Em frente
settings-animations = Animações
settings-full-screen = Tela cheia
settings-language = Idioma

## Help

help-button = Ajuda
help-title = Como jogar
help-draw-board = Desenhe um tabuleiro, onde e como quiser
help-take-turns = Um de cada vez, ◯ e ✕
help-tap = Ou toque numa casa, e a marca aparece sozinha
help-undo = Desfazer tira a última coisa feita
help-take-back = Rabisque uma marca para tirá-la
help-play-on = Desenhe outro tabuleiro para jogar de novo
help-larger-games = Jogos maiores
help-begin-ultimate = Ultimate: desenhe um # pequeno num grande
help-send-to-board = Sua casa escolhe o próximo tabuleiro
help-win-ultimate = Vença três tabuleirinhos em linha
help-five = A partir de 7 por 7, vencem cinco em linha
keys-title = Teclas
key-with = { $modifier } { $key }
key-control = Ctrl
key-digits = 1 a 9
key-arrows = Setas
key-enter = Enter
key-shift-arrows = Shift setas
key-plus-minus = + ou -
key-delete = Delete
does-play = Jogar nessa casa
does-choose-square = Escolher uma casa
does-choose-button = Escolher um botão
does-press = Apertar o escolhido
does-move-paper = Mover o papel
does-zoom = Aproximar ou afastar
does-show-whole = Ver a folha inteira
does-throw-away = Jogar fora uma folha
does-watch = Rever esta folha
does-save-picture = Salvar uma imagem

## The pad of earlier sheets, and its bin

pad-title = Folhas anteriores
pad-empty = As folhas em que você jogar ficarão aqui.
pad-unreadable = Não dá para ler o bloco: { $why }.
pad-back-up = Fazer backup
pad-restore = Restaurar
pad-restore-label = Restaurar um backup
pad-on-disk = Guardado em { $path }
pad-in-browser = Guardado neste navegador, neste aparelho.
pad-in-browser-for-now = Guardado neste navegador, que pode apagá-lo sem avisar. Faça um backup por segurança.
pad-nowhere = Não há pasta pessoal onde guardar o bloco.
sheet-no-game = Sem jogo
sheet-unfinished = Inacabado
sheet-score = Placar { $first } a { $second }
sheet-score-named = { $first_name }: { $first }, { $second_name }: { $second }
sheet-with-ties = { $score }, { $ties ->
        [1] { $ties } empate
       *[other] { $ties } empates
    }
sheet-unreadable = Ilegível
sheet-in-use = Em uso
sheet-in-use-label = { $sheet }, em uso
sheet-play-on = Continuar
sheet-watch = Assistir
sheet-throw-away = Jogar fora
sheet-bring-back = Recuperar
bin-button = Lixeira
bin-title = A lixeira
bin-is-empty = A lixeira está vazia.
bin-footnote = As folhas ficam aqui até você esvaziar a lixeira.
bin-empty = Esvaziar a lixeira
bin-question = Esvaziar a lixeira?
bin-warning = { $count ->
        [1] { $count } folha vai
       *[other] { $count } folhas vão
    } sumir para sempre.
bin-no = Deixar
bin-yes = Esvaziar

## Unsaved ink

unsaved-title = Não salvo
unsaved-ink = Seus últimos traços não foram salvos: { $why }.
unsaved-at-exit = Seus últimos traços não foram salvos: { $why }. Eles se perdem se você sair agora.
unsaved-stay = Ficar
unsaved-save-copy = Salvar cópia
unsaved-exit = Sair mesmo assim

## Notices about files and saving

the-file = o arquivo
offer-keep = Guardar
notice-opened = Aberto: { $name }. Continuar o jogo salva uma cópia.
notice-opened-cut-off = Aberto: { $name }. Mas ele para na linha { $line }, e falta o que vinha depois.
notice-sheet-cut-off = Esta folha não está inteira: para na linha { $line }, e falta o que vinha depois.
notice-has-nothing = Não dá para abrir { $name }: está vazio, ou foi cortado antes do primeiro traço.
notice-cannot-open = Não dá para abrir { $name }: { $why }.
notice-cannot-read-sheet = Não dá para abrir essa folha: { $why }.
notice-began-afresh = Sua última folha fica como está, e esta é nova: { $why }.
notice-kept = Guardado no bloco: { $sheets }.
notice-no-file = Nenhum arquivo foi escolhido. Se não abriu um diálogo, solte um aqui ou indique-o na linha de comando.
notice-saved-as = Salvo como { $path }
notice-downloaded = Procure { $name } nos seus downloads.
notice-maybe-downloaded = Procure { $name } nos seus downloads. Se estiver bloqueado, escolha lá Manter.
notice-cannot-export = Não dá para salvar o arquivo: { $why }.
notice-cannot-save = Seus últimos traços não foram salvos: { $why }. Continue jogando, e haverá nova tentativa.
notice-all-saved = Agora está tudo salvo.
notice-kept-both = Outra janela ou programa mudou uma folha sua. As duas versões estão no bloco.
notice-recording-moved = A gravação continua em { $name }.
notice-no-such-setting = A linha { $line } dos ajustes foi ignorada{ $more ->
        [0] {""}
       *[other] , e mais { $more }
    }: “{ $word }” não é um ajuste.
notice-no-such-value = A linha { $line } dos ajustes foi ignorada{ $more ->
        [0] {""}
       *[other] , e mais { $more }
    }: “{ $word }” não é um valor de { $name }.
notice-cannot-save-settings = Os ajustes não foram salvos: { $why }.
notice-backing-up = Fazendo o backup: { $percent }%
notice-restoring = Restaurando: { $percent }%
notice-backed-up = Backup feito: { $sheets }.
notice-packed = Backup preparado: { $sheets }.
notice-left-out = Falta no backup o que não deu para ler: { $sheets }.
notice-cannot-back-up = O backup não foi feito: { $why }.
notice-nothing-restored = Nada foi restaurado: { $why }.
notice-cannot-restore-now = Nada foi restaurado: esta janela está gravando, ou ocupada com outro backup.
notice-restoring-stopped = A restauração parou depois de { $sheets }: { $why }.
notice-restored = Acrescentado ao bloco: { $sheets }{ $there ->
        [0] {""}
       *[other] . Ele já tinha { $there }
    }.
notice-sheet-full = Esta folha está cheia e não aceita mais tinta. Tudo o que há nela fica guardado.
notice-reset-friend = O placar contra um amigo foi zerado.
notice-reset-level = O placar contra { $level } foi zerado.
notice-notes-behind = Uma folha nova. A anterior, com suas notas, está em Folhas anteriores.
notice-thrown-away = A folha está na lixeira.
notice-played-on = Jogaram na folha nesse meio-tempo, então ela continua no bloco.
notice-cannot-throw-away = A folha não foi jogada fora: { $why }.
notice-brought-back = A folha voltou para o bloco.
notice-cannot-bring-back = Não dá para recuperar a folha: { $why }.
notice-bin-emptied = A lixeira foi esvaziada.
notice-cannot-empty-bin = Não dá para esvaziar a lixeira: { $why }.

## Causes of failure

cause-no-space-left-on-device = não há espaço no disco
cause-disk-quota-exceeded = a cota de disco foi excedida
cause-file-too-large = o arquivo é grande demais
cause-permission-denied = permissão negada
cause-read-only-file-system = o disco é somente leitura
cause-no-such-file-or-directory = o arquivo ou a pasta não existe
cause-there-is-no-home-folder = não há pasta pessoal
cause-the-storage-doesn-t-answer = o armazenamento não responde
cause-the-browser-s-storage-is-full = o armazenamento do navegador está cheio
cause-the-browser-s-storage-has-stopped-working = o armazenamento do navegador parou de funcionar
cause-the-browser-allows-this-page-no-storage = o navegador não dá armazenamento a esta página
cause-a-newer-version-of-the-game-has-the-storage = uma versão mais nova do jogo está com o armazenamento
cause-it-is-no-longer-there = ela não está mais lá
cause-something-else-has-taken-its-place = outra coisa tomou o lugar dela
cause-some-of-its-ink-is-not-saved-yet = parte da tinta ainda não foi salva
cause-the-backup-is-damaged-or-cut-off = o backup está danificado ou cortado
cause-it-is-damaged = o arquivo está danificado
cause-it-is-damaged-at-line = o arquivo está danificado na linha { $number }

## Guests. The browser's build leaves this section out.

invite-title = Convidar
invite-sign = { $count ->
        [0] Convidando
        [one] { $count } convidado
       *[other] { $count } convidados
    }
invite-code = Código QR do link
invite-scan = Escaneie com um celular ou tablet desta rede. Qualquer pessoa com o link pode entrar.
invite-firewall = Ninguém chegou ainda. Vocês estão na mesma rede? O firewall deste computador libera a porta { $port }?
invite-other-address = Convidar em outro endereço
invite-move = Convidar em { $address }? Os links que você já deu vão parar de funcionar.
invite-not-private = Esse endereço não é privado, então estranhos talvez possam alcançá-lo.
invite-do-not-move = Cancelar
invite-stop = Parar de convidar
invite-try-again = Tentar de novo
invite-free-seat = Liberar o lugar
invite-give-up-seat = Ceder o seu lugar
invite-send-away = Mandar embora
invite-guest = O convidado { $number }
invite-has-come = { $guest } chegou.
invite-plays = { $guest } é o jogador { $player }.
invite-draws-for-both = { $guest } desenha pelos dois.
invite-watches = { $guest } está assistindo.
invite-is-away = Ausente.
invite-no-network = Este computador não está em nenhuma rede privada. Conecte-o ao seu Wi-Fi e tente de novo.
invite-port-in-use = A porta { $port } de { $address } está em uso. Escolha outra, ou 0 para uma livre.
invite-not-here = { $address } não é um endereço deste computador.
invite-cannot-listen = Não é possível convidar em { $address }: { $why }
guest-choose = Como você quer participar?
guest-play = Jogar
guest-both = Desenhar pelos dois
guest-watch = Assistir
guest-change = Seu papel
guest-eraser = Borracha
guest-board = O tabuleiro
guest-no-seat = Não há lugar livre.
guest-unseated = O seu lugar foi liberado.
guest-game-over = A partida acabou. Desenhe outro tabuleiro ou jogue de novo.
guest-paused = Em pausa
guest-why-paused = O anfitrião está vendo outra coisa.
guest-connecting = Conectando…
guest-reconnecting = Reconectando… O que você desenhar enquanto isso chega depois.
guest-lost = Parte da sua tinta não chegou à folha.
guest-return = Voltar
guest-dead-link = Este link está errado ou não vale mais. Peça outro.
guest-full = Já há oito convidados.
guest-sent-away = O anfitrião mandou você embora.
guest-ended = O convite terminou.
guest-elsewhere = Você entrou por outra aba.
guest-too-late = A conexão foi lenta demais para entrar.
guest-too-large = Desconectado: uma mensagem era grande demais.
guest-too-fast = Desconectado: chegou coisa demais de uma vez.
guest-too-much-ink = Desconectado: a sua parte desta folha acabou. Uma folha nova dá outra.
guest-unreadable = Desconectado: não foi possível ler uma mensagem.
