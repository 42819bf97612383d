### Second Guess in Simplified Chinese. This translation of en.ftl is model-made.

# Glossary
#   battle 海战 · hunt 猎舰 · fleet 舰队 · placing 布阵
#   shot 炮（开炮、落点） · hit 命中 · miss 未中 · blast 爆炸范围
#   surface 水面 · subsea 水下 · par 标准（炮数）
#   hint 提示 · review 复盘 · accuracy 精准度（not 命中率, the chance of a hit）
#   seal 封印 · challenge 挑战 · duel 对决 · a link's code 口令
#   streak 连续天数 · goal 成就 · puzzle 残局 · backup 备份 · weapon 手势
#   Ships: Carrier 航母, Battleship 战列舰, Cruiser 巡洋舰, Submarine 潜艇, Destroyer 驱逐舰
#   Opponents: Tally 小算盘, Dice 小骰子, Mind Reader 读心师, Cadet 小水兵, Captain 舰长, Admiral 上将

## Joining

sentences = { $first }{ $second }
list-comma = { $first }、{ $second }
list-and = { $first }和{ $second }
list-and-before-i = { $first }和{ $second }
seconds = { $count }秒
minutes = { $count }分钟
game-count = { $games }局游戏
shot-count = { $shots }炮
per-cent = { $number }%

## Names

app-name = Second Guess
game-rps = 石头剪刀布
game-plus = 海战棋+
game-classic = 经典海战棋
game-sonar = 声呐战
rules-classic = 经典版
setup-pass-and-play = 同机对战
setup-challenge = 挑战好友
setup-friend-hunt = 好友的挑战
setup-duel = 好友对决
setup-daily = 每日猎舰
setup-daily-sonar = 每日声呐
setup-practice = 练习
rock = 石头
paper = 布
scissors = 剪刀
carrier = 航母
battleship = 战列舰
cruiser = 巡洋舰
submarine = 潜艇
destroyer = 驱逐舰
tally = 小算盘
dice = 小骰子
mind-reader = 读心师
cadet = 小水兵
captain = 舰长
admiral = 上将
you = 你
guest = 游客
player-number = 玩家{ $number }
the-fleet = 舰队

## Around every page

page-title = { $heading } · { app-name }
nav-menu = 菜单
nav-games = 游戏
history = 历史
settings = 设置
log-in = 登录
log-out = 退出登录
guest-leave = 退出
create-account = 注册账号
close = 关闭
notice-hide = 隐藏这条消息
copy = 复制
share = 分享
copied = 已复制。
not-copied = 浏览器不允许复制。请选中文字，手动复制。
not-shared = 浏览器不允许分享。请改用“{ copy }”。
storage-blocked = 浏览器禁用了存储，进度无法保存。关闭或刷新这个标签页之前，你可以照常玩。想留住对局，请到“设置”里导出备份。
storage-full = 保存失败：浏览器存储空间已满。以前保存的都还在，但刷新会丢掉最新的进度。请到“设置”里导出备份，再删掉不需要的内容。
unsaved-dropped = 另一个标签页保存了新进度，这里没能保存的几步已丢失。现在显示的是已保存的进度。
unreadable-preferences =
    { $cause ->
        [newer] 登录和设置记录是由较新版本的{ app-name }保存的。
       *[damaged] 登录和设置记录已损坏。
    }没有删除任何内容，账号和对局都还在。
unreadable-profile =
    { $cause ->
        [newer] 你的进度记录是由较新版本的{ app-name }保存的。
       *[damaged] 你的进度记录已损坏。导入备份即可恢复。
    }没有删除任何内容，你的对局都在“历史”里。如果忽略它继续，你会失去残局进度、上次的选项和对手对你的记忆，好友的链接也会把你当成新玩家。成就和战绩会按现有的对局重新统计。
unreadable-login =
    { $cause ->
        [newer] 上次登录的账号是由较新版本的{ app-name }保存的。
       *[damaged] 上次登录的账号已损坏。
    }账号和其中的对局都没有被删除。
unreadable-ignore = 忽略并继续

## An address with nothing at it

missing-title = 打不开这个页面
missing-address = 这个网址没有对应的页面。
missing-game = 这里找不到这局游戏。对局只保存在玩家自己的浏览器里。
missing-future-daily = { $day }的猎舰还没开放，到那天再来吧。
missing-unreadable =
    { $cause ->
        [newer] 这局游戏是由较新版本的{ app-name }保存的。
       *[damaged] 这局游戏的记录已损坏。导入备份可以找回。如果它来自链接，再打开链接就能重新开始。
    }没有删除任何内容，其他对局都还在。
begun-again = 保存的对局已损坏，所以重新开始。导入备份可以找回原来的对局。
missing-way-out = 去选游戏

## Logging in and registering

pitch-slogan = 你能猜赢电脑吗？
pitch-promise = 离线也能玩。无广告，无服务器，无追踪。
field-name = 用户名
field-birth-date = 出生日期
field-password = 密码
field-current-password = 当前密码
field-new-password = 新密码
field-recovery-code = 恢复码
password-show = 显示
password-show-name = 显示密码
play-as-guest = 游客模式
log-in-first = 登录后，这局会存进你的账号；也可以用游客模式玩。
ios-installed = 在iPhone或iPad上，本应用和Safari的账号、对局不互通。想搬过来，请先在Safari里打开游戏的“设置”导出备份，再在下方导入。
forgot-password = 忘记密码？
back-to-log-in = 返回登录
register-title = 注册新账号
register-about = 账号只保存在这个浏览器里。密码输错三次会锁定，用出生日期可以解锁。
register-keep-games = 保留游客模式下玩的{ game-count }
register-keep-progress = 保留游客模式下的残局和进度
register-games-left = 有些对局没能转过来，还留在游客名下。
name-empty = 请输入用户名。
name-length = 用户名须为2到32个字符，现在是{ $length }个。
name-control = 用户名不能含有制表符、换行符等控制字符。
name-taken = 这个浏览器里已经有人叫“{ $name }”了。请换个名字，或直接登录。
name-reserved = 这个名字是留给游客的，请换一个。
name-unknown = 这个浏览器里没有该账号。请检查“{ $name }”有没有输错，或者注册账号。如果账号在别的设备上，请导入那里的备份。
account-unreadable =
    { $cause ->
        [newer] 这个账号是由较新版本的{ app-name }保存的。请更新后再试。
       *[damaged] 这个账号已损坏。如果有备份，请导入备份。
    }
birth-date-invalid = 出生日期没填，或者没有这一天。请填好年、月、日。
birth-date-early = 出生日期不能早于1900年。
birth-date-future = 出生日期不能晚于今天。
rule-length = 超过8个字符
rule-upper-case = 含大写字母
rule-lower-case = 含小写字母
rule-digit = 含数字
rule-symbol = 含标点符号
rule-not-the-name = 不含用户名
rule-met = ：已满足
rule-not-met = ：未满足
password-too-long = 密码最多{ $most }个字符，现在是{ $length }个。
password-unmet = 密码不符合{ $faults }的要求。
password-fault-length = “超过8个字符”
password-fault-upper-case = “含大写字母”
password-fault-lower-case = “含小写字母”
password-fault-digit = “含数字”
password-fault-symbol = “含标点符号”
password-fault-name = “不含用户名”
password-empty = 请输入密码。
password-wrong =
    密码错误。{ $tries ->
        [0] { account-locked }
        [1] 再错1次，账号就会锁定。
       *[other] 还可以试{ $tries }次。
    }
out-of-memory = 设备内存不足。请关掉一些标签页再试。

## The lock, and recovery

account-locked = 已输错三次密码，账号被锁定。
unlock-title = 账号已锁定
unlock-about = 输入<b>{ $name }</b>的出生日期，就能再试三次密码。
unlock-countdown = { $wait }后可以再试。
unlock-submit = 解锁
unlock-by-code = 改用恢复码
unlock-wrong = 出生日期与这个账号不符。
unlock-wrong-and-wait = { unlock-wrong }请{ $wait }后再试。
unlock-too-many = 日期输错太多次了。请等待{ $wait }。
unlock-done = 账号已解锁，你又有3次登录机会。
recover-title = 重置你的密码
recover-submit = 重置密码
recover-no-code = 没有恢复码？那就谁也没法重置密码了。你的对局会留在这里，想起密码就能找回；你也可以先用游客模式玩。
recover-wrong = 恢复码不对，或者已经用过、已被更换。
recover-done = 密码已重置。这个恢复码已失效，请到“设置”里生成新的。
recovery-code-region = 请妥善保存
recovery-code-title = 你的恢复码
recovery-code-first = 账号建好了
recovery-code-then = 请先记下这个恢复码，然后就可以继续了。
recovery-code-about = 请抄下来，以后不再显示。忘记密码时可用它重置，限用一次。可在“设置”里更换。
recovery-code-saved = 我已记下
recovery-code-lost = 恢复码记下了吗？它无法再次显示，不过你可以在“设置”里生成新的。
recovery-code-way = 获取新恢复码

## The games

games-title = 选个游戏
quick-battle = 快速海战
quick-match = 快速猜拳
quick-classic = 想玩普通海战棋？试试{ rules-classic }
games-set-up = <spoken>{ $game }：</spoken>自定义
games-resume = <spoken>{ $game }：{ in-progress }。</spoken>继续
games-classic-in-progress = 经典版进行中
games-sonar-in-progress = 声呐战进行中
games-rival = { $game }的对手
games-more = 更多玩法
games-daily-open = 大家打同一支舰队，机会只有一次。
games-daily-done = 今天已完成。
games-daily-streak = 已连续{ $days }天。
games-challenge-about = 藏好舰队，发链接给好友。
games-puzzles-about =
    { $solved ->
        [0] 找出最佳落点。
       *[other] 找出最佳落点。已解{ $solved }题。
    }
games-test-about = { $rounds }回合的小测试。
games-resume-hunt = 继续好友的挑战
in-progress = 进行中
paste-opener = 粘贴口令
paste-title = 打开好友的口令
paste-field = 口令或链接
paste-about = 可以粘贴整段聊天记录，最多{ $most }个链接。
pasted = 新链接{ $new }个，已有的{ $known }个，读不了的{ $unreadable }个。
pasted-left-out = 另有{ $links }个不是你的对决，已跳过。要打开其中一个，请单独粘贴。
paste-submit = 打开
nearly-full = 浏览器存储空间快满了。
room-see-settings = 你可以到“设置”里备份，再看看能删掉什么。
room-prune = 请先导出备份，再删除旧对局。
room-ownerless = 这里有些对局不属于任何账号，删掉就能腾出空间。
room-none = 你没有可删的旧对局，空间是其他玩家或这个网站上的其他应用占用的。保险起见，请导出备份。
advice-backup = 你的对局只保存在这个浏览器里，可能会被它清除。备份一下更安心。
advice-way = 去备份

