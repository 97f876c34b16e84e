# Model-written conversations. Each round is user and assistant by turns, and ends in a summary. The
# patterns are what must still be in the last one, in lower case. These informed the rules.
garden:
  names: [ilse, bruno, hartwig]
  facts: ['\b(12|twelve)\b', "clay", "wasp|sting", "400"]
  decisions: ["larch", "drip"]
  tasks: ["soil (test|sample)|test\\w* (of )?(the )?soil", "fence"]
  rounds:
    - - hi, i'm ilse. i just got an allotment, twelve metres long and all clay. my dog bruno digs everything up
      - Congratulations! Clay holds water and nutrients well but warms slowly. Raised beds would spare you most of the digging, and a low edge may put the dog off. Would you rather build them of wood, brick or metal?
      - wood. pine is cheap but i hear it rots
      - Untreated pine lasts three to five years in wet ground. Larch lasts ten or more and costs about half as much again. Oak lasts longest but is heavy and dear.
      - ok larch it is. remind me later that i still have to send off a soil sample
      - Noted. A laboratory will want about 300 grams, mixed from several spots at a spade's depth.
    - - what do slugs hate
      - Dry, rough ground and early mornings with a bucket. Copper tape helps a little. Beer traps draw in more than they drown, so keep them away from the lettuce. Ducks are best, if the rules of the site allow them.
      - ha no ducks. i'm allergic to wasp stings btw so no plum trees
      - Then leave out plums, pears and grapes, whose fallen fruit draws them in late summer. Currants and gooseberries ripen before the nests are large.
      - nice weather today anyway
      - Enjoy it! A dry spell is the best time to walk on clay, as it will not be packed down.
    - - my neighbour hartwig waters with a sprinkler, should i
      - A sprinkler wets the leaves, which invites mildew, and loses a third to the air. A drip line waters only the roots and can run from a rain barrel. A can is cheapest but takes half an hour a day in July.
      - drip line then. i can spend 400 in all. oh and the fence needs mending before april, haven't done that yet
      - That will cover three beds and the line, with a little left for wire and posts.
      - why are carrots orange
      - They are rich in beta-carotene. Older kinds were purple or yellow, and the orange ones spread from the Netherlands in the seventeenth century.
    - - give me a quick soup idea
      - Sweat two leeks in butter, add three diced potatoes and a litre of stock, simmer for twenty minutes and blend. Finish it with cream and chives.
      - and something sweet
      - Stew rhubarb with sugar and a little ginger, cover it with crumbs of flour, butter and oats, and bake it for half an hour.
      - what's a good film for tonight
      - If you want something gentle, try a quiet comedy or a nature film. Tell me one that you liked, and I can narrow it down.
invoices:
  names: [oyelaran, "mette", "tallybook"]
  facts: ['export\.py', '3\.11', "(14|fourteenth).{0,8}march|march.{0,5}14"]
  decisions: ["sqlite", "cents", "click"]
  tasks: ["time ?zone", "readme"]
  rounds:
    - - I'm Oyelaran, and I'm writing an invoicing tool called Tallybook in Python 3.11. Postgres or SQLite?
      - For one user on one machine, SQLite needs no server and backs up as a single file. Postgres is worth it once several people write at the same time.
      - SQLite, then. Should I store amounts as floats?
      - No, since 0.1 has no exact binary form and totals will drift. Store whole cents as integers, or decimal strings.
      - Integer cents it is. There's also a time zone bug in export.py that I haven't fixed. Let's come back to it.
      - All right. Such bugs usually come from mixing naive and aware datetimes.
    - - What's the difference between a list and a tuple?
      - A list can be changed and a tuple cannot, so a tuple can be a dictionary key. By custom lists hold many of one kind, and tuples a fixed record.
      - And a generator?
      - It yields its items one at a time, on demand, so it needs little memory but can be walked only once.
      - My accountant Mette needs the first export by 14 March.
      - Then agree on the columns with her early, and send a sample with made-up figures.
    - - argparse or click for the command line?
      - argparse ships with Python. click makes subcommands and prompts shorter to write, at the cost of a dependency.
      - We'll go with click. I also still have to write the README.
      - Start it with the install command and one example, and leave the reference to the help text.
      - Tell me a joke.
      - Why did the developer go broke? He used up all his cache.
    - - How does a hash table work?
      - It turns a key into a number, uses that to pick a slot, and handles two keys in one slot by chaining or probing. It grows when it gets too full.
      - What about a B-tree?
      - It keeps keys sorted in wide nodes, so that a lookup reads only a few pages, and ranges can be walked in order.
      - Is coffee bad for sleep?
      - Caffeine takes about five hours to halve, so a cup after lunch can still matter at midnight.
