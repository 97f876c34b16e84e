# Model-written and model-labelled conversations that informed no rule, in the form of summaries.yaml.
choir:
  names: ['rosalind', 'tadeusz', 'fenwick']
  facts: ['\b(34|thirty[- ]four)\b', 'wheelchair', '\b1[,. ]?850\b']
  decisions: ['methodist', 'vivaldi', 'donation|pay[- ]what[- ]you']
  tasks: ['insur', 'tuner|tuning|\btuned?\b.{0,25}piano|piano.{0,40}\btuned?\b']
  rounds:
    - - "Good evening. My name is Rosalind, and I missed one committee meeting, so naturally I have been put in charge of our choir's autumn concert. I have never organised anything larger than a lunch. Where does one begin?"
      - "Begin with the venue, since the date, the audience and most of the cost follow from it. Do you have anywhere in mind?"
      - "There's the Corn Exchange, the Methodist chapel and the school gym. Which would suit 34 singers, none of them very loud?"
      - |
        Each has something to offer:
        1. The Corn Exchange probably looks the grandest, but a large hall can swallow a small sound.
        2. The Methodist chapel is likely to have a warm acoustic, though less room to move.
        3. The school gym should be cheap and roomy, but hard walls blur the words.
      - "Let's take the Corn Exchange. I saw Ken Dodd there in 1987 and he went on until one in the morning. Is it true that he was in the Guinness Book of Records?"
      - "Yes, for telling about 1,500 jokes in three and a half hours. Your audience will be grateful for something shorter."
      - "They certainly will. Is it 'the choir is' or 'the choir are'? Somebody corrected me in Waitrose and I have been brooding."
      - "Both are correct in British English. Use the singular for the group as a unit and the plural when you are thinking of its members."
      - "Good, I shall go on being right. Our conductor, Tadeusz, wants one longer work for the second half and has left the choice to me. How long can people be expected to sit?"
      - "About forty minutes a half is comfortable. A work of half an hour leaves time for applause and an encore."
    - - "I went to look round this morning. The stage is up a steep flight of steps with no lift, and one of our altos uses a wheelchair. I feel foolish for not thinking of it. Could they put in a ramp?"
      - "A safe ramp needs roughly twelve metres of length for each metre of height, which few halls can spare. Is either of the other places level?"
      - "The chapel is, all the way from the street. Forget what I said before, we'll have it there instead. Now, what might do for the long piece?"
      - |
        Three that amateur choirs manage well:
        1. Vivaldi's Gloria, which is bright and lasts about half an hour.
        2. Fauré's Requiem, which is gentle but leaves the tenors exposed.
        3. Rutter's Magnificat, which is tuneful, with some awkward rhythms.
      - "The first one. Our tenors should never be exposed."
      - "A cheerful way to finish. The opening chorus is quick to learn, which does wonders for morale."
      - "Quite unrelated, but I am stuck on 17 across. 'Capital of Slovenia', nine letters."
      - "Ljubljana. The two Js are what usually throw people."
      - "Thank you. I must also arrange public liability insurance, which I keep putting off because the form is so dreary. Why must they all be in grey type?"
      - "Designers think it looks restful, and readers rarely agree. Zooming in or printing the form may help."
    - - "Given that we have only £1,850 to spend on the whole affair, is a string quartet out of the question?"
      - "Not quite, but with a rehearsal it could take half of that. A good accompanist would leave you far more to spare."
      - "I'll mull it over. Our treasurer, Mr Fenwick, is fretting about tickets. He says that last time the queue went round the block while he hunted for change."
      - "You could drop tickets altogether, let everyone in free and collect donations on the way out. It removes the queue and often raises just as much."
      - "Yes, do that. He can stand by the door and look mournful."
      - "That should be worth a good deal. A card reader will catch those who carry no cash."
      - "Did you know that they put 12 minutes of adverts before the film at the Odeon now? I thought Paddington was charming, though. I would watch Hugh Grant read a bus timetable."
      - "He does seem to enjoy playing a villain. Many people now arrive late on purpose."
      - "Very wise. Oh, and nobody has rung the piano tuner yet, so that falls to me as well. Tomorrow, perhaps."
      - "Ask for a visit a day or two before the concert, once the heating has been on."
    - - "Something different today. Why do my scones come out flat?"
      - "Usually the dough is rolled too thin or the baking powder is old. Pat it to three centimetres and press the cutter straight down without twisting."
      - "Mary Berry says 220 degrees. Is that with a fan?"
      - "That is normally the figure for a conventional oven. Use 200 with a fan."
      - "I have just finished Middlemarch, all 880 pages. I thought Casaubon got off lightly. What should I read next?"
      - |
        You might try one of these:
        1. Barchester Towers, for more clerical scheming.
        2. North and South, for a heroine who argues back.
        3. Excellent Women, for something short and dry.
      - "There is a small bird on the feeder with a red face and yellow on its wings. What is it?"
      - "Almost certainly a goldfinch. They are fond of sunflower hearts and seldom come alone."
      - "Three more have just arrived. Well, good night."
      - "Good night, and enjoy the company."