## Goals. Each has its name, and then how to earn it.

goals-title = 成就
goal-is-earned = 已达成
hints-earn-nothing = 用了提示就不能获得成就。
goals-earned =
    { $count ->
        [1] 获得成就：{ $goals }
       *[other] 获得{ $count }项成就：{ $goals }
    }
record-none = 还没交过手
record-against = { $won }胜{ $lost }负
goal-first-win = 不用提示赢一场海战
goal-first-win-how = 先从{ cadet }打起。命中后，就把那艘船打沉。
goal-beat-tally = 战胜{ tally }
goal-beat-tally-how = 赢一局比赛。你最常出什么，{ tally }就专克什么。
goal-sink-daily = 全歼每日舰队
goal-sink-daily-how = 今天大家打的是同一支舰队。不用提示，把它全部击沉。
goal-beat-captain = 战胜{ captain }
goal-beat-captain-how = 不用提示获胜。落点要拉开，别让爆炸范围重叠。
goal-beat-dice = 战胜{ dice }
goal-beat-dice-how = 赢一局比赛。{ dice }随机出拳，输赢全看运气。
goal-win-classic = 拿下{ rules-classic }
goal-win-classic-how = 不用提示，战胜{ captain }或{ admiral }。隔一格开一炮，就像国际象棋的黑白格。
goal-shut-out-tally = 5比0完胜{ tally }
goal-shut-out-tally-how = 数数自己出过什么：你出得最多的，{ tally }就专克它。
goal-under-par = 用少于标准炮数全歼舰队
goal-under-par-how = 在任意一天的每日猎舰中，不用提示，用的炮数比稳扎稳打的电脑还少。
goal-beat-admiral = 战胜{ admiral }
goal-beat-admiral-how = 不用提示获胜。{ admiral }喜欢贴着边藏。
goal-beat-mind-reader = 战胜{ mind-reader }
goal-beat-mind-reader-how = 赢一局比赛。{ mind-reader }认定人一输就会换手势。
goal-accurate = 精准度达到{ $accuracy }%
goal-accurate-how = 不用提示打完一场海战，再打开复盘。
goal-unscathed = 一艘不沉，赢下海战
goal-unscathed-how = 不用提示，战胜{ captain }或{ admiral }。把船分开放。
goal-no-habit = { $rounds }回合不露习惯
goal-no-habit-how = 出拳毫无规律，让教练和电脑都找不出你的习惯，然后退出。
goal-outlast-memory = 战胜已经摸清你的{ admiral }
goal-outlast-memory-how = 一直藏在同一处，等{ admiral }记住再换地方，然后不用提示获胜。
goal-long-match = 在长赛中战胜{ mind-reader }
goal-long-match-how = 选“先赢10回合”并获胜。比得越久，{ mind-reader }越懂你。

## A new game

choose-opponent = 对手
choose-length = 赛制
start-game = 开始游戏
tally-style = 数着你的每一拳，专克你最常出的手势。
dice-style = 随机出拳，谁也猜不到它下次出什么。
mind-reader-style = 熟悉人的套路，还会摸清并记住你的习惯。
cadet-style = 随便乱打，命中了也不追击。适合新手。
captain-style = 按规律扫荡海面，一旦命中就追打到底。
admiral-style = 会算概率，很会藏，还会记住你爱藏哪儿。
plus-about = 两艘船，两层海域，一炮炸3×3格。
sonar-about = 同海战棋+，但每一炮都会报出船有多远。
classic-about = 五艘船，一层海域，一炮打一格。
pass-and-play-about = 两人轮流用这台设备。换人时会遮住画面，谁也看不到对方的舰队。
field-player-name = 玩家{ $number }的名字（选填）
length-open = 不限回合
length-first-to = 先赢{ $wins }回合
remembers-games = { mind-reader }记得你的{ game-count }。
remembers-fleets = { admiral }记得你的{ $fleets }次布阵。
forget = 清除{ $opponent }的记忆
forget-question = 要清除{ $opponent }的记忆吗？
forget-games-about = 它会忘掉你以前的出拳习惯，导入备份也找不回来。你的对局仍在“历史”里。
forget-fleets-about = 它会忘掉你以前藏在哪儿，导入备份也找不回来。你的对局仍在“历史”里。
forget-yes = 清除
forget-no = 保留
forgot-games = { mind-reader }已经忘了你以前的对局。
forgot-fleets = { admiral }已经忘了你爱藏哪儿。

## In any game

against = 对阵{ $opponent }
with-hints = 用过提示
new-game = 新游戏
new-game-question = 要开始新游戏吗？
new-game-yes = 重新开始
keep-playing = 接着玩
rematch = 再来一局
review = 复盘
you-win = 你赢了
computer-wins = 电脑获胜
finish-first = 请先打完这一局。
resume-title = 你还有一局没打完
resume-choice = 你可以继续<b>{ $unfinished }</b>，也可以新开一局<b>{ $asked }</b>。
resume-loss = 新开一局，原来那局就算输。
resume-no-loss = 新开一局，原来那局就会结束，但不算输。
resume = 继续
matchup = { $game }（对战{ $opponent }）
moved-on = 这局在另一个标签页里有了新进度，现已同步。该你了。
sealed = 在你出手前已封印
voices = 对手台词
letter-keys = 用字母键操作

## How to play

rules = 规则
rules-title = 玩法说明
rules-rps-weapons = { rock }赢{ scissors }，{ scissors }赢{ paper }，{ paper }赢{ rock }。手势相同算平。
rules-rps-seal = 电脑先选好手势并封印，之后就不能再改。
rules-rps-keys = 点按钮出拳，或按R（{ rock }）、P（{ paper }）、S（{ scissors }）。按Q退出。
rules-rps-quitting = 比赛中途退出算输。
rules-plus-board = 海域分两层：水面（深度1）和水下（深度0）。点选一格，或输入行、列和深度，如3,7,1或C7。
rules-plus-fleet = 双方各藏一艘{ carrier }（4格，只能在水面）和一艘{ submarine }（3格，水面水下都行）。
rules-plus-shot = 一炮炸3×3格，但只炸一层。
rules-range = 每一炮都会报出距离：最近的、还没被打中的船身离落点有几格，不分深度。所以这段船身就在圈上，哪一层都有可能，而圈里没有。
rules-classic-board = 海域有10行10列。坐标写成“行,列”，如3,7。
rules-classic-fleet = 双方各藏五艘船：{ carrier }（5格）、{ battleship }（4格）、{ cruiser }（3格）、{ submarine }（3格）和{ destroyer }（2格）。
rules-classic-shot = 一炮打一格。
rules-giants-shot = 一炮炸3×3格。
rules-giants-fleet = 舰队是一艘{ carrier }（5格）和一艘{ battleship }（4格）。
rules-minnows-fleet = 舰队是一艘{ cruiser }（3格）和一艘{ destroyer }（2格）。
rules-placing = 船可以横放或竖放，可以紧挨着，但不能重叠。
rules-sinking = 命中一艘船的每一格，就能击沉它。全部击沉就获胜。
rules-marks = 小圆圈表示未中，火焰表示命中，断开的船表示击沉。

## Seals

seals-title = 如何验证
seals-back = 返回游戏
seals-method = 在你出手前，电脑会先写下自己的秘密，并亮出封印，也就是用SHA-256给这段文字算出的“指纹”。哪怕只改一个字，封印也会变。事后电脑会公开原文，你可以验证它和封印对不对得上。
seals-limit = 封印防不了你作弊：秘密就存在你自己的浏览器里，你想看是看得到的。
seals-fleet = 电脑的舰队
seals-hash = 封印
seals-closed = 还没解封。先记下封印，等这回合或这局结束再来看。
seals-text = 原文
seals-command = 可以在终端里验证，也可以用任意SHA-256工具

## Rock Paper Scissors

round-number = 第{ $number }回合
round-quit = 结束
round-invalid = “{ $key }”无效。按R出{ rock }，按P出{ paper }，按S出{ scissors }，按Q退出。
round-waiting = 电脑选好了。<b>该你了！</b>
round-played = 电脑出了{ $weapon }。
round-name-played = { $name }出了{ $weapon }。
round-won = { $beats }，<b>这回合你赢了。</b>
round-lost = { $beats }，<b>这回合你输了。</b>
round-tied = 你也一样，<b>打平了。</b>
rock-beats = { rock }砸{ scissors }
paper-beats = { paper }包{ rock }
scissors-beats = { scissors }剪{ paper }
won = 胜
lost = 负
tied = 平
outcome-won = 获胜
outcome-lost = 落败
outcome-tied = 平局
won-letter = 胜
lost-letter = 负
tied-letter = 平
round-history = 最近的回合
past-round =
    { $outcome ->
        [win] 第{ $number }回合：你的{ $yours }赢了{ $theirs }。
        [loss] 第{ $number }回合：你的{ $yours }输给了{ $theirs }。
       *[tie] 第{ $number }回合：双方都出{ $yours }。
    }
chip-length-open = 不限回合
chip-first-to = 先赢{ $wins }回合
leaving-open-game = 这局将按当前比分结束。
leaving-match = 只要出过拳，中途离开就算输。
quit-question = 要退出比赛吗？
quit-about = 现在退出就算输，不管比分是多少。
quit-yes = 退出比赛
score-draw = 平局
score-void = 还没出过拳
score-rounds = 回合
score-weapons = 你的手势
match-point = 赛点
decider-weapon =
    { $winner ->
        [you] 你靠{ $weapon }赢了{ round-count }。
       *[other] { $name }靠{ $weapon }赢了{ round-count }。
    }
decider-score = 最终比分{ $wins }比{ $losses }。
score-quit-early = 中途退出比赛，算输。
you-quit = 你退出了
score-name-quit = { $name }中途退出了比赛。
score-losses = 电脑赢
score-wins = 你赢
score-ties = 打平

## What Mind Reader went by

reason-at-random = 它最近总猜不准，所以随机出了一拳。
reason-people = 它猜你会出{ $expected }：这种时候，大家往往都这么出。
reason-habit =
    { $tendency ->
       *[play] 它猜你会出{ $expected }：{ reason-occasions }出了{ $expected }。
        [follow] 它猜你会出{ $expected }：出完{ $run }之后，{ reason-occasions }接着出{ $expected }。
        [copy] 它猜你会出{ $expected }：{ reason-occasions }照着它的上一拳出。
        [beat-last] 它猜你会出{ $expected }：{ reason-occasions }出了能赢它上一拳的手势。
        [lose-to-last] 它猜你会出{ $expected }：{ reason-occasions }出了会输给它上一拳的手势。
        [keep] 它猜你会出{ $expected }：{ reason-occasions }没换手势。
        [cycle] 它猜你会出{ $expected }：{ reason-occasions }按{ order-forward }的顺序出。
        [cycle-back] 它猜你会出{ $expected }：{ reason-occasions }按{ order-back }的顺序出。
    }
