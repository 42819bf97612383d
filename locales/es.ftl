### Second Guess in Spanish. This translation is model-made, from en.ftl.
###
### Glossary. Neutral Spanish, "tú". Every ship is masculine, and weapons take no article.
###   battle: batalla · game, match: partida · hunt: caza · fleet: flota · cell: casilla
###   shot: disparo · blast: explosión · hit: tocado (the call), impacto (the noun) · miss: agua
###   sunk: hundido, or "a pique" where the ships may be one or several
###   depth: nivel · surface: superficie · subsea: fondo · par: par · hint: pista
###   review: análisis · seal: sello · challenge: reto · duel: duelo · streak: racha · goal: logro
###   puzzle: acertijo (its level: etapa) · backup: copia de seguridad · computer: la máquina
###   weapons (armas): Piedra, Papel, Tijera; to play one: sacar
###   Carrier, Battleship, Cruiser, Submarine, Destroyer:
###     Portaaviones, Acorazado, Crucero, Submarino, Destructor
###   Tally, Dice, Mind Reader, Cadet, Captain, Admiral:
###     Ábaco, Dado, Telépata, Cadete, Capitán, Almirante

## Joining

sentences = { $first } { $second }
list-comma = { $first }, { $second }
list-and = { $first } y { $second }
list-and-before-i = { $first } e { $second }
seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
game-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
shot-count =
    { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }
per-cent = { $number }%

## Names

app-name = Second Guess
game-rps = Piedra, papel o tijera
game-plus = Batalla Naval+
game-classic = Batalla Naval Clásica
game-sonar = Sonar
rules-classic = Clásica
setup-pass-and-play = Pasa y juega
setup-challenge = Reta a un amigo
setup-friend-hunt = Reto de un amigo
setup-duel = Duelos con amigos
setup-daily = Caza del día
setup-daily-sonar = Sonar del día
setup-practice = Práctica
rock = Piedra
paper = Papel
scissors = Tijera
carrier = Portaaviones
battleship = Acorazado
cruiser = Crucero
submarine = Submarino
destroyer = Destructor
tally = Ábaco
dice = Dado
mind-reader = Telépata
cadet = Cadete
captain = Capitán
admiral = Almirante
you = Tú
guest = Invitado
player-number = Jugador { $number }
the-fleet = La flota

## Around every page

page-title = { $heading } · { app-name }
nav-menu = Menú
nav-games = Juegos
history = Historial
settings = Ajustes
log-in = Entrar
log-out = Cerrar sesión
guest-leave = Salir
create-account = Crear cuenta
close = Cerrar
notice-hide = Ocultar este mensaje
copy = Copiar
share = Compartir
copied = Copiado.
not-copied = El navegador no permitió copiarlo. Selecciona el texto y cópialo a mano.
not-shared = El navegador no permitió compartirlo. Usa «{ copy }».
storage-blocked = Este navegador bloquea el almacenamiento, así que no se guardará nada. Puedes jugar hasta que cierres o recargues esta pestaña. Para conservar tus partidas, exporta una copia de seguridad en Ajustes.
storage-full = No se pudo guardar: el navegador no tiene espacio. Lo ya guardado está a salvo, pero si recargas perderás tus últimos cambios. Ve a Ajustes, exporta una copia de seguridad y borra lo que puedas.
unsaved-dropped = Esta pestaña no pudo guardar tus últimas jugadas, y luego otra guardó las suyas. Las que no se guardaron se perdieron. Ahora ves lo que está guardado.
unreadable-preferences =
    { $cause ->
        [newer] Los datos de sesión y ajustes se guardaron con una versión más nueva de { app-name }.
       *[damaged] Los datos de sesión y ajustes están dañados.
    } No se borró nada. Las cuentas y las partidas están a salvo.
unreadable-profile =
    { $cause ->
        [newer] El registro de tu progreso se guardó con una versión más nueva de { app-name }.
       *[damaged] El registro de tu progreso está dañado. Importa una copia de seguridad para recuperarlo.
    } No se borró nada y todas tus partidas siguen en el Historial. Si sigues sin él, pierdes tus acertijos, tus últimas preferencias y lo que aprendieron los rivales. Los enlaces de tus amigos te verán como alguien nuevo. Los logros y los resultados se vuelven a contar con tus partidas guardadas.
unreadable-login =
    { $cause ->
        [newer] La cuenta que estaba abierta se guardó con una versión más nueva de { app-name }.
       *[damaged] La cuenta que estaba abierta está dañada.
    } No se borraron ni la cuenta ni sus partidas.
unreadable-ignore = Seguir sin esos datos

## An address with nothing at it

missing-title = No se pudo abrir
missing-address = No hay ninguna página en esta dirección.
missing-game = Esa partida no está aquí. Cada partida se guarda para un solo jugador y en un solo navegador.
missing-future-daily = La caza del { $day } aún no está disponible. Vuelve ese día.
missing-unreadable =
    { $cause ->
        [newer] Esta partida se guardó con una versión más nueva de { app-name }.
       *[damaged] Esta partida está dañada. Una copia de seguridad puede recuperarla. Si llegó en un enlace, ábrelo para empezarla de nuevo.
    } No se borró nada y las demás están a salvo.
begun-again = La partida guardada está dañada, así que empieza de nuevo. Una copia de seguridad puede recuperarla.
missing-way-out = Ir a los juegos

## Logging in and registering

pitch-slogan = ¿Puedes ganarle a la máquina?
pitch-promise = Funciona sin conexión. Sin anuncios, servidor ni rastreo.
field-name = Nombre de usuario
field-birth-date = Fecha de nacimiento
field-password = Contraseña
field-current-password = Contraseña actual
field-new-password = Contraseña nueva
field-recovery-code = Código de recuperación
password-show = Ver
password-show-name = Ver contraseña
play-as-guest = Jugar sin cuenta
log-in-first = Entra para guardar esta partida en tu cuenta, o juégala sin cuenta.
ios-installed = En un iPhone o iPad, esta app no comparte cuentas ni partidas con Safari. Para traerlas, exporta una copia de seguridad desde los Ajustes del juego en Safari e impórtala aquí abajo.
forgot-password = ¿Olvidaste tu contraseña?
back-to-log-in = Volver al inicio de sesión
register-title = Crea una cuenta
register-about = Se guarda en este navegador. Si fallas la contraseña tres veces, se desbloquea con tu fecha de nacimiento.
register-keep-games = Conservar lo jugado aquí como invitado ({ game-count })
register-keep-progress = Conservar los acertijos y el progreso del invitado
register-games-left = Algunas partidas no se pudieron pasar y siguen siendo del invitado.
name-empty = Escribe un nombre de usuario.
name-length = El nombre de usuario debe tener de 2 a 32 caracteres; este tiene { $length }.
name-control = El nombre de usuario no puede llevar caracteres de control, como tabulaciones o saltos de línea.
name-taken = El nombre { $name } ya está en uso en este navegador. Elige otro o entra en tu cuenta.
name-reserved = Ese nombre está reservado para jugar sin cuenta. Elige otro.
name-unknown = Esa cuenta no existe en este navegador. Revisa el nombre { $name } o crea una cuenta. Si la tuya está en otro dispositivo, importa una copia de seguridad hecha allí.
account-unreadable =
    { $cause ->
        [newer] Esta cuenta se guardó con una versión más nueva de { app-name }. Actualiza y vuelve a intentarlo.
       *[damaged] Esta cuenta está dañada. Si tienes una copia de seguridad, impórtala.
    }
birth-date-invalid = Falta la fecha de nacimiento o no es una fecha real. Indica el día, el mes y el año.
birth-date-early = La fecha de nacimiento no puede ser anterior a 1900.
birth-date-future = La fecha de nacimiento no puede estar en el futuro.
rule-length = Más de 8 caracteres
rule-upper-case = Una mayúscula
rule-lower-case = Una minúscula
rule-digit = Un número
rule-symbol = Un signo de puntuación
rule-not-the-name = Sin el nombre de usuario
rule-met = : se cumple
rule-not-met = : no se cumple
password-too-long = La contraseña puede tener hasta { $most } caracteres; esta tiene { $length }.
password-unmet = La contraseña { $faults }.
password-fault-length = es muy corta (debe tener más de 8 caracteres)
password-fault-upper-case = no tiene mayúsculas
password-fault-lower-case = no tiene minúsculas
password-fault-digit = no tiene números
password-fault-symbol = no tiene signos de puntuación
password-fault-name = contiene el nombre de usuario
password-empty = Escribe tu contraseña.
password-wrong =
    Contraseña incorrecta. { $tries ->
        [0] { account-locked }
        [one] Queda 1 intento antes de que se bloquee la cuenta.
       *[other] Quedan { $tries } intentos.
    }
out-of-memory = Este dispositivo tiene poca memoria libre. Cierra algunas pestañas y vuelve a intentarlo.

## The lock, and recovery

account-locked = Esta cuenta se bloqueó tras tres intentos fallidos.
unlock-title = Cuenta bloqueada
unlock-about = Indica la fecha de nacimiento de <b>{ $name }</b> para tener tres intentos más con la contraseña.
unlock-countdown = Próximo intento en { $wait }.
unlock-submit = Desbloquear
unlock-by-code = Usar el código de recuperación
unlock-wrong = Esa no es la fecha de nacimiento de esta cuenta.
unlock-wrong-and-wait = { unlock-wrong } Espera { $wait } para volver a intentarlo.
unlock-too-many = Demasiadas fechas incorrectas. Espera { $wait }.
unlock-done = Cuenta desbloqueada. Tienes 3 intentos más para entrar.
recover-title = Restablece tu contraseña
recover-submit = Restablecer
recover-no-code = ¿No tienes el código? Entonces nadie puede restablecer la contraseña. Tus partidas siguen aquí por si la recuerdas, y puedes jugar sin cuenta.
recover-wrong = Ese código de recuperación es incorrecto, ya se usó o se cambió por otro.
recover-done = Contraseña restablecida. Ese código ya no sirve: crea otro en Ajustes.
recovery-code-region = Guarda esto
recovery-code-title = Tu código de recuperación
recovery-code-first = Tu cuenta está lista
recovery-code-then = Guarda primero este código. Después podrás seguir.
recovery-code-about = Anótalo: no volverás a verlo. Sirve una vez para restablecer la contraseña. Puedes renovarlo en Ajustes.
recovery-code-saved = Ya lo guardé
recovery-code-lost = ¿Guardaste tu código de recuperación? No se puede mostrar otra vez, pero puedes crear otro en Ajustes.
recovery-code-way = Crear otro código

## The games

games-title = Elige un juego
quick-battle = Batalla rápida
quick-match = Partida rápida
quick-classic = ¿La de siempre? Juega a la { rules-classic }
games-set-up = <spoken>{ $game }: </spoken>Opciones
games-resume = <spoken>{ $game }: { in-progress }. </spoken>Seguir
games-classic-in-progress = Clásica en curso
games-sonar-in-progress = Sonar en curso
games-rival = Rival de { $game }
games-more = Más formas de jugar
games-daily-open = Una flota para todos, un intento.
games-daily-done = Ya jugaste la de hoy.
games-daily-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
games-challenge-about = Esconde una flota y envía el enlace.
games-puzzles-about =
    { $solved ->
        [0] Busca el mejor disparo.
       *[other] Busca el mejor disparo. Resueltos: { $solved }.
    }