shiftswap:
  names: ['devraj', 'rotabird', 'marguerite']
  facts: ['raspberry|\br?pi ?4\b', '\b(11|eleven)[- ]?(h\b|hrs?\b|hours?)', '\b(63|sixty[- ]three)\b']
  decisions: ['fastify', 'magic[- ]links?|(e-?mail\w*|one[- ]time|log-?in|sign[- ]in) links?|passwordless', 'server[- ]sent|\bsse\b|eventsource']
  tasks: ['back[- ]?ups?\b|backing up|backed up', 'leap[- ](day|year)|feb\w*\.? 29|29(th)? (of )?feb']
  rounds:
    - - "hey im devraj im building a thing so the staff at a care home can swap shifts without the paper sheet. calling it rotabird"
      - "That sounds useful. What are you writing it in, and where will it run?"
      - "typescript. is node gonna be ok on a raspberry pi 4 because thats the only server theyll give me"
      - "Yes, comfortably for an app of that size. For the web layer, Express has the most tutorials, while Fastify has schema validation built in."
      - "not express the other one. had enough of express at bootcamp"
      - "Fair enough. Give each route a schema from the start and bad requests are rejected before they reach your code."
      - "why is typeof null object btw. saw a Fireship video on it with like 2 million views and still dont get it"
      - "In the first JavaScript engine, values carried a type tag, and null happened to share its tag with objects. Fixing it now would break too many sites."
      - "lol classic. honestly i think dark mode is overrated my mate Callum nearly disowned me for saying it"
      - "Dark text on a light ground is easier for many people to read in daylight. Callum may have a point at midnight."
    - - "ok logins. theres 63 carers and half of them forget their password every week on the old system so what are my options"
      - |
        There are three sensible routes:
        1. Ordinary passwords with a self-service reset.
        2. Magic links sent by email, so there is nothing to remember.
        3. Passkeys, which are the strongest but awkward on shared devices.
      - "number 2 sold"
      - "Good. Make each one single-use, let it expire after fifteen minutes, and store only a hash of the token."
      - "how would you check that a swap leaves 11 hours rest between shifts, Marguerite the manager says thats non negotiable"
      - "Apply the swap to a copy of each person's shifts, sort them by start time, and compare every end with the next start. Refuse the swap if any gap is too short."
      - "nice. also the month view crashes on feb 29 found it by accident. not touching it today but it needs fixing"
      - "Understood. When you get to it, look for a hard-coded table of month lengths."
      - "whats a good keyboard under 90 quid i keep seeing Keychron ads"
      - "Their cheaper boards are well regarded. Try the switches first if you can, since that matters more than the brand."
    - - "i want the board to update live when someone takes a shift. thinking websockets, yeah lets do websockets"
      - "That will work. You will need a heartbeat and some reconnect logic, as phones drop the connection when they sleep."
      - "did you see Arsenal blew a 2 goal lead again. i was at the Red Lion with about 40 people all groaning at once. ruined my sunday"
      - "I can't follow live results, but that sounds painful. At least you had company."
      - "been fighting the reconnect stuff for an hour and the browser never even sends anything back. is there something dumber"
      - "Server-sent events go one way over plain HTTP, and the browser reconnects by itself. They would cover what you describe."
      - "ok scrap the sockets im going with what you just said"
      - "Then keep a set of open responses and write to each whenever a shift changes. Remove them as they close."
      - "cool. just realised everything lives on one sd card and i havent set up backups yet. thats one for the weekend"
      - "Do make time for it, as those cards fail without warning. A nightly copy to another machine is enough."
    - - "whats the difference between merge and rebase again"
      - "A merge joins two histories with a new commit. A rebase replays your commits on top of the other branch, giving a straight line but new hashes."
      - "explain big o like im five"
      - |
        Think of a box of toys:
        1. Grabbing the top toy takes the same time however full the box is, which is O(1).
        2. Looking at every toy takes longer as the box fills, which is O(n).
        3. Comparing every toy with every other takes ages, which is O(n squared).
      - "who actually invented the mouse was it Apple"
      - "No, Douglas Engelbart and Bill English built one in 1964. It had a wooden shell and a single button."
      - "ive got 3 eggs and some old rice what can i make"
      - "Fried rice, provided the rice was chilled promptly and is only a day old. Scramble the eggs, add the rice on high heat and finish with soy sauce."
      - "legend cheers"
      - "Enjoy your dinner."
