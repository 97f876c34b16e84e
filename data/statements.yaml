# What tells the sentences that a summary keeps word for word from the rest. Each cue has a pattern
# for each language, tried on a sentence in lower case.

# A question with no mark, or a request.
asks:
  - "^(?:(?:ok|okay|so|and|also|btw|hey|now|please|pls|anyway|oh|quick)\\W+)*(?:what|whats|why|how|\
    who|which|when|where|is|are|was|does|did|do (?:you|i|we)|can|could|would|should|any|tell|give|\
    show|explain|write|suggest|recommend|translate|describe|list|summari[sz]e|help|read|delete)\\b"
  - "^(?:(?:und|bitte|also)\\W+)*(?:was|warum|wie|wer|welche[mnrs]?|wann|wo|kannst|erzähl|erklär|gib|\
    zeig|schreib|übersetz|empfiehl|hilf)e?\\b"
  - "^(?:(?:et|alors)\\W+)*(?:pourquoi|comment|combien|quel(?:le)?s?|qu.est|est-ce|c.est quoi|peux-tu|\
    raconte|explique|donne|écris|traduis|propose)\\b"
  - "^¿|^(?:y\\W+)?(?:qué|por qué|cómo|cuál|cuánt[oa]s?|quién|dónde|puedes|cuéntame|dime|dame|explica|\
    explícame|escribe|traduce|recomiéndame)\\b"
  - "^(?:(?:а|и|кстати)\\W+)*(?:что|почему|зачем|как(?:ой|ая|ое|ие)?|сколько|кто|где|когда|можешь|\
    расскажи|объясни|дай|напиши|переведи|посоветуй|подскажи|покажи)\\b"
  - "^(?:请|帮我|给我|推荐|解释|讲)|为什么|怎么|[吗呢]\\W*$|(?:ですか|ますか|して|ください)\\W*$"

# Nothing but courtesy.
empty:
  - "^\\W*(?:(?:ok|okay|k|yes|yeah|yep|no|nope|sure|thanks|thank you|thx|ty|cool|nice|great|good|\
    perfect|right|fine|wow|lol|ha|haha|hm+|huh|oh|ah|hi|hello|hey|go on|continue|more|please|got it|\
    i see|makes sense|interesting|ja|nein|danke|gut|hallo|weiter|oui|non|merci|bonjour|salut|sí|\
    gracias|vale|hola|да|нет|спасибо|ок|хорошо|понятно|привет|дальше|好的?|谢谢|你好|哈+|继续|はい|\
    ありがとう)\\W*)*$"

introduces:
  - "\\b(?:my name|name['’]s|call me|i go by)\\b|^\\w+ here\\b"
  - "\\b(?:ich heisse|mein name|nenn mich|je m.appelle|appelle-moi|me llamo|mi nombre|llámame)\\b"
  - "\\b(?:меня зовут|зови меня)\\b|我叫|我的名字|叫我|と申します"

# The user tells what they are or have, which counts even in a question.
tells:
  - "\\b(?:my|our|i.?m|i am|i.?ve|i have|i (?:live|work|use|own|can.?t)|we.re|we are|we.?ve|we have)\\b"
  - "\\b(?:(?:mein|unser)\\w*|ich (?:bin|habe?|wohne|arbeite)|wir (?:sind|haben)|(?:bin|habe?) ich)\\b"
  - "\\b(?:mon|ma|mes|notre|nos|je suis|j.ai|j.habite|mis?|nuestr\\w+|soy|tengo|tenemos|vivo)\\b"
  - "\\b(?:мо(?:й|я|ё|е|и|его|ей|ю|их)|наш\\w*|у (?:меня|нас))\\b|我(?:的|们|是|有|对|家|在)|私|うち"