games-test-about = Una prueba de { $rounds } rondas.
games-resume-hunt = Seguir con el reto recibido
in-progress = En curso
paste-opener = Pegar código
paste-title = Abre el código de un amigo
paste-field = Código o enlace
paste-about = Puedes pegar un chat entero, con hasta { $most } enlaces.
pasted = Enlaces nuevos: { $new }. Ya conocidos: { $known }. Ilegibles: { $unreadable }.
pasted-left-out = Omitidos, por no ser de tus duelos: { $links }. Para abrir uno de esos, pégalo por separado.
paste-submit = Abrir
nearly-full = A este navegador le queda poco espacio.
room-see-settings = Ve a Ajustes para hacer una copia de seguridad y ver qué borrar.
room-prune = Exporta una copia de seguridad y luego borra partidas antiguas.
room-ownerless = Aquí hay partidas que no son de ninguna cuenta. Bórralas para liberar espacio.
room-none = No tienes partidas antiguas que borrar. El espacio lo ocupan otros jugadores u otras apps de este sitio. Exporta una copia de seguridad por si acaso.
advice-backup = Tus partidas solo se guardan en este navegador, que podría borrarlas. Protégelas con una copia de seguridad.
advice-way = Hacer una copia

## Goals. Each has its name, and then how to earn it.

goals-title = Logros
goal-is-earned = Logrado
hints-earn-nothing = Con pistas no se ganan logros.
goals-earned =
    { $count ->
        [one] Nuevo logro: { $goals }
       *[other] Nuevos logros: { $goals }
    }
record-none = Sin partidas
record-against = Ganaste { $won }, perdiste { $lost }
goal-first-win = Gana una batalla sin pistas
goal-first-win-how = Empieza con el { cadet }. Si tocas un barco, termina de hundirlo.
goal-beat-tally = Vence a { tally }
goal-beat-tally-how = Gana una partida. { tally } siempre saca lo que vence a tu arma favorita.
goal-sink-daily = Hunde la flota del día
goal-sink-daily-how = Hoy todos cazan la misma flota. Húndela sin pistas.
goal-beat-captain = Vence al { captain }
goal-beat-captain-how = Gana sin pistas. Separa tus explosiones para no repetir casillas.
goal-beat-dice = Vence a { dice }
goal-beat-dice-how = Gana una partida. { dice } juega al azar, así que es pura suerte.
goal-win-classic = Gana en la { rules-classic }
goal-win-classic-how = Vence al { captain } o al { admiral } sin pistas. Busca en una casilla sí y otra no, como en un tablero de ajedrez.
goal-shut-out-tally = Vence a { tally } 5–0
goal-shut-out-tally-how = Cuenta tus armas: { tally } saca lo que vence a la que más has usado.
goal-under-par = Hunde una flota bajo par
goal-under-par-how = En cualquier caza del día, usa menos disparos que una máquina cuidadosa, sin pistas.
goal-beat-admiral = Vence al { admiral }
goal-beat-admiral-how = Gana sin pistas. Al { admiral } le gusta esconderse en el borde.
goal-beat-mind-reader = Vence a { mind-reader }
goal-beat-mind-reader-how = Gana una partida. { mind-reader } espera que cambies de arma al perder.
goal-accurate = Logra un { $accuracy }% de precisión
goal-accurate-how = Juega una batalla hasta el final sin pistas y abre su análisis.
goal-unscathed = Gana sin perder un barco
goal-unscathed-how = Vence al { captain } o al { admiral } sin pistas. Separa tus barcos.
goal-no-habit = Juega { $rounds } rondas sin hábitos
goal-no-habit-how = Juega tan al azar que ni el entrenador ni la máquina te vean un hábito. Luego sal.
goal-outlast-memory = Vence al { admiral } cuando ya te conozca
goal-outlast-memory-how = Repite escondite hasta que el { admiral } se lo aprenda. Luego cámbialo y gana sin pistas.
goal-long-match = Vence a { mind-reader } en una partida larga
goal-long-match-how = Elige «A 10 puntos» y gana. Cuanto más juegas, más aprende { mind-reader }.

## A new game

choose-opponent = Rival
choose-length = Duración
start-game = Empezar
tally-style = Sabe cuál es tu arma favorita y saca la que la vence.
dice-style = Es puro azar: nadie puede adivinar su próxima arma.
mind-reader-style = Sabe cómo juega la gente, aprende tus hábitos y los recuerda.
cadet-style = Sus disparos van al azar, aun tras acertar. Ideal para empezar.
captain-style = Su método: barrer el mar y rematar cada barco que toca.
admiral-style = Sabe de probabilidades, se esconde bien y aprende tus escondites.
plus-about = Dos barcos, dos niveles, explosiones de 3×3.
sonar-about = Batalla Naval+, pero cada disparo dice a qué distancia hay un barco.
classic-about = Cinco barcos, un nivel, casilla a casilla.
pass-and-play-about = Dos personas se turnan en este dispositivo. Entre turnos, una pantalla oculta las flotas.
field-player-name = Nombre del jugador { $number } (opcional)
length-open = Sin límite
length-first-to = A { $wins } puntos
remembers-games = { mind-reader } recuerda { game-count } contra ti.
remembers-fleets =
    { $fleets ->
        [one] El { admiral } recuerda { $fleets } flota tuya.
       *[other] El { admiral } recuerda { $fleets } flotas tuyas.
    }
forget = Hacer que { $opponent } olvide
forget-question = ¿Hacer que { $opponent } olvide?
forget-games-about = Olvidará cómo has jugado hasta ahora. Una copia de seguridad no lo deshace. Tus partidas siguen en el Historial.
forget-fleets-about = Olvidará dónde te has escondido hasta ahora. Una copia de seguridad no lo deshace. Tus partidas siguen en el Historial.
forget-yes = Sí, que olvide
forget-no = No, que recuerde
forgot-games = { mind-reader } olvidó tus partidas anteriores.
forgot-fleets = El { admiral } olvidó dónde te escondes.

## In any game

against = contra { $opponent }
with-hints = con pistas
new-game = Nueva partida
new-game-question = ¿Empezar una nueva partida?
new-game-yes = Sí, empezar otra
keep-playing = Seguir jugando
rematch = Revancha
review = Análisis
you-win = Ganaste
computer-wins = Gana la máquina
finish-first = Termina primero esta partida.
resume-title = Tienes una partida sin terminar
resume-choice = Puedes seguir con <b>{ $unfinished }</b> o empezar una partida de <b>{ $asked }</b>.
resume-loss = Si empiezas otra, pierdes la anterior.
resume-no-loss = Si empiezas otra, la anterior termina, pero no cuenta como derrota.
resume = Seguir
matchup = { $game } contra { $opponent }
moved-on = Esta partida avanzó en otra pestaña. Ya está al día: te toca.
sealed = Sellado antes de tu jugada
voices = Los rivales hablan
letter-keys = Atajos de teclado

## How to play

rules = Reglas
rules-title = Cómo se juega
rules-rps-weapons = { rock } vence a { scissors }, { scissors } vence a { paper } y { paper } vence a { rock }. Las armas iguales empatan.
rules-rps-seal = La máquina elige primero y sella su arma para no poder cambiarla.
rules-rps-keys = Usa los botones o las teclas R ({ rock }), P ({ paper }) y S ({ scissors }). Con Q sales.
rules-rps-quitting = Si sales antes de terminar la partida, pierdes.
rules-plus-board = El mar tiene dos niveles: superficie (1) y fondo (0). Elige una casilla o escribe su fila, columna y nivel: 3,7,1 o C7.
rules-plus-fleet = Cada bando esconde un { carrier } (4 casillas, en la superficie) y un { submarine } (3 casillas, en cualquier nivel).
rules-plus-shot = Cada disparo explota en 3×3 casillas de un solo nivel.
rules-range = Cada disparo da su distancia: a cuántas casillas está la parte sin tocar más cercana de un barco. El nivel no cuenta. Esa parte está en el anillo, en cualquier nivel, y dentro no hay ninguna.
rules-classic-board = El mar tiene 10 filas y 10 columnas. Una posición se escribe fila,columna; por ejemplo, 3,7.
rules-classic-fleet = Cada bando esconde un { carrier } (5 casillas), un { battleship } (4), un { cruiser } (3), un { submarine } (3) y un { destroyer } (2).
rules-classic-shot = Cada disparo cubre una casilla.
rules-giants-shot = Cada disparo cubre 3×3 casillas.
rules-giants-fleet = La flota es un { carrier } (5 casillas) y un { battleship } (4).
rules-minnows-fleet = La flota es un { cruiser } (3 casillas) y un { destroyer } (2).
rules-placing = Los barcos van en horizontal o en vertical. Pueden estar pegados, pero no compartir casilla.
rules-sinking = Acierta en todas las casillas de un barco para hundirlo. Húndelos todos para ganar.
rules-marks = Un aro es agua; una llama, tocado; y un barco partido, hundido.

## Seals

seals-title = Cómo comprobarlo
seals-back = Volver a la partida
seals-method = Antes de que juegues, la máquina anota su secreto y te muestra un sello. El sello es una huella de ese texto, hecha con SHA-256: si cambia una sola letra, cambia el sello. Después te muestra el texto, para que compruebes que coincide con el sello.
seals-limit = El sello no impide que tú hagas trampa: el secreto se guarda en tu propio navegador, donde podrías leerlo.
seals-fleet = La flota de la máquina
seals-hash = Sello
seals-closed = Sigue cerrado. Anota el sello y vuelve cuando termine la ronda o la partida.
seals-text = Texto
seals-command = Compruébalo en una terminal o con cualquier herramienta de SHA-256

## Rock Paper Scissors

round-number = Ronda { $number }
round-quit = Terminar
round-invalid = «{ $key }» no es válida. Usa R para { rock }, P para { paper }, S para { scissors } o Q para salir.
round-waiting = La máquina ya eligió. <b>¡Te toca!</b>
round-played = La máquina sacó { $weapon }.
round-name-played = { $name } sacó { $weapon }.
round-won = { $beats }: <b>ganas la ronda.</b>
round-lost = { $beats }: <b>pierdes la ronda.</b>
round-tied = Tú también: <b>empate.</b>
rock-beats = { rock } rompe { scissors }
paper-beats = { paper } envuelve { rock }
scissors-beats = { scissors } corta { paper }
won = Victorias
lost = Derrotas
tied = Empates
outcome-won = Victoria
outcome-lost = Derrota
outcome-tied = Empate
won-letter = V
lost-letter = D
tied-letter = E
round-history = Últimas rondas
past-round =
    { $outcome ->
        [win] Ronda { $number }: ganaste con { $yours } contra { $theirs }.
        [loss] Ronda { $number }: perdiste con { $yours } contra { $theirs }.
       *[tie] Ronda { $number }: empate con { $yours }.
    }
chip-length-open = sin límite
chip-first-to = a { $wins } puntos
leaving-open-game = Esta partida termina con el marcador actual.
leaving-match = Tras la primera ronda, salir cuenta como derrota.
quit-question = ¿Abandonar la partida?
quit-about = Si abandonas ahora, pierdes, vayas como vayas.
quit-yes = Sí, abandonar
score-draw = Empate
score-void = Sin rondas jugadas
score-rounds = Rondas
score-weapons = Sacaste
match-point = Punto decisivo
decider-weapon =
    { $winner ->
        [you] Ganaste { round-count } con { $weapon }.
       *[other] { $name } ganó { round-count } con { $weapon }.
    }
decider-score = Terminó { $wins }–{ $losses }.
score-quit-early = Saliste antes del final: es una derrota.
you-quit = Abandonaste
score-name-quit = { $name } salió antes del final.
score-losses = Tus derrotas
score-wins = Tus victorias
score-ties = Empates

## What Mind Reader went by

reason-at-random = Venía adivinando mal, así que jugó al azar.
reason-people = Esperaba { $expected }: la gente suele sacar eso.
reason-habit =
    { $tendency ->
       *[play] Esperaba { $expected }: te vio sacar { $expected } { reason-occasions }.
        [follow] Esperaba { $expected }: te vio sacar { $run } y luego { $expected } { reason-occasions }.
        [copy] Esperaba { $expected }: te vio copiar su última arma { reason-occasions }.
        [beat-last] Esperaba { $expected }: te vio sacar lo que vence a su última arma { reason-occasions }.
        [lose-to-last] Esperaba { $expected }: te vio sacar lo que pierde contra su última arma { reason-occasions }.
        [keep] Esperaba { $expected }: te vio repetir arma { reason-occasions }.
        [cycle] Esperaba { $expected }: te vio seguir el orden { order-forward } { reason-occasions }.
        [cycle-back] Esperaba { $expected }: te vio seguir el orden { order-back } { reason-occasions }.
    }
