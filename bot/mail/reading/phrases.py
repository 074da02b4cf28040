"""The stock phrases of mail programs and of people, in the languages that we recognise."""

import re


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I)


# The first words of lines whose remainder is a player's own prose.
SPEECH = frozenset({"say", "tell", "whisper", "notepad"})
# The first words of commands that take a name, an address or a title, which may look like anything.
_FREE_TEXT = SPEECH | {"invite", "substitute", "title", "settings", "join", "confirm"}

ADDRESS = re.compile(r"[\w.+-]@[\w-]+\.\w")
POSTSCRIPT = _pattern(r"\W{0,2}(p\.? ?){1,3}s\b|n\.?b\.?:")

WROTE = _pattern(
    r"\b(wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|geschreven|skrev|kirjoitti"
    r"|napisał|pisze|napsal|napísal|írta|a scris|yazdı|έγραψε|писала?|написала?|написав|пишет|пише|menulis"
    r"|đã viết|va escriure|כתב|كتب|napisa[ol]a?|zapisal|kirjutas|rakstīja|rašė|skrifaði|ysgrifennodd|написа"
    r"|skribis|schrieben|نوشت|लिखा)\b|写道|寫道|작성|書きました|のメール|のメッセージ|เขียนว่า"
    r"|(?<=brink )(said|says)(?= ?:)|^(quoting|zitat von|citando|citat|citeren|selon) (?=brink)"
)
# How an attribution line starts: a word for "on", a weekday, or the date itself.
ON_A_DATE = _pattern(
    r"(in a message dated|at|on|am|le|el|il|op|em|den|på|w dniu|dnia|dne|dňa|în"
    r"|pe|στις|pada|vào|בתאריך|في)\s|在"
    r"|[^\W\d]{2,9}\.?,? \d{1,2}\.? \w{3,12}\.?,? \d{4}|\d{4} ?[-/.年년]|\d{1,2}[./-]\d{1,2}[./-]\d\d"
    r"|\d{1,2}\.? \w{3,12}\.?,? \d{4}|([^\W\d]{2,9}\.?,? ){1,2}\d{1,2}(st|nd|rd|th)?,? \d{4}"
    r"|[^\W\d]{2,9}\.?, \d{1,4}[./-]\d"
)
FORWARDED = _pattern(
    r"[-_=—\s]*(begin forwarded message|forwarded message|weitergeleitete nachricht"
    r"|anfang der weitergeleiteten nachricht|(début du )?message (transféré|réexpédié)"
    r"|(inicio del )?mensaje reenviado|(inizio )?messaggio inoltrato|mensagem (re)?encaminhada"
    r"|(begin )?doorgestuurd bericht|vidarebefordrat meddelande"
    r"|пересылаемое сообщение|転送メッセージ|转发的?邮件)"
    r"( from .*)?[-_=—:\s]*$"
)
ORIGINAL = _pattern(
    r"[-_=—‐\s]*(original (message|e-?mail)|reply message|ursprüngliche nachricht|original-?nachricht"
    r"|message (d['’]origine|original)|mensaje original|messaggio originale|mensagem original"
    r"|oorspronkelijk bericht|ursprungligt meddelande|(oprindelig meddelelse|opprinnelig melding)"
    r"|alkuperäinen viesti|oryginalna wiadomość|wiadomość oryginalna|původní (zpráva|e-mail)"
    r"|исходное сообщение|元のメッセージ|原始邮件|邮件原件|원본 메시지)\s*([-_=—‐]{2}.*|:)?$"
)
OLD_TEXT = _pattern(
    r"\b(original|previous|earlier|quoted|forwarded|replied|included) (message|e-?mail|mail|text):?"
)
# What a banner above old text calls it. In English, "message" alone could head a player's own.
MESSAGE = _pattern(
    r"\b(nachricht|mensaje|mensagem|messaggio|missatge|mesaj|bericht|meddelande"
    r"|meddelelse|melding|viesti|pesan"
    r"|poruka|ujumbe|neges|mezua|kiri|ileti|mensahe)|\bmessage (initial|cité|précédent)|^(in )?reply to"
    r"|^original( appointment| post)?$"
)
FROM_FIELD = _pattern(
    r"\*?(from|von|de|da|van|från|fra|od|lähettäjä|feladó|kimden|от|від|από|差出人|发件人|寄件者|보낸 ?사람)"
    r"\s?\*?[:：]"
)
TO_FIELD = _pattern(r"\*?to\s?\*?:")
OTHER_FIELD = _pattern(
    r"\*?(sent|date|to|subject|gesendet|datum|an|betreff|envoyé|à|objet|enviad[oa]( el| em)?|fecha|para"
    r"|asunto|assunto|inviato|data|a|oggetto|verzonden|aan|onderwerp|skickat|sendt|till?|ämne|emne|wysłano"
    r"|temat|отправлено|кому|тема|送信日時|宛先|件名|发送时间|收件人|主题|보낸 날짜|제목)\s?\*?[:：]"
)