saltroad:
  names: ['ysolde', 'pellam', 'korvath']
  facts: ['(can.?t|cannot|can not|unable to|never learn\w+ to|not able to|inability to|not know how to) swim|non-?swimmer', '\b(nine|9)[- ](days?|nights?)|(ninth|9th) (day|night)']
  decisions: ['canyon', '\bspar(e|ed|es|ing)\b|(let|lets|letting|set|sets).{0,35}\b(go|live|free)\b|(releas|freed)\w*.{0,30}(scout|raider|boy)|(scout|raider|boy).{0,30}(released|freed)', 'crossbow']
  tasks: ['letter', 'compass']
  rounds:
    - - "Let's play a desert fantasy, with you as narrator. I am Ysolde, a disgraced mapmaker, travelling with my former apprentice Pellam. Keep it brisk, and don't decide things for me."
      - "Dawn finds you both in the market at Ashgate, where the Salt Road begins. A crier pushes through the crowd, shouting that the Governor's brother has been sentenced."
      - "I catch him by the sleeve. \"Is it true that the warlord Korvath will hang him in nine days? Speak up, man. I mean to get him out.\""
      - "\"True as thirst,\" he says, and pulls free. Behind him an armourer called Old Bettany is laying out a sabre, a crossbow and a boar spear."
      - "I weigh the sabre in my hand, put it back, and pay for the one in the middle."
      - "She counts your coins twice and throws in a quiver of bolts. \"Keep the sand out of the crank,\" she says."
      - "(Out of character: do camels really store water in their humps? My teacher Mr Dobbs swore they did.)"
      - "(No, the humps are fat. A thirsty camel can drink over 100 litres in a quarter of an hour, though.)"
      - "Back in. I buy 6 figs and listen to whatever the fruit seller is gossiping about."
      - "Lady Amaranth has dyed her peacocks again, and the Guild of Dyers is suing. The figs are excellent."
    - - "We leave by the east gate. What ways lie ahead?"
      - |
        At the milestone the road divides in three:
        1. The open dunes, which are safe from ambush but have no shade.
        2. The river barge, which is restful and leaks a little.
        3. The red canyon, which is quick and said to be watched.
      - "The barge, I think. We walk down to the landing."
      - "It sits a hand's breadth above the brown water, and two boys are already bailing. A widow on the jetty presses a sealed letter on you, begging you to carry it to the abbess at the far end of the road."
      - "I tuck it into my coat and swear to deliver it. Then I look at those boys with their buckets. \"Did I ever mention that I can't swim? No. I've changed my mind. We take the third way.\""
      - "Your apprentice tries not to look relieved. By noon, walls of red stone have closed over you."
      - "I ask him for a song to pass the time."
      - "He gives you The Miller of Dunmarrow, all 22 verses. The echo is slightly more in tune than he is."
      - "(Sorry, back now, that was the Amazon driver with a parcel for number 48.) We make camp."
      - "(No trouble.) The fire burns low, and somewhere above you a pebble skitters down the rock."
    - - "I roll out of my blanket and tackle whoever is creeping up on us."
      - "You land on a raider's scout, barely grown, and something crunches in your pocket. \"Kill him or let him go,\" your apprentice whispers, \"for we can't drag him along.\""
      - "\"I draw maps. I don't dig graves.\" I cut his bootlaces, step back and point him into the dark."
      - "Spared, he stumbles away with one astonished glance behind him. The night is quiet again."
      - "I check my pocket. It's my compass, isn't it? I'll have to get that mended before we reach the salt flats, but there's nothing I can do about it here."
      - "The glass is starred and the needle bent. It will take a proper instrument maker."
      - "I lie back and name the constellations to calm myself."
      - "There are the Ladle, the Lame Heron and the Seven Tax Collectors. The last has only five stars, two having been withheld."
      - "(Ha! That's very Terry Pratchett. I think Small Gods is his best, whatever anyone says.)"
      - "(Plenty of readers would agree. It is also a fine book for a desert.)"
    - - "Morning. We walk on until we find somewhere to eat."
      - "Under an overhang stands a tea stall called the Patient Lizard. Its owner, Uncle Zafir, offers breakfast free to anyone who can answer his riddle."
      - "\"Ask away.\""
      - "\"What has a bed but never sleeps, and a mouth but never eats?\""
      - "\"A river. That one was old when my grandmother was young.\" What's on the menu?"
      - |
        He sighs and turns the slate round:
        1. Flatbread with date syrup.
        2. Lentils with burnt onion.
        3. Something listed only as Yesterday.
      - "(By the way, what's the chance of rolling at least 15 on a d20? It came up in Baldur's Gate.)"
      - "(Six faces in twenty, so 30 per cent, or 51 with advantage.)"
      - "I eat, stretch out in the shade and shut my eyes. Let's pause here."
      - "The kettle mutters, and the shadows creep across the stone. We will pick it up from there."