journey:
  names: ["林晓雯", "阿杰"]
  facts: ["花生", "8000|八千|8,000", "晕车"]
  decisions: ["大理", "火车|高铁"]
  tasks: ["身份证", "猫"]
  rounds:
    - - 我叫林晓雯，想和弟弟阿杰五月出去玩，预算八千元。我对花生过敏。
      - 好的。五月适合去云南或者青岛。大理节奏慢，丽江更热闹，青岛可以看海。点菜时要说明过敏的情况。
      - 那就定大理吧。我的身份证快过期了，还没去换。
      - 换证一般需要两三个星期，最好这几天就去办。
    - - 为什么天是蓝的？
      - 空气分子对短波长的光散射更强，所以蓝光从四面八方进入眼睛。
      - 阿杰晕车，坐大巴不行。飞机还是火车？
      - 飞机快，但是贵一些。火车平稳，也能看风景。
      - 决定了，坐火车。
      - 好的，车票提前十五天开售。
    - - 对了，我还得找人帮忙喂猫，现在还没找到。
      - 可以问问邻居，或者请人上门照顾。
      - 推荐一本书吧。
      - 可以读一本游记或者短篇小说集，路上随时能放下。
    - - 番茄炒蛋怎么做？
      - 先把鸡蛋炒熟盛出，再炒番茄，加一点糖和盐，最后把鸡蛋倒回去拌匀。
      - 怎么才能早起？
      - 每天同一时间睡觉，把闹钟放远一点，起床后先拉开窗帘。
harbour:
  names: ["wren", "corvin", "gull"]
  facts: ["left (arm|hand)", "silver key|key of silver", '\b(30|thirty)\b']
  decisions: ["north", "trust|spare"]
  tasks: ["letter", "debt|owe|repay"]
  rounds:
    - - "*steps off the boat* Name's Wren. I'm looking for my brother Corvin. He sailed on the Grey Gull."
      - "*The innkeeper sets down her mug.* The Gull put in a month ago and left by night. Some say she went north to the ice, some say south to the spice coast."
      - "*shows a silver key* He left me this. We go north, that's settled."
      - "*She turns the key in the lamplight, and gives it back.* North, then. Take this letter to the lighthouse keeper on your way."
      - I promise I'll deliver it.
      - "*She nods, and pours you another.*"
    - - "*walks along the quay at dusk*"
      - Fog rolls between the masts. A thief darts from behind the barrels with a knife, and before you throw him down he has cut your left arm.
      - "*binds the wound* I'll spare him. He can come along as a guide."
      - The boy stares, and then scrambles to his feet. He says that he knows every sandbank from here to the ice.
    - - I borrow thirty crowns from the chandler for supplies. I'll have to repay that by winter.
      - The chandler licks his pencil and writes it in his book. You leave with rope, biscuit, lamp oil and two wool coats.
      - "*looks at the stars*"
      - They are sharp and cold. Somewhere a fiddle is playing, and the tide slaps at the steps.
    - - "*orders stew and listens to the sailors*"
      - They argue about whether a whale can drown, and whose grandmother saw the larger one. The stew is mostly turnip.
      - "*joins a game of dice*"
      - You win twice and lose three times. A one-eyed cook claps you on the back and sings a song about herring.