reason-occasions =
    { $after ->
        [win] 赢了之后，{ reason-times }
        [loss] 输了之后，{ reason-times }
        [tie] 打平之后，{ reason-times }
       *[any] { reason-times }
    }
reason-times =
    { $exceptions ->
        [0] 你最近{ $seen }次都
       *[other] 你最近{ $seen }次里有{ $done }次
    }
order-forward = { rock }、{ paper }、{ scissors }
order-back = { rock }、{ scissors }、{ paper }

## Habits

habits-back = 返回比分
habits-lesson = 教练点评
habits-play-again = 再玩一局
habits-too-few-title = 回合太少，还看不出来
habits-too-few = 大多数习惯要{ $rounds }个回合以上才看得出来。玩一局长一点的，教练再帮你看看。
habits-none-title = 没发现习惯
habits-none = 教练没从你的手势里看出习惯。多玩些回合，也许能发现不明显的习惯。
outread-title = 读心师赢你，不只靠运气
outread = 它赢了{ $losses }回合，你赢了{ $wins }回合。光靠运气，一百局里最多有一局会这样。它找到了你的某个习惯，只是教练说不上来是哪种。
outread-clues = 它是怎么猜中你的
outread-clue = <b>第{ $round }回合。</b>{ $reason }
outread-memory = 这些次数只算了这一局。对局时，它还会参考记得的以前几局。
outread-no-clues = 你没有哪一处明显露馅。它是从最近六回合里，把许多小线索拼了起来。
outread-fix = 不管你用什么套路，读心师都学得会。不如让别的东西替你选，比如看时钟的秒数。
habit-loop = 你总在循环出{ $weapons }
habit-long-loop = 你总在循环出同一串拳，每{ $length }回合一轮
habit-loop-evidence = { $occasions }次里有{ $count }次，你出的和{ $length }回合前一样。
habit-title =
    { $habit ->
       *[favourite] 你偏爱出{ $a }
        [never] 你从不出{ $a }
        [seldom] 你很少出{ $a }
        [stay] 你爱连出同一个手势
        [switch] 你不爱连出同一个手势
        [stay-after-win] 你赢了就不换
        [switch-after-loss] 你一输就换
        [cycle] 你按石头、布、剪刀轮着出
        [cycle-back] 你按石头、剪刀、布轮着出
        [copy] 你爱跟着电脑出
        [beat-last] 你专克电脑的上一拳
        [lose-to-last] 你爱出会输给电脑上一拳的手势
        [no-third-time] 同一个手势，你不肯连出三次
        [complete-set] 出过两种手势，你就出第三种
        [go-back] 你刚换手势就又换回去
        [pairs] 每个手势，你都爱连出两次
        [follow] 出完{ $a }，你就出{ $b }
        [follow-two] 出完{ $a }、{ $b }，你就出{ $c }
    }
habit-evidence =
    { $habit ->
       *[favourite] { $occasions }次里有{ $count }次，你出了{ $a }。
        [never] { $occasions }个回合里，你一次{ $a }也没出。
        [seldom] { $occasions }个回合里，你只出了{ $count }次{ $a }。
        [stay] { $occasions }次里有{ $count }次，你没换手势。
        [switch] { $occasions }次里有{ $count }次，你换了手势。
        [stay-after-win] 赢了之后，你{ $occasions }次里有{ $count }次没换手势。
        [switch-after-loss] 输了之后，你{ $occasions }次里有{ $count }次换了手势。
        [cycle] { $occasions }次里有{ $count }次，你是按这个顺序出的。
        [cycle-back] { $occasions }次里有{ $count }次，你是按这个顺序出的。
        [copy] { $occasions }次里有{ $count }次，你照着电脑的上一拳出。
        [beat-last] { $occasions }次里有{ $count }次，你出了能赢电脑上一拳的手势。
        [lose-to-last] { $occasions }次里有{ $count }次，你出了会输给电脑上一拳的手势。
        [no-third-time] 同一个手势连出两次后，你{ $occasions }次里有{ $count }次换了手势。
        [complete-set] 出过两种不同的手势后，你{ $occasions }次里有{ $count }次出了第三种。
        [go-back] 换了手势后，你{ $occasions }次里有{ $count }次马上换了回去。
        [pairs] 换了手势后，你{ $occasions }次里有{ $count }次把新手势又出了一遍。
        [follow] 出完{ $a }后，你{ $occasions }次里有{ $count }次接着出{ $b }。
        [follow-two] 出完这两拳后，你{ $occasions }次里有{ $count }次接着出{ $c }。
    }
habit-guess = 这局只有{ round-count }，所以这只是猜测。
habit-chance = 如果随机出，大约是{ $chance }次。
habit-fix = 怎么改
fix-loop = 不管什么顺序，对手看上一两遍就能学会。边玩边想新的顺序吧。
fix-favourite = 对手数一数就知道你最爱出什么。另外两种手势也要出得一样多。
fix-avoid = 对手只要知道你不出{ $weapon }，就不会输。平均每三次要出一次。
fix-stay = 对手只要克你的上一拳就行了。平均每三次里，一次不换，两次换。
fix-switch = 总换手势看似随机，其实告诉了对手你不会出什么。平均每三次要有一次不换。
fix-stay-after-win = 刚赢过的手势并不会更容易再赢。平均每三次里，只留一次不换就好。
fix-switch-after-loss = 对手只要知道你会换，这回合就不会输。输了之后，平均每三次要有一次不换。
fix-cycle = 每一拳都暴露了下一拳。顺着出、倒着出、重复出，应该各占三分之一。
fix-answering = 电脑知道自己刚出了什么，也就猜得到你接下来出什么。出拳时别管它的上一拳。
fix-complete-set = 对手猜得到你会出还没出的那种手势。平均每三次里，只出一次就好。
fix-follow = 你刚出的手势暴露了下一拳。出拳前，先忘掉前面出过什么。
strip-name = 你最近出的是{ $weapons }。
strip-habit = 这是你最近的回合，金色表示你照着习惯出了拳。
strip-outread = 这是你最近的回合，金色表示读心师赢了。
strip-computer = 小图标是对手出的手势。
loop-key = 然后又从头再来。
bar-followed =
    { $habit ->
        [stay] 没换
        [stay-after-win] 没换
        [pairs] 没换
        [switch] 换了
        [switch-after-loss] 换了
        [no-third-time] 换了
       *[other] 照习惯出
    }
bar-broken =
    { $habit ->
        [switch] 没换
        [switch-after-loss] 没换
        [no-third-time] 没换
       *[other] 其他手势
    }
bar-title = 和随机出拳比一比
bar-name = { $count }次，随机出拳约为{ $chance }次
bar-key = 虚线是随机出拳的次数。
skill-or-luck = 实力还是运气？
lead-name = 每回合后你领先多少，阴影是光靠运气的范围
lead-key = 折线表示你领先多少。光靠运气，它通常会停在阴影里。
lead-no-rounds = 这局没有出过拳。
lead-standing =
    { $side ->
        [ahead] { round-count }后，你领先{ $gap }分。
        [behind] { round-count }后，你落后{ $gap }分。
       *[level] { round-count }后，双方打平。
    }
round-count = { $rounds }个回合
lead-verdict =
    光靠运气，分差很少会超过{ $band }分，所以{ $side ->
        [ahead] 你的成绩比光靠运气通常能得到的要好。
        [behind] 你的成绩比光靠运气通常能得到的要差。
       *[level] 这个结果很可能只是运气。
    }
axis-start = 开局
axis-round = 第{ $number }回合

## Boards

surface = 水面
subsea = 水下
depths = 深度
depth-caption = { $depth } · 深度{ $number }
depth-with-hits = { $depth } · 命中{ $hits }格
depth-cells-left = 剩{ $cells }格
depth-has-last-ship = 就在这里！
depth-has-last-ship-spoken = { $ship }只可能在这里。
depth-with-ships = { $depth } · { $ships }艘
enemy-surface = 敌方水面
enemy-subsea = 敌方水下
your-surface = 我方水面
your-subsea = 我方水下
enemy-waters = 敌方海域
your-waters = 我方海域
cell-name = 第{ $row }行，第{ $column }列：{ $state }
cell-odds = 概率{ $chance }%
cell-unknown = 未知
cell-water = 海水
cell-island = 岛
cell-miss = 未中
cell-hit = 命中
cell-ship-hit = { $ship }中弹
sunk = 击沉{ $ships }
ship-afloat = { $ship }（{ $length }格）未沉没
ship-sunk = { $ship }（{ $length }格）已沉没
ship-damage = { $ship }：共{ $length }格，{ $hits }格中弹

## Typed positions

position-form-plus = 行,列,深度
position-form-classic = 行,列
position-example = 如{ $example }
position-empty = 请先选一个格子，或按“{ $form }”输入坐标，如{ $example }。
position-reminder = 坐标要写成“{ $form }”，如{ $example }。
position-no-column = 还没写列号。
position-no-depth = 还没写深度。
position-too-long = 输入的项数太多了。
position-bad-row = 行号须是1到10的整数，不能是“{ $typed }”。也可以用A到J。
position-bad-column = 列号须是1到10的整数，不能是“{ $typed }”。
position-bad-depth = 深度须是1（水面）或0（水下），不能是“{ $typed }”。

## Placing a fleet

placing-region = 布置你的舰队
placing-ship = 舰船
placing-direction = 方向
horizontal = 横向
vertical = 竖向
lying-horizontal = 横放
lying-vertical = 竖放
placing-turn = 旋转
placing-field = 坐标
placing-submit = 放置
placing-random = 随机布阵
placing-start = 开战
placing-create-link = 生成链接
placing-prompt =
    { $depths ->
        [surface] 放置{ $ship }：{ $length }格，{ $lying }，只能在水面。
        [both] 放置{ $ship }：{ $length }格，{ $lying }，水面水下都行。
       *[only] 放置{ $ship }：{ $length }格，{ $lying }。
    }
