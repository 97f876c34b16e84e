# Model-written and model-labelled conversations that informed no rule, in the form of summaries.yaml.
carpool:
  names: ['tendai', 'marguerite', 'hopalong']
  facts: ['\b230\b', 'raspberry|\bpi ?4\b', '\b(9|9th|ninth)\b.{0,8}sept|sept\w*\.? (the )?(9|9th|ninth)\b']
  decisions: ['magic.?link|(log.?in|sign.?in|one.time|e-?mail\w*) links?', 'leaflet', 'caddy']
  tasks: ['double.?book|over.?book|last seat|same seat', 'privacy']
  rounds:
    - - "hey im tendai and im coding a carpool site in go for my kids school its called hopalong"
      - "Nice project, Tendai. Which part are you working on now?"
      - "login. whats sensible when its only 230 families and half of them forget everything"
      - |
        There are three usual ways:
        1. Magic links, sent by email, with nothing to remember.
        2. Passwords, which are familiar but need a reset flow.
        3. Google sign-in, which is quick but leaves out anyone without an account.
      - "the first one"
      - "Good. Make each token random, usable once, and valid for about 15 minutes."
      - "who drew the go gopher anyway"
      - "Renee French drew it. She also drew Glenda, the rabbit of Plan 9."
      - "cute. rust people keep telling me i picked the wrong language lol"
      - "Go suits a small web service very well. You will compile faster than they do, too."
    - - "will server side templates be slow given the whole thing runs on a raspberry pi 4 in the school office"
      - "No, rendering takes a few milliseconds there. Parse the templates once at startup."
      - "ok and what goes in front for https"
      - "nginx with certbot is the most widely documented setup. Caddy renews certificates by itself and has a shorter config."
      - "lets go with nginx"
      - "Fine. Proxy to your app's port and set a timer for the renewals."
      - "found something nasty today. if two parents tap at once they both get the last seat so the car is double booked. no energy for it tonight, it stays on the pile"
      - "That is a race between the read and the write. When you get to it, a conditional update inside a transaction should cure it."
      - "why is it called a 418 teapot error"
      - "It comes from RFC 2324, an April Fools' joke that Larry Masinter wrote in 1998."
    - - "i need a map of the pickup points"
      - "Mapbox GL looks slick but needs an account and a key. Leaflet is small, free and enough for a few markers."
      - "not mapbox, the other"
      - "All right. Give the map container a fixed height, or nothing will show."
      - "spent three hours fighting certbot and i give up. forget what i said about the proxy im switching to caddy"
      - "Understandable. Your domain and one reverse_proxy line are the whole config."
      - "the head teacher marguerite wants it live on 9 september and she wont sign off without a privacy notice which i havent even started"
      - "Keep it to one page: what you store, who sees it and when it is deleted."
      - "is dvorak really faster"
      - "The evidence is thin. August Dvorak patented it in 1936, and later trials found small gains at best."
    - - "explain goroutines like im five"
      - "They are little helpers who each do a chore at the same time and pass notes to each other."
      - "whats the oldest language people still use"
      - "Fortran, from 1957, is the usual answer. John Backus led the team at IBM."
      - "give me some ways to stop staring at the screen"
      - |
        Try these:
        1. Every 20 minutes, look out of the window.
        2. Keep your water in another room.
        3. Take phone calls on foot.
      - "my cousin swears by his ThinkPad X220 still"
      - "It has a loyal following, mostly for the keyboard."