GREETING = _pattern(
    r"(hi|hello|hey|hiya|dear|greetings|good (morning|afternoon|evening|day)|hallo|moin|liebe[rs]?|guten \w+"
    r"|bonjour|bonsoir|salut|hola|ciao|olá|hej|hoi|привет)\b"
)
SIGN_OFF = _pattern(
    r"((many |best |kind |warm |all the |with |yours )*(thanks|thank you|thx|cheers|regards|wishes|best"
    r"|sincerely|yours|bye)|love|good luck|have fun|take care|see you|gl|br|gru(ß|ss)"
    r"|(mit \w+|viele|liebe|beste) grü(ß|ss)en?"
    r"|danke|mfg|lg|vg|(bien )?cordialement|merci|amicalement|saludos|un saludo|gracias"
    r"|(cordiali )?saluti|grazie|obrigad[oa]|abraços?|groet(en|jes)|met vriendelijke groet|mvh|hälsningar"
    r"|pozdrawiam|с уважением|спасибо|atentamente|atenciosamente|cumprimentos|à bientôt|bien à vous|amitiés"
    r"|med v[äe]nn?lig[ae]? h[äi]ls(ningar|en)|terveisin|s pozdravem|üdvözlettel|saygılarımla|tschüss|ciao"
    r"|warmly|respectfully|talk soon|ta)\b"
)
SENT_FROM = _pattern(
    r"(sent|typed|written|dictated) (from|with|via|using|on|by)\b|(get|download) \w+( mail)? for (ios"
    r"|android|mac)|von meinem .* gesendet|gesendet (von|mit)\b"
    r"|envoyé (de|depuis|à partir)\b|enviado (desde|do|de)\b|inviato da|verzonden (vanaf|met)\b"
    r"|verstuurd vanaf|skickat från|sendt fra|wysłane z|отправлено (с|из)\b"
)
# Makers' names are the same in every language, though some add endings: "iPhonesta".
DEVICE = _pattern(
    r"(?<![a-z])(iphon|ipad|ipod|android|samsung|galaxy|huawei|xiaomi|xperia"
    r"|blackberry|oneplus|motorola|nokia"
    r"|outlook|gmail|yahoo|proton ?mail|thunderbird|fastmail|tutanota|bluemail|aquamail|typeapp|mailspring"
    r"|smart(ph|f)on|windows|mail\.ru)|\b(ios|pixel|kindle|aol|gmx|web\.de|k-9|spark|superhuman"
    r"|tuta|zoho|e?mail app|encrypted e?mail"
    r"|(cell ?|tele)?phone|mobile|tablet|device|secure email|\w+ mail)\b|яндекс|华为|手机|邮箱|갤럭시"
)
APOLOGY = _pattern(
    r"((so |please |pls )*(excuse|forgive|pardon|sorry for|apologies for|expect) )(\w+ ){0,3}"
    r"(brevity|typos|spelling|autocorrect)"
)
LEGAL = _pattern(
    r"\b(confidential(ity)?|intended (solely|only|recipient)|disclaimer|privileged|registered (office|in)"
    r"|vertrauliche?|confidentiel(le)?s?|confidencial|virus-free|consider the environment"
    r"|addressee|unauthori[sz]ed"
    r"|prohibited|liability|in error|notify the sender|viruses|antivirus|malware"
    r"|scanned|privacy (policy|notice)"
    r"|personal data|those of the (author|sender)|legally|binding|regulated|monitored"
    r"|destinat[aá]\w+|adres+at\w*"
    r"|empfänger|irrtümlich|riservat\w+|vertrouwelijk\w*|geadresseerde|konfiden\w+|poufn\w+|fortrolig\w*"
    r"|luottamuksel\w+|конфиденциальн\w+)\b|机密|保密|機密|기밀"
)
ABOUT_MAIL = _pattern(
    r"\b(this|the|these|diese|ce|cet|este|esta|questo|questa|dit|deze|detta|denne|ta|это|данное)( \w+)? "
    r"(e-?mails?|mail|messages?|communication|transmission|information|contents?"
    r"|attachments?|nachricht|courriel"
    r"|mensaje|correo|mensagem|messaggio|bericht|meddelande|wiadomość|сообщение|письмо)\b|本邮件|此邮件|このメール|本メール"
)
# These make a notice by themselves.
NOTICE = _pattern(
    r"\bregistered (office|in [A-Z]\w+|charity)|\b(company|vat|charity) (reg\w* )?(no"
    r"|number)\b|^\W*virus-?fre[ei]"
    r"|consider the environment|before (you )?print|all rights reserved"
    r"|^\W*(confidentiality notice|disclaimer)\W*$"
    r"|intended recipient|\b(amtsgericht|handelsregister|geschäftsführ|sitz der gesellschaft"
    r"|ust-?id|siret|p\.? ?iva\b)"
    r"|^\W*(sans virus|libre de virus|virenfrei)"
)
AT_WORK = _pattern(
    r"\b(manager|director|officer|engineer|analyst|specialist|desk|department|ltd|inc|llc|gmbh|street|road"
    r"|consultant|coordinator|assistant|associate|president|professor|lecturer"
    r"|developer|executive|founder|ceo|cto"
    r"|head of|university|institute|limited|corp|corporation|plc|llp|solutions|services|sarl|s\.a|b\.v)\b"
)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CONTACT_WORDS = _words(
    "my our me us is are at on or and the you can new call text reach ring find "
    "follow visit contact phone telephone "
    "tel ph mobile mob cell fax office work home direct line number no ext mail "
    "email address web website site blog "
    "skype whatsapp signal twitter linkedin telefon mobil handy tél téléphone "
    "portable teléfono móvil tlf gsm тел"
)
ENGLISH = _words(
    "i i'll i'm we my the this that and so but to from into with at is are it all then please will not you"
)
# Little words of other languages that aren't English too.
_FOREIGN = _words(
    "de du des le la les une et est vous votre mon depuis pour avec sur el los "
    "las del por para desde que mi su "
    "meu uma da il di mio dal che der das und ist von mit meinem meine für nicht "
    "sie ich het een mijn vanaf van "
    "och av min fra med og på mitt fran dari saya dikirim mojego ze iz sa merci tous"
)