placing-ready = 舰队已就位。
placing-placed = { $ship }已{ $lying }在{ $position }。
placing-picked-up = 已拿起。
placing-in-secret = 双方各自秘密布阵。
placing-lift-by-mouse = 拖动船可移动，按R可旋转。
placing-lift-by-finger = 拖动船可移动。
placing-by-mouse = 点击格子或输入坐标。按R可旋转。
placing-by-mouse-alone = 点击格子或输入坐标。
placing-by-finger = 点一个格子，把船放下。
placing-leaving = 已放好的船会被清空。
placing-off-board = { $ship }会超出棋盘。请往上或往左挪，或者旋转一下。
placing-cannot-dive = { $ship }不能下潜，请放在水面（深度1）。
placing-overlap = { $ship }会和{ $other }重叠，请选空着的格子。
placing-foreign = 当前规则里没有这种{ $ship }。
placing-missing = 请先放置{ $ship }，或选“{ placing-random }”。
hand-over-title = 请把设备交给{ $name }
hand-over-look-away = { $name }，别偷看哦。
hand-over-ready = { $name }准备好了
turn-of = 轮到{ $name }
report-turn = <b>轮到{ $name }了。</b>
table-score = { $first } <b>{ $first_wins }:{ $second_wins }</b> { $second }

## A battle

chip-daily = { $name } · { $day }
shot-number = 第{ $number }炮
battle-field = 目标
type-position = 输入坐标
battle-fire = 开炮
battle-hint = 提示
battle-read-board = 播报战况
battle-by-mouse = 点击格子开炮。
battle-by-finger = 点一下格子瞄准，再点一下开炮。
battle-show-odds = 显示概率
battle-opening-plus = <b>该你了。</b>向大棋盘开炮。<spoken>每炮炸同一层的3×3格。{ carrier }在水面，{ submarine }可能在水面，也可能在水下。</spoken>
battle-opening-classic = <b>该你了。</b>向大棋盘开炮。<spoken>每炮打一格。把五艘船全部击沉吧。</spoken>
battle-opening = <b>该你了。</b>向大棋盘开炮。
battle-opening-waits = 第一炮要来了……
battle-leaving = 只要开过炮，中途离开就算输。
resign = 认输
resign-question = 这场海战要认输吗？
resign-yes = 确定认输
resign-practice = 练习将结束，并亮出舰队的位置。
resign-battle = 认输后记一场败绩，并亮出敌方舰队。
resign-shared = { $loser }认输，{ $winner }就获胜。
shot-nothing-new = 这里没有新的格子，请换个地方瞄准。
shot-no-subsea = 当前规则没有水下，请瞄准水面。
shot-over = 海战已经结束。
report-shot =
    { $who ->
        [you] 你向{ $position }开炮：{ report-result }
       *[other] { $shooter }向{ $position }开炮：{ report-result }
    }
report-range = { $report }<b>距离{ $range }</b>。
report-result =
    { $result ->
       *[miss] 未中。
        [hit] <b>命中</b>。
        [hit-cells] <b>命中</b><spoken>{ $cells }</spoken>。
        [sunk] <b>命中</b>，<mark>{ sunk }。</mark>
        [sunk-cells] <b>命中</b><spoken>{ $cells }</spoken>，<mark>{ sunk }。</mark>
    }
report-you-resigned = 你认输了。
report-resigned = { $name }认输了。
report-headline = { $headline }。
hint = 提示：打{ $position }，命中率{ $chance }%。
summary-afloat = 未沉没：{ $ships }。
summary-no-open-hits = 未沉的船上已命中的格子：无。
summary-open-hits = 未沉的船上已命中的格子：{ $cells }。
summary-ring = 距离{ $position }为{ $range }的圈上有船。
summary-clear-area =
    { $depth ->
       *[1] 水面还没打过的最大区域：第{ $top }到{ $bottom }行，第{ $left }到{ $right }列。
        [0] 水下还没打过的最大区域：第{ $top }到{ $bottom }行，第{ $left }到{ $right }列。
    }
log = 战报
log-region = 开炮记录
log-shot = 序号
log-empty = 还没开过炮。
log-entry = { $position } { $result }
log-range = { $entry }，距离{ $range }
name-wins = { $name }获胜
fleet-got-away = 舰队逃走了
fleet-sunk = 全歼舰队
fleet-sunk-by = { $name }全歼了舰队
par-about = 标准炮数：稳扎稳打的电脑在这局要用的炮数。
par-about-sonar = 标准炮数就是要挑战的成绩，每天都一样。
decider-never-hit =
    { $who ->
        [you] 你一炮也没命中。
       *[other] { $name }一炮也没命中。
    }
decider-never-found =
    { $who ->
        [you] 你始终没找到{ decider-ship }。
       *[other] { $name }始终没找到{ decider-ship }。
    }
decider-ship =
    { $depth ->
        [0] 藏在水下的{ $ship }
       *[1] { $ship }
    }
decider-fell-short =
    { $who ->
        [you] 你离获胜还差{ hit-count }没命中。
       *[other] { $name }离获胜还差{ hit-count }没命中。
    }
decider-slower =
    { $who ->
        [you] 胜方用了{ shot-count }，你用了{ $slower }炮。
       *[other] 胜方用了{ shot-count }，{ $name }用了{ $slower }炮。
    }
decider-fired-second = 双方都用了{ shot-count }，先开炮的获胜。
hit-count = { $hits }格
stamp-hits =
    { $hits ->
        [0] 未中
        [1] 命中！
       *[other] 命中{ $hits }格！
    }
stamp-sunk = 击沉{ $ships }！
lesson-blast = 一炮能炸<b>3×3格。</b>
lesson-depths = <b>海有两层！</b>一炮只炸一层。
lesson-submarine = { submarine }可能藏在<b>水下！</b>
lesson-range = 每一炮都会报出<b>船有多远。</b>
lesson-ring = 船<b>就在圈上，</b>两层都有可能。圈里没有。
lesson-skip = 跳过教学
ending-after = 共开了{ shot-count }。
all-games = 全部游戏
next-opponent = 挑战{ $name }
hunt-score =
    { $standing ->
        [under] { shot-count }，比标准炮数（{ $par }）少{ $gap }
        [over] { shot-count }，比标准炮数（{ $par }）多{ $gap }
        [resigned] { shot-count }后认输（标准炮数{ $par }）
       *[level] { shot-count }，等于标准炮数（{ $par }）
    }
hunt-score-with-hints = { $score }，用了{ $hints }次提示

## What the opponents say. Each line is true, and fits on one line of a phone.

says-battle-greeting =
    { $who ->
       *[cadet] 我只会乱打，看炮！
        [captain] 逐片扫荡，咬住就不放。
        [admiral] { says-admiral-remembers }
    }
says-admiral-remembers =
    { $fleets ->
        [0] 你能藏的地方，我都算过。
        [1] 你上次藏哪儿，我还记得。
       *[other] 你最近{ $fleets }次布阵，我都记得。
    }
says-first-hit =
    { $who ->
       *[cadet] 打中啦？我都没瞄呢！
        [captain] 命中。一格也别想跑。
        [admiral] 原来在这儿。范围缩小了。
    }
says-sank =
    { $who ->
       *[cadet] 那是你的{ $ship }？哇！
        [captain] 已击沉{ $ship }。继续扫荡。
        [admiral] 你的{ $ship }，从海图上除名。
    }
says-lost-ship =
    { $who ->
       *[cadet] 哎呀，我的{ $ship }！
        [captain] { $ship }沉了。全员稳住！
        [admiral] 我的{ $ship }……嗯，好眼力。
    }
says-missed =
    { $who ->
       *[cadet] 连着{ $shots }炮没中，海好大呀！
        [captain] { $shots }炮未中。继续扫荡。
        [admiral] 空了{ $shots }炮，炮炮都是情报。
    }
says-battle-won =
    { $who ->
       *[cadet] 我赢啦？{ shot-count }？全靠蒙！
        [captain] { shot-count }，海域已肃清。
        [admiral] { shot-count }。可愿再战？
    }
says-battle-beaten =
    { $who ->
       *[cadet] { shot-count }！教教我好不好？
        [captain] { shot-count }。打得漂亮。
        [admiral] { shot-count }。我甘拜下风。
    }
says-rounds-greeting =
    { $who ->
       *[tally] 你的每一拳，我都记着账呢。
        [dice] 不动脑，不记事，掷就完啦。
        [mind-reader] { says-reader-remembers }
    }
says-reader-remembers =
    { $games ->
        [0] 人人都有习惯。你的呢？
        [1] 你的上一局，我还记得。
       *[other] 你最近{ $games }局，我都记得。
    }
says-foresaw =
    { $who ->
        [tally] 你出{ $weapon }最多，我数着呢！
       *[mind-reader] { $weapon }。果然不出我所料。
    }
says-misjudged =
    { $who ->
        [tally] 我算的明明是{ $weapon }呀！
       *[mind-reader] 还以为你会出{ $weapon }。聪明。
    }
says-lucky =
    { $who ->
        [tally] 算不出你最爱哪个，我蒙的。
       *[dice] 手气好而已啦！
        [mind-reader] 我承认，这一拳靠的是运气。
    }
says-rounds-won =
    { $who ->
        [tally] 账算清了，是我赢。
       *[dice] 掷出啥就是啥嘛。
        [mind-reader] 这局归我。我记下了。
    }
says-rounds-beaten =
    { $who ->
        [tally] 算了两遍，还是你赢。
       *[dice] 手气不行呀。玩得痛快！
        [mind-reader] 这局归你。我记下了。
    }

## The review of a battle

review-friend-title = 好友的猎舰过程
review-back = 返回结果
review-return = 返回复盘
review-friend = 你的好友
review-every-shot = 每一炮
review-shot-by-shot = 逐炮回看
review-remembered = { admiral }记得你以前的布阵，给它的每一炮评分时也考虑了这一点。
review-wary = { admiral }知道这支舰队是你亲手布的，所以优先搜好藏的地方。给它的每一炮评分时也考虑了这一点。
review-unrecorded = { admiral }可能记得你以前的布阵，但这局没存下那些记录。评分时就当它什么都不记得。
review-ledger = 炮都花在哪儿了
review-seats = 开炮方
review-board = 开炮前已知的情况
review-previous = 上一炮
review-next = 下一炮
review-retry = 从这里重打
review-key = 实线框：这一炮。带星的虚线框：最佳落点。金色：可能有船的地方。叉号：白打的格子。
review-no-shot = 这一方没有开炮。
review-no-shots = 没有开炮。
review-shot = 第{ $number }炮（共{ $total }炮）：{ $entry }。
review-cost = 这一炮大约浪费了{ $wasted }%。最佳落点是{ $best }。
review-cost-whole = 这一炮完全浪费了。最佳落点是{ $best }。
review-step = { $number }. { $entry }
review-progress = 正在复盘
review-accuracy = 精准度
review-lost-to-aim = 没瞄好多花的炮数
review-lost-to-luck = 运气差多花的炮数
review-saved-by-luck = 运气好省下的炮数
review-expected = 最佳打法平均需要
review-left = 结束时还差的炮数
review-fired = 实际炮数
review-method = 这局的精准度是{ $accuracy }%。它只看每一炮选得好不好，不看有没有命中。
review-estimates = 在经典版里，这些数字是估算的。
course-title = 战局走势
course-start = 开局
course-name = 每开一炮后还需要的炮数
course-caption =
    折线表示还需要多少炮。{ $trend ->
        [fell] 开了{ shot-count }，它从{ $from }降到了{ $to }。突然大降，说明那一炮运气好。
        [rose] 开了{ shot-count }，它从{ $from }升到了{ $to }。
       *[level] 开了{ shot-count }，它仍是{ $to }，和开局时一样。
    }