reason-occasions =
    { $after ->
        [win] { reason-times } que ganaste
        [loss] { reason-times } que perdiste
        [tie] { reason-times } que empataste
       *[any] { reason-times }
    }
reason-times =
    { $exceptions ->
        [0] las últimas { $seen } veces
       *[other] { $done } de las últimas { $seen } veces
    }
order-forward = { rock }, { paper }, { scissors }
order-back = { rock }, { scissors }, { paper }

## Habits

habits-back = Volver al marcador
habits-lesson = La lección
habits-play-again = Jugar otra
habits-too-few-title = Aún faltan rondas
habits-too-few = Casi todos los hábitos tardan { $rounds } rondas o más en notarse. Juega una partida más larga y el entrenador volverá a mirar.
habits-none-title = Ningún hábito a la vista
habits-none = El entrenador no vio ningún hábito en tus armas. Una partida más larga puede revelar uno leve.
outread-title = Telépata no ganó solo por suerte
outread = Ganó { $losses } rondas y tú, { $wins }. Solo con suerte, eso pasa como mucho en 1 de cada 100 partidas. Te encontró un hábito que el entrenador no sabe nombrar.
outread-clues = Cómo adivinó tus armas
outread-clue = <b>Ronda { $round }.</b> { $reason }
outread-memory = Estas cuentas son solo de esta partida. Al jugar, también usó las partidas anteriores que recordara.
outread-no-clues = No te delató una sola cosa. Suma muchos pequeños indicios de las últimas seis rondas.
outread-fix = Sigas el plan que sigas, Telépata puede aprenderlo. Deja que algo elija por ti, como los segundos de un reloj.
habit-loop = Repites una y otra vez { $weapons }
habit-long-loop = Repites una y otra vez la misma serie de { $length } armas
habit-loop-evidence = Sacaste la misma arma que { $length } rondas antes, { $count } de { $occasions } veces.
habit-title =
    { $habit ->
       *[favourite] Prefieres { $a }
        [never] Nunca sacas { $a }
        [seldom] Casi nunca sacas { $a }
        [stay] Sueles repetir arma
        [switch] Evitas repetir
        [stay-after-win] Repites cuando ganas
        [switch-after-loss] Cambias cuando pierdes
        [cycle] Sigues el orden Piedra, Papel, Tijera
        [cycle-back] Sigues el orden Piedra, Tijera, Papel
        [copy] Copias a la máquina
        [beat-last] Sacas lo que vence a la última arma de la máquina
        [lose-to-last] Sacas lo que pierde contra la última arma de la máquina
        [no-third-time] Evitas sacar lo mismo tres veces seguidas
        [complete-set] Tras dos armas distintas, sacas la tercera
        [go-back] Vuelves al arma que acabas de dejar
        [pairs] Sacas las armas de dos en dos
        [follow] Después de { $a }, sacas { $b }
        [follow-two] Después de { $a } y { $b }, sacas { $c }
    }
habit-evidence =
    { $habit ->
       *[favourite] Sacaste { $a } { $count } de { $occasions } veces.
        [never] No sacaste { $a } ni una vez en { $occasions } rondas.
        [seldom] Sacaste { $a } solo en { $count } de { $occasions } rondas.
        [stay] Repetiste arma { $count } de { $occasions } veces.
        [switch] Cambiaste de arma { $count } de { $occasions } veces.
        [stay-after-win] Tras ganar, repetiste arma { $count } de { $occasions } veces.
        [switch-after-loss] Tras perder, cambiaste de arma { $count } de { $occasions } veces.
        [cycle] Seguiste ese orden { $count } de { $occasions } veces.
        [cycle-back] Seguiste ese orden { $count } de { $occasions } veces.
        [copy] Sacaste la última arma de la máquina { $count } de { $occasions } veces.
        [beat-last] Sacaste lo que vence a la última arma de la máquina { $count } de { $occasions } veces.
        [lose-to-last] Sacaste lo que pierde contra la última arma de la máquina { $count } de { $occasions } veces.
        [no-third-time] Tras dos armas iguales, cambiaste { $count } de { $occasions } veces.
        [complete-set] Tras dos armas distintas, sacaste la tercera { $count } de { $occasions } veces.
        [go-back] Tras cambiar de arma, volviste a la anterior { $count } de { $occasions } veces.
        [pairs] Tras cambiar de arma, repetiste la nueva { $count } de { $occasions } veces.
        [follow] Tras { $a }, sacaste { $b } { $count } de { $occasions } veces.
        [follow-two] Tras esas dos, sacaste { $c } { $count } de { $occasions } veces.
    }
habit-guess = Con solo { round-count }, es una suposición.
habit-chance = Jugando al azar, serían cerca de { $chance }.
habit-fix = Cómo corregirlo
fix-loop = Tu rival puede aprenderse cualquier serie con verla una o dos veces. Inventa el orden sobre la marcha.
fix-favourite = A tu rival le basta con contar para saber tu favorita. Saca las otras dos armas igual de a menudo.
fix-avoid = Si tu rival sabe que no sacarás { $weapon }, no pierde ni una ronda. Saca esa arma una de cada tres veces.
fix-stay = A tu rival le basta con vencer lo que acabas de sacar. Repite una de cada tres veces y cambia las otras dos.
fix-switch = Cambiar parece impredecible, pero le dice a tu rival qué arma no sacarás. Repite arma una de cada tres veces.
fix-stay-after-win = Un arma que acaba de ganar no tiene más probabilidades de ganar de nuevo. Repítela solo una de cada tres veces.
fix-switch-after-loss = Si tu rival sabe que vas a cambiar, no pierde la ronda. Tras perder, repite arma una de cada tres veces.
fix-cycle = Cada arma delata la siguiente. Sigue el orden solo una de cada tres veces. Las otras, repite arma o ve hacia atrás.
fix-answering = La máquina sabe qué acaba de sacar, así que adivina qué sacarás tú. Elige sin mirar su última arma.
fix-complete-set = Tu rival puede adivinar que sacarás el arma que te falta. Sácala solo una de cada tres veces.
fix-follow = Tus últimas armas delatan la siguiente. Olvídalas antes de elegir.
strip-name = Tus últimas armas fueron { $weapons }.
strip-habit = Tus últimas rondas. En las doradas seguiste el hábito.
strip-outread = Tus últimas rondas. Telépata ganó las doradas.
strip-computer = Las armas pequeñas son las de tu rival.
loop-key = Y vuelta a empezar.
bar-followed =
    { $habit ->
        [stay] Repetiste
        [stay-after-win] Repetiste
        [pairs] Repetiste
        [switch] Cambiaste
        [switch-after-loss] Cambiaste
        [no-third-time] Cambiaste
       *[other] Seguiste el hábito
    }
bar-broken =
    { $habit ->
        [switch] Repetiste
        [switch-after-loss] Repetiste
        [no-third-time] Repetiste
       *[other] Otra arma
    }
bar-title = Tú frente al azar
bar-name = { $count }, frente a { $chance } al azar
bar-key = La línea de rayas marca lo que daría el azar.
skill-or-luck = ¿Habilidad o suerte?
lead-name = Tu ventaja tras cada ronda, con una franja sombreada para la suerte
lead-key = La línea es tu ventaja. Solo con suerte, suele acabar en la franja sombreada.
lead-no-rounds = No se jugó ninguna ronda.
lead-standing =
    { $side ->
        [ahead] Tras { round-count }, ganabas por { $gap }.
        [behind] Tras { round-count }, perdías por { $gap }.
       *[level] Tras { round-count }, había empate.
    }
round-count =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
lead-verdict =
    La suerte sola rara vez da una ventaja de más de { $band }, así que { $side ->
        [ahead] te fue mejor de lo que suele dar la suerte.
        [behind] te fue peor de lo que suele dar la suerte.
       *[level] bien pudo ser cosa de suerte.
    }
axis-start = inicio
axis-round = ronda { $number }

## Boards

surface = Superficie
subsea = Fondo
depths = Nivel
depth-caption = { $depth } · nivel { $number }
depth-with-hits =
    { $hits ->
        [one] { $depth } · { $hits } impacto
       *[other] { $depth } · { $hits } impactos
    }
depth-cells-left =
    { $cells ->
        [one] queda { $cells }
       *[other] quedan { $cells }
    }
depth-has-last-ship = ¡Está aquí!
depth-has-last-ship-spoken = El { $ship } solo puede estar aquí.
depth-with-ships =
    { $ships ->
        [one] { $depth } · { $ships } barco
       *[other] { $depth } · { $ships } barcos
    }
enemy-surface = Superficie rival
enemy-subsea = Fondo marino rival
your-surface = Tu superficie
your-subsea = Tu fondo marino
enemy-waters = Aguas rivales
your-waters = Tus aguas
cell-name = Fila { $row }, columna { $column }: { $state }
cell-odds = { $chance }% de probabilidad
cell-unknown = sin explorar
cell-water = vacía
cell-island = isla
cell-miss = agua
cell-hit = tocado
cell-ship-hit = { $ship } tocado
sunk = { $ships } a pique
ship-afloat = { $ship } ({ $length }) a flote
ship-sunk = { $ship } ({ $length }) hundido
ship-damage = { $ship }: { $hits } de { $length } casillas tocadas

## Typed positions

position-form-plus = fila,columna,nivel
position-form-classic = fila,columna
position-example = ej.: { $example }
position-empty = Elige antes una casilla, o escribe su posición como { $form }; por ejemplo, { $example }.
position-reminder = La posición se escribe { $form }; por ejemplo, { $example }.
position-no-column = Falta la columna.
position-no-depth = Falta el nivel.
position-too-long = Sobran datos.
position-bad-row = La fila debe ser un número entero del 1 al 10, no «{ $typed }». También sirven las letras de la A a la J.
position-bad-column = La columna debe ser un número entero del 1 al 10, no «{ $typed }».
position-bad-depth = El nivel debe ser 1 (superficie) o 0 (fondo), no «{ $typed }».

## Placing a fleet

placing-region = Coloca tu flota
placing-ship = Barco
placing-direction = Dirección
horizontal = Horizontal
vertical = Vertical
lying-horizontal = en horizontal
lying-vertical = en vertical
placing-turn = Girar
placing-field = Posición
placing-submit = Colocar
placing-random = Flota al azar
placing-start = ¡A la batalla!
placing-create-link = Crear enlace
placing-prompt =
    { $depths ->
        [surface] Coloca el { $ship }: { $length } casillas, { $lying }, solo en la superficie.
        [both] Coloca el { $ship }: { $length } casillas, { $lying }, en la superficie o el fondo.
       *[only] Coloca el { $ship }: { $length } casillas, { $lying }.
    }
placing-ready = Tu flota está lista.
placing-placed = { $ship } colocado en { $position }, { $lying }.
placing-picked-up = Barco levantado.
placing-in-secret = Cada jugador coloca su flota en secreto.
placing-lift-by-mouse = Arrastra un barco para moverlo. R lo gira.
placing-lift-by-finger = Arrastra un barco para moverlo.
placing-by-mouse = Haz clic en una casilla o escribe su posición. R gira el barco.
placing-by-mouse-alone = Haz clic en una casilla o escribe su posición.
placing-by-finger = Toca una casilla para colocar el barco.
placing-leaving = Se quitarán los barcos ya colocados.
placing-off-board = El { $ship } se saldría del tablero. Súbelo, llévalo a la izquierda o gíralo.
placing-cannot-dive = El { $ship } no puede sumergirse. Colócalo en la superficie (nivel 1).
placing-overlap = El { $ship } chocaría con el { $other }. Elige casillas libres.
placing-foreign = Con estas reglas no existe ese { $ship }.
placing-missing = Coloca primero el { $ship } o elige «{ placing-random }».
hand-over-title = Pásale el dispositivo a { $name }
hand-over-look-away = { $name }, no mires.
hand-over-ready = Soy { $name }, ¡vamos!
turn-of = Turno de { $name }
report-turn = <b>Turno de { $name }.</b>
table-score = { $first } <b>{ $first_wins }–{ $second_wins }</b> { $second }