badezimmer:
  names: ['annegret', 'yilmaz|yılmaz', 'lothar']
  facts: ['\b1962\b', '\b14[., ]?500\b', 'arthrose|arthritis|arthrosis']
  decisions: ['bodengleich|ebenerdig|begehbar|walk-in|(floor|ground)[- ]level|level[- ](access|entry)|curbless', 'salbei|\bsage\b[- ]?(green|tile|colou?r)|(tiles?|colou?r|walls?).{0,30}\bsage\b', 'schiebet|sliding|pocket door']
  tasks: ['zuschuss|förder|pflegekasse|\bgrant\b|subsid', 'container|\bskip\b|dumpster']
  rounds:
    - - "Guten Tag, ich heiße Annegret. Wir wollen endlich unser Bad umbauen, es ist noch altrosa und sehr eng. Muss man bei einem Haus von 1962 eigentlich auch die Leitungen erneuern?"
      - "Wenn sie noch original sind, meistens ja. Solange die Wände offen sind, ist es auch am günstigsten."
      - "Das habe ich befürchtet. Mein Mann Lothar kommt mit seiner Arthrose kaum noch über den Wannenrand. Was gibt es da für Möglichkeiten?"
      - |
        Üblich sind drei Lösungen:
        1. Eine bodengleiche Dusche, ganz ohne Schwelle.
        2. Eine Sitzwanne mit Einstieg, in der man allerdings warten muss, bis das Wasser abgelaufen ist.
        3. Ein Lift für die vorhandene Wanne, der am wenigsten kostet.
      - "Dann das Erste. Gebadet hat hier sowieso seit Jahren niemand mehr gern."
      - "Gute Wahl. Lassen Sie die Wand gleich für Haltegriffe und einen Klappsitz verstärken."
      - "Ganz was anderes: Gestern kam bei Günther Jauch die Frage nach dem längsten Fluss Europas, für 16.000 Euro. Ich habe Donau gerufen."
      - "Es ist die Wolga mit rund 3.530 Kilometern. Die Donau liegt immerhin auf Platz zwei."
      - "Na, gut, dass ich nur auf dem Sofa saß. Hier regnet es übrigens seit Dienstag."
      - "Dann war das Sofa in jeder Hinsicht der richtige Platz."
    - - "bin gerade im baumarkt und tippe am handy. fliesen in anthrazit oder salbeigrün was meinst du"
      - "Anthrazit wirkt modern, macht kleine Räume aber dunkler. Salbeigrün ist freundlicher und passt gut zu Holz."
      - "ich nehm anthrazit sieht edel aus"
      - "Dann planen Sie reichlich Licht ein. Matte Oberflächen spiegeln weniger."
      - "reichen 14500 euro für alles mehr haben wir nämlich nicht. unser installateur herr yilmaz hat nur gebrummt"
      - "Für ein kleines Bad ist das knapp, aber möglich, wenn die Anschlüsse an ihrem Platz bleiben. Bei einem Pflegegrad gibt die Pflegekasse etwas dazu."
      - "stimmt den zuschuss muss ich noch beantragen das formular liegt seit wochen auf dem küchentisch"
      - "Tun Sie das vor Baubeginn und legen Sie den Kostenvoranschlag bei."
      - "die bratwurst vor dem Hornbach kostet jetzt 4,20 unverschämt oder"
      - "Das ist stolz. Hoffentlich war wenigstens der Senf dabei."
    - - "Ich hatte die Musterfliese jetzt drei Tage am Waschbecken liegen. Man sieht jeden einzelnen Kalkfleck! Also Kommando zurück, nicht die dunkle, sondern die andere."
      - "Auf dem hellen Grün fällt Kalk tatsächlich viel weniger auf. Bestellen Sie zehn Prozent mehr für den Verschnitt."
      - "Außerdem stößt die Tür immer ans Waschbecken, weil sie nach innen aufgeht. Fällt dir dazu etwas ein?"
      - "Ich würde eine Schiebetür vor die Wand setzen. Sie spart Platz und lässt sich auch öffnen, wenn drinnen jemand gestürzt ist."
      - "Ja, so machen wir das."
      - "Schön. Ein Bügelgriff lässt sich dabei leichter fassen als eine Griffmulde."
      - "Schreib mir bitte zwei Zeilen für eine Geburtstagskarte. Frau Kowalke aus der Gymnastik wird 75."
      - "Fünfundsiebzig, welch ein Fest, das uns alle tanzen lässt! Bleiben Sie so froh und munter, dann geht die Sonne niemals unter."
      - "Reizend, danke. Ach, und der Container für den Bauschutt ist auch noch nicht bestellt. Das darf ich nicht vergessen."
      - "Eine Woche Vorlauf genügt meist. Auf der Straße braucht er eine Genehmigung."
    - - "Was kann ich aus einem halben Wirsing kochen?"
      - |
        Drei schnelle Ideen:
        1. Rahmwirsing mit Muskat und Salzkartoffeln.
        2. Eintopf mit Möhren und Mettenden.
        3. Eine Nudelpfanne mit Speck und Kümmel.
      - "Heißt es eigentlich wegen dem Regen oder wegen des Regens?"
      - "Schriftlich nimmt man den Genitiv, also wegen des Regens. Gesprochen ist der Dativ weit verbreitet."
      - "Den Tatort aus Münster finde ich inzwischen nur noch albern. Seit wann machen Thiel und Boerne das schon?"
      - "Seit 2002. Am Klamauk scheiden sich die Geister, die Quoten sind trotzdem hoch."
      - "Und warum fliegen Kraniche in einem V?"
      - "Jeder Vogel nutzt den Aufwind hinter der Flügelspitze des vorderen und spart so Kraft. An der Spitze wechseln sie sich ab."