hiding-title =
    { $who ->
        [you] 你的舰队藏得怎么样
       *[other] { $name }的舰队藏得怎么样
    }
hiding-dealt-title =
    { $who ->
        [you] 你的舰队的位置
       *[other] { $name }的舰队的位置
    }
hiding-good = 不熟悉的人很难找到。
hiding-usual = 不算难找，也不算好找。
hiding-poor = 很容易找到。
hiding-foreseen = { admiral }早料到你会藏在那儿。每次换个地方，或者用随机布阵吧。
hiding-dealt = 这支舰队是随机布阵的，位置好坏全凭运气。
hiding-shots = 稳扎稳打的电脑全歼这支舰队要开{ $shots }炮，一般的舰队要开{ $usual }炮。
hiding-tip-room = 把船分开放，免得一炮炸出两艘。
hiding-tip = 贴边的船更难找。
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 昏招

## The lesson of a game. $who is "you" for the player, and anyone else has a $name.

why-won =
    { $who ->
        [you] 你赢在哪里
       *[other] { $name }赢在哪里
    }
why-lost =
    { $who ->
        [you] 你输在哪里
       *[other] { $name }输在哪里
    }
why-hunt = 这次猎舰的关键
lead-too-short = 这局刚开始就结束了。
lead-gave-up =
    { $who ->
        [you] 明明还有机会赢，你却认输了。
       *[other] 明明还有机会赢，{ $name }却认输了。
    }
lead-hunt-left =
    { $who ->
        [you] 猎舰还没结束，你就收手了。
       *[other] 猎舰还没结束，{ $name }就收手了。
    }
lead-poor-aim =
    { $who ->
        [you] 你浪费了太多炮弹。
       *[other] { $name }浪费了太多炮弹。
    }
lead-damaged-ships =
    { $who ->
        [you] 你命中后没有及时追击。
       *[other] { $name }命中后没有及时追击。
    }
lead-wasted-blasts =
    { $who ->
        [you] 你没有用足每一炮的爆炸范围。
       *[other] { $name }没有用足每一炮的爆炸范围。
    }
lead-wrong-depth =
    { $who ->
        [you] 你搜错了深度。
       *[other] { $name }搜错了深度。
    }
lead-unlikely-water =
    { $who ->
        [you] 你搜的地方不太可能有船。
       *[other] { $name }搜的地方不太可能有船。
    }
lead-ignored-ranges =
    { $who ->
        [you] 你没有跟着圈找。
       *[other] { $name }没有跟着圈找。
    }
lead-better-aim =
    { $who ->
        [you] 你瞄得比{ $rival }准。
       *[other] { $name }瞄得比{ $rival }准。
    }
lead-steady-aim = 靠的是稳扎稳打。
lead-hints = 瞄得准，多半靠的是提示。
lead-remembered = { admiral }记住了你爱藏哪儿。
lead-outfoxed = 你的布阵让{ admiral }扑了个空。
lead-found-quickly = { admiral }很快就找到了你的舰队。
lead-hid-well =
    { $who ->
        [you] 你的舰队藏得很好。
       *[other] { $name }的舰队藏得很好。
    }
lead-hid-poorly =
    { $who ->
        [you] 你的舰队太好找了。
       *[other] { $name }的舰队太好找了。
    }
lead-hard-fleet = 敌方舰队藏得很好。
lead-easy-fleet = 敌方舰队很好找。
lead-sharp-and-lucky =
    { $who ->
        [you] 你瞄得准，运气也帮了忙。
       *[other] { $name }瞄得准，运气也帮了忙。
    }
lead-lucky =
    { $who ->
        [you] 你运气真好。
       *[other] { $name }运气真好。
    }
lead-sharp-but-unlucky =
    { $who ->
        [you] 你瞄得准，可惜运气不好。
       *[other] { $name }瞄得准，可惜运气不好。
    }
lead-unlucky =
    { $who ->
        [you] 你运气不好。
       *[other] { $name }运气不好。
    }
lead-even = 没有哪一点特别关键。
proof-too-short = 开炮太少，还看不出胜负的关键。
proof-hunt-left = 按最佳打法，大约再开{ shot-count }就够了。
proof-gave-up =
    { $who ->
        [you] 按最佳打法，你大约还要{ shot-count }，{ $rival }大约还要{ $rival_shots }炮。
       *[other] 按最佳打法，{ $name }大约还要{ shot-count }，{ $rival }大约还要{ $rival_shots }炮。
    }
proof-poor-aim = 要是瞄得更准，这{ shot-count }里大约能省下{ $wasted }炮。
proof-waste =
    { $who ->
        [you]
            { $shots ->
                [0] 你浪费了不到半炮。
               *[other] 你大约浪费了{ shot-count }。
            }
       *[other]
            { $shots ->
                [0] { $name }浪费了不到半炮。
               *[other] { $name }大约浪费了{ shot-count }。
            }
    }
proof-steady-aim = 精准度有{ $accuracy }%。
proof-hints = 这{ shot-count }里，有{ $hints }炮用了提示。
proof-repeat = 最近{ $games }局里，你的{ $ship }有{ $times }局都藏在这个位置。
proof-habit = 你总是藏在差不多的地方。
proof-looked-there =
    { $number ->
        [1] { admiral }直奔那里，第一炮就命中了。
       *[other] { admiral }专搜那里，第{ $number }炮就命中了。
    }
proof-outfoxed = 它以为你会像以前那样布阵，结果大约多花了{ shot-count }。
proof-found-quickly = 它只开了{ shot-count }。至于它记得什么，这局没有记录。
proof-stumbled = 它本以为你藏在别处，却只用了{ shot-count }。
proof-long-shot = 第{ $number }炮的命中率只有{ $chance }%，居然中了。
proof-misses = 连续{ $misses }炮都落了空。
proof-still-hidden = 对局结束时，{ $ship }还没被找到。
proof-turned-up =
    { $luck ->
        [good] 这次命中来得比平时早。
       *[bad] 这次命中来得比平时晚。
    }
proof-luck =
    { $who ->
        [you]
            { $luck ->
                [good] 你运气好，大约省了{ shot-count }。
                [bad] 你运气差，大约多花了{ shot-count }。
               *[even] 你的运气一般。
            }
       *[other]
            { $luck ->
                [good] { $name }运气好，大约省了{ shot-count }。
                [bad] { $name }运气差，大约多花了{ shot-count }。
               *[even] { $name }的运气一般。
            }
    }
tip-border = 中间没有，就试试边上。
tip-damaged-ships = 命中后，朝船身可能延伸的方向打。
tip-wasted-blasts = 瞄准时，让九格都落在没打过的海域。
tip-wrong-depth = 先搜水面，直到找出{ carrier }。这时{ submarine }多半就在水下了。
tip-unlikely-water = 往没打过的最大区域打，那里最藏得下船。
tip-ignored-ranges = 朝圈上开炮，避开落在别的圈里的部分。
picture-own-fleet =
    { $who ->
        [you] 你的舰队和对方的落点
       *[other] { $name }的舰队和对方的落点
    }
picture-rival-fleet = 敌方舰队的位置
picture-expected = 金色：{ admiral }以为你会藏的地方
picture-poor-shots = 叉号：不好的落点
picture-good-shots = 金色：不错的落点
picture-lucky-shot = 方框：走运的那一炮
luck-word =
    { $luck ->
        [good] 运气好
       *[bad] 运气差
    }
luck-about = 大约相差{ shot-count }
luck-even = 运气一般
luck-even-about = 相差不到半炮

## The moments that matter, and the search for a better shot

costliest-title = 最亏的几炮
costliest-none = 没有，每一炮都打得不错。
moment-shot = 第{ $number }炮
moment-no-fault = 这一炮的命中率是{ $chance }%，但还有更划算的落点。
moment-could-sink = 这一炮击沉敌舰的概率是{ $chance }%，换个落点则有{ $best_chance }%。
trial-title = 找出更好的落点
trial-place = { $number }/{ $total }
trial-played = 第{ $number }炮打在{ $position }，就是红框的位置。
trial-task = <b>你能打得更好吗？</b>
trial-found = <b>对了！</b>{ $position }称得上最佳落点。
trial-near = <b>不错！</b>{ $position }只比最佳落点{ $best }差一点。
trial-poor = <b>还不够好。</b>有比{ $position }更好的落点。
trial-again = 换一处试试。
trial-shown = 最佳落点是{ $best }。
trial-odds = 这里的命中率是{ $chance }%，实战那一炮是{ $game_chance }%。
trial-show = 看答案
trial-next = 下一处

## Why a shot is good or poor. The board shows the position, so these are in the present.
## They suit either side, so they never say "you". A strength follows a hint on a phone: keep it to one line.

strength-sink = 这一炮必定击沉一艘船。
strength-damaged-ship = 这一炮能追击受损的船。
strength-ring = 第{ $number }炮的圈上一定有船，这一炮正好搜那里。
strength-most-places = 这一炮覆盖的藏身处最多。
strength-border = { admiral }喜欢贴着边藏。
strength-depth =
    { $depth ->
        [0] { submarine }有{ $chance }%的可能在水下。
       *[1] { submarine }有{ $chance }%的可能在水面。
    }