riverboat:
  names: ['corisande', 'pell\b', 'gilded heron']
  facts: ['left.hand|left arm', '\b(65|sixty.five)\b']
  decisions: ['nurse', 'ashwater', 'spar(e|ed|ing)\b.{0,40}(purser|him)|purser.{0,60}(spared|free|released|\bgo\b)|(releas|freed|let)\w*.{0,20}purser']
  tasks: ['locket', 'cipher|coded (telegram|message)|decod|telegram']
  rounds:
    - - "Let's play a mystery set on a river steamer in 1884. I am Corisande Vail, a retired detective, and I travel with my nephew Pell. The boat is the Gilded Heron. You narrate."
      - "Fog lies on the water as you come aboard. A steward takes your trunk, and somewhere above a piano is being played badly."
      - "Can I manage the ladder, given that I lost the use of my left hand years ago?"
      - "Slowly, but you do. At the top your nephew whispers that you had better not be recognised: you could pass as a rich widow, a nurse or a newspaper writer."
      - "The second of those. Nobody ever looks at them twice."
      - "You pin on a starched cap, and the passengers' eyes slide past you."
      - "Out of character: how fast did these boats go?"
      - "About 15 miles an hour at best. The Robert E. Lee famously beat the Natchez in 1870."
    - - "I go to the saloon and listen."
      - "A Colonel Thrupp is boasting of his 900 head of cattle. Near the door a dying stoker sags against you and presses a silver locket into your palm."
      - "I promise him that I will bring the locket to his daughter, however long it takes. Then I close his eyes."
      - "The piano stops. A card player asks, rather too brightly, whether anyone would care for a game."
      - "What are the stakes? I have only 65 dollars to my name, so I shall just watch."
      - "Ten a hand. Madame Orsolya wins three in a row and orders oysters."
      - "Describe the dinner menu, just for colour."
      - |
        The card reads:
        1. Turtle soup with sherry.
        2. Catfish in the Creole manner.
        3. Peach ice with almond wafers.
    - - "I search the stoker's bunk."
      - "Under the mattress is a telegram in cipher. The purser appears behind you, trembling, and admits that he was paid to leave a hatch unlocked. Will you hand him to the captain or let him go?"
      - "He is only a frightened boy. I let the purser go. The telegram I pocket; I cannot make head or tail of it yet and must work it out later."
      - "He stammers that the man who paid him will leave the boat soon. You could stay aboard to the end of the line, but your nephew suggests getting off at Ashwater to follow him."
      - "Yes, we'll do as he says."
      - "The landing is two days off. You return to your cabin as the lamps are lit."
      - "By the way, I find Poirot insufferable. Marple is far better."
      - "Agatha Christie came to agree about Poirot. She gave him 33 novels all the same."
    - - "I take the air on deck. What do I see?"
      - "Willows, a sandbar and a raft with a single lantern. A deckhand calls out the depth."
      - "I ask him for a river superstition."
      - "He spits over the rail. Never carry a preacher and a white mare on the same trip, he says; the Belle of Cairo did, and she burned."
      - "Give me two lines of the song he hums."
      - "Roll on, brown water, roll on by the hill; my Sally is waiting, if she's waiting still."
      - "Lovely. I stay until the moon is up."
      - "It rises over the eastern bluffs, and the wheel beats on."
