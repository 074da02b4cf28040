"""Whatever the mail program, only the author's own lines are read."""

from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.mail.picking import pick
from bot.mail.reading import read_letter, read_message
from tests.mail.samples import html, message, multipart, orders, raw

BRINK = "Brink <brink+k3y@example.org>"
ATTRIBUTIONS = [
    f"On Fri, Dec 25, 2026 at 9:00\u202fAM {BRINK} wrote:",
    f"On Fri, 25 Dec 2026 at 09:00, {BRINK}\nwrote:",
    "On Fri, Dec 25, 2026 at 9:00 AM Brink <\nbrink+k3y@example.org> wrote:",
    "On Fri, Dec 25, 2026 at 9:00 AM Brink <brink+k3y@example.org\n> wrote:",
    "On Fri, Dec 25, 2026 at 9:00 AM The Referee\nof Brink <\nbrink+k3y@example.org> wrote:",
    "On 25/12/2026 09:00, Brink wrote:",
    f"On Friday, December 25th, 2026 at 9:00 AM, {BRINK} wrote:",
    f"---- On Fri, 25 Dec 2026 09:00:00 +0000 {BRINK} wrote ---",
    "Brink wrote:",
    f"{BRINK} writes:",
    f"* {BRINK} [2026-12-25 09:00]:",
    "Am Fr., 25. Dez. 2026 um 09:00 Uhr schrieb Brink <\nbrink+k3y@example.org>:",
    "Am 25.12.26 um 09:00 schrieb Brink:",
    f"{BRINK} schrieb am Fr., 25. Dez. 2026,\n09:00:",
    f"Le ven. 25 déc. 2026 à 09:00, {BRINK} a\nécrit\u00a0:",
    "El vie, 25 dic 2026 a las 9:00, Brink (<brink@example.org>)\nescribió:",
    f"Il giorno ven 25 dic 2026 alle ore 09:00 {BRINK} ha\nscritto:",
    f"Em sex., 25 de dez. de 2026 às 09:00, {BRINK}\nescreveu:",
    f"Op vr 25 dec 2026 om 09:00 schreef {BRINK}:",
    f"Op 25 dec 2026 om 09:00 heeft {BRINK} het volgende\ngeschreven:",
    f"Den fre 25 dec. 2026 kl 09:00 skrev {BRINK}:",
    f"pe 25. jouluk. 2026 klo 9.00 {BRINK}\nkirjoitti:",
    f"pt., 25 gru 2026 o 09:00 {BRINK}\nnapisał(a):",
    "пт, 25 дек. 2026 г. в 09:00, Brink <\nbrink@example.org>:",
    f"25 Ara 2026 Cum, 09:00 tarihinde {BRINK} şunu\nyazdı:",
    f"2026年12月25日(金) 9:00 {BRINK}:",
    f"{BRINK} 于2026年12月25日周五 09:00写道：",
    f"2026년 12월 25일 (금) 오전 9:00, {BRINK}님이 작성:",
    f"\u202bבתאריך יום ו׳, 25 בדצמ׳ 2026 ב-9:00 מאת {BRINK}:\u202c",
    f"{BRINK} schrieb am Fr., 25.\nDez. 2026 um 09:00 Uhr:",
    f"On Fri, 25 Dec 2026 at 09:00 Brink\n\n<\nmailto:{BRINK}\n> wrote:",
    "On Dec 25, 2026, at 9:00 AM, Brink\n<brink@example.org\n>\nwrote:",
    f"On Fri, Dec 25, 2026 at 9:00 AM,\n\n{BRINK}\n\nwrote:",
    "On Friday, December 25, 2026, 9:00 AM, Brink\n[mailto:brink@example.org] wrote:",
    "On Friday 25 December, Brink wrote:",
    "On 25 Dec, at 9:00, Brink\nwrote:",
    "2026-12-25 09:00 GMT+01:00 Brink",
    "2026-12-25 9:00 GMT-05:00 The Referee",
    f"2026/12/25 {BRINK}",
    '25.12.2026, 09:00, "Brink" <brink@example.org>:',
    "25.12.2026 09:00 - Brink",
    "Fri, 25 Dec 2026 09:00:00 +0100 Brink",
    "Friday, December 25, 2026 9:00 AM Brink",
    "Brink, 25 décembre 2026 09:00",
    "Brink – 25.12.26 09:00",
    "Brink (2026-12-25 09:00):",
    f"{BRINK}",
    "At 09:00 AM 12/25/2026, you wrote:",
    "Friday, December 25, 2026, 9:00:00 AM, you wrote:",
    "In a message dated 12/25/2026 9:00:00 A.M. Eastern Standard Time,\nbrink@example.org writes:",
    f"--- On Fri, 12/25/26, {BRINK} wrote:",
    "---- Brink wrote ----",
    f"Quoting {BRINK}:",
    "Zitat von Brink:",
    "Brink said:",
    "On Friday, Brink\nwrote:",
    "2026/12/25 Brink",
    "2026-12-25 09:00 Brink the referee",
    "Yesterday at 09:00, Brink",
    "Brink\nDecember 25, 2026 at 9:00 AM",
    "Ar 25 Rhag 2026, am 09:00, ysgrifennodd Brink:",
    f"Ijumaa, 25 Des 2026, saa 09:00 {BRINK}\nameandika:",
    "2026(e)ko abe. 25(a), or. (09:00); Brink (<\nbrink@example.org>) erabiltzaileak hau idatzi\ndu:",
    f"Vào 09:00 Th 6, 25 thg 12, 2026 {BRINK} đã\nviết:",
    f"Στις Παρ 25 Δεκ 2026 στις 9:00 π.μ., ο/η {BRINK}\nέγραψε:",
    f"ในวันที่ ศ. 25 ธ.ค. 2569 เวลา 09:00 {BRINK}\nเขียนว่า:",
    '25.12.2026 09:00 пользователь "Brink" <\nbrink@example.org> написал:',
    f"{BRINK} ezt írta (időpont: 2026. dec. 25., P,\n9:00):",
    "Le 25 déc. 2026 à 09h00, Brink a écrit :",
    f"Missatge de {BRINK} del dia dv., 25 de des.\n2026 a les 9:00:",
    '在 2026-12-25 09:00:00，"Brink" <brink@example.org> 写道：',
]
BANNERS = [
    f"-----Original Message-----\nFrom: {BRINK}\nSent: Friday, December 25, 2026 9:00 AM",
    f"________________________________\nFrom: {BRINK}\nSent: 25 December 2026 09:00\nTo: Ann",
    "From: Brink\nSent: Friday\nTo: Ann\nSubject: Your turn",
    f"*From:* {BRINK}\n*Sent:* Friday",
    f"Von: {BRINK}\nGesendet: Freitag, 25. Dezember 2026 09:00",
    "De\u00a0: Brink\n\nEnvoyé\u00a0: vendredi 25 décembre 2026 09:00",
    "Gesendet: Freitag, 25. Dezember 2026 um 09:00 Uhr\nVon: Brink",
    "发件人: Brink\n发送时间: 2026年12月25日 9:00",
    f"Saatja: {BRINK}\nSaadetud: 25. detsember 2026 09:00\nAdressaat: Ann\nTeema: Your turn",
    "-----Ursprüngliche Nachricht-----",
    "-------- Message d’origine --------",
    "‐‐‐‐‐‐‐ Original Message ‐‐‐‐‐‐‐",
    "-------- Original message --------From: Brink Date: 25/12/2026",
    "---------- Forwarded message ---------",
    "Begin forwarded message:",
    *("- - - Original Message - - -", "--- Original ---", "From: Referee\nSent: Friday"),
    *("*----- Original Message -----*", "**Original Message**", "_-----Original Message-----_"),
    *(
        "[Original message]",
        "=== Original Message ===",
        "~~~ Previous message ~~~",
        "— Quoted text —\nFrom: Brink",
    ),
    *("-------- Eredeti üzenet --------", "------ Pesan asli ------", "-----Izvorna poruka-----"),
    *(
        "------------------ 原始邮件 ------------------",
        "---- Replied Message ----",
        "-------- Αρχικό μήνυμα --------",
    ),
    f">>> {BRINK} 12/25/2026 9:00 AM >>>",
    f"{BRINK}\n25/12/2026 09:00\n\nTo\nAnn Lee\ncc\n\nSubject\nCold War",
    "Mtumaji: Brink\n\nTarehe: 25 Desemba 2026 09:00\n\nKwa: Ann",
    f"**From:** {BRINK}",
    "Subject: [Brink 1] Cold War\nDate: Fri, 25 Dec 2026",
    "Date: Fri, 25 Dec 2026 09:00:00 +0000\nFrom: brink@example.org\nTo: ann@example.org",
    "-------- Weitergeleitete Nachricht --------",
    f"    On Friday, December 25, 2026 at 09:00:00 AM GMT, {BRINK} wrote:  ",
    f"  On Fri, Dec 25, 2026 at 9:00, {BRINK} wrote:   nuke Peru -> Siam",
]
PAGES = {
    "gmail": '<div dir="ltr">{own}</div><br><div class="gmail_quote"><div class="gmail_attr">On Fri, Dec 25, '
    '2026 at 9:00 AM Brink &lt;<a href="mailto:brink@example.org">brink@example.org</a>&gt; wrote:<br></div>'
    '<blockquote class="gmail_quote">{old}</blockquote></div>',
    "gmail inline": '<div class="gmail_quote"><div>On Fri, Dec 25, 2026 Brink wrote:</div><blockquote>{old}'
    "</blockquote><div>{own}</div><blockquote><blockquote>{old}</blockquote>{old}</blockquote></div>",
    "gmail indent": '<blockquote style="margin:0 0 0 40px;border:none">{own}</blockquote>',
    "gmail forward": '{own}<div class="gmail_quote">---------- Forwarded message ---------<br>{old}</div>',
    "outlook web": '<div>{own}</div><div id="appendonsend"></div><hr><div id="divRplyFwdMsg">?</div>{old}',
    "outlook mobile": '{own}<div id="mail-editor-reference-message-container">{old}</div>',
    "outlook desktop": "<head><title>end</title><style>p {{margin:0}}</style><!--[if mso]><xml>end</xml>"
    "<![endif]--></head><p class=MsoNormal><![if !supportLists]><![endif]>{own}<o:p></o:p></p><div style="
    "'border-top:solid #E1E1E1 1.0pt'><p><b>From:</b> Brink<br><b>Sent:</b>\nFriday</p></div><p>{old}</p>",
    "apple": '{own}<div><br><blockquote type="cite">On 25 Dec 2026, Brink wrote:<br></blockquote></div>'
    '<blockquote type="cite"><div>\ufeff{old}</div></blockquote>',
    "thunderbird": '<div class="moz-cite-prefix">On 25/12/2026 09:00, Brink\n wrote:<br></div>'
    '<blockquote type="cite"><pre>{old}\n{old}</pre></blockquote><p>{own}</p>',
    "yahoo": '<div>{own}</div><div class="ydp1yahoo_quoted"><div>Brink:</div><div>{old}</div></div>',
    "proton": '<div>{own}</div><div class="protonmail_quote">Brink:<blockquote>{old}</blockquote></div>',
    "stray end tags": "<div>{own}<blockquote></div></p></body>{old}",
    "hidden and struck": '<div style="display: none">{old}</div><s>{old}</s><![odd[ ]]><p>{own}',
}
OWN, OLD = "place 3 Alaska", "nuke Peru -> Siam"


