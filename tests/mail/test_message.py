"""Signatures and footers are taken off a letter, and nothing that could be an order is."""

import pytest

from bot.mail.reading import read_letter, read_message
from bot.mail.reading.given_names import GIVEN_NAMES
from engine import RULESETS
from engine.core.phrasing import first_words
from tests.mail.samples import message, orders_in_any_game, raw

ORDER = "intercept 1 India"
FROM_DEVICES = [
    *("Sent from my iPhone", "Sent from my Galaxy S24", "Sent from my Verizon, Samsung Galaxy smartphone"),
    *(
        "Sent from Mail for Windows 10",
        "Sent from Yahoo Mail on Android",
        "Sent with Proton Mail secure email.",
    ),
    *("Sent from my toaster", "Sent via BlackBerry by AT&T", "Sent from my phone, please excuse typos"),
    *("Sent from my BlackBerry 10 smartphone on the Rogers network.", "Sent using the mobile mail app"),
    *(
        "Sent from Outlook for iOS<https://example.org/o0>",
        "Get Outlook for Android",
        "Sent from Gmail Mobile",
    ),
    *("Sent from my T-Mobile 4G LTE Device", "Sent with Sparrow (http://www.example.org/?sig)"),
    *("Sent from my Android device with K-9 Mail. Please excuse my brevity.", "Please excuse any typos"),
    *(
        "Sent from the all new AOL app for iOS",
        "[Sent from my iPad]",
        "*Sent from my iPhone*",
        "sent from mobile",
    ),
    *(
        "Von meinem iPhone gesendet",
        "Diese Nachricht wurde von meinem Android-Mobiltelefon mit GMX Mail gesendet.",
    ),
    *(
        "Envoyé de mon iPad",
        "Envoyé à partir de Courrier pour Windows 10",
        "Télécharger Outlook pour Android",
    ),
    *(
        "Enviado desde mi móvil",
        "Enviado do meu celular",
        "Inviato dal mio dispositivo",
        "Sendt fra min iPad",
    ),
    *("Lähetetty iPhonesta", "iPhone'umdan gönderildi", "Odesláno z iPhonu", "Trimis de pe iPhone-ul meu"),
    *(
        "Dikirim dari iPhone saya",
        "iPhoneから送信",
        "发自我的iPhone",
        "나의 iPhone에서 보냄",
        "Отправлено с iPhone",
    ),
    *(
        "Στάλθηκε από το iPhone μου",
        "Được gửi từ iPhone của tôi",
        "Poslano s mojega iPhona",
        "Az iPhone-omról küldve",
    ),
]
CONTACTS = [
    *("My address is: 12 High Street", "Office hours: 9 to 5", "Ext. 204"),
    *(
        "My phone is: +44 20 7946 0018",
        "Tel: 555 0199",
        "Call me on 07700 900 461",
        "+1 (555) 010-0199 ext. 12",
    ),
    *(
        "T +49 30 901820 | F +49 30 901821",
        "Mob. 06 39 98 12 34",
        "Puhelin: 040 123 4567",
        "My number is 555-010-0199",
    ),
    *("ann@example.org", "E-mail: ann@example.org", "My email is: ann@example.org", "www.example.org"),
    *(
        "Web: https://example.org/a?b=1",
        "Twitter: @annlee",
        "Ann Lee <ann@example.org>",
        "电话：+86 10 5555 0199",
    ),
    *(
        "Acme | 555 010 0199 | example.org",
        "Mon numéro est le 06 39 98 12 34",
        "You can reach me at 555 010 0199",
    ),
]
SIGNATURES = [
    *("Bob :)", "Love, Mom"),
    *("Ann", "- Ann", "~Ann", "/Ann", "A.", "AL", "ann", "Ann L.", "Dr Ann Lee, PhD", "Ann Lee (she/her)"),
    *(
        "Annie",
        "Bob",
        "Don",
        "Pat",
        "Ned",
        "Dan",
        "Rob Lee",
        "Cheers,\nSam",
        "Thanks, Ann",
        "Best regards,\n\nAnn",
    ),
    "Ann Lee | Trade Desk",
    "Kind regards\nAnn Lee\nHelp Desk Manager\nPass Holdings\n12 High Street\nLondon N1 9GU\nUnited Kingdom",
    "Ann Lee\nStrike Analytics\nSuite 4\nSpringfield, IL 62704\nO: 555 010 0199\nM: 555 010 0198",
    "Mit freundlichen Grüßen\nAnn Lee\nLeiterin Vertrieb\nMusterstraße 12\n10115 Berlin\nTelefon 030 901820",
    "Cordialement,\nAnn Lee\nChargée de mission\n3 rue de la Paix\n75002 Paris\nFrance",
    "Regards,\nZork Blatt\nAttack Surface Lead\nzork@example.org",
    "Ann Lee\n\nSenior Engineer\n\nAcme Ltd\n\n555 010 0199",
]
NOTICES = [
    (
        "This e-mail is confidential. "
        "If you are not the intended recipient, do not\nplace any reliance on it, or\npass it on."
    ),
    (
        "The information in this message is meant for the addressee\nalone. "
        "Do not copy, forward or\nsend it to any other person."
    ),
    "DISCLAIMER\n\nUnauthorised use is prohibited, and we accept no liability for 1 word of it.",
    "Please consider the environment before printing this email",
    "Acme Ltd is registered in England, company number 123.",
    "This email has been checked for viruses by Avast antivirus software.\nhttps://www.example.com/antivirus",
    "Diese E-Mail enthält vertrauliche Informationen. "
    "Wenn Sie nicht der richtige\nAdressat sind, informieren Sie bitte "
    "sofort den Absender und vernichten Sie\ndiese Mail.",
    (
        "Ce message et ses pièces jointes sont confidentiels et établis à "
        "l'intention\nexclusive de ses destinataires."
    ),
    "Sitz der Gesellschaft: Berlin, Amtsgericht Charlottenburg HRB 12",
]
LAST_WORDS = [
    "Sent from Mailbird",
    "Sent by carrier pigeon",
    "Merci à tous et à bientôt",
    "Šis laiškas yra skirtas tik gavėjui. Jei gavote jį per klaidą, prašome ištrinti.",
    "Отправлено при помощи почтового клиента",
    "Verzonden door een postduif van het kasteel",
]
COULD_BE_ORDERS = [
    *("Love to take Egypt", "Take Egypt by 09:00 Brink", "From: Brazil\nTo: Peru\nFrom: Siam\nTo: India"),
    *(
        "Take Egypt",
        "3 to Siam",
        "Siam +3",
        "4",
        "all",
        "Egypt",
        "End",
        "Pass",
        "Done",
        "Retreat",
        "Max",
        "Edn",
    ),
    *("Sent 3 tanks to Poland", "Sent from Germany to Poland: 3 infantry", "Sent from my capital to Poland"),
    *(
        "Sent with 2 fighters",
        "On my iPhone so I'll be brief: take Egypt",
        "Sent from my phone, so just take Egypt",
    ),
    *(
        "P.S. take Egypt",
        "PS: Ann says hi, and I end my turn",
        "Thanks, end",
        "Thanks, and take Egypt",
        "Best to take Egypt",
    ),
    *("From: Brazil\nTo: Peru", "UK> France\nUK> Norway", "--- Combat moves ---", "=== Message to Blue ==="),
    *(
        "Reinforcements:\nSiam 3",
        "Ukraine: 3 inf from Bulgaria",
        "Bid: 1000000",
        "borrow $2,000",
        "trade 1 2 3 4 5 6 7",
    ),
    *(
        "Keep this confidential: take Egypt",
        "Take Egypt, and call me on 555 010 0199",
        "attack Perú from Brasil",
    ),
    *("invite bo@example.org", "Please invite bo@example.org", "Invite:\nbo@example.org\ncy@example.org"),
    *(
        "substitute blue bo@example.org",
        "settings name Zoë",
        "title La guerre des mondes",
        "say Sent from my iPhone",
    ),
    *(
        "vacation until 2027-01-15 09:00",
        "Brink, vacation until 15 Jan 2027 09:00",
        "On 3 Jan 2027 I am back",
    ),
    *(
        "My orders as of 25 Dec 2026 09:00:\nTake Egypt",
        "Here is what I wrote:\nTake Egypt",
        "Dear Brink:\nTake Egypt",
    ),
    *("How things stand:\nI take Egypt", "The board is bad, so I pass", "Germany (Axis) buys 10 infantry."),
    *(
        "Alaska à Kamchatka",
        "2 armour moved from Poland to East Poland",
        "12 infantry Burma Road",
        "7 Sea Zone",
    ),
    *(
        "say For your eyes only: Since your last mail I have won",
        "Ann takes Egypt",
        "Attack Bob",
        "-> Siam\n-> India",
    ),
]