podcast:
  names: ['rukmini', 'declan', 'last stop stories']
  facts: ['\b350\b', 'stammer|stutter', 'ferr(y|ies)']
  decisions: ['samson|q2u', 'fortnight|every (two|2|other|second) week|bi-?weekly', 'reaper']
  tasks: ['(release|consent) form|guest release', 'cover (art|image|picture)|artwork']
  rounds:
    - - "Good evening. My name is Rukmini, and I am starting a podcast of interviews with retired bus drivers. It will be called Last Stop Stories. I have never recorded anything in my life."
      - "That is a fine subject, and beginners make good interviewers. Do you have any equipment yet?"
      - "None. Which microphone would you suggest, seeing that I have 350 pounds for everything?"
      - |
        Three are worth a look:
        1. Blue Yeti, popular, though it picks up the whole room.
        2. Rode PodMic, which needs a separate interface.
        3. Samson Q2U, which works over USB and forgives noisy kitchens.
      - "I'll take the last one on your list."
      - "A sound choice. Keep it about a fist's width from the mouth."
      - "Where does the word podcast come from?"
      - "Ben Hammersley used it in the Guardian in 2004, joining iPod and broadcast."
    - - "How often should episodes come out? I was thinking weekly, and in fact let's say weekly."
      - "Weekly builds a habit in listeners. Allow about five hours of editing for each episode."
      - "Will people mind that I have a slight stammer? My friend Declan, who is presenting with me, says I worry too much."
      - "Most will not mind at all, and guests often relax with a host who takes her time."
      - "Thank you. I must still draw up a release form for the guests to sign; please don't let me forget."
      - "Noted. One page covering recording, editing and publication will do."
      - "I saw a Routemaster in a film yesterday. How many were built?"
      - "There were 2,876, the last of them in 1968."
    - - "I have been thinking about those five hours. I work full time on the ferries, so every week is madness. Make it every other week."
      - "That is much easier to keep up. Record two or three in advance as a cushion."
      - "And what do I edit with?"
      - "Audacity is free, but I would suggest Reaper, which handles two voices more comfortably and costs little. Shall we plan on that?"
      - "Yes, do that."
      - "Good. Start with its 60-day trial and save a template with two tracks."
      - "The cover art isn't done either, and I keep putting it off. Is Comic Sans really so bad?"
      - "It is easy to read but much mocked. Vincent Connare drew it for Microsoft in 1994."
    - - "What is the longest bus route in the world?"
      - "Lima to Rio de Janeiro is often cited, at about 6,200 kilometres."
      - "Heavens. Could you give me something quick for supper?"
      - "Fry garlic and chilli in oil, toss with spaghetti and finish with parsley."
      - "I think Desert Island Discs was better in the old days."
      - "Many listeners say so. Roy Plomley presented it for 43 years."
      - "Why does one's own voice sound so odd on tape?"
      - "You normally hear it partly through the skull, which adds bass. A recording leaves that out."
flohmarkt:
  names: ['henrike', 'özgür|oezguer|ozgur', 'lindenhof']
  facts: ['\b(42|zweiundvierzig|forty.two)\b', '\b17\b.{0,8}(mai|may)|may (the )?17|\b17\.0?5\b']
  decisions: ['turnhalle|sporthalle|\bgym|sports hall', '\b(8|acht|eight)[ -]?(euro|€|eur\b)|€ ?8\b', 'frauenhaus|women.{0,3} (shelter|refuge)']
  tasks: ['ordnungsamt|genehmigung|permit\b', 'plakat|poster']
  rounds:
    - - "hallo ich bin henrike und organisiere für unsere siedlung lindenhof einen flohmarkt"
      - "Hallo Henrike, schöne Idee! Gibt es schon einen Termin und einen Ort?"
      - "ist der 17. mai eigentlich wettersicher der termin steht nämlich fest"
      - "Sicher ist das Wetter nie. Der Parkplatz bringt mehr Laufkundschaft, eine Turnhalle wäre dafür trocken."
      - "wir nehmen den parkplatz"
      - "Gut. Lasst dort eine Gasse für Rettungsfahrzeuge frei."
      - "warum heißt das überhaupt flohmarkt"
      - "Wohl nach dem Marché aux Puces in Paris, wo um 1885 alte Kleider samt Bewohnern verkauft wurden."
    - - "was soll ich pro tisch verlangen wenn sich 42 stände angemeldet haben"
      - |
        Üblich sind drei Modelle:
        1. Pauschal 8 Euro pro Stand.
        2. 5 Euro pro laufendem Meter.
        3. Keine Gebühr, dafür ein Kuchen.
      - "das erste ich will nicht mit dem maßband rumlaufen"
      - "Verständlich. Kassiere am besten gleich beim Aufbau."
      - "mein nachbar özgür macht die kasse. die genehmigung vom ordnungsamt muss ich noch beantragen das schiebe ich seit wochen"
      - "Warte nicht zu lange, die Bearbeitung kann vier Wochen dauern."
      - "guckst du bares für rares"
      - "Fernsehen kann ich nicht, aber die Sendung mit Horst Lichter kenne ich. Sie läuft seit 2013."
    - - "Kommando zurück. Letztes Jahr ist das Straßenfest komplett abgesoffen, das tue ich mir nicht an. Wir gehen doch in die Turnhalle."
      - "Dann seid ihr vom Wetter unabhängig. Legt den Boden mit Vlies aus."
      - "wohin mit dem überschuss"
      - "Ihr könntet ihn dem Tierheim oder dem Frauenhaus spenden."
      - "nicht das tierheim das andere"
      - "Gern. Lasst euch die Spende bestätigen."
      - "plakate fehlen auch noch mach ich irgendwann. sind alte schallplatten was wert"
      - "Die meisten kaum. Frühe Pressungen von Kraftwerk können aber über 100 Euro bringen."
    - - "wie krieg ich kaffeeflecken aus einem hemd"
      - "Kalt ausspülen, mit Gallseife einreiben und normal waschen."
      - "wie hoch ist die zugspitze nochmal"
      - "2962 Meter. Josef Naus bestieg sie 1820."
      - "ich finde den tatort aus münster überschätzt"
      - "Thiel und Boerne sind Geschmackssache. Der aus Dortmund ist deutlich ernster."
      - "erzähl einen witz"
      - "Was ist grün und klopft an die Tür? Ein Klopfsalat."