## A battle

chip-daily = { $name }, { $day }
shot-number = disparo { $number }
battle-field = Objetivo
type-position = Escribir una posición
battle-fire = Fuego
battle-hint = Pista
battle-read-board = Resumen
battle-by-mouse = Haz clic en una casilla para disparar.
battle-by-finger = Un toque apunta y otro dispara.
battle-show-odds = Probabilidades
battle-opening-plus = <b>Te toca.</b> Dispara al tablero grande.<spoken> Cada disparo cubre 3×3 casillas de un nivel. El { carrier } está en la superficie; el { submarine } puede estar en cualquier nivel.</spoken>
battle-opening-classic = <b>Te toca.</b> Dispara al tablero grande.<spoken> Cada disparo cubre una casilla. Hunde los cinco barcos.</spoken>
battle-opening = <b>Te toca.</b> Dispara al tablero grande.
battle-opening-waits = Ahí viene el primer disparo…
battle-leaving = Tras el primer disparo, salir cuenta como derrota.
resign = Rendirse
resign-question = ¿Te rindes?
resign-yes = Sí, me rindo
resign-practice = La práctica terminará y verás la flota.
resign-battle = Rendirse cuenta como derrota y revela la flota rival.
resign-shared = { $loser } se rinde, así que gana { $winner }.
shot-nothing-new = Ahí no hay casillas nuevas. Apunta a otro lugar.
shot-no-subsea = Aquí no se juega en el fondo. Apunta a la superficie.
shot-over = La batalla ya terminó.
report-shot =
    { $who ->
        [you] Disparaste a { $position }: { report-result }
       *[other] { $shooter } disparó a { $position }: { report-result }
    }
report-range = { $report } <b>Distancia { $range }</b>.
report-result =
    { $result ->
       *[miss] agua.
        [hit] <b>tocado</b>.
        [hit-cells] <b>tocado</b><spoken> en { $cells }</spoken>.
        [sunk] <b>tocado</b>. <mark>¡{ sunk }!</mark>
        [sunk-cells] <b>tocado</b><spoken> en { $cells }</spoken>. <mark>¡{ sunk }!</mark>
    }
report-you-resigned = Te rendiste.
report-resigned = { $name } se rindió.
report-headline = { $headline }.
hint = Pista: dispara a { $position } ({ $chance }% de acierto).
summary-afloat = A flote: { $ships }.
summary-no-open-hits = Impactos en barcos a flote: ninguno.
summary-open-hits = Impactos en barcos a flote: { $cells }.
summary-ring = Hay un barco a distancia { $range } de { $position }.
summary-clear-area =
    { $depth ->
       *[1] Mayor zona sin explorar en la superficie: filas { $top } a { $bottom }, columnas { $left } a { $right }.
        [0] Mayor zona sin explorar en el fondo: filas { $top } a { $bottom }, columnas { $left } a { $right }.
    }
log = Registro
log-region = Disparos hasta ahora
log-shot = N.º
log-empty = Aún no hay disparos.
log-entry = { $position } { $result }
log-range = { $entry }, distancia { $range }
name-wins = Gana { $name }
fleet-got-away = La flota escapó
fleet-sunk = Flota hundida
fleet-sunk-by = { $name } hundió la flota
par-about = El par: los disparos que necesita aquí una máquina cuidadosa.
par-about-sonar = El par es la marca que batir, igual todos los días.
decider-never-hit =
    { $who ->
        [you] No acertaste ni un disparo.
       *[other] { $name } no acertó ni un disparo.
    }
decider-never-found =
    { $who ->
        [you] No encontraste { decider-ship }.
       *[other] { $name } no encontró { decider-ship }.
    }
decider-ship =
    { $depth ->
        [0] el { $ship }, oculto en el fondo
       *[1] el { $ship }
    }
decider-fell-short =
    { $who ->
        [you] Te quedaste a { hit-count } de ganar.
       *[other] { $name } se quedó a { hit-count } de ganar.
    }
decider-slower =
    { $who ->
        [you] Bastaron { shot-count }, frente a tus { $slower }.
       *[other] Bastaron { shot-count }, frente a los { $slower } de { $name }.
    }
decider-fired-second = Ambos usaron { shot-count }: ganó quien empezó.
hit-count =
    { $hits ->
        [one] un impacto
       *[other] { $hits } impactos
    }
stamp-hits =
    { $hits ->
        [0] Agua
        [one] ¡Tocado!
       *[other] ¡Tocado ×{ $hits }!
    }
stamp-sunk = ¡{ $ships } a pique!
lesson-blast = Cada disparo cubre <b>3×3 casillas.</b>
lesson-depths = <b>¡Dos niveles!</b> Disparas solo a uno.
lesson-submarine = ¡El { submarine } puede ir <b>abajo!</b>
lesson-range = Cada disparo dice <b>a cuánto</b> hay un barco.
lesson-ring = Hay un barco <b>en el anillo,</b> arriba o abajo. Dentro, no.
lesson-skip = Sin consejos
ending-after = Tras { shot-count }.
all-games = Ver juegos
next-opponent = Jugar contra { $name }
hunt-score =
    { $standing ->
        [under] { shot-count }, { $gap } bajo par ({ $par })
        [over] { shot-count }, { $gap } sobre par ({ $par })
        [resigned] Rendición tras { shot-count } (par { $par })
       *[level] { shot-count }, justo el par ({ $par })
    }
hunt-score-with-hints =
    { $hints ->
        [one] { $score }, con { $hints } pista
       *[other] { $score }, con { $hints } pistas
    }

## What the opponents say. Each line is true, and fits on one line of a phone.

says-battle-greeting =
    { $who ->
       *[cadet] Yo disparo a lo loco. ¡Allá voy!
        [captain] Barro el mar y hundo lo que toco.
        [admiral] { says-admiral-remembers }
    }
says-admiral-remembers =
    { $fleets ->
        [0] Calculo cada escondite posible.
        [one] Recuerdo tu último escondite.
       *[other] Recuerdo tus últimas { $fleets } flotas.
    }
says-first-hit =
    { $who ->
       *[cadet] ¿Le di a algo? ¡Si ni apunté!
        [captain] Tocado. Volveré por el resto.
        [admiral] Ahí estás. El cerco se cierra.
    }
says-sank =
    { $who ->
       *[cadet] ¿Era tu { $ship }? ¡Guau!
        [captain] Cayó tu { $ship }. Sigo.
        [admiral] Borro tu { $ship } del mapa.
    }
says-lost-ship =
    { $who ->
       *[cadet] ¡Ay, no, mi { $ship }!
        [captain] Perdimos el { $ship }. ¡Firmes!
        [admiral] Mi { $ship }. Mmm. Buen ojo.
    }
says-missed =
    { $who ->
       *[cadet] ¡{ $shots } seguidos al agua! ¡Cuánto mar!
        [captain] { $shots } al agua. Mantengo el rumbo.
        [admiral] Fallé { $shots }, y de todos aprendí.
    }
says-battle-won =
    { $who ->
       *[cadet] ¿Gané? ¿En { shot-count }? ¡Qué suerte!
        [captain] Mar despejado en { shot-count }.
        [admiral] { shot-count }. ¿Repetimos?
    }
says-battle-beaten =
    { $who ->
       *[cadet] ¡{ shot-count }! ¿Me enseñas?
        [captain] { shot-count }. Buen combate.
        [admiral] { shot-count }. Me ganaste.
    }
says-rounds-greeting =
    { $who ->
       *[tally] Cuento cada arma que sacas.
        [dice] Sin plan ni memoria. Yo solo ruedo.
        [mind-reader] { says-reader-remembers }
    }
says-reader-remembers =
    { $games ->
        [0] Todos tienen hábitos. A ver los tuyos.
        [one] Recuerdo tu última partida.
       *[other] Recuerdo tus últimas { $games } partidas.
    }
says-foresaw =
    { $who ->
        [tally] { $weapon } era tu favorita. ¡Lo conté!
       *[mind-reader] { $weapon }. Lo veía venir.
    }
says-misjudged =
    { $who ->
        [tally] ¡Pero mi cuenta daba { $weapon }!
       *[mind-reader] Esperaba { $weapon }. Qué astucia.
    }
says-lucky =
    { $who ->
        [tally] No tenías favorita: probé suerte.
       *[dice] Una buena tirada. ¡Nada más!
        [mind-reader] Lo admito: eso fue suerte.
    }
says-rounds-won =
    { $who ->
        [tally] Hechas las cuentas, gano yo.
       *[dice] Así cayeron los dados.
        [mind-reader] Esta vez gano yo. Lo recordaré.
    }
says-rounds-beaten =
    { $who ->
        [tally] Conté dos veces. Y sí, ganas tú.
       *[dice] Hoy rodé mal. ¡Bien jugado!
        [mind-reader] Esta vez ganas tú. Lo recordaré.
    }

## The review of a battle

review-friend-title = La caza de tu rival
review-back = Resultado
review-return = Volver al análisis
review-friend = Tu rival
review-every-shot = Cada disparo
review-shot-by-shot = Disparo a disparo
review-remembered = El { admiral } recordaba tus flotas anteriores, así que sus disparos se evalúan teniendo eso en cuenta.
review-wary = El { admiral } sabía que habías colocado tú esta flota, y dio preferencia a los buenos escondites. Sus disparos se evalúan teniendo eso en cuenta.
review-unrecorded = Puede que el { admiral } recordara tus flotas anteriores, pero esta partida no las guardó. Sus disparos se evalúan como si no recordara nada.
review-ledger = En qué se fueron los disparos
review-seats = Quién dispara
review-board = Lo que se sabía antes del disparo
review-previous = Anterior
review-next = Siguiente
review-retry = Probar desde aquí
review-key = Marco continuo: este disparo. Marco a rayas con estrella: el mejor. Dorado: donde puede haber barco. Cruces: casillas desperdiciadas.
review-no-shot = Este bando no disparó.
review-no-shots = Sin disparos.
review-shot = Disparo { $number } de { $total }: { $entry }.
review-cost = Se desperdició cerca del { $wasted }% de este disparo. El mejor era { $best }.
review-cost-whole = Se desperdició todo el disparo. El mejor era { $best }.
review-step = { $number }. { $entry }
review-progress = Analizando
review-accuracy = Precisión
review-lost-to-aim = Perdidos por mala puntería
review-lost-to-luck = Perdidos por mala suerte
review-saved-by-luck = Ahorrados por buena suerte
review-expected = Promedio con la mejor puntería
review-left = Los que faltaban al terminar
review-fired = Disparos hechos
review-method = Estos disparos tuvieron un { $accuracy }% de precisión. La precisión mide si cada disparo se eligió bien, no si acertó.
review-estimates = En la Clásica, estas cifras son aproximadas.
course-title = Cómo fue
course-start = inicio
course-name = Disparos que faltaban, turno a turno
course-caption =
    La línea muestra cuántos disparos faltaban. { $trend ->
        [fell] Tras { shot-count }, bajó de { $from } disparos a { $to } disparos. Una gran caída es un golpe de suerte.
        [rose] Tras { shot-count }, subió de { $from } disparos a { $to } disparos.
       *[level] Tras { shot-count }, faltaban { $to } disparos, igual que al principio.
    }