@pytest.mark.parametrize("attribution", ATTRIBUTIONS)
def test_top_bottom_and_inline_replies(attribution):
    for body in (
        f"{OWN}\nend\n{attribution}\n> {OLD}",
        f"{attribution}\n\n> {OLD}\n{OWN}\nend",
        f"{attribution}\n>{OLD}\n{OWN}\n > > {OLD}\n\nend\n\u200b> {OLD}",
    ):
        assert [line for line in read_letter(raw(body)).lines if line] == [OWN, "end"]


@pytest.mark.parametrize("mark", ["B>", "  Brink> ", "BR> ", "b >", ": ", "} ", "» ", "% ", "# ", "| "])
def test_a_quote_may_have_any_mark(mark):
    assert message(f"Brink wrote:\n{mark} {OLD}\n{mark} resign\n\n{OWN}") == [OWN]


@pytest.mark.parametrize(
    "quote",
    [
        "B> resign",
        "TR> Your move.\nTR>\nTR> resign",
        "    Ref> The game is waiting for your move.\n    Ref> resign",
        ": Your move.\n:\n: resign",
        "[quote=Brink]Your move.\n\nresign[/quote]",
    ],
)
def test_a_marked_quote_needs_no_attribution(quote):
    assert message(f"{OWN}\n\n{quote}\n\nend") == [OWN, "end"]