strength-pattern = 沿这些斜线打，必能找到{ $ship }。
strength-no-waste = 这九格都可能有船。
compare-sure = 这一炮必中。
compare-none-better = 命中率是{ $chance }%，没有明显更好的落点。
compare-hit = 命中率是{ $chance }%，而打{ $best }是{ $best_chance }%。
compare-sink = 击沉的概率是{ $chance }%，而打{ $best }是{ $best_chance }%。
merit-more-water = 命中率是{ $chance }%，但打{ $best }还能搜到更多新格子。
merit-another-ship = 命中率是{ $chance }%，但打{ $best }能搜另一艘船，受损的那艘不用急。
merit-later = 命中率是{ $chance }%，但打{ $best }对后面的战局更有利。
merit-easier-water = 命中率是{ $chance }%，但打{ $best }的话，剩下的海域搜起来更快。
fault-only-carrier = 只剩{ carrier }了，而它不能下潜。
fault-carrier-unfound = { carrier }还没找到，而它不能下潜。
fault-only-submarine = 只剩{ submarine }了，它有{ $chance }%的可能在水下。
fault-damaged-ship = 有艘受损的船还没沉，这一炮却够不着它。
fault-direction = 受损的船更可能朝另一个方向。
fault-gap = 这个空隙太小，剩下的船都放不下。
fault-no-ship = 剩下的船都不可能在那里。
fault-inside-ring = 第{ $number }炮已经排除了这片水域：它在圈里。
fault-missed-ring = 第{ $number }炮的圈上一定有船，这一炮却打了别处。
fault-old-cells = 这一炮的{ $blast }格里，有{ $old }格已经打过了。
fault-edge = 太靠边了，爆炸范围只剩{ $blast }格。
fault-few-cells = 这一炮的{ $blast }格里，只有{ $useful }格可能有船。
fault-few-places = 最佳落点能覆盖{ $best_places }个藏身处，这一炮只有{ $places }个。
fault-border = { admiral }喜欢贴着边藏，这一炮却没搜边上。
fault-pattern = 只打几条斜线就能找到{ $ship }，这一炮却不在线上。
small-number =
    { $number ->
        [0] 零
        [1] 一
        [2] 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
       *[other] { $number }
    }

## Puzzles

puzzles = 残局
puzzle-level = 第{ $level }级
puzzle-steps = 本级共{ $steps }步，已完成{ $done }步
puzzle-solved = 已解{ $count }题
puzzle-question =
    { $goal ->
        [sink] 打哪里最可能击沉一艘船？
       *[hit] 打哪里最可能命中？
    }
puzzle-own = <b>这题来自你的实战。</b>你当时打的是{ $position }。找个更好的落点吧。
puzzle-last-ship =
    { $state ->
        [damaged] <b>只剩{ $ship }，而且已经中弹。</b>它长{ $length }格。
        [surface] <b>只剩{ $ship }了。</b>它长{ $length }格，在水面。
       *[anywhere] <b>只剩{ $ship }了。</b>它长{ $length }格，水面水下都有可能。
    }
puzzle-two-ships = <b>还剩两艘船。</b>
puzzle-hint = 提示：数字表示这一格有船的概率（%）。
puzzle-right = <mark>答对了！</mark>
puzzle-right-with-hint = <mark>答对了！</mark>不过用了提示，不计入已解题数。
puzzle-new-level = <mark>答对了！</mark><b>你升到了第{ $level }级。</b>
puzzle-wrong = <b>有更好的落点，</b>就在星标处。
puzzle-close = <b>就差一点！</b>打星标处会稍好一些。
puzzle-ways =
    { $ships ->
        [1]
            { $ways ->
                [1] 最后一艘船只有一种摆法。
               *[other] 最后一艘船有{ $ways }种摆法。
            }
       *[other]
            { $ways ->
                [1] 最后两艘船只有一种摆法。
               *[other] 最后两艘船有{ $ways }种摆法。
            }
    }
puzzle-sure =
    { $goal ->
        [sink] 打{ $best }必定击沉，你这一炮却不行。
       *[hit] 打{ $best }必定命中，你这一炮却不行。
    }
puzzle-beaten =
    { $goal ->
        [sink] 打{ $best }，其中{ $best_ways }种能击沉；你这一炮只有{ $your_ways }种。
       *[hit] 打{ $best }，其中{ $best_ways }种能命中；你这一炮只有{ $your_ways }种。
    }
puzzle-hopeless =
    { $goal ->
        [sink] 打{ $best }，其中{ $best_ways }种能击沉；你这一炮哪种都不行。
       *[hit] 打{ $best }，其中{ $best_ways }种能命中；你这一炮哪种都不行。
    }
puzzle-always =
    { $goal ->
        [sink] 不管哪一种，你这一炮都能击沉一艘。
       *[hit] 不管哪一种，你这一炮都能命中。
    }
puzzle-unbeaten =
    { $goal ->
        [sink] 在其中{ $your_ways }种里，你这一炮能击沉一艘。
       *[hit] 在其中{ $your_ways }种里，你这一炮能命中。
    }
puzzle-next = 下一题

## The mind test

mind-test = 你能做到随机吗？
test-tip = 尽量随机地出拳。我来猜你的每一拳。
test-meter = { $rounds }拳猜中{ $guessed }拳
rounds-left = 还剩{ $rounds }拳
test-chance = 瞎猜：三分之一
test-figure = { $rounds }拳被猜中{ $guessed }拳
test-within-luck = <b>这在运气范围之内。</b>
test-read = <b>{ mind-reader }看穿你了。</b>
test-outguessed = <b>你骗过了{ mind-reader }。</b>
test-luck = 随机出拳一般会被猜中{ $least }到{ $most }拳。
test-habit = <b>{ $habit }。</b>{ $evidence }
test-look-alike = 这样解释也说得通：<b>{ $habit }。</b>
test-habit-unnamed = 它靠的是许多小线索，没有哪个习惯特别明显。
test-no-habit = 教练没在你的手势里发现习惯。
test-best = 最好成绩：{ $rounds }拳被猜中{ $guessed }拳。
test-unfinished = 要打完{ $rounds }回合才有结果。
test-report = { app-name }：{ mind-test }
test-report-figure = { mind-reader }猜中了我{ $rounds }拳里的{ $guessed }拳，瞎猜是三分之一。该你了！
quit-try-question = 要退出这一次吗？
try-again = 再试一次

## The Voyage. $mission is a name from src/voyage/missions.rs. A clue fits on three lines of a phone.

voyage = 远航
voyage-about = 每个任务教你一招。完成得一颗星，另外两颗看本事。
voyage-complete = 所有的星都是你的了。
hints-cost-stars = 用了提示，这一次最多得一颗星。
stars-earned = { $earned }/{ $stars }颗星
chapter-title =
    { $number ->
       *[1] 第1章：家门口的海
        [2] 第2章：海峡
        [3] 第3章：深海
        [4] 第4章：海图之外
    }
chapter-closed = 再完成第{ $before }章的{ $missions }个任务就能来这里。
mission-not-open = 任务{ $number }还没开放。先完成上一章的{ $missions }个任务。
mission-number = 任务{ $number }
mission-named = 任务{ $number }：{ $title }
mission-link = <spoken>任务</spoken>{ $number }：{ $title }
next-mission = 下一个任务
mission-leaving = 这一次到此结束，已有的星都会保留。
mission-finished = 任务完成
mission-failed = 这次没成功
shots-left = 还剩{ $shots }炮
mission-title =
    { $mission ->
       *[first-light] 曙光
        [clockwork] 发条
        [islands] 群岛
        [sweeper] 扫海船
        [ping] 回声
        [limpet] 帽贝船长
        [relief] 换班
        [parrot] 鹦鹉
        [giants] 巨舰
        [lanes] 水道
        [shadow] 影子
        [cog] 齿轮水手长
        [gaps] 见缝插针
        [harbour] 母港
        [abacus] 账房
        [minnows] 小鱼
        [smuggler] 走私客
        [mirage] 蜃景司令
        [reckoning] 推算
        [long-echo] 悠长的回音
        [twins] 双子
        [decoy] 猎犬
        [stranger] 陌生人
        [riddle] 谜语夫人
    }
mission-clue =
    { $mission ->
       *[first-light] 别浪费爆炸范围。{ carrier }不会下潜，先找它。
        [clockwork] 它反复出同一串手势。找出这个循环。
        [islands] 岛上没有船。放不下船的空隙就跳过。
        [sweeper] 它这样开头，在水面来回扫，一共8炮。
        [ping] 每炮都会画出一个圈。船就在圈上，两层都有可能，圈里没有。
        [limpet] 那些淡淡的船是我前三支舰队。你什么也看不出来！
        [relief] { cadet }打中了两艘船就跑开了。快把它们击沉。
        [parrot] 它没有自己的主意。把它的手势和你的上一拳比一比。
        [giants] 这两艘船分别长5格和4格，窄缝里藏不住。
        [lanes] 它在每一层都按九宫格开9炮。这3炮标出了它的行和列。
        [shadow] 淡淡的船是这位船长的前三支舰队。{ submarine }总在哪儿？
        [cog] 赢了的手势我就留着。输了的嘛，我的耐心是有限的。
        [gaps] { captain }已经击沉三艘船。剩下的两艘得有地方放。
        [harbour] 这位船长从不走远。淡淡的船是前三支舰队。
        [abacus] 它像{ tally }一样数你的手势。你也跟着数。
        [minnows] 两艘小船，一炮只打一格。让圈替你找。
        [smuggler] 淡淡的船是走私客的前三支舰队。它们都挨着什么？
        [mirage] 这是我的8炮，两层都有。之后每一炮我都会左右对称再开一次。
        [reckoning] { cadet }给你留下三个圈，炮弹却不多了。每一炮都想好再开。
        [long-echo] 它会回应你，只是慢了几拍。往你那一行的前面看。
        [twins] 这三支旧舰队里，每支都是一艘船暴露了另一艘。怎么暴露的？
        [decoy] 它来回扫遍整个水面。不过一旦击沉一艘船，它就守在残骸附近。
        [stranger] 这位船长的习惯你见过。先认出来，再利用圈。
        [riddle] 我会回应你的上一拳。赢我几次，我就多想一步。
    }
mission-lesson =
    { $mission ->
       *[first-light] 别贴着边瞄，也别和旧的爆炸范围重叠。击沉{ carrier }之前，一直打水面。
        [clockwork] 盯着它那一行，直到开始重复。然后出能赢它下一拳的手势。
        [islands] { carrier }要连着4格，{ submarine }要3格。开炮前先数一数。
        [sweeper] 八炮只能扫两条带。藏到离它前几炮最远的那一侧。
        [ping] 朝最新的圈和旧圈相交的地方开炮，别往圈里面打。
        [limpet] 帽贝船长的船全都贴着边。沿着边绕一圈，先打水面。
        [relief] 命中旁边的未中格会告诉你船的走向。让爆炸范围盖住它剩下的部分。
        [parrot] 你的上一拳决定了它的下一拳。算出来，再出能赢它的手势。
        [giants] 长船总会露出一截。爆炸范围之间空出一行，就能搜到更多海面。
        [lanes] 三炮只能盖住10行里的9行。把船顺着空出来的那一行或那一列放。
        [shadow] 这位船长总把{ submarine }藏在{ carrier }正下方。先击沉{ carrier }，再打它的水下。
        [cog] 数一数它输几次才换，再看它换成什么。跟它同时换。
        [gaps] 看看剩下的船有多长。朝最长的空行中间开炮。
        [harbour] 残骸都在一片6格见方的海域里。从中间打起，别打到外面。
        [abacus] 一直出能赢它的手势。只有这个手势变成你出得最多的，它才会换。
        [minnows] 两个圈只在几格相交。朝那几格开炮，别打进别的圈里。
        [smuggler] 走私客的船紧贴着岛。先打最长的海岸，别管开阔海面。
        [mirage] 第1列对着第10列，第2列对着第9列。藏在左右两边都没被打到的地方。
        [reckoning] 两艘船得碰到每一个圈。从水面上圈交得最多的地方打起。
        [long-echo] 先连着出同一个手势，然后换一个。数数过几回合它才跟着换。
        [twins] 把棋盘对折，{ submarine }就在{ carrier }下面。残骸会告诉你往哪边折。
        [decoy] 把{ submarine }放在水面它的前几炮下面当诱饵，再把{ carrier }藏得远远的。
        [stranger] 残骸是贴着边、贴着岛，还是挤在一片？只朝圈经过那里的地方开炮。
        [riddle] 她轮流照搬、克制、输给你的上一拳。数数你赢几次她才换。
    }