@pytest.mark.parametrize("ending", FROM_DEVICES + CONTACTS + SIGNATURES + NOTICES + LAST_WORDS)
def test_footers_and_signatures_are_set_aside(ending):
    read = read_message(read_letter(raw(f"{ORDER}\n\n{ending}\n\nBrink wrote:\n> resign")))
    assert read.lines == (ORDER,)
    assert " ".join(read.set_aside).split() == ending.split()


@pytest.mark.parametrize("ending", FROM_DEVICES + CONTACTS + SIGNATURES + NOTICES)
def test_orders_around_a_footer_stay(ending):
    body = f"Take Egypt\n{ending}\n\n3 to Siam\nP.S. Take Congo\n> Anything else?\nEnd"
    assert message(body) == ["Take Egypt", "3 to Siam", "P.S. Take Congo", "End"]


@pytest.mark.parametrize("text", COULD_BE_ORDERS)
def test_what_could_be_an_order_stays_wherever_it_stands(text):
    lines = text.split("\n")
    assert message(text) == lines
    assert message(f"{ORDER}\n\n{text}\n\nAnn\nSent from my iPhone") == [ORDER, *lines]
    assert message(f"{ORDER}\n\nThanks,\nAnn\n\n{text}\nend") == [ORDER, *lines, "end"]
    assert message(f"{text}\nOn 25 Dec 2026, at 09:00, Brink wrote:\n> resign\n{text}") == lines * 2