# A decision, its reversal, a standing wish, or something still to do.
settles:
  - "\\b(?:decided?|settled|chose|go(?:ing)? (?:with|for)|stick(?:ing)? (?:with|to)|let.?s|(?:i|we)['’]ll|\
    (?:i|we) will|gonna|it is\\W*$|then\\W*$|instead|changed my mind|scrap|scratch that|switch|\
    after all|from now on|always|never|(?:need|needs|have|has|got|ought) to|gotta|must|still|yet|\
    remind|remember|forget|to.?do|promise|owe|deadline|due|allergic)\\b"
  - "\\b(?:nehmen?|entschieden|beschlossen|bleibt|doch|lieber|muss|müssen|noch|erinner\\w*|vergessen)\\b"
  - "\\b(?:on (?:prend|part|garde)|je (?:prends|choisis|dois)|décidé|finalement|plutôt|il (?:me )?faut|\
    encore|rappelle|oublier)\\b"
  - "\\b(?:decidid[oa]|me quedo|nos quedamos|elijo|vamos con|al final|mejor|(?:tengo|tenemos|hay) que|\
    falta|todavía|aún|pendiente|recuérdame|olvidar)\\b"
  - "\\b(?:реш(?:ено|ил[аи]?)|бер(?:у|[её]м)|давай|выбираю|передумал[аи]?|лучше|надо|нужно|долж\\w+|\
    ещ[её]|осталось|напомни|забыть)\\b"
  - "决定|就定|那就|选|还是|改成|还没|还得|还要|得去|需要|记得|提醒|过敏|にします|決め|まだ|ないと|なければ"

# Takes up an offer without naming it.
accepts:
  - "^\\W*(?:yes|yeah|yep|yup|sure|agreed|deal|definitely|ja|jo|gern|oui|ouais|s[ií]|venga|dale|да|ага|\
    ладно)\\b|^(?:好|行|可以|嗯|はい)[，, ]"
  - "\\b(?:(?:do|doing|try|take|use|have|with|for) (?:that|this|it)\\W*(?:$|then|please)|\
    (?:that|the \\w+) (?:one|option)|please do|go ahead|sounds? good|the (?:former|latter)|\
    (?:i|we) (?:swear|promise|accept|agree))\\b"
  - "\\b(?:machen wir|mach das|einverstanden|on fait ça|vas-y|d.accord|hagamos eso|hazlo|de acuerdo|\
    так и сдела\\w+|давай(?:те)? так|соглас(?:ен|на))\\b|就这么|就这样|就按|听你的|前者|后者|それに"

# Turns to what was not chosen.
switches:
  - "\\b(?:the other(?! (?!one|option|idea|thing|way|please|then|you)\\w)|the alternative|\
    (?:der|die|das|den) anderen?|l.autre|(?:el|la|lo) otr[oa]|друг(?:о[йе]|ого|ую))\\b|另一|もう一"

# The first, second and third of what was offered.
ordinals:
  - "\\b(?:(?:the |your |^)first(?! (?!one|option|idea|please|then|sounds|is)\\w)|\
    (?:option|number) (?:1|one|a)|\
    (?:der|die|das|den) ersten?|(?:le|la) premi\\w+|(?:el|la) primer[oa]?|перв(?:ый|ая|ое|ую))\\b|第一|最初の"
  - "\\b(?:(?:the |your |^)second(?! (?!one|option|idea|please|then|sounds|is)\\w)|\
    (?:option|number) (?:2|two|b)|\
    (?:der|die|das|den) zweiten?|(?:le|la) (?:deuxième|seconde?)|(?:el|la) segund[oa]|\
    втор(?:ой|ая|ое|ую))\\b|第二|二つ目"
  - "\\b(?:(?:the |your |^)third(?! (?!one|option|idea|please|then|sounds|is)\\w)|\
    (?:option|number) (?:3|three|c)|\
    (?:der|die|das|den) dritten?|(?:le|la) troisième|(?:el|la) tercer[oa]?|трет(?:ий|ья|ье|ью))\\b|第三|三つ目"