hiding-title =
    { $who ->
        [you] El escondite de tu flota
       *[other] El escondite de la flota de { $name }
    }
hiding-dealt-title =
    { $who ->
        [you] Dónde estaba tu flota
       *[other] Dónde estaba la flota de { $name }
    }
hiding-good = A un desconocido le cuesta encontrarla.
hiding-usual = No es ni más fácil ni más difícil de encontrar que otras.
hiding-poor = Es fácil de encontrar.
hiding-foreseen = El { admiral } la esperaba ahí. Cambia de escondite cada vez o usa una flota al azar.
hiding-dealt = Esta flota se colocó al azar, así que su escondite fue cosa de suerte.
hiding-shots = Una máquina cuidadosa necesita { $shots } disparos para hundir esta flota, y { $usual } disparos para la mayoría.
hiding-tip-room = Separa los barcos, o una explosión puede tocar los dos.
hiding-tip = Cuesta más encontrar los barcos que están en el borde.
grade-best = Óptimo
grade-good = Bueno
grade-inaccuracy = Impreciso
grade-mistake = Error
grade-blunder = Error grave

## The lesson of a game. $who is "you" for the player, and anyone else has a $name.

why-won =
    { $who ->
        [you] Por qué ganaste
       *[other] Por qué ganó { $name }
    }
why-lost =
    { $who ->
        [you] Por qué perdiste
       *[other] Por qué perdió { $name }
    }
why-hunt = La clave de esta caza
lead-too-short = Esta partida terminó casi sin empezar.
lead-gave-up =
    { $who ->
        [you] Te rendiste cuando aún podías ganar.
       *[other] { $name } se rindió cuando aún podía ganar.
    }
lead-hunt-left =
    { $who ->
        [you] Dejaste la caza sin terminar.
       *[other] { $name } dejó la caza sin terminar.
    }
lead-poor-aim =
    { $who ->
        [you] Desperdiciaste demasiados disparos.
       *[other] { $name } desperdició demasiados disparos.
    }
lead-damaged-ships =
    { $who ->
        [you] Tardaste en rematar los barcos tocados.
       *[other] { $name } tardó en rematar los barcos tocados.
    }
lead-wasted-blasts =
    { $who ->
        [you] Aprovechaste poco cada explosión.
       *[other] { $name } aprovechó poco cada explosión.
    }
lead-wrong-depth =
    { $who ->
        [you] Buscaste en el nivel equivocado.
       *[other] { $name } buscó en el nivel equivocado.
    }
lead-unlikely-water =
    { $who ->
        [you] Buscaste donde era raro que hubiera barcos.
       *[other] { $name } buscó donde era raro que hubiera barcos.
    }
lead-ignored-ranges =
    { $who ->
        [you] No seguiste los anillos.
       *[other] { $name } no siguió los anillos.
    }
lead-better-aim =
    { $who ->
        [you] Apuntaste mejor que { $rival }.
       *[other] { $name } apuntó mejor que { $rival }.
    }
lead-steady-aim = La clave fue apuntar con cuidado.
lead-hints = Las pistas hicieron buena parte del trabajo.
lead-remembered = El { admiral } recordaba dónde te escondes.
lead-outfoxed = No estabas donde el { admiral } te esperaba.
lead-found-quickly = El { admiral } encontró tu flota enseguida.
lead-hid-well =
    { $who ->
        [you] Escondiste bien tu flota.
       *[other] { $name } escondió bien su flota.
    }
lead-hid-poorly =
    { $who ->
        [you] Tu flota era muy fácil de encontrar.
       *[other] La flota de { $name } era fácil de encontrar.
    }
lead-hard-fleet = La flota rival estaba bien escondida.
lead-easy-fleet = La flota rival era fácil de encontrar.
lead-sharp-and-lucky =
    { $who ->
        [you] Apuntaste bien y la suerte hizo el resto.
       *[other] { $name } apuntó bien y la suerte hizo el resto.
    }
lead-lucky =
    { $who ->
        [you] Tuviste suerte.
       *[other] { $name } tuvo suerte.
    }
lead-sharp-but-unlucky =
    { $who ->
        [you] Apuntaste bien, pero tuviste mala suerte.
       *[other] { $name } apuntó bien, pero tuvo mala suerte.
    }
lead-unlucky =
    { $who ->
        [you] Tuviste mala suerte.
       *[other] { $name } tuvo mala suerte.
    }
lead-even = No hubo una sola clave.
proof-too-short = Hubo muy pocos disparos para saber qué la decidió.
proof-hunt-left = Con la mejor puntería, habría terminado en cerca de { shot-count } más.
proof-gave-up =
    { $who ->
        [you] Con la mejor puntería, aún necesitabas cerca de { shot-count }; { $rival }, cerca de { $rival_shots }.
       *[other] Con la mejor puntería, { $name } aún necesitaba cerca de { shot-count }; { $rival }, cerca de { $rival_shots }.
    }
proof-poor-aim = De { shot-count }, una mejor puntería habría ahorrado cerca de { $wasted }.
proof-waste =
    { $who ->
        [you]
            { $shots ->
                [0] Desperdiciaste menos de medio disparo.
               *[other] Desperdiciaste cerca de { shot-count }.
            }
       *[other]
            { $shots ->
                [0] { $name } desperdició menos de medio disparo.
               *[other] { $name } desperdició cerca de { shot-count }.
            }
    }
proof-steady-aim = La precisión fue del { $accuracy }%.
proof-hints = Hubo pista en { $hints } de { shot-count }.
proof-repeat = Tu { $ship } estuvo justo aquí en { $times } de tus últimas { $games } partidas.
proof-habit = Siempre te escondes en lugares parecidos.
proof-looked-there =
    { $number ->
        [1] El { admiral } buscó ahí y acertó al primer disparo.
       *[other] El { admiral } buscó ahí y acertó en el disparo { $number }.
    }
proof-outfoxed = Esperaba una flota como tus anteriores. Ese error le costó cerca de { shot-count }.
proof-found-quickly = Solo necesitó { shot-count }. Esta partida no guardó lo que recordaba.
proof-stumbled = Te esperaba en otro lugar, y aun así le bastaron { shot-count }.
proof-long-shot = El disparo { $number } acertó con solo un { $chance }% de probabilidad.
proof-misses = { $misses } disparos seguidos fueron al agua.
proof-still-hidden = El { $ship } seguía oculto al terminar la partida.
proof-turned-up =
    { $luck ->
        [good] Los impactos llegaron antes de lo normal.
       *[bad] Los impactos llegaron más tarde de lo normal.
    }
proof-luck =
    { $who ->
        [you]
            { $luck ->
                [good] La suerte te ahorró cerca de { shot-count }.
                [bad] La mala suerte te costó cerca de { shot-count }.
               *[even] Tuviste una suerte normal.
            }
       *[other]
            { $luck ->
                [good] { $name } se ahorró cerca de { shot-count } por suerte.
                [bad] { $name } perdió cerca de { shot-count } por mala suerte.
               *[even] { $name } tuvo una suerte normal.
            }
    }
tip-border = Si el centro está vacío, prueba en el borde.
tip-damaged-ships = Tras un impacto, dispara donde pueda estar el resto del barco.
tip-wasted-blasts = Apunta para que las nueve casillas sean nuevas.
tip-wrong-depth = Busca en la superficie hasta dar con el { carrier }. Después, el { submarine } suele estar en el fondo.
tip-unlikely-water = Dispara a la mayor zona sin explorar, donde caben más barcos.
tip-ignored-ranges = Dispara a un anillo, por donde no quede dentro de otro.
picture-own-fleet =
    { $who ->
        [you] Tu flota y los disparos que recibió
       *[other] La flota de { $name } y los disparos que recibió
    }
picture-rival-fleet = Dónde estaba la flota rival
picture-expected = Dorado: donde te esperaba el { admiral }
picture-poor-shots = Cruces: los malos disparos
picture-good-shots = Dorado: los buenos disparos
picture-lucky-shot = En el marco: el golpe de suerte
luck-word =
    { $luck ->
        [good] Buena suerte
       *[bad] Mala suerte
    }
luck-about = cerca de { shot-count }
luck-even = Suerte normal
luck-even-about = menos de medio disparo

## The moments that matter, and the search for a better shot

costliest-title = Los peores disparos
costliest-none = Ninguno: todos fueron buenos u óptimos.
moment-shot = Disparo { $number }
moment-no-fault = Su probabilidad de acertar es del { $chance }%, pero otro disparo ayuda más.
moment-could-sink = Su probabilidad de hundir un barco es del { $chance }%, y la de otro disparo, del { $best_chance }%.
trial-title = Busca un disparo mejor
trial-place = { $number } de { $total }
trial-played = El disparo { $number } fue a { $position }, en el marco rojo.
trial-task = <b>¿Puedes mejorarlo?</b>
trial-found = <b>¡Sí!</b> { $position } es tan bueno como el mejor disparo.
trial-near = <b>¡Bien!</b> { $position } es casi tan bueno como el mejor disparo, { $best }.
trial-poor = <b>Todavía no.</b> Hay un disparo mejor que { $position }.
trial-again = Prueba otro.
trial-shown = El mejor disparo es { $best }.
trial-odds = Su probabilidad de acertar es del { $chance }%. El de la partida tenía un { $game_chance }%.
trial-show = Ver la solución
trial-next = Otro momento

## Why a shot is good or poor. The board shows the position, so these are in the present.
## They suit either side, so they never say "you". A strength follows a hint on a phone: keep it to one line.

strength-sink = Seguro que hunde un barco.
strength-damaged-ship = Persigue al barco tocado.
strength-ring = Tiene que haber un barco en el anillo del disparo { $number }, y este lo explora.
strength-most-places = Es el que cubre más escondites.
strength-border = Al { admiral } le gusta el borde.
strength-depth =
    { $depth ->
        [0] { submarine } en el fondo: { $chance }% probable.
       *[1] { submarine } en la superficie: { $chance }% probable.
    }
strength-pattern = Estas diagonales dan con el { $ship }.
strength-no-waste = Sus nueve casillas pueden tener barco.
compare-sure = Seguro que acierta.
compare-none-better = La probabilidad de acertar es del { $chance }%, y ningún disparo es claramente mejor.
compare-hit = La probabilidad de acertar es del { $chance }% aquí, pero del { $best_chance }% en { $best }.
compare-sink = La probabilidad de hundir un barco es del { $chance }% aquí, pero del { $best_chance }% en { $best }.
merit-more-water = La probabilidad de acertar es del { $chance }%, pero { $best } además explora más casillas nuevas.
merit-another-ship = La probabilidad de acertar es del { $chance }%, pero { $best } busca otro barco, y el tocado puede esperar.
merit-later = La probabilidad de acertar es del { $chance }%, pero { $best } ayuda más en el resto de la partida.
merit-easier-water = La probabilidad de acertar es del { $chance }%, pero { $best } deja el resto más fácil de explorar.
fault-only-carrier = Solo queda el { carrier }, y no puede sumergirse.
fault-carrier-unfound = Falta encontrar el { carrier }, y no puede sumergirse.
fault-only-submarine = Solo queda el { submarine }, y hay un { $chance }% de probabilidad de que esté en el fondo.
fault-damaged-ship = Hay un barco tocado a flote, y este disparo no puede alcanzarlo.
fault-direction = Es más probable que el barco tocado siga en otra dirección.
fault-gap = En este hueco no cabe ninguno de los barcos que quedan.
fault-no-ship = Ninguno de los barcos que quedan puede estar ahí.
fault-inside-ring = El disparo { $number } ya descartó esta zona: está dentro del anillo.
fault-missed-ring = Tiene que haber un barco en el anillo del disparo { $number }, pero este busca en otra parte.
fault-old-cells = Ya se había disparado a { $old } de sus { $blast } casillas.
fault-edge = El borde del tablero reduce la explosión a { $blast } casillas.
fault-few-cells = Solo puede haber barco en { $useful } de sus { $blast } casillas.
fault-few-places = El mejor disparo cubre { $best_places } escondites, y este, solo { $places }.
fault-border = El { admiral } suele esconderse en el borde, y este disparo no busca ahí.
fault-pattern = Bastan unas pocas diagonales para dar con el { $ship }, y este disparo queda fuera.
small-number =
    { $number ->
        [0] ninguna
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
       *[other] { $number }
    }