driving:
  names: ['глеб|gleb', 'зульфи|zulfi', 'вираж|virazh|viraj']
  facts: ['близорук|минус (4|четыр)|[-−]4\b|myopi|(near|short).?sighted', '\b58\b|\b58000\b|58к|58k']
  decisions: ['механик|мкпп|механическ|manual', 'суббот|saturday', 'рассрочк|частями|instal+ment']
  tasks: ['справк|медкомисс|medical', 'пошлин|(state|government|licen[cs]e) (fee|duty)']
  rounds:
    - - "привет я глеб наконец решил получить права записался в автошколу вираж"
      - "Привет, Глеб! Уже выбрали, на какой коробке учиться?"
      - "думаю автомат да пусть будет автомат"
      - "На нём учиться проще. Учтите, что в правах будет отметка и водить можно будет только такие машины."
      - "а меня вообще допустят если у меня близорукость минус 4"
      - "Обычно допускают, если в очках или линзах зрение достаточное. Это проверит офтальмолог."
      - "кто придумал светофор"
      - "Первый поставили в Лондоне в 1868 году по проекту Джона Найта."
    - - "Курс стоит 58 тысяч. Деньги у меня есть, но впритык. Как разумнее заплатить?"
      - |
        Вариантов три:
        1. Всё сразу, иногда за это дают скидку.
        2. Рассрочка от самой школы, обычно без процентов.
        3. Кредитная карта с льготным периодом.
      - "давай второй"
      - "Хорошо. Проверьте, чтобы график платежей был в договоре."
      - "медсправку я так и не сделал надо будет сходить напомни потом"
      - "Запомнил. Заложите на врачей хотя бы пару дней."
      - "шумахер или сенна кто круче"
      - "У Шумахера 7 титулов, у Сенны 3, но в дождь Сенне не было равных."
    - - "инструктор зульфия спрашивает когда мне ставить вождение"
      - "По вечерам в будни вы привыкнете к пробкам, а утром по субботам дороги пустые и начинать спокойнее."
      - "только не вечером лучше то другое"
      - "Договорились. Попросите закрепить за вами постоянное время."
      - "Я передумал насчёт коробки. Отец обещал отдать свою машину, а там три педали. Так что перевожусь на механику."
      - "Тогда это разумно. Первые занятия уйдут на сцепление."
      - "госпошлину тоже еще не оплатил потом займусь. а почему в англии ездят слева"
      - "Это старый обычай всадников, закреплённый законом в 1835 году."
    - - "посоветуй фильм на вечер"
      - "«Берегись автомобиля» Рязанова, 1966 год. Смоктуновский там великолепен."
      - "сколько варить гречку"
      - "Минут 15 под крышкой, две части воды на одну часть крупы."
      - "по моему зенит в этом году играет скучно"
      - "За свежими матчами я не слежу, но болельщики часто так говорят о фаворитах."
      - "какая река самая длинная в европе"
      - "Волга, около 3530 километров."