def test_a_postscript_is_no_part_of_a_signature():
    assert message(f"{ORDER}\n-- \nAttack is the best defence\n\nP.S. Take Egypt\nend") == [
        ORDER,
        "P.S. Take Egypt",
        "end",
    ]


@pytest.mark.parametrize("footer", ["Sent from my iPhone", "This e-mail is confidential and privileged."])
def test_a_footer_on_the_line_of_an_order_is_cut_off(footer):
    read = read_message(read_letter(raw(f"Take Egypt. {footer}")))
    assert (read.lines, read.set_aside) == (("Take Egypt.",), (footer,))


def test_a_lone_answer_is_not_taken_for_its_authors_name():
    assert message("Hi,\n\nIndia", From="India Jones <india@example.org>") == ["Hi,", "India"]


def test_a_sign_off_stays_above_a_word_that_may_be_a_name_or_an_order():
    assert message(f"{ORDER}\nThanks,\nZork") == [ORDER, "Thanks,", "Zork"]


def test_another_language_stays_above_an_order():
    assert message("атакую Египет\n\nend") == ["атакую Египет", "end"]


@pytest.mark.long
@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_nothing_that_a_game_names_is_taken_for_a_footer(rules):
    names = [name for lexicon in rules.lexicons.values() for name in lexicon.names]
    lines = [form for name in names for form in (name, f"3 {name}", f"Play {name}")]
    lines += [order.example for order in rules.orders]
    assert [line for line in lines if message(f"{ORDER}\n\n{line}") != [ORDER, line]] == []


def test_no_given_name_is_a_word_of_a_game():
    verbs = {word for rules in RULESETS.values() for order in rules.orders for word in first_words(order)}
    lexicons = [lexicon for rules in RULESETS.values() for lexicon in rules.lexicons.values()]
    assert not GIVEN_NAMES & (verbs | {name.lower() for lexicon in lexicons for name in lexicon.names})


@pytest.mark.parametrize(
    "wrapped",
    [
        "say it looks bad for me in the north, but I really do not think I will\nresign",
        "It looks bad for me in the north, and yet it would be much too early to\nresign.",
        "move 3 infantry, 2 tanks, 1 artillery, 1 fighter, 1 bomber from Poland to\nEast Poland",
        "say I have thought long about your offer of a truce in the far north, dear\n"
        "neighbour, and having slept on it twice I can tell you plainly today:\n",
    ],
)
def test_wrapped_lines_are_joined(wrapped):
    assert message(f"{wrapped}\nend") == [" ".join(wrapped.split()), "end"]


def test_a_line_that_may_or_may_not_be_wrapped_is_left_and_pointed_out():
    first = "move 3 infantry, 2 tanks, 1 artillery, 1 fighter, 1 bomber Poland -> East"
    read = read_message(read_letter(raw(f"{first}\nPoland\ndone")))
    assert (read.lines, read.maybe_wrapped) == ((first, "Poland", "done"), {1})


def test_a_phones_footer_is_no_slip_for_a_verb_of_any_game():
    assert orders_in_any_game(raw("buy 5 infantry\ndone\n\nSent from my iPhone")) == [
        "buy 5 infantry",
        "done",
    ]