says-rival-beaten =
    { $who ->
       *[limpet] 竟把我从礁石上撬下来了！你过去吧。
        [cog] 咔嗒。我就这么一招。
        [mirage] 我打中的只是你的倒影。漂亮。
        [riddle] 你猜到了我的猜测。这片海归你了。
    }
says-rival-won =
    { $who ->
       *[limpet] 哈！我贴得牢牢的，还浮着呢。
        [cog] 嘀嗒。老办法，老结果。
        [mirage] 你该照照镜子的。
        [riddle] 我总比你多想一步。
    }
star-sink = { shot-count }之内击沉舰队
star-full-blasts = 命中之前，每炮盖住9个新格
star-spread-out = 命中之前，爆炸范围互不相邻
star-surface-first = 先击沉{ carrier }再打水下
star-habit = 只打这位船长可能藏船的地方
star-could-hit = 只打可能有船的地方
star-finish = 命中之后，追着受损的船打
star-sure-sinkings = 能一炮稳稳击沉，就别错过
star-good-odds = 命中率不低于最佳一炮的一半
star-on-ring = 每炮都盖到最新的圈
star-outside-rings = 从不瞄准圈的里面
star-afloat = 撑到最后还有船浮着
star-no-ship-lost = 一艘船也不损失
star-no-hit = 一炮也不被命中
star-keep-carrier = 保住{ carrier }
star-carrier-unhit = { carrier }不被命中
star-win = 赢{ $wins }回合，或者破解它
star-run = 连赢{ $wins }回合
star-crack = 破解它：连赢{ $wins }回合
star-earned = <spoken>（已获得）</spoken>
star-missed = <spoken>（未获得）</spoken>
star-missed-at = （第{ $shot }炮没做到）
star-lost-to-hint = （用了提示）
wreck = 旧舰队{ $number }：{ $ships }。
wreck-ship = { $ship }从{ $from }到{ $to }
raider = 劫掠者
raid-first-shots = 它的前几炮：{ $positions }。
own-fleet-got-away = 你的舰队逃脱了
own-fleet-sunk = 你的舰队被击沉了
machine-it = 对手
machine-count = 已赢{ $wins } · 连赢{ $run } · 还剩{ $left }
machine-cracked = 破解成功！
machine-loop = 规则：重复{ $weapons }。
machine-step =
    { $step ->
       *[same] 照搬
        [beats] 克制
        [loses] 输给
    }
machine-echo =
    { $rounds ->
        [1] 规则：{ machine-step }你的上一拳。
       *[other] 规则：{ machine-step }你{ $rounds }回合之前的手势。
    }
machine-stubborn = 规则：一个手势输满{ $losses }次才换，换成{ machine-step }它的手势。
machine-counter = 规则：{ machine-step }你出得最多的手势。没有最多的就不换。
machine-second-guesser = 规则：{ machine-step }你的上一拳，每输{ $losses }次就往前多推一个手势。

## Duels by link

friends = 好友
unnamed-friend = 神秘好友
field-your-name = 你的名字
shown-name-length = 名字须为2到32个字符，现在是{ $length }个。也可以不填。
shown-name-control = 名字不能含有制表符、换行符等控制字符。
names-same = 两个名字一样。请改一个，这样才分得清轮到谁。
challenge-link = 挑战链接
challenge-code = 挑战口令
reply-link = 应战链接
reply-code = 应战口令
result-link = 结果链接
result-code = 结果口令
qr-code = 二维码
qr-title = 让好友扫一扫
qr-fill-screen = 铺满屏幕
qr-shrink = 恢复大小
qr-too-long = 链接太长，无法生成二维码。请直接复制。
sent-title = 挑战准备好了
sent-about = 把链接发给好友，或者发到群里。对方点开就能玩，玩完再回你一个链接。
sent-rematch = 把链接发给{ $name }，里面有这场对决的结果和你的新挑战。
challenge-limit = 你的舰队藏在链接里，不过好友真想破解，也是能破解的。
throws-limit = 你的手势藏在链接里，不过好友真想破解，也是能破解的。
own-challenge = 这是你自己发起的挑战。把链接发给好友吧。
new-challenge = 发起挑战
invite-fleet = { $name }在{ app-name }里藏了一支舰队。你能击沉它吗？
invite-throws = { $name }在{ app-name }里选好了五个手势。你能赢吗？
invite-hunted = { $name }猎过你的舰队了。看看结果：
invite-reply = { $name }回应了你的挑战。该你了：
invite-result = { $name }打完了你们的对决。看看谁赢了：
invite-rematch = { $name }打完了你们的对决，还想再来一局。看看谁赢了：
reply-to = 回应{ $name }
rematch-with = 再战{ $name }
throws-prompt = 选好五个手势，好友会按这个顺序和你比。
throws-so-far =
    { $weapons }。{ $left ->
        [0] 可以发送了。
       *[other] 还差{ $left }个。
    }
throws-undo = 撤回上一个手势
throws-missing = 还要再选{ $weapons }个手势。

intro-hunt = { $name }藏好了一支舰队：用尽量少的炮数<b>击沉它</b>。
intro-reply = { $name }已经打过你的舰队。对方的炮弹会和你的轮流落下：<b>抢先全歼对方！</b>
intro-watch = { $name }还击了：来看看谁赢了。
intro-throws = { $name }悄悄选好了五个手势：<b>来赢下这局吧！</b>
next-hunt-seen = { $name }打过了你的舰队：去复盘里看看过程。
next-match-seen = { $name }完成了你的挑战：看看每个回合，或者再来一局。
who-result = { $host }发来了与{ $friend }对决的结果。里面有双方的秘密，请先选择你是谁。
who-answer = { $friend }回应了{ $host }的挑战。里面有双方的秘密，请先选择你是谁。

who-title = 你是哪一位？
who-i-am = 我是{ $name }
who-i-sent = 我是挑战方
who-i-answered = 我是应战方
who-someone-else = 都不是，我也想挑战
who-watching = 我只是看看
watch-title = { $host }对战{ $friend }
watch-player = 玩家{ $number }
watch-waiting = { $name }还没打这一局，暂时没有可看的。
watch-sunk = { $name }击沉了舰队
watch-gave-up = { $name }认输了
watch-shots = { $name }：{ shot-count }
watch-nothing-saved = 你只是在观战，不会保存任何内容。
watch-try = 我也来挑战
skip-to-end = 直接看结果
answer-with-fleet = 布阵应战
next-answer = 轮到你藏舰队了：{ $name }能更快击沉它吗？
or-send-score = 也可以只发送成绩。
show-link = 显示链接
next-send-reply = 把链接发给{ $name }，轮到对方来打你的舰队了。
next-send-result = 把链接发给{ $name }，对方还不知道结果呢。
next-rematch = { $name }想再来一局！
hints-by-nobody = 双方都没用提示。
hints-by-you = 你用了提示。
hints-by-rival = { $name }用了提示。
hints-by-both = 双方都用了提示。
rivalry-ahead = 你以{ $most }比{ $fewest }领先{ $name }。
rivalry-behind = { $name }以{ $most }比{ $fewest }领先你。
rivalry-level = 你和{ $name }战成{ $most }比{ $most }。
rivalry-draws = 另有{ $ties }场平局。
all-duels = 全部对决
your-move-against = { $names }在等你出手
your-move-in = 有{ $duels }场对决等你出手
unsent-link =
    { $more ->
        [0] 把链接发给{ $name }
       *[other] 把链接发给{ $name }，另外还有{ $more }个
    }
unsent-dismiss = 忽略

friends-empty-title = 还没有对决
friends-empty = 藏一支舰队，或者选好五个手势，再用任意聊天软件把链接发出去。好友不用注册就能玩。
friends-rivals = 对手
friends-waiting = 在等你
friends-more = 显示更多
friends-sent = 发出的挑战
game-on-day = { $game } · { $day }
answers = 应战记录
answer-count = { $answers }个回应
results = 成绩
results-rank = 名次
results-rank-sign = #<spoken> { results-rank }</spoken>
results-name = 名字
results-score = 成绩
results-shots = 炮数
results-hints = 提示次数
results-won = 赢的回合
results-lost = 输的回合
results-note = 备注
download-csv = 下载CSV
downloaded = 请在下载里查看{ $file }。
spread-shots = 各炮数的人数。标准炮数是{ $par }。
spread-wins = 按赢的回合数统计的人数
spread-range = { $least }–{ $most }
spread-par = 标准炮数
spread-chance = 随机：{ $answers }
no-answers = 还没有回应。收到链接就打开，也可以一次全部粘贴。
standing-your-move = 轮到你
standing-unsent = 链接还没发
standing-their-move = 等对方
standing-hunted = 猎舰结束
standing-decided =
    { $outcome ->
        [win] 你赢了
        [loss] 你输了
       *[tie] 平局
    }
feat-gave-up = 已放弃
duel-play = 出战<spoken>：{ $name }</spoken>
duel-send = 发送<spoken>：{ $name }</spoken>
duel-open = 查看<spoken>：{ $name }</spoken>
duel-send-again = { send-again }<spoken>：{ $name }</spoken>
send-again = 重新发送
remove = 移除
remove-all = 全部移除
remove-question = 要移除吗？
remove-duels = 这会从记录里移除你和{ $name }的{ $duels }场对决，它们也不再计入比分。
remove-challenge = 这个挑战和所有应战记录将从历史中移除，也不再计入比分。链接仍然有效。
remove-yes = 确定移除
remove-no = 保留
friends-removed = 已移除。

