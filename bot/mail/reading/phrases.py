"""The stock phrases of mail programs and of people, in the languages that we recognise."""

import re


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.I)


# The first words of lines whose remainder is a player's own prose.
SPEECH = frozenset({"say", "tell", "whisper"})

WROTE = _pattern(
    r"\b(wrote|writes|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|geschreven|skrev|kirjoitti"
    r"|napisał|pisze|napsal|napísal|írta|a scris|yazdı|έγραψε|писала?|написала?|написав|пишет|пише|menulis"
    r"|đã viết|va escriure|כתב|كتب)\b|写道|寫道|작성|書きました|のメール|のメッセージ"
)
# How an attribution line starts: a word for "on", a weekday, or the date itself.
ON_A_DATE = _pattern(
    r"(on|am|le|el|il|op|em|den|på|w dniu|dnia|dne|dňa|în|pe|στις|pada|vào|בתאריך|في)\s|在"
    r"|[^\W\d]{2,9}\.?,? \d{1,2}\.? \w{3,12}\.?,? \d{4}|\d{4} ?[-/.年년]|\d{1,2}[./-]\d{1,2}[./-]\d\d"
    r"|\d{1,2}\.? \w{3,12}\.? \d{4}"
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
FROM_FIELD = _pattern(
    r"\*?(from|von|de|da|van|från|fra|od|lähettäjä|feladó|kimden|от|від|από|差出人|发件人|寄件者|보낸 ?사람)"
    r"\s?\*?[:：]"
)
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
    r"|sincerely|yours|bye)|good luck|have fun|take care|see you|gl|br|gru(ß|ss)"
    r"|(mit \w+|viele|liebe|beste) grü(ß|ss)en?"
    r"|danke|mfg|lg|vg|(bien )?cordialement|merci|amicalement|saludos|un saludo|gracias"
    r"|(cordiali )?saluti|grazie|obrigad[oa]|abraços?|groet(en|jes)|met vriendelijke groet|mvh|hälsningar"
    r"|pozdrawiam|с уважением|спасибо)\b"
)
SENT_FROM = _pattern(
    r"sent (from|with|via|using)\b|get outlook for|von meinem .* gesendet|gesendet (von|mit)\b"
    r"|envoyé (de|depuis|à partir)\b|enviado (desde|do|de)\b|inviato da|verzonden (vanaf|met)\b"
    r"|verstuurd vanaf|skickat från|sendt fra|wysłane z|отправлено (с|из)\b"
)
LEGAL = _pattern(
    r"\b(confidential(ity)?|intended (solely|only|recipient)|disclaimer|privileged|registered (office|in)"
    r"|vertrauliche?|confidentiel(le)?s?|confidencial|virus-free|consider the environment)\b"
)
AT_WORK = _pattern(
    r"\b(manager|director|officer|engineer|analyst|specialist|desk|department|ltd|inc|llc|gmbh|street|road)\b"
)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What people put before an order's verb.
LEAD_INS = _words(
    "i i'll i'd i'm we we'll will would like want wish going to shall let's lets me please pls then and also "
    "now next first finally so ok okay just think guess"
)
# Words that people take for orders.
GUESSED_VERBS = _words(
    "move invade conquer capture put deploy reinforce launch fire bomb strike skip done finish surrender"
)
# Everyday words that are one slip of the finger away from a likely verb.
EVERYDAY = _words(
    "and are aim am any army art day way may man saw sad see she so past plan peace held hell tell well sell "
    "step shop top star state states the yet no not now new"
)