## Puzzles

puzzles = Acertijos
puzzle-level = Etapa { $level }
puzzle-steps = { $done } de { $steps } pasos de esta etapa
puzzle-solved = Resueltos: { $count }
puzzle-question =
    { $goal ->
        [sink] ¿Dónde es más probable hundir un barco?
       *[hit] ¿Dónde es más probable acertar?
    }
puzzle-own = <b>Es de una batalla tuya.</b> Disparaste a { $position }. Busca algo mejor.
puzzle-last-ship =
    { $state ->
        [damaged] <b>Solo queda el { $ship }, y está tocado.</b> Mide { $length } casillas.
        [surface] <b>Solo queda el { $ship }.</b> Mide { $length } casillas y está en la superficie.
       *[anywhere] <b>Solo queda el { $ship }.</b> Mide { $length } casillas y puede estar en cualquier nivel.
    }
puzzle-two-ships = <b>Quedan dos barcos.</b>
puzzle-hint = Pista: cada número es la probabilidad (%) de barco.
puzzle-right = <mark>¡Correcto!</mark>
puzzle-right-with-hint = <mark>¡Correcto!</mark> Con pista, no cuenta como resuelto.
puzzle-new-level = <mark>¡Correcto!</mark> <b>Llegaste a la etapa { $level }.</b>
puzzle-wrong = <b>Hay un disparo mejor:</b> el de la estrella.
puzzle-close = <b>¡Casi!</b> El disparo de la estrella es un poco mejor.
puzzle-ways =
    { $ships ->
        [1]
            { $ways ->
                [1] El último barco solo cabe de una forma.
               *[other] El último barco cabe de { $ways } formas.
            }
       *[other]
            { $ways ->
                [1] Los dos últimos barcos solo caben de una forma.
               *[other] Los dos últimos barcos caben de { $ways } formas.
            }
    }
puzzle-sure =
    { $goal ->
        [sink] Un disparo a { $best } lo hunde seguro; el tuyo, no.
       *[hit] Un disparo a { $best } acierta seguro; el tuyo, no.
    }
puzzle-beaten =
    { $goal ->
        [sink] Un disparo a { $best } hunde un barco en { $best_ways } de ellas; el tuyo, solo en { $your_ways }.
       *[hit] Un disparo a { $best } acierta en { $best_ways } de ellas; el tuyo, solo en { $your_ways }.
    }
puzzle-hopeless =
    { $goal ->
        [sink] Un disparo a { $best } hunde un barco en { $best_ways } de ellas; el tuyo, en ninguna.
       *[hit] Un disparo a { $best } acierta en { $best_ways } de ellas; el tuyo, en ninguna.
    }
puzzle-always =
    { $goal ->
        [sink] Tu disparo hunde un barco en todos los casos.
       *[hit] Tu disparo acierta en todos los casos.
    }
puzzle-unbeaten =
    { $goal ->
        [sink] Tu disparo hunde un barco en { $your_ways } de ellas.
       *[hit] Tu disparo acierta en { $your_ways } de ellas.
    }
puzzle-next = Otro acertijo

## The mind test

mind-test = ¿Sabes jugar al azar?
test-tip = Juega lo más al azar que puedas. Intentaré adivinar cada arma.
test-meter = Adivinadas: { $guessed } de { $rounds }
rounds-left = Quedan: { $rounds }
test-chance = Azar: 1 de 3
test-figure = Adivinó { $guessed } de { $rounds }
test-within-luck = <b>Puede ser pura suerte.</b>
test-read = <b>{ mind-reader } te leyó la mente.</b>
test-outguessed = <b>Despistaste a { mind-reader }.</b>
test-luck = Al azar suele salir de { $least } a { $most }.
test-habit = <b>{ $habit }.</b> { $evidence }
test-look-alike = Esto también encaja: <b>{ $habit }.</b>
test-habit-unnamed = Sumó muchas pistas pequeñas. No destaca ningún hábito.
test-no-habit = No se ve ningún hábito en tus armas.
test-best = Tu mejor marca: { $guessed } de { $rounds }.
test-unfinished = La prueba necesita las { $rounds } rondas para dar un resultado.
test-report = { app-name }: { mind-test }
test-report-figure = { mind-reader } adivinó { $guessed } de mis { $rounds } armas. El azar da 1 de 3. ¡Te toca!
quit-try-question = ¿Abandonar este intento?
try-again = Otro intento

## The Voyage. $mission is a name from src/voyage/missions.rs. A clue fits on three lines of a phone.

voyage = Travesía
voyage-about = Cada misión enseña una idea. Una estrella es por acabar, y dos, por habilidad.
voyage-complete = Todas las estrellas son tuyas.
hints-cost-stars = Con pistas, un intento da una estrella como mucho.
stars-earned = { $earned } de { $stars } estrellas
chapter-title =
    { $number ->
       *[1] Capítulo 1: Aguas de casa
        [2] Capítulo 2: El estrecho
        [3] Capítulo 3: Alta mar
        [4] Capítulo 4: Fuera del mapa
    }
chapter-closed =
    { $missions ->
        [one] Acaba { $missions } misión más del capítulo { $before } para llegar.
       *[other] Acaba { $missions } misiones más del capítulo { $before } para llegar.
    }
mission-not-open = La misión { $number } aún no está abierta. Acaba antes { $missions } misiones del capítulo anterior.
mission-number = Misión { $number }
mission-named = Misión { $number }: { $title }
mission-link = <spoken>Misión </spoken>{ $number }: { $title }
next-mission = Siguiente misión
mission-leaving = El intento termina aquí. Conservas las estrellas que tienes.
mission-finished = Misión cumplida
mission-failed = Esta vez no
shots-left =
    { $shots ->
        [one] Queda { $shots } disparo
       *[other] Quedan { $shots } disparos
    }
mission-title =
    { $mission ->
       *[first-light] Primera luz
        [clockwork] Relojería
        [islands] Islas
        [sweeper] La barredora
        [ping] Ping
        [limpet] Patrón Lapa
        [relief] Relevo
        [parrot] El loro
        [giants] Gigantes
        [lanes] Pasillos
        [shadow] La sombra
        [cog] Maestre Tuerca
        [gaps] Cuestión de hueco
        [harbour] Puerto base
        [abacus] El contable
        [minnows] Pececillos
        [smuggler] El contrabandista
        [mirage] Comodora Espejismo
        [reckoning] A estima
        [long-echo] El eco lejano
        [twins] Gemelos
        [decoy] El sabueso
        [stranger] El forastero
        [riddle] Madame Enigma
    }
mission-clue =
    { $mission ->
       *[first-light] Aprovecha cada explosión. El { carrier } no bucea: búscalo primero.
        [clockwork] Saca las mismas armas una y otra vez. Descubre el bucle.
        [islands] En las islas no hay barcos. Sáltate los huecos donde no quepa uno.
        [sweeper] Barre la superficie en zigzag, y empieza así. Tiene 8 disparos.
        [ping] Cada disparo traza un anillo. Hay un barco en él, arriba o abajo. Dentro, no.
        [limpet] Esos barcos tenues son mis tres últimas flotas. ¡No te dirán nada!
        [relief] { cadet } tocó los dos barcos y se despistó. Remátalos, rápido.
        [parrot] No tiene ideas propias. Compara su arma con la última tuya.
        [giants] Estos barcos miden 5 y 4 casillas. No caben por huecos estrechos.
        [lanes] Hace 9 disparos en cuadrícula por nivel. Estos 3 marcan sus filas y columnas.
        [shadow] Los barcos tenues son sus tres últimas flotas. ¿Dónde mete el { submarine }?
        [cog] Si un arma gana, me la quedo. ¿Y si pierde? Mi paciencia tiene un límite.
        [gaps] { captain } ha hundido tres barcos. Los dos que quedan necesitan sitio.
        [harbour] Este capitán nunca se aleja. Los barcos tenues son sus tres últimas flotas.
        [abacus] Cuenta tus armas, como { tally }. Lleva tú la misma cuenta.
        [minnows] Dos barcos diminutos y una casilla por disparo. Deja que busquen los anillos.
        [smuggler] Los barcos tenues son sus tres últimas flotas. ¿De qué no se separan?
        [mirage] Estos son 8 disparos míos, en los dos niveles. Luego reflejo cada uno de izquierda a derecha.
        [reckoning] { cadet } te deja tres anillos y muy pocos disparos. Piensa cada uno.
        [long-echo] Te responde, pero tarde. Mira más atrás en tu fila.
        [twins] En cada una de estas tres flotas, un barco delata al otro. ¿Cómo?
        [decoy] Barre toda la superficie en zigzag. Pero si hunde un barco, se queda junto a los restos.
        [stranger] Este capitán tiene un hábito que ya conoces. Descúbrelo y luego usa los anillos.
        [riddle] Respondo a tu última arma. Gáname unas veces y pensaré un paso más allá.
    }
mission-lesson =
    { $mission ->
       *[first-light] Apunta lejos del borde y de otras explosiones. Sigue en la superficie hasta hundir el { carrier }.
        [clockwork] Mira su fila hasta que se repita. Luego saca lo que gana a su siguiente arma.
        [islands] El { carrier } ocupa 4 casillas en línea, y el { submarine }, 3. Cuéntalas antes de disparar.
        [sweeper] Ocho explosiones cubren dos franjas. Escóndete en el lado opuesto a sus primeros disparos.
        [ping] Dispara donde el último anillo cruza otro, y nunca muy dentro de uno.
        [limpet] Patrón Lapa pega todos sus barcos al borde. Recórrelo, primero por la superficie.
        [relief] El agua junto a un impacto dice hacia dónde sigue el barco. Cubre todo lo que le queda.
        [parrot] Tu última arma te dice la siguiente suya. Dedúcela y saca lo que le gana.
        [giants] Un barco largo siempre asoma. Deja una línea libre entre explosiones y cubrirás más mar.
        [lanes] Tres explosiones solo cubren 9 líneas de 10. Pon cada barco en la fila o la columna libre.
        [shadow] Siempre esconde el { submarine } justo bajo el { carrier }. Hunde el { carrier } y dispara al fondo ahí mismo.
        [cog] Cuenta cuántas veces pierde antes de cambiar, y mira a qué. Cambia en el mismo momento.
        [gaps] Mira cuánto miden los últimos barcos. Dispara al centro de las líneas libres más largas.
        [harbour] Todos los restos están en una zona de 6 por 6. Empieza por su centro y no salgas de ella.
        [abacus] Sigue sacando lo que le gana. Solo cambia cuando esa arma pasa a ser tu favorita.
        [minnows] Dos anillos se cruzan en pocas casillas. Dispara ahí, y no dentro de otro anillo.
        [smuggler] Se pega a las islas. Cubre las costas libres más largas y olvida el mar abierto.
        [mirage] La columna 1 se refleja en la 10, y la 2, en la 9. Escóndete donde las dos mitades estén libres.
        [reckoning] Dos barcos deben tocar todos los anillos. Empieza en la superficie, donde más se crucen.
        [long-echo] Repite un arma un rato y luego cambia. Cuenta las rondas hasta que cambie también.
        [twins] Dobla el tablero por la mitad: el { submarine } queda bajo el { carrier }. Los restos dicen cómo doblarlo.
        [decoy] Ponle el { submarine } de cebo, en la superficie bajo sus primeros disparos. Esconde lejos el { carrier }.
        [stranger] ¿Los restos se pegan al borde, a las islas o a una zona? Dispara solo donde un anillo pase por ahí.
        [riddle] Su respuesta te copia, luego te gana, luego pierde, y así. Cuenta tus victorias entre cambios.
    }