shchenok:
  names: ['ксени|ксюш|ksenia|kseniya|xenia', 'тимофе|timofe|timothy', 'ирис(ка|ки|ке|ку|кой)|iriska']
  facts: ['куриц|курин|курят|chicken', '(пят(ый|ом|ого)|\b5(-?(й|м|ом|го))?) этаж|(fifth|5th)[- ]floor', '\b7[ ,.]?000\b|(7|семь|семи) тыс|seven thousand']
  decisions: ['шлейк|шлеек|harness', 'манеж|вольер|\b(play ?)?pen\b', 'индивидуальн|частн(ый|ые|ого|ым|ых)|один на один|individual|private (lesson|train|class|session|dog)|one[- ](on|to)[- ]one']
  tasks: ['бешенств|rabies', 'адресник|жетон|\btags?\b']
  rounds:
    - - "привет я ксения мы вчера взяли щенка из приюта назвали ириска. я вообще ничего про собак не знаю и немного паникую"
      - "Поздравляю! В первые дни нужны только тихое место, вода и постоянный распорядок. Что беспокоит больше всего?"
      - "ей можно самой по лестнице если у нас пятый этаж без лифта или таскать на руках"
      - "Пока маленькая, лучше носить, особенно вниз. Для прогулок понадобится ошейник или шлейка: первый проще надевать, вторая не давит на горло."
      - "не ошейник а второе. горло жалко"
      - "Хорошо. Берите такую, чтобы под ремешок проходили два пальца."
      - "а правда что Хатико ждал 10 лет я на фильме с Ричардом Гиром обревелась"
      - "Почти десять, с 1925 по 1935 год. У станции Сибуя в Токио ему стоит памятник."
      - "всё опять плачу. у нас ещё и снег пошёл"
      - "Тогда самое время для чая и какой-нибудь комедии."
    - - "Сегодня пишу с компьютера, по-человечески. Были у ветеринара, в очереди сидел мейн-кун Барон, килограммов на 11, я таких не видела. Какой корм брать, если у нашей нашли аллергию на курицу?"
      - "Подойдёт корм для щенков с одним источником белка, например с ягнёнком. Читайте состав целиком: птичий жир добавляют очень часто."
      - "Поняла. Прививку от бешенства пока не сделали, на неё ещё надо записаться. А где оставлять щенка, когда мы уходим? Она уже съела тапок."
      - |
        Есть три варианта:
        1. Клетка: надёжно, но только ненадолго и после приучения.
        2. Закрытая кухня: бесплатно, но пострадают ножки стульев.
        3. Манеж: в нём поместятся лежанка, миска и игрушки.
      - "Давайте последний, место в комнате есть."
      - "Отлично. Выбирайте без горизонтальных перекладин, иначе она выберется по ним, как по лесенке."
      - "Кстати, сколько будет 15 процентов от 2340? Это для отчёта, Галина Петровна ждёт."
      - "Получается 351."
      - "Спасибо. По-моему, Excel придумали, чтобы люди страдали."
      - "Так думают многие, особенно в конце квартала."
    - - "сын тимофей хочет сам её дрессировать. можно в группу на площадке или индивидуально с кинологом что лучше если на собаку у нас 7000 в месяц"
      - "Группа дешевле и учит работать рядом с другими собаками. Индивидуальные занятия дороже, так что получится примерно два в месяц, зато всё внимание достанется вам."
      - "ну тогда группа"
      - "Хорошо. Сходите сначала посмотреть, как тренер обращается с собаками."
      - "посоветуй сериал на вечер только не Слово пацана его все уже по 3 раза обсудили"
      - "Если хочется лёгкого, попробуйте «Теда Лассо». Если детектив, то «Шерлока»."
      - "слушай я сейчас сходила глянула на эту площадку там лай толпа и тренер орёт. нет уж отменяем пусть кинолог приходит к нам и занимается только с нами"
      - "Разумно, в спокойной обстановке щенок учится быстрее. Попросите оставлять задания на каждый день."
      - "ага. и адресник с телефоном я так и не заказала напомни потом"
      - "Хорошо. Лучше с гравировкой: бумажка в капсуле легко теряется."
    - - "почему сырники разваливаются на сковородке"
      - "Обычно творог слишком влажный. Отожмите его, положите одно яйцо на 400 граммов и жарьте на среднем огне."
      - "что посмотреть в Казани за день подруга Лена спрашивает"
      - |
        За день можно успеть вот что:
        1. Кремль и мечеть Кул-Шариф.
        2. Улицу Баумана.
        3. Старо-Татарскую слободу и озеро Кабан.
      - "как правильно звОнит или звонИт мы на работе поспорили"
      - "По норме ударение падает на второй слог: звони́т."
      - "ура я выиграла шоколадку. а сколько лететь до Марса"
      - "Обычно от семи до девяти месяцев. Удобное окно для старта открывается раз в 26 месяцев."
      - "долго. ладно пойду спать"
      - "Спокойной ночи!"