def test_the_bare_end_of_a_quoted_line_is_set_aside_but_an_answer_between_quotes_is_read():
    long = "> Ann has had enough of this war, and she thinks that you had better"
    read = read_message(read_letter(raw(f"{long}\nresign\n> Your move.\n{OWN}\n> Anything else?")))
    assert (read.lines, read.set_aside) == ((OWN,), ("resign",))


@pytest.mark.parametrize("banner", BANNERS + ATTRIBUTIONS)
def test_nothing_below_an_unmarked_quote_is_read(banner):
    assert read_letter(raw(f"{OWN}\n\n{banner}\n\n{OLD}\n> old\nend")).lines == (OWN,)


@pytest.mark.parametrize("program", PAGES)
def test_html_quotes_are_not_read(program):
    assert read_letter(html(PAGES[program].format(own=OWN, old=escape(OLD)))).lines == (OWN,)


def test_a_reply_run_together_with_its_quote_is_cut():
    assert orders(raw(f"{OWN}   On Friday, December 25, 2026, {BRINK} wrote: {OLD}\nend")) == [OWN]


def test_a_signature_ends_at_the_next_quote():
    assert orders(raw(f"{OWN}\n-- \nAttack is the best defence\n> Anything else?\nend")) == [OWN, "end"]


def test_an_order_above_an_attribution_is_not_swallowed():
    assert orders(raw(f"On 25 Dec 2026 I am away\n{OWN}\n{ATTRIBUTIONS[0]}\n> {OLD}"))[-1] == OWN