wedding:
  names: ["tomasz", "aoife", "penhallow"]
  facts: ['\b(85|eighty-five)\b', "coeliac|celiac|gluten", "wheelchair"]
  decisions: ["buffet", "ceilidh"]
  tasks: ["deposit", "invitation"]
  rounds:
    - - Hello, I'm Tomasz. I'm marrying Aoife next summer at Penhallow Barn, and we expect 85 guests.
      - Congratulations! For that many you could have a seated dinner, a buffet or food vans. A seated dinner is calmest and dearest, and vans mean queues.
      - We'll do the buffet. Her mother is coeliac, so that needs care.
      - Ask for a separate table with its own serving spoons, and have each dish labelled.
    - - Why do people throw rice?
      - It is an old wish for plenty. Many venues now ask for petals instead, which are easier to sweep up.
      - Band or DJ, do you think?
      - A DJ costs less and can play anything. A ceilidh band gets every age on the floor, since a caller teaches the steps.
      - The ceilidh band, definitely. I still haven't paid the venue its deposit, by the way.
      - Most venues hold a date for only two weeks without one, so do that soon.
    - - My grandfather uses a wheelchair.
      - Then check the path from the car park, and seat him near the door with room to turn.
      - What's the tallest mountain in Wales?
      - Yr Wyddfa, or Snowdon, at 1,085 metres.
      - We also have to send the invitations, we keep putting it off.
      - Eight to ten weeks ahead is usual, and earlier for those who must fly.
    - - How do I get a wine stain out of a shirt?
      - Blot it, rinse it from behind with cold water, and soak it with an oxygen bleach before you wash it.
      - And candle wax?
      - Let it harden, scrape it off, and iron the rest into brown paper on a low heat.
backup:
  names: ["priya", "kestrel"]
  facts: ['\b4 ?tb|four terabytes', '/srv/photos', '0?2:30']
  decisions: ["restic", "weekly|every week|once a week|sunday"]
  tasks: ["restor", "fan"]
  rounds:
    - - priya here. my home server is called kestrel, it has a 4 TB disk and the pictures are in /srv/photos. no backups at all yet
      - Two good tools are restic and borg. Both encrypt and keep old versions cheaply. restic can write straight to object storage, while borg needs a machine with SSH.
      - going with restic. run it at 02:30 every night
      - A systemd timer with Persistent=true will also catch up after the machine has been off.
    - - what does raid 1 do
      - It keeps the same data on two disks, so one can fail. It is no backup, as a deletion reaches both at once.
      - right. the case fan rattles, i need to replace it at some point
      - Note its size and whether the plug has three pins or four before you order.
    - - how often should i prune, weekly or monthly?
      - Weekly keeps each run short. Monthly costs fewer requests on metered storage.
      - weekly then. i haven't tested a restore yet, that's on the list
      - Good. Until you have, you cannot know that it works.
    - - explain dns in one line
      - It turns names into addresses by asking a chain of servers, each of which knows the next.
      - and dhcp
      - It lends each device on a network an address, and tells it the router and the name server.
moving:
  names: ["佐藤", "ハナ"]
  facts: ["喘息", "12万|十二万|120,?000"]
  decisions: ["仙台", "自転車"]
  tasks: ["住民票|転出", "冷蔵庫"]
  rounds:
    - - 佐藤です。四月に娘のハナと引っ越します。家賃は12万円までです。
      - 候補はありますか。仙台は緑が多く、福岡は空港が近くて便利です。
      - 仙台に決めました。娘は喘息があります。
      - それなら、大通りから離れた、日当たりのよい部屋がよいでしょう。
    - - 虹はどうしてできるの？
      - 雨粒の中で光が曲がり、色ごとに分かれるからです。
      - 通勤は車と自転車のどちらがいいですか？
      - 車は雨の日に楽ですが、駐車場代がかかります。自転車は安くて運動になります。
      - 自転車にします。転出の届けはまだ出していません。
      - 引っ越しの二週間前から出せます。
    - - 古い冷蔵庫も処分しないといけません。
      - 買った店か、市の窓口に相談してください。
      - 何か面白い話をして。
      - タコには心臓が三つあります。
    - - 味噌汁の作り方は？
      - だしで具を煮て、火を止めてから味噌を溶きます。
      - 肩こりにはどうしたらいい？
      - 一時間に一度立ち上がって、肩を大きく回しましょう。