def _first_word(line: str) -> str:
    word = re.search(r"[^\W\d]+", POSTSCRIPT.sub("", line[:80], count=1) if POSTSCRIPT.match(line) else line)
    return word[0].lower() if word else ""


def is_speech(line: str) -> bool:
    """Whether the rest of the line is a player's own prose, in which anything may stand."""
    return _first_word(line) in SPEECH


def is_free_text(line: str) -> bool:
    """Whether the line is speech, or a command that takes a name, an address or a title."""
    return _first_word(re.sub(r"(?i)^please ", "", line)) in _FREE_TEXT and not re.match(r"Title:", line)


def foreign_words(line: str) -> int:
    """How many words show another language. Names don't count, nor does "à", which may be an arrow."""
    words = re.findall(r"[^\W\d_]+", line)
    common = [word.lower() for at, word in enumerate(words) if at == 0 or not word[0].isupper()]
    return sum(word in _FOREIGN or (word != "à" and not word.isascii()) for word in common)


def is_foreign(line: str) -> bool:
    """Whether the line is in another language, with nothing of an order about it."""
    if is_free_text(line) or POSTSCRIPT.match(line) or re.search(r"->|→", line):
        return False
    if len(line.split()) <= 8 and re.search(r"(?<!\S)\d\d?(?!\S)", line):
        return False
    # Two little words may be part of a name: "Rio de la Plata".
    enough = 3 if line.isascii() else 2
    return foreign_words(line) >= enough or not _first_word(line).isascii()