def test_speech_that_looks_like_an_attribution_is_speech():
    said = f"say On Fri, Dec 25, 2026 {BRINK} wrote:"
    assert orders(raw(f"{said}\nend")) == [said, "end"]


def test_the_plain_form_exposes_a_quote_that_the_html_does_not_mark():
    plain, rich = f"{OWN}\n> {OLD}", f"<p>{OWN}<p class=odd>{escape(OLD)}"
    mail = multipart("alternative", ("Content-Type: text/plain", plain), ("Content-Type: text/html", rich))
    assert orders(mail) == [OWN]


def test_flowed_text_never_flows_out_of_a_quote():
    assert orders(raw(f"> Try \n> {OLD} \n{OWN} \n> {OLD}", "text/plain; format=flowed")) == [OWN]


SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=150)
ONE_LINE = st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")), max_size=30)
MIME_SCRAPS = [
    *("From: a@example.org\n", "From: ", "Subject: ", "Content-Type: ", "Content-Disposition: inline", "\n"),
    *(
        "Content-Transfer-Encoding: base64\n",
        "text/html",
        "text/plain",
        "multipart/mixed; boundary=b",
        "\n\n",
    ),
    *("\n--b\n", "; charset=", "; charset*=x''%ff", "; name*0*=", "utf-7", "hex", "+2AA-", "=?x?b?", "?="),
    *("<![", "<!--", "<a ", "&#xd800;", "&#" + "9" * 5000, "(", '"', "<", ">", "say ", "; format=flowed"),
]


@pytest.mark.long
@SEEDED
@given(st.lists(st.sampled_from([scrap.encode() for scrap in MIME_SCRAPS]) | st.binary(max_size=8)))
def test_any_bytes_give_a_letter_that_can_be_stored(scraps):
    for start in (b"", raw("").rstrip(), html("")):
        letter = read_letter(start + b"".join(scraps))
        picked = pick(letter)
        text = "".join((letter.sender, letter.subject, *letter.lines, *picked.orders))
        assert b"\0" not in text.encode()
        assert not (letter.ignored and letter.lines)


@SEEDED
@given(ONE_LINE, ONE_LINE, *map(st.sampled_from, (ATTRIBUTIONS, BANNERS, list(PAGES.values()))))
def test_quoted_text_is_never_returned(own, noise, attribution, banner, page):
    old = f"{noise} nuke QUOTED -> Siam"
    for mail in (
        raw(f"{own}\n{attribution}\n> {old}\n{own}\n>> {old}"),
        raw(f"{own} \n> {old} \n>{old}\n{own}", "text/plain; format=flowed; delsp=yes"),
        raw(f"{own}\n{banner}\n{old}"),
        html(page.format(own=escape(own), old=escape(old))),
    ):
        assert "QUOTED" not in "".join(read_letter(mail).lines)