link-no-code = 里面没有链接或口令。请粘贴好友发来的整条消息。
link-cut = 链接或口令不完整。请让好友重发一次。
link-altered = 链接或口令在途中被改动过。请让好友重发一次。
link-damaged = 链接或口令不完整，或被改动过。请让好友重发一次。
link-impossible = 链接或口令里的对局不符合规则。请向好友要一个新的。
link-too-long = 太长了：一次最多粘贴{ $most }个字符。
link-too-many = 链接太多了：一次最多粘贴{ $most }个。请分几次粘贴。
link-newer = 链接或口令来自较新版本的{ app-name }。请更新后再试。

## The daily hunt

result-to-share = 分享战绩
daily-report = { app-name } 每日猎舰 { $day }
daily-sonar-report = { app-name } 每日声呐 { $day }
daily-streak = 连续天数
daily-longest = 最长纪录
daily-spread = 与标准炮数相比
par = 标准炮数
daily-next =
    { $hours ->
        [0] 下次猎舰在{ $minutes }分钟后。
       *[other] 下次猎舰在{ $hours }小时{ $minutes }分钟后。
    }
daily-today = 今日猎舰
daily-late = 补玩往期不计入连续天数。
daily-not-today = <b>这不是今天的猎舰。</b>这是{ $day }的。
calendar-way = 往期猎舰
calendar-title = 往期猎舰
calendar-about = 每天一支舰队，各有一次机会。补玩往期不计入连续天数。
calendar-earlier = 上个月
calendar-later = 下个月
calendar-play = 玩{ $day }的猎舰
calendar-day = { $day }：{ $standing }
day-open = 没玩过
day-in-progress = 进行中
day-sunk = { shot-count }全歼
day-given-up = 已认输

## History

history-unreadable = 有{ game-count }无法读取，可能已损坏，或是由较新版本保存的。记录没有被改动或删除。
history-empty-title = 还没有打完的对局
history-empty = 你打完的每一局都会列在这里，还附有复盘。
history-finished = 已完成{ $games }局
history-record = 你的战绩
history-against = 对手
history-game = 游戏
history-result = 结果
history-open = 查看
history-resume = 继续
history-newer = 上一页
history-older = 下一页
history-page = 第{ $page }/{ $pages }页
listing-score = { $wins }比{ $losses }
listing-notes = { $first }，{ $second }
listing-quit-early = 中途退出
listing-placing = 布阵中
listing-resigned = 已认输
listing-name-resigned = { $name }认输
rating-progress = 正在给海战评分
progress = 进步
rating = 评分
rating-about = 评分看的是落点选得好不好，而不是有没有命中。用了提示的海战不算。
rating-empty = 打一场海战，获得评分
rating-games = 根据最近{ $games }局
rating-chart = 评分的变化
rating-chart-caption = 每局之后的评分。三条虚线是三位对手。
rating-chart-figures = 从早到晚：{ $figures }。
rating-no-weakness = 无论搜索还是收尾，你都几乎没有浪费。
rating-weak-searching = <b>你在搜索时浪费得最多。</b>
rating-weak-finishing = <b>你在收尾、追击受损的船时浪费得最多。</b>
rating-waste = 搜索时每炮浪费{ $searching }%，收尾时每炮浪费{ $finishing }%。
rating-awaited = { $rules }评分：……
rating-first = { $rules }评分：<b>{ $rating }</b>
rating-moved =
    { $way ->
        [up] { rating-first }，升了{ $points }
        [down] { rating-first }，降了{ $points }
       *[same] { rating-first }，没有变
    }
bests = 个人最佳
best-shots = { $rules }获胜的最少炮数
best-streak = 最长连续天数
best-puzzles = 解出的残局
axis-earlier = 较早
axis-latest = 最近

## Settings

settings-playing = 游戏选项
settings-shared = 语言、主题、出手速度和各项开关，对使用这个浏览器的所有人都生效。
language = 语言
language-awaited = { $language }下载完成后，游戏就会切换过去。这需要联网。
theme = 主题
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
pace = 电脑出手速度
pace-instant = 立即
pace-brisk = 较快
pace-relaxed = 较慢
sound = 音效
settings-games = 你的对局
settings-games-about = 所有数据都只保存在这个浏览器里。备份就是一个文件，可以自己留底，也可以带到别的设备上。
ios-browser = 在iPhone或iPad上，主屏幕上的应用和Safari各有各的账号和对局。想转移，就在一边导出备份，再到另一边导入。
prune = 删除旧对局
prune-question = 要删除旧对局吗？
prune-about = 已完成的对局中，较早的一半（{ game-count }）将被永久删除，每日猎舰会保留。想留底的话，请先导出备份。
prune-yes = 确定删除
prune-no = 保留
pruned = 已删除{ $games }场旧对局。
ownerless-offer = 这里有{ $games }场对局不属于任何账号。
ownerless = 删除残留对局
ownerless-question = 要删除残留对局吗？
ownerless-about = 它们可能是删除账号或导入中断后留下的，也可能属于某个损坏的账号，而那个账号可以用备份找回。如果这里有人登录不了，请先保留。
ownerless-deleted = 已删除{ $games }场残留对局。
adopt-offer = 这个浏览器里有游客玩的{ game-count }。
adopt-offer-progress = 这个浏览器里有游客的残局或其他进度。
adopt = 认领游客对局
adopt-question = 把游客的对局转到你的账号吗？
adopt-about = 转走后，游客就没有这些对局了。如果这是共用的电脑，它们可能是别人玩的。
adopt-yes = 是我的，转入
adopt-no = 不转了
adopted = 已将{ game-count }转到你的账号。
adopted-progress = 已将游客的进度转到你的账号。
change-password = 修改密码
password-changed = 密码已修改。
password-not-current =
    当前密码不正确。{ $tries ->
        [1] 再错1次，账号就会锁定。
       *[other] 还可以试{ $tries }次。
    }
password-same = 新密码和当前密码一样，请换一个。
settings-account = 账号
recovery-code-present = 忘记密码时可用恢复码重置，限用一次。如果恢复码丢了，请换一个新的。
recovery-code-absent = 你还没有恢复码。没有它，忘了密码就无法重置。
renew = 更换恢复码
renew-title = 更换你的恢复码
renew-about = 以前的恢复码都会失效。
renew-submit = 生成新恢复码
renewed = 新恢复码已生成，旧的已失效。
birth-date-change = 更正出生日期
birth-date-title = 更正你的出生日期
birth-date-submit = 保存日期
birth-date-changed = 出生日期已更正。
delete-account = 删除账号
delete-account-question = 要删除这个账号吗？
delete-account-about = 账号“{ $name }”及其所有对局将从这个浏览器中删除，只能靠备份找回。
delete-account-yes = 确定删除
delete-account-no = 保留
account-deleted = 账号“{ $name }”及其对局已删除。

## Backups

export = 导出备份
import = 导入备份
import-for-me = 把对局存入我的账号
import-for-guest = 把对局存到游客名下
exported = 已备份{ game-count }：{ $file }。浏览器可能会拦截下载，请到下载列表里确认一下。
exported-without = 另有{ game-count }无法读取，没有备份。
no-download = 浏览器没有下载这个文件。请允许这个页面下载，或在单独的标签页里打开它。
imported-account = 已导入账号“{ $name }”和{ game-count }，现在可以登录了。
imported-beside = 这里本来就有账号“{ $name }”。两个名字很像，但它们是两个账号，都已保留。
imported-for-member =
    { $games ->
        [0] 没有新内容可导入：这些对局{ $name }都已经有了。
       *[other] 已为{ $name }导入{ game-count }。
    }
imported-for-guest =
    { $games ->
        [0] 没有新内容可导入：这些对局游客都已经有了。
       *[other] 已为游客导入{ game-count }。
    }
imported-progress-for-member = 已为{ $name }导入进度，比如残局、成就或战绩。对局本来就都在。
imported-progress-for-guest = 已为游客导入进度，比如残局、成就或战绩。对局本来就都在。
imported-password-stays = 这个浏览器里的密码保持不变。
imported-part = 空间不够，最早的{ $games }局没能导入，还留在文件里。请保管好这个文件。
imported-nothing = 没有导入任何内容。
backup-unread = 浏览器读不了这个文件，请重新选择。
backup-too-large = 这个文件超过了20兆字节，备份不会有这么大。
backup-empty = 这个文件是空的。
backup-foreign = 这个文件不是{ app-name }的备份。请选择用“{ export }”生成的文件。
backup-cut = 这份备份不完整。请重新复制或导出。
backup-newer = 这份备份来自较新版本的{ app-name }。请更新后再试。
backup-syntax = 这份备份的第{ $line }行已损坏。如果你改过那里，请改回去；否则请重新复制或导出。
backup-encoding = 这份备份的文字已损坏。请用UTF-8编码保存，或重新导出。
backup-account-shape = 备份里的账号已损坏：内容不全或被改动过。
backup-account-id = 备份里的账号已损坏：编号无效。
backup-account-name = 备份里的账号已损坏：用户名无效。
backup-account-hash = 备份里的账号已损坏：密码的哈希值不是Argon2id格式。
backup-account-cost = 备份里的账号已损坏：验证它的密码会超出上限（64兆字节内存、8次迭代、4路并行）。
backup-profile = 备份里的玩家选项和战绩已损坏。请重新导出。
backup-game = 备份里的第{ $number }局已损坏：按规则不可能出现这样的对局。
merge-name-taken = 这个浏览器里已经有另一个账号叫“{ $name }”了。
merge-renamed = 这个浏览器里已经有该账号了，只是名字不同。
merge-newer = 这个浏览器里的账号“{ $name }”是由较新版本的{ app-name }保存的。
merge-copies = 对局{ $id }在这个浏览器里已经有九份不同的副本了。
merge-full = 浏览器存储空间不足。请到“设置”里看看能删掉什么，腾出空间。

## The page before the app starts, and after it stops. The build writes these into index.html and the manifest.

boot-description = 石头剪刀布和海战棋+，挑战作不了弊的对手。
boot-loading = 加载中……
boot-needs-javascript = 本游戏需要JavaScript。请为这个页面启用它，然后刷新。
boot-needs-server = 这个页面需要网页服务器。请运行 scripts/run，或打开由 scripts/package 生成的 second-guess.html。
boot-needs-webassembly = 本游戏需要WebAssembly。请启用它，或换用新版浏览器。
boot-download-failed = 游戏下载失败。请检查网络，然后刷新。
boot-download-damaged = 下载的文件已损坏，或浏览器版本太旧。请刷新；还不行就升级浏览器。
boot-download-stalled = 下载停住了。请检查网络。
boot-crashed = 出了点问题，游戏只好停下。刷新后可以从上次保存的那一步继续。
boot-reload = 刷新
boot-try-again = 重试
boot-restart = 回到首页
boot-update-label = 新版本
boot-update-ready = 新版本已就绪。
boot-update-now = 更新
boot-update-later = 稍后