says-rival-beaten =
    { $who ->
       *[limpet] ¡Me has despegado de mi roca! Sigue, pues.
        [cog] Clonc. Ese era todo mi plan.
        [mirage] Le disparé a tu reflejo. Bravo.
        [riddle] Adivinaste lo que yo adivinaba. El mar es tuyo.
    }
says-rival-won =
    { $who ->
       *[limpet] ¡Ja! Bien pegado y a flote.
        [cog] Tic, tac. Mismo plan, mismo final.
        [mirage] Haberte mirado al espejo.
        [riddle] Siempre un paso por delante.
    }
star-sink = Hunde la flota en { shot-count }
star-full-blasts = Hasta acertar, cubre 9 casillas nuevas
star-spread-out = Hasta acertar, separa las explosiones
star-surface-first = Hunde el { carrier } antes de bajar
star-habit = Dispara solo donde podría esconderse
star-could-hit = Dispara solo donde pueda haber barco
star-finish = Tras acertar, sigue con un barco tocado
star-sure-sinkings = Si un disparo hunde seguro, hazlo
star-good-odds = No bajes de la mitad de la mejor opción
star-on-ring = Cubre siempre parte del último anillo
star-outside-rings = Nunca apuntes dentro de un anillo
star-afloat = Acaba con un barco a flote
star-no-ship-lost = No pierdas ningún barco
star-no-hit = No recibas ningún impacto
star-keep-carrier = Mantén a flote el { carrier }
star-carrier-unhit = Que no toquen el { carrier }
star-win = Gana { $wins } rondas, o descífrala
star-run = Gana { $wins } seguidas
star-crack = Descífrala: gana { $wins } seguidas
star-earned = <spoken>(lograda)</spoken>
star-missed = <spoken>(no lograda)</spoken>
star-missed-at = (no en el disparo { $shot })
star-lost-to-hint = (con pista)
wreck = Flota anterior { $number }: { $ships }.
wreck-ship = { $ship } de { $from } a { $to }
raider = El corsario
raid-first-shots = Sus primeros disparos: { $positions }.
own-fleet-got-away = Tu flota escapó
own-fleet-sunk = Hundieron tu flota
machine-it = Rival
machine-count = Ganadas { $wins } · Seguidas { $run } · Quedan { $left }
machine-cracked = ¡Descifrada!
machine-loop = La regla: repetir { $weapons }.
machine-step =
    { $step ->
       *[same] sacar
        [beats] sacar lo que gana a
        [loses] sacar lo que pierde con
    }
machine-echo =
    { $rounds ->
        [1] La regla: { machine-step } tu última arma.
       *[other] La regla: { machine-step } tu arma de { $rounds } rondas antes.
    }
machine-stubborn = La regla: repetir un arma hasta perder { $losses } veces, y luego { machine-step } esa arma.
machine-counter = La regla: { machine-step } tu arma favorita. Si no tienes, repetir.
machine-second-guesser = La regla: { machine-step } tu última arma, y avanzar un arma cada { $losses } derrotas.

## Duels by link

friends = Amigos
unnamed-friend = Rival sin nombre
field-your-name = Tu nombre
shown-name-length = El nombre debe tener de 2 a 32 caracteres; este tiene { $length }. También puedes dejarlo en blanco.
shown-name-control = El nombre no puede llevar caracteres de control, como tabulaciones o saltos de línea.
names-same = Los dos nombres son iguales. Cambia uno para saber a quién le toca.
challenge-link = Enlace del reto
challenge-code = Código del reto
reply-link = Enlace de respuesta
reply-code = Código de respuesta
result-link = Enlace del resultado
result-code = Código del resultado
qr-code = Código QR
qr-title = Que lo escanee tu rival
qr-fill-screen = Pantalla completa
qr-shrink = Reducir
qr-too-long = Este enlace es demasiado largo para un código QR. Mejor cópialo.
sent-title = Tu reto está listo
sent-about = Envía este enlace a alguien o a todo un grupo. Quien lo abra juega y te devuelve otro enlace.
sent-rematch = Envía este enlace a { $name }. Lleva el resultado del duelo y tu nuevo reto.
challenge-limit = Tu flota va oculta en el enlace, pero alguien con empeño podría descifrarlo.
throws-limit = Tus armas van ocultas en el enlace, pero alguien con empeño podría descifrarlo.
own-challenge = Este reto es tuyo. Envíale el enlace a alguien.
new-challenge = Nuevo reto
invite-fleet = { $name } ha escondido una flota en { app-name }. ¿Puedes hundirla?
invite-throws = { $name } ha elegido cinco armas en { app-name }. ¿Puedes ganarles?
invite-hunted = { $name } ha cazado tu flota. Mira cómo fue:
invite-reply = { $name } ha respondido a tu reto. Te toca:
invite-result = { $name } ha terminado el duelo. Mira quién ganó:
invite-rematch = { $name } ha terminado el duelo y quiere la revancha. Mira quién ganó:
reply-to = Responder a { $name }
rematch-with = Revancha con { $name }
throws-prompt = Elige cinco armas. Tu rival jugará contra ellas en este orden.
throws-so-far =
    { $weapons }. { $left ->
        [0] Todo listo para enviar.
        [one] Falta { $left }.
       *[other] Faltan { $left }.
    }
throws-undo = Quitar la última arma
throws-missing =
    { $weapons ->
        [one] Primero elige un arma más.
       *[other] Primero elige { $weapons } armas más.
    }

intro-hunt = { $name } escondió una flota: <b>húndela</b> con el mínimo de disparos.
intro-reply = { $name } ya cazó tu flota. Sus disparos se turnarán con los tuyos: <b>¡hunde la suya antes!</b>
intro-watch = { $name } contraatacó: mira quién ganó.
intro-throws = { $name } eligió cinco armas en secreto: <b>¡gánale!</b>
next-hunt-seen = { $name } salió a cazar tu flota: mira cómo le fue en el análisis.
next-match-seen = { $name } jugó tu reto: mira las rondas o pide la revancha.
who-result = { $host } envió el resultado de un duelo con { $friend }. Como muestra lo que escondieron, di primero quién eres.
who-answer = { $friend } respondió a un reto de { $host }. Como la respuesta muestra lo que escondieron, di primero quién eres.

who-title = ¿Quién eres?
who-i-am = Soy { $name }
who-i-sent = Yo envié el reto
who-i-answered = Yo lo respondí
who-someone-else = Otra persona: quiero jugar el reto
who-watching = Solo quiero mirar
watch-title = { $host } contra { $friend }
watch-player = Jugador { $number }
watch-waiting = { $name } aún no jugó esta batalla, así que no hay nada que ver.
watch-sunk = { $name } hundió la flota
watch-gave-up = { $name } se rindió
watch-shots = { $name }: { shot-count }
watch-nothing-saved = Solo estás mirando, así que no se guarda nada.
watch-try = Jugar el reto
skip-to-end = Ir al final
answer-with-fleet = Responder con mi flota
next-answer = Ahora esconde tu flota: ¿podrá { $name } hundirla más rápido?
or-send-score = O envía solo tu resultado.
show-link = Mostrar el enlace
next-send-reply = Envía este enlace a { $name }: ahora le toca hundir tu flota.
next-send-result = Envía este enlace a { $name }, que aún no sabe el resultado.
next-rematch = ¡{ $name } quiere la revancha!
hints-by-nobody = Nadie usó pistas.
hints-by-you = Usaste pistas.
hints-by-rival = { $name } usó pistas.
hints-by-both = Ambos bandos usaron pistas.
rivalry-ahead = Le ganas a { $name } por { $most }–{ $fewest }.
rivalry-behind = { $name } te gana por { $most }–{ $fewest }.
rivalry-level = Vas { $most }–{ $most } con { $name }.
rivalry-draws =
    { $ties ->
        [one] Un empate.
       *[other] { $ties } empates.
    }
all-duels = Ver duelos
your-move-against = Te toca contra { $names }
your-move-in =
    { $duels ->
        [one] Te toca en un duelo
       *[other] Te toca en { $duels } duelos
    }
unsent-link =
    { $more ->
        [0] Envía tu enlace a { $name }
       *[other] Envía tu enlace a { $name }, y { $more } más
    }
unsent-dismiss = Descartar

friends-empty-title = Aún no hay duelos
friends-empty = Esconde una flota o elige cinco armas, y envía el enlace por cualquier chat. Tu rival no necesita cuenta.
friends-rivals = Rivales
friends-waiting = Te esperan
friends-more = Ver más
friends-sent = Retos enviados
game-on-day = { $game } · { $day }
answers = Respuestas
answer-count =
    { $answers ->
        [one] { $answers } respuesta
       *[other] { $answers } respuestas
    }
results = Resultados
results-rank = Puesto
results-rank-sign = #<spoken> { results-rank }</spoken>
results-name = Nombre
results-score = Marca
results-shots = Disparos
results-hints = Pistas
results-won = Rondas ganadas
results-lost = Rondas perdidas
results-note = Nota
download-csv = Descargar CSV
downloaded = Busca { $file } en tus descargas.
spread-shots = Respuestas según los disparos. El par es { $par }.
spread-wins = Respuestas según las rondas ganadas
spread-range = { $least }–{ $most }
spread-par = par
spread-chance = azar: { $answers }
no-answers = Aún no hay respuestas. Abre cada enlace que te llegue, o pégalos todos a la vez.
standing-your-move = Te toca
standing-unsent = Enlace sin enviar
standing-their-move = Le toca
standing-hunted = Caza jugada
standing-decided =
    { $outcome ->
        [win] Ganaste
        [loss] Perdiste
       *[tie] Empate
    }
feat-gave-up = rendición
duel-play = Jugar<spoken>: { $name }</spoken>
duel-send = Enviar<spoken>: { $name }</spoken>
duel-open = Abrir<spoken>: { $name }</spoken>
duel-send-again = { send-again }<spoken>: { $name }</spoken>
send-again = Reenviar
remove = Quitar
remove-all = Quitar todo
remove-question = ¿Quitarlo?
remove-duels =
    { $duels ->
        [one] Esto quita el duelo del historial. Dejará de contar en tu marcador contra { $name }.
       *[other] Esto quita del historial tus { $duels } duelos con { $name }, y el marcador.
    }
remove-challenge = El reto y todas sus respuestas se quitarán del Historial y dejarán de contar en tus marcadores. El enlace seguirá funcionando.
remove-yes = Sí, quitarlo
remove-no = Conservarlo
friends-removed = Se quitó.

link-no-code = Ahí no hay ningún enlace ni código. Pega todo el mensaje que te enviaron.
link-cut = Este enlace o código está incompleto. Pide que te lo envíen otra vez.
link-altered = Este enlace o código se alteró por el camino. Pide que te lo envíen otra vez.
link-damaged = Este enlace o código está incompleto o alterado. Pide que te lo envíen otra vez.
link-impossible = Este enlace o código trae una partida imposible: no cumple las reglas. Pide que te envíen otro.
link-too-long = Es demasiado largo: puedes pegar como mucho { $most } caracteres a la vez.
link-too-many = Son demasiados enlaces: puedes pegar como mucho { $most } a la vez. Pégalos por partes.
link-newer = Este enlace o código es de una versión más nueva de { app-name }. Actualiza y vuelve a intentarlo.

## The daily hunt

result-to-share = Resultado para compartir
daily-report = { app-name }, caza del día { $day }
daily-sonar-report = { app-name }, Sonar del día { $day }
daily-streak = Racha
daily-longest = Récord
daily-spread = Cazas sobre y bajo par
par = Par
daily-next =
    { $hours ->
        [0] Próxima caza en { $minutes } min.
       *[other] Próxima caza en { $hours } h { $minutes } min.
    }