thesis:
  names: ["noor", "haldane"]
  facts: ['\b(30|thirtieth)\b', "otter", "dyslexi"]
  decisions: ["latex", "mixed", "second (one|option|title)|rivers remember"]
  tasks: ["ethics", "camera"]
  rounds:
    - - My name is Noor. My thesis is on otters, it is due on 30 June, and Dr Haldane supervises it. Word or LaTeX?
      - Word is easier for a supervisor's comments. LaTeX copes better with many figures and references.
      - I've thought about it for a good while now, and I am going to write the whole thing in LaTeX.
      - Then start from your university's template.
    - - I'm dyslexic, so keep your answers short. How should I analyse counts from twelve sites?
      - A plain regression is simple. A mixed model allows for the sites differing.
      - Mixed model, please. The ethics form is still unsigned, I must chase that.
      - Do it before any more fieldwork.
    - - Suggest two titles.
      - Either "Otters of the Upper Tay" or "What the Rivers Remember".
      - The second one. And I have to collect the last camera trap.
      - Check the river's level first.
    - - What do otters eat?
      - Mostly fish, and also frogs, crayfish and the odd bird.
      - How long can they dive?
      - A Eurasian otter usually stays under for less than a minute.
bakery:
  names: ["jonas", "frieda"]
  facts: ['15[ .,]?000', "leipzig"]
  decisions: ["etagenofen|deck oven", "montag|monday"]
  tasks: ["gesundheitsamt|health", "logo"]
  rounds:
    - - Ich heiße Jonas und eröffne mit meiner Schwester Frieda eine Bäckerei in Leipzig. Wir haben 15.000 Euro für Geräte. Welcher Ofen?
      - Ein Etagenofen gibt die beste Kruste. Ein Umluftofen ist billiger und besser für Gebäck.
      - Dann nehmen wir den Etagenofen.
      - Achtet auf den Starkstromanschluss.
    - - Welchen Ruhetag würdest du wählen?
      - Am Sonntag verkauft man viel. Montag oder Dienstag sind meist schwach.
      - Gut, Montag bleibt zu. Beim Gesundheitsamt müssen wir uns noch anmelden.
      - Dort bekommt ihr auch die Belehrung.
    - - Warum geht Hefe auf?
      - Sie setzt Zucker in Kohlendioxid um, und der Kleber hält das Gas im Teig.
      - Ein Logo fehlt uns auch noch.
      - Ein einfaches lässt sich gut auf Tüten drucken.
    - - Wie wird das Wetter im März meistens?
      - Wechselhaft, mit kalten Nächten und ersten milden Tagen.
      - Erzähl mir einen Witz.
      - Was sagt ein Brot zum anderen? Du bist mir ans Herz gebacken.
game:
  names: ["mateo", "lumen"]
  facts: ['\b(60|sixty)\b', "colou?r.?blind"]
  decisions: ["godot", "pixel", "turn.based"]
  tasks: ["save", "trailer"]
  rounds:
    - - yo im mateo, making a puzzle game called lumen, about 60 levels. unity or godot
      - Godot is free and light, and good at 2D. Unity has more plug-ins and easier console ports.
      - godot for sure
      - Good. Start with one room and one mechanic.
    - - im colourblind btw. what art style is quickest
      - Pixel art forgives a beginner. Flat vector shapes scale to any screen.
      - k lets do pixel art. saving is broken right now, gotta fix the save file
      - Write to a temporary file and rename it, so that a crash cannot leave half of one.
    - - real time or turn based
      - Turn-based suits thinking and makes undo easy. Real time adds tension.
      - no real time, i hate timers. also need to cut a trailer at some point
      - Show the core mechanic in the first five seconds.
    - - whats a good name for a cat
      - Biscuit, Moss or Mister Whiskers, depending on how dignified it is.
      - why do cats purr
      - Often from contentment, but also to calm themselves when hurt.