daily-today = Caza de hoy
daily-late = Los días pasados no cuentan para tu racha.
daily-not-today = <b>No es la caza de hoy.</b> Es la del { $day }.
calendar-way = Cazas pasadas
calendar-title = Cazas pasadas
calendar-about = Cada día tiene su flota y un solo intento. Los días pasados no cuentan para tu racha.
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-play = Jugar la caza del { $day }
calendar-day = { $day }: { $standing }
day-open = sin jugar
day-in-progress = en curso
day-sunk = flota hundida en { shot-count }
day-given-up = te rendiste

## History

history-unreadable =
    { $games ->
        [one] No se pudo leer { game-count }: está dañada o es de una versión más nueva.
       *[other] No se pudieron leer { game-count }: están dañadas o son de una versión más nueva.
    } No se cambió ni se borró nada.
history-empty-title = Aún no hay partidas terminadas
history-empty = Cada partida que termines aparecerá aquí, con un análisis de cómo jugaste.
history-finished =
    { $games ->
        [one] { $games } partida terminada
       *[other] { $games } partidas terminadas
    }
history-record = Tus resultados
history-against = Rival
history-game = Juego
history-result = Resultado
history-open = Abrir
history-resume = Seguir
history-newer = Recientes
history-older = Antiguas
history-page = Página { $page } de { $pages }
listing-score = { $wins }–{ $losses }
listing-notes = { $first }, { $second }
listing-quit-early = abandono
listing-placing = colocando barcos
listing-resigned = rendición
listing-name-resigned = { $name } se rindió
rating-progress = Evaluando tus batallas
progress = Progreso
rating = Puntuación
rating-about = Mide lo bien que eliges tus disparos, no si aciertan. Las batallas con pistas no cuentan.
rating-empty = Juega una batalla para tener puntuación
rating-games =
    { $games ->
        [one] de tu primera partida
       *[other] de tus últimas { $games } partidas
    }
rating-chart = Tu puntuación con el tiempo
rating-chart-caption = Tu puntuación tras cada partida. Las líneas de rayas son los tres rivales.
rating-chart-figures = De más antigua a más reciente: { $figures }.
rating-no-weakness = Casi no pierdes nada, ni al buscar ni al rematar.
rating-weak-searching = <b>Pierdes más al buscar un barco.</b>
rating-weak-finishing = <b>Pierdes más al rematar un barco tocado.</b>
rating-waste = Desperdicias el { $searching }% de cada disparo al buscar y el { $finishing }% al rematar.
rating-awaited = Puntuación en { $rules }: …
rating-first = Puntuación en { $rules }: <b>{ $rating }</b>
rating-moved =
    { $way ->
        [up] { rating-first } (+{ $points })
        [down] { rating-first } (−{ $points })
       *[same] { rating-first } (igual)
    }
bests = Tus mejores marcas
best-shots = Menos disparos para ganar en { $rules }
best-streak = Racha diaria más larga
best-puzzles = Acertijos resueltos
axis-earlier = antes
axis-latest = última

## Settings

settings-playing = Juego
settings-shared = El idioma, el tema, el ritmo y los interruptores valen para todos los que usen este navegador.
language = Idioma
language-awaited = El juego cambiará a { $language } en cuanto se descargue. Para eso hace falta conexión.
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
pace = Ritmo de la máquina
pace-instant = Sin pausa
pace-brisk = Ágil
pace-relaxed = Lento
sound = Sonido
settings-games = Tus partidas
settings-games-about = Todo se guarda solo en este navegador. Una copia de seguridad es un archivo que puedes conservar o llevar a otro dispositivo.
ios-browser = En un iPhone o iPad, la app de la pantalla de inicio y Safari guardan sus cuentas y partidas por separado. Para pasar las tuyas, exporta una copia de seguridad en un lado e impórtala en el otro.
prune = Borrar partidas antiguas
prune-question = ¿Borrar las partidas antiguas?
prune-about = Se borrará para siempre la mitad más antigua de tus partidas terminadas ({ game-count }). Las cazas del día se quedan. Si quieres conservarlo todo, exporta antes una copia de seguridad.
prune-yes = Sí, borrarlas
prune-no = Conservarlas
pruned =
    { $games ->
        [one] Se borró { $games } partida antigua.
       *[other] Se borraron { $games } partidas antiguas.
    }
ownerless-offer =
    { $games ->
        [one] Hay { $games } partida que no es de ninguna cuenta.
       *[other] Hay { $games } partidas que no son de ninguna cuenta.
    }
ownerless = Borrar partidas sueltas
ownerless-question = ¿Borrar las partidas sueltas?
ownerless-about = Pueden ser de una cuenta borrada o de una importación que quedó a medias. También pueden ser de una cuenta dañada, que se recupera con una copia de seguridad. Si alguien no puede entrar aquí en su cuenta, consérvalas.
ownerless-deleted =
    { $games ->
        [one] Se borró { $games } partida suelta.
       *[other] Se borraron { $games } partidas sueltas.
    }
adopt-offer = El invitado tiene { game-count } en este navegador.
adopt-offer-progress = El invitado tiene acertijos u otro progreso en este navegador.
adopt = Traer partidas del invitado
adopt-question = ¿Pasar las partidas del invitado a tu cuenta?
adopt-about = El invitado dejará de tenerlas. En un dispositivo compartido, podrían ser de otra persona.
adopt-yes = Sí, son mías
adopt-no = Dejarlas
adopted = Pasaste { game-count } a tu cuenta.
adopted-progress = Pasaste el progreso del invitado a tu cuenta.
change-password = Cambiar contraseña
password-changed = Contraseña cambiada.
password-not-current =
    Esa no es tu contraseña actual. { $tries ->
        [one] Queda 1 intento antes de que se bloquee la cuenta.
       *[other] Quedan { $tries } intentos.
    }
password-same = Es la misma que tu contraseña actual. Elige otra.
settings-account = Cuenta
recovery-code-present = Tu código de recuperación sirve una sola vez para restablecer la contraseña si la olvidas. Si lo perdiste, renuévalo.
recovery-code-absent = No tienes código de recuperación. Sin él, no podrás restablecer la contraseña si la olvidas.
renew = Renovar código
renew-title = Renueva tu código de recuperación
renew-about = Los códigos anteriores dejarán de funcionar.
renew-submit = Crear otro código
renewed = Tienes un código de recuperación nuevo. El anterior ya no sirve.
birth-date-change = Corregir fecha de nacimiento
birth-date-title = Corrige tu fecha de nacimiento
birth-date-submit = Guardar fecha
birth-date-changed = Fecha de nacimiento cambiada.
delete-account = Borrar cuenta
delete-account-question = ¿Borrar esta cuenta?
delete-account-about = La cuenta { $name } y todas sus partidas se borrarán de este navegador. Solo podrás recuperarlas con una copia de seguridad.
delete-account-yes = Sí, borrarla
delete-account-no = Conservarla
account-deleted = Se borraron la cuenta { $name } y sus partidas.

## Backups

export = Exportar copia
import = Importar copia
import-for-me = Añadir sus partidas a mi cuenta
import-for-guest = Añadir sus partidas al invitado
exported = Ya está lista la copia de seguridad de { game-count }: { $file }. Comprueba que esté en tus descargas, porque el navegador puede bloquearla.
exported-without =
    { $games ->
        [one] No incluye { game-count } que no se pudo leer.
       *[other] No incluye { game-count } que no se pudieron leer.
    }
no-download = El navegador no permitió descargar el archivo. Permite las descargas en esta página o ábrela en su propia pestaña.
imported-account = Se importó la cuenta { $name } con { game-count }. Ya puedes entrar en ella.
imported-beside = La cuenta { $name } ya estaba aquí. Los nombres se parecen, pero son dos cuentas y se conservan las dos.
imported-for-member =
    { $games ->
        [0] Nada nuevo que importar: { $name } ya tiene todas estas partidas.
       *[other] Importaste { game-count } para { $name }.
    }
imported-for-guest =
    { $games ->
        [0] Nada nuevo que importar: el invitado ya tiene todas estas partidas.
       *[other] Importaste { game-count } para el invitado.
    }
imported-progress-for-member = Importaste progreso para { $name }, como acertijos, logros o resultados. Las partidas ya estaban todas.
imported-progress-for-guest = Importaste progreso para el invitado, como acertijos, logros o resultados. Las partidas ya estaban todas.
imported-password-stays = La contraseña en este navegador no cambia.
imported-part =
    { $games ->
        [one] No hubo espacio para la partida más antigua, que sigue en el archivo.
       *[other] No hubo espacio para las { $games } partidas más antiguas, que siguen en el archivo.
    } Consérvalo.
imported-nothing = No se importó nada.
backup-unread = El navegador no pudo leer este archivo. Vuelve a elegirlo.
backup-too-large = Este archivo supera los 20 MB: ninguna copia de seguridad es tan grande.
backup-empty = Este archivo está vacío.
backup-foreign = Este archivo no es una copia de seguridad de { app-name }. Elige el que creaste con «{ export }».
backup-cut = Esta copia está incompleta. Vuelve a copiar el archivo o a exportarlo.
backup-newer = Esta copia se hizo con una versión más nueva de { app-name }. Actualiza y vuelve a intentarlo.
backup-syntax = Esta copia está dañada en la línea { $line }. Si la editaste, deshaz ese cambio. Si no, vuelve a copiar el archivo o a exportarlo.
backup-encoding = El texto de esta copia está dañado. Guárdala como UTF-8 o vuelve a exportarla.
backup-account-shape = La cuenta de esta copia está dañada: le falta una parte o se ha modificado.
backup-account-id = La cuenta de esta copia está dañada: su identificador no es válido.
backup-account-name = La cuenta de esta copia está dañada: su nombre no es válido.
backup-account-hash = La cuenta de esta copia está dañada: su contraseña guardada no es un hash Argon2id.
backup-account-cost = La cuenta de esta copia está dañada: comprobar su contraseña superaría el límite de 64 MiB, 8 pasadas y 4 hilos.
backup-profile = Las preferencias y los resultados de esta copia están dañados. Vuelve a exportarla.
backup-game = La partida número { $number } de esta copia está dañada: es imposible que se jugara así.
merge-name-taken = Otra cuenta de este navegador ya se llama { $name }.
merge-renamed = Esta cuenta ya está en este navegador, con otro nombre.
merge-newer = La cuenta { $name } de este navegador se guardó con una versión más nueva de { app-name }.
merge-copies = Este navegador ya tiene nueve versiones distintas de la partida { $id }.
merge-full = Este navegador no tiene espacio suficiente. En Ajustes verás qué puedes borrar.

## The page before the app starts, and after it stops. The build writes these into index.html and the manifest.

boot-description = Piedra, papel o tijera y Batalla Naval+ contra rivales que no pueden hacer trampa.
boot-loading = Cargando…
boot-needs-javascript = Este juego necesita JavaScript. Actívalo en esta página y recarga.
boot-needs-server = Esta página necesita un servidor web. Ejecuta scripts/run o abre second-guess.html, que se crea con scripts/package.
boot-needs-webassembly = Este juego necesita WebAssembly. Actívalo o usa un navegador actualizado.
boot-download-failed = No se pudo descargar el juego. Revisa tu conexión y recarga.
boot-download-damaged = La descarga se dañó o este navegador es muy antiguo. Recarga y, si no funciona, actualiza el navegador.
boot-download-stalled = La descarga se ha detenido. Revisa tu conexión.
boot-crashed = Algo salió mal y el juego tuvo que detenerse. Recarga para seguir desde tu última jugada guardada.
boot-reload = Recargar
boot-try-again = Reintentar
boot-restart = Volver al inicio
boot-update-label = Nueva versión
boot-update-ready = Hay una nueva versión.
boot-update-now = Actualizar
boot-update-later = Luego
